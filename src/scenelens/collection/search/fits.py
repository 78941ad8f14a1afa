"""The frames that fit a pattern, by SQL over the facts. Only numbers enter it, and no text."""

import itertools
import math
import sqlite3
import struct
import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager

import numpy as np

from scenelens.collection.index.database import DamageError
from scenelens.collection.index.records import ANY
from scenelens.collection.search.evidence import Reason
from scenelens.collection.search.query import Clause
from scenelens.core.arrays import FloatArray
from scenelens.core.errors import InputError

TIME_LIMIT_S = 10
# SQLite runs this many of its instructions in about a millisecond.
STEPS_BETWEEN_CHECKS = 50_000
# A fit scores no more than its weakest fact, so the best fits are found among the few sure facts.
FLOORS_IN_THOUSANDTHS = (970, 850, 500, 0)
# A fact as one number that sorts by score. Of rows that tie for `max`, SQLite may mix the columns.
PACKED_FACT = (
    "(thousandths << 48) | (subject_row << 32) | ((predicate & 65535) << 16) | (object_row & 65535)"
)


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
