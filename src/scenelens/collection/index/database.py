"""The tables of an index, its labels, and opening one of any format."""

import errno
import os
import sqlite3
import zlib
from collections.abc import Callable, Iterator, Sequence
from contextlib import closing, contextmanager, suppress
from dataclasses import asdict, dataclass, replace
from functools import cached_property
from pathlib import Path
from typing import Any

import msgspec
import numpy as np
from numpy.typing import NDArray

from scenelens.collection.scene_log import Settings, exclusively, upgraded
from scenelens.core.arrays import FloatArray, IntArray
from scenelens.core.errors import InputError
from scenelens.vocabulary import Vocabulary

INDEX_FORMAT = 2
APPLICATION_ID = int.from_bytes(b"Scnl")
WAIT_S = 30
LABEL_BITS = 14
CLASS_VECTOR = np.dtype(("<f2", 384))
# A file names a content, which is what one model made of a photo or a video, and a content has one
# frame or many. Paths are bytes, as they need not be Unicode. Two drives may have one path.
# `clips` remembers which videos are part of a Live Photo.
FILE_TABLES = """
CREATE TABLE contents (
    id INTEGER PRIMARY KEY, digest BLOB NOT NULL, fps REAL NOT NULL, model TEXT NOT NULL,
    complete INTEGER NOT NULL, UNIQUE (digest, fps, model)
);
CREATE TABLE files (
    path BLOB, content INTEGER REFERENCES contents, size INTEGER NOT NULL, stamp TEXT NOT NULL,
    drive BLOB NOT NULL, folder TEXT NOT NULL, PRIMARY KEY (path, content)
) WITHOUT ROWID;
CREATE INDEX files_by_content ON files (content);
CREATE TABLE clips (
    path BLOB PRIMARY KEY, stamps TEXT NOT NULL, is_live INTEGER NOT NULL
) WITHOUT ROWID;
"""
# What a scene says of an object, or of the whole frame, beside classes and relations.
WORDS = """words (
    frame INTEGER REFERENCES frames ON DELETE CASCADE, object_row INTEGER, kind TEXT, label TEXT,
    thousandths INTEGER, PRIMARY KEY (frame, object_row, kind, label)
) WITHOUT ROWID"""
WORD_TABLES = f"""
CREATE TABLE {WORDS};
CREATE INDEX words_by_label ON words (label, kind, thousandths);
"""
# Classes and predicates are places in the origin's labels. A frame's id is never given again.
TABLES = f"""
BEGIN;
PRAGMA application_id = {APPLICATION_ID};
PRAGMA user_version = {INDEX_FORMAT};
CREATE TABLE origin (description BLOB NOT NULL, class_vectors BLOB NOT NULL);
{FILE_TABLES}
CREATE TABLE frames (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    content INTEGER NOT NULL REFERENCES contents ON DELETE CASCADE,
    time REAL, scene BLOB NOT NULL, boxes BLOB NOT NULL
);
CREATE INDEX frames_by_content ON frames (content, time);
CREATE TABLE vectors (
    frame INTEGER PRIMARY KEY REFERENCES frames ON DELETE CASCADE, vector BLOB NOT NULL
);
CREATE TABLE facts (
    frame INTEGER REFERENCES frames ON DELETE CASCADE, subject_row INTEGER, object_row INTEGER,
    subject INTEGER, predicate INTEGER, object INTEGER, thousandths INTEGER,
    PRIMARY KEY (frame, subject_row, object_row, predicate)
) WITHOUT ROWID;
CREATE INDEX facts_by_name ON facts (
    predicate, subject, object, frame, subject_row, object_row, thousandths
);
CREATE TABLE guesses (key INTEGER PRIMARY KEY, entries BLOB NOT NULL);
{WORD_TABLES}
COMMIT;
"""
# Frames stay as they are, since format 1 lists the labels that their numbers stand for. The
# transaction is left open, for the origin to be rewritten in it.
FROM_FORMAT_1 = f"""
BEGIN;
PRAGMA user_version = {INDEX_FORMAT};
CREATE TEMP TABLE old_contents AS SELECT * FROM contents;
CREATE TEMP TABLE old_files AS SELECT * FROM files;
DROP TABLE files;
DROP TABLE contents;
{FILE_TABLES}
{WORD_TABLES}
INSERT INTO contents SELECT id, digest, fps, 'format 1', complete FROM old_contents;
INSERT INTO files SELECT *, '' FROM old_files;
DROP TABLE old_files;
DROP TABLE old_contents;
"""

