"""Exact patterns, such as `person#1 riding *; person#1 wearing hat`, and the frames that fit them.

Only numbers enter the SQL of a pattern, and no text.
"""

import difflib
import itertools
import math
import re
import sqlite3
import time
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass

import numpy as np

from scenelens.collection.index.database import LABEL_BITS, DamageError
from scenelens.collection.index.records import ANY
from scenelens.collection.search.catalogue import Catalogue, numbers
from scenelens.collection.search.hits import Reason, pair_kinds
from scenelens.collection.search.lexicon import Lexicon, normalized
from scenelens.core.arrays import FloatArray, IntArray
from scenelens.core.errors import InputError
from scenelens.vocabulary import plain

MOST_CLAUSES, MOST_TAGS = 8, 3
WILDCARD = "*"
TAG = re.compile("#[0-9]")
MOST_WORDS = 24
FORM = "A clause is `subject predicate object`, or a class alone, with * for any."

TIME_LIMIT_S = 10
# SQLite runs this many of its instructions in about a millisecond.
STEPS_BETWEEN_CHECKS = 50_000
# A fit scores no more than its weakest fact, so the best fits are found among the few sure facts.
FLOORS_IN_THOUSANDTHS = (970, 850, 500, 0)


@dataclass(frozen=True)
class End:
    """Ends with one `tag` are one object, and ends with different tags are different objects.

    Without `classes`, it is anything.
    """

    classes: frozenset[int]
    tag: str | None


@dataclass(frozen=True)
class Clause:
    """Without an `object`, it asks only that the subject is there."""

    subject: End
    predicate: int = ANY
    object: End | None = None

    @property
    def tags(self) -> list[tuple[str, str]]:
        """Each tag, with the column of the facts that it names."""
        ends = (self.subject, "subject_row"), (self.object, "object_row")
        return [(end.tag, column) for end, column in ends if end and end.tag]

    @property
    def named_parts(self) -> int:
        ends = (end for end in (self.subject, self.object) if end and end.classes)
        return len([*ends]) + (self.predicate != ANY)

    def condition(self, floor: int = 0) -> str:
        """On the facts that fit it, from `floor` thousandths up."""
        is_any_relation = self.object and self.predicate == ANY
        predicate = f"predicate {'>' if is_any_relation else '='} {self.predicate}"
        named = [
            f"{name} IN ({_listed(sorted(end.classes))})"
            for name, end in (("subject", self.subject), ("object", self.object))
            if end and end.classes
        ]
        return " AND ".join([predicate, *named, f"thousandths >= {floor}"])


def parse_pattern(pattern: str, lexicon: Lexicon) -> list[Clause]:
    texts = [text for each in re.split("[;,]", normalized(pattern)) if (text := plain(each))]
    if not 1 <= len(texts) <= MOST_CLAUSES:
        raise InputError(f"The pattern has {len(texts)} clauses. Give 1 to {MOST_CLAUSES}.")
    classes = lexicon.classes | {WILDCARD: frozenset[int]()}
    predicates = lexicon.vocabulary.predicate_words | {WILDCARD: ANY}
    clauses = [_clause(text, classes, predicates) for text in texts]
    if len({tag for each in clauses for tag, _ in each.tags}) > MOST_TAGS:
        raise InputError(f"The pattern has too many tags. Give at most {MOST_TAGS}, such as #1.")
    return clauses


def _clause(
    text: str, classes: Mapping[str, frozenset[int]], predicates: Mapping[str, int]
) -> Clause:
    if alone := _end(text, classes):
        return Clause(alone)
    words = text.split()
    faults: list[tuple[int, str, Mapping[str, object]]] = [(3, text, classes)]
    for start, stop in itertools.combinations(range(1, min(len(words), MOST_WORDS)), 2):
        first, middle, last = map(" ".join, (words[:start], words[start:stop], words[stop:]))
        subject, object_ = _end(first, classes), _end(last, classes)
        if subject and object_ and middle in predicates:
            return Clause(subject, predicates[middle], object_)
        parts = (
            (first, subject, classes),
            (middle, middle in predicates, predicates),
            (last, object_, classes),
        )
        wrong = [(part, names) for part, known, names in parts if not known]
        faults.append((len(wrong), *wrong[0]))
    _, part, names = min(faults, key=lambda fault: fault[0])
    near = difflib.get_close_matches(part, list(names), 1)
    advice = f"Is it {near[0]!r}?" if near else FORM
    raise InputError(f"The index knows no {part!r}, in the clause {text!r}. {advice}")


