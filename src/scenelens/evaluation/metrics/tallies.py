"""Recall over a data set, kept by photo so that it can be drawn again for an interval."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from scenelens.core.arrays import BoolArray, FloatArray, IntArray
from scenelens.evaluation.metrics.intervals import Estimate, bootstrap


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