Table = NDArray[Any]
Aliases = dict[str, tuple[str, ...]]


@dataclass(frozen=True)
class Origin:
    """All that a search needs to know of the models that filled an index.

    `identity` tells this index from one that later takes its place. `classes` and `predicates` are
    the index's own labels. They are only ever added to, so entries of all models share them.
    """

    identity: str
    settings: Settings
    classes: tuple[str, ...]
    predicates: tuple[str, ...]
    class_aliases: Aliases
    predicate_aliases: Aliases

    @property
    def graphs_only(self) -> bool:
        return bool(self.settings.get("graphs_only"))

    @cached_property
    def vocabulary(self) -> Vocabulary:
        kinds = tuple((label,) for label in self.classes)
        return Vocabulary(kinds, self.predicates, self.class_aliases, self.predicate_aliases)


class _Vocabulary1(msgspec.Struct):
    kinds: tuple[tuple[str, ...], ...]
    predicates: tuple[str, ...]
    class_aliases: Aliases
    predicate_aliases: Aliases


class _Origin1(msgspec.Struct):
    identity: str
    settings: Settings
    vocabulary: _Vocabulary1


def read_origin(database: sqlite3.Connection) -> Origin:
    description = value(database, "SELECT description FROM origin")
    if value(database, "PRAGMA user_version") == 1:
        return _origin_of_format_1(description)
    return msgspec.json.decode(description, type=Origin)


def read_class_vectors(database: sqlite3.Connection) -> FloatArray:
    """(classes, 384): the sentence embedding of each, or zeros where no model gave one."""
    stored = value(database, "SELECT class_vectors FROM origin")
    return unpacked(stored, CLASS_VECTOR).astype(np.float32)


def write_origin(database: sqlite3.Connection, origin: Origin, class_vectors: FloatArray) -> None:
    database.execute("DELETE FROM origin")
    row = _description(origin), class_vectors.astype("<f2").tobytes()
    database.execute("INSERT INTO origin VALUES (?, ?)", row)


class Labels:
    """Numbers labels by their place in the origin, and adds those that are new."""

    def __init__(self, database: sqlite3.Connection) -> None:
        self._database, origin = database, read_origin(database)
        self._classes = {label: number for number, label in enumerate(origin.classes)}
        self._predicates = {label: number for number, label in enumerate(origin.predicates)}

    def numbers(
        self, classes: Sequence[str], predicates: Sequence[str]
    ) -> tuple[IntArray, IntArray]:
        count = len(self._classes) + len(self._predicates)
        numbers = _numbered(classes, self._classes), _numbered(predicates, self._predicates)
        if len(self._classes) + len(self._predicates) > count:
            origin, vectors = read_origin(self._database), read_class_vectors(self._database)
            origin = replace(origin, classes=(*self._classes,), predicates=(*self._predicates,))
            vectors = np.pad(vectors, ((0, len(self._classes) - len(vectors)), (0, 0)))
            write_origin(self._database, origin, vectors)
        return numbers

    def learn(self, vocabulary: Vocabulary, class_vectors: FloatArray) -> None:
        """A model's labels, aliases and embeddings, so that queries know even the unseen ones."""
        rows, _ = self.numbers(vocabulary.classes, vocabulary.predicates)
        origin, vectors = read_origin(self._database), read_class_vectors(self._database)
        vectors[rows] = class_vectors
        classes = origin.class_aliases | vocabulary.class_aliases
        predicates = origin.predicate_aliases | vocabulary.predicate_aliases
        origin = replace(
            origin,
            class_aliases=_without(classes, self._classes),
            predicate_aliases=_without(predicates, self._predicates),
        )
        write_origin(self._database, origin, vectors)