def _end(text: str, classes: Mapping[str, frozenset[int]]) -> End | None:
    name, tag = (text[:-2].strip(), text[-1]) if TAG.fullmatch(text[-2:]) else (text, None)
    return End(classes[name], tag) if name in classes else None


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

    def judged(self, frames: IntArray) -> tuple[FloatArray, IntArray]:
        """Their scores and their kinds of match. Where nothing fits, minus infinity and 0."""
        listed = frames.tolist()
        scores = dict(self._database.execute(self._scored(frames=listed)).fetchall())
        facts = np.array([fact for each in self._facts(listed) for fact in each], np.int64)
        found, *_, subjects, objects = facts.reshape(-1, 6).T
        kinds = pair_kinds(found, subjects, objects, max(listed))[frames]
        return np.array([scores.get(frame, -np.inf) for frame in listed], np.float32), kinds

    def count(self, catalogue: Catalogue) -> int | None:
        """Of all hits. With tags, that would take as long as ranking every frame."""
        if any(each.tags for each in self._clauses):
            return None
        fits, kinds = catalogue.copies > 0, np.zeros_like(catalogue.copies)
        for clause in self._clauses:
            term = f"(frame << {LABEL_BITS} | subject) << {LABEL_BITS} | object + 1"
            facts = numbers(self._database, term, f"FROM facts WHERE {clause.condition()}")
            frames, classes = np.divmod(facts, 4**LABEL_BITS)
            own = pair_kinds(frames, *np.divmod(classes, 2**LABEL_BITS), catalogue.last_frame)
            fits, kinds = fits & (own != 0), kinds + own
        return catalogue.count(kinds * fits)

    def reasons(self, frame: int) -> list[Reason]:
        """Each clause's facts that are part of any fit, best first."""
        by_clause = self._facts([frame])
        if not all(by_clause):
            raise DamageError("a fact is missing")
        return [Reason(*fact[1:4]) for each in by_clause for fact in each]

    def _facts(self, frames: Sequence[int]) -> list[list[tuple[int, ...]]]:
        """For each clause: frame, subject row, predicate, object row, subject and object."""
        found = []
        for number, clause in enumerate(self._clauses):
            columns = _grouping(clause)
            fitting = ", ".join(f"clause{number}.{column}" for column in columns)
            query = (
                "SELECT frame, subject_row, predicate, object_row, subject, object FROM facts "
                f"WHERE {_within(_listed(frames), clause.condition())} "
                f"AND ({', '.join(columns)}) IN (SELECT {fitting} FROM {self._join(0, frames)}) "
                "ORDER BY thousandths DESC, subject_row"
            )
            found.append(self._database.execute(query).fetchall())
        return found

    def _scored(self, floor: int = 0, frames: Sequence[int] = ()) -> str:
        product = " * ".join(f"clause{n}.best / 1000.0" for n in range(len(self._clauses)))
        return (
            f"SELECT clause0.frame, max({product}) AS score "
            f"FROM {self._join(floor, frames)} GROUP BY clause0.frame"
        )

    def _join(self, floor: int, frames: Sequence[int]) -> str:
        """Lists the fits of facts from `floor` up, in `frames` or else in all.

        Each clause is first cut to its best fact for each frame and choice of tagged objects, so
        that wildcards cannot multiply the rows.
        """
        narrowest = max(self._clauses, key=lambda each: each.named_parts)
        tables, joins = [], []
        tagged: dict[str, str] = {}
        for number, clause in enumerate(self._clauses):
            name, condition = f"clause{number}", clause.condition(floor)
            if frames:
                condition = _within(_listed(frames), condition)
            elif clause.named_parts == 0 < narrowest.named_parts:
                likely = f"SELECT frame FROM facts WHERE {narrowest.condition(floor)}"
                condition = _within(likely, condition)
            groups = ", ".join(_grouping(clause))
            tables.append(
                f"(SELECT {groups}, max(thousandths) AS best FROM facts "
                f"WHERE {condition} GROUP BY {groups}) AS {name}"
            )
            joins.append(f"{name}.frame = clause0.frame")
            for tag, column in clause.tags:
                joins.append(f"{name}.{column} = {tagged.setdefault(tag, f'{name}.{column}')}")
        joins += [f"{one} != {other}" for one, other in itertools.combinations(tagged.values(), 2)]
        return f"{', '.join(tables)} WHERE {' AND '.join(joins)}"


def _grouping(clause: Clause) -> list[str]:
    return ["frame", *(column for _, column in clause.tags)]


def _listed(values: Sequence[int]) -> str:
    return ",".join(f"{each:d}" for each in values)


def _within(frames: str, condition: str) -> str:
    # The plus has SQLite go by the frames, and not by the names.
    return f"frame IN ({frames}) AND +({condition})"
