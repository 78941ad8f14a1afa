"""Beam search for the most probable sequence."""

from collections.abc import Callable, Sequence

import numpy as np

from scenelens.core.arrays import FloatArray

Choices = tuple[int, ...]


def beam_search(
    following: Callable[[Sequence[Choices]], FloatArray], width: int, longest: int
) -> Choices:
    """`following` gives each sequence the log probability of each choice, and then of stopping.

    A sequence of `longest` choices ends at no cost. A `width` of 1 is greedy.
    """
    beam: list[Choices] = [()]
    totals = np.zeros(1)
    best: tuple[float, Choices] = (-np.inf, ())
    for _ in range(longest):
        scores = totals[:, None] + following(beam)
        kept = np.argsort(-scores, axis=None, kind="stable")[:width]
        grown = []
        for row, choice in zip(*np.unravel_index(kept, scores.shape), strict=True):
            # Probabilities only fall, so what is behind an ended sequence stays behind it.
            if scores[row, choice] <= best[0]:
                break
            if choice == scores.shape[1] - 1:
                best = scores[row, choice], beam[row]
            else:
                grown.append((scores[row, choice], (*beam[row], int(choice))))
        if not grown:
            return best[1]
        totals, beam = np.array([total for total, _ in grown]), [choices for _, choices in grown]
    return beam[0]
