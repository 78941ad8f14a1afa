"""The route that searches an index."""

import json
from typing import Annotated
from urllib.parse import quote

from fastapi import APIRouter, Query, Request, Response

from scenelens.collection.search.index import DEFAULT_TOP, Index
from scenelens.server.guard import PRIVATE, token_checks
from scenelens.server.intake import WorkQueue
from scenelens.server.settings import Settings

MOST_HITS = 500


def search_routes(index: Index, settings: Settings, queue: WorkQueue) -> APIRouter:
    routes, checks = APIRouter(), token_checks(settings.search_token)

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

        return await queue.run(request, answer)

    return routes
