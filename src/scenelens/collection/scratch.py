"""Lists and tables that grow with a collection, kept on disk so that memory does not."""

import errno
import json
import sqlite3
import tempfile
import weakref
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from typing import Any

CACHE_KIB = 512


class Table:
    """Keys and values are anything that JSON holds. It lasts as long as the object does."""

    def __init__(self) -> None:
        self._rows = _database("key TEXT PRIMARY KEY, value TEXT")
        weakref.finalize(self, self._rows.close)

    def get(self, key: object, default: Any = None) -> Any:
        with _disk_errors():
            query = "SELECT value FROM rows WHERE key = ?"
            row = self._rows.execute(query, [json.dumps(key)]).fetchone()
        return default if row is None else json.loads(row[0])

    def __setitem__(self, key: object, value: object) -> None:
        with _disk_errors():
            row = json.dumps(key), json.dumps(value)
            self._rows.execute("REPLACE INTO rows VALUES (?, ?)", row)

    def values(self) -> Iterator[Any]:
        with _disk_errors():
            yield from (
                json.loads(each) for (each,) in self._rows.execute("SELECT value FROM rows")
            )


def sorted_on_disk(names: Iterable[str]) -> Iterator[str]:
    """`sorted(set(names))`. It takes in all names before it gives the first."""
    rows = _database("name BLOB PRIMARY KEY")
    try:
        with _disk_errors():
            # File names need not be valid Unicode.
            encoded = ([name.encode(errors="surrogatepass")] for name in names)
            rows.executemany("REPLACE INTO rows VALUES (?)", encoded)
            for (name,) in rows.execute("SELECT name FROM rows ORDER BY name"):
                yield name.decode(errors="surrogatepass")
    finally:
        rows.close()


def _database(columns: str) -> sqlite3.Connection:
    # Without a name, SQLite makes a temporary file once its cache is full, and removes it itself.
    rows = sqlite3.connect("", check_same_thread=False)
    rows.execute(f"PRAGMA cache_size = -{CACHE_KIB}")
    rows.execute(f"CREATE TABLE rows ({columns}) WITHOUT ROWID")
    return rows


@contextmanager
def _disk_errors() -> Iterator[None]:
    try:
        yield
    except sqlite3.OperationalError as error:
        raise OSError(errno.EIO, str(error), tempfile.gettempdir()) from error
