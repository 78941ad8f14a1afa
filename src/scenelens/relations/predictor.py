"""A model folder's relation network: name the unlabelled objects, and give the graph."""

from collections.abc import Callable, Collection
from dataclasses import dataclass, replace
from typing import Any

import numpy as np
from numpy.typing import NDArray

from scenelens.core.arrays import FloatArray, IntArray, calibrated, sigmoid, softmax
from scenelens.core.errors import ModelError
from scenelens.core.options import FOR_READING, Listing
from scenelens.relations import inputs, verbs
from scenelens.relations.graph import Graph, PairScores, for_reading, for_recall
from scenelens.relations.inputs import ordered_pairs
from scenelens.relations.prior import RelationPrior
from scenelens.relations.supports import with_neighbours, with_supports
from scenelens.relations.tidying import tidied
from scenelens.runtime.encoder import CHANNELS, Features
from scenelens.runtime.labels import LabelCoder, nearest
from scenelens.runtime.model_folder import ModelFolder
from scenelens.runtime.network import Runtime
from scenelens.scene.instances import Instances

MOST_PAIRS = 4000
# Zeros are how the network is told, in training too, that there is no photo.
BLIND = Features(np.zeros((2, 2, CHANNELS), np.float32), np.zeros(0))

HEAD = "relations"
# Relations are sought among this many of the best detections. Supplied objects all take part.
MOST_RELATED_DETECTIONS = 62


@dataclass(frozen=True, eq=False)
class RelationScorer:
    """`network` is given the inputs that are named in `takes`. Instances must be embedded.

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
        return not self.blind and not inputs.PIXEL_INPUTS.isdisjoint(self.takes)

    def classes(self, instances: Instances) -> IntArray:
        """The nearest class that it knows for each label."""
        return nearest(instances.embeddings, self.prior.class_vectors)

    def class_chances(self, instances: Instances, features: Features) -> FloatArray:
        """(N, classes), from the label decoder, which takes every box for real."""
        certain = replace(instances, scores=np.ones(len(instances)))
        return softmax(self._run(certain, features, np.zeros((1, 2), np.int64))[0])

    def __call__(self, instances: Instances, features: Features | None) -> PairScores:
        """Without `features`, labels and boxes alone decide."""
        pairs = ordered_pairs(instances.normalized_boxes, MOST_PAIRS)
        if self.hard_filter:
            pairs = pairs[self.prior.related.rows(self.classes(instances)[pairs]) > 0]
        if not len(pairs):
            return PairScores(pairs, np.zeros((0, len(self.prior.predicate_shares))))
        seen = features if features and self.sees else BLIND
        _, related, logits = self._run(instances, seen, pairs)
        ends = instances.joint_scores[pairs].prod(axis=1)
        return PairScores(pairs, (ends * sigmoid(related))[:, None] * softmax(logits))

    def _run(
        self, instances: Instances, features: Features, pairs: IntArray
    ) -> tuple[FloatArray, FloatArray, FloatArray]:
        """Logits of each object's class, of each pair being related, and of its predicates."""
        order = inputs.left_to_right(instances.normalized_boxes)
        ordered, places = instances[order], np.argsort(order)
        boxes, pairs = ordered.normalized_boxes, places[pairs]
        paired = inputs.PairedObjects(
            ordered.embeddings,
            boxes,
            ordered.joint_scores,
            self.classes(ordered),
            pairs,
            self.prior,
            appearances=lambda: inputs.appearances(features, boxes),
            unions=lambda: inputs.union_features(features.coarse, boxes, pairs),
        )
        classes, related, predicates = self.network(**paired.inputs(self.takes))
        return classes[0, places], related, predicates


class RelationPredictor:
    def __init__(self, model: ModelFolder, runtime: Runtime, labels: LabelCoder) -> None:
        self._path, self._labels = model.path, labels
        self._predicates = np.array(model.vocabulary.predicates)
        self.entry = entry = model.manifest.relations or model.lacks(HEAD)
        known = labels.of_classes(entry.classes)
        prior = RelationPrior.from_tables(model.tables(HEAD), known, len(self._predicates))
        network, blind = runtime.head(model.graph(HEAD)), not entry.relates_from_pixels
        self.scorer = RelationScorer(network, network.inputs, prior, entry.hard_filter, blind)
        self._verbs = verbs.VerbClassifier(model, runtime) if model.has(verbs.HEAD) else None
        self.sees = self.scorer.sees or bool(self._verbs)

    def named(self, instances: Instances, features: Features) -> Instances:
        """With a label for each that has none, and the chance that it is right."""
        if not self.entry.names_from_pixels:
            raise ModelError(
                f"{self._path} was trained without photos, so it cannot name a box. "
                "Give each box a label."
            )
        chances = self.scorer.class_chances(self._labels.embedded(instances), features)
        guesses = np.array(self.entry.classes, object)[chances.argmax(axis=1)]
        return replace(
            instances,
            labels=np.where(instances.unlabelled, guesses, instances.labels),
            label_chances=np.where(instances.unlabelled, chances.max(axis=1), 1),
        )

    def __call__(
        self, instances: Instances, features: Features | None, listing: Listing = FOR_READING
    ) -> Graph:
        """The relations among embedded instances that a scene may list, one for each pair.

        A list for recall keeps to the network's own predicates, as data sets are scored in them.
        """
        found = self.scorer(instances, features)
        if listing.mode == "reading":
            chosen, chances = for_reading(found, self._predicates)
        else:
            classes, shares = self.scorer.classes(instances), self.scorer.prior.predicate_shares
            chosen, chances = for_recall(found, classes, instances.normalized_boxes, shares)
        scores = calibrated(chances, self.entry.calibration)
        graph = Graph(found.pairs, self._predicates[chosen], scores, self.entry.min_score)
        if self._verbs and features and listing.mode == "reading":
            related = calibrated(found.chances.sum(axis=1), self.entry.calibration)
            graph = with_supports(with_neighbours(graph, related, instances), instances)
            graph = self._verbs(graph.best_first(), instances, features, listing).best_first()
        else:
            graph = graph[np.argsort(-chances, kind="stable")]
        return tidied(graph, instances.labels.tolist(), listing, hide_filler=self.entry.hide_filler)
