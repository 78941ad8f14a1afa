"""The counts behind the relation prior."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass

import numpy as np

from scenelens.core.arrays import BoolArray, FloatArray, IntArray
from scenelens.relations.prior import RelationPrior
from scenelens.vocabulary import Vocabulary


@dataclass(frozen=True, eq=False)
class ImageCounts:
    """For each two of an image's C `classes`: each predicate, the related pairs and all pairs.

    `table` is (C, C, predicates + 2).
    """

    classes: IntArray
    table: FloatArray

    @classmethod
    def of(
        cls, classes: IntArray, known: BoolArray, triples: IntArray, predicates: int, weight: float
    ) -> "ImageCounts":
        """An image without relations may never have been annotated for them, so it adds nothing."""
        known = known & bool(len(triples))
        present, counts = np.unique(classes[known], return_counts=True)
        rows = np.searchsorted(present, classes)
        triples = triples[known[triples[:, :2]].all(axis=1)]
        table = np.zeros((len(present), len(present), predicates + 2), np.float32)
        np.add.at(table, (*rows[triples[:, :2].T], triples[:, 2]), weight)
        np.add.at(table[..., -2], tuple(rows[np.unique(triples[:, :2], axis=0).T]), weight)
        table[..., -1] = weight * (np.outer(counts, counts) - np.diag(counts))
        return cls(present, table)

    def __call__(self, class_pairs: IntArray) -> FloatArray:
        """(P, 2) -> (P, predicates + 2)."""
        found = class_pairs[..., None] == self.classes
        counts = np.zeros((len(class_pairs), self.table.shape[2]), np.float32)
        if (both := found.any(axis=2).all(axis=1)).any():
            counts[both] = self.table[tuple(found[both].argmax(axis=2).T)]
        return counts


def count_prior(images: Iterable[ImageCounts], vocabulary: Vocabulary) -> RelationPrior:
    size, predicates = len(vocabulary.classes), len(vocabulary.predicates)
    triples: dict[int, float] = defaultdict(float)
    meetings = np.zeros((size, size, 2), np.float32)
    for image in images:
        meetings[np.ix_(image.classes, image.classes)] += image.table[..., -2:]
        subjects, objects, found = places = np.nonzero(image.table[..., :-2])
        keys = (image.classes[subjects] * size + image.classes[objects]) * predicates + found
        for key, count in zip(keys.tolist(), image.table[places].tolist(), strict=True):
            triples[key] += count
    return RelationPrior.of(
        predicates, np.array([*triples], int), np.array([*triples.values()]), meetings
    )
