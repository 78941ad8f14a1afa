"""How much each frame of an index looks like a text, by SigLIP."""

import sqlite3
import threading

import numpy as np

from scenelens.collection.index.records import VECTOR, Table, unpacked
from scenelens.core.arrays import FloatArray, IntArray

LOADED_AT_ONCE = 4096
# So many vectors, as floats, fit in a core's cache.
MULTIPLIED_AT_ONCE = 128


class Likeness:
    """Keeps the index's vectors in memory, and reads those that were added since the last query."""

    def __init__(self) -> None:
        self._lock = threading.Lock()
        self._parts: list[tuple[IntArray, Table]] = []
        self._last = 0

    def __call__(
        self, database: sqlite3.Connection, text: FloatArray, last_frame: int
    ) -> FloatArray:
        """By frame id. Where there is no vector it is minus infinity."""
        with self._lock:
            self._catch_up(database)
            parts, last = list(self._parts), self._last
        products = np.full(max(last, last_frame) + 1, -np.inf, np.float32)
        for frames, vectors in parts:
            values, starts = vectors["values"], range(0, len(frames), MULTIPLIED_AT_ONCE)
            sums = [values[at : at + MULTIPLIED_AT_ONCE].astype(np.float32) @ text for at in starts]
            products[frames] = np.concatenate(sums) * vectors["step"]
        return products[: last_frame + 1]

    def _catch_up(self, database: sqlite3.Connection) -> None:
        query = (
            "SELECT frame, vector FROM vectors WHERE frame > ? AND typeof(vector) = 'blob' "
            "ORDER BY frame"
        )
        cursor = database.execute(query, [self._last])
        while rows := cursor.fetchmany(LOADED_AT_ONCE):
            frames, vectors = zip(*rows, strict=True)
            self._parts.append((np.array(frames), unpacked(b"".join(vectors), VECTOR)))
            self._last = frames[-1]
