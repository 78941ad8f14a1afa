"""What became of each true relation of a data set."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import get_args

import numpy as np

from scenelens.core.presets import Protocol
from scenelens.evaluation.metrics.recall import Outcome, Triples, outcomes, ranks
from scenelens.evaluation.metrics.tallies import Tally

RANKS = (20, 50, 100)
# The K of the figures by predicate and of the kinds of error, which have the graph constraint.
USUAL_RANK = 50
Seen = Callable[[tuple[str, str, str]], bool]


@dataclass(eq=False)
class Record:
    """`seen` says whether the training data has a subject, predicate and object."""

    protocol: Protocol
    seen: Seen | None = None
    photos: int = 0
    _columns: dict[str, list[np.ndarray]] = field(default_factory=dict)

    def add(self, truth: Triples, found: Triples) -> None:
        """One photo that has true relations."""
        constrained = found.constrained()
        places = ranks(truth, constrained, self.protocol)
        columns = {
            "photo": np.full(len(places), self.photos),
            "predicate": truth.predicates,
            "unseen": [bool(self.seen and not self.seen(each)) for each in truth.named()],
            "constrained": places,
            "free": ranks(truth, found, self.protocol),
            "outcome": outcomes(truth, constrained[:USUAL_RANK], places < USUAL_RANK),
        }
        for name, values in columns.items():
            self._columns.setdefault(name, []).append(np.asarray(values))
        self.photos += 1

    def __getitem__(self, column: str) -> np.ndarray:
        return np.concatenate(self._columns[column])

    def recalls(self, constrained: bool) -> dict[str, Tally]:
        """R@K, mR@K and zero-shot recall, zR@K."""
        places = self["constrained" if constrained else "free"]
        everything, by_predicate = np.zeros(len(places), int), self._predicate_groups()
        kinds = {"R": everything, "mR": by_predicate, "zR": np.where(self["unseen"], 0, -1)}
        return {
            f"{name}@{rank}": self._tally(groups, places < rank)
            for name, groups in kinds.items()
            for rank in RANKS
        }

    def by_predicate(self) -> dict[str, Tally]:
        tally = self._tally(self._predicate_groups(), self["constrained"] < USUAL_RANK)
        return {
            name: tally.group(i) for i, name in enumerate(np.unique(self["predicate"]).tolist())
        }

    def by_outcome(self) -> dict[str, Tally]:
        """Shares of the true relations, which add up to 100."""
        found = self["outcome"]
        return {
            name: self._tally(np.zeros(len(found), int), found == name)
            for name in get_args(Outcome)
        }

    def _predicate_groups(self) -> np.ndarray:
        return np.unique(self["predicate"], return_inverse=True)[1]

    def _tally(self, groups: np.ndarray, hits: np.ndarray) -> Tally:
        """A relation of group -1 does not count."""
        kept, shape = groups >= 0, (self.photos, max(groups.max(), 0) + 1)
        tally = Tally.count(self["photo"][kept], groups[kept], hits[kept], shape)
        return tally.by_photo() if self.protocol == "motifs" else tally
