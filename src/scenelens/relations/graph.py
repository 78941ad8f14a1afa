"""Scored relations as arrays: each pair's predicate, and the choice of those that a scene lists."""

from dataclasses import dataclass, replace

import numpy as np
from numpy.typing import NDArray

from scenelens.core.arrays import BoolArray, Boxes, FloatArray, IntArray
from scenelens.core.boxes import iou
from scenelens.core.options import Listing
from scenelens.scene import Relation
from scenelens.scene.instances import Instances
from scenelens.vocabulary.meanings import PREDICATES

# Annotators say `on` for much that is `riding`, so a specific predicate replaces a general one
# already at this share of its probability.
SPECIFIC_SHARE = 0.3
# A predicate with the share s of all relations weighs 1 + RARITY_GAIN / (s + RARITY_FLOOR).
RARITY_GAIN, RARITY_FLOOR = 0.002, 0.0003
SAME_THING_IOU = 0.5
MOST_COMPARED_PAIRS = 200


@dataclass(frozen=True, eq=False)
class PairScores:
    """`chances` (P, predicates) is subject times predicate times object for each of `pairs`."""

    pairs: IntArray
    chances: FloatArray


@dataclass(frozen=True, eq=False)
class Graph:
    """One predicate for each ordered pair, best first. `pairs` (P, 2) holds rows of the objects.

    By default, a scene lists those that reach `min_score`.
    """

    pairs: IntArray
    predicates: NDArray[np.str_]
    scores: FloatArray
    min_score: float = 0.5

    def __getitem__(self, rows: IntArray | BoolArray) -> "Graph":
        return replace(
            self, pairs=self.pairs[rows], predicates=self.predicates[rows], scores=self.scores[rows]
        )

    def best_first(self) -> "Graph":
        return self[np.argsort(-self.scores, kind="stable")]

    def listed(self, key: IntArray, listing: Listing) -> IntArray:
        """The rows that a scene lists: the `key` ones, and the best others that fit."""
        others = np.setdiff1d(np.arange(len(self.scores)), key)
        return np.sort(np.r_[key, others][: listing.max_relations])

    def relations(self, instances: Instances) -> tuple[Relation, ...]:
        return tuple(
            Relation(subject, str(predicate), object_, round(float(score), 6))
            for (subject, object_), predicate, score in zip(
                instances.ids[self.pairs], self.predicates, self.scores, strict=True
            )
        )


def for_reading(scores: PairScores, names: NDArray[np.str_]) -> tuple[IntArray, FloatArray]:
    """The likeliest predicate, or a more specific form of it that is nearly as likely."""
    likeliest, weights = scores.chances.argmax(axis=1), np.ones_like(scores.chances)
    for general, specific in PREDICATES.narrower.items():
        weights[np.ix_(names[likeliest] == general, np.isin(names, specific))] = 1 / SPECIFIC_SHARE
    return (scores.chances * weights).argmax(axis=1), scores.chances.max(axis=1)


def for_recall(
    scores: PairScores, classes: IntArray, boxes: Boxes, shares: FloatArray
) -> tuple[IntArray, FloatArray]:
    """Rare predicates weigh more. A pair whose ends are those of a better one, boxed again, takes
    its next predicate, as saying the same twice finds nothing new."""
    weighed = scores.chances * (1 + RARITY_GAIN / (shares + RARITY_FLOOR))
    best = np.argsort(-scores.chances.max(axis=1), kind="stable")[:MOST_COMPARED_PAIRS]
    same = (iou(boxes, boxes) >= SAME_THING_IOU) & (classes[:, None] == classes)
    ends = scores.pairs[best]
    repeats = np.triu(same[ends[:, None], ends].all(axis=2), 1)
    for row in np.flatnonzero(repeats.any(axis=1)):
        weighed[best[repeats[row]], weighed[best[row]].argmax()] = 0
    chosen = weighed.argmax(axis=1)
    return chosen, scores.chances[np.arange(len(chosen)), chosen]
