"""A file of scenes, one a line, that a later run can go on with, and the settings of a run."""

import itertools
import json
import logging
import math
import os
import shutil
from collections.abc import Iterable, Iterator, Mapping
from contextlib import AbstractContextManager, ExitStack, closing, contextmanager, suppress
from dataclasses import asdict, replace
from pathlib import Path
from typing import TYPE_CHECKING, Any

import msgspec
from filelock import FileLock, Timeout

from scenelens.collection.files import File, Ledger, absolute, look_at, with_digest
from scenelens.collection.scratch import Table
from scenelens.core.errors import InputError
from scenelens.core.files import replacing
from scenelens.core.options import Options
from scenelens.scene import Scene
from scenelens.views.phrases import printable

if TYPE_CHECKING:
    from scenelens.collection.box_file import BoxFile
    from scenelens.pipeline.analyzer import Analyzer

logger = logging.getLogger(__name__)

LINE_START = b'{"schema"'
LONGEST_LINE = 2**28
RESUME_FORMAT = 2
# Format 1 names every option, and has these for the default ones and for the built-in model.
DEFAULTS_OF_FORMAT_1 = {
    "room": "auto",
    "max_relations": 15,
    "profile": "balanced",
    "tasks": [
        *("objects", "relations", "key_relations", "description", "camera", "room", "placements")
    ],
    "fps": 1,
}
MODEL_OF_FORMAT_1 = "a349e5a4f446"

Settings = dict[str, Any]


class _Start(msgspec.Struct):
    """How a log was started. `folder`, the working directory, is relative to the log's own."""

    folder: str
    settings: Settings
    format: int = 1


