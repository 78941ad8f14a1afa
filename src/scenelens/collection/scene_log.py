"""A file of scenes, one a line, that a later run can go on with."""

import itertools
import json
import logging
import math
import os
from collections.abc import Iterator, Mapping
from contextlib import ExitStack, contextmanager, suppress
from dataclasses import replace
from pathlib import Path
from typing import Any, BinaryIO

import msgspec
from filelock import FileLock, Timeout

from scenelens.collection.scratch import Table
from scenelens.core.errors import InputError
from scenelens.core.files import replacing
from scenelens.scene import Scene
from scenelens.views.phrases import printable

logger = logging.getLogger(__name__)

LINE_START = b'{"schema"'
LONGEST_LINE = 2**28


class _Record(msgspec.Struct):
    """How a log was started. `folder`, the working directory, is relative to the log's own."""

    folder: str
    settings: dict[str, Any]


class SceneLog:
    """A line is written whole or, if the run dies, is the last one and is cut off on resuming."""

    def __init__(self, path: Path, file: BinaryIO) -> None:
        self._path, self._file = path, file
        self._reached = Table()
        # What relative sources are relative to, if that is not the working directory.
        self._base: str | None = None

    def reached(self, source: str) -> float:
        """The time up to which it holds this file: infinite for a photo, negative if not at all."""
        return float(self._reached.get(identity(source), -math.inf))

    def holds(self, scene: Scene) -> bool:
        return (scene.time or 0) <= self.reached(str(scene.source))

    def add(self, scene: Scene) -> None:
        if self._base is not None:
            scene = replace(scene, source=identity(str(scene.source)))
        self._append(f"{scene.to_json()}\n".encode())
        self._note(scene)

    def __iter__(self) -> Iterator[Scene]:
        """Its scenes, with sources that hold in the working directory."""
        with self._path.open("rb") as lines:
            for line in filter(bytes.strip, lines):
                scene = _scene(line)
                if self._base is not None:
                    scene = replace(scene, source=os.path.join(self._base, str(scene.source)))
                yield scene

    def _note(self, scene: Scene) -> None:
        self._reached[identity(str(scene.source))] = math.inf if scene.time is None else scene.time

    def _append(self, content: bytes) -> None:
        length = self._file.seek(0, os.SEEK_END)
        try:
            while content:
                content = content[self._file.write(content) :]
        except OSError as error:
            self._file.truncate(length)
            raise OSError(error.errno, error.strerror, str(self._path)) from None

    def _resume(self, settings: dict[str, Any], name: Path) -> int:
        """Take in what is there, and count it. Nothing changes unless all of it is in order."""
        count, length, ends_line = _whole_lines(self._path)
        record = _record_of(self._path)
        if count and record:
            _check_settings(record.settings, settings, name)
        self._file.truncate(length)
        if not ends_line:
            self._append(b"\n")
        if not count:
            _write_record(self._path, settings)
            return 0

        # The log may have been moved or copied, with or without its photos and its record.
        folders = [os.path.realpath(self._path.parent / record.folder)] if record else []
        for folder in [*folders, os.path.realpath(os.curdir)]:
            self._base = None if os.path.realpath(os.curdir) == folder else folder
            if any(os.path.exists(str(scene.source)) for scene in self):
                break
        else:
            raise InputError(
                f"None of the files that {name} has results of is found from here. Resume in the "
                "folder where that run started, with its photos in place, or leave out --resume."
            )
        for scene in self:
            self._note(scene)
        if not record:
            _write_record(self._path, settings)
        return count


@contextmanager
def open_log(
    path: Path, settings: Mapping[str, Any], *, resume: bool, within: Path | None = None
) -> Iterator[SceneLog]:
    """`settings` are those that shape a scene. A log is resumed only with its first ones.

    Unless it is resumed, an earlier log is kept under a numbered name. One that is merely the
    bookkeeping `within` a folder of results is emptied.
    """
    settings, name = json.loads(json.dumps(settings, default=sorted)), within or path
    if path.is_symlink():
        if not resume and path.exists() and path.stat().st_size:
            raise InputError(f"{path} is a link to a file that is in use. Give --jsonl a new name.")
        path = path.resolve()
    path.parent.mkdir(parents=True, exist_ok=True)
    with ExitStack() as stack:
        try:
            stack.enter_context(FileLock(_beside(path, "lock"), timeout=0))
        except Timeout:
            raise InputError(f"Another run is writing {name}. Let it end, or stop it.") from None
        if not resume and not within and path.is_file() and path.stat().st_size:
            kept = set_aside(path)
            if _beside(path, "resume").exists():
                _beside(path, "resume").replace(_beside(kept, "resume"))
        # Unbuffered, so that a line is on disk when `add` returns.
        file = stack.enter_context(path.open("ab", buffering=0))
        if not resume:
            file.truncate(0)
        log = SceneLog(path, file)
        if count := log._resume(settings, name):
            logger.info(printable(f"Resuming {name}, which holds {count} scenes."))
        yield log


