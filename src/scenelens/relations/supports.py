"""Plain relations where the network has no sure one: what a thing is on, and what it is near."""

from dataclasses import replace

import numpy as np

from scenelens.core.arrays import FloatArray, calibrated
from scenelens.core.boxes import areas, intersection_areas, scaled
from scenelens.relations.graph import Graph
from scenelens.runtime.silhouettes import Silhouettes
from scenelens.scene.instances import Instances
from scenelens.vocabulary.meanings import Meaning, has_trait, meaning

# Points just under a box and beside its lower corners, in shares of it.
FOOTING = np.array([(x, 1.04) for x in (0.1, 0.3, 0.5, 0.7, 0.9)] + [(-0.06, 0.96), (1.06, 0.96)])
# Points all around a box.
SURROUND = np.array([(x, y) for x in (-0.1, 0.5, 1.1) for y in (-0.1, 1.1)])
# On the relation network's scale: a footing that is all ground gives 0.94, and half of one 0.8.
CALIBRATION, SUREST = (0.6, 2.3), 0.7
LEAST_SHARE = 0.5
AIRBORNE = ("jumping", "flying", "climbing", "swinging")
# Neighbours each cover this share of the photo, and their boxes meet once enlarged by this factor.
LEAST_AREA, REACH = 0.015, 1.3


def with_neighbours(graph: Graph, related: FloatArray, instances: Instances) -> Graph:
    """Two large things are `near` each other if it is sure that they are related, but not how.

    `related` has, for each pair, the score of all its predicates together.
    """
    boxes, roles = instances.normalized_boxes, [meaning(each) for each in instances.labels]
    things = np.array([not each.is_surroundings for each in roles], bool)
    large = things & (areas(boxes) >= LEAST_AREA)
    meet = intersection_areas(*scaled(boxes, REACH)[graph.pairs.T]) > 0
    sure = np.zeros((len(boxes),) * 2, bool)
    sure[tuple(graph.pairs.T)] = graph.scores >= graph.min_score
    unsaid = ~(sure | sure.T)[tuple(graph.pairs.T)] & (related >= graph.min_score)
    subjects, objects = instances.labels[graph.pairs.T]
    # That a cabinet is near another tells nothing.
    telling = (subjects != objects) | np.array([each.acts for each in roles], bool)[
        graph.pairs[:, 0]
    ]
    near = unsaid & meet & telling & large[graph.pairs].all(axis=1)
    predicates = np.where(near, "near", graph.predicates)
    return replace(graph, predicates=predicates, scores=np.where(near, related, graph.scores))


def with_supports(graph: Graph, instances: Instances) -> Graph:
    """Each person, animal or vehicle is on or in the surroundings at its foot, or in the sky."""
    meanings = list(map(meaning, instances.labels))
    moves = np.array([x.acts or x.role == "vehicle" or x.is_a("kite") for x in meanings], bool)
    sky = np.array([each.name == "sky" for each in meanings], bool)
    bears = np.array([each.role in ("ground", "water") for each in meanings], bool) | sky
    bears &= instances.outlines.astype(bool)
    rows = np.flatnonzero(moves[graph.pairs[:, 0]] & bears[graph.pairs[:, 1]])
    if not len(rows):
        return graph
    subjects, objects = graph.pairs[rows].T
    silhouettes, places = Silhouettes.of(instances[bears]), bears.cumsum()[objects] - 1
    low, high = np.split(instances.normalized_boxes[subjects, None], 2, axis=2)
    under, around = (
        silhouettes.hold(places, low + points * (high - low)).mean(axis=1)
        for points in (FOOTING, SURROUND)
    )
    shares = np.where(sky[objects], around**4, under)
    ends = instances.joint_scores[graph.pairs[rows]].prod(axis=1)
    chances = calibrated(SUREST * ends * shares**2, CALIBRATION)

    predicates, scores = graph.predicates.astype(object), graph.scores.copy()
    for row, share, chance in zip(rows, shares, chances, strict=True):
        subject, object_ = graph.pairs[row]
        aloft = not sky[object_] and any(each in AIRBORNE for each in instances.actions[subject])
        if (
            share >= LEAST_SHARE
            and not aloft
            and (chance > scores[row] or not _bears(predicates[row]))
        ):
            predicates[row] = _preposition(meanings[subject], meanings[object_])
            scores[row] = chance
    return replace(graph, predicates=predicates.astype(str), scores=scores)


def _bears(predicate: str) -> bool:
    return has_trait(predicate, "resting") or has_trait(predicate, "contained")


def _preposition(subject: Meaning, surroundings: Meaning) -> str:
    if surroundings.role == "water":
        return "in" if subject.acts else "on"
    return "in" if surroundings.is_a("sky", "field", "snow", "parking lot") else "on"
