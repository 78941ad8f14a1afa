"""The changes that a run makes to an index, committed every few seconds."""

import math
import os
import sqlite3
import time
from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import cache
from typing import Literal

from scenelens.collection import files
from scenelens.collection.files import File
from scenelens.collection.index.database import Labels, Table, value
from scenelens.collection.index.records import Record, add_guesses, remove_guesses

# A commit rewrites much of a block of guesses, so they grow rarer as a run goes on.
LONGEST_PAUSE_S, PAUSE_SHARE = 10, 0.1
MOST_UNCOMMITTED = 256
ORPHANS = "SELECT id FROM contents WHERE NOT EXISTS (SELECT 1 FROM files WHERE content = id)"
OF_DIGEST = "content IN (SELECT id FROM contents WHERE digest = :digest)"
UNDER_FOLDER = "path > :folder AND path < :next"
Entry = Literal["unchanged", "moved", "new"]


class Writer:
    """A search finds a frame once a file names its content.

    `model` names all that makes a record. A file keeps the content that another model made of it
    until this one's is complete.
    """

    def __init__(self, database: sqlite3.Connection, model: str) -> None:
        self._database, self._model, self._labels = database, model, Labels(database)
        self._guesses: dict[int, Table] = {}
        self._superseded: list[int] = []
        # For a folder that is gone and another: how many files have moved from one to the other.
        self._moves: Counter[tuple[str, str]] = Counter()
        self._started = self._committed = time.monotonic()
        self._is_midway = False
        self._is_mounted = cache(self._find_mounted)
        database.execute("CREATE TEMP TABLE traced (digest BLOB PRIMARY KEY)")

    def holds(self, file: File, fps: float) -> bool:
        """Whether the file is as it was when this model indexed it in full, at `fps` or more."""
        query = (
            "SELECT 1 FROM files JOIN contents ON id = content "
            "WHERE path = ? AND size = ? AND stamp = ? AND complete AND fps >= ? AND model = ?"
        )
        key = os.fsencode(file.path), file.size, file.stamp, fps, self._model
        return bool(value(self._database, query, *key))

    def fps_of(self, content: int) -> float:
        return float(value(self._database, "SELECT fps FROM contents WHERE id = ?", content))

    def best_fps(self, file: File) -> float:
        """The highest rate at which any model has sampled all of its content, or 0."""
        query = "SELECT max(fps) FROM contents WHERE digest = ? AND complete"
        return value(self._database, query, file.digest) or 0

    def content_of(self, file: File, fps: float) -> tuple[int, bool]:
        """The id of its content, which may be new, and whether that is analysed in full."""
        query = "SELECT id, complete FROM contents WHERE digest = ? AND fps = ? AND model = ?"
        key = file.digest, fps, self._model
        if (row := self._database.execute(query, key).fetchone()) is None:
            new = self._database.execute("INSERT INTO contents VALUES (NULL, ?, ?, ?, 0)", key)
            row = new.lastrowid, False
        return row[0], bool(row[1])

    def reached(self, content: int) -> float:
        """The time of its last frame: infinite for a photo, and negative if it has none."""
        query = "SELECT max(ifnull(time, ?)) FROM frames WHERE content = ?"
        last: float | None = value(self._database, query, math.inf, content)
        return -math.inf if last is None else last

    def outdated(self) -> int:
        """The number of files that only another model has analysed."""
        query = "SELECT count(*) FROM files JOIN contents ON id = content WHERE model != ?"
        return int(value(self._database, query, self._model))

    def is_live_photo(self, clip: File, photo: File, find_out: Callable[[], bool]) -> bool:
        """The answer is kept for as long as both files stay as they are."""
        key = os.fsencode(clip.path), f"{clip.stamp} {photo.stamp}"
        query = "SELECT is_live FROM clips WHERE path = ? AND stamps = ?"
        if (is_live := value(self._database, query, *key)) is None:
            is_live = find_out()
            with self._step() as database:
                database.execute("REPLACE INTO clips VALUES (?, ?, ?)", (*key, is_live))
        return bool(is_live)

    def add(self, content: int, record: Record) -> None:
        with self._step() as database:
            record = record.renumbered(*self._labels.numbers(record.classes, record.predicates))
            row = content, record.time, record.scene, record.boxes.tobytes()
            frame = database.execute("INSERT INTO frames VALUES (NULL, ?, ?, ?, ?)", row).lastrowid
            assert frame is not None
            facts = ((frame, *fact) for fact in record.facts.tolist())
            database.executemany("REPLACE INTO facts VALUES (?, ?, ?, ?, ?, ?, ?)", facts)
            words = ((frame, *word) for word in record.words)
            database.executemany("REPLACE INTO words VALUES (?, ?, ?, ?, ?)", words)
            if record.vector:
                database.execute("INSERT INTO vectors VALUES (?, ?)", (frame, record.vector))
            self._guesses[frame] = record.guesses

    def link(self, file: File, content: int, *, complete: bool = True) -> Entry:
        """Have the file name the content, in place of what it was and of where it was moved from.

        An entry that was made at that path on another drive, or in another folder, is another
        file's, and stays.
        """
        folder = os.path.dirname(file.path)
        row = {
            "path": os.fsencode(file.path),
            "content": content,
            "size": file.size,
            "stamp": file.stamp,
            "drive": os.fsencode(files.drive_of(folder)),
            "folder": files.folder_id(folder),
            "digest": file.digest,
        }
        with self._step() as database:
            entry: Entry = "unchanged"
            query = f"DELETE FROM files WHERE path = :path AND {OF_DIGEST}"
            if not database.execute(query, row).rowcount:
                entry = "moved" if self._drop_old_paths(file) else "new"
            query = "DELETE FROM files WHERE path = :path AND drive = :drive AND folder IN "
            database.execute(query + "(:folder, '')", row)
            query = "INSERT INTO files VALUES (:path, :content, :size, :stamp, :drive, :folder)"
            database.execute(query, row)
            database.execute("UPDATE contents SET complete = ? WHERE id = ?", (complete, content))
            if complete:
                self._supersede(file.digest, content)
        return entry

    def disown(self, content: int) -> None:
        """Its frames are not of what has its digest, so no file is to match it again."""
        with self._step() as database:
            database.execute("UPDATE contents SET digest = randomblob(32) WHERE id = ?", [content])

    def follow_renamed_folders(self) -> None:
        """Where most of a folder's files have turned up in another, the rest belong there too."""
        query = f"SELECT path, content, drive, folder FROM files WHERE {UNDER_FOLDER}"
        for (old, new), moved in self._moves.most_common():
            rows = self._database.execute(query, _span(old)).fetchall()
            rest = [row for row in rows if self._is_mounted(row[2])]
            new_id, new_drive = files.folder_id(new), os.fsencode(files.drive_of(new))
            if moved < len(rest) and (new_drive, new_id) not in (row[2:] for row in rest):
                continue
            with self._step() as database:
                for path, content, _, _ in rest:
                    now = os.fsencode(os.path.join(new, os.path.relpath(os.fsdecode(path), old)))
                    database.execute(
                        "UPDATE OR REPLACE files SET path = ?, drive = ? "
                        "WHERE path = ? AND content = ?",
                        (now, new_drive, path, content),
                    )

    def prune(self, folder: str) -> tuple[int, int]:
        """Drop the deleted files under it. Counts them, and those that a drive may still hold."""
        query = (
            "SELECT path, content, size, stamp, drive, count(*) OVER (PARTITION BY path) "
            f"FROM files WHERE {UNDER_FOLDER}"
        )
        gone, kept = [], 0
        rows = self._database.execute(query, _span(os.path.realpath(folder)))
        for stored, content, size, stamp, drive, namesakes in rows:
            path = os.fsdecode(stored)
            is_replaced = namesakes > 1 and self._is_replaced(path, size, stamp)
            if is_replaced or files.is_missing(path):
                if self._is_mounted(drive) and not files.lies_in_empty_folder(path):
                    gone.append((stored, content))
                else:
                    kept += 1
        with self._step() as database:
            database.executemany("DELETE FROM files WHERE path = ? AND content = ?", gone)
        return len(gone), kept

    def forget(self, path: str) -> int:
        """Drop the entry of the file that is at an absolute path, or all under it. Counts them."""
        size = os.path.getsize(path) if os.path.isfile(path) else None
        query = f"DELETE FROM files WHERE path = :path AND size = :size OR {UNDER_FOLDER}"
        with self._step() as database:
            key = {"path": os.fsencode(path), "size": size, **_span(path)}
            return database.execute(query, key).rowcount

    def drop_orphans(self) -> None:
        """Contents that no file names. Until a run ends, one may turn up under a new name."""
        self._superseded = [content for (content,) in self._database.execute(ORPHANS)]
        self.commit()

    def commit(self) -> None:
        """Unless a change was interrupted midway."""
        if self._is_midway:
            return
        self._is_midway, database = True, self._database
        add_guesses(database, self._guesses)
        query = "SELECT id FROM frames WHERE content = ?"
        rows = (row for each in self._superseded for row in database.execute(query, [each]))
        remove_guesses(database, (frame for (frame,) in rows))
        database.executemany("DELETE FROM contents WHERE id = ?", zip(self._superseded))
        database.commit()
        self._guesses, self._superseded = {}, []
        self._committed, self._is_midway = time.monotonic(), False

    @contextmanager
    def _step(self) -> Iterator[sqlite3.Connection]:
        self._is_midway = True
        yield self._database
        self._is_midway = False
        now = time.monotonic()
        pause = min(LONGEST_PAUSE_S, PAUSE_SHARE * (now - self._started))
        if now - self._committed >= pause or len(self._guesses) >= MOST_UNCOMMITTED:
            self.commit()

    def _supersede(self, digest: bytes, content: int) -> None:
        """Copies that are offline gain the new analysis too, and the old one's room is reused."""
        query = "SELECT id FROM contents WHERE digest = ? AND model != ?"
        for (old,) in self._database.execute(query, (digest, self._model)).fetchall():
            query = "UPDATE OR REPLACE files SET content = ? WHERE content = ?"
            self._database.execute(query, (content, old))
            self._superseded.append(old)

    def _is_replaced(self, path: str, size: int, stamp: str) -> bool:
        """Whether the file at the path is that of another entry."""
        query = "SELECT 1 FROM files WHERE path = ? AND size = ? AND stamp = ?"
        if isinstance(now := files.look_at(path), File) and (now.size, now.stamp) != (size, stamp):
            return bool(value(self._database, query, os.fsencode(path), now.size, now.stamp))
        return False

    def _find_mounted(self, drive: bytes) -> bool:
        """A drive that has another id now is known by any file that is as it was."""
        if files.is_surely_mounted(os.fsdecode(drive)):
            return True
        query = "SELECT path, size, stamp FROM files WHERE drive = ?"
        return files.has_mount(os.fsdecode(drive)) and any(
            files.is_unchanged(os.fsdecode(path), size, stamp)
            for path, size, stamp in self._database.execute(query, [drive])
        )

    def _drop_old_paths(self, file: File) -> bool:
        database, key = self._database, {"digest": file.digest}
        # Once a run, or each of many copies would look for all of the others.
        if not database.execute("INSERT OR IGNORE INTO traced VALUES (:digest)", key).rowcount:
            return False
        query = f"SELECT path, content, drive FROM files WHERE {OF_DIGEST}"
        old = [
            (path, content)
            for path, content, drive in database.execute(query, key)
            if files.is_missing(os.fsdecode(path)) and files.has_mount(os.fsdecode(drive))
        ]
        database.executemany("DELETE FROM files WHERE path = ? AND content = ?", old)
        self._moves.update(
            filter(None, (_renamed(os.fsdecode(path), file.path) for path, _ in old))
        )
        return bool(old)


def _renamed(old_path: str, new_path: str) -> tuple[str, str] | None:
    """The old and new name of the folder whose renaming would explain a file's move."""
    old, new = os.path.dirname(old_path), os.path.dirname(new_path)
    if not files.is_missing(old):
        return None
    while os.path.basename(old) == os.path.basename(new) and files.is_missing(os.path.dirname(old)):
        old, new = os.path.dirname(old), os.path.dirname(new)
    return old, new


def _span(folder: str) -> dict[str, bytes]:
    """The paths under a folder sort between these two."""
    start = os.fsencode(os.path.join(folder, ""))
    return {"folder": start, "next": start[:-1] + bytes([start[-1] + 1])}
