"""The classes and predicates that a model has, and the words that lead to them."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from functools import cached_property

import numpy as np

from scenelens.core.arrays import IntArray
from scenelens.vocabulary.meanings import (
    NAMES,
    PREDICATE_NAMES,
    TABLES,
    lineage,
    plain,
    plural,
    singular,
)

UNKNOWN = -1


@dataclass(frozen=True)
class Vocabulary:
    """The classes of one of `kinds` are rival names for one thing, such as `coat` and `jacket`.

    A model's own names and aliases come before those of the package.
    """

    kinds: tuple[tuple[str, ...], ...]
    predicates: tuple[str, ...]
    class_aliases: dict[str, tuple[str, ...]] = field(default_factory=dict)
    predicate_aliases: dict[str, tuple[str, ...]] = field(default_factory=dict)

    @cached_property
    def classes(self) -> tuple[str, ...]:
        return tuple(name for kind in self.kinds for name in kind)

    @cached_property
    def class_kinds(self) -> IntArray:
        return np.repeat(np.arange(len(self.kinds)), [len(kind) for kind in self.kinds])

    def class_index(self, label: str) -> int:
        """The class that a label names, or else its nearest broader one: `mugs` may be `cup`."""
        word = plain(label)
        if word in self._own:
            return self._own[word]
        words = (singular(word), *lineage(word))
        return next((self._own[each] for each in words if each in self._own), UNKNOWN)

    def classes_under(self, name: str) -> frozenset[int]:
        """The classes that are narrower than a name: for `animal`, `dog` and `cat`."""
        return frozenset(self._under.get(name, ()))

    @cached_property
    def class_words(self) -> dict[str, int]:
        """The words that stand for a class in a sentence, and their plurals."""
        listed = (word for name, aliases in NAMES.items() for word in (name, *aliases))
        indices = {
            word: self.class_index(word) for word in listed if word not in TABLES.names.ambiguous
        }
        words = {word: index for word, index in indices.items() if index != UNKNOWN} | self._own
        return {plural(word): index for word, index in words.items()} | words

    def predicate_index(self, predicate: str) -> int:
        return self.predicate_words.get(plain(predicate), UNKNOWN)

    @cached_property
    def predicate_words(self) -> dict[str, int]:
        own = _indices(self.predicates, self.predicate_aliases)
        return _indices(self.predicates, PREDICATE_NAMES) | own

    @cached_property
    def _own(self) -> dict[str, int]:
        return _indices(self.classes, self.class_aliases)

    @cached_property
    def _under(self) -> dict[str, list[int]]:
        under: dict[str, list[int]] = {}
        for index, label in enumerate(self.classes):
            for name in lineage(label)[1:]:
                under.setdefault(name, []).append(index)
        return under


def _indices(names: Iterable[str], aliases: Mapping[str, tuple[str, ...]]) -> dict[str, int]:
    return {
        word: index for index, name in enumerate(names) for word in (name, *aliases.get(name, ()))
    }
