"""Which true relations of one photo are found, and at what rank."""

from dataclasses import dataclass, replace
from typing import Literal

import numpy as np
from numpy.typing import NDArray

from scenelens.core.arrays import BoolArray, Boxes, FloatArray, IntArray
from scenelens.core.boxes import iou
from scenelens.core.presets import Protocol
from scenelens.evaluation.metrics.detection import MATCH_IOU

LONGEST_LIST = 100
# Both protocols count a box's last row and column of pixels as inside it.
LAST_PIXEL = np.array([0, 0, 1, 1])
Outcome = Literal["right", "object", "predicate", "rank"]


@dataclass(frozen=True, eq=False)
class Triples:
    """One photo's objects, with boxes in pixels, and its relations, best first.

    `pairs` (R, 2) holds rows of the objects. A pair may have several predicates.
    """

    labels: NDArray[np.str_]
    boxes: Boxes
    scores: FloatArray
    pairs: IntArray
    predicates: NDArray[np.str_]

    def __getitem__(self, rows: IntArray | BoolArray | slice) -> "Triples":
        return replace(self, pairs=self.pairs[rows], predicates=self.predicates[rows])

    def constrained(self) -> "Triples":
        """The graph constraint: each ordered pair keeps its best predicate."""
        _, firsts = np.unique(self.pairs @ [len(self.boxes), 1], return_index=True)
        return self[np.sort(firsts)]

    def named(self) -> list[tuple[str, str, str]]:
        """Subject, predicate and object of each relation."""
        subjects, objects = self.labels[self.pairs].T.tolist()
        return list(zip(subjects, self.predicates.tolist(), objects, strict=True))


def overlaps(truth: Triples, found: Triples) -> FloatArray:
    """IoU of each true object with each found one of its label, or 0 where they do not match."""
    shares = iou(truth.boxes + LAST_PIXEL, found.boxes + LAST_PIXEL)
    return np.where((truth.labels[:, None] == found.labels) & (shares >= MATCH_IOU), shares, 0)


def pair_overlaps(truth: Triples, found: Triples) -> FloatArray:
    """The lesser overlap of the two ends. -> (true relations, found relations)."""
    return np.asarray(overlaps(truth, found)[truth.pairs[:, None], found.pairs].min(axis=2))


def ranks(truth: Triples, found: Triples, protocol: Protocol) -> FloatArray:
    """For each true relation, the place from 0 of the one that finds it, or infinity.

    Under `motifs` a found relation may match several true ones, and under `lu` one.
    """
    found = found[:LONGEST_LIST]
    fits = pair_overlaps(truth, found) * (truth.predicates[:, None] == found.predicates)
    places = np.full(len(fits), np.inf)
    for place in np.flatnonzero(fits.any(axis=0)):
        free = fits[:, place] * np.isinf(places)
        if free.any():
            places[free.argmax() if protocol == "lu" else free > 0] = place
    return places


def outcomes(truth: Triples, found: Triples, hits: BoolArray) -> NDArray[np.str_]:
    """An Outcome for each true relation: `right`, or why the list `found` misses it.

    An end is not found, or the pair is listed with another predicate, or it is ranked too low.
    """
    ends_found = np.isin(truth.pairs, overlaps(truth, found).nonzero()[0]).all(axis=1)
    listed = pair_overlaps(truth, found).any(axis=1)
    return np.select([hits, ~ends_found, listed], ["right", "object", "predicate"], "rank")
