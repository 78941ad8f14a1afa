"""The networks that read a query. One that needs neither does not wait for OpenVINO."""

from functools import lru_cache
from typing import TYPE_CHECKING

from scenelens.collection.index.records import ANY
from scenelens.core.arrays import FloatArray
from scenelens.runtime import once

if TYPE_CHECKING:
    from scenelens.runtime.backbones import Embedder, TextTower
    from scenelens.runtime.network import Runtime

REMEMBERED_TEXTS = 256
# The cosines from which a word is taken for another name of a class, and from which it may be one.
SAME_THING, PERHAPS = 0.69, 0.55


class TextModels:
    def __init__(self, runtime: "Runtime | None") -> None:
        self._runtime = runtime
        self._tower, self._embedder = once(self._load_tower), once(self._load_embedder)
        self.look_of = lru_cache(REMEMBERED_TEXTS)(lambda text: self._tower()(text))

    def nearest(self, word: str, class_vectors: FloatArray) -> frozenset[int]:
        """The class that a word stands for. ANY is added if that is in doubt."""
        cosines = class_vectors @ self._embedder()([word])[0]
        near = frozenset([int(cosines.argmax())] if cosines.max() >= PERHAPS else [])
        return near if cosines.max() >= SAME_THING else near | {ANY}

    def _load_tower(self) -> "TextTower":
        from scenelens.runtime.backbones import TextTower
        from scenelens.runtime.network import Runtime

        return TextTower(self._runtime or Runtime())

    def _load_embedder(self) -> "Embedder":
        from scenelens.runtime.backbones import Embedder
        from scenelens.runtime.network import Runtime

        return Embedder(self._runtime or Runtime())
