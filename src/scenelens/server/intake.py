"""Taking work in: one upload within limits of size and time, and a bounded queue of jobs."""

import asyncio
from collections.abc import AsyncIterator, Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import asynccontextmanager, contextmanager
from typing import TypeVar

from fastapi import HTTPException, Request
from starlette.datastructures import UploadFile
from starlette.requests import ClientDisconnect
from starlette.types import Message

from scenelens.server.settings import Settings

MEGABYTE = 1_000_000
HOW_TO_SEND = "Send the photo as the multipart field `file`."

Result = TypeVar("Result")

# A network uses every core already. A second photo fills the gaps between the networks.
WORKERS = 2
RETRY_AFTER_S = 2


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


class WorkQueue:
    """Runs jobs off the event loop, so that it keeps answering. Only that loop may call it."""

    def __init__(self, size: int) -> None:
        self.size, self.taken = size, 0
        self._threads = ThreadPoolExecutor(WORKERS)
        self._turns = asyncio.Semaphore(WORKERS)

    @contextmanager
    def place(self) -> Iterator[None]:
        if self.taken >= self.size:
            detail = "The server is busy. Try again in a moment."
            raise HTTPException(503, detail, {"Retry-After": str(RETRY_AFTER_S)})
        self.taken += 1
        try:
            yield
        finally:
            self.taken -= 1

    async def run(self, request: Request, job: Callable[[], Result]) -> Result:
        """The job is dropped if its caller has left before its turn."""
        async with self._turns:
            if await request.is_disconnected():
                raise ClientDisconnect
            return await asyncio.wrap_future(self._threads.submit(job))
