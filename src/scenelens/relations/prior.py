"""What labels alone say of a pair: the frequency bias, and whether such a pair is ever related."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np

from scenelens.core.arrays import FloatArray, IntArray

FREQUENCY_FLOOR = 1e-3
# How many observations the fallbacks of a pair of classes are worth.
FALLBACK_RELATIONS = 2.0
FALLBACK_MEETINGS = 4.0
FALLBACK_OVERALL = 5.0
USUAL_RELATED_SHARE = 0.1
PAIR_PRIORS = 2


@dataclass(frozen=True, eq=False)
class RelationPrior:
    """`triples` (K, predicates) counts the relations of the K `class_pairs` that have any.

    `meetings` (classes, classes, 2) counts the pairs that are related, and all that share an image.
    """

    class_pairs: IntArray
    triples: FloatArray
    meetings: FloatArray

    @cached_property
    def _rows(self) -> IntArray:
        rows = np.zeros(self.meetings.shape[:2], np.int32)
        rows[tuple(self.class_pairs.T)] = 1 + np.arange(len(self.class_pairs))
        return rows

    def rows(self, classes: IntArray) -> IntArray:
        """A number from 1 to K for each pair of classes (P, 2), or 0 if it is never related."""
        return np.asarray(self._rows[tuple(classes.T)], np.int64)

    @cached_property
    def _counts(self) -> FloatArray:
        return np.pad(self.triples, ((1, 0), (0, 0)))

    @cached_property
    def predicate_shares(self) -> FloatArray:
        return _shares(self.triples.sum(axis=0) + 1)

    @cached_property
    def _shares_by_end(self) -> FloatArray:
        """Predicate shares by subject and by object. -> (2, classes, predicates)."""
        by_end = np.tile(FALLBACK_OVERALL * self.predicate_shares, (2, len(self.meetings), 1))
        for counts, classes in zip(by_end, self.class_pairs.T, strict=True):
            np.add.at(counts, classes, self.triples)
        return _shares(by_end)

    def __call__(self, classes: IntArray, own: FloatArray | None = None) -> FloatArray:
        """For pairs of classes (P, 2): the log share of each predicate, the logit of being related
        and how well known the pair is. -> (P, predicates + PAIR_PRIORS).

        Training leaves out an image's `own` counts, of `triples` and then of `meetings`, or a rare
        pair would give its answer away.
        """
        subjects, objects = classes.T
        counts = np.hstack([self._counts[self.rows(classes)], self.meetings[subjects, objects]])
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
        rows, predicates = np.nonzero(self.triples)
        return np.column_stack([self.class_pairs[rows], predicates])

    def tables(self) -> dict[str, FloatArray | IntArray]:
        """For a model folder. Most triples never occur, so only the others are listed."""
        shape = (*self.meetings.shape[:2], self.triples.shape[1])
        seen = np.ravel_multi_index(tuple(self.seen().T), shape)
        return {"seen": seen, "counts": self.triples[self.triples > 0], "meetings": self.meetings}

    @classmethod
    def of(
        cls, predicates: int, seen: IntArray, counts: FloatArray, meetings: FloatArray
    ) -> "RelationPrior":
        """`seen` holds flat indices into (classes, classes, predicates)."""
        keys, rows = np.unique(seen // predicates, return_inverse=True)
        triples = np.zeros((len(keys), predicates), np.float32)
        triples[rows, seen % predicates] = counts
        return cls(np.column_stack(np.divmod(keys, len(meetings))), triples, meetings)


def _shares(counts: FloatArray) -> FloatArray:
    return np.asarray(counts / counts.sum(axis=-1, keepdims=True))
