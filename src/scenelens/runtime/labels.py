"""Labels as the networks take them: as sentence embeddings, so that any text is a label."""

from collections.abc import Sequence
from dataclasses import replace
from functools import lru_cache

import numpy as np

from scenelens.core.arrays import FloatArray, IntArray
from scenelens.runtime import once
from scenelens.runtime.backbones import Embedder
from scenelens.runtime.model_folder import ModelFolder
from scenelens.runtime.network import Runtime
from scenelens.scene.instances import Instances
from scenelens.vocabulary import UNKNOWN, Meaning, Vocabulary, meaning, plain

TABLES = "labels"
REMEMBERED_LABELS = 4096
# Below this cosine, the nearest class tells hardly more of a label's habits than the default does.
LEAST_LIKENESS = 0.6


def class_rows(vocabulary: Vocabulary, classes: Sequence[str]) -> IntArray:
    """Where each of a head's classes stands in the vocabulary."""
    rows = {name: row for row, name in enumerate(vocabulary.classes)}
    return np.array([rows[name] for name in classes], int)


def nearest(embeddings: FloatArray, known: FloatArray) -> IntArray:
    """For each embedding (N, width), the row of `known` (classes, width) closest in meaning."""
    return np.asarray((embeddings @ known.T).argmax(axis=1))


class LabelCoder:
    """The embedding network is loaded only when a label is outside the vocabulary."""

    def __init__(self, model: ModelFolder, runtime: Runtime) -> None:
        self.vocabulary = model.vocabulary
        related = model.manifest.relations.classes if model.manifest.relations else ()
        self._related = replace(model.vocabulary, kinds=(related,))
        embedder = once(lambda: Embedder(runtime))
        self._embedded = lru_cache(REMEMBERED_LABELS)(lambda text: embedder()([text])[0])
        self.class_vectors: FloatArray = model.tables(TABLES)["vectors"].astype(np.float32)

    def __call__(self, labels: Sequence[str | None]) -> FloatArray:
        """(N, EMBEDDING_WIDTH). A missing label gets zeros."""
        vectors = np.zeros((len(labels), self.class_vectors.shape[1]), np.float32)
        for row, label in enumerate(labels):
            if label is not None:
                vectors[row] = self._vector(label)
        return vectors

    def embedded(self, instances: Instances) -> Instances:
        """A label stands as the class that the relation network knows for it, if there is one."""
        known, labels = self._related, instances.labels.tolist()
        rows = [known.class_index(label) if label else UNKNOWN for label in labels]
        labels = [
            x if row == UNKNOWN else known.classes[row] for x, row in zip(labels, rows, strict=True)
        ]
        return replace(instances, embeddings=self(labels))

    def of_classes(self, classes: Sequence[str]) -> FloatArray:
        """The embeddings of one head's classes."""
        return self.class_vectors[class_rows(self.vocabulary, classes)]

    def meaning(self, label: str | None) -> Meaning:
        """A label that has no known word in it takes after the nearest class, if any is near."""
        if label is None or meaning(label).name:
            return meaning(label)
        cosines = self.class_vectors @ self._vector(label)
        near = cosines.max() >= LEAST_LIKENESS
        return meaning(self.vocabulary.classes[cosines.argmax()]) if near else Meaning()

    def _vector(self, label: str) -> FloatArray:
        if (index := self.vocabulary.class_index(label)) != UNKNOWN:
            return np.asarray(self.class_vectors[index])
        return np.asarray(self._embedded(plain(label)))
