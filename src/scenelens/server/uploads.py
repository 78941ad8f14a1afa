"""Receiving one photo, within limits of size and time."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from fastapi import HTTPException, Request
from starlette.datastructures import UploadFile
from starlette.types import Message

from scenelens.server.settings import Settings

MEGABYTE = 1_000_000
HOW_TO_SEND = "Send the photo as the multipart field `file`."


@asynccontextmanager
async def uploaded_photo(request: Request, settings: Settings) -> AsyncIterator[UploadFile]:
    """The form's field `file`. A large one waits in a temporary file that has no name."""
    received = 0

    def check(size: int) -> None:
        if size > settings.max_upload_mb * MEGABYTE:
            limit = f"{settings.max_upload_mb:g} MB"
            raise HTTPException(413, f"The upload is over {limit}. Send a smaller copy.")

    async def receive() -> Message:
        nonlocal received
        message = await request.receive()
        received += len(message.get("body", b""))
        check(received)
        return message

    check(int(request.headers.get("content-length", 0)))
    if not request.headers.get("content-type", "").lower().startswith("multipart/"):
        raise HTTPException(422, HOW_TO_SEND)
    try:
        async with asyncio.timeout(settings.upload_seconds):
            form = await Request(request.scope, receive).form(max_files=1, max_fields=8)
    except TimeoutError:
        raise HTTPException(408, f"The upload took over {settings.upload_seconds:g} s.") from None
    try:
        if not isinstance(file := form.get("file"), UploadFile):
            raise HTTPException(422, HOW_TO_SEND)
        if len(form) > 1:
            raise HTTPException(422, "`file` is the only field. Options go in the URL's query.")
        yield file
    finally:
        await form.close()
