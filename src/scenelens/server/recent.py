"""What the server keeps in memory, within bounds."""

import math
import threading
from collections import OrderedDict
from collections.abc import Hashable
from typing import Generic, TypeVar

Value = TypeVar("Value")


class Recent(Generic[Value]):
    """The values that were used last: at most `count`, of `size` in all. Threads may share it."""

    def __init__(self, count: int, size: float = math.inf) -> None:
        self._count, self._size = count, size
        self._entries: OrderedDict[Hashable, tuple[Value, int]] = OrderedDict()
        self._lock = threading.Lock()

    def get(self, key: Hashable) -> Value | None:
        with self._lock:
            if key not in self._entries:
                return None
            self._entries.move_to_end(key)
            return self._entries[key][0]

    def put(self, key: Hashable, value: Value, size: int = 0) -> None:
        """The new value stays, even if it alone is too large."""
        with self._lock:
            self._entries[key] = value, size
            while len(self._entries) > 1 and self._is_overfull():
                self._entries.popitem(last=False)

    def discard(self, key: Hashable) -> None:
        with self._lock:
            self._entries.pop(key, None)

    def _is_overfull(self) -> bool:
        sizes = [size for _, size in self._entries.values()]
        return len(sizes) > self._count or sum(sizes) > self._size
