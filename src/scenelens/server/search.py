"""The routes that search an index."""

import json
from typing import Annotated
from urllib.parse import quote

from fastapi import APIRouter, HTTPException, Path, Query, Request, Response
from fastapi.responses import HTMLResponse

from scenelens.collection.search.index import DEFAULT_TOP, Index
from scenelens.core.errors import InputError
from scenelens.server.guard import token_checks
from scenelens.server.intake import WorkQueue
from scenelens.server.settings import Settings
from scenelens.views.phrases import printable
from scenelens.views.preview import PREVIEW_SIDE, preview_of
from scenelens.views.report import own_script
from scenelens.views.templates import rendered

MOST_HITS = 500
PRIVATE = {"Cache-Control": "no-store"}


def search_routes(index: Index, settings: Settings, queue: WorkQueue) -> APIRouter:
    routes, checks = APIRouter(), token_checks(settings.search_token)
    page = rendered("search.html", most_hits=MOST_HITS)

    @routes.get("/search", include_in_schema=False)
    async def show_page() -> Response:
        return HTMLResponse(page)

    @routes.get("/search.js", include_in_schema=False)
    async def show_script() -> Response:
        return Response(
            own_script("api.js") + own_script("search.js"), media_type="text/javascript"
        )

    @routes.get("/v1/search", dependencies=checks)
    async def search(
        request: Request,
        q: Annotated[str, Query(description="Plain words, or a pattern.")],
        top: Annotated[int, Query(ge=1, le=MOST_HITS)] = DEFAULT_TOP,
        exact: bool = False,
        closest: Annotated[bool, Query(description="The nearest, matching or not.")] = False,
    ) -> Response:
        """The hits as `scenelens search --json` prints them, with the path of each `picture`.

        The header `X-Total-Count` counts all matches, unless a pattern has too many to count.
        `X-Passed-Over` lists the words that were not checked, percent-encoded and joined by commas.
        """

        def answer() -> Response:
            hits = index.search(q, top, exact=exact, closest=closest)
            listed = [hit.to_dict() | {"picture": f"v1/pictures/{hit.frame}"} for hit in hits]
            headers = PRIVATE | {"X-Passed-Over": ",".join(map(quote, hits.passed_over))}
            if hits.total is not None:
                headers["X-Total-Count"] = str(hits.total)
            # Escaped to ASCII, since a file's name need not be Unicode.
            return Response(json.dumps(listed), 200, headers, "application/json")

        with queue.place():
            return await queue.run(request, answer)

    @routes.get("/v1/pictures/{frame}", dependencies=checks, response_class=Response)
    async def picture(request: Request, frame: Annotated[int, Path(ge=1, lt=2**63)]) -> Response:
        """A hit's photo or frame as a small JPEG, without its metadata."""

        def answer() -> Response:
            try:
                photo = index.photo(frame, PREVIEW_SIDE)
            except InputError as error:
                raise HTTPException(404, printable(str(error))) from None
            return Response(preview_of(photo), 200, PRIVATE, "image/jpeg")

        with queue.place():
            return await queue.run(request, answer)

    return routes
