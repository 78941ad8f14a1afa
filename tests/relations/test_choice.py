import numpy as np

from scenelens.relations.graph import PairScores, for_reading, for_recall

NAMES = np.array(["on", "riding", "near"])


def test_a_specific_predicate_wins_only_with_enough_support():
    chances = np.array([[0.5, 0.2, 0.1], [0.5, 0.1, 0.4], [0.1, 0.2, 0.3]])
    chosen, _ = for_reading(PairScores(np.zeros((3, 2), int), chances), NAMES)
    assert NAMES[chosen].tolist() == ["riding", "on", "near"]


def test_a_long_list_does_not_say_the_same_of_one_thing_boxed_twice():
    boxes = np.array([[0, 0, 4, 4], [0, 0, 4, 5], [6, 0, 9, 4], [0, 4, 9, 9]]) / 10
    scores = PairScores(
        np.array([[0, 3], [1, 3], [2, 3]]), np.outer([0.8, 1, 0.7], [0.6, 0.3, 0.1])
    )
    chosen, chances = for_recall(scores, np.array([0, 0, 0, 1]), boxes, np.full(3, 1 / 3))
    assert NAMES[chosen].tolist() == ["riding", "on", "on"]
    np.testing.assert_allclose(chances, [0.24, 0.6, 0.42])
