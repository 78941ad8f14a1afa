"""Labels as Scenelens spells them, and under the other names that a user gives them."""

from collections.abc import Iterable, Mapping
from dataclasses import replace
from difflib import get_close_matches
from pathlib import Path

import msgspec

from scenelens.datasets.reading import read_json
from scenelens.datasets.sample import DataSet, Sample, mapped
from scenelens.scene import SceneObject
from scenelens.vocabulary import Vocabulary, plain

Names = Mapping[str, str | None]
MOST_NAMED = 10


class _File(msgspec.Struct, forbid_unknown_fields=True):
    classes: dict[str, str | None] = {}
    predicates: dict[str, str | None] = {}


class Renaming:
    """Old names and their new ones, or None for what is left out. Names match as `plain`."""

    def __init__(self, classes: Names | None = None, predicates: Names | None = None) -> None:
        self.classes, self.predicates = (
            {plain(old): plain(new or "") or None for old, new in (names or {}).items()}
            for names in (classes, predicates)
        )
        self._met = {"classes": set[str](), "predicates": set[str]()}

    @classmethod
    def read(cls, path: Path) -> "Renaming":
        file = read_json(path, _File, '{"classes": {OLD: NEW}, "predicates": {OLD: NEW}}')
        return cls(file.classes, file.predicates)

    @classmethod
    def to(cls, vocabulary: Vocabulary) -> "Renaming":
        """Each alias and regular plural becomes the vocabulary's own name."""
        return cls(
            {word: vocabulary.classes[index] for word, index in vocabulary.class_words.items()},
            {word: vocabulary.predicates[i] for word, i in vocabulary.predicate_words.items()},
        )

    def strays(self) -> str:
        """The old names that no data set so far has had, in words. Empty if there are none."""
        lines = []
        for kind, names in (("classes", self.classes), ("predicates", self.predicates)):
            unmet = sorted(names.keys() - self._met[kind])
            for name in unmet[:MOST_NAMED]:
                near = "".join(f' (but "{x}")' for x in get_close_matches(name, self._met[kind], 1))
                lines.append(f'The data has no "{name}" among its {kind}{near}.')
        return " ".join(lines)

    def data_set(self, data_set: DataSet) -> DataSet:
        self._met["classes"].update(map(plain, data_set.classes))
        self._met["predicates"].update(map(plain, data_set.predicates))
        return DataSet(
            mapped(self._sample, data_set.samples),
            frozenset(new for old in data_set.classes if (new := _renamed(old, self.classes))),
            frozenset(
                new for old in data_set.predicates if (new := _renamed(old, self.predicates))
            ),
        )

    def _sample(self, sample: Sample) -> Sample:
        objects, crowds = map(self._objects, (sample.objects, sample.crowds))
        ids = {each.id for each in objects}
        relations = tuple(
            replace(each, predicate=predicate)
            for each in sample.relations
            if (predicate := _renamed(each.predicate, self.predicates))
            and {each.subject, each.object} <= ids
        )
        return replace(sample, objects=objects, relations=relations, crowds=crowds)

    def _objects(self, objects: Iterable[SceneObject]) -> tuple[SceneObject, ...]:
        return tuple(
            replace(each, label=label or None)
            for each in objects
            if (label := _renamed(each.label or "", self.classes)) is not None
        )


def _renamed(name: str, names: Names) -> str | None:
    return names.get(plain(name), plain(name))
