"""The classes and predicates that a model knows, and the other words for them."""

import unicodedata
from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property

import numpy as np

from scenelens.core.arrays import IntArray

UNKNOWN = -1


def plain(label: str) -> str:
    """A label as the vocabulary spells: `Traffic_Light` is `traffic light`."""
    text = unicodedata.normalize("NFKC", label.encode(errors="replace").decode())
    return " ".join(text.replace("_", " ").lower().split())


@dataclass(frozen=True)
class Vocabulary:
    """The classes of one of `kinds` are rival names for one thing, such as `coat` and `jacket`."""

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

    @cached_property
    def class_words(self) -> dict[str, int]:
        """Each name, alias and regular plural, with the index of its class."""
        words = _indices(self.classes, self.class_aliases)
        plurals = {
            word + ("es" if word.endswith(("s", "x", "ch", "sh")) else "s"): index
            for word, index in words.items()
        }
        return plurals | words

    def class_index(self, label: str) -> int:
        return self.class_words.get(plain(label), UNKNOWN)

    def predicate_index(self, predicate: str) -> int:
        return self.predicate_words.get(plain(predicate), UNKNOWN)

    @cached_property
    def predicate_words(self) -> dict[str, int]:
        return _indices(self.predicates, self.predicate_aliases)


def _indices(names: tuple[str, ...], aliases: Mapping[str, tuple[str, ...]]) -> dict[str, int]:
    return {
        word: index for index, name in enumerate(names) for word in (name, *aliases.get(name, ()))
    }
