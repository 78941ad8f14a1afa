"""The routes."""

from dataclasses import replace
from pathlib import PureWindowsPath
from typing import Annotated
from urllib.parse import quote

from fastapi import FastAPI, Query, Request, Response
from fastapi.exceptions import RequestValidationError
from fastapi.responses import HTMLResponse, JSONResponse
from fastapi_offline import FastAPIOffline
from starlette.datastructures import UploadFile
from starlette.requests import ClientDisconnect

from scenelens.collection.search.index import Index
from scenelens.core.errors import InputError, ScenelensError
from scenelens.core.options import Options
from scenelens.pipeline.analyzer import Analyzer
from scenelens.server import schema
from scenelens.server.guard import OwnSiteOnly, token_checks
from scenelens.server.search import search_routes
from scenelens.server.settings import Settings
from scenelens.server.uploads import uploaded_photo
from scenelens.server.work_queue import WorkQueue
from scenelens.views.exports import export
from scenelens.views.formats import FORMATS, format_named
from scenelens.views.phrases import printable
from scenelens.views.report import own_script, three_js
from scenelens.views.templates import rendered

LONGEST_NAME = 255


def create_app(analyzer: Analyzer, settings: Settings, index: Index | None = None) -> FastAPI:
    app = FastAPIOffline(
        title="Scenelens",
        version="1",
        redoc_url=None,
        # Or an environment variable could have FastAPI send traces elsewhere.
        telemetry={"auto_configure": False},
    )
    app.add_middleware(OwnSiteOnly, settings=settings)
    for error in (ScenelensError, RequestValidationError, ClientDisconnect):
        app.add_exception_handler(error, _problem)
    queue = WorkQueue(settings.queue)
    needs_token, searchable = settings.token is not None, index is not None
    page = rendered("upload.html", formats=FORMATS, needs_token=needs_token, searchable=searchable)
    own_scripts = map(own_script, ("room.js", "report.js", "api.js", "upload.js"))
    script = "\n".join([three_js(), *own_scripts])
    if index is not None:
        app.include_router(search_routes(index, settings, queue))

    @app.get("/", include_in_schema=False)
    async def show_page() -> Response:
        return HTMLResponse(page)

    @app.get("/page.js", include_in_schema=False)
    async def show_script() -> Response:
        return Response(script, media_type="text/javascript")

    @app.get("/healthz")
    async def health() -> dict[str, str | int]:
        """`queued` counts the photos that are arriving, waiting or being analysed."""
        return {"status": "ok", "queued": queue.taken}

    @app.post(
        "/v1/analyze",
        dependencies=token_checks(settings.token),
        responses=schema.RESPONSES,
        # The form is read by hand, after the token and the queue have let it in.
        openapi_extra={"requestBody": schema.REQUEST_BODY},
    )
    async def analyze(request: Request, given: Annotated[schema.Parameters, Query()]) -> Response:
        """The scene of one photo, as JSON or in another `format`."""
        options = given.options(analyzer.options)
        format_named(given.format)
        with queue.place():
            async with uploaded_photo(request, settings) as file:
                return await queue.run(
                    request, lambda: _answer(analyzer, file, options, given.format)
                )

    app.openapi()["components"]["schemas"] |= schema.scene_schemas()
    return app


def _answer(analyzer: Analyzer, file: UploadFile, options: Options, format: str) -> Response:
    # The name is only ever shown. Either slash ends a folder.
    name = PureWindowsPath((file.filename or "")[-LONGEST_NAME:])
    photo = file.file.read()
    scene = replace(analyzer.analyze(photo, options=options), source=name.name or None)
    suited = (key for key, each in FORMATS.items() if each.suits(scene))
    headers = {schema.FORMATS_HEADER: ",".join(suited), "Cache-Control": "no-store"}
    if format != "json":
        download = quote(f"{name.stem or 'photo'}{FORMATS[format].ending}", safe="")
        headers["Content-Disposition"] = f"attachment; filename*=utf-8''{download}"
    return Response(export(scene, format, photo), 200, headers, FORMATS[format].media_type)


async def _problem(_: Request, error: Exception) -> Response:
    if isinstance(error, RequestValidationError):
        causes = (f"{each['loc'][-1]}: {each['msg']}." for each in error.errors())
        return JSONResponse({"detail": " ".join(causes)}, 422)
    if isinstance(error, ClientDisconnect):
        return Response(status_code=400)
    detail = "\n".join(map(printable, str(error).splitlines()))
    return JSONResponse({"detail": detail}, 422 if isinstance(error, InputError) else 500)
