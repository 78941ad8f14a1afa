"""Average precision of an object detector."""

from collections.abc import Iterable
from dataclasses import astuple, dataclass
from typing import Any

import numpy as np
from numpy.typing import NDArray

from scenelens.core.arrays import BoolArray, FloatArray

MATCH_IOU = 0.5


@dataclass(frozen=True, eq=False)
class Outcomes:
    """The class and score of each detection and whether it is right, and each true box's class."""

    classes: NDArray[Any]
    scores: FloatArray
    hits: BoolArray
    true_classes: NDArray[Any]

    @classmethod
    def of(
        cls,
        classes: NDArray[Any],
        scores: FloatArray,
        overlaps: FloatArray,
        true_classes: NDArray[Any],
        in_crowd: BoolArray | bool = False,
    ) -> "Outcomes":
        """One photo's. A true box goes to the first detection that fits it.

        `overlaps` is (detections best first, true boxes), with 0 between different classes.
        As in COCO, a detection that is `in_crowd` and fits no true box is neither right nor wrong.
        """
        overlaps, hits = overlaps.copy(), np.zeros(len(overlaps), bool)
        for row in np.flatnonzero((overlaps >= MATCH_IOU).any(axis=1)):
            column = overlaps[row].argmax()
            if overlaps[row, column] >= MATCH_IOU:
                hits[row], overlaps[:, column] = True, 0
        kept = hits | np.logical_not(in_crowd)
        return cls(classes[kept], scores[kept], hits[kept], true_classes)

    @classmethod
    def joined(cls, photos: Iterable["Outcomes"]) -> "Outcomes":
        return cls(*map(np.concatenate, zip(*map(astuple, photos), strict=True)))

    def average_precisions(self) -> dict[Any, float]:
        """For each class with true boxes: the area under its precision-recall curve, in percent."""
        order = np.argsort(-self.scores, kind="stable")
        classes, ordered, areas = self.classes[order], self.hits[order], {}
        for name, boxes in zip(*np.unique(self.true_classes, return_counts=True), strict=True):
            hits = ordered[classes == name]
            precisions = hits.cumsum() / np.arange(1, len(hits) + 1)
            best_beyond = np.maximum.accumulate(precisions[::-1])[::-1]
            areas[name.item()] = float(100 * best_beyond[hits].sum() / boxes)
        return areas
