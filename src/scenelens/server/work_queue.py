"""A bounded number of photos at a time, analysed off the event loop so that it keeps answering."""

import asyncio
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from typing import TypeVar

from fastapi import HTTPException, Request
from starlette.requests import ClientDisconnect

Result = TypeVar("Result")

# A network uses every core already. A second photo fills the gaps between the networks.
WORKERS = 2
RETRY_AFTER_S = 2


class WorkQueue:
    """Only the event loop's thread may call it."""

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