class SceneLog:
    """A line is written whole or, if the run dies, is the last one and is cut off on resuming.

    `has_adopted` tells that it came with scenes of files that its ledger did not know.
    """

    def __init__(self, path: Path, boxes: "BoxFile | None") -> None:
        self._path, self._boxes, self._reached = path, boxes, Table()
        self._ledger, self.has_adopted = Ledger(_beside(path, "files")), False
        # Unbuffered, so that a line is on disk when `add` returns.
        self._file = path.open("ab", buffering=0)
        # What relative sources are relative to, if that is not the working directory.
        self._base: str | None = None

    def close(self) -> None:
        self._file.close()

    def reached(self, source: str) -> float:
        """The time up to which it holds this file: infinite for a photo, negative if not at all."""
        return float(self._reached.get(absolute(source), -math.inf))

    def holds(self, scene: Scene) -> bool:
        return (scene.time or 0) <= self.reached(str(scene.source))

    def add(self, scene: Scene, file: File | None = None) -> None:
        """`file`, with its digest, is the one that the scene was made from."""
        if file:
            self._ledger.add(file, self._boxes_of(file.source))
        self._append(self._line(scene))
        self._note(scene)

    def __iter__(self) -> Iterator[Scene]:
        """Its scenes, with sources that hold in the working directory."""
        return (scene for _, scene in self._lines())

    def fates(self, sources: Iterable[str]) -> Table:
        """By path, the fate and the present source of each file that has moved or changed."""
        fates = Table()
        # A new run's other boxes are no reason to remove results before it has replaced them.
        boxes_of = self._boxes_of if self._path.stat().st_size else None
        for path, fate, source in self._ledger.follow(sources, boxes_of):
            fates[path] = fate, source
        return fates

    def apply(self, fates: Table, *, keep_outdated: bool = True) -> None:
        """Have scenes follow their moved files, and take out those of changed ones."""
        if any(fates.values()):
            with replacing(self._path) as partial:
                self._rewrite(partial, fates, keep_outdated)
                self._file.close()
            self._file, self._reached = self._path.open("ab", buffering=0), Table()
            for scene in self:
                self._note(scene)
        self._ledger.save()

    def _rewrite(self, partial: Path, fates: Table, keep_outdated: bool) -> None:
        with partial.open("wb") as kept, ExitStack() as stack:
            outdated = None
            for line, scene in self._lines():
                fate, source = fates.get(absolute(str(scene.source)), (None, None))
                if fate is None:
                    kept.write(line)
                elif fate == "moved":
                    kept.write(self._line(replace(scene, source=source)))
                elif keep_outdated:
                    if outdated is None:
                        outdated = stack.enter_context((path := numbered(self._path)).open("xb"))
                        logger.info(printable(f"Earlier scenes of changed files are in {path}."))
                    outdated.write(line)
        shutil.copymode(self._path, partial)

    def _line(self, scene: Scene) -> bytes:
        if self._base is not None:
            scene = replace(scene, source=absolute(str(scene.source)))
        return f"{scene.to_json()}\n".encode()

    def _lines(self) -> Iterator[tuple[bytes, Scene]]:
        with self._path.open("rb") as lines:
            for line in filter(bytes.strip, lines):
                scene = _scene(line)
                if self._base is not None:
                    scene = replace(scene, source=os.path.join(self._base, str(scene.source)))
                yield line, scene

    def _boxes_of(self, source: str) -> str:
        return self._boxes.digest_of(source) if self._boxes else ""

    def _note(self, scene: Scene) -> None:
        self._reached[absolute(str(scene.source))] = math.inf if scene.time is None else scene.time

    def _append(self, content: bytes) -> None:
        length = self._file.seek(0, os.SEEK_END)
        try:
            while content:
                content = content[self._file.write(content) :]
        except OSError as error:
            self._file.truncate(length)
            raise OSError(error.errno, error.strerror, str(self._path)) from None

    def _resume(self, settings: Settings, name: Path) -> int:
        """Take in what is there, and count it. Nothing changes unless all of it is in order."""
        count, length, ends_line = _whole_lines(self._path)
        start, written = _start_of(self._path), self._path.stat().st_mtime
        if count and start:
            _check_settings(start, settings, name)
        self._file.truncate(length)
        if not ends_line:
            self._append(b"\n")
        if count:
            self._find_base(start, name)
        for scene in self:
            self._adopt(str(scene.source), written)
            self._note(scene)
        if not count or not start:
            _write_start(self._path, settings)
        return count

    def _find_base(self, start: _Start | None, name: Path) -> None:
        """The log may have been moved or copied, with or without its photos and hidden files."""
        folders = [os.path.realpath(self._path.parent / start.folder)] if start else []
        here = os.path.realpath(os.curdir)
        bases = [None if folder == here else folder for folder in [*folders, here]]
        for base in bases:
            self._base = base
            if any(os.path.exists(str(scene.source)) for scene in self):
                return
        if self._ledger.is_empty:
            raise InputError(
                f"None of the files that {name} has results of is found from here. Resume in the "
                "folder where that run started, with its photos in place, or start a new run."
            )
        self._base = bases[0]

    def _adopt(self, source: str, written: float) -> None:
        """Without an entry in the ledger, a file counts as changed if it is newer than the log."""
        if self._ledger.knows(absolute(source)):
            return
        if isinstance(file := with_digest(look_at(source)), File):
            boxes_written = self._boxes.path.stat().st_mtime if self._boxes else 0
            if max(os.path.getmtime(source), boxes_written) > written:
                file = replace(file, stamp="", digest=b"")
            self._ledger.note(file, self._boxes_of(source))
            self.has_adopted = True


@contextmanager
def open_log(
    path: Path,
    settings: Settings,
    *,
    resume: bool,
    boxes: "BoxFile | None" = None,
    within: Path | None = None,
) -> Iterator[SceneLog]:
    """`settings` are those that shape a scene. A log is resumed only with its first ones.

    Unless it is resumed, an earlier log is kept under a numbered name. One that is merely the
    bookkeeping `within` a folder of results is emptied.
    """
    name = within or path
    if path.is_symlink():
        if not resume and path.exists() and path.stat().st_size:
            raise InputError(f"{path} is a link to a file that is in use. Give a new name.")
        path = path.resolve()
    path.parent.mkdir(parents=True, exist_ok=True)
    with exclusively(path, name):
        if not resume and within:
            path.unlink(missing_ok=True)
        elif not resume and path.is_file() and path.stat().st_size:
            kept = set_aside(path)
            for ending in ("resume", "files"):
                with suppress(FileNotFoundError):
                    _beside(path, ending).replace(_beside(kept, ending))
        with closing(SceneLog(path, boxes)) as log:
            if count := log._resume(settings, name):
                logger.info(printable(f"Resuming {name}, which holds {count} scenes."))
            yield log


