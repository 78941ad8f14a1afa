"""Labels as Scenelens spells them, and under the other names that a user gives them."""

from dataclasses import replace
from pathlib import Path

import msgspec

from scenelens.datasets.on_demand import mapped
from scenelens.datasets.reading import read_json
from scenelens.datasets.sample import DataSet, Sample
from scenelens.vocabulary import Vocabulary, plain


class Renaming(msgspec.Struct, forbid_unknown_fields=True):
    """Old names and their new ones, or None for what is left out. Case and underscores are moot."""

    classes: dict[str, str | None] = {}
    predicates: dict[str, str | None] = {}

    def __post_init__(self) -> None:
        self.classes = {plain(old): plain(new or "") or None for old, new in self.classes.items()}
        self.predicates = {
            plain(old): plain(new or "") or None for old, new in self.predicates.items()
        }

    @classmethod
    def read(cls, path: Path) -> "Renaming":
        return read_json(path, cls, '{"classes": {OLD: NEW}, "predicates": {OLD: NEW}}')

    @classmethod
    def to(cls, vocabulary: Vocabulary) -> "Renaming":
        """Each alias and regular plural becomes the vocabulary's own name."""
        return cls(
            {word: vocabulary.classes[index] for word, index in vocabulary.class_words.items()},
            {word: vocabulary.predicates[i] for word, i in vocabulary.predicate_words.items()},
        )

    def data_set(self, data_set: DataSet) -> DataSet:
        return DataSet(
            mapped(self._sample, data_set.samples),
            frozenset(new for old in data_set.classes if (new := _renamed(old, self.classes))),
            frozenset(
                new for old in data_set.predicates if (new := _renamed(old, self.predicates))
            ),
        )

    def _sample(self, sample: Sample) -> Sample:
        objects = tuple(
            replace(each, label=label or None)
            for each in sample.objects
            if (label := _renamed(each.label or "", self.classes)) is not None
        )
        ids = {each.id for each in objects}
        relations = tuple(
            replace(each, predicate=predicate)
            for each in sample.relations
            if (predicate := _renamed(each.predicate, self.predicates))
            and {each.subject, each.object} <= ids
        )
        return replace(sample, objects=objects, relations=relations)


def _renamed(name: str, names: dict[str, str | None]) -> str | None:
    return names.get(plain(name), plain(name))
