"""Run jobs side by side, and take their results in order."""

from collections import deque
from collections.abc import Callable, Generator, Iterable
from concurrent.futures import Executor, Future, ThreadPoolExecutor
from contextlib import suppress
from typing import Self, TypeVar

Item = TypeVar("Item")
Result = TypeVar("Result")


def in_order(
    executor: Executor,
    function: Callable[[Item], Result],
    items: Iterable[Item],
    ahead: int | Callable[[], int],
) -> Generator[Result, None, None]:
    """Like `executor.map`, but it takes only `ahead` items at a time, so memory stays flat."""
    pending: deque[Future[Result]] = deque()
    try:
        for item in items:
            pending.append(executor.submit(function, item))
            most = ahead() if callable(ahead) else ahead
            while pending and (len(pending) >= most or pending[0].done()):
                yield pending.popleft().result()
        while pending:
            yield pending.popleft().result()
    finally:
        for future in pending:
            future.cancel()


class Sideline:
    """Runs jobs in turn on another thread. Without `spare_core`, each waits until it is needed."""

    def __init__(self, spare_core: bool) -> None:
        self._thread = ThreadPoolExecutor(1) if spare_core else None

    def start(self, job: Callable[[], Result]) -> Callable[[], Result]:
        """-> what to call, once, for its result."""
        if self._thread:
            # Executors refuse jobs once the main thread has ended, though other threads go on.
            with suppress(RuntimeError):
                return self._thread.submit(job).result
        return job

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        if self._thread:
            self._thread.shutdown(cancel_futures=True)
