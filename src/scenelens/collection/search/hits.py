"""What a search gives, and the way to it from a score for each frame."""

import os
import sqlite3
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, field
from typing import Any

import numpy as np

from scenelens.collection.files import still_holds
from scenelens.collection.index.database import DamageError
from scenelens.core.arrays import FloatArray
from scenelens.scene import Relation, Scene, SceneObject
from scenelens.views.phrases import clock

FILES_OF_FRAME = (
    "SELECT content, time, path, size, stamp, digest FROM frames JOIN files USING (content) "
    "JOIN contents ON contents.id = content WHERE frames.id = ?"
)
FIRST_SORTED = 64
# Detections flicker, so a span goes on over so many frames that do not match.
LONGEST_GAP = 1


@dataclass(frozen=True)
class Match:
    """Why a hit matched: a relation, or an object by itself."""

    subject: SceneObject
    predicate: str | None = None
    object: SceneObject | None = None

    def __str__(self) -> str:
        words = self.subject.label, self.predicate, self.object.label if self.object else None
        return " ".join(filter(None, words))


@dataclass(frozen=True)
class Hit:
    """A photo, or a `span` of a video from one time to another, in seconds.

    `scene` and `matches` are those of the best frame, whose id in the index is `frame`. Without
    `matches`, it is a hit by its look alone. `score` orders the hits of one query, from 1 to 0.
    A `missing` file is gone, out of reach, or no longer the one that was indexed.
    """

    source: str
    score: float
    matches: tuple[Match, ...]
    span: tuple[float, float] | None
    scene: Scene = field(repr=False)
    frame: int = field(repr=False)
    missing: bool = False
    is_match: bool = True

    @property
    def time(self) -> float | None:
        return self.scene.time

    @property
    def why(self) -> str:
        """Such as `person riding horse, 0:04\N{EN DASH}0:11`."""
        parts = [*dict.fromkeys(map(str, self.matches))] or ["no match in its graph"]
        if self.span:
            parts.append("\N{EN DASH}".join(dict.fromkeys(map(clock, self.span))))
        return ", ".join(parts)

    def matched(self) -> Scene:
        """A scene of the matches alone, to draw."""
        ends = (end for each in self.matches for end in (each.subject, each.object) if end)
        relations = tuple(
            Relation(each.subject.id, each.predicate, each.object.id, self.score)
            for each in self.matches
            if each.predicate and each.object
        )
        return Scene(
            source=self.source,
            time=self.time,
            width=self.scene.width,
            height=self.scene.height,
            objects=tuple(dict.fromkeys(ends)),
            relations=relations,
            key_relations=relations,
        )

    def to_dict(self) -> dict[str, Any]:
        """As `search --json` prints it."""

        def end(each: SceneObject | None) -> dict[str, Any] | None:
            return None if each is None else {"label": each.label, "box": list(each.box)}

        return {
            "source": self.source,
            "score": self.score,
            "time": self.time,
            "span": self.span and list(self.span),
            "is_match": self.is_match,
            "why": self.why,
            "missing": self.missing,
            "matches": [
                {
                    "subject": end(each.subject),
                    "predicate": each.predicate,
                    "object": end(each.object),
                }
                for each in self.matches
            ],
            "description": self.scene.description,
            "width": self.scene.width,
            "height": self.scene.height,
        }


class Hits(list[Hit]):
    """The best hits. `total` counts all matches, also those past `top`.

    It is None where a pattern with tags has more than `top`, as counting those can take long.
    `passed_over` are the query's words that no hit was checked for.
    """

    def __init__(
        self, hits: Iterable[Hit], total: int | None, passed_over: tuple[str, ...] = ()
    ) -> None:
        super().__init__(hits)
        self.total, self.passed_over = total, passed_over


@dataclass(frozen=True)
class Moment:
    source: str
    frame: int
    score: float
    span: tuple[float, float] | None
    missing: bool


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
    for frame, score in ranked:
        span = None
        for content, time, path, *known in database.execute(FILES_OF_FRAME, [frame]):
            if time is not None and span is None:
                if content not in videos:
                    videos[content] = _Video(database, content, scores_of)
                if (span := videos[content].take_span(frame, margin)) is None:
                    break
            source = os.fsdecode(path)
            yield Moment(source, frame, score, span, not still_holds(source, *known))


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
