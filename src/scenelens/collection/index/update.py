"""Bring an index up to date with folders of photos and videos."""

import json
import logging
import math
import os
import sqlite3
import uuid
from collections.abc import Callable, Generator, Iterable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from dataclasses import asdict, dataclass, field
from functools import partial
from pathlib import Path

from scenelens.collection.batch import Result, ThisMachine, Workers, run_batch, with_progress
from scenelens.collection.index import disk
from scenelens.collection.index.database import parts_of, value, writing
from scenelens.collection.index.disk import File
from scenelens.collection.index.job import record_of
from scenelens.collection.index.origin import Origin, read_origin, write_origin
from scenelens.collection.index.writer import Writer
from scenelens.collection.scene_log import changed_flags
from scenelens.collection.walk import files_under
from scenelens.core.errors import InputError
from scenelens.core.parallel import in_order
from scenelens.media.video import check_fps
from scenelens.pipeline.analyzer import Analyzer
from scenelens.runtime.labels import TABLES
from scenelens.runtime.weights import DETR, SIGLIP
from scenelens.views.phrases import printable

logger = logging.getLogger(__name__)

HASHING_THREADS = 4
Location = str | os.PathLike[str]


@dataclass
class Changes:
    """Counts of files. `copied` ones have the content of another, and `out_of_reach` ones are
    missing but were not pruned, as their drive may be unmounted."""

    analysed: int = 0
    unchanged: int = 0
    moved: int = 0
    copied: int = 0
    pruned: int = 0
    out_of_reach: int = 0
    errors: list[str] = field(default_factory=list)

    def __str__(self) -> str:
        others = {"unchanged": self.unchanged, "moved": self.moved, "copied": self.copied}
        others |= {"pruned": self.pruned, "failed": len(self.errors)}
        counts = "".join(f", {count} {name}" for name, count in others.items() if count)
        kept = (
            f" Kept {self.out_of_reach} whose drive is away or whose folder is empty. "
            "To prune an empty folder's, delete the folder."
        )
        return f"Files: {self.analysed} analysed{counts}.{kept if self.out_of_reach else ''}"


def update_index(
    index: Location,
    paths: Location | Iterable[Location],
    analyzer: Analyzer | None = None,
    *,
    graphs_only: bool = False,
    prune: bool = False,
    fps: float = 1,
    workers: Workers | None = None,
) -> Changes:
    """Analyse the new and changed files under `paths` into the file `index`.

    A file that fails is logged and the rest go on. `workers` may be a cluster's.
    """
    check_fps(fps)
    listed = [paths] if isinstance(paths, str | os.PathLike) else paths
    named = [os.fsdecode(each) for each in listed]
    analyzer = analyzer or Analyzer()
    if "relations" not in analyzer.options.tasks:
        raise InputError("An index is searched by its relations. Add relations to --tasks.")
    with writing(Path(index)) as database:
        _settle_origin(database, analyzer, graphs_only, Path(index))
        writer = Writer(database)
        run = _Run(writer, partial(files_under, named, parts_of(Path(index))), fps)
        try:
            run.analyse(workers or ThisMachine(analyzer.for_many()), graphs_only)
            for folder in filter(os.path.isdir, named if prune else ()):
                pruned, kept = writer.prune(folder)
                run.changes.pruned += pruned
                run.changes.out_of_reach += kept
            writer.drop_orphans()
        finally:
            writer.commit()
    return run.changes


