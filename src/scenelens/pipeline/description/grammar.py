"""English for a scene's objects and predicates, which may be any text."""

import re
from collections import defaultdict
from collections.abc import Mapping, Sequence

from scenelens.pipeline.description.topics import SURE_OBJECT, is_scenery, noun_of
from scenelens.scene import ObjectId, SceneObject
from scenelens.vocabulary.meanings import indefinite, is_place, meaning, plural, said, singular

NUMBERS = ("one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten")
# A detector misses or doubles some of a crowd, so more of its finds than this are `several`.
MOST_COUNTED = 4
PARTICIPLE = re.compile(r"\w*[aeiouy]\w*(?:ing|(?<!e)ed)")
REWORDED = {"containing": "contain", "left of": "to the left of", "right of": "to the right of"}


def number(count: int) -> str:
    return NUMBERS[count - 1] if count <= len(NUMBERS) else str(count)


def listed(phrases: Sequence[str]) -> str:
    return " and ".join(filter(None, [", ".join(phrases[:-1]), *phrases[-1:]]))


def conjugated(predicate: str, many: bool) -> tuple[str, str]:
    """The verb that agrees with one subject or with many, and the words after it.

    `riding` gives (`is`, `riding`), and `look at` gives (`looks`, `at`).
    """
    predicate = REWORDED.get(predicate, predicate)
    first, _, rest = re.sub(r" (?:a|an|the)$", "", predicate).partition(" ")
    be = "are" if many else "is"
    if first in ("is", "are", "be"):
        return be, rest
    if first in ("has", "have"):
        return "have" if many else "has", rest
    if is_place(first) or PARTICIPLE.fullmatch(first) or rest in ("of", "than"):
        return be, f"{first} {rest}".strip()
    if not first.endswith("s") or first.endswith("ss"):
        return first if many else _third_person(first), rest
    return singular(first) if many else first, rest


def _third_person(verb: str) -> str:
    return re.sub(r"(?<=[^aeiou])y$", "ie", re.sub(r"(s|x|z|ch|sh|o)$", r"\1e", verb)) + "s"


class Mentions:
    """Says `a dog` the first time, then `the dog`, and `another dog` of a second one."""

    def __init__(self, objects: Mapping[ObjectId, SceneObject]) -> None:
        self._objects = objects
        self._said: dict[str, set[ObjectId]] = defaultdict(set)
        self._last: tuple[str, set[ObjectId]] = ("", set())

    def __call__(
        self, ids: Sequence[ObjectId], *, place: bool = False, counted: bool = True
    ) -> str:
        """A `place` is where something is. Unless `counted`, a plural has no number."""
        phrases = []
        for noun, members in self._by_noun(ids).items():
            phrases.append(self._phrase(noun, members, place, counted))
            self._said[noun].update(members)
            self._last = noun, {*members}
        return listed(phrases)

    def are_many(self, ids: Sequence[ObjectId]) -> bool:
        """Whether their phrase takes a plural verb."""
        (noun, members), *others = self._by_noun(ids).items()
        return bool(others) or said(noun) == "plural" or _count(noun, members) > 1

    def _by_noun(self, ids: Sequence[ObjectId]) -> dict[str, list[ObjectId]]:
        groups = defaultdict(list)
        for each in ids:
            groups[noun_of(self._objects[each])].append(each)
        return groups

    def _phrase(self, noun: str, ids: Sequence[ObjectId], place: bool, counted: bool) -> str:
        count, before = _count(noun, ids), self._said.get(noun, set())
        name = plural(noun) if count > 1 else noun
        if before == {*ids} or (before and is_scenery(noun)):
            return f"the {name}"
        if said(noun) != "counted":
            if place and said(noun) == "mass" and meaning(noun).rests == "flat":
                return f"the {noun}"
            return f"other {noun}" if before and not before & {*ids} else indefinite(noun)
        amount = self._amount(ids)
        if before > {*ids}:
            if count == 1 and self._last[0] == noun and self._last[1].isdisjoint(ids):
                return "the other" if len(before) == 2 else "another"
            return f"{amount or 'some'} of the {plural(noun)}"
        other = "other " if before and not before & {*ids} else ""
        if count == 1:
            return f"another {noun}" if other else indefinite(noun)
        numbered = amount and counted and not is_scenery(noun)
        return f"{amount} {other}{name}" if numbered else f"{other}{name}"

    def _amount(self, ids: Sequence[ObjectId]) -> str:
        """A number only if each of them is sure."""
        least = min(self._objects[each].score for each in ids)
        if len(ids) == 1 or least == 1 or (least >= SURE_OBJECT and len(ids) <= MOST_COUNTED):
            return number(len(ids))
        return "several" if len(ids) > MOST_COUNTED else ""


def _count(noun: str, ids: Sequence[ObjectId]) -> int:
    return len(ids) if said(noun) == "counted" else 1
