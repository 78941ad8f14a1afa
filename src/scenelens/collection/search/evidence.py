"""What the graphs say of plain words: for each frame, how likely each part is and if it holds."""

import sqlite3
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cache

import numpy as np

from scenelens.collection.index.database import Table, unpacked, value
from scenelens.collection.index.records import (
    ANY,
    BLOCK,
    BOX,
    CREDIBLE_SCORE,
    LEAST_CHANCE,
    LEAST_SETTING,
    MOST_BOXES,
    look_up,
)
from scenelens.collection.search.catalogue import Catalogue, numbers
from scenelens.collection.search.hits import Reason, pair_kinds
from scenelens.collection.search.lexicon import Sort, Thing, Words
from scenelens.collection.search.meanings import BROADER_CLASS, SIMILAR_CLASS, Meanings
from scenelens.collection.search.query import Link, Query
from scenelens.core.arrays import BoolArray, FloatArray, IntArray

# The least score or chance at which each holds. The end of a relation needs only be credible, as
# the relation speaks for it too, and a thing that is not wanted excludes a photo sooner.
SURE_OBJECT, SURE_RELATION, SURE_SETTING, EXCLUDING_SCORE = 0.4, 0.015, 0.4, 0.3
# The chance of a thing that the detector did not find.
OVERLOOKED = 0.02
# The weight of an object that lacks a colour or an action that was asked for.
WITHOUT_TRAIT = 0.2
# The weight of an action with a preposition, in place of the predicate that says both.
WITH_ACTION = 0.1
# The chance of `in`, `on` or `at` between a thing and the place of its photo.
IN_PLACE_CHANCE = 0.1
# Beside a far likelier match, a weak one is mostly a bystander.
SHOWN_SHARE = 0.15
# SigLIP cannot speak against a thing, so the graphs speak louder.
ABSENCE_WEIGHT = 3

# How far something holds. The two in the middle need SigLIP to agree, the second less firmly.
FAILS, POSSIBLY, NEARLY, HOLDS = range(4)
SIGHTING = np.dtype(
    [
        ("frame", np.int64),
        ("chance", np.float32),
        ("rows", np.int16, 2),
        ("classes", np.int16, 2),
        ("predicate", np.int16),
        ("grade", np.int16),
    ]
)


@dataclass(frozen=True, eq=False)
class _Finding:
    """Of a thing or a link. `chances` and `grades` are by frame id.

    It holds through `sightings` of objects or pairs, through `settings`, or through all the parts
    of one of its `others`.
    """

    chances: FloatArray
    grades: IntArray
    sightings: Table = field(default_factory=lambda: np.zeros(0, SIGHTING))
    settings: dict[str, IntArray] = field(default_factory=dict)
    others: tuple[tuple["_Finding", ...], ...] = ()

    def reasons(self, frame: int) -> Iterator[Reason | str]:
        """Of the best grade that the frame has."""
        grade, sightings = max(self.grades[frame], POSSIBLY), self.sightings
        own = sightings[np.flatnonzero(sightings["frame"] == frame)]
        own = own[own["grade"] == grade]
        own = own[own["chance"] >= SHOWN_SHARE * own["chance"].max(initial=0)]
        for each in own[np.argsort(-own["chance"], kind="stable")]:
            subject, object_ = each["rows"].tolist()
            yield Reason(subject, int(each["predicate"]), object_)
        if not len(own):
            yield from (name for name, each in self.settings.items() if each[frame] == grade)
            for parts in self.others:
                if min(each.grades[frame] for each in parts) == grade:
                    yield from (reason for each in parts for reason in each.reasons(frame))

    def kinds(self, frames: BoolArray) -> IntArray:
        """A number for each of these frames, which is the same where the reasons are."""
        own = self.sightings.compress(frames[self.sightings["frame"]])
        own = own[own["grade"] == self.grades[own["frame"]]]
        subjects, objects = own["classes"].T
        kinds = pair_kinds(own["frame"], subjects, objects, len(frames) - 1)
        rest = sum(each.kinds(frames) for parts in self.others for each in parts) + sum(
            (each == self.grades) << place for place, each in enumerate(self.settings.values())
        )
        return np.where(kinds == 0, rest, kinds)


