"""Bring an index up to date with folders of photos and videos."""

import hashlib
import logging
import math
import os
import sqlite3
import uuid
from collections import Counter
from collections.abc import Generator, Iterable, Iterator
from contextlib import closing
from dataclasses import dataclass, field, replace
from functools import lru_cache, partial
from pathlib import Path
from threading import Lock

import numpy as np

from scenelens.collection import walk
from scenelens.collection.batch import Result, ThisMachine, Workers, run_batch, with_progress
from scenelens.collection.files import File, absolute, look_at, with_digests
from scenelens.collection.index.database import (
    Labels,
    Origin,
    parts_of,
    read_class_vectors,
    read_origin,
    value,
    write_origin,
    writing,
)
from scenelens.collection.index.records import RECORD_VERSION, Record
from scenelens.collection.index.writer import Writer
from scenelens.collection.scene_log import differences, settings_of
from scenelens.core.errors import InputError
from scenelens.media import Photo
from scenelens.media.video import check_fps
from scenelens.pipeline.analyzer import Analyzer
from scenelens.runtime.backbones import ImageTower
from scenelens.runtime.labels import TABLES
from scenelens.runtime.weights import DETR, SIGLIP
from scenelens.views.phrases import printable

logger = logging.getLogger(__name__)

Location = str | os.PathLike[str]

_loading = Lock()
_image_tower = lru_cache(maxsize=1)(ImageTower)


@dataclass
class Changes:
    """Counts of files.

    `copied` ones have the content of another. `out_of_reach` ones are missing but were not pruned,
    as their drive may be unmounted. `outdated` ones keep the entry that an earlier model made.
    """

    analysed: int = 0
    unchanged: int = 0
    moved: int = 0
    copied: int = 0
    pruned: int = 0
    out_of_reach: int = 0
    errors: list[str] = field(default_factory=list)
    outdated: int = 0
    passed_over: Counter[str] = field(default_factory=Counter)

    def __str__(self) -> str:
        others = {"unchanged": self.unchanged, "moved": self.moved, "copied": self.copied}
        others |= {"pruned": self.pruned, "failed": len(self.errors)}
        counts = "".join(f", {count} {name}" for name, count in others.items() if count)
        lines = [walk.passed_over_in_words(self.passed_over)] if self.passed_over else []
        lines.append(f"Files: {self.analysed} analysed{counts}.")
        if self.out_of_reach:
            lines.append(
                f"Kept {self.out_of_reach} whose drive is away or whose folder is empty. "
                "To prune an empty folder's, delete the folder."
            )
        if self.outdated:
            lines.append(f"Kept {self.outdated} of an earlier model, until they are indexed again.")
        return "\n".join(lines)


def update_index(
    index: Location,
    paths: Location | Iterable[Location],
    analyzer: Analyzer | None = None,
    *,
    graphs_only: bool = False,
    prune: bool = False,
    fps: float = 1,
    exclude: str | Iterable[str] = (),
    workers: Workers | None = None,
) -> Changes:
    """Analyse into the file `index` what is new or changed under `paths`, or of an earlier model.

    A file that fails is logged and the rest go on. `workers` may be a cluster's.
    """
    check_fps(fps)
    listed = [paths] if isinstance(paths, str | os.PathLike) else paths
    named = [os.fsdecode(each) for each in listed]
    patterns = [exclude] if isinstance(exclude, str) else exclude
    analyzer = analyzer or Analyzer()
    if "relations" not in analyzer.options.tasks:
        raise InputError("An index is searched by its relations. Add relations to the tasks.")
    with writing(Path(index)) as database:
        _settle_origin(database, analyzer, graphs_only, Path(index))
        writer = Writer(database, model_name(analyzer))
        run = _Run(writer, named, patterns, Path(index), fps, prune)
        try:
            run.analyse(workers or ThisMachine(analyzer.for_many()), graphs_only)
            writer.follow_renamed_folders()
            for folder in filter(os.path.isdir, named if prune else ()):
                pruned, kept = writer.prune(folder)
                run.changes.pruned += pruned
                run.changes.out_of_reach += kept
            writer.drop_orphans()
        finally:
            writer.commit()
        return replace(run.changes, outdated=writer.outdated(), passed_over=run.passed_over)


def record_of(analyzer: Analyzer, photo: Photo, *, graphs_only: bool) -> Record:
    """The work on each photo, here or on a worker of a cluster."""
    vector = None
    if not graphs_only:
        with _loading:
            tower = _image_tower(analyzer.runtime)
        vector = tower(photo)
    prediction = analyzer.predict(photo)
    scene, (instances, related) = analyzer.select(prediction), analyzer.guesses(prediction)
    predicates = analyzer.model.vocabulary.predicates
    settings = prediction.setting.places | prediction.setting.tags if prediction.setting else {}
    return Record.of(
        scene, instances.objects(), related.pairs, related.chances, predicates, settings, vector
    )


