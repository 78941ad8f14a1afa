"""What the relation network is told of objects and pairs, in training and in use."""

import numpy as np

from scenelens.core.arrays import Boxes, FloatArray, IntArray
from scenelens.core.boxes import centres, middles
from scenelens.relations.pairs import BOX_FEATURES, box_features
from scenelens.runtime.encoder import WIDTH, Features

APPEARANCE_WIDTH = 2 * WIDTH
OBJECT_FEATURES = BOX_FEATURES + 1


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
