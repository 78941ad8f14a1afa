"""Scoring frames: for plain words by their graphs and by their look, and for a pattern by its fits.

Only numbers enter the SQL of a pattern, and no text.
"""

import itertools
import math
import sqlite3
import struct
import threading
import time
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager

import numpy as np

from scenelens.collection.index.database import DamageError, Table, unpacked
from scenelens.collection.index.records import ANY, LEAST_CHANCE, VECTOR, Triple, look_up
from scenelens.collection.search.meanings import Meanings
from scenelens.collection.search.query import Clause, Query, Thing
from scenelens.core.arrays import FloatArray, IntArray
from scenelens.core.errors import InputError

# The chance of a thing that the detector did not find.
OVERLOOKED = 0.02
# The chance of a relation to a thing that may have no class, and so was never looked for.
OPEN_END_CHANCE = 0.02
# SigLIP cannot speak against a thing, so the graphs speak louder.
ABSENCE_WEIGHT = 3
# A hit gives a relation, or else a thing, as its reason from these chances on.
LEAST_SHOWN_RELATION, LEAST_SHOWN_THING = 0.02, 0.3
# Subject row, predicate and object row. For a thing by itself, the predicate is ANY.
Reason = tuple[int, int, int]

LOADED_AT_ONCE = 4096
# So many vectors, as floats, fit in a core's cache.
MULTIPLIED_AT_ONCE = 128

TIME_LIMIT_S = 10
# SQLite runs this many of its instructions in about a millisecond.
STEPS_BETWEEN_CHECKS = 50_000
# A fit scores no more than its weakest fact, so the best fits are found among the few sure facts.
FLOORS_IN_THOUSANDTHS = (970, 850, 500, 0)
# A fact as one number that sorts by score. Of rows that tie for `max`, SQLite may mix the columns.
PACKED_FACT = (
    "(thousandths << 48) | (subject_row << 32) | ((predicate & 65535) << 16) | (object_row & 65535)"
)


class _Sightings:
    """Where any of some weighed triples are. `chances` has a place for each frame id."""

    def __init__(
        self, database: sqlite3.Connection, weights: Mapping[Triple, float], last_frame: int
    ) -> None:
        self._triples = list(weights)
        self._found = found = look_up(database, self._triples, last_frame)
        self._weighed = np.array([*weights.values()])[found.triples] * found.entries["chance"]
        totals = np.bincount(found.frames, self._weighed, last_frame + 1)
        self.chances: FloatArray = totals[: last_frame + 1].astype(np.float32)

    def reason(self, frame: int) -> Reason:
        (rows,) = np.nonzero(self._found.frames == frame)
        best = rows[self._weighed[rows].argmax()]
        _, subject, object_, _ = self._found.entries[best].tolist()
        return subject, self._triples[self._found.triples[best]][1], object_


class Evidence:
    """`log_chances` is, by frame id, the log chance that the frame shows all that is asked.

    `any_sign` tells where some of it was seen at all.
    """

    def __init__(
        self, database: sqlite3.Connection, query: Query, meanings: Meanings, last_frame: int
    ) -> None:
        self._query = query
        ends = (end for each in query.links for end in (each.subject, each.object))
        self._things = {
            thing: _Sightings(database, _alone(meanings.of_thing(thing)), last_frame)
            for thing in {*ends, *query.things, *query.absent}
            if ANY not in thing
        }
        self._links = {
            each: _Sightings(database, meanings.of_link(each), last_frame) for each in query.links
        }
        self.log_chances: FloatArray = np.zeros(last_frame + 1, np.float32)
        self.any_sign = np.full(
            last_frame + 1, bool(query.absent) and not (query.links or query.things)
        )
        for link, sightings in self._links.items():
            subject, object_ = self._presence(link.subject), self._presence(link.object)
            # A relation that is not among the guesses may still hold if its ends are there.
            least = OPEN_END_CHANCE if ANY in link.subject | link.object else LEAST_CHANCE
            unseen = least * (subject + OVERLOOKED) * (object_ + OVERLOOKED)
            self.log_chances += np.log(sightings.chances + unseen)
            is_named = ANY not in link.subject & link.object
            self.any_sign |= sightings.chances + is_named * subject * object_ > 0
        for thing in query.things:
            self.log_chances += np.log(self._presence(thing) + OVERLOOKED)
            self.any_sign |= self._presence(thing) > 0
        for thing in query.absent:
            self.log_chances += ABSENCE_WEIGHT * np.log(1 - self._presence(thing) + OVERLOOKED)

    def reasons(self, frame: int) -> Iterator[Reason]:
        things = list(self._query.things)
        for link, sightings in self._links.items():
            if sightings.chances[frame] >= LEAST_SHOWN_RELATION:
                yield sightings.reason(frame)
            else:
                things += [link.subject, link.object]
        for thing in things:
            if thing in self._things and self._things[thing].chances[frame] >= LEAST_SHOWN_THING:
                yield self._things[thing].reason(frame)

    def _presence(self, thing: Thing) -> FloatArray:
        if ANY in thing:
            return np.ones(1, np.float32)
        return np.minimum(self._things[thing].chances, 1)


