"""What the networks are told of objects and ordered pairs, in training and in use.

Boxes are normalized: 0 to 1 across the photo.
"""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import NDArray

from scenelens.core.arrays import Boxes, FloatArray, IntArray
from scenelens.core.boxes import areas, centres, intersection_areas, middles, sizes
from scenelens.relations.prior import RelationPrior
from scenelens.runtime.encoder import WIDTH, Features

BOX_FEATURES = 8
PAIR_FEATURES = 39
SMALLEST_SIDE = 1e-3

APPEARANCE_WIDTH = 2 * WIDTH
OBJECT_FEATURES = BOX_FEATURES + 1


@dataclass(frozen=True, eq=False)
class PairedObjects:
    """The objects of `images` images that each have N, left to right, and `pairs` of their rows.

    `classes` are the prior's, and `own_counts` are left out of it. Pooling features is costly, so
    `appearances` and `unions` are called only if the network takes them.
    """

    embeddings: FloatArray
    boxes: Boxes
    scores: FloatArray
    classes: IntArray
    pairs: IntArray
    prior: RelationPrior
    appearances: Callable[[], FloatArray]
    unions: Callable[[], FloatArray]
    own_counts: FloatArray | None = None
    images: int = 1

    def inputs(self, names: Iterable[str]) -> dict[str, NDArray[Any]]:
        """Those of the objects are (images, N, width), and those of the pairs (P, ...)."""
        arrays = {name: INPUTS[name](self) for name in names}
        for name in arrays.keys() & OBJECT_INPUTS:
            arrays[name] = arrays[name].reshape(self.images, -1, arrays[name].shape[1])
        return arrays


# Every input that a relation network can ask for by name, as docs/training.md explains them.
Input = Callable[[PairedObjects], NDArray[Any]]
OBJECT_INPUTS: dict[str, Input] = {
    "labels": lambda each: each.embeddings,
    "boxes": lambda each: object_features(each.boxes, each.scores),
    "appearances": lambda each: each.appearances(),
}
PAIR_INPUTS: dict[str, Input] = {
    "pairs": lambda each: each.pairs,
    "geometry": lambda each: pair_features(each.boxes, each.pairs),
    "unions": lambda each: each.unions(),
    "priors": lambda each: each.prior(each.classes[each.pairs], each.own_counts),
    "class_pairs": lambda each: each.prior.related.rows(each.classes[each.pairs]),
}
INPUTS = OBJECT_INPUTS | PAIR_INPUTS
PIXEL_INPUTS = {"appearances", "unions"}


def ordered_pairs(boxes: Boxes, limit: int) -> IntArray:
    """Every (subject, object) of two boxes, or the `limit` closest for their size. -> (P, 2)."""
    pairs = np.argwhere(~np.eye(len(boxes), dtype=bool))
    if len(pairs) <= limit:
        return pairs
    subjects, objects = _widened(boxes)[pairs.T]
    offsets = (centres(subjects) - centres(objects)) / (sizes(subjects) + sizes(objects))
    closest = np.argsort(np.linalg.norm(offsets, axis=1), kind="stable")[:limit]
    return pairs[np.sort(closest)]


def box_features(boxes: Boxes) -> FloatArray:
    """(N, 4) -> (N, BOX_FEATURES), each roughly from -1 to 1."""
    size = sizes(_widened(boxes))
    return np.hstack([2 * boxes - 1, 2 * size - 1, np.log(size) / 2 + 1]).astype(np.float32)


def pair_features(boxes: Boxes, pairs: IntArray) -> FloatArray:
    """Signed geometry of each pair. (N, 4), (P, 2) -> (P, PAIR_FEATURES).

    The first three are the scene-graph paper's cues: relative size, centre distance and IoU.
    """
    subjects, objects = _widened(boxes)[pairs.T]
    offsets = centres(subjects) - centres(objects)
    shared = intersection_areas(subjects, objects)
    gaps = np.hstack([subjects[:, :2] - objects[:, 2:], objects[:, :2] - subjects[:, 2:]])
    columns = [
        np.log(areas(subjects) / areas(objects)) / 3,
        2 * np.linalg.norm(offsets, axis=1),
        2 * shared / (areas(subjects) + areas(objects) - shared),
        2 * shared / areas(subjects),
        2 * shared / areas(objects),
        np.log(sizes(subjects) / sizes(objects)) / 2,
        2 * offsets,
        np.arcsinh(2 * offsets / sizes(subjects)) / 2,
        np.arcsinh(2 * offsets / sizes(objects)) / 2,
        offsets / (np.linalg.norm(offsets, axis=1, keepdims=True) + SMALLEST_SIDE),
        np.tanh(2 * (subjects - objects) / np.tile(sizes(subjects) + sizes(objects), 2)),
        np.tanh(8 * gaps),
        *box_features(boxes)[pairs.T],
    ]
    return np.column_stack(columns).astype(np.float32)


def _widened(boxes: Boxes) -> Boxes:
    return np.hstack([boxes[:, :2], np.maximum(boxes[:, 2:], boxes[:, :2] + SMALLEST_SIDE)])


def object_features(boxes: Boxes, scores: FloatArray) -> FloatArray:
    """Each box's place, and the doubt about it. -> (N, OBJECT_FEATURES)."""
    return np.column_stack([box_features(boxes), 2 * np.sqrt(1 - scores)]).astype(np.float32)


def appearances(features: Features, boxes: Boxes) -> FloatArray:
    """Features under each box and under its middle, which has less of what lies behind it."""
    return np.hstack([features.pooled(boxes), features.pooled(middles(boxes))])


def union_features(coarse: Features, boxes: Boxes, pairs: IntArray) -> FloatArray:
    """Features under the box around each pair. -> (P, WIDTH)."""
    ends = boxes[pairs]
    return coarse.pooled(np.hstack([ends[..., :2].min(axis=1), ends[..., 2:].max(axis=1)]))


def left_to_right(boxes: Boxes) -> IntArray:
    """The order in which the LSTMs read objects. It depends on the boxes, not on their order."""
    return np.lexsort((*boxes.T, centres(boxes)[:, 0]))
