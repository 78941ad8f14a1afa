"""The routes, what they take and give, and serving them on a socket."""

import logging
import socket
from collections.abc import Callable
from dataclasses import replace
from pathlib import PureWindowsPath
from typing import Annotated, Any
from urllib.parse import quote

import msgspec
import numpy as np
import uvicorn
from fastapi import FastAPI, Query, Request, Response
from fastapi.exceptions import RequestValidationError
from fastapi.responses import HTMLResponse, JSONResponse
from fastapi_offline import FastAPIOffline
from pydantic import BaseModel, ConfigDict, Field
from starlette.datastructures import UploadFile
from starlette.requests import ClientDisconnect

from scenelens.collection.search.index import Index
from scenelens.core.errors import InputError, ScenelensError
from scenelens.core.options import Options, RoomMode
from scenelens.pipeline.analyzer import Analyzer
from scenelens.scene import SCHEMA, Scene
from scenelens.server.guard import OwnSiteOnly, token_checks
from scenelens.server.intake import WorkQueue, uploaded_photo
from scenelens.server.search import search_routes
from scenelens.server.settings import Settings
from scenelens.views.exports import export
from scenelens.views.formats import FORMATS, format_named
from scenelens.views.phrases import printable
from scenelens.views.report import own_script, three_js
from scenelens.views.templates import rendered

FORMATS_HEADER = "Scenelens-Formats"
ERRORS = {
    400: "The form is malformed.",
    401: "The server has a token, and it was not sent.",
    403: "The Host or the Origin is not the server's.",
    408: "The upload took too long.",
    413: "The upload is too large.",
    422: "The photo or an option cannot be used.",
    503: "The queue is full. See Retry-After.",
}

LONGEST_NAME = 255

logger = logging.getLogger(__name__)


class Parameters(BaseModel):
    """An option that is left out is as the server was started with."""

    model_config = ConfigDict(extra="forbid")

    format: str = Field("json", json_schema_extra={"enum": list(FORMATS)})
    room: RoomMode | None = None
    min_score: float | None = Field(None, description="For objects and relations; 0 keeps all.")
    max_relations: int | None = None
    find: str | None = Field(None, description="Things to look for too, with commas between.")
    fov: float | None = Field(None, description="Degrees across the photo's width.")
    camera_height: float | None = Field(None, description="Metres; scales the room.")
    ceiling_height: float | None = Field(None, description="Metres; scales the room.")

    def options(self, defaults: Options) -> Options:
        return replace(defaults, **self.model_dump(exclude={"format"}, exclude_none=True))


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
    del fields["preview"]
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

    out_of_memory = False

    async def answered(request: Request, job: Callable[[], Response]) -> Response:
        nonlocal out_of_memory
        try:
            response = await queue.run(request, job)
        except MemoryError:
            out_of_memory = True
            raise
        out_of_memory = False
        return response

    def trial() -> Response:
        return Response(analyzer.analyze(np.zeros((480, 640, 3), np.uint8)).description)

    @app.get("/healthz")
    async def health(request: Request) -> dict[str, str | int]:
        """`queued` counts the photos that are arriving, waiting or being analysed.

        After a photo ran out of memory, it fails until an analysis succeeds, and tries one itself.
        """
        if out_of_memory:
            with queue.place():
                await answered(request, trial)
        return {"status": "ok", "queued": queue.taken}

    @app.post(
        "/v1/analyze",
        dependencies=token_checks(settings.token),
        responses=RESPONSES,
        # The form is read by hand, after the token and the queue have let it in.
        openapi_extra={"requestBody": REQUEST_BODY},
    )
    async def analyze(request: Request, given: Annotated[Parameters, Query()]) -> Response:
        """The scene of one photo, as JSON or in another `format`."""
        options = given.options(analyzer.options)
        format_named(given.format)
        with queue.place():
            async with uploaded_photo(request, settings) as file:
                return await answered(
                    request, lambda: _answer(analyzer, file, options, given.format)
                )

    app.openapi()["components"]["schemas"] |= scene_schemas()
    return app


def _answer(analyzer: Analyzer, file: UploadFile, options: Options, format: str) -> Response:
    # The name is only ever shown. Either slash ends a folder.
    name = PureWindowsPath((file.filename or "")[-LONGEST_NAME:])
    photo = file.file.read()
    scene = replace(analyzer.analyze(photo, options=options), source=name.name or None)
    suited = (key for key, each in FORMATS.items() if each.suits(scene))
    headers = {FORMATS_HEADER: ",".join(suited), "Cache-Control": "no-store"}
    if format != "json":
        download = quote(f"{name.stem or 'photo'}{FORMATS[format].download_ending}", safe="")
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
    if index is not None:
        address += "search" if settings.token else f"search#token={settings.search_token}"
    logger.info("Serving on %s until Ctrl+C.", address)
    server.run([listener])
