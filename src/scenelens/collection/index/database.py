"""The tables of an index, and opening one."""

import errno
import os
import sqlite3
import zlib
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path
from typing import Any

import msgspec
from filelock import FileLock, Timeout

from scenelens.core.errors import InputError

INDEX_FORMAT = 1
APPLICATION_ID = int.from_bytes(b"Scnl")
WAIT_S = 30
# A file names a content, which is a photo or a video, and a content has one frame or many.
# Paths are bytes, as they need not be Unicode. A frame's id is never given again.
TABLES = f"""
BEGIN;
PRAGMA application_id = {APPLICATION_ID};
PRAGMA user_version = {INDEX_FORMAT};
CREATE TABLE origin (description BLOB NOT NULL, class_vectors BLOB NOT NULL);
CREATE TABLE contents (
    id INTEGER PRIMARY KEY, digest BLOB NOT NULL, fps REAL NOT NULL, complete INTEGER NOT NULL,
    UNIQUE (digest, fps)
);
CREATE TABLE files (
    path BLOB PRIMARY KEY, content INTEGER NOT NULL REFERENCES contents,
    size INTEGER NOT NULL, stamp TEXT NOT NULL, drive BLOB NOT NULL
) WITHOUT ROWID;
CREATE INDEX files_by_content ON files (content);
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
COMMIT;
"""


@contextmanager
def reading(path: Path) -> Iterator[sqlite3.Connection]:
    """The index as it is at this moment, whatever a writer does meanwhile."""
    if not path.is_file():
        raise InputError(f"There is no index at {path}. Build one with `scenelens index`.")
    with _connected(path) as database:
        database.execute("PRAGMA query_only = ON")
        database.execute("BEGIN")
        if not _is_set_up(database, path) or not value(database, "SELECT count(*) FROM origin"):
            raise InputError(f"{path} holds nothing yet. Fill it with `scenelens index`.")
        yield database


@contextmanager
def writing(path: Path) -> Iterator[sqlite3.Connection]:
    """The index, which is made if it is not there. What is not committed is rolled back."""
    if path.exists() and not path.is_file():
        raise InputError(f"{path} is not a file. Give --db a name such as photos.db.")
    real = path.resolve()
    real.parent.mkdir(parents=True, exist_ok=True)
    try:
        lock = FileLock(real.with_name(f".{real.name}.lock")).acquire(timeout=0)
    except Timeout:
        raise InputError(f"Another run is writing {path}. Let it end, or stop it.") from None
    with lock, _connected(path) as database:
        if not _is_set_up(database, path):
            database.executescript(TABLES)
        # With a write-ahead log, searches neither wait nor see half of a change.
        database.execute("PRAGMA journal_mode = WAL")
        database.execute("PRAGMA synchronous = NORMAL")
        database.execute("PRAGMA foreign_keys = ON")
        try:
            yield database
        finally:
            # Without one it is a single file, which opens in a read-only folder too. SQLite refuses
            # this while a search is under way, and the last to close then folds the log in.
            with suppress(sqlite3.OperationalError):
                database.rollback()
                database.execute("PRAGMA journal_mode = DELETE")


def parts_of(path: Path) -> Callable[[str], bool]:
    """Tells SQLite's files. Were this process to open and close one, it would lose its locks."""
    real = path.resolve()
    parts = {f"{real}{ending}" for ending in ("", "-wal", "-shm", "-journal")}
    names = path.name, real.name
    return lambda file: os.path.basename(file).startswith(names) and os.path.realpath(file) in parts


def value(database: sqlite3.Connection, query: str, *parameters: object) -> Any:
    """The first column of the first row, or None."""
    row = database.execute(query, parameters).fetchone()
    return None if row is None else row[0]


class DamageError(Exception):
    """What SQLite holds is not what Scenelens wrote."""


@contextmanager
def _connected(path: Path) -> Iterator[sqlite3.Connection]:
    try:
        # Relative, a name such as `:memory:` or `file:x` would mean something else to SQLite.
        with closing(sqlite3.connect(path.absolute(), WAIT_S)) as database:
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
    return InputError(f"{path} is not a Scenelens index. Give --db another name.")


def _damaged(error: Exception, path: Path) -> InputError:
    return InputError(f"{path} is damaged ({error}). Restore it, or index into another --db.")
