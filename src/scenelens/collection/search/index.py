"""An index, as its readers see it."""

import logging
import os
import sqlite3
from collections.abc import Iterable, Iterator, Mapping, Sequence
from numbers import Integral
from pathlib import Path
from typing import TYPE_CHECKING, Any

import numpy as np

from scenelens.collection.files import still_holds
from scenelens.collection.index.database import (
    Origin,
    Table,
    read_class_vectors,
    read_origin,
    reading,
    unpacked,
    value,
)
from scenelens.collection.index.records import ANY, BOX, boxed_object, unpacked_scene
from scenelens.collection.search.catalogue import Catalogue, Page, state_of
from scenelens.collection.search.evidence import Evidence, Fits, Likeness, Reason, time_limited
from scenelens.collection.search.hits import (
    FILES_OF_FRAME,
    Hit,
    Hits,
    Match,
    Moment,
    best_first,
    best_moments,
)
from scenelens.collection.search.lexicon import Lexicon
from scenelens.collection.search.meanings import Meanings, TextModels
from scenelens.collection.search.query import WILDCARD, Thing, parse, parse_pattern
from scenelens.core.arrays import sigmoid
from scenelens.core.errors import InputError
from scenelens.scene import Scene, SceneObject
from scenelens.vocabulary import Vocabulary

if TYPE_CHECKING:
    from scenelens.media import Photo
    from scenelens.runtime.network import Runtime

logger = logging.getLogger(__name__)

DEFAULT_TOP, PAGE_LENGTH = 10, 60
# Of the graphs' log chance and of SigLIP's similarity, fitted on photos that no head has seen.
GRAPH_WEIGHT, LIKENESS_WEIGHT = 0.41, 27.0
# With so many words that the graphs cannot answer for, they keep half of their weight.
HALVING_DOUBTS = 2
SPAN_MARGIN = 0.8


class _Known:
    """What is kept between queries. New labels leave the vectors of an `earlier` one valid."""

    def __init__(self, origin: Origin, earlier: "_Known | None" = None) -> None:
        self.origin, self.likeness = origin, Likeness()
        if earlier and earlier.origin.identity == origin.identity:
            self.likeness = earlier.likeness
        self.lexicon, self.meanings = Lexicon(origin.vocabulary), Meanings(origin.vocabulary)
        self._catalogue: Catalogue | None = None

    def catalogue(self, database: sqlite3.Connection) -> Catalogue:
        catalogue = self._catalogue
        if not catalogue or catalogue.state != state_of(database):
            self._catalogue = catalogue = Catalogue(database)
        return catalogue