def _numbered(labels: Sequence[str], numbers: dict[str, int]) -> IntArray:
    found = np.array([numbers.setdefault(label, len(numbers)) for label in labels], np.int64)
    if len(numbers) >= 2**LABEL_BITS:
        raise InputError(f"An index holds {2**LABEL_BITS - 1} labels. Start another index.")
    return found


def _without(aliases: Aliases, labels: dict[str, int]) -> Aliases:
    """One model's alias may be another's label, and then stands for that."""
    return {name: tuple(w for w in words if w not in labels) for name, words in aliases.items()}


def _description(origin: Origin) -> bytes:
    return msgspec.json.encode(asdict(origin))


def _origin_of_format_1(description: bytes) -> Origin:
    old = msgspec.json.decode(description, type=_Origin1)
    settings, words = upgraded(old.settings), old.vocabulary
    classes = tuple(label for kind in words.kinds for label in kind)
    aliases = words.class_aliases, words.predicate_aliases
    return Origin(old.identity, settings, classes, words.predicates, *aliases)


@contextmanager
def reading(path: Path) -> Iterator[sqlite3.Connection]:
    """The index as it is at this moment, whatever a writer does meanwhile."""
    if not path.is_file():
        raise InputError(f"There is no index at {path}. Build one first.")
    with _connected(path, immutable=_lacks_its_log(path)) as database:
        database.execute("BEGIN")
        if not _is_set_up(database, path) or not value(database, "SELECT count(*) FROM origin"):
            raise InputError(f"{path} holds nothing yet. Index some photos into it.")
        if value(database, "PRAGMA user_version") == 1:
            database.execute(f"CREATE TEMP TABLE {WORDS}")
        database.execute("PRAGMA query_only = ON")
        try:
            yield database
        finally:
            _leave_wal(database)


@contextmanager
def writing(path: Path) -> Iterator[sqlite3.Connection]:
    """The index, made or migrated if need be. What is not committed is rolled back."""
    if path.exists() and not path.is_file():
        raise InputError(f"{path} is not a file. Give the index a name such as photos.db.")
    path.resolve().parent.mkdir(parents=True, exist_ok=True)
    with exclusively(path.resolve(), path), _connected(path) as database:
        if not _is_set_up(database, path):
            database.executescript(TABLES)
        # With a write-ahead log, searches neither wait nor see half of a change.
        database.execute("PRAGMA journal_mode = WAL")
        database.execute("PRAGMA synchronous = NORMAL")
        try:
            if value(database, "PRAGMA user_version") == 1:
                _migrate(database)
            # Not sooner, or dropping a table would delete the frames.
            database.execute("PRAGMA foreign_keys = ON")
            yield database
        finally:
            _leave_wal(database)


def _migrate(database: sqlite3.Connection) -> None:
    database.executescript(FROM_FORMAT_1)
    if description := value(database, "SELECT description FROM origin"):
        origin = _origin_of_format_1(description)
        database.execute("UPDATE origin SET description = ?", [_description(origin)])
    database.commit()


def _leave_wal(database: sqlite3.Connection) -> None:
    """Out of WAL mode an index is a single file, which opens in a read-only folder too.

    SQLite refuses this while another connection is open, so each tries, and the last succeeds.
    """
    with suppress(sqlite3.DatabaseError):
        database.rollback()
        database.executescript("PRAGMA busy_timeout = 0; PRAGMA journal_mode = DELETE")


