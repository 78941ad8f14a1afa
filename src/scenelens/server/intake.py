"""Taking work in: uploads within limits of size, time and memory, and a bounded queue of jobs."""

import asyncio
import sys
from collections.abc import AsyncGenerator, AsyncIterator, Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import asynccontextmanager
from dataclasses import dataclass
from pathlib import PureWindowsPath
from typing import TypeVar

from fastapi import HTTPException, Request
from starlette.datastructures import UploadFile
from starlette.formparsers import MultiPartException, MultiPartParser
from starlette.requests import ClientDisconnect

from scenelens.server.settings import Settings

MEGABYTE = 1_000_000
LONGEST_NAME = 255
HOW_TO_SEND = "Send the photo as the multipart field `file`."

Result = TypeVar("Result")

# A network uses every core already. A second photo fills the gaps between the networks.
WORKERS = 2
RETRY_AFTER_S = 2


def _busy() -> HTTPException:
    detail = "The server is busy. Try again in a moment."
    return HTTPException(503, detail, {"Retry-After": str(RETRY_AFTER_S)})


class WorkQueue:
    """Runs jobs off the event loop, so that it keeps answering. Only that loop may call it."""

    def __init__(self, size: int) -> None:
        self.size, self.taken, self.is_short_of_memory = size, 0, False
        self._threads = ThreadPoolExecutor(WORKERS)
        self._turns = asyncio.Semaphore(WORKERS)

    def check_has_room(self) -> None:
        if self.taken >= self.size:
            raise _busy()

    async def run(self, request: Request, job: Callable[[], Result]) -> Result:
        """The job is dropped if its caller has left before its turn."""
        self.check_has_room()
        self.taken += 1
        try:
            async with self._turns:
                if await request.is_disconnected():
                    raise ClientDisconnect
                return await asyncio.wrap_future(self._threads.submit(job))
        except MemoryError:
            self.is_short_of_memory = True
            raise
        finally:
            self.taken -= 1


@dataclass(frozen=True)
class Upload:
    """The name is only ever shown."""

    name: str | None
    content: bytes

    @classmethod
    def of(cls, path: str, content: bytes) -> "Upload":
        # Either slash ends a folder.
        return cls(PureWindowsPath(path[-LONGEST_NAME:]).name or None, content)


class _InMemoryParser(MultiPartParser):
    spool_max_size = sys.maxsize


class Intake:
    """Receives uploads into memory. One that is still arriving takes no place in the queue.

    So a stalled one holds up nobody. All together may take as many bytes as a full queue would.
    """

    def __init__(self, settings: Settings, queue: WorkQueue) -> None:
        self._settings, self._queue, self._held = settings, queue, 0
        self._largest = settings.max_upload_mb * MEGABYTE

    @asynccontextmanager
    async def body(self, request: Request, name: str) -> AsyncIterator[Upload]:
        async with self._chunks(request) as chunks:
            yield Upload.of(name, b"".join([each async for each in chunks]))

    @asynccontextmanager
    async def form_file(self, request: Request) -> AsyncIterator[Upload]:
        """The form's field `file`."""
        async with self._chunks(request) as chunks:
            if not request.headers.get("content-type", "").lower().startswith("multipart/"):
                raise HTTPException(422, HOW_TO_SEND)
            parser = _InMemoryParser(request.headers, chunks, max_files=1, max_fields=8)
            try:
                form = await parser.parse()
            except MultiPartException as error:
                raise HTTPException(400, error.message) from None
            if not isinstance(file := form.get("file"), UploadFile):
                raise HTTPException(422, HOW_TO_SEND)
            if len(form) > 1:
                raise HTTPException(422, "`file` is the only field. Options go in the URL's query.")
            # Browsers and curl send a quotation mark so.
            upload = Upload.of((file.filename or "").replace("%22", '"'), await file.read())
            await form.close()
            yield upload

    @asynccontextmanager
    async def _chunks(self, request: Request) -> AsyncIterator[AsyncGenerator[bytes, None]]:
        """The request's body, whose bytes count as held until the block ends."""
        settings, received = self._settings, 0

        async def chunks() -> AsyncGenerator[bytes, None]:
            nonlocal received
            clock, stream = asyncio.get_running_loop().time, request.stream()
            deadline = clock() + settings.upload_seconds
            while True:
                try:
                    async with asyncio.timeout_at(min(deadline, clock() + settings.stall_seconds)):
                        chunk = await anext(stream, None)
                except TimeoutError:
                    raise HTTPException(408, "The upload stalled, or took too long.") from None
                if chunk is None:
                    return
                received += len(chunk)
                self._held += len(chunk)
                self._check_size(received)
                if self._held > settings.queue * self._largest:
                    raise _busy()
                yield chunk

        self._queue.check_has_room()
        self._check_size(int(request.headers.get("content-length", 0)))
        try:
            yield chunks()
        finally:
            self._held -= received

    def _check_size(self, size: int) -> None:
        if size > self._largest:
            limit = f"{self._settings.max_upload_mb:g} MB"
            raise HTTPException(413, f"The upload is over {limit}. Send a smaller copy.")
