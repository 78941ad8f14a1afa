"""Which relations a scene may list: the sure ones, less filler and contradictions."""

from collections import Counter
from collections.abc import Sequence

import numpy as np

from scenelens.core.arrays import BoolArray
from scenelens.core.boxes import greedy_nms
from scenelens.core.options import Listing
from scenelens.relations.graph import Graph
from scenelens.vocabulary.meanings import (
    Meaning,
    Trait,
    has_trait,
    is_place,
    meaning,
    rival_actions,
    verb_of,
)

# Tidying compares each two relations, so it is given only this many more than may be listed.
SPARE_CANDIDATES = 300
# How many relations may be worded alike: those with a verb or a support, and the others.
MOST_ALIKE, MOST_ALIKE_PLACES = 4, 2
MOST_WORN = 3


def tidied(
    graph: Graph, labels: Sequence[str | None], listing: Listing, *, hide_filler: bool = False
) -> Graph:
    """A list for recall keeps everything, and filler is hidden only from the default list."""
    graph = graph[graph.scores >= listing.threshold(graph.min_score)]
    if listing.mode == "recall":
        return graph
    graph = graph[np.arange(len(graph.scores)) < SPARE_CANDIDATES + listing.max_relations]
    if not (hide_filler and listing.min_score is None):
        return _consistent(graph, labels)
    meanings = list(map(meaning, labels))
    triples = zip(graph.pairs, graph.predicates, strict=True)
    filler = np.array([_is_filler(meanings[s], x, meanings[o]) for (s, o), x in triples], bool)
    graph = _consistent(graph[~filler], labels)
    return graph[~_repetitive(graph, labels)]


def _is_filler(subject: Meaning, predicate: str, object_: Meaning) -> bool:
    """True of nearly any photo that shows both: `sky above dog`, `person has hand`."""
    if subject.is_surroundings or subject.role in ("part", "worn") or predicate == "taller than":
        return True
    # The clothes behind an animal are someone else's.
    if subject.role == "animal" and object_.is_a("clothing"):
        return True
    # Someone at a table or a refrigerator overlaps its box as if they were on it, or in it.
    solid = object_.role == "fixture" or (object_.role, object_.top) == ("furniture", "hard")
    if subject.role == "person" and predicate in ("on", "in") and solid:
        return not object_.is_a("bathtub", "shower", "hot tub")
    if verb_of(predicate).endswith("ing") and not has_trait(predicate, "vague"):
        return object_.role == "part"
    if object_.is_surroundings and object_.role != "landscape":
        return not (has_trait(predicate, "resting") or has_trait(predicate, "contained"))
    backdrop = subject.role == "scenery" and (
        has_trait(predicate, "vague") or object_.role == "scenery"
    )
    return object_.role in ("part", "worn") or backdrop


def _consistent(graph: Graph, labels: Sequence[str | None]) -> Graph:
    """Without each relation that a better one rules out, or says the other way round."""

    def having(trait: Trait) -> BoolArray:
        return np.array([has_trait(each, trait) for each in graph.predicates], bool)

    subjects, objects = graph.pairs.T
    converse = (subjects[:, None] == objects) & (objects[:, None] == subjects)
    owning = having("owning")
    # `bicycle has wheel` and `wheel on bus` both say whose wheel it is.
    parts = np.where(owning, objects, np.where(graph.predicates == "on", subjects, -1))
    shared = (parts[:, None] == parts) & (owning[:, None] | owning)

    placed = having("resting") | having("contained")
    verbs, rows = np.unique(list(map(verb_of, graph.predicates)), return_inverse=True)
    rivals = np.array([[rival_actions(a, b) for b in verbs] for a in verbs], bool)
    rivals = rivals.reshape(len(verbs), len(verbs))[np.ix_(rows, rows)]
    elsewhere = (subjects[:, None] == subjects) & (rivals | (placed[:, None] & placed))
    moved = np.isin(graph.predicates, ("riding", "driving"))
    parked = moved[:, None] & (objects[:, None] == subjects) & (verbs[rows] == "parked")

    # A verb says more than a place, and a horse more than the beach under it.
    on_thing = np.array([not meaning(labels[row]).is_surroundings for row in objects], bool)
    acts = np.array([not is_place(each) and each != "has" for each in graph.predicates], bool)
    on_sure_thing = on_thing & (graph.scores >= graph.min_score)
    order = np.lexsort((~acts, ~(on_sure_thing & (acts | placed)), ~(on_sure_thing & acts)))
    kept = greedy_nms((converse | shared | elsewhere | parked | parked.T)[np.ix_(order, order)])
    return graph[np.sort(order[kept])]


def _repetitive(graph: Graph, labels: Sequence[str | None]) -> BoolArray:
    counts, repeats = Counter[object](), []
    for (subject, object_), predicate in zip(graph.pairs, graph.predicates, strict=True):
        wording: object = labels[subject], predicate, labels[object_]
        loose = is_place(predicate) and not has_trait(predicate, "resting")
        most = MOST_ALIKE_PLACES if loose else MOST_ALIKE
        if predicate == "wearing":
            wording, most = predicate, MOST_WORN
        counts[wording] += 1
        repeats.append(counts[wording] > most)
    return np.array(repeats, bool)