class Index:
    """Any number of threads may share it. Each call sees the file as it is then.

    It holds no file open. `runtime` says where the networks that read a query come from.
    """

    def __init__(self, path: str | os.PathLike[str], *, runtime: "Runtime | None" = None) -> None:
        self.path, self._models = Path(path).absolute(), TextModels(runtime)
        with reading(self.path) as database:
            self._known = _Known(read_origin(database))

    def __len__(self) -> int:
        """The number of photos and videos."""
        with reading(self.path) as database:
            return int(value(database, "SELECT count(*) FROM files"))

    @property
    def settings(self) -> dict[str, Any]:
        """The options that shape its scenes, as far as they were not the default ones."""
        with reading(self.path) as database:
            settings = read_origin(database).settings
        return {key: each for key, each in settings.items() if key != "graphs_only"}

    def scenes(self) -> Iterator[Scene]:
        """Every scene, by path and then by time."""
        query = (
            "SELECT path, scene FROM files CROSS JOIN frames USING (content) "
            "ORDER BY path, content, time"
        )
        with reading(self.path) as database:
            for path, scene in database.execute(query):
                yield unpacked_scene(scene, os.fsdecode(path))

    def entries(
        self,
        offset: int = 0,
        limit: int = PAGE_LENGTH,
        *,
        place: str | None = None,
        thing: str | None = None,
    ) -> Page:
        """A page of the photos and videos by path: all, or those that list a place and a thing."""
        if not all(isinstance(each, Integral) and each >= 0 for each in (offset, limit)):
            raise InputError(f"The offset is {offset!r} and the limit {limit!r}. Give counts.")
        with reading(self.path) as database:
            known = self._known_now(database)
            if thing is not None and thing not in known.origin.classes:
                return Page([], 0)
            index = None if thing is None else known.origin.classes.index(thing)
            return known.catalogue(database).page(database, int(offset), int(limit), place, index)

    def commonest(self, top: int = 20) -> dict[str, list[tuple[str, int]]]:
        """The `places` and the `things` to filter `entries` by, each with its number of files."""
        with reading(self.path) as database:
            known = self._known_now(database)
            counts = known.catalogue(database).commonest(database, known.origin.vocabulary)
        return {kind: each.most_common(top) for kind, each in counts.items()}

    def scene(self, frame: int) -> Scene:
        """That of a hit's or an entry's `frame`."""
        query = "SELECT scene, path FROM frames JOIN files USING (content) WHERE id = ?"
        with reading(self.path) as database:
            if row := database.execute(query, [frame]).fetchone():
                return unpacked_scene(row[0], os.fsdecode(row[1]))
        raise InputError(f"The index has no frame {frame}. It may have been indexed again since.")

    def write_sidecars(self) -> Iterator[Path | InputError]:
        """Add each photo's scene to its XMP sidecar. Yields that file, or why there is none."""
        from scenelens.views.xmp import write_sidecar

        query = (
            "SELECT path, size, stamp, digest, scene FROM frames JOIN files USING (content) "
            "JOIN contents ON contents.id = content WHERE time IS NULL"
        )
        with reading(self.path) as database:
            for stored, size, stamp, digest, scene in database.execute(query):
                path = os.fsdecode(stored)
                try:
                    if not still_holds(path, size, stamp, digest):
                        raise InputError(f"{path} is out of reach, or changed. Index it again.")
                    yield write_sidecar(unpacked_scene(scene, path))
                except InputError as error:
                    yield error
                except OSError as error:
                    yield InputError(f"{path}: cannot write its sidecar: {error.strerror}.")

    def search(
        self,
        query: str,
        top: int = DEFAULT_TOP,
        *,
        exact: bool = False,
        graphs_only: bool = False,
        closest: bool = False,
    ) -> Hits:
        """The best hits for plain words, or for a pattern if it is `exact` or has a wildcard."""
        if not isinstance(top, Integral) or top < 1:
            raise InputError(f"The number of hits is {top!r}. Give 1 or more.")
        with reading(self.path) as database:
            known = self._known_now(database)
            if exact or WILDCARD in query:
                with time_limited(database):
                    hits = _exact_hits(database, query, known.origin.vocabulary)
                    return Hits((hit for _, hit in zip(range(top), hits, strict=False)), None)
            with_look = not (graphs_only or known.origin.graphs_only)
            hits = self._plain_hits(database, query, known, with_look)
            return Hits((hit for _, hit in zip(range(top), hits, strict=False)), None)

    def photo(self, frame: int, side: int) -> "Photo":
        """A hit's photo or frame, read from its file at about `side` pixels or more."""
        from scenelens.media import read_photo
        from scenelens.media.video import frame_at

        with reading(self.path) as database:
            files = database.execute(FILES_OF_FRAME, [frame]).fetchall()
        for _, time, stored, *known in files:
            if still_holds(path := os.fsdecode(stored), *known):
                return read_photo(path, side) if time is None else frame_at(path, time)
        raise InputError("The file is out of reach, or has changed since it was indexed.")

    def _known_now(self, database: sqlite3.Connection) -> _Known:
        known, origin = self._known, read_origin(database)
        if origin != known.origin:
            self._known = known = _Known(origin, known)
        return known

    def _plain_hits(
        self, database: sqlite3.Connection, text: str, known: _Known, with_look: bool
    ) -> Iterator[Hit]:
        def guess(word: str) -> Thing:
            return self._models.nearest(word, read_class_vectors(database))

        query = parse(text, known.lexicon, guess)
        last_frame = value(database, "SELECT max(id) FROM frames") or 0
        evidence = Evidence(database, query, known.meanings, last_frame)
        scores = GRAPH_WEIGHT * evidence.log_chances
        if with_look and (query.text or query.unwanted):
            likeness = known.likeness(database, self._models.look_of(query), last_frame)
            scores = (
                scores / (1 + (query.doubts / HALVING_DOUBTS) ** 2) + LIKENESS_WEIGHT * likeness
            )
        else:
            scores[~evidence.any_sign] = -np.inf
            if query.unknown:
                logger.warning("Graphs alone cannot answer for: %s.", ", ".join(query.unknown))
        for moment in best_moments(database, best_first(scores), scores.take, SPAN_MARGIN):
            scene, boxes = _stored(database, moment)
            reasons = list(evidence.reasons(moment.frame))
            rows = {row for subject, _, object_ in reasons for row in (subject, object_)}
            vocabulary = known.origin.vocabulary
            objects = {row: boxed_object(boxes, row, scene, vocabulary) for row in rows}
            score = float(sigmoid(scores[moment.frame]))
            yield _hit(moment, score, scene, _matches(reasons, objects, vocabulary))


def _exact_hits(
    database: sqlite3.Connection, pattern: str, vocabulary: Vocabulary
) -> Iterator[Hit]:
    fits = Fits(database, parse_pattern(pattern, vocabulary))
    for moment in best_moments(database, fits.ranked(), fits.scores_of, np.inf):
        scene, _ = _stored(database, moment)
        matches = _matches(fits.reasons(moment.frame), scene.objects, vocabulary)
        yield _hit(moment, moment.score, scene, matches)


def _stored(database: sqlite3.Connection, moment: Moment) -> tuple[Scene, Table]:
    query = "SELECT scene, boxes FROM frames WHERE id = ?"
    scene, boxes = database.execute(query, [moment.frame]).fetchone()
    return unpacked_scene(scene, moment.source), unpacked(boxes, BOX)


def _matches(
    reasons: Iterable[Reason],
    objects: Mapping[int, SceneObject] | Sequence[SceneObject],
    vocabulary: Vocabulary,
) -> Iterator[Match]:
    for subject, predicate, object_ in reasons:
        if predicate == ANY:
            yield from (Match(objects[row]) for row in (subject, object_) if row != ANY)
        else:
            yield Match(objects[subject], vocabulary.predicates[predicate], objects[object_])


def _hit(moment: Moment, score: float, scene: Scene, matches: Iterable[Match]) -> Hit:
    distinct = tuple(dict.fromkeys(matches))
    return Hit(
        moment.source, round(score, 6), distinct, moment.span, scene, moment.frame, moment.missing
    )
