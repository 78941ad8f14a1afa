"""What a search gives, and the way to it from a score for each frame."""

import os
import sqlite3
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, field
from typing import Any, NamedTuple

import numpy as np

from scenelens.collection.files import still_holds
from scenelens.collection.index.database import LABEL_BITS, DamageError, Origin, unpacked
from scenelens.collection.index.records import ANY, BOX, boxed_object, listed_rows, unpacked_scene
from scenelens.core.arrays import FloatArray, IntArray
from scenelens.core.boxes import greedy_nms, iou
from scenelens.scene import Relation, Scene, SceneObject
from scenelens.views.phrases import clock
from scenelens.vocabulary import rivalry

FILES_OF_FRAME = (
    "SELECT content, time, path, size, stamp, digest FROM frames JOIN files USING (content) "
    "JOIN contents ON contents.id = content WHERE frames.id = ?"
)
FIRST_SORTED = 64
SAME_MATCH_IOU = 0.6
# A span that does not match takes in the neighbours within this of its best frame's log odds.
SPAN_MARGIN = 0.8
# Large and odd, so that sums of different classes' codes hardly ever agree.
SCATTER = np.int64(0x1E3779B97F4A7C15)
# For frames, their scores and their kinds of match. The kind of a frame that is no match is 0.
Judge = Callable[[IntArray], tuple[FloatArray, IntArray]]


class Reason(NamedTuple):
    """Rows of a frame's boxes. An object by itself has ANY for the other two."""

    subject: int
    predicate: int
    object: int


def pair_kinds(frames: IntArray, subjects: IntArray, objects: IntArray, last: int) -> IntArray:
    """By frame id up to `last`: a number for its set of pairs of classes, or 0 for none."""
    pairs = np.unique((frames << LABEL_BITS | subjects + 1) << LABEL_BITS + 1 | objects + 1)
    frames, classes = np.divmod(pairs, 2 * 4**LABEL_BITS)
    kinds, scattered = np.zeros(last + 1, np.int64), (classes + 1) * SCATTER
    np.add.at(kinds, frames, scattered ^ scattered >> 29)
    return kinds


@dataclass(frozen=True)
class Match:
    """Why a hit matched: a relation, or an object by itself.

    `traits` are the colours and actions that were asked for.
    """

    subject: SceneObject
    predicate: str | None = None
    object: SceneObject | None = None
    traits: frozenset[str] = field(default=frozenset(), repr=False)

    def __str__(self) -> str:
        words = *self._words(self.subject), self.predicate, *self._words(self.object)
        return " ".join(filter(None, words))

    def _words(self, end: SceneObject | None) -> list[str | None]:
        if end is None:
            return []
        actions = (x for x in end.actions if not (self.predicate or "").startswith(x))
        asked = self.traits.__contains__
        return [*filter(asked, end.colours), end.label, *filter(asked, actions)]


@dataclass(frozen=True)
class Hit:
    """A photo, or a `span` of a video from one time to another, in seconds.

    `scene` and `matches` are those of the best frame, whose id in the index is `frame`. `settings`
    are the places and tags that matched, and `looks` the words that only SigLIP saw. Plain words
    give a match a `score` from 0.5 up, and any other hit a lower one. A `missing` file is gone, out
    of reach, or no longer the one that was indexed.
    """

    source: str
    score: float
    matches: tuple[Match, ...]
    span: tuple[float, float] | None
    scene: Scene = field(repr=False)
    frame: int = field(repr=False)
    missing: bool = False
    is_match: bool = True
    settings: tuple[str, ...] = ()
    looks: tuple[str, ...] = ()

    @property
    def time(self) -> float | None:
        return self.scene.time

    @property
    def why(self) -> str:
        """Such as `person riding horse, 0:04\N{EN DASH}0:11`."""
        parts = [*dict.fromkeys([*map(str, self.matches), *self.settings])]
        parts += [f'looks like "{each}"' for each in self.looks]
        if not self.is_match:
            parts = [f"no match; it shows {', '.join(parts)}" if parts else "no match"]
        parts = parts or ["nothing that you excluded"]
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
            "settings": list(self.settings),
            "looks": list(self.looks),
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


