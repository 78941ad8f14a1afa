"""What the graphs of all frames say of a query in plain words."""

import sqlite3
from collections.abc import Iterator, Mapping

import numpy as np

from scenelens.collection.index.guesses import LEAST_CHANCE, Triple, look_up
from scenelens.collection.index.records import ANY
from scenelens.collection.search.meanings import Meanings
from scenelens.collection.search.query import Query, Thing
from scenelens.core.arrays import FloatArray

# The chance of a thing that the detector did not find.
OVERLOOKED = 0.02
# The chance of a relation to a thing that may have no class, and so was never looked for.
OPEN_END_CHANCE = 0.02
# SigLIP cannot speak against a thing, so the graphs speak louder.
ABSENCE_WEIGHT = 3
# A hit gives a relation, or else a thing, as its reason from these chances on.
LEAST_SHOWN_RELATION, LEAST_SHOWN_THING = 0.02, 0.3
# Subject row, predicate and object row. For a thing by itself, the predicate is ANY.
Reason = tuple[int, int, int]


class _Sightings:
    """Where any of some weighed triples are. `chances` has a place for each frame id."""

    def __init__(
        self, database: sqlite3.Connection, weights: Mapping[Triple, float], last_frame: int
    ) -> None:
        self._triples = list(weights)
        self._found = found = look_up(database, self._triples, last_frame)
        self._weighed = np.array([*weights.values()])[found.triples] * found.entries["chance"]
        totals = np.bincount(found.frames, self._weighed, last_frame + 1)
        self.chances: FloatArray = totals[: last_frame + 1].astype(np.float32)

    def reason(self, frame: int) -> Reason:
        (rows,) = np.nonzero(self._found.frames == frame)
        best = rows[self._weighed[rows].argmax()]
        _, subject, object_, _ = self._found.entries[best].tolist()
        return subject, self._triples[self._found.triples[best]][1], object_


class Evidence:
    """`log_chances` is, by frame id, the log chance that the frame shows all that is asked.

    `any_sign` tells where some of it was seen at all.
    """

    def __init__(
        self, database: sqlite3.Connection, query: Query, meanings: Meanings, last_frame: int
    ) -> None:
        self._query = query
        ends = (end for each in query.links for end in (each.subject, each.object))
        self._things = {
            thing: _Sightings(database, _alone(meanings.of_thing(thing)), last_frame)
            for thing in {*ends, *query.things, *query.absent}
            if ANY not in thing
        }
        self._links = {
            each: _Sightings(database, meanings.of_link(each), last_frame) for each in query.links
        }
        self.log_chances: FloatArray = np.zeros(last_frame + 1, np.float32)
        self.any_sign = np.full(
            last_frame + 1, bool(query.absent) and not (query.links or query.things)
        )
        for link, sightings in self._links.items():
            subject, object_ = self._presence(link.subject), self._presence(link.object)
            # A relation that is not among the guesses may still hold if its ends are there.
            least = OPEN_END_CHANCE if ANY in link.subject | link.object else LEAST_CHANCE
            unseen = least * (subject + OVERLOOKED) * (object_ + OVERLOOKED)
            self.log_chances += np.log(sightings.chances + unseen)
            is_named = ANY not in link.subject & link.object
            self.any_sign |= sightings.chances + is_named * subject * object_ > 0
        for thing in query.things:
            self.log_chances += np.log(self._presence(thing) + OVERLOOKED)
            self.any_sign |= self._presence(thing) > 0
        for thing in query.absent:
            self.log_chances += ABSENCE_WEIGHT * np.log(1 - self._presence(thing) + OVERLOOKED)

    def reasons(self, frame: int) -> Iterator[Reason]:
        things = list(self._query.things)
        for link, sightings in self._links.items():
            if sightings.chances[frame] >= LEAST_SHOWN_RELATION:
                yield sightings.reason(frame)
            else:
                things += [link.subject, link.object]
        for thing in things:
            if thing in self._things and self._things[thing].chances[frame] >= LEAST_SHOWN_THING:
                yield self._things[thing].reason(frame)

    def _presence(self, thing: Thing) -> FloatArray:
        if ANY in thing:
            return np.ones(1, np.float32)
        return np.minimum(self._things[thing].chances, 1)


def _alone(classes: Mapping[int, float]) -> dict[Triple, float]:
    return {(index, ANY, ANY): weight for index, weight in classes.items()}
