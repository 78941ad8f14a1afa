"""Samples and a network's scores, as the lists that recall is measured on."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from scenelens.core.arrays import BoolArray, IntArray
from scenelens.core.boxes import iou
from scenelens.datasets.sample import Sample
from scenelens.evaluation.metrics.recall import LAST_PIXEL, LONGEST_LIST, Triples
from scenelens.relations.scorer import PairScores
from scenelens.scene import Relation, SceneObject

# A given box comes back a little changed by rounding at most.
SAME_BOX_IOU = 0.95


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
