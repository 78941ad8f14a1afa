import numpy as np
import pytest

from scenelens import Options
from scenelens.relations.graph import Graph
from scenelens.relations.prior import PairCounts, RelationPrior

GRAPH = Graph(
    np.array([[0, 2], [2, 0], [1, 2], [0, 1], [1, 3]]),
    np.array(["wearing", "on", "has", "next to", "on"]),
    np.array([0.9, 0.8, 0.7, 0.6, 0.06]),
)


def test_a_key_relation_is_listed_within_the_limit():
    assert GRAPH.listed(np.array([4]), Options(max_relations=3).listing).tolist() == [0, 1, 4]


def test_the_prior_follows_the_counts_and_can_leave_an_image_out():
    pair, classes = np.array([[0, 1]]), np.eye(2)
    counts = PairCounts(pair, np.array([[900, 100]])), PairCounts(pair, np.array([[1000, 2000]]))
    prior = RelationPrior.from_tables(RelationPrior(classes, *counts).tables(), classes, 2)
    assert np.exp(prior(pair)[0, :3]) == pytest.approx([0.9, 0.1, 1], abs=0.01)
    without = prior(pair, np.array([[800, 0, 800, 800]]))
    assert np.exp(without[0, :3]) == pytest.approx([0.5, 0.5, 0.2], abs=0.01)


def test_the_prior_holds_only_the_pairs_that_occur():
    pairs, classes = np.array([[3, 49_999], [49_999, 3]]), np.zeros((50_000, 1))
    counts = PairCounts(pairs, np.array([[1.0, 0], [2, 4]]))
    tables = RelationPrior(classes, counts, counts).tables()
    assert sum(each.nbytes for each in tables.values()) < 200
    related = RelationPrior.from_tables(tables, classes, 2).related
    asked = np.array([[49_999, 3], [0, 0], [3, 49_999], [49_999, 49_999]])
    assert related[asked].tolist() == [[2, 4], [0, 0], [1, 0], [0, 0]]
