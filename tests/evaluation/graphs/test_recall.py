import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from scenelens import Relation, SceneObject
from scenelens.datasets.sample import Sample
from scenelens.evaluation.detection import Outcomes
from scenelens.evaluation.graphs.recall import (
    Record,
    listed_triples,
    object_outcomes,
    once_per_relation,
    outcomes,
    ranks,
)
from scenelens.evaluation.intervals import Tally

THINGS = [("cat", (0, 0, 9, 9)), ("mat", (20, 0, 29, 9)), ("dog", (40, 0, 49, 9))]
ON, NEAR, BY = (0, "on", 1), (0, "near", 1), (2, "by", 1)


def graph(*relations, things=THINGS):
    objects = [SceneObject(i, label, 1, box) for i, (label, box) in enumerate(things)]
    return listed_triples(objects, [Relation(*each, 1) for each in relations])


def figures(protocol, *photos, seen=None, constrained=True):
    record = Record(protocol, seen and seen.__contains__)
    for truth, found in photos:
        record.add(truth, found)
    return {name: each.percentage() for name, each in record.recalls(constrained).items()}


def test_a_repeated_truth_is_found_twice_by_motifs_and_once_by_lu():
    assert ranks(graph(ON, ON), graph(BY, ON), "motifs").tolist() == [1, 1]
    assert ranks(graph(ON, ON), graph(BY, ON), "lu").tolist() == [1, np.inf]


@pytest.mark.parametrize(("right", "rank"), [(4, 0), (3, np.inf)])
def test_boxes_include_their_last_pixel(right, rank):
    found = graph(ON, things=[("cat", (0, 0, right, 9)), *THINGS[1:]])  # 5 or 4 columns of 10
    assert ranks(graph(ON), found, "motifs").tolist() == [rank]


def test_the_graph_constraint_keeps_a_pairs_first_predicate():
    photo = graph(ON, NEAR), graph(NEAR, ON)
    assert figures("motifs", photo)["R@20"] == 50
    assert figures("motifs", photo, constrained=False)["R@20"] == 100


def test_motifs_averages_photos_and_lu_pools_them():
    photos = (graph(ON), graph(ON)), (graph(ON, BY, (1, "by", 2)), graph())
    assert figures("motifs", *photos)["R@50"] == 50
    assert figures("lu", *photos)["R@50"] == 25
    assert figures("lu", *photos)["mR@50"] == 25  # Half of `on`, and none of `by`.


def test_lus_predicate_task_gives_a_pair_once_for_each_of_its_relations():
    truth = graph(ON, ON, NEAR)
    found = once_per_relation(truth, graph(BY, ON, NEAR))
    assert found.constrained().predicates.tolist() == ["on"] * 3
    assert figures("lu", (truth, found))["R@20"] == pytest.approx(100 * 2 / 3)


def test_zero_shot_recall_counts_only_unseen_triples():
    photo = graph(ON, BY), graph(BY)
    assert figures("lu", photo, seen={("cat", "on", "mat")})["zR@50"] == 100
    assert np.isnan(
        figures("lu", photo, seen={("cat", "on", "mat"), ("dog", "by", "mat")})["zR@50"]
    )


def test_misses_are_told_apart():
    truth = graph(ON, (1, "under", 0), BY, (0, "by", 3), things=[*THINGS, ("cup", (60, 0, 69, 9))])
    found = graph(ON, (1, "near", 0))
    hits = np.isfinite(ranks(truth, found, "motifs"))
    assert outcomes(truth, found, hits).tolist() == ["right", "predicate", "rank", "object"]


relations = st.lists(st.sampled_from([ON, NEAR, BY, (1, "on", 0), (2, "near", 0)]), max_size=8)


@given(relations.filter(len), relations)
def test_with_true_boxes_recall_is_the_share_of_distinct_triples_listed(true, listed):
    true = sorted(set(true))
    for protocol in ("motifs", "lu"):
        found = figures(protocol, (graph(*true), graph(*listed)), constrained=False)["R@20"]
        assert found == pytest.approx(100 * len(set(true) & set(listed)) / len(true))


def test_a_paired_difference_is_tight_where_the_figures_are_not():
    hits = np.random.default_rng(0).integers(9, size=(60, 1)).astype(float)
    worse, better = (Tally(hits + more, np.full((60, 1), 10.0)) for more in (0, 1))
    assert better.estimate().high - better.estimate().low > 10
    gain = better.gain_over(worse)
    assert (gain.low, gain.high) == pytest.approx((10, 10))


def test_average_precision_of_a_hit_a_repeat_and_a_hit():
    overlaps = np.array([[0.9, 0, 0], [0.8, 0, 0], [0, 0.6, 0]])
    found = Outcomes.of(
        np.array(["a"] * 3), np.array([0.9, 0.8, 0.7]), overlaps, np.array([*"aab"])
    )
    assert found.average_precisions() == pytest.approx({"a": 100 * (1 + 2 / 3) / 2, "b": 0})


@given(st.lists(st.booleans(), min_size=1, max_size=8))
def test_average_precision_is_best_when_hits_come_first_and_then_equals_recall(hits):
    def precision(ordered):
        classes, scores = np.array(["a"] * len(hits)), -np.arange(len(hits))
        found = Outcomes(classes, scores, np.array(ordered), np.array(["a"] * 10))
        return found.average_precisions()["a"]

    assert precision(hits) <= precision(sorted(hits, reverse=True)) == 10 * sum(hits)


def test_detections_in_a_crowd_of_their_class_are_neither_right_nor_wrong():
    one, crowd = (SceneObject(0, "cat", 1, box) for box in ((0, 0, 9, 9), (0, 0, 100, 50)))
    found = [
        ("cat", (20, 0, 29, 9)),  # In the crowd.
        ("cat", (94, 0, 104, 9)),  # Over half in it.
        ("cat", (96, 0, 106, 9)),
        ("dog", (20, 0, 29, 9)),
        ("cat", one.box),
    ]
    result = object_outcomes(Sample("a", None, (one,), crowds=(crowd,)), graph(things=found))
    assert result.hits.tolist() == [False, False, True]
    assert result.average_precisions() == {"cat": 50}
