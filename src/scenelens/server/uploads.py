"""The routes of photos that the server holds in memory, to be adjusted and downloaded."""

import secrets
from dataclasses import replace
from functools import partial
from typing import Annotated

from fastapi import APIRouter, HTTPException, Query, Request, Response

from scenelens.core.errors import InputError
from scenelens.media import Photo, read_photo
from scenelens.scene import Scene
from scenelens.server.guard import token_checks
from scenelens.server.intake import MEGABYTE, Intake, Upload, WorkQueue
from scenelens.server.recent import Recent
from scenelens.server.scenes import Adjustments, Export, Scenes, Side, as_page, as_picture, exported
from scenelens.server.settings import Settings
from scenelens.views.preview import PREVIEW_SIDE

KEPT_UPLOADS, KEPT_MB = 100, 250
GONE = "The server keeps only the latest photos, and none over a restart. Add this one again."
ANY_FILE = {"*/*": {"schema": {"type": "string", "format": "binary"}}}


def upload_routes(
    scenes: Scenes, intake: Intake, settings: Settings, queue: WorkQueue
) -> APIRouter:
    """No route lists the ids, so only whoever added a photo can see it."""
    routes = APIRouter(prefix="/v1/uploads", dependencies=token_checks(settings.token))
    uploads = Recent[Upload](KEPT_UPLOADS, KEPT_MB * MEGABYTE)

    def held(id: str) -> Upload:
        if (upload := uploads.get(id)) is None:
            raise HTTPException(404, GONE)
        return upload

    def scene_of(id: str, given: Adjustments) -> Scene:
        upload = held(id)
        return replace(scenes.select(id, partial(_read, upload), given), source=upload.name)

    @routes.post("", status_code=201, openapi_extra={"requestBody": {"content": ANY_FILE}})
    async def add(request: Request, name: str = "") -> dict[str, str]:
        """Analyse the photo that is the request's body, and keep it under an `id`."""
        id = secrets.token_urlsafe(16)
        async with intake.body(request, name) as upload:
            await queue.run(request, lambda: scenes.predict(id, partial(_read, upload)))
        uploads.put(id, upload, len(upload.content))
        return {"id": id}

    @routes.delete("/{id}", status_code=204)
    async def remove(id: str) -> None:
        uploads.discard(id)
        scenes.forget(id)

    @routes.get("/{id}/scene")
    async def scene(request: Request, id: str, given: Annotated[Export, Query()]) -> Response:
        """As `/v1/analyze` answers, but from the kept prediction."""
        content = held(id).content
        return await queue.run(
            request, lambda: exported(scene_of(id, given), given.format, content)
        )

    @routes.get("/{id}/picture", response_class=Response)
    async def picture(request: Request, id: str, side: Side = PREVIEW_SIDE) -> Response:
        """The photo as a JPEG, without its metadata."""
        return await queue.run(request, lambda: as_picture(_read(held(id), side), side))

    @routes.get("/{id}/page", include_in_schema=False)
    async def page(request: Request, id: str, given: Annotated[Adjustments, Query()]) -> Response:
        return await queue.run(request, lambda: as_page(scene_of(id, given)))

    return routes


def _read(upload: Upload, side: int) -> Photo:
    """Its errors give the cause alone, to stand beside the file's name."""
    try:
        return read_photo(upload.content, side)
    except InputError as error:
        cause = str(error).removeprefix("The photo: ")
        raise InputError(cause[:1].upper() + cause[1:]) from None
