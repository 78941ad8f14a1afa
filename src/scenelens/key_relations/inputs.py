"""What the key-relation networks are told of a photo's objects, in training and in use."""

from dataclasses import dataclass

import numpy as np

from scenelens.core.arrays import BoolArray, Boxes, FloatArray, IntArray
from scenelens.core.boxes import areas
from scenelens.relations.pairs import BOX_FEATURES, PAIR_FEATURES, box_features, pair_features

PLACE_FEATURES = BOX_FEATURES + 4
SMALLEST_AREA = 1e-6
# Embeddings this close are of one label, though one of them may have been stored in fp16.
SAME_LABEL_COSINE = 0.995


def same_label(vectors: FloatArray, others: FloatArray) -> BoolArray:
    """(N, width), (M, width) -> (N, M)."""
    return np.asarray(vectors @ others.T > SAME_LABEL_COSINE)


def label_groups(vectors: FloatArray) -> IntArray:
    """For each object, the first row that has its label."""
    return np.asarray((same_label(vectors, vectors) | np.eye(len(vectors), dtype=bool)).argmax(1))


def pair_kinds(groups: IntArray) -> IntArray:
    """A number that is the same for all pairs of two classes, in either order. (N,) -> (N, N)."""
    return np.asarray(
        np.minimum.outer(groups, groups) * len(groups) + np.maximum.outer(groups, groups)
    )


@dataclass(frozen=True, eq=False)
class ObjectSet:
    """Label embeddings, boxes in shares, scores, and pooled features or zeros, by object.

    The box and the features of an object that is not `boxed` are hidden from the networks.
    """

    vectors: FloatArray
    boxes: Boxes
    scores: FloatArray
    appearances: FloatArray
    boxed: BoolArray

    def inputs(self) -> dict[str, FloatArray]:
        count = len(self.boxes)
        both = np.outer(self.boxed, self.boxed)
        geometry = np.zeros((count, count, PAIR_FEATURES), np.float32)
        geometry[both] = pair_features(self.boxes, np.argwhere(both))
        arrays = {
            "labels": self.vectors,
            "places": self._places() * self.boxed[:, None],
            "scores": self.scores,
            "appearances": self.appearances * self.boxed[:, None],
            "geometry": geometry,
        }
        return {name: array.astype(np.float32, copy=False) for name, array in arrays.items()}

    def _places(self) -> FloatArray:
        """The box, how many share its class, its size beside theirs and beside all, and a 1."""
        groups, size = label_groups(self.vectors), areas(self.boxes) * self.boxed + SMALLEST_AREA
        alike = groups[:, None] == groups
        columns = [
            box_features(self.boxes),
            np.log(alike.sum(axis=1)),
            np.sqrt(size / (alike * size).max(axis=1)),
            np.sqrt(size / size.max()),
            np.ones(len(size)),
        ]
        return np.column_stack(columns)
