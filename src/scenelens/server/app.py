"""The server as a whole: its routes put together, its errors, and serving on a socket."""

import logging
import socket
from dataclasses import replace
from typing import Annotated, Any

import msgspec
import numpy as np
import uvicorn
from fastapi import APIRouter, FastAPI, HTTPException, Query, Request, Response
from fastapi.exceptions import RequestValidationError
from fastapi.responses import HTMLResponse, JSONResponse
from fastapi_offline import FastAPIOffline
from pydantic import BaseModel
from starlette.requests import ClientDisconnect

from scenelens.collection.search.index import Index
from scenelens.core.errors import InputError, ScenelensError
from scenelens.pipeline.analyzer import Analyzer
from scenelens.scene import SCHEMA, Scene
from scenelens.server.guard import OwnSiteOnly, token_checks
from scenelens.server.intake import Intake, WorkQueue
from scenelens.server.library import library_routes
from scenelens.server.scenes import FORMATS_HEADER, Export, Scenes, exported
from scenelens.server.search import search_routes
from scenelens.server.settings import Settings
from scenelens.server.uploads import upload_routes
from scenelens.views.formats import FORMATS, format_named
from scenelens.views.phrases import printable
from scenelens.views.templates import WEB, rendered

ERRORS = {
    400: "The form is malformed.",
    401: "The server has a token, and it was not sent.",
    403: "The Host or the Origin is not the server's.",
    408: "The upload stalled, or took too long.",
    413: "The upload is too large.",
    422: "The photo or an option cannot be used.",
    503: "The queue is full. See Retry-After.",
}

logger = logging.getLogger(__name__)


class Problem(BaseModel):
    detail: str


PHOTO_FORM = {
    "type": "object",
    "required": ["file"],
    "properties": {"file": {"type": "string", "format": "binary"}},
}
REQUEST_BODY = {"required": True, "content": {"multipart/form-data": {"schema": PHOTO_FORM}}}
RESPONSES: dict[int | str, dict[str, Any]] = {
    200: {
        "description": f"The scene. The header {FORMATS_HEADER} lists the formats that suit it.",
        "content": {each.media_type: {} for each in FORMATS.values()}
        | {"application/json": {"schema": {"$ref": "#/components/schemas/Scene"}}},
    },
    **{status: {"description": text, "model": Problem} for status, text in ERRORS.items()},
}


def scene_schemas() -> dict[str, Any]:
    """JSON Schema for a scene and its parts, by name."""
    _, schemas = msgspec.json.schema_components([Scene], ref_template="#/components/schemas/{name}")
    fields = schemas["Scene"]["properties"]
    del fields["preview"], fields["depth"]
    fields["schema"] = {"type": "integer", "const": SCHEMA}
    return schemas


def create_app(analyzer: Analyzer, settings: Settings, index: Index | None = None) -> FastAPI:
    app = FastAPIOffline(
        title="Scenelens",
        version="1",
        redoc_url=None,
        # Or an environment variable could have FastAPI send traces elsewhere.
        telemetry={"auto_configure": False},
    )
    app.add_middleware(OwnSiteOnly, settings=settings)
    for error in (ScenelensError, MemoryError, RequestValidationError, ClientDisconnect):
        app.add_exception_handler(error, _problem)
    queue, scenes = WorkQueue(settings.queue), Scenes(analyzer)
    intake = Intake(settings, queue)
    app.include_router(_page_routes(has_library=index is not None))
    app.include_router(upload_routes(scenes, intake, settings, queue))
    if index is not None:
        app.include_router(search_routes(index, settings, queue))
        app.include_router(library_routes(index, scenes, settings, queue))

    @app.get("/healthz")
    async def health(request: Request) -> dict[str, str | int]:
        """`queued` counts the jobs that wait or run.

        After a job ran out of memory, it fails until an analysis succeeds, and tries one itself.
        """
        if queue.is_short_of_memory:
            await queue.run(request, lambda: analyzer.analyze(np.zeros((480, 640, 3), np.uint8)))
            queue.is_short_of_memory = False
        return {"status": "ok", "queued": queue.taken}

    @app.post(
        "/v1/analyze",
        dependencies=token_checks(settings.token),
        responses=RESPONSES,
        # The form is read by hand, after the token and the queue have let it in.
        openapi_extra={"requestBody": REQUEST_BODY},
    )
    async def analyze(request: Request, given: Annotated[Export, Query()]) -> Response:
        """The scene of one photo, as JSON or in another `format`. Nothing is kept."""
        options = given.options(analyzer.options)
        format_named(given.format)

        def answer() -> Response:
            scene = replace(analyzer.analyze(upload.content, options=options), source=upload.name)
            return exported(scene, given.format, upload.content)

        async with intake.form_file(request) as upload:
            return await queue.run(request, answer)

    app.openapi()["components"]["schemas"] |= scene_schemas()
    return app


def _page_routes(*, has_library: bool) -> APIRouter:
    """The web app itself: one page, and its scripts."""
    routes = APIRouter(include_in_schema=False)
    page = rendered("app/app.html", has_library=has_library)
    scripts = {each.relative_to(WEB).as_posix(): each.read_bytes() for each in WEB.rglob("*.js")}

    @routes.get("/")
    async def show_page() -> Response:
        return HTMLResponse(page)

    @routes.get("/web/{name:path}")
    async def show_script(name: str) -> Response:
        if name not in scripts:
            raise HTTPException(404)
        return Response(scripts[name], media_type="text/javascript")

    if has_library:
        routes.get("/search")(show_page)
    return routes


async def _problem(_: Request, error: Exception) -> Response:
    if isinstance(error, RequestValidationError):
        causes = (f"{each['loc'][-1]}: {each['msg']}." for each in error.errors())
        return JSONResponse({"detail": " ".join(causes)}, 422)
    if isinstance(error, ClientDisconnect):
        return Response(status_code=400)
    if isinstance(error, MemoryError):
        return JSONResponse({"detail": "The server is out of memory."}, 500)
    detail = "\n".join(map(printable, str(error).splitlines()))
    return JSONResponse({"detail": detail}, 422 if isinstance(error, InputError) else 500)


def listen(settings: Settings) -> socket.socket:
    family = socket.AF_INET6 if ":" in settings.host else socket.AF_INET
    try:
        listener = socket.create_server((settings.host, settings.port), family=family)
    except OSError as error:
        raise InputError(
            f"Cannot listen: {error.strerror}. Give another --port or --host."
        ) from None
    # Or the body of each answer waits until its headers are acknowledged.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener


def server_of(analyzer: Analyzer, settings: Settings, index: Index | None = None) -> uvicorn.Server:
    app = create_app(analyzer, settings, index)
    return uvicorn.Server(uvicorn.Config(app, log_level="warning", ws="none"))


def serve(
    analyzer: Analyzer, settings: Settings, listener: socket.socket, index: Index | None = None
) -> None:
    """Until the process is interrupted."""
    server = server_of(analyzer, settings, index)
    host = f"[{settings.host}]" if ":" in settings.host else settings.host
    address = f"http://{host}:{listener.getsockname()[1]}/"
    if index is not None and not settings.token:
        address += f"#token={settings.search_token}"
    logger.info("Serving on %s until Ctrl+C.", address)
    server.run([listener])