def model_name(analyzer: Analyzer) -> str:
    """It changes with anything but the options that would change a record."""
    parts = analyzer.model.digest(), DETR.revision, SIGLIP.revision, RECORD_VERSION
    return hashlib.sha256(repr(parts).encode()).hexdigest()[:12]


def _settle_origin(
    database: sqlite3.Connection, analyzer: Analyzer, graphs_only: bool, path: Path
) -> None:
    """An index that holds a frame takes more only with the same options."""
    settings, model = settings_of(analyzer, graphs_only=graphs_only), analyzer.model
    origin, vectors = Origin(uuid.uuid4().hex, settings, (), (), {}, {}), np.zeros(0, np.float32)
    if value(database, "SELECT 1 FROM frames"):
        origin, vectors = read_origin(database), read_class_vectors(database)
        earlier = origin.settings
        # A user's model may be trained again, but a forgotten one must not be overwritten.
        if "model" in earlier and "model" in settings:
            earlier = earlier | {"model": settings["model"]}
        if changes := differences(earlier, settings):
            raise InputError(
                f"{path} was built with other options, and an index does not mix them: {changes}. "
                "Give the same ones, or build another index."
            )
    with database:
        write_origin(database, replace(origin, settings=settings), vectors)
        Labels(database).learn(model.vocabulary, model.tables(TABLES)["vectors"])


class _Run(walk.Walk):
    """A walk that spares the files that the index knows, and analyses the others."""

    def __init__(
        self,
        writer: Writer,
        paths: list[str],
        exclude: Iterable[str],
        index: Path,
        fps: float,
        prune: bool,
    ) -> None:
        super().__init__(paths, exclude, parts_of(index))
        self._writer, self._fps, self._prune = writer, fps, prune
        self.changes = Changes()
        # The content of each source that is being analysed, and the files that wait for it.
        self._contents: dict[str, int] = {}
        self._waiting: dict[int, list[File]] = {}

    def is_sheet(self, path: str) -> bool:
        return not self._is_held(look_at(path)) and super().is_sheet(path)

    def is_live_photo(self, clip: str, photo: str) -> bool:
        first, second = look_at(clip), look_at(photo)
        if isinstance(first, InputError) or isinstance(second, InputError):
            return False
        return self._writer.is_live_photo(
            first, second, partial(super().is_live_photo, clip, photo)
        )

    def pass_over(self, path: str, reason: str) -> None:
        super().pass_over(path, reason)
        if self._prune and reason in (walk.SYSTEM, walk.CLIP, walk.RESULT):
            self.changes.pruned += self._writer.forget(absolute(path))

    def analyse(self, workers: Workers, graphs_only: bool) -> None:
        writer = self._writer
        job = partial(record_of, graphs_only=graphs_only)

        def reached(source: str) -> float:
            return writer.reached(self._contents[source])

        def rate_of(source: str) -> float:
            return writer.fps_of(self._contents[source])

        due = (each for each in self._files() if not self._is_held(each))
        expected = (each.source for each in due if isinstance(each, File))
        with (
            closing(self._to_analyse(workers.analyzer.runtime.threads)) as sources,
            closing(run_batch(sources, job, workers, fps=rate_of, after=reached)) as events,
            closing(with_progress(events, expected, self._fps)) as shown,
        ):
            for event in shown:
                if isinstance(event, Result):
                    writer.add(self._contents[event.source], event.value)
                elif event.source is not None:
                    self._finish(self._contents.pop(event.source), event.error)

    def _files(self) -> Iterator[File | InputError]:
        return (look_at(each) if isinstance(each, str) else each for each in self)

    def _is_held(self, file: File | InputError) -> bool:
        return isinstance(file, File) and self._writer.holds(file, self._fps)

    def _changed(self) -> Iterator[File | InputError]:
        for file in self._files():
            if self._is_held(file):
                self.changes.unchanged += 1
            else:
                yield file

    def _to_analyse(self, threads: int | None) -> Generator[str, None, None]:
        """One file of each new content. Those of a known content are entered on the way."""
        for file in with_digests(self._changed(), threads):
            if isinstance(file, InputError):
                self._fail(str(file))
                continue
            # No rate finds more of a photo, and a video keeps an earlier, higher rate.
            fps = self._fps if walk.is_video(file.source) else math.inf
            content, complete = self._writer.content_of(file, max(fps, self._writer.best_fps(file)))
            if complete or self._writer.reached(content) == math.inf:
                self._enter(file, content)
            elif content in self._waiting:
                self._waiting[content].append(file)
            elif file.source not in self._contents:
                self._contents[file.source], self._waiting[content] = content, [file]
                yield file.source

    def _finish(self, content: int, error: InputError | None) -> None:
        writer, (first, *copies) = self._writer, self._waiting.pop(content)
        if not first.is_unchanged():
            writer.disown(content)
            error = InputError(f"{first.source}: it changed as it was read. Index it again.")
        elif error is None:
            writer.link(first, content)
        elif writer.reached(content) > -math.inf and not writer.best_fps(first):
            # What a damaged video has can be found, unless a whole entry of it is there already.
            writer.link(first, content, complete=False)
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
