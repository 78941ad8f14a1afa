"""Names for array types, and the steps between probabilities and logits."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

FloatArray = NDArray[np.floating[Any]]
IntArray = NDArray[np.integer[Any]]
BoolArray = NDArray[np.bool_]
Pixels = NDArray[np.uint8]
"""(H, W, 3) sRGB."""
Boxes = FloatArray
"""(N, 4) corners x0, y0, x1, y1."""
Calibration = tuple[float, float]
"""The slope and the offset of a linear map on a score's logit."""


SMALLEST = 1e-6


def softmax(logits: FloatArray) -> FloatArray:
    odds = np.exp(logits - logits.max(axis=-1, keepdims=True))
    return np.asarray(odds / odds.sum(axis=-1, keepdims=True))


def sigmoid(logits: FloatArray) -> FloatArray:
    return np.asarray((1 + np.tanh(logits / 2)) / 2)


def logit(chances: FloatArray) -> FloatArray:
    return np.asarray(np.log((chances + SMALLEST) / (1 - chances + SMALLEST)))


def calibrated(chances: FloatArray, calibration: Calibration) -> FloatArray:
    slope, offset = calibration
    return sigmoid(slope * logit(chances) + offset)


def at_odds(chance: float, factor: float) -> float:
    """The chance whose odds are `factor` times those of `chance`."""
    return factor * chance / (1 + (factor - 1) * chance)
