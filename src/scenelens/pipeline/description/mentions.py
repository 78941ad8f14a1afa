"""Noun phrases for a scene's objects, which depend on what has been said before."""

from collections import defaultdict
from collections.abc import Mapping, Sequence

from scenelens.pipeline.description import grammar
from scenelens.pipeline.description.topics import SURE_OBJECT, is_scenery, noun_of
from scenelens.scene import ObjectId, SceneObject

# A detector misses or doubles some of a crowd, so more of its finds than this are `several`.
MOST_COUNTED = 4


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
        return grammar.listed(phrases)

    def are_many(self, ids: Sequence[ObjectId]) -> bool:
        """Whether their phrase takes a plural verb."""
        (noun, members), *others = self._by_noun(ids).items()
        return bool(others) or grammar.is_plural(noun) or _count(noun, members) > 1

    def _by_noun(self, ids: Sequence[ObjectId]) -> dict[str, list[ObjectId]]:
        groups = defaultdict(list)
        for each in ids:
            groups[noun_of(self._objects[each])].append(each)
        return groups

    def _phrase(self, noun: str, ids: Sequence[ObjectId], place: bool, counted: bool) -> str:
        count, before = _count(noun, ids), self._said.get(noun, set())
        name = grammar.plural(noun) if count > 1 else noun
        if before == {*ids} or (before and is_scenery(noun)):
            return f"the {name}"
        if not grammar.is_counted(noun):
            if place and grammar.head(noun) in grammar.SURFACES:
                return f"the {noun}"
            return f"other {noun}" if before and not before & {*ids} else grammar.indefinite(noun)
        amount = self._amount(ids)
        if before > {*ids}:
            if count == 1 and self._last[0] == noun and self._last[1].isdisjoint(ids):
                return "the other" if len(before) == 2 else "another"
            return f"{amount or 'some'} of the {grammar.plural(noun)}"
        other = "other " if before and not before & {*ids} else ""
        if count == 1:
            return f"another {noun}" if other else grammar.indefinite(noun)
        numbered = amount and counted and not is_scenery(noun)
        return f"{amount} {other}{name}" if numbered else f"{other}{name}"

    def _amount(self, ids: Sequence[ObjectId]) -> str:
        """A number only if each of them is sure."""
        least = min(self._objects[each].score for each in ids)
        if len(ids) == 1 or least == 1 or (least >= SURE_OBJECT and len(ids) <= MOST_COUNTED):
            return grammar.number(len(ids))
        return "several" if len(ids) > MOST_COUNTED else ""


def _count(noun: str, ids: Sequence[ObjectId]) -> int:
    return len(ids) if grammar.is_counted(noun) else 1
