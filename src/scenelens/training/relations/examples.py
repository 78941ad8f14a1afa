"""Annotated graphs as arrays."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

import numpy as np

from scenelens.core.arrays import BoolArray, Boxes, FloatArray, IntArray
from scenelens.core.boxes import iou
from scenelens.datasets.sample import Sample
from scenelens.evaluation.detection import MATCH_IOU
from scenelens.relations.inputs import appearances
from scenelens.runtime.encoder import Features
from scenelens.runtime.labels import LabelCoder
from scenelens.scene import SceneObject
from scenelens.training.relations.counts import ImageCounts
from scenelens.vocabulary import UNKNOWN, Vocabulary

# Training takes this many of an image's best detections.
MOST_DETECTED = 40


@dataclass(frozen=True, eq=False)
class GraphExample:
    """`classes` is the nearest class of each object, and `known` says where it is the true one.

    `triples` (R, 3) holds subject, object and predicate. Without pixels, `appearances` and
    `coarse` are None. `counts` is what the image adds to the prior.
    """

    boxes: Boxes
    scores: FloatArray
    vectors: FloatArray
    classes: IntArray
    known: BoolArray
    appearances: FloatArray | None
    coarse: Features | None
    triples: IntArray
    counts: ImageCounts
    weight: float


@dataclass(frozen=True)
class ExampleMaker:
    vocabulary: Vocabulary
    labels: LabelCoder

    def annotated(
        self, sample: Sample, features: Features | None = None, weight: float = 1.0
    ) -> GraphExample:
        names = [each.label or "" for each in sample.objects]
        codes, boxes = self.labels(names), sample.unit_boxes()
        known = np.array([self.vocabulary.class_index(name) != UNKNOWN for name in names], bool)
        rows = {each.id: row for row, each in enumerate(sample.objects)}
        listed = {
            (rows[relation.subject], rows[relation.object], predicate)
            for relation in sample.relations
            if (predicate := self.vocabulary.predicate_index(relation.predicate)) != UNKNOWN
            and relation.subject != relation.object
        }
        triples = np.array(sorted(listed), int).reshape(-1, 3)
        predicates = len(self.vocabulary.predicates)
        return GraphExample(
            boxes,
            np.ones(len(boxes)),
            codes.vectors,
            codes.classes,
            known,
            appearances(features, boxes) if features else None,
            features.coarse if features else None,
            triples,
            ImageCounts.of(codes.classes, known, triples, predicates, weight),
            weight,
        )

    def detected(
        self,
        sample: Sample,
        found: Sequence[SceneObject],
        features: Features | None = None,
        weight: float = 1.0,
    ) -> GraphExample:
        """A detector's objects, each with the relations of the true objects that it matches."""
        truth = self.annotated(sample, None, weight)
        example = self.annotated(replace(sample, objects=tuple(found), relations=()), features)
        same = truth.classes[:, None] == example.classes
        matches = same & (iou(truth.boxes, example.boxes) >= MATCH_IOU)
        subjects, objects = matches[truth.triples[:, 0]], matches[truth.triples[:, 1]]
        distinct = ~np.eye(len(found), dtype=bool)
        relation, *ends = np.nonzero(subjects[:, :, None] & objects[:, None] & distinct)
        return replace(
            example,
            scores=np.array([each.score for each in found]),
            known=np.zeros(len(found), bool),
            triples=np.column_stack([*ends, truth.triples[relation, 2]]),
            counts=truth.counts,
            weight=weight,
        )
