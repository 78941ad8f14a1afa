"""What the networks are told of objects and ordered pairs, in training and in use.

Boxes are normalized: 0 to 1 across the photo.
"""

import numpy as np

from scenelens.core.arrays import Boxes, FloatArray, IntArray
from scenelens.core.boxes import areas, centres, intersection_areas, middles, sizes
from scenelens.runtime.encoder import WIDTH, Features

BOX_FEATURES = 8
PAIR_FEATURES = 39
SMALLEST_SIDE = 1e-3

APPEARANCE_WIDTH = 2 * WIDTH
OBJECT_FEATURES = BOX_FEATURES + 1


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
