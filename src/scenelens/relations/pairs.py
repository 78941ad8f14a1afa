"""What the networks are told of boxes and of ordered pairs of boxes, all in shares of the photo."""

import numpy as np

from scenelens.core.arrays import Boxes, FloatArray, IntArray
from scenelens.core.boxes import areas, centres, shared_areas, sizes

BOX_FEATURES = 8
PAIR_FEATURES = 39
SMALLEST_SIDE = 1e-3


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
    shared = shared_areas(subjects, objects)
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
