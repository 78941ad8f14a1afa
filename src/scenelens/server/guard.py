"""Keeps other web sites, and callers without the token, from using the server."""

import re
import secrets
from typing import Annotated

from fastapi import Depends, HTTPException
from fastapi.params import Depends as Dependency
from fastapi.responses import JSONResponse
from fastapi.security import HTTPAuthorizationCredentials, HTTPBearer
from starlette.datastructures import Headers, MutableHeaders
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from scenelens.server.settings import Settings

HOST = re.compile(r"(?:\[(?P<address>[\da-f:.]+)\]|(?P<name>[\w.-]+))(?::\d+)?")
SAFE_HEADERS = {
    "X-Content-Type-Options": "nosniff",
    "X-Frame-Options": "DENY",
    "Cross-Origin-Resource-Policy": "same-origin",
}
PRIVATE = {"Cache-Control": "no-store"}
OTHER_SITES = ("cross-site", "same-site")


class OwnSiteOnly:
    """Refuses a request that is meant for another host, or that another site's page has sent."""

    def __init__(self, app: ASGIApp, settings: Settings) -> None:
        self._app, self._settings = app, settings

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async def send_safely(message: Message) -> None:
            if message["type"] == "http.response.start":
                MutableHeaders(scope=message).update(SAFE_HEADERS)
            await send(message)

        cause = self._refusal(scope) if scope["type"] == "http" else None
        answer = JSONResponse({"detail": cause}, 403) if cause else self._app
        await answer(scope, receive, send_safely)

    def _refusal(self, scope: Scope) -> str | None:
        headers = Headers(scope=scope)
        host, origin = headers.get("host", "").lower(), headers.get("origin")
        parts = HOST.fullmatch(host)
        if not (parts and self._settings.answers_to(parts["address"] or parts["name"])):
            return "The Host header is not a name of this server. Start it with --allow-host NAME."
        if origin is not None and origin.lower() not in (f"http://{host}", f"https://{host}"):
            return "The Origin header is another site's. Only this server's own page may call it."
        # A page that shows an image or follows a link sends no Origin.
        if scope["path"].startswith("/v1/") and headers.get("sec-fetch-site") in OTHER_SITES:
            return "Another site's page sent this. Only this server's own page may call it."
        return None


def token_checks(token: str | None) -> list[Dependency]:
    if token is None:
        return []
    bearer = Depends(HTTPBearer(auto_error=False))

    async def check(given: Annotated[HTTPAuthorizationCredentials | None, bearer]) -> None:
        if not (given and secrets.compare_digest(given.credentials.encode(), token.encode())):
            detail = (
                "The token is missing or wrong. Send `Authorization: Bearer TOKEN`, with "
                "SCENELENS_TOKEN or else the one in the address that `scenelens serve` printed."
            )
            raise HTTPException(401, detail, {"WWW-Authenticate": "Bearer"})

    return [Depends(check)]
