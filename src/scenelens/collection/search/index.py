"""An index, as its readers see it."""

import os
import sqlite3
from collections.abc import Iterable, Iterator
from dataclasses import replace
from numbers import Integral
from pathlib import Path
from typing import TYPE_CHECKING, Any

from scenelens.collection.files import still_holds
from scenelens.collection.index.database import (
    Origin,
    read_class_vectors,
    read_origin,
    reading,
    value,
)
from scenelens.collection.index.records import unpacked_scene
from scenelens.collection.search.catalogue import Catalogue, Page, state_of
from scenelens.collection.search.hits import FILES_OF_FRAME, Hit, Hits, best_moments, explained
from scenelens.collection.search.lexicon import Lexicon
from scenelens.collection.search.likeness import Likeness
from scenelens.collection.search.meanings import TextModels
from scenelens.collection.search.patterns import WILDCARD, Fits, parse_pattern, time_limited
from scenelens.collection.search.query import parse
from scenelens.collection.search.ranking import Ranking
from scenelens.core.errors import InputError
from scenelens.scene import Scene

if TYPE_CHECKING:
    from scenelens.media import Photo
    from scenelens.runtime.network import Runtime

DEFAULT_TOP, PAGE_LENGTH = 10, 60


class _Known:
    """What is kept between queries. New labels leave the vectors of an `earlier` one valid."""

    def __init__(self, origin: Origin, earlier: "_Known | None" = None) -> None:
        self.origin, self.likeness = origin, Likeness()
        if earlier and earlier.origin.identity == origin.identity:
            self.likeness = earlier.likeness
        self._lexicon: Lexicon | None = None
        self._catalogue: Catalogue | None = None

    def catalogue(self, database: sqlite3.Connection) -> Catalogue:
        catalogue = self._catalogue
        if not catalogue or catalogue.state != state_of(database):
            self._catalogue = catalogue = Catalogue(database)
        return catalogue

    def lexicon(self, catalogue: Catalogue) -> Lexicon:
        lexicon = self._lexicon
        if not lexicon or lexicon.seen != catalogue.words:
            self._lexicon = lexicon = Lexicon(self.origin.vocabulary, catalogue.words)
        return lexicon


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
        """The best matches of plain words, or of a pattern if it is `exact` or has a wildcard.

        With `closest`, the photos that come nearest to plain words follow the matches.
        """
        if not isinstance(top, Integral) or top < 1:
            raise InputError(f"The number of hits is {top!r}. Give 1 or more.")
        with reading(self.path) as database:
            known = self._known_now(database)
            if exact or WILDCARD in query:
                with time_limited(database):
                    return _pattern_hits(database, query, known, top)
            with_look = not (graphs_only or known.origin.graphs_only)
            return self._plain_hits(database, query, known, top, with_look, closest)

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
        self,
        database: sqlite3.Connection,
        text: str,
        known: _Known,
        top: int,
        with_look: bool,
        closest: bool,
    ) -> Hits:
        def guess(word: str) -> int | None:
            return self._models.nearest(word, read_class_vectors(database))

        catalogue = known.catalogue(database)
        lexicon = known.lexicon(catalogue)
        query = parse(text, lexicon, guess)
        sight = (self._models, known.likeness) if with_look else None
        ranking = Ranking(database, query, lexicon, catalogue, sight, closest=closest)
        hits = (
            replace(
                explained(
                    database, each, ranking.reasons(each.frame), known.origin, ranking.traits
                ),
                score=ranking.score(each.frame),
                is_match=bool(ranking.matching[each.frame]),
                looks=ranking.looks(each.frame),
            )
            for each in best_moments(database, ranking.ranked(), ranking.judged)
        )
        return Hits(_first(hits, top), catalogue.count(ranking.kinds), ranking.passed_over)


def _pattern_hits(database: sqlite3.Connection, pattern: str, known: _Known, top: int) -> Hits:
    catalogue = known.catalogue(database)
    fits = Fits(database, parse_pattern(pattern, known.lexicon(catalogue)))
    moments = best_moments(database, fits.ranked(), fits.judged)
    hits = _first(
        (explained(database, x, fits.reasons(x.frame), known.origin, None) for x in moments), top
    )
    return Hits(hits, len(hits) if len(hits) < top else fits.count(catalogue))


def _first(hits: Iterable[Hit], top: int) -> list[Hit]:
    return [hit for _, hit in zip(range(top), hits, strict=False)]
