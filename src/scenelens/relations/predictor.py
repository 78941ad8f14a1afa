"""A model folder's relation network: name the unlabelled objects, and give the graph."""

from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass, replace
from typing import Any

import numpy as np
from numpy.typing import NDArray

from scenelens.core.arrays import Boxes, FloatArray, IntArray, calibrated, sigmoid, softmax
from scenelens.core.errors import ModelError
from scenelens.relations import inputs
from scenelens.relations.graph import Graph, PairScores, for_reading, for_recall
from scenelens.relations.inputs import ordered_pairs, pair_features
from scenelens.relations.prior import RelationPrior
from scenelens.runtime.encoder import CHANNELS, Features
from scenelens.runtime.labels import LabelCoder, LabelCodes
from scenelens.runtime.model_folder import ModelFolder
from scenelens.runtime.network import Runtime
from scenelens.scene import SceneObject

MOST_PAIRS = 4000
# Zeros are how the network is told, in training too, that there is no photo.
BLIND = Features(np.zeros((2, 2, CHANNELS), np.float32), np.zeros(0))

HEAD = "relations"
# Relations are sought among this many of the best detections. Supplied objects all take part.
MOST_RELATED_DETECTIONS = 62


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


class RelationPredictor:
    """Boxes are in shares of the photo. Without `features`, labels and boxes alone decide."""

    def __init__(self, model: ModelFolder, runtime: Runtime, labels: LabelCoder) -> None:
        self._model, self._labels = model, labels
        self._predicates = names = np.array(model.vocabulary.predicates)
        self._tables = tables = model.tables(HEAD)
        prior = RelationPrior.of(len(names), tables["seen"], tables["counts"], tables["meetings"])
        self.least_score: float = tables["least_score"].item()
        network = runtime.head(model.graph(HEAD))
        switches = tables["hard_filter"].item(), bool(tables.get("blind"))
        self.scorer = RelationScorer(network, network.inputs, prior, *switches)

    def named(
        self, objects: Sequence[SceneObject], boxes: Boxes, features: Features | None
    ) -> tuple[tuple[SceneObject, ...], FloatArray]:
        """The objects, with a label for each that has none, and the chance that each is right."""
        given = np.array([each.label is not None for each in objects])
        scores = np.array([each.score for each in objects])
        if given.all():
            return tuple(objects), scores
        if not self._tables["pixels"].item():
            raise ModelError(
                f"{self._model.path} was trained without photos, so it cannot name a box. "
                "Give each box a label."
            )
        assert features
        codes = self._labels([each.label for each in objects])
        chances = self.scorer.class_chances(codes, boxes, np.ones(len(boxes)), features)
        named = tuple(
            replace(each, label=self._model.vocabulary.classes[index])
            if each.label is None
            else each
            for each, index in zip(objects, chances.argmax(axis=1), strict=True)
        )
        return named, scores * np.where(given, 1, chances.max(axis=1))

    def __call__(
        self,
        codes: LabelCodes,
        boxes: Boxes,
        scores: FloatArray,
        features: Features | None,
        tidy: bool = True,
    ) -> Graph:
        """One predicate a pair: if `tidy` the best to read, and else the best for recall."""
        found = self.scorer(codes, boxes, scores, features)
        if tidy:
            chosen, chances = for_reading(found, self._predicates)
        else:
            chosen, chances = for_recall(found, codes, boxes, self.scorer.prior.predicate_shares)
        scores = calibrated(chances, self._tables["calibration"])
        graph = Graph(found.pairs, self._predicates[chosen], scores, self.least_score)
        return graph[np.argsort(-chances, kind="stable")]