class Evidence:
    """By frame id: the worst of the `grades` of the query's parts, and the sum of their
    `log_odds`, which is 0 for a part that only just holds."""

    def __init__(
        self, database: sqlite3.Connection, query: Query, meanings: Meanings, catalogue: Catalogue
    ) -> None:
        self._database, self._query, self._meanings = database, query, meanings
        self._count, self._filmed = catalogue.last_frame + 1, catalogue.filmed
        self._classes = meanings.vocabulary.classes
        self._thing, self._having = cache(self._find_thing), cache(self._find_trait)
        self._links = {each: self._find_link(each) for each in query.links}
        self._things = [self._thing(each, SURE_OBJECT) for each in query.things]
        self._wanted = [*self._links.values(), *self._things]

        self.log_odds: FloatArray = np.zeros(self._count, np.float32)
        self.grades: IntArray = np.full(self._count, HOLDS, np.int8)
        for link, finding in self._links.items():
            subject, object_ = (self._thing(end, CREDIBLE_SCORE).chances for end in link.ends)
            # A relation that is not among the guesses may still hold if its ends are there.
            unseen = LEAST_CHANCE * (subject + OVERLOOKED) * (object_ + OVERLOOKED)
            self.log_odds += np.log((finding.chances + unseen) / SURE_RELATION)
        for finding in self._things:
            self.log_odds += np.log((finding.chances + OVERLOOKED) / SURE_OBJECT)
        for finding in self._wanted:
            self.grades = np.minimum(self.grades, finding.grades)
        self.excluded: BoolArray = np.zeros(self._count, bool)
        for finding in (self._thing(each, EXCLUDING_SCORE) for each in query.absent):
            self.log_odds += ABSENCE_WEIGHT * np.log(1 - finding.chances + OVERLOOKED)
            self.excluded |= finding.grades == HOLDS

    def reasons(self, frame: int) -> Iterator[Reason | str]:
        """Objects, relations and settings. Of a relation that does not hold, the ends that do."""
        for link, finding in self._links.items():
            ends = [self._thing(end, CREDIBLE_SCORE) for end in link.ends]
            for each in [finding] if finding.grades[frame] else ends:
                yield from each.reasons(frame)
        for finding in self._things:
            yield from finding.reasons(frame)

    def kinds(self, frames: BoolArray) -> IntArray:
        """An odd number for each of these frames, which is the same where the reasons are."""
        kinds = sum((each.kinds(frames) for each in self._wanted), np.zeros(self._count, np.int64))
        return kinds << 1 | 1

    def _find_thing(self, thing: Thing, least: float) -> _Finding:
        if Sort() in thing:
            return _Finding(np.ones(self._count, np.float32), np.full(self._count, HOLDS, np.int8))
        parts = []
        for traits, classes in self._meanings.classes(thing).items():
            found = self._objects(classes, least)
            for trait in traits:
                has_it = self._has(found["frame"], found["rows"][:, 0], trait)
                found["chance"] *= np.where(has_it, 1, WITHOUT_TRAIT)
                found["grade"] *= has_it
            parts.append(found)
        sightings = _joined(parts)
        setting = self._find_setting(thing)
        chances = np.maximum(setting.chances, self._best(sightings, "chance"))
        grades = np.maximum(setting.grades, self._best(sightings, "grade"))
        return _Finding(chances, grades, sightings, setting.settings)

    def _objects(self, classes: dict[int, float], least: float) -> Table:
        blocks, keys = np.divmod(np.arange((self._count // BLOCK + 1) * len(classes)), len(classes))
        indices, weights = np.array([*classes])[keys], np.array([*classes.values()])[keys]
        anything = np.full_like(keys, ANY)
        sightings, keys = self._sightings(blocks, np.c_[indices, anything, anything])
        grades = _class_grades(weights)[keys] * (sightings["chance"] >= least)
        sightings["grade"], sightings["rows"][:, 1] = grades, ANY
        sightings["chance"] = abs(sightings["chance"]) * weights[keys]
        return sightings

    def _find_trait(self, trait: str) -> IntArray:
        rows = "FROM words WHERE label = ? AND kind IN ('colour', 'action')"
        return numbers(self._database, f"frame * {MOST_BOXES} + object_row", rows, trait)

    def _has(self, frames: IntArray, rows: IntArray, trait: str) -> BoolArray:
        return np.isin(frames * MOST_BOXES + rows, self._having(trait))

    def _find_setting(self, thing: Thing) -> _Finding:
        chances, by_name = np.zeros(self._count, np.float32), {}
        rows = "FROM words WHERE label = ? AND kind IN ('setting', 'place', 'tag')"
        for name in self._meanings.settings(thing):
            found = numbers(self._database, "frame << 10 | thousandths", rows, name)
            own = np.zeros_like(chances)
            own[found >> 10] = (found & 1023) / 1000
            chances = np.maximum(chances, own)
            by_name[name] = _setting_grades(own)
        grades = np.max([np.zeros(self._count, np.int8), *by_name.values()], axis=0)
        return _Finding(chances, grades, settings=by_name)

    def _find_link(self, link: Link) -> _Finding:
        if link.alternatives:
            found = [self._find_link(each) for each in link.alternatives]
            return _Finding(
                np.max([each.chances for each in found], axis=0),
                np.max([each.grades for each in found], axis=0),
                others=tuple((each,) for each in found),
            )
        sightings = self._pairs(link)
        chances = np.bincount(sightings["frame"], sightings["chance"], self._count)
        grades = self._best(sightings, "grade")
        others: list[tuple[_Finding, ...]] = []
        if reworded := self._meanings.with_action(link):
            others.append((other := self._find_link(reworded),))
            chances = chances + WITH_ACTION * other.chances * (other.grades > FAILS)
            grades = np.maximum(grades, other.grades)
        for thing, place in self._meanings.placings(link):
            parts = self._thing(thing, SURE_OBJECT), self._find_setting(place)
            chances = chances + IN_PLACE_CHANCE * parts[0].chances * parts[1].chances
            grades = np.maximum(grades, np.minimum(parts[0].grades, parts[1].grades))
            others.append(parts)
        kept = sightings.compress(sightings["grade"] > FAILS)
        self._name_wildcards(kept)
        return _Finding(chances.astype(np.float32), grades, kept, others=tuple(others))

    def _name_wildcards(self, pairs: Table) -> None:
        """In videos, so that a span of `riding something` ends where that becomes another thing."""
        is_open = (pairs["classes"] == ANY).any(axis=1) & np.isin(pairs["frame"], self._filmed)
        for place in np.flatnonzero(is_open):
            query, frame = "SELECT boxes FROM frames WHERE id = ?", int(pairs["frame"][place])
            boxes = unpacked(value(self._database, query, frame), BOX)
            pairs["classes"][place] = boxes["class"][pairs["rows"][place]]

    def _pairs(self, link: Link) -> Table:
        """Those that may be related so, whichever way round the relation is stored."""
        ends = [self._thing(end, CREDIBLE_SCORE) for end in link.ends]
        together = (ends[0].chances > 0) & (ends[1].chances > 0)
        # Broad names have many classes, so only those that a block has together are looked up.
        (subjects, has_subject), (objects, has_object) = (
            self._classes_by_block(*each, together) for each in zip(link.ends, ends, strict=True)
        )
        blocks, first, second = np.nonzero(has_subject[:, :, None] & has_object[:, None])
        parts, sorts = [], [self._class_weights(end) for end in link.ends]
        for reading in self._meanings.readings(link.predicate):
            triples = np.c_[
                subjects[first], np.full_like(first, reading.predicate), objects[second]
            ]
            way = -1 if reading.is_converse else 1
            # With ANY twice, a triple stands for an object by itself.
            named = (triples == ANY).sum(axis=1) < 2
            found, _ = self._sightings(blocks[named], triples[named, ::way])
            found["grade"] = HOLDS * (found["chance"] * reading.proof >= SURE_RELATION)
            found["chance"] = abs(found["chance"]) * reading.weight
            for side, own, end in zip([0, 1][::way], sorts, ends, strict=True):
                weights, grades = self._as_end(found, side, own)
                found["chance"] *= weights
                found["grade"] = np.minimum.reduce(
                    [found["grade"], grades, end.grades[found["frame"]]]
                )
            parts.append(found)
        return _joined(parts)

    def _classes_by_block(
        self, thing: Thing, finding: _Finding, frames: BoolArray
    ) -> tuple[IntArray, BoolArray]:
        """The thing's classes, and which of them each block has in these frames."""
        blocks = self._count // BLOCK + 1
        if any(each.is_anything for each in thing):
            return np.array([ANY]), np.ones((blocks, 1), bool)
        seen, has = finding.sightings, np.zeros((blocks, len(self._classes)), bool)
        kept = frames[seen["frame"]]
        has[seen["frame"][kept] // BLOCK, seen["classes"][:, 0][kept]] = True
        (classes,) = np.nonzero(has.any(axis=0))
        return classes, has[:, classes]

    def _class_weights(self, thing: Thing) -> dict[Words, FloatArray]:
        """For each set of traits, the weight of each class. The last place is that of ANY."""
        by_traits = {}
        for traits, classes in self._meanings.classes(thing).items():
            by_traits[traits] = weights = np.zeros(len(self._classes) + 1, np.float32)
            weights[[*classes]], weights[ANY] = [*classes.values()], Sort(traits=traits) in thing
        return by_traits

    def _as_end(
        self, pairs: Table, side: int, sorts: dict[Words, FloatArray]
    ) -> tuple[FloatArray, IntArray]:
        """The weight and the grade with which one side of each pair is of one of the sorts."""
        weights, grades = np.zeros(len(pairs), np.float32), np.zeros(len(pairs), np.int16)
        classes = pairs["classes"][:, side].astype(np.intp)
        for traits, of_class in sorts.items():
            own, grade = of_class[classes], _class_grades(of_class)[classes]
            for trait in traits:
                has_it = self._has(pairs["frame"], pairs["rows"][:, side], trait)
                own, grade = own * np.where(has_it, 1, WITHOUT_TRAIT), grade * has_it
            weights, grades = np.maximum(weights, own), np.maximum(grades, grade)
        return weights, grades

    def _best(self, sightings: Table, column: str) -> Table:
        """By frame id. `at` is many times as fast on plain arrays of one type."""
        values = sightings[column].astype(SIGHTING[column].char)
        best = np.zeros(self._count, values.dtype)
        np.maximum.at(best, sightings["frame"].copy(), values)
        return best

    def _sightings(self, blocks: IntArray, triples: IntArray) -> tuple[Table, IntArray]:
        """With the place of each one's triple. One that is not credible has a negative chance."""
        found = look_up(self._database, blocks, triples)
        sightings = np.zeros(len(found.frames), SIGHTING)
        sightings["frame"], sightings["chance"] = found.frames, found.entries["chance"]
        for side, end in enumerate(("subject", "object")):
            sightings["rows"][:, side] = found.entries[end]
            sightings["classes"][:, side] = triples[:, 2 * side][found.keys]
        sightings["predicate"] = triples[:, 1][found.keys]
        return sightings, found.keys


def _joined(parts: list[Table]) -> Table:
    """As bytes, since NumPy would copy them field by field."""
    return np.concatenate([np.zeros(0, np.uint8), *(x.view(np.uint8) for x in parts)]).view(
        SIGHTING
    )


def _class_grades(weights: FloatArray) -> IntArray:
    return np.digitize(weights, [BROADER_CLASS, SIMILAR_CLASS, 1])


def _setting_grades(chances: FloatArray) -> IntArray:
    return np.digitize(chances, [LEAST_SETTING, SURE_SETTING, SURE_SETTING]).astype(np.int8)
