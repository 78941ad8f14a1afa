"""What the key-relation networks are told of a photo's objects and candidate relations."""

from dataclasses import dataclass

import numpy as np

from scenelens.core.arrays import SMALLEST, BoolArray, Boxes, FloatArray, IntArray
from scenelens.core.boxes import areas
from scenelens.relations.graph import Graph
from scenelens.relations.inputs import (
    APPEARANCE_WIDTH,
    BOX_FEATURES,
    PAIR_FEATURES,
    appearances,
    box_features,
    pair_features,
)
from scenelens.runtime.encoder import Features
from scenelens.scene.instances import Instances
from scenelens.vocabulary.meanings import has_trait, verb_of

PLACE_FEATURES = BOX_FEATURES + 4
SMALLEST_AREA = 1e-6
# Embeddings this close are of one label, though one of them may have been stored in fp16.
SAME_LABEL_COSINE = 0.995

MOST_SHOWN = 32
MOST_CANDIDATES = 300
# Captions name classes, not boxes. A relation's weight is the attention on all pairs of its two
# classes, times these powers of its own share of that, of its score, and of each end's area.
OWN_POWER, SCORE_POWER, AREA_POWER = 0.15, 0.5, 0.2
# A detector is less sure of a box that is loose as well as of one that is false.
BOXED_SCORE_POWER = 1.6
# Captions name a boxless class less often than training guesses, and two of a kind more often.
BOXLESS_FACTOR, SAME_CLASS_FACTOR = 0.5, 2.0
# What someone does is more often the point than what is behind what.
VERB_FACTOR, VAGUE_FACTOR = 3.0, 0.6
# A scene lists `table has cup` or `cup on table`, not both, and a caption may say the other.
CONVERSE_SHARE = 0.5
LEAST_ATTENTION = 1e-9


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
    """Label embeddings, normalized boxes, scores, and pooled features or zeros, by object.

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


class Candidates:
    """The `objects` that the networks are shown, and the `rows` of the graph that link them.

    All objects of a `boxless` class (given as embeddings) are shown as one, as in training.
    `places` has each object's row among those shown, or -1, and `pairs` (P, 2) holds such rows.
    """

    def __init__(
        self, graph: Graph, instances: Instances, features: Features | None, boxless: FloatArray
    ) -> None:
        vectors, boxes, scores = instances.embeddings, instances.normalized_boxes, instances.scores
        every, size = np.arange(len(boxes)), areas(boxes) + SMALLEST_AREA
        boxed = np.asarray(~same_label(vectors, boxless).any(axis=1))
        groups = label_groups(vectors)
        units = np.where(boxed, every, groups)
        related, surest = np.isin(every, graph.pairs), np.isin(every, graph.pairs[:1])
        order = np.lexsort((-scores * np.sqrt(size), ~related, ~surest))
        shown = first_of_each(order, units[order])[:MOST_SHOWN]
        members = units[:, None] == units[shown]
        looks: FloatArray = np.zeros((len(shown), APPEARANCE_WIDTH))
        if features is not None:
            looks = appearances(features, boxes[shown])
        best_scores = (members * scores[:, None]).max(axis=0)

        self.objects = ObjectSet(vectors[shown], boxes[shown], best_scores, looks, boxed[shown])
        self.places = np.where(members.any(axis=1), members.argmax(axis=1), -1)
        self.rows = np.flatnonzero((self.places[graph.pairs] >= 0).all(axis=1))[:MOST_CANDIDATES]
        self.graph = graph[self.rows]
        self.pairs = self.places[self.graph.pairs]
        self.all_kinds = pair_kinds(label_groups(self.objects.vectors))
        self.kinds = self.all_kinds[tuple(self.pairs.T)]
        self._alike = (self.all_kinds.reshape(-1, 1) == self.kinds).astype(np.float32)
        self._merits = _merits(self.graph, groups, size, scores, boxed)

    def log_weights(self, attention: FloatArray) -> FloatArray:
        """Attention on every ordered pair of the shown objects (K, N, N) -> (K, P)."""
        subjects, objects = self.pairs.T
        own = attention[:, subjects, objects] + CONVERSE_SHARE * attention[:, objects, subjects]
        alike = attention.reshape(len(attention), -1) @ self._alike
        own, alike = np.log(own + LEAST_ATTENTION), np.log(alike + LEAST_ATTENTION)
        return np.asarray(alike + OWN_POWER * (own - alike) + self._merits)


def _merits(
    graph: Graph, groups: IntArray, size: FloatArray, scores: FloatArray, boxed: BoolArray
) -> FloatArray:
    """The log of what multiplies each relation's attention. The others are by object."""
    ends = size**AREA_POWER * np.where(boxed, scores**BOXED_SCORE_POWER, BOXLESS_FACTOR)
    subjects, objects = graph.pairs.T
    kinship = np.where(groups[subjects] == groups[objects], SAME_CLASS_FACTOR, 1)
    merits = graph.scores**SCORE_POWER * ends[subjects] * ends[objects] * kinship
    merits = merits * [_telling(each) for each in graph.predicates]
    return np.asarray(np.log(merits + SMALLEST))


def _telling(predicate: str) -> float:
    if has_trait(predicate, "vague"):
        return VAGUE_FACTOR
    return VERB_FACTOR if verb_of(predicate).endswith("ing") and predicate != "wearing" else 1


def first_of_each(order: IntArray, kinds: IntArray) -> IntArray:
    """The entries of `order` whose kind has not come before."""
    return np.asarray(order[np.sort(np.unique(kinds, return_index=True)[1])])
