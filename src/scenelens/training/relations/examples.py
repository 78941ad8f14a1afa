"""Annotated graphs as arrays, and the counts behind the relation prior."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace

import numpy as np

from scenelens.core.arrays import BoolArray, Boxes, FloatArray, IntArray
from scenelens.core.boxes import iou
from scenelens.datasets.sample import Sample
from scenelens.evaluation.detection import MATCH_IOU
from scenelens.relations.inputs import appearances
from scenelens.relations.prior import PairCounts, RelationPrior
from scenelens.runtime.encoder import Features
from scenelens.runtime.labels import LabelCoder, nearest
from scenelens.scene import SceneObject
from scenelens.vocabulary import UNKNOWN, Vocabulary

# Training takes this many of an image's best detections.
MOST_DETECTED = 40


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


def count_prior(images: Iterable[ImageCounts], labels: LabelCoder) -> RelationPrior:
    """Over the classes of the coder's vocabulary."""
    totals: dict[tuple[int, ...], float] = defaultdict(float)
    for image in images:
        subjects, objects, columns = places = np.nonzero(image.table)
        keys = np.column_stack([image.classes[subjects], image.classes[objects], columns])
        for key, count in zip(keys.tolist(), image.table[places].tolist(), strict=True):
            totals[tuple(key)] += count
    keys, counts = np.array([*totals], int).reshape(-1, 3), np.array([*totals.values()])
    predicates = len(labels.vocabulary.predicates)
    related = keys[:, 2] < predicates
    return RelationPrior(
        labels.class_vectors,
        PairCounts.of(keys[related], counts[related], predicates),
        PairCounts.of(keys[~related] - [0, 0, predicates], counts[~related], 2),
    )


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
        vectors, boxes = self.labels(names), sample.unit_boxes()
        classes = nearest(vectors, self.labels.class_vectors)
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
            vectors,
            classes,
            known,
            appearances(features, boxes) if features else None,
            features.coarse if features else None,
            triples,
            ImageCounts.of(classes, known, triples, predicates, weight),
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
