"""Between probabilities and logits. SciPy has these, but is too large to load for them."""

import numpy as np

from scenelens.core.arrays import FloatArray

SMALLEST = 1e-6


def softmax(logits: FloatArray) -> FloatArray:
    odds = np.exp(logits - logits.max(axis=-1, keepdims=True))
    return np.asarray(odds / odds.sum(axis=-1, keepdims=True))


def sigmoid(logits: FloatArray) -> FloatArray:
    return np.asarray((1 + np.tanh(logits / 2)) / 2)


def logit(chances: FloatArray) -> FloatArray:
    return np.asarray(np.log((chances + SMALLEST) / (1 - chances + SMALLEST)))


def calibrated(chances: FloatArray, calibration: FloatArray) -> FloatArray:
    """`calibration` is a slope and an offset on the logit."""
    slope, offset = calibration
    return sigmoid(slope * logit(chances) + offset)


def at_odds(chance: float, factor: float) -> float:
    """The chance whose odds are `factor` times those of `chance`."""
    return factor * chance / (1 + (factor - 1) * chance)
