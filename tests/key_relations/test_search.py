from itertools import product

import numpy as np
from hypothesis import given
from hypothesis import strategies as st

from scenelens.key_relations.decoder import beam_search


def table(rows):
    with np.errstate(divide="ignore"):
        logs = {choices: np.log(chances) for choices, chances in rows.items()}
    return lambda beam: np.array([logs[choices] for choices in beam])


def exhaustive(following, choices, longest):
    def total(sequence):
        steps = [*sequence, choices][:longest]
        return sum(following([sequence[:place]])[0, step] for place, step in enumerate(steps))

    lengths = range(longest + 1)
    return max((each for n in lengths for each in product(range(choices), repeat=n)), key=total)


@given(st.integers(1, 3), st.integers(1, 4), st.integers(0, 10**6))
def test_a_wide_beam_equals_exhaustive_search(choices, longest, seed):
    def following(beam):
        randoms = (np.random.default_rng([seed, len(each), *each]) for each in beam)
        return np.log([random.dirichlet([1] * choices + [0.4]) for random in randoms])

    width = (choices + 1) ** longest
    assert beam_search(following, width, longest) == exhaustive(following, choices, longest)


def test_a_beam_finds_what_the_greedy_choice_misses():
    following = table({(): [0.6, 0.4, 0], (0,): [0.4, 0.3, 0.3], (1,): [0.9, 0.05, 0.05]})
    assert beam_search(following, 1, 2) == (0, 0)
    assert beam_search(following, 2, 2) == (1, 0)


def test_a_sequence_ends_where_stopping_is_likeliest():
    following = table({(): [1, 0], (0,): [0.2, 0.8]})
    assert beam_search(following, 3, 5) == (0,)
