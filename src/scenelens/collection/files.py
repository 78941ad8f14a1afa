"""Knowing a file by its content, and telling one that was deleted from one whose drive is away.

The index and `--resume` both go by this: a file with the size and stamp that it had is unchanged,
and any other is known by its digest.
"""

import hashlib
import json
import os
import stat
from collections.abc import Callable, Generator, Iterable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import lru_cache
from pathlib import Path
from typing import Literal

import msgspec

from scenelens.collection.scratch import Table
from scenelens.core.errors import InputError
from scenelens.core.files import replacing
from scenelens.core.parallel import in_order

HASHING_THREADS = 4
# A search would wait too long for the digest of a larger file, and goes by its time of writing.
LARGEST_CHECKED_BYTES = 100_000_000


@dataclass(frozen=True)
class File:
    """`source` is as the user named it, and `path` absolute. Any write changes `stamp`."""

    source: str
    path: str
    size: int
    stamp: str
    digest: bytes = b""

    def is_unchanged(self) -> bool:
        return is_unchanged(self.source, self.size, self.stamp)


def absolute(source: str) -> str:
    """One name for a file however its folder is spelled. A link to it is another file."""
    folder, name = os.path.split(source)
    return os.path.join(os.path.realpath(folder), name)


def look_at(source: str) -> File | InputError:
    try:
        status = os.stat(source)
    except OSError as error:
        return InputError(f"{source}: {error.strerror}.")
    if not stat.S_ISREG(status.st_mode):
        return InputError(f"{source}: it is a pipe or a device. Save it as a file.")
    stamp = f"{status.st_mtime_ns} {status.st_ctime_ns}"
    return File(source, absolute(source), status.st_size, stamp)


def with_digest(file: File | InputError) -> File | InputError:
    if isinstance(file, InputError):
        return file
    try:
        with open(file.source, "rb") as stream:
            return replace(file, digest=hashlib.file_digest(stream, "sha256").digest())
    except OSError as error:
        return InputError(f"{file.source}: {error.strerror}.")


def with_digests(
    files: Iterable[File | InputError], threads: int | None = None
) -> Generator[File | InputError, None, None]:
    """In order. A few are read ahead, unless the cap of `threads` is 1."""
    with ThreadPoolExecutor(HASHING_THREADS) as readers:
        yield from in_order(readers, with_digest, files, 1 if threads == 1 else 2 * HASHING_THREADS)


def is_unchanged(source: str, size: int, stamp: str) -> bool:
    now = look_at(source)
    return isinstance(now, File) and (now.size, now.stamp) == (size, stamp)


def still_holds(source: str, size: int, stamp: str, digest: bytes) -> bool:
    """Whether the file is within reach, and has the content that it had."""
    now = look_at(source)
    if isinstance(now, InputError) or now.size != size:
        return False
    if now.stamp == stamp or size > LARGEST_CHECKED_BYTES:
        return now.stamp.partition(" ")[0] == stamp.partition(" ")[0]
    now = with_digest(now)
    return isinstance(now, File) and now.digest == digest


# A file is "replaced" where its folder is another, as when a second card is in the first's place.
Fate = Literal["moved", "changed", "replaced"]


class _Entry(msgspec.Struct, array_like=True):
    """`relative` is the path from the ledger's folder, and `boxes` a digest of supplied boxes."""

    path: str
    relative: str
    size: int
    stamp: str
    digest: str
    folder: str
    boxes: str


