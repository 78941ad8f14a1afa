"""What labels alone say of a pair: the frequency bias, and whether such a pair is ever related."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import Any

import numpy as np
from numpy.typing import NDArray

from scenelens.core.arrays import FloatArray, IntArray

FREQUENCY_FLOOR = 1e-3
# How many observations the fallbacks of a pair of classes are worth.
FALLBACK_RELATIONS = 2.0
FALLBACK_MEETINGS = 4.0
FALLBACK_OVERALL = 5.0
USUAL_RELATED_SHARE = 0.1
PAIR_PRIORS = 2


@dataclass(frozen=True, eq=False)
class PairCounts:
    """`counts` (K, columns) of the K ordered `pairs` (K, 2) of classes that have any, sorted."""

    pairs: IntArray
    counts: FloatArray

    @classmethod
    def of(cls, cells: IntArray, values: FloatArray, columns: int) -> "PairCounts":
        """`cells` (T, 3) has the subject, the object and the column of each value."""
        _, firsts, rows = np.unique(_pair_keys(cells), return_index=True, return_inverse=True)
        counts = np.zeros((len(firsts), columns), np.float32)
        counts[rows, cells[:, 2]] = values
        return cls(cells[firsts, :2].astype(np.int64), counts)

    @cached_property
    def _keys(self) -> IntArray:
        """With a last one that no pair reaches, so that every search ends on a key."""
        return np.append(_pair_keys(self.pairs), np.iinfo(np.int64).max)

    @cached_property
    def _padded(self) -> FloatArray:
        return np.pad(self.counts, ((1, 0), (0, 0)))

    def rows(self, pairs: IntArray) -> IntArray:
        """A number from 1 to K for each pair (P, 2), or 0 if it has no counts."""
        keys = _pair_keys(pairs)
        places = np.searchsorted(self._keys, keys)
        return np.where(self._keys[places] == keys, places + 1, 0)

    def __getitem__(self, pairs: IntArray) -> FloatArray:
        return self._padded[self.rows(pairs)]


@dataclass(frozen=True, eq=False)
class RelationPrior:
    """`related` counts each predicate of a pair of classes. `meetings` counts the pairs of such
    objects that are related, and all that share an image. `class_vectors` embeds the classes."""

    class_vectors: FloatArray
    related: PairCounts
    meetings: PairCounts

    @cached_property
    def predicate_shares(self) -> FloatArray:
        return _shares(self.related.counts.sum(axis=0) + 1)

    @cached_property
    def _shares_by_end(self) -> FloatArray:
        """Predicate shares by subject and by object. -> (2, classes, predicates)."""
        overall = FALLBACK_OVERALL * self.predicate_shares
        by_end = np.tile(overall, (2, len(self.class_vectors), 1))
        for counts, classes in zip(by_end, self.related.pairs.T, strict=True):
            np.add.at(counts, classes, self.related.counts)
        return _shares(by_end)

    def __call__(self, classes: IntArray, own: FloatArray | None = None) -> FloatArray:
        """For pairs of classes (P, 2): the log share of each predicate, the logit of being related
        and how well known the pair is. -> (P, predicates + PAIR_PRIORS).

        Training leaves out an image's `own` counts, of `related` and then of `meetings`, or a rare
        pair would give its answer away.
        """
        subjects, objects = classes.T
        counts = np.hstack([self.related[classes], self.meetings[classes]])
        counts = counts if own is None else (counts - own).clip(0)
        triples, (related, met) = counts[:, :-2], counts[:, -2:].T
        by_subject, by_object = self._shares_by_end
        fallback = _shares(by_subject[subjects] * by_object[objects] / self.predicate_shares)
        bias = np.log(_shares(triples + FALLBACK_RELATIONS * fallback) + FREQUENCY_FLOOR)
        odds = (related + FALLBACK_MEETINGS * USUAL_RELATED_SHARE) / (
            met - related + FALLBACK_MEETINGS * (1 - USUAL_RELATED_SHARE)
        )
        familiarity = np.log1p(triples.sum(axis=1))
        return np.column_stack([bias, np.log(odds), familiarity]).astype(np.float32)

    def seen(self) -> IntArray:
        """Subject, object and predicate of each triple that is counted. -> (T, 3)."""
        rows, predicates = np.nonzero(self.related.counts)
        return np.column_stack([self.related.pairs[rows], predicates])

    def tables(self) -> dict[str, NDArray[Any]]:
        """For a model folder. Only what occurs is listed, so its size follows the data's."""
        return {
            "triples": self.seen().astype(np.uint16),
            "triple_counts": self.related.counts[self.related.counts > 0],
            "meetings": self.meetings.pairs.astype(np.uint16),
            "meeting_counts": self.meetings.counts,
        }

    @classmethod
    def from_tables(
        cls, tables: Mapping[str, NDArray[Any]], class_vectors: FloatArray, predicates: int
    ) -> "RelationPrior":
        related = PairCounts.of(tables["triples"], tables["triple_counts"], predicates)
        return cls(class_vectors, related, PairCounts(tables["meetings"], tables["meeting_counts"]))


def _pair_keys(pairs: IntArray) -> IntArray:
    """One number for each pair, which sorts as the pairs do."""
    return np.asarray(pairs[:, 0].astype(np.int64) << 32 | pairs[:, 1])


def _shares(counts: FloatArray) -> FloatArray:
    return np.asarray(counts / counts.sum(axis=-1, keepdims=True))
