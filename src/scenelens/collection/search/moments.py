"""From a score for each frame to the best photos, and the best spans of videos."""

import os
import sqlite3
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass

import numpy as np

from scenelens.collection.index.database import DamageError
from scenelens.core.arrays import FloatArray

FIRST_SORTED = 64
# Detections flicker, so a span goes on over so many frames that do not match.
LONGEST_GAP = 1


@dataclass(frozen=True)
class Moment:
    source: str
    frame: int
    score: float
    span: tuple[float, float] | None


def best_moments(
    database: sqlite3.Connection,
    ranked: Iterable[tuple[int, float]],
    scores_of: Callable[[list[int]], FloatArray],
    margin: float,
) -> Iterator[Moment]:
    """`ranked` are frames with their scores, best first, and `scores_of` scores a video's frames.

    A span takes in the neighbours within `margin` of its best frame.
    """
    videos: dict[int, _Video] = {}
    query = "SELECT content, time, path FROM frames JOIN files USING (content) WHERE id = ?"
    for frame, score in ranked:
        span = None
        for content, time, path in database.execute(query, [frame]):
            if time is not None and span is None:
                if content not in videos:
                    videos[content] = _Video(database, content, scores_of)
                if (span := videos[content].take_span(frame, margin)) is None:
                    break
            yield Moment(os.fsdecode(path), frame, score, span)


def best_first(scores: FloatArray) -> Iterator[tuple[int, float]]:
    """The finite scores, each after its place. It sorts little more than is taken."""
    (left,), count = np.nonzero(scores > -np.inf), FIRST_SORTED
    values = scores[left]
    while len(left):
        best = values >= np.partition(values, -min(count, len(left)))[-min(count, len(left))]
        places = left[best][np.argsort(-values[best], kind="stable")]
        yield from zip(places.tolist(), scores[places].tolist(), strict=True)
        left, values, count = left[~best], values[~best], 8 * count


class _Video:
    def __init__(
        self,
        database: sqlite3.Connection,
        content: int,
        scores_of: Callable[[list[int]], FloatArray],
    ) -> None:
        query = "SELECT id, time FROM frames WHERE content = ? ORDER BY time"
        times = dict(database.execute(query, [content]).fetchall())
        self._places = {frame: place for place, frame in enumerate(times)}
        self._times, self._scores = list(times.values()), scores_of(list(times))

    def take_span(self, frame: int, margin: float) -> tuple[float, float] | None:
        """The span around a frame, or None if an earlier one holds it."""
        if frame not in self._places:
            raise DamageError("a frame is missing")
        scores, peak = self._scores, self._places[frame]
        if scores[peak] == -np.inf:
            return None
        (near,) = np.nonzero(scores > scores[peak] - margin)
        runs = np.split(near, np.flatnonzero(np.diff(near) > LONGEST_GAP + 1) + 1)
        first, last = next((run[0], run[-1]) for run in runs if run[0] <= peak <= run[-1])
        # With the frames beside it, so that no later span reaches across this one.
        scores[max(0, first - LONGEST_GAP) : last + LONGEST_GAP + 1] = -np.inf
        return self._times[first], self._times[last]