class Ledger:
    """What each file held when its results were written. It is kept as JSON lines beside them."""

    def __init__(self, path: Path) -> None:
        self._path, self._home = path, os.path.realpath(path.parent)
        # By path; and the clues that lead from a file at a new path to its entry.
        self._entries, self._clues = Table(), Table()
        self.is_empty = True
        with suppress(FileNotFoundError), path.open("rb") as lines:
            for line in lines:
                # The file of a torn line is taken for one that the ledger does not know.
                with suppress(ValueError, RecursionError):
                    self._load(msgspec.convert(json.loads(line), _Entry))

    def knows(self, path: str) -> bool:
        return bool(self._entry(path) or self._clues.get(["place", path]))

    def note(self, file: File, boxes: str) -> _Entry:
        """Until `save`, nothing is written."""
        folder, relative = os.path.dirname(file.path), file.path
        # Windows has no relative path from one drive to another.
        with suppress(ValueError):
            relative = os.path.relpath(file.path, self._home)
        identity = f"{drive_of(folder)}\0{folder_id(folder)}"
        entry = _Entry(
            file.path, relative, file.size, file.stamp, file.digest.hex(), identity, boxes
        )
        self._entries[file.path] = msgspec.to_builtins(entry)
        return entry

    def add(self, file: File, boxes: str) -> None:
        if self._entry(file.path) != (entry := self.note(file, boxes)):
            with self._path.open("a", encoding="ascii") as lines:
                print(json.dumps(msgspec.to_builtins(entry)), file=lines)

    def save(self) -> None:
        with replacing(self._path) as partial, partial.open("w", encoding="ascii") as lines:
            lines.writelines(f"{json.dumps(each)}\n" for each in self._entries.values() if each)

    def follow(
        self, sources: Iterable[str], boxes_of: Callable[[str], str] | None
    ) -> Iterator[tuple[str, Fate, str]]:
        """Each path whose results no longer hold as they stand, its fate, and its source now.

        Without `boxes_of`, which gives the digest of a source's boxes, those are not compared.
        """
        suspects = (each for each in map(look_at, sources) if self._is_suspect(each, boxes_of))
        for file in with_digests(suspects):
            if isinstance(file, InputError) or (earlier := self._earlier(file)) is None:
                continue
            now = self.note(file, boxes_of(file.source) if boxes_of else earlier.boxes)
            is_same = (earlier.digest, earlier.boxes) == (now.digest, now.boxes)
            if earlier.path == file.path:
                is_replaced = earlier.folder != now.folder and earlier.digest != now.digest
                if not is_same:
                    yield file.path, "replaced" if is_replaced else "changed", file.source
                continue
            if is_same or is_missing(earlier.path):
                self._entries[earlier.path] = None
                yield earlier.path, "moved" if is_same else "changed", file.source
            if not is_same:
                yield file.path, "changed", file.source

    def _load(self, entry: _Entry) -> None:
        self._entries[entry.path], self.is_empty = msgspec.to_builtins(entry), False
        place = os.path.normpath(os.path.join(self._home, entry.relative))
        if place != entry.path:
            self._clues[["place", place]] = entry.path
        if is_missing(entry.path):
            name = os.path.basename(entry.path)
            for clue in (["size", entry.size], [entry.digest], [entry.digest, name]):
                self._clues[clue] = entry.path

    def _entry(self, path: str | None) -> _Entry | None:
        return None if (stored := self._entries.get(path)) is None else _Entry(*stored)

    def _is_suspect(self, file: File | InputError, boxes_of: Callable[[str], str] | None) -> bool:
        """Whether it may be a known file that has moved or changed, and so has to be read."""
        if isinstance(file, InputError):
            return False
        if entry := self._entry(file.path):
            now = file.size, file.stamp, boxes_of(file.source) if boxes_of else entry.boxes
            return (entry.size, entry.stamp, entry.boxes) != now
        return self.knows(file.path) or bool(self._clues.get(["size", file.size]))

    def _earlier(self, file: File) -> _Entry | None:
        """The entry of its path, else of its place beside the ledger, else of its content."""
        digest, name = file.digest.hex(), os.path.basename(file.path)
        clues = ["place", file.path], [digest, name], [digest]
        return next(filter(None, map(self._entry, [file.path, *map(self._clues.get, clues)])), None)


def is_missing(path: str) -> bool:
    """Not there, as opposed to out of reach."""
    try:
        os.lstat(path)
    except (OSError, ValueError) as error:
        return isinstance(error, FileNotFoundError | NotADirectoryError)
    return False


def lies_in_empty_folder(path: str) -> bool:
    """Whether the nearest folder that is still there is empty, as an unused mount point is."""
    folder = os.path.dirname(path)
    while not os.path.isdir(folder) and folder != os.path.dirname(folder):
        folder = os.path.dirname(folder)
    try:
        with os.scandir(folder) as entries:
            return all(entry.name.startswith(".") for entry in entries)
    except OSError:
        return True


def folder_id(folder: str) -> str:
    """It outlasts a rename, and tells the folder from another that takes its place."""
    try:
        return str(os.stat(folder).st_ino)
    except OSError:
        return ""


def drive_of(folder: str) -> str:
    """An absolute path's mount point, a NUL, and the id of the volume that is mounted there."""
    point = _mount_point(folder)
    return f"{point}\0{_volume_id(point)}"


def has_mount(drive: str) -> bool:
    """Whether it, or another in its place, is mounted."""
    point, _, _ = drive.partition("\0")
    # On Windows, any letter counts as a mount point.
    return os.path.ismount(point) and os.path.isdir(point)


def is_surely_mounted(drive: str) -> bool:
    """If not, it may still be: some drives get another id each time that they are mounted."""
    point, _, _ = drive.partition("\0")
    is_fixed = point in (os.sep, _mount_point(os.path.realpath(os.path.expanduser("~"))))
    return is_fixed or (has_mount(drive) and drive == drive_of(point))


@lru_cache(maxsize=64)
def _mount_point(folder: str) -> str:
    parent = os.path.dirname(folder)
    return folder if parent == folder or os.path.ismount(folder) else _mount_point(parent)


def _volume_id(point: str) -> int | None:
    try:
        device = os.stat(point).st_dev
        if os.name == "nt":
            return device  # The volume's serial number.
        status = os.statvfs(point)
    except OSError:
        return None
    # FAT and others give the port's number for an id, which any drive in that port shares.
    return status.f_blocks if status.f_fsid == device else status.f_fsid
