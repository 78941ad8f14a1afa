"""How much each frame looks like some words, by SigLIP."""

import sqlite3
import threading

import numpy as np

from scenelens.collection.index.database import Table, unpacked
from scenelens.collection.index.records import VECTOR
from scenelens.core.arrays import BoolArray, FloatArray, IntArray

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
        self, database: sqlite3.Connection, texts: FloatArray, wanted: BoolArray
    ) -> FloatArray:
        """(texts, 768), (frame ids,) -> (texts, frame ids). Other frames get minus infinity."""
        with self._lock:
            self._catch_up(database)
            parts, last = list(self._parts), self._last
        count, wanted = len(wanted), np.pad(wanted, (0, max(0, last + 1 - len(wanted))))
        products = np.full((len(wanted), len(texts)), -np.inf, np.float32)
        for frames, vectors in parts:
            (rows,) = np.nonzero(wanted[frames])
            values, steps = vectors["values"], vectors["step"]
            for start in range(0, len(rows), MULTIPLIED_AT_ONCE):
                some = rows[start : start + MULTIPLIED_AT_ONCE]
                sums = values[some].astype(np.float32) @ texts.T
                products[frames[some]] = sums * steps[some, None]
        return products[:count].T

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
