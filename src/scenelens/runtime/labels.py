"""Labels as the networks take them: a sentence embedding, and the nearest class that they know."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache

import numpy as np

from scenelens.core.arrays import FloatArray, IntArray
from scenelens.runtime import once
from scenelens.runtime.backbones import Embedder
from scenelens.runtime.model_folder import ModelFolder
from scenelens.runtime.network import Runtime
from scenelens.vocabulary import UNKNOWN, plain

TABLES = "labels"
REMEMBERED_LABELS = 4096


@dataclass(frozen=True, eq=False)
class LabelCodes:
    """`vectors` is (N, EMBEDDING_WIDTH) and `classes` is (N,)."""

    vectors: FloatArray
    classes: IntArray


class LabelCoder:
    """The embedding network is loaded only when a label is outside the vocabulary."""

    def __init__(self, model: ModelFolder, runtime: Runtime) -> None:
        self._vocabulary = model.vocabulary
        embedder = once(lambda: Embedder(runtime))
        self._embedded = lru_cache(REMEMBERED_LABELS)(lambda text: embedder()([text])[0])
        self.class_vectors: FloatArray = model.tables(TABLES)["vectors"].astype(np.float32)

    def __call__(self, labels: Sequence[str | None]) -> LabelCodes:
        """A missing label gets a vector of zeros."""
        vectors = np.zeros((len(labels), self.class_vectors.shape[1]), np.float32)
        for row, label in enumerate(labels):
            if label is not None:
                vectors[row] = self._vector(label)
        return LabelCodes(vectors, (vectors @ self.class_vectors.T).argmax(axis=1))

    def _vector(self, label: str) -> FloatArray:
        if (index := self._vocabulary.class_index(label)) != UNKNOWN:
            return np.asarray(self.class_vectors[index])
        return np.asarray(self._embedded(plain(label)))