def _settle_origin(
    database: sqlite3.Connection, analyzer: Analyzer, graphs_only: bool, path: Path
) -> None:
    """An index that holds a frame takes more only from the same models and options."""
    model = analyzer.model
    settings = asdict(analyzer.options) | {"model": model.digest()[:12], "graphs_only": graphs_only}
    backbones = {"encoder": model.encoder, DETR.repository: DETR.revision}
    if not graphs_only:
        backbones[SIGLIP.repository] = SIGLIP.revision
    origin = Origin(uuid.uuid4().hex, json.loads(json.dumps(settings)), backbones, model.vocabulary)
    if value(database, "SELECT 1 FROM frames") is None:
        with database:
            write_origin(database, origin, model.tables(TABLES)["vectors"])
        return
    earlier = read_origin(database)
    changes = changed_flags(earlier.settings, origin.settings)
    if changes or earlier.backbones != backbones:
        raise InputError(
            f"{path} was built with other models or options, and an index does not mix them: "
            f"{changes or 'the backbones differ'}. Give the same ones, or another --db."
        )


class _Run:
    def __init__(
        self, writer: Writer, walk: Callable[[], Iterator[str | InputError]], fps: float
    ) -> None:
        self._writer, self._walk, self._fps = writer, walk, fps
        self.changes = Changes()
        # The content of each source that is being analysed, and the files that wait for it.
        self._contents: dict[str, int] = {}
        self._waiting: dict[int, list[File]] = {}

    def analyse(self, workers: Workers, graphs_only: bool) -> None:
        writer = self._writer
        job = partial(record_of, graphs_only=graphs_only)

        def reached(source: str) -> float:
            return writer.reached(self._contents[source])

        due = (each for each in self._files() if not self._is_held(each))
        expected = (each.source for each in due if isinstance(each, File))
        with (
            closing(self._to_analyse()) as sources,
            closing(run_batch(sources, job, workers, fps=self._fps, after=reached)) as events,
            closing(with_progress(events, expected, self._fps)) as shown,
        ):
            for event in shown:
                if isinstance(event, Result):
                    writer.add(self._contents[event.source], event.value)
                elif event.source is not None:
                    self._finish(self._contents.pop(event.source), event.error)

    def _files(self) -> Iterator[File | InputError]:
        for each in self._walk():
            yield disk.look_at(each) if isinstance(each, str) else each

    def _is_held(self, file: File | InputError) -> bool:
        return isinstance(file, File) and self._writer.holds(file, self._fps)

    def _changed(self) -> Iterator[File | InputError]:
        for file in self._files():
            if self._is_held(file):
                self.changes.unchanged += 1
            else:
                yield file

    def _to_analyse(self) -> Generator[str, None, None]:
        """One file of each new content. Those of a known content are entered on the way."""
        read = partial(disk.with_content, fps=self._fps)
        with ThreadPoolExecutor(HASHING_THREADS) as threads:
            for file in in_order(threads, read, self._changed(), 2 * HASHING_THREADS):
                if isinstance(file, InputError):
                    self._fail(str(file))
                    continue
                content, complete = self._writer.content_of(file)
                if complete or self._writer.reached(content) == math.inf:
                    self._enter(file, content)
                elif content in self._waiting:
                    self._waiting[content].append(file)
                elif file.source not in self._contents:
                    self._contents[file.source], self._waiting[content] = content, [file]
                    yield file.source

    def _finish(self, content: int, error: InputError | None) -> None:
        first, *copies = self._waiting.pop(content)
        if not disk.is_unchanged(first.source, first.size, first.stamp):
            self._writer.disown(content)
            error = InputError(f"{first.source}: it changed as it was read. Index it again.")
        elif self._writer.reached(content) > -math.inf:
            # What a damaged video has can be found, and the next run tries for the rest.
            self._writer.link(first, content, complete=error is None)
        if error is None:
            self.changes.analysed += 1
            for copy in copies:
                self._enter(copy, content)
        else:
            self._fail(str(error))
            for copy in copies:
                self._fail(f"{copy.source}: it is a copy of {first.source}, which failed.")

    def _enter(self, file: File, content: int) -> None:
        match self._writer.link(file, content):
            case "unchanged":
                self.changes.unchanged += 1
            case "moved":
                self.changes.moved += 1
            case "new":
                self.changes.copied += 1

    def _fail(self, message: str) -> None:
        logger.warning(printable(message))
        self.changes.errors.append(message)
