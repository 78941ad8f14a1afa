"""Exact patterns, such as `person#1 riding *; person#1 wearing helmet`."""

import difflib
import itertools
import re
from collections.abc import Mapping
from dataclasses import dataclass

from scenelens.collection.index.records import ANY
from scenelens.collection.search.lexicon import normalized
from scenelens.core.errors import InputError
from scenelens.vocabulary import Vocabulary, plain

MOST_CLAUSES, MOST_TAGS = 8, 3
WILDCARD = "*"
TAG = re.compile("#[0-9]")
MOST_WORDS = 24
FORM = "A clause is `subject predicate object`, or a class alone, with * for any."


@dataclass(frozen=True)
class End:
    """Ends with one `tag` are one object, and ends with different tags are different objects."""

    class_: int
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


def parse_pattern(pattern: str, vocabulary: Vocabulary) -> list[Clause]:
    texts = [text for each in re.split("[;,]", normalized(pattern)) if (text := plain(each))]
    if not 1 <= len(texts) <= MOST_CLAUSES:
        raise InputError(f"The pattern has {len(texts)} clauses. Give 1 to {MOST_CLAUSES}.")
    clauses = [_clause(text, vocabulary) for text in texts]
    if len({tag for each in clauses for tag, _ in each.tags}) > MOST_TAGS:
        raise InputError(f"The pattern has too many tags. Give at most {MOST_TAGS}, such as #1.")
    return clauses


def _clause(text: str, vocabulary: Vocabulary) -> Clause:
    classes = vocabulary.class_words | {WILDCARD: ANY}
    predicates = vocabulary.predicate_words | {WILDCARD: ANY}
    if alone := _end(text, classes):
        return Clause(alone)
    words = text.split()
    faults = [(3, text, classes)]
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


def _end(text: str, classes: Mapping[str, int]) -> End | None:
    name, tag = (text[:-2].strip(), text[-1]) if TAG.fullmatch(text[-2:]) else (text, None)
    return End(classes[name], tag) if name in classes else None
