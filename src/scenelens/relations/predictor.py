"""A model folder's relation network: name the unlabelled objects, and give the graph."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from scenelens.core.arrays import Boxes, FloatArray
from scenelens.core.errors import ModelError
from scenelens.core.probability import calibrated
from scenelens.relations.choice import for_reading, for_recall
from scenelens.relations.graph import Graph
from scenelens.relations.prior import RelationPrior
from scenelens.relations.scorer import RelationScorer
from scenelens.runtime.encoder import Features
from scenelens.runtime.labels import LabelCoder, LabelCodes
from scenelens.runtime.model_folder import ModelFolder
from scenelens.runtime.network import Runtime
from scenelens.scene import SceneObject

HEAD = "relations"
# Relations are sought among this many of the best detections. Supplied objects all take part.
MOST_RELATED_DETECTIONS = 62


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
