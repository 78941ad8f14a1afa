"""Scored boxes with classes, as arrays."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from scenelens.core.arrays import BoolArray, Boxes, FloatArray, IntArray
from scenelens.core.boxes import containment, iou, survivors

SAME_THING_IOU = 0.85
SAME_KIND_IOU = 0.5
PART_CONTAINMENT = 0.7
PIECES_IOU = 0.3


@dataclass(frozen=True, eq=False)
class Detections:
    """`boxes` are in shares of the photo, and `classes` are indices into the vocabulary."""

    boxes: Boxes
    classes: IntArray
    scores: FloatArray

    def __getitem__(self, rows: IntArray | BoolArray | slice) -> "Detections":
        return Detections(self.boxes[rows], self.classes[rows], self.scores[rows])

    @classmethod
    def joined(cls, parts: Sequence["Detections"]) -> "Detections":
        """All of them, best first."""
        scores = np.concatenate([part.scores for part in parts])
        boxes = np.concatenate([part.boxes for part in parts])
        classes = np.concatenate([part.classes for part in parts])
        return cls(boxes, classes, scores)[np.argsort(-scores, kind="stable")]

    def class_iou(self, others: "Detections") -> FloatArray:
        """IoU between boxes of one class, and 0 between the rest. -> (len(self), len(others))."""
        return np.where(self.classes[:, None] == others.classes, iou(self.boxes, others.boxes), 0)

    def misnamed(self, wrong: int, right: Sequence[int]) -> BoolArray:
        """The boxes of the class `wrong` that lie on a box of one of the classes `right`."""
        overlaps = iou(self.boxes, self.boxes[np.isin(self.classes, right)])
        return np.asarray((self.classes == wrong) & (overlaps > SAME_KIND_IOU).any(axis=1))

    def distinct(self, class_kinds: IntArray, fragile: BoolArray) -> IntArray:
        """The rows left, of a list that is best first, when each thing keeps its best name.

        Of a class that is `fragile`, a box inside another is taken for a piece of the same thing.
        """
        kinds = class_kinds[self.classes]
        limits = np.where(kinds[:, None] == kinds, SAME_KIND_IOU, SAME_THING_IOU)
        same_class = self.classes[:, None] == self.classes
        limits = np.where(
            same_class, np.where(fragile, PIECES_IOU, SAME_THING_IOU)[self.classes], limits
        )
        inside = containment(self.boxes) > PART_CONTAINMENT
        pieces = (inside | inside.T) & same_class & fragile[self.classes]
        return survivors((iou(self.boxes, self.boxes) > limits) | pieces)