def _alone(classes: Mapping[int, float]) -> dict[Triple, float]:
    return {(index, ANY, ANY): weight for index, weight in classes.items()}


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


@contextmanager
def time_limited(database: sqlite3.Connection) -> Iterator[None]:
    """Stop the block's SQL at the time limit, or on Ctrl-C."""
    deadline = time.monotonic() + TIME_LIMIT_S
    database.set_progress_handler(lambda: time.monotonic() > deadline, STEPS_BETWEEN_CHECKS)
    try:
        yield
    except sqlite3.OperationalError as error:
        if error.sqlite_errorcode != sqlite3.SQLITE_INTERRUPT:
            raise
        if time.monotonic() <= deadline:
            # Ctrl-C was raised in the handler, where `sqlite3` swallows it and stops the statement.
            raise KeyboardInterrupt from None
        raise InputError(
            f"The pattern takes over {TIME_LIMIT_S} seconds on this index. "
            "Name a class in place of a *, or use fewer tags."
        ) from None


class Fits:
    """A frame scores the best product of the scores of facts that fit the clauses."""

    def __init__(self, database: sqlite3.Connection, clauses: Sequence[Clause]) -> None:
        self._database, self._clauses = database, clauses
        self._product = " * ".join(f"(clause{n}.best >> 48) / 1000.0" for n in range(len(clauses)))

    def ranked(self) -> Iterator[tuple[int, float]]:
        """Frames with their scores, best first. It looks no further down than is taken."""
        ceiling = math.inf
        for floor in FLOORS_IN_THOUSANDTHS:
            query = (
                f"{self._scored(floor=floor)} HAVING score >= ? AND score < ? "
                "ORDER BY score DESC, clause0.frame"
            )
            yield from self._database.execute(query, (floor / 1000, ceiling)).fetchall()
            ceiling = floor / 1000

    def scores_of(self, frames: list[int]) -> FloatArray:
        """Minus infinity where nothing fits."""
        scores = dict(self._database.execute(self._scored(frames=frames)).fetchall())
        return np.array([scores.get(frame, -np.inf) for frame in frames], np.float32)

    def reasons(self, frame: int) -> list[Reason]:
        facts = ", ".join(f"clause{number}.best" for number in range(len(self._clauses)))
        query = f"SELECT {facts} FROM {self._join(0, [frame])} ORDER BY {self._product} DESC"
        if (row := self._database.execute(query).fetchone()) is None:
            raise DamageError("a fact is missing")
        return [struct.unpack(">2x3h", struct.pack(">q", best)) for best in row]

    def _scored(self, floor: int = 0, frames: Sequence[int] = ()) -> str:
        return (
            f"SELECT clause0.frame, max({self._product}) AS score "
            f"FROM {self._join(floor, frames)} GROUP BY clause0.frame"
        )

    def _join(self, floor: int, frames: Sequence[int]) -> str:
        """Lists the fits of facts from `floor` up, in `frames` or else in all.

        Each clause is first cut to its best fact for each frame and choice of tagged objects, so
        that wildcards cannot multiply the rows.
        """
        narrowest = max(self._clauses, key=_named_parts)
        tables, joins = [], []
        tagged: dict[str, str] = {}
        for number, clause in enumerate(self._clauses):
            name, condition = f"clause{number}", _condition(clause, floor)
            if frames:
                condition = _within(",".join(f"{frame:d}" for frame in frames), condition)
            elif _named_parts(clause) == 0 < _named_parts(narrowest):
                likely = f"SELECT frame FROM facts WHERE {_condition(narrowest, floor)}"
                condition = _within(likely, condition)
            groups = ", ".join(dict.fromkeys(["frame", *(column for _, column in clause.tags)]))
            tables.append(
                f"(SELECT {groups}, max({PACKED_FACT}) AS best FROM facts "
                f"WHERE {condition} GROUP BY {groups}) AS {name}"
            )
            joins.append(f"{name}.frame = clause0.frame")
            for tag, column in clause.tags:
                joins.append(f"{name}.{column} = {tagged.setdefault(tag, f'{name}.{column}')}")
        joins += [f"{one} != {other}" for one, other in itertools.combinations(tagged.values(), 2)]
        return f"{', '.join(tables)} WHERE {' AND '.join(joins)}"


def _named_parts(clause: Clause) -> int:
    parts = clause.subject.class_, clause.predicate, clause.object.class_ if clause.object else ANY
    return sum(part != ANY for part in parts)


def _condition(clause: Clause, floor: int) -> str:
    is_any_relation = clause.object and clause.predicate == ANY
    predicate = f"predicate {'>' if is_any_relation else '='} {clause.predicate}"
    classes = {"subject": clause.subject, "object": clause.object}
    named = [f"{name} = {end.class_}" for name, end in classes.items() if end and end.class_ != ANY]
    return " AND ".join([predicate, *named, f"thousandths >= {floor}"])


def _within(frames: str, condition: str) -> str:
    # The plus has SQLite go by the frames, and not by the names.
    return f"frame IN ({frames}) AND +({condition})"
