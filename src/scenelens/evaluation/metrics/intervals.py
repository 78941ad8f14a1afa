"""Bootstrap intervals, from drawing the photos of a data set again."""

from collections.abc import Callable
from dataclasses import dataclass

import numpy as np

from scenelens.core.arrays import FloatArray

DRAWS = 1000
PERCENTILES = (2.5, 97.5)


@dataclass(frozen=True)
class Estimate:
    """A figure and its 95 % interval."""

    value: float
    low: float
    high: float

    def __str__(self) -> str:
        return f"{self.value:.1f} [{self.low:.1f}, {self.high:.1f}]"


def bootstrap(figure: Callable[[FloatArray], float], photos: int) -> Estimate | None:
    """`figure` is given how often each photo is drawn, and is NaN where it has nothing to count."""
    value = figure(np.ones(photos))
    if np.isnan(value):
        return None
    random = np.random.default_rng(0)
    draws = (np.bincount(random.integers(photos, size=photos), None, photos) for _ in range(DRAWS))
    low, high = np.nanpercentile([figure(each.astype(float)) for each in draws], PERCENTILES)
    return Estimate(value, float(low), float(high))


def mean_estimate(values: FloatArray) -> Estimate | None:
    """The mean of one value a photo. For a paired comparison, give the differences."""
    if not len(values):
        return None
    return bootstrap(lambda counts: float(counts @ values / len(values)), len(values))