def identity(source: str) -> str:
    """One name for a file however its folder is spelled. A link to it is another file."""
    folder, name = os.path.split(source)
    return os.path.join(os.path.realpath(folder), name)


def set_aside(path: Path) -> Path:
    names = (path.with_name(f"{path.name}.{number}") for number in itertools.count(1))
    kept = path.rename(next(name for name in names if not name.exists()))
    logger.info(printable(f"The earlier {path} is now {kept}."))
    return kept


def _whole_lines(path: Path) -> tuple[int, int, bool]:
    """The number of scenes, their length without a torn last line, and whether they end a line."""
    count, length, ends_line = 0, 0, True
    with path.open("rb") as file:
        for number, line in enumerate(iter(lambda: file.readline(LONGEST_LINE), b""), start=1):
            if line.strip():
                try:
                    _scene(line)
                except InputError as error:
                    if _is_torn(line) and not file.read(1024).strip():
                        break
                    raise InputError(
                        f"{path}, line {number}: {error} Mend it, or leave out --resume."
                    ) from None
                count += 1
            length, ends_line = length + len(line), line.endswith(b"\n")
    return count, length, ends_line


def _scene(line: bytes) -> Scene:
    try:
        scene = Scene.from_json(line.decode("utf-8-sig"))
    except UnicodeDecodeError:
        raise InputError("Not UTF-8 text.") from None
    if not _is_path(str(scene.source)):
        raise InputError("Its source is no path.")
    return scene


def _is_path(text: str) -> bool:
    try:
        return b"\0" not in os.fsencode(text)
    except UnicodeEncodeError:
        return False


def _is_torn(line: bytes) -> bool:
    """Whether it is the start of a scene. A loss of power can leave zeros in place of the rest."""
    start = line.strip().rstrip(b"\0")
    try:
        # A line that goes on after a whole scene may hold many more.
        _, end = json.JSONDecoder().raw_decode(start.decode(errors="replace"))
    except (ValueError, RecursionError):
        return LINE_START.startswith(start[: len(LINE_START)])
    return end == len(start) < len(line.strip())


def _beside(path: Path, ending: str) -> Path:
    return path.with_name(f".{path.name}.{ending}")


def _record_of(path: Path) -> _Record | None:
    try:
        record = msgspec.convert(json.loads(_beside(path, "resume").read_bytes()), _Record)
    except (FileNotFoundError, ValueError, RecursionError):
        return None
    return record if _is_path(record.folder) else None


def _write_record(path: Path, settings: dict[str, Any]) -> None:
    folder = os.path.realpath(os.curdir)
    # Windows has no relative path from one drive to another.
    with suppress(ValueError):
        folder = os.path.relpath(folder, path.parent.resolve())
    with replacing(_beside(path, "resume")) as partial:
        partial.write_text(json.dumps({"folder": folder, "settings": settings}), "ascii")


def changed_flags(earlier: Mapping[str, Any], now: Mapping[str, Any]) -> str:
    """How two runs' settings differ, in words, or nothing if they do not."""

    def shown(value: object) -> object:
        if isinstance(value, list):
            return ",".join(map(str, value))
        return "unset" if value is None else value

    return "; ".join(
        f"--{key.replace('_', '-')} was {shown(earlier[key])} and is now {shown(value)}"
        for key, value in now.items()
        if earlier.get(key, value) != value
    )


def _check_settings(earlier: dict[str, Any], now: dict[str, Any], name: Path) -> None:
    if changes := changed_flags(earlier, now):
        raise InputError(
            f"{name} was started with other options: {changes}. "
            "Give the same ones, or leave out --resume."
        )