def exclusively(path: Path, name: Path) -> AbstractContextManager[object]:
    """The lock that keeps two runs from writing one file, which the user knows as `name`."""
    try:
        return FileLock(_beside(path, "lock")).acquire(timeout=0)
    except Timeout:
        raise InputError(f"Another run is writing {name}. Let it end, or stop it.") from None


def numbered(path: Path) -> Path:
    """The first of `NAME.1`, `NAME.2` and so on that is free."""
    names = (path.with_name(f"{path.name}.{number}") for number in itertools.count(1))
    return next(name for name in names if not name.exists())


def set_aside(path: Path) -> Path:
    kept = path.rename(numbered(path))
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
                        f"{path}, line {number}: {error} Mend it, or start a new run."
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


def _start_of(path: Path) -> _Start | None:
    try:
        start = msgspec.convert(json.loads(_beside(path, "resume").read_bytes()), _Start)
    except (FileNotFoundError, ValueError, RecursionError):
        return None
    return start if _is_path(start.folder) else None


def _write_start(path: Path, settings: Settings) -> None:
    folder = os.path.realpath(os.curdir)
    # Windows has no relative path from one drive to another.
    with suppress(ValueError):
        folder = os.path.relpath(folder, path.parent.resolve())
    with replacing(_beside(path, "resume")) as partial:
        start = _Start(folder, settings, RESUME_FORMAT)
        partial.write_text(json.dumps(msgspec.to_builtins(start)), "ascii")


def _check_settings(start: _Start, now: Settings, name: Path) -> None:
    earlier = start.settings
    if start.format == 1:
        earlier = upgraded(earlier)
        # Format 1 took the digest of fewer of a model's files, so the two cannot be compared.
        if "model" in earlier and "model" in now:
            earlier["model"] = now["model"]
    if changes := differences(earlier, now):
        raise InputError(
            f"{name} was started with other options: {changes}. "
            "Give the same ones, or start a new run."
        )
    if earlier.get("built_in_model") != now.get("built_in_model"):
        logger.warning(printable(f"{name} keeps the scenes that an earlier built-in model made."))


def settings_of(analyzer: "Analyzer", **others: object) -> Settings:
    """The model and the options that were chosen. Defaults may change between versions."""
    from scenelens.runtime.model_folder import BUILT_IN

    is_built_in = analyzer.model.path.resolve() == BUILT_IN.resolve()
    model = {"built_in_model" if is_built_in else "model": analyzer.model.digest()[:12]}
    defaults, settings = _defaults(), _as_json(asdict(analyzer.options) | others)
    return {key: value for key, value in settings.items() if value != defaults.get(key)} | model


def upgraded(settings: Settings) -> Settings:
    """From format 1 of a log or an index."""
    chosen = {key: each for key, each in settings.items() if each != DEFAULTS_OF_FORMAT_1.get(key)}
    if chosen.get("model") == MODEL_OF_FORMAT_1:
        chosen["built_in_model"] = chosen.pop("model")
    return chosen | {"boxes": True} if "boxes" in chosen else chosen


def differences(earlier: Settings, now: Settings) -> str:
    """In words, or nothing if the two differ only in the version of the built-in model."""

    def shown(value: object) -> object:
        if isinstance(value, list):
            return ",".join(map(str, value))
        return "unset" if value is None else value

    earlier, now = _defaults() | earlier, _defaults() | now
    # A later version may make a task from others that are new.
    with suppress(InputError, TypeError):
        earlier["tasks"] = list(Options(tasks=earlier["tasks"]).tasks)
    return "; ".join(
        f"{key} was {shown(earlier.get(key))} and is now {shown(now.get(key))}"
        for key in earlier | now
        if key != "built_in_model" and earlier.get(key) != now.get(key)
    )


def _defaults() -> Settings:
    return _as_json(asdict(Options()) | {"fps": 1.0, "boxes": False, "graphs_only": False})


def _as_json(settings: Mapping[str, Any]) -> Settings:
    return dict(json.loads(json.dumps(settings, default=sorted)))
