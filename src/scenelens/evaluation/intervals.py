"""Figures with bootstrap intervals, from resampling the photos of a data set."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

import numpy as np

from scenelens.core.arrays import BoolArray, FloatArray, IntArray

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


@dataclass(frozen=True, eq=False)
class Tally:
    """Relations found and relations in all, (photos, groups). Its figure is a mean over groups."""

    hits: FloatArray
    totals: FloatArray

    @classmethod
    def count(
        cls, photos: IntArray, groups: IntArray, hits: BoolArray, shape: tuple[int, int]
    ) -> "Tally":
        """Each array has an entry for each true relation."""
        tally = cls(np.zeros(shape), np.zeros(shape))
        np.add.at(tally.hits, (photos, groups), hits)
        np.add.at(tally.totals, (photos, groups), 1)
        return tally

    @classmethod
    def mean(cls, tallies: Sequence["Tally"]) -> "Tally":
        """Of several runs on one data set."""
        return cls(np.mean([each.hits for each in tallies], axis=0), tallies[0].totals)

    def by_photo(self) -> "Tally":
        """Each photo counts the same, however many relations it has."""
        return Tally(self.hits / self.totals.clip(1), self.totals.clip(0, 1))

    def group(self, index: int) -> "Tally":
        return Tally(self.hits[:, [index]], self.totals[:, [index]])

    def percentage(self, counts: FloatArray | None = None) -> float:
        """`counts` is how often each photo is drawn."""
        counts = np.ones(len(self.hits)) if counts is None else counts
        hits, totals = counts @ self.hits, counts @ self.totals
        present = totals > 0
        return 100 * float(np.mean(hits[present] / totals[present])) if present.any() else np.nan

    def estimate(self) -> Estimate | None:
        return bootstrap(self.percentage, len(self.hits))

    def gain_over(self, other: "Tally") -> Estimate | None:
        """The paired difference: each draw scores both on the same photos."""
        return bootstrap(lambda n: self.percentage(n) - other.percentage(n), len(self.hits))
