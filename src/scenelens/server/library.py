"""The routes that browse an index, and open one of its photos or frames."""

import os
import secrets
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from typing import Annotated

from fastapi import APIRouter, HTTPException, Path, Query, Request, Response
from fastapi.responses import FileResponse

from scenelens.collection.search.index import PAGE_LENGTH, Index
from scenelens.core.errors import InputError
from scenelens.media import Photo, PhotoSource
from scenelens.scene import Scene
from scenelens.server.guard import PRIVATE, token_checks
from scenelens.server.intake import WorkQueue
from scenelens.server.recent import Recent
from scenelens.server.scenes import (
    Adjustments,
    Export,
    Scenes,
    Side,
    as_json,
    as_page,
    as_picture,
    exported,
)
from scenelens.server.search import MOST_HITS
from scenelens.server.settings import Settings
from scenelens.views.exports import OF_SCENE, OF_SCENES
from scenelens.views.phrases import printable
from scenelens.views.preview import PREVIEW_SIDE

KEPT_TICKETS = 8

Frame = Annotated[int, Path(ge=1, lt=2**63)]


@contextmanager
def _or_not_found() -> Iterator[None]:
    try:
        yield
    except InputError as error:
        raise HTTPException(404, printable(str(error))) from None


def library_routes(index: Index, scenes: Scenes, settings: Settings, queue: WorkQueue) -> APIRouter:
    routes, checks = APIRouter(prefix="/v1"), token_checks(settings.search_token)
    get = partial(routes.get, dependencies=checks)
    videos = Recent[str](KEPT_TICKETS)

    def read(frame: int, side: int = PREVIEW_SIDE) -> Photo:
        with _or_not_found():
            return index.photo(frame, side)

    def scene_of(frame: int, given: Adjustments) -> Scene:
        with _or_not_found():
            stored = index.scene(frame)
        key = frame, stored.source, stored.time
        return stored if given.is_empty else scenes.select(key, partial(read, frame), given)

    def original(frame: int) -> PhotoSource:
        photo = read(frame)
        return photo.source if photo.source and photo.time is None else photo

    @get("/photos")
    async def entries(
        request: Request,
        offset: Annotated[int, Query(ge=0, lt=2**63)] = 0,
        limit: Annotated[int, Query(ge=0, le=MOST_HITS)] = PAGE_LENGTH,
        place: str | None = None,
        thing: str | None = None,
    ) -> Response:
        """A page of the photos and videos, by path, as `entries` out of a `total`."""

        def answer() -> Response:
            page = index.entries(offset, limit, place=place, thing=thing)
            listed = [each.to_dict() | {"picture": f"v1/pictures/{each.frame}"} for each in page]
            return as_json({"total": page.total, "entries": listed})

        return await queue.run(request, answer)

    @get("/commonest")
    async def commonest(request: Request) -> Response:
        """The `places` and `things` to filter by, each with its number of files."""
        return await queue.run(request, lambda: as_json(index.commonest()))

    @get("/pictures/{frame}", response_class=Response)
    async def picture(request: Request, frame: Frame, side: Side = PREVIEW_SIDE) -> Response:
        """A photo or frame as a JPEG, without its metadata."""
        return await queue.run(request, lambda: as_picture(read(frame, side), side))

    @get("/photos/{frame}/scene")
    async def scene(request: Request, frame: Frame, given: Annotated[Export, Query()]) -> Response:
        """The stored scene, or with any option that of a new analysis. The index stays as it is."""

        def answer() -> Response:
            photo = None if given.format in OF_SCENE | OF_SCENES else original(frame)
            return exported(scene_of(frame, given), given.format, photo)

        return await queue.run(request, answer)

    @get("/photos/{frame}/page", include_in_schema=False)
    async def page(
        request: Request, frame: Frame, given: Annotated[Adjustments, Query()]
    ) -> Response:
        return await queue.run(request, lambda: as_page(scene_of(frame, given)))

    @routes.post("/photos/{frame}/video", dependencies=checks, include_in_schema=False)
    async def ticket(request: Request, frame: Frame) -> Response:
        """A player cannot send the token, so it gets a path that nobody can guess."""
        photo = await queue.run(request, lambda: read(frame))
        if photo.time is None or photo.source is None:
            raise HTTPException(404, "It is a photo, not a video.")
        videos.put(ticket := secrets.token_urlsafe(), photo.source)
        return as_json({"path": f"v1/videos/{ticket}"})

    @routes.get("/videos/{ticket}", include_in_schema=False)
    async def video(ticket: str) -> Response:
        if (path := videos.get(ticket)) is None or not os.path.isfile(path):
            raise HTTPException(404, "The video is gone, or its path has expired.")
        # Whatever the file is called, the browser must not take it for a page. Players tell the
        # container from the content.
        return FileResponse(path, headers=PRIVATE, media_type="video/mp4")

    return routes
