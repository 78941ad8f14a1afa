"""Which frames an index's files have, for counting hits and for browsing without a query."""

import json
import os
import sqlite3
import zlib
from collections import Counter
from collections.abc import Iterable
from dataclasses import asdict, dataclass
from typing import Any

import msgspec
import numpy as np

from scenelens.collection.files import still_holds
from scenelens.collection.index.database import DamageError, value
from scenelens.collection.index.records import ANY
from scenelens.core.arrays import IntArray
from scenelens.vocabulary import Vocabulary, meaning

# These are in nearly every photo of a person or a street, and so narrow nothing down.
DULL_ROLES = ("worn", "part", "backdrop", "ground")
FRAMES_OF_PLACE = "FROM words WHERE label = ? AND kind = 'place'"
FRAMES_OF_THING = f"FROM facts WHERE predicate = {ANY} AND subject = ?"


@dataclass(frozen=True)
class Entry:
    """A photo, or a video by its first frame that passes the filters. `frame` is that one's id."""

    source: str
    frame: int
    time: float | None
    missing: bool
    description: str
    width: int
    height: int

    def to_dict(self) -> dict[str, Any]:
        return asdict(self)


class Page(list[Entry]):
    """Some entries, out of `total`."""

    def __init__(self, entries: Iterable[Entry], total: int) -> None:
        super().__init__(entries)
        self.total = total


class _Caption(msgspec.Struct):
    """What a grid shows of a scene. Its objects and outlines are skipped, not built."""

    width: int
    height: int
    time: float | None = None
    description: str = ""


def numbers(database: sqlite3.Connection, term: str, rows: str, *parameters: object) -> IntArray:
    """A whole number for each row. One text crosses into Python far sooner than many rows do."""
    text = value(database, f"SELECT group_concat(CAST({term} AS INTEGER)) {rows}", *parameters)
    return np.fromstring(text or "", np.int64, sep=",")


def state_of(database: sqlite3.Connection) -> tuple[int, ...]:
    """It changes when frames are added, and when files come, go or get another content."""
    query = (
        "SELECT ifnull((SELECT max(id) FROM frames), 0), count(*), ifnull(sum(content), 0) "
        "FROM files"
    )
    return tuple(database.execute(query).fetchone())


def _words(database: sqlite3.Connection) -> dict[str, list[str]]:
    """It hops from each label and kind to the next, where DISTINCT would read every row."""
    query = "SELECT label, kind FROM words WHERE label {} ORDER BY label, kind LIMIT 1"
    words: dict[str, list[str]] = {}
    row = "", ""
    while row := (
        database.execute(query.format("= ? AND kind > ?"), row).fetchone()
        or database.execute(query.format("> ?"), row[:1]).fetchone()
    ):
        words.setdefault(row[1], []).append(row[0])
    return words


class Catalogue:
    """The index in one `state`. `contents` and `copies` are by frame id.

    `copies` counts the files that have the frame. `filmed` are the frames of videos, in order.
    `words` has the labels in use, by their kind.
    """

    def __init__(self, database: sqlite3.Connection) -> None:
        self.state = state_of(database)
        self.last_frame = self.state[0]
        self.contents = np.zeros(self.last_frame + 1, np.int64)
        rows = "FROM frames INDEXED BY frames_by_content"
        frames, contents = np.divmod(numbers(database, "id << 32 | content", rows), 2**32)
        self.contents[frames] = contents
        files = np.bincount(numbers(database, "content", "FROM files"), minlength=1)
        self.copies: IntArray = np.append(files, 0)[self.contents.clip(max=len(files))]
        query = f"SELECT id {rows} WHERE time IS NOT NULL ORDER BY content, time"
        self.filmed = np.array(database.execute(query).fetchall(), np.int64).ravel()
        self.words = _words(database)
        self._commonest: dict[str, Counter[str]] = {}

    def count(self, kinds: IntArray) -> int:
        """The hits among frames with these `kinds` of match: photos, and spans of videos."""
        starts, filmed = kinds != 0, self.filmed
        starts[filmed[1:]] &= (np.diff(kinds[filmed]) != 0) | (np.diff(self.contents[filmed]) != 0)
        return int(self.copies[starts].sum())

    def commonest(
        self, database: sqlite3.Connection, vocabulary: Vocabulary
    ) -> dict[str, Counter[str]]:
        """How many files list each of the `places`, and each of the `things`."""

        def files(rows: str, label: object) -> int:
            return int(self.copies[self._firsts(numbers(database, "frame", rows, label))].sum())

        if not self._commonest:
            places = {each: files(FRAMES_OF_PLACE, each) for each in self.words.get("place", ())}
            things = {
                label: files(FRAMES_OF_THING, index)
                for index, label in enumerate(vocabulary.classes)
                if meaning(label).role not in DULL_ROLES
            }
            self._commonest = {"places": +Counter(places), "things": +Counter(things)}
        return self._commonest

    def page(
        self,
        database: sqlite3.Connection,
        offset: int,
        limit: int,
        place: str | None,
        thing: int | None,
    ) -> Page:
        """By path. `thing` is a class."""
        frames: IntArray = np.flatnonzero(self.copies)
        for rows, label in ((FRAMES_OF_PLACE, place), (FRAMES_OF_THING, thing)):
            if label is not None:
                frames = frames[np.isin(frames, numbers(database, "frame", rows, label))]
        frames = self._firsts(frames)
        contents, total = self.contents[frames], int(self.copies[frames].sum())
        # The plus has SQLite walk the files in order, and stop at the end of the page.
        query = (
            "SELECT path, content, size, stamp, (SELECT digest FROM contents WHERE id = content) "
            "FROM files WHERE +content IN (SELECT value FROM json_each(?)) "
            "ORDER BY path, content LIMIT ? OFFSET ?"
        )
        key = json.dumps(contents.tolist()), min(limit, total), min(offset, total)
        entries = []
        for path, content, *known in database.execute(query, key):
            source, frame = os.fsdecode(path), int(frames[np.searchsorted(contents, content)])
            if not (stored := value(database, "SELECT scene FROM frames WHERE id = ?", frame)):
                raise DamageError("a frame is missing")
            caption = msgspec.json.decode(zlib.decompress(stored), type=_Caption)
            missing = not still_holds(source, *known)
            entries.append(Entry(source, frame, missing=missing, **msgspec.structs.asdict(caption)))
        return Page(entries, total)

    def _firsts(self, frames: IntArray) -> IntArray:
        """The earliest of these frames of each content, in the order of the contents."""
        frames = np.sort(frames)
        return frames[np.unique(self.contents[frames], return_index=True)[1]]