def explained(
    database: sqlite3.Connection,
    moment: Moment,
    reasons: Iterable[Reason | str],
    origin: Origin,
    traits: frozenset[str] | None,
) -> Hit:
    """The reasons of a pattern, which has no `traits`, refer to the scene's own objects."""
    query = "SELECT scene, boxes FROM frames WHERE id = ?"
    stored, boxes = database.execute(query, [moment.frame]).fetchone()
    scene, reasons = unpacked_scene(stored, moment.source), [*dict.fromkeys(reasons)]
    related = [each for each in reasons if isinstance(each, Reason)]
    objects = dict(enumerate(scene.objects))
    if traits is not None:
        rows, table = {row for each in related for row in each[::2]} - {ANY}, unpacked(boxes, BOX)
        found = [boxed_object(table, row, scene, origin.vocabulary) for row in rows]
        listed = zip(rows, found, listed_rows(found, scene), strict=True)
        objects = {row: objects.get(at, each) for row, each, at in listed}
    if not {row for each in related for row in each[::2]} <= {*objects, ANY}:
        raise DamageError("an object is missing")

    said = {(each.subject, each.object): each.predicate for each in scene.relations}
    matches, asked = [], traits or frozenset()
    for subject, predicate, object_ in related:
        ends = [objects[row] for row in (subject, object_) if row != ANY]
        name = said.get((ends[0].id, ends[-1].id))
        if name := name if predicate == ANY else origin.predicates[predicate]:
            matches.append(Match(ends[0], name, ends[1], asked))
        else:
            matches += [Match(each, traits=asked) for each in ends]
    matches = [*dict.fromkeys(matches)]
    return Hit(
        moment.source,
        round(moment.score, 6),
        tuple(matches if traits is None else _distinct(matches)),
        moment.span,
        scene,
        moment.frame,
        moment.missing,
        settings=tuple(each for each in reasons if isinstance(each, str)),
    )


def _distinct(matches: list[Match]) -> list[Match]:
    """Guesses repeat one thing under rival names, synonyms and converses. The best stays."""
    if not matches:
        return []
    ends = [end.box for each in matches for end in (each.subject, each.object or each.subject)]
    boxes, count = np.reshape(ends, (-1, 4)), len(matches)
    same = (iou(boxes, boxes) > SAME_MATCH_IOU).reshape(count, 2, count, 2)
    repeats = (same[:, 0, :, 0] & same[:, 1, :, 1]) | (same[:, 0, :, 1] & same[:, 1, :, 0])
    is_pair = np.array([each.object is not None for each in matches], bool)
    repeats &= (is_pair[:, None] & is_pair) | rivalry([x.subject.label or "" for x in matches])
    return [matches[row] for row in greedy_nms(repeats)]


def best_moments(
    database: sqlite3.Connection,
    ranked: Iterable[tuple[int, float]],
    judge: Judge,
) -> Iterator[Moment]:
    """`ranked` are frames with their scores, best first.

    A span takes in the neighbours that match with the same classes as its best frame.
    """
    videos: dict[int, _Video] = {}
    for frame, score in ranked:
        span = None
        for content, time, path, *known in database.execute(FILES_OF_FRAME, [frame]):
            if time is not None and span is None:
                if content not in videos:
                    videos[content] = _Video(database, content, judge)
                if (span := videos[content].take_span(frame)) is None:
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
    def __init__(self, database: sqlite3.Connection, content: int, judge: Judge) -> None:
        query = "SELECT id, time FROM frames WHERE content = ? ORDER BY time"
        times = dict(database.execute(query, [content]).fetchall())
        self._places = {frame: place for place, frame in enumerate(times)}
        self._times, self._taken = list(times.values()), np.zeros(len(times), bool)
        if not times:
            raise DamageError("a frame is missing")
        self._scores, self._kinds = judge(np.array([*times]))

    def take_span(self, frame: int) -> tuple[float, float] | None:
        """The span around a frame, or None if an earlier one holds it."""
        if frame not in self._places:
            raise DamageError("a frame is missing")
        if self._taken[peak := self._places[frame]]:
            return None
        alike = (self._kinds == self._kinds[peak]) & ~self._taken
        if not self._kinds[peak]:
            alike &= self._scores > self._scores[peak] - SPAN_MARGIN
        edges = np.r_[-1, np.flatnonzero(~alike), len(alike)]
        first, last = edges[edges < peak][-1] + 1, edges[edges > peak][0] - 1
        self._taken[first : last + 1] = True
        return self._times[first], self._times[last]