def _lacks_its_log(path: Path) -> bool:
    """Whether it was left in WAL mode, in a folder where SQLite may not make the log."""
    if os.access(path.resolve().parent, os.W_OK) or Path(f"{path.resolve()}-wal").exists():
        return False
    try:
        with closing(sqlite3.connect(path.absolute(), WAIT_S)) as database:
            database.execute("PRAGMA user_version")
    except sqlite3.DatabaseError as error:
        return error.sqlite_errorcode in (
            sqlite3.SQLITE_CANTOPEN,
            sqlite3.SQLITE_READONLY_DIRECTORY,
        )
    return False


def parts_of(path: Path) -> Callable[[str], bool]:
    """Tells SQLite's files. Were this process to open and close one, it would lose its locks."""
    real = path.resolve()
    parts = {f"{real}{ending}" for ending in ("", "-wal", "-shm", "-journal")}
    parts.add(str(real.with_name(f".{real.name}.lock")))
    names = path.name, real.name, f".{real.name}"
    return lambda file: os.path.basename(file).startswith(names) and os.path.realpath(file) in parts


def unpacked(stored: object, kind: np.dtype[Any]) -> Table:
    if not isinstance(stored, bytes) or len(stored) % kind.itemsize:
        raise DamageError("a table is cut short")
    return np.frombuffer(stored, kind)


def value(database: sqlite3.Connection, query: str, *parameters: object) -> Any:
    """The first column of the first row, or None."""
    row = database.execute(query, parameters).fetchone()
    return None if row is None else row[0]


class DamageError(Exception):
    """What SQLite holds is not what Scenelens wrote."""


@contextmanager
def _connected(path: Path, *, immutable: bool = False) -> Iterator[sqlite3.Connection]:
    # Relative, a name such as `:memory:` or `file:x` would mean something else to SQLite.
    address = f"{path.absolute().as_uri()}?immutable=1" if immutable else path.absolute()
    try:
        with closing(sqlite3.connect(address, WAIT_S, uri=immutable)) as database:
            database.execute("PRAGMA trusted_schema = OFF")
            yield database
    except sqlite3.DatabaseError as error:
        raise _explained(error, path) from None
    # A damaged schema is quoted in SQLite's message, and a damaged number points past its table.
    except (DamageError, zlib.error, msgspec.DecodeError, UnicodeDecodeError, IndexError) as error:
        raise _damaged(error, path) from error


def _is_set_up(database: sqlite3.Connection, path: Path) -> bool:
    if value(database, "PRAGMA application_id") != APPLICATION_ID:
        # SQLite takes a file of one byte for an empty one.
        if value(database, "SELECT count(*) FROM sqlite_master") or path.stat().st_size == 1:
            raise _foreign(path)
        return False
    if (found := value(database, "PRAGMA user_version")) > INDEX_FORMAT:
        raise InputError(
            f"{path} has index format {found}, and this Scenelens reads up to {INDEX_FORMAT}. "
            "Upgrade it."
        )
    return True


def _explained(error: sqlite3.DatabaseError, path: Path) -> Exception:
    match getattr(error, "sqlite_errorcode", 0) & 0xFF:
        case sqlite3.SQLITE_NOTADB:
            return _foreign(path)
        case sqlite3.SQLITE_BUSY:
            return InputError(
                f"{path} is locked by another program. Try again when that has ended."
            )
        case sqlite3.SQLITE_CANTOPEN:
            return InputError(f"{path} cannot be opened. Check its permissions and its folder's.")
        case sqlite3.SQLITE_FULL | sqlite3.SQLITE_IOERR | sqlite3.SQLITE_READONLY:
            return OSError(errno.EIO, str(error), str(path))
    return _damaged(error, path)


def _foreign(path: Path) -> InputError:
    return InputError(f"{path} is not a Scenelens index. Give another name.")


def _damaged(error: Exception, path: Path) -> InputError:
    return InputError(f"{path} is damaged ({error}). Restore it, or build a new index.")
