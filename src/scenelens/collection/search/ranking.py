"""Which frames match plain words, and how well: the graphs' evidence together with SigLIP's."""

import sqlite3
from collections.abc import Iterator
from dataclasses import replace

import numpy as np

from scenelens.collection.search.catalogue import Catalogue
from scenelens.collection.search.evidence import FAILS, HOLDS, Evidence
from scenelens.collection.search.hits import Reason, best_first
from scenelens.collection.search.lexicon import Lexicon
from scenelens.collection.search.likeness import Likeness
from scenelens.collection.search.meanings import Meanings, TextModels
from scenelens.collection.search.query import Look, Query
from scenelens.core.arrays import BoolArray, FloatArray, IntArray, sigmoid

# Of the graphs' log odds and of SigLIP's similarity, fitted on photos that no head has seen.
GRAPH_WEIGHT, LIKENESS_WEIGHT = 0.41, 27.0
# SigLIP is nearly blind to relations, so it weighs less in the order of a query that has one.
RELATED_LIKENESS_WEIGHT = 10.0
# The similarity that speaks neither for nor against what the graphs found.
NEUTRAL_LIKENESS = 0.01
# The least similarity for what nearly holds, for what possibly does, and for a match by it alone.
PLAUSIBLE_LIKENESS, CONFIRMING_LIKENESS, SURE_LIKENESS = 0.045, 0.08, 0.1
# How much better a phrase must fit than its base: `rusty truck` than `truck`.
LEAST_GAIN = 0.015
# SigLIP overlooks what is small, so it cannot refuse a thing with these log odds, a score of 0.7.
UNDENIABLE_LOG_ODDS = 0.59
# More than any log odds, so that matches come first.
MATCH_LEAD = 100


class Ranking:
    """`matching` and `kinds` are by frame id. Frames of one kind match for the same reasons.

    `traits` are the colours and actions that a reason may name.
    Without `sight`, which is SigLIP's, the graphs decide alone.
    """

    def __init__(
        self,
        database: sqlite3.Connection,
        query: Query,
        lexicon: Lexicon,
        catalogue: Catalogue,
        sight: tuple[TextModels, Likeness] | None,
        *,
        closest: bool,
    ) -> None:
        self._query, self._has_sight = query, bool(sight)
        meanings = Meanings(lexicon)
        self._evidence = evidence = Evidence(database, query, meanings, catalogue)
        reworded = tuple(filter(None, map(meanings.with_action, query.links)))
        self.traits = replace(query, links=query.links + reworded).traits
        indexed = catalogue.copies > 0
        self._log_odds = GRAPH_WEIGHT * evidence.log_odds
        self._by_look = np.zeros_like(indexed)
        self.passed_over = query.passed_over
        self.matching: BoolArray = indexed & ~evidence.excluded
        if sight and (query.text or query.unwanted):
            self._look(database, *sight, indexed if closest else None)
        else:
            # An unknown noun may be all that the query is about, so nothing matches without it.
            is_checkable = all(each.base for each in query.looks)
            asks = bool(query.links or query.things or query.absent)
            self.matching &= (evidence.grades == HOLDS) & is_checkable & asks
            self.passed_over += tuple(word for each in query.looks for word in each.words)

        filmed = np.zeros_like(indexed)
        filmed[catalogue.filmed] = True
        self.kinds: IntArray = self.matching * evidence.kinds(filmed & self.matching)
        self.kinds[self._by_look] = 2
        listed = indexed if closest else self.matching
        self._scores = np.where(listed, self._log_odds + MATCH_LEAD * self.matching, -np.inf)

    def ranked(self) -> Iterator[tuple[int, float]]:
        return best_first(self._scores)

    def judged(self, frames: IntArray) -> tuple[FloatArray, IntArray]:
        return self._scores[frames], self.kinds[frames]

    def score(self, frame: int) -> float:
        """From 0.5 up for a match, and below that for any other frame."""
        chance = float(sigmoid(self._log_odds[frame]))
        return round(max(chance, 0.5) if self.matching[frame] else min(chance / 2, 0.499), 6)

    def reasons(self, frame: int) -> Iterator[Reason | str]:
        return iter(()) if self._by_look[frame] else self._evidence.reasons(frame)

    def looks(self, frame: int) -> tuple[str, ...]:
        """The words that SigLIP vouches for."""
        if not (self._has_sight and self.matching[frame]):
            return ()
        if self._evidence.grades[frame] < HOLDS:
            return (self._query.text,)
        return tuple(each.phrase for each in self._query.looks)

    def _look(
        self,
        database: sqlite3.Connection,
        models: TextModels,
        likeness: Likeness,
        ranked: BoolArray | None,
    ) -> None:
        """Has SigLIP confirm or refuse the matches, and find what the detector has missed."""
        query, grades = self._query, self._evidence.grades
        # SigLIP knows what a photo is of, but not what relates to what, or which of two is red.
        is_one_thing = len(query.things) == 1 and not query.links
        # The place of a photo is never overlooked as a small or rare object is.
        may_be_missed = is_one_thing and not all(each.setting for each in query.things[0])
        possible = self.matching & ((grades > FAILS) | may_be_missed)
        wanted = possible if ranked is None else ranked
        if not wanted.any():
            self.matching = possible
            return
        (similarity,) = likeness(database, models.look_of(query)[None], wanted)
        lead = similarity - NEUTRAL_LIKENESS
        is_refused = self._log_odds + LIKENESS_WEIGHT * lead < 0
        if not query.links:
            is_refused &= self._evidence.log_odds < UNDENIABLE_LOG_ODDS * len(query.things)
        only_relates = query.links and not query.looks
        self._log_odds += (RELATED_LIKENESS_WEIGHT if only_relates else LIKENESS_WEIGHT) * lead
        self.matching = possible & np.choose(
            grades,
            [
                similarity >= SURE_LIKENESS,
                similarity >= CONFIRMING_LIKENESS,
                similarity >= (PLAUSIBLE_LIKENESS if query.links else CONFIRMING_LIKENESS),
                ~is_refused | (not query.text),
            ],
        )
        for look in query.looks:
            # A longer phrase can gain by chance, so the whole query must be plausible too.
            self.matching &= similarity >= PLAUSIBLE_LIKENESS
            if self.matching.any():
                (gain,) = likeness(database, models.contrast(look)[None], self.matching)
                self.matching &= gain >= (LEAST_GAIN if look.base else SURE_LIKENESS)
        self._by_look = self.matching & (grades == FAILS)
        if query.traits and self._by_look.any():
            bare = " ".join(word for word in query.text.split() if word not in query.traits)
            contrast = models.contrast(Look(query.text, bare, ()))
            (gain,) = likeness(database, contrast[None], self._by_look)
            self.matching &= ~self._by_look | (gain >= LEAST_GAIN)
            self._by_look &= self.matching
