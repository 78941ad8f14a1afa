"""Recall of relations: which true ones are found and at what rank, by photo and by data set."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace
from typing import Literal, get_args

import numpy as np
from numpy.typing import NDArray

from scenelens.core.arrays import BoolArray, Boxes, FloatArray, IntArray
from scenelens.core.boxes import areas, intersection_areas, iou
from scenelens.core.options import Protocol
from scenelens.datasets.sample import Sample
from scenelens.evaluation.detection import MATCH_IOU, Outcomes
from scenelens.evaluation.intervals import Tally
from scenelens.relations.graph import PairScores
from scenelens.scene import Relation, SceneObject

LONGEST_LIST = 100
# Both protocols count a box's last row and column of pixels as inside it.
LAST_PIXEL = np.array([0, 0, 1, 1])
Outcome = Literal["right", "object", "predicate", "rank"]

# A given box comes back a little changed by rounding at most.
SAME_BOX_IOU = 0.95

RANKS = (20, 50, 100)
# The K of the figures by predicate and of the kinds of error, which have the graph constraint.
USUAL_RANK = 50
Seen = Callable[[tuple[str, str, str]], bool]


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


def listed_triples(objects: Sequence[SceneObject], relations: Sequence[Relation] = ()) -> Triples:
    """An object's relation to itself is left out, as no model lists one."""
    rows = {each.id: row for row, each in enumerate(objects)}
    relations = [each for each in relations if each.subject != each.object]
    return Triples(
        np.array([each.label or "" for each in objects], str),
        np.reshape([each.box for each in objects], (-1, 4)),
        np.array([each.score for each in objects]),
        np.array([(rows[each.subject], rows[each.object]) for each in relations], int).reshape(
            -1, 2
        ),
        np.array([each.predicate for each in relations], str),
    )


def true_triples(sample: Sample) -> Triples:
    return listed_triples(sample.objects, sample.relations)


def object_outcomes(sample: Sample, found: Triples) -> Outcomes:
    """Which found objects are right, for AP. They must be in order of their scores."""
    truth, crowds = listed_triples(sample.objects), listed_triples(sample.crowds)
    covered = intersection_areas(found.boxes[:, None], crowds.boxes)
    inside = covered >= MATCH_IOU * areas(found.boxes)[:, None]
    in_crowd = (inside & (covered > 0) & (found.labels[:, None] == crowds.labels)).any(axis=1)
    return Outcomes.of(found.labels, found.scores, overlaps(truth, found).T, truth.labels, in_crowd)


def annotated(truth: Triples, found: Triples, pairs: IntArray) -> BoolArray:
    """Whether each of `pairs` (P, 2) of found objects lies on each true relation. -> (R, P)."""
    same = iou(truth.boxes + LAST_PIXEL, found.boxes + LAST_PIXEL) >= SAME_BOX_IOU
    return np.asarray(same[truth.pairs[:, None], pairs].all(axis=2))


def once_per_relation(truth: Triples, found: Triples) -> Triples:
    """Lu's predicate task: each true relation gives its pair, so some pairs are given twice.

    Each has a copy of the objects, and so is a pair of its own under the graph constraint.
    """
    rows, relations = np.nonzero(annotated(truth, found, found.pairs).T)
    copies = np.tile(np.arange(len(found.boxes)), len(truth.pairs))
    return Triples(
        found.labels[copies],
        found.boxes[copies],
        found.scores[copies],
        found.pairs[rows] + len(found.boxes) * relations[:, None],
        found.predicates[rows],
    )


def scored_triples(
    objects: Sequence[SceneObject],
    scores: PairScores,
    predicates: Sequence[str],
    within: Triples | None = None,
) -> Triples:
    """The best triples, and each pair's best: enough with and without the graph constraint.

    With `within`, only of the pairs that are related there.
    """
    found, pairs, chances = listed_triples(objects), scores.pairs, scores.chances
    if within:
        kept = annotated(within, found, pairs).any(axis=0)
        pairs, chances = pairs[kept], chances[kept]
    flat = chances.ravel()
    best = np.argpartition(-flat, min(LONGEST_LIST, len(flat)) - 1)[:LONGEST_LIST]
    places = np.union1d(best, np.arange(len(pairs)) * len(predicates) + chances.argmax(axis=1))
    rows, columns = np.divmod(places[np.argsort(-flat[places], kind="stable")], len(predicates))
    return replace(found, pairs=pairs[rows], predicates=np.array(predicates)[columns])


@dataclass(eq=False)
class Record:
    """`seen` says whether the training data has a subject, predicate and object."""

    protocol: Protocol
    seen: Seen | None = None
    photos: int = 0
    _columns: dict[str, list[np.ndarray]] = field(default_factory=dict)

    def add(self, truth: Triples, found: Triples) -> None:
        """One photo that has true relations."""
        constrained = found.constrained()
        places = ranks(truth, constrained, self.protocol)
        columns = {
            "photo": np.full(len(places), self.photos),
            "predicate": truth.predicates,
            "unseen": [bool(self.seen and not self.seen(each)) for each in truth.named()],
            "constrained": places,
            "free": ranks(truth, found, self.protocol),
            "outcome": outcomes(truth, constrained[:USUAL_RANK], places < USUAL_RANK),
        }
        for name, values in columns.items():
            self._columns.setdefault(name, []).append(np.asarray(values))
        self.photos += 1

    def __getitem__(self, column: str) -> np.ndarray:
        return np.concatenate(self._columns[column])

    def recalls(self, constrained: bool) -> dict[str, Tally]:
        """R@K, mR@K and zero-shot recall, zR@K."""
        places = self["constrained" if constrained else "free"]
        everything, by_predicate = np.zeros(len(places), int), self._predicate_groups()
        kinds = {"R": everything, "mR": by_predicate, "zR": np.where(self["unseen"], 0, -1)}
        return {
            f"{name}@{rank}": self._tally(groups, places < rank)
            for name, groups in kinds.items()
            for rank in RANKS
        }

    def by_predicate(self) -> dict[str, Tally]:
        tally = self._tally(self._predicate_groups(), self["constrained"] < USUAL_RANK)
        return {
            name: tally.group(i) for i, name in enumerate(np.unique(self["predicate"]).tolist())
        }

    def by_outcome(self) -> dict[str, Tally]:
        """Shares of the true relations, which add up to 100."""
        found = self["outcome"]
        return {
            name: self._tally(np.zeros(len(found), int), found == name)
            for name in get_args(Outcome)
        }

    def _predicate_groups(self) -> np.ndarray:
        return np.unique(self["predicate"], return_inverse=True)[1]

    def _tally(self, groups: np.ndarray, hits: np.ndarray) -> Tally:
        """A relation of group -1 does not count."""
        kept, shape = groups >= 0, (self.photos, max(groups.max(), 0) + 1)
        tally = Tally.count(self["photo"][kept], groups[kept], hits[kept], shape)
        return tally.by_photo() if self.protocol == "motifs" else tally
