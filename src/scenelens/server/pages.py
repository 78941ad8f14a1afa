"""The routes of the web app itself: one page, and its scripts."""

from fastapi import APIRouter, HTTPException, Response
from fastapi.responses import HTMLResponse

from scenelens.views.templates import WEB, rendered


def page_routes(*, has_library: bool) -> APIRouter:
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
