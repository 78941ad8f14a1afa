"""Scored relations as arrays, and the choice of those that a scene lists."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

import numpy as np
from numpy.typing import NDArray

from scenelens.core.arrays import BoolArray, FloatArray, IntArray
from scenelens.core.boxes import survivors
from scenelens.core.options import Options
from scenelens.scene import Relation, SceneObject

# Tidying compares each two relations, so it is given only this many more than may be listed.
SPARE_CANDIDATES = 300
# Predicates whose object has one subject only.
OWNING = ("wearing", "has")
# Predicates whose subject has one object only.
CONTAINED = ("in", "inside", "riding")


@dataclass(frozen=True, eq=False)
class Graph:
    """One predicate for each ordered pair, best first. `pairs` (P, 2) holds rows of the objects.

    By default, a scene lists those that reach `least_score`.
    """

    pairs: IntArray
    predicates: NDArray[np.str_]
    scores: FloatArray
    least_score: float = 0.5

    def __getitem__(self, rows: IntArray | BoolArray) -> "Graph":
        return replace(
            self, pairs=self.pairs[rows], predicates=self.predicates[rows], scores=self.scores[rows]
        )

    def candidates(self, options: Options) -> "Graph":
        """The relations that a scene may list. If `tidy`, none that a better one rules out."""
        graph = self[self.scores >= options.threshold(0)]
        if not options.tidy:
            return graph
        graph = graph[np.arange(len(graph.scores)) < SPARE_CANDIDATES + options.max_relations]
        subjects, objects = graph.pairs.T
        converse = (subjects[:, None] == objects) & (objects[:, None] == subjects)
        owning = np.isin(graph.predicates, OWNING)
        # `bicycle has wheel` and `wheel on bus` both say whose wheel it is.
        parts = np.where(owning, objects, np.where(graph.predicates == "on", subjects, -1))
        shared = (parts[:, None] == parts) & (owning[:, None] | owning)
        contained = np.isin(graph.predicates, CONTAINED)
        elsewhere = (subjects[:, None] == subjects) & contained[:, None] & contained
        return graph[survivors(converse | shared | elsewhere)]

    def listed(self, key: IntArray, options: Options) -> IntArray:
        """The rows that a scene lists: the `key` ones, and the best others that fit."""
        others = np.flatnonzero(self.scores >= options.threshold(self.least_score))
        return np.sort(np.r_[key, np.setdiff1d(others, key)][: options.max_relations])

    def relations(self, objects: Sequence[SceneObject]) -> tuple[Relation, ...]:
        return tuple(
            Relation(
                objects[subject].id, str(predicate), objects[object_].id, round(float(score), 6)
            )
            for (subject, object_), predicate, score in zip(
                self.pairs, self.predicates, self.scores, strict=True
            )
        )
