import numpy as np
import pytest

from scenelens import Options
from scenelens.relations.graph import Graph
from scenelens.relations.tidying import tidied


def kept(*relations, scores=None, **options):
    """Relations are best first. Ends are labels, with a digit where there are several."""
    ends = list(dict.fromkeys(end for s, _, o in relations for end in (s, o)))
    graph = Graph(
        np.array([[ends.index(s), ends.index(o)] for s, _, o in relations]),
        np.array([predicate for _, predicate, _ in relations]),
        np.array(scores or np.linspace(0.9, 0.8, len(relations))),
    )
    labels = [end.rstrip("0123456789") for end in ends]
    graph = tidied(graph, labels, Options(**options).listing, hide_filler=True)
    return [(ends[s], x, ends[o]) for (s, o), x in zip(graph.pairs, graph.predicates, strict=True)]


@pytest.mark.parametrize(
    ("better", "worse"),
    [
        (("person", "sitting on", "chair1"), ("person", "sitting on", "chair2")),
        (("towel", "on", "toilet"), ("towel", "on", "floor")),
        (("dog", "jumping over", "log"), ("dog", "lying on", "grass")),
        (("cat", "behind", "dog"), ("dog", "behind", "cat")),
        (("person1", "wearing", "hat"), ("person2", "wearing", "hat")),
        (("person", "riding", "motorcycle"), ("motorcycle", "parked on", "road")),
    ],
)
def test_of_two_that_contradict_each_other_the_better_stays(better, worse):
    assert kept(better, worse) == [better]
    assert kept(better, worse, min_score=0) == [better, worse]


def test_a_rider_is_on_the_horse_though_the_beach_scores_higher():
    riding, standing = ("person", "riding", "horse"), ("horse", "standing on", "beach")
    assert kept(("person", "sitting on", "beach"), riding, standing) == [riding, standing]


@pytest.mark.parametrize(
    "filler",
    [("sky", "above", "dog"), ("person", "has", "hand"), ("shirt", "above", "pants")],
)
def test_filler_is_listed_only_when_a_score_is_given(filler):
    assert kept(filler) == []
    assert kept(filler, min_score=0.5) == [filler]


def test_filler_does_not_take_the_place_of_its_converse():
    assert kept(("road", "under", "car"), ("car", "on", "road")) == [("car", "on", "road")]


def test_clothes_do_not_fill_the_list():
    assert len(kept(*((f"person{n}", "wearing", f"shirt{n}") for n in range(8)))) == 3


def test_a_doubtful_relation_is_no_candidate_even_alone():
    assert kept(("cat", "on", "bed"), scores=[0.4]) == []
