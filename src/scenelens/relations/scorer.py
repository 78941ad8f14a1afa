"""Run the relation network: the chances of each object's class, and of each pair's predicates."""

from collections.abc import Callable, Collection
from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import NDArray

from scenelens.core.arrays import Boxes, FloatArray, IntArray
from scenelens.core.probability import sigmoid, softmax
from scenelens.relations import inputs
from scenelens.relations.pairs import ordered_pairs, pair_features
from scenelens.relations.prior import RelationPrior
from scenelens.runtime.encoder import CHANNELS, Features
from scenelens.runtime.labels import LabelCodes

MOST_PAIRS = 4000
# Zeros are how the network is told, in training too, that there is no photo.
BLIND = Features(np.zeros((2, 2, CHANNELS), np.float32), np.zeros(0))


@dataclass(frozen=True, eq=False)
class PairScores:
    """`chances` (P, predicates) is subject times predicate times object for each of `pairs`."""

    pairs: IntArray
    chances: FloatArray


@dataclass(frozen=True, eq=False)
class RelationScorer:
    """`network` is given those of the inputs that are named in `takes`. Boxes are in shares.

    If `blind`, it is shown the photo to name objects, but not to relate them.
    """

    network: Callable[..., tuple[NDArray[Any], ...]]
    takes: Collection[str]
    prior: RelationPrior
    hard_filter: bool
    blind: bool = False

    @property
    def sees(self) -> bool:
        """Whether the photo bears on relations."""
        return not self.blind and bool({"appearances", "unions"} & {*self.takes})

    def class_chances(
        self, codes: LabelCodes, boxes: Boxes, scores: FloatArray, features: Features
    ) -> FloatArray:
        """(N, classes), from the label decoder."""
        return softmax(self._run(codes, boxes, scores, features, np.zeros((1, 2), np.int64))[0])

    def __call__(
        self, codes: LabelCodes, boxes: Boxes, scores: FloatArray, features: Features | None
    ) -> PairScores:
        pairs = ordered_pairs(boxes, MOST_PAIRS)
        if self.hard_filter:
            pairs = pairs[self.prior.rows(codes.classes[pairs]) > 0]
        if not len(pairs):
            return PairScores(pairs, np.zeros((0, self.prior.triples.shape[1])))
        seen = features if features and self.sees else BLIND
        _, related, logits = self._run(codes, boxes, scores, seen, pairs)
        ends = scores[pairs].prod(axis=1)
        return PairScores(pairs, (ends * sigmoid(related))[:, None] * softmax(logits))

    def _run(
        self,
        codes: LabelCodes,
        boxes: Boxes,
        scores: FloatArray,
        features: Features,
        pairs: IntArray,
    ) -> tuple[FloatArray, FloatArray, FloatArray]:
        """Logits of each object's class, of each pair being related, and of its predicates."""
        order = inputs.left_to_right(boxes)
        places = np.argsort(order)
        offered: dict[str, Callable[[], NDArray[Any]]] = {
            "labels": lambda: codes.vectors[None, order],
            "boxes": lambda: inputs.object_features(boxes, scores)[None, order],
            "appearances": lambda: inputs.appearances(features, boxes)[None, order],
            "pairs": lambda: places[pairs],
            "geometry": lambda: pair_features(boxes, pairs),
            "unions": lambda: inputs.union_features(features.coarse, boxes, pairs),
            "priors": lambda: self.prior(codes.classes[pairs]),
            "class_pairs": lambda: self.prior.rows(codes.classes[pairs]),
        }
        classes, related, predicates = self.network(**{n: offered[n]() for n in self.takes})
        return classes[0, places], related, predicates
