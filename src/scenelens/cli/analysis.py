"""Analyse each photo and video that a command names, and report it."""

import argparse
import math
import os
import sys
from collections.abc import Iterator
from contextlib import ExitStack, closing
from dataclasses import asdict
from pathlib import Path
from typing import Any, TextIO

from tqdm import tqdm

from scenelens.cli import jsonl
from scenelens.cli.batch_flags import workers_from
from scenelens.cli.flags import analyzer_from
from scenelens.collection.batch import Result, run_batch
from scenelens.collection.box_file import BoxFile
from scenelens.collection.progress import with_progress
from scenelens.collection.results import ResultFolder
from scenelens.collection.scene_log import SceneLog, open_log
from scenelens.collection.walk import files_under, is_video
from scenelens.core.errors import InputError
from scenelens.media import Photo
from scenelens.pipeline.analyzer import Analyzer
from scenelens.scene import Scene
from scenelens.views.formats import DEFAULT_FORMATS
from scenelens.views.phrases import printable
from scenelens.views.summary import summary


def run(arguments: argparse.Namespace) -> bool:
    """Whether every input was analysed."""
    _check(arguments)
    many = _names_many(arguments.paths)
    analyzer = analyzer_from(arguments)
    boxes = _box_file(arguments) if arguments.boxes else None

    def supplied(photo: Photo) -> dict[str, Any]:
        return {"objects": boxes.objects_of(photo)} if boxes else {}

    succeeded = True
    with ExitStack() as stack:
        workers = stack.enter_context(
            workers_from(arguments, analyzer.for_many() if many else analyzer)
        )
        outputs = _Outputs(arguments, _settings(arguments, analyzer), stack, gallery=many)
        events = run_batch(
            _files(arguments, outputs),
            Analyzer.analyze,
            workers,
            fps=arguments.fps,
            after=outputs.reached,
            keywords=supplied,
        )
        stack.enter_context(closing(events))
        shown = with_progress(events, _files(arguments, outputs), arguments.fps)
        for event in stack.enter_context(closing(shown)):
            try:
                if isinstance(event, Result):
                    outputs.add(event.value, event.photo)
                elif event.error:
                    raise event.error
            except InputError as error:
                _print(printable(str(error)), sys.stderr)
                succeeded = False
    return succeeded


class _Outputs:
    """Where scenes go: the terminal, a file or a stream of JSON lines, and a folder."""

    def __init__(
        self,
        arguments: argparse.Namespace,
        settings: dict[str, Any],
        stack: ExitStack,
        gallery: bool,
    ) -> None:
        self._resume = resume = arguments.resume
        self._tasks = settings["tasks"]
        self._log: SceneLog | None = None
        self._stream: TextIO | None = None
        self._folder: ResultFolder | None = None
        if jsonl.is_file(arguments.jsonl):
            log = open_log(Path(arguments.jsonl), settings, resume=resume)
            self._log = stack.enter_context(log)
        elif arguments.jsonl is not None:
            self._stream = stack.enter_context(jsonl.open_stream(arguments.jsonl))
        if arguments.out:
            formats = arguments.format or DEFAULT_FORMATS
            self._folder = stack.enter_context(
                ResultFolder(
                    arguments.out, formats, gallery=gallery, settings=settings, resume=resume
                )
            )

    def reached(self, source: str) -> float:
        """The time up to which an earlier run has written this file everywhere."""
        if not self._resume:
            return -math.inf
        return min(each.reached(source) for each in (self._log, self._folder) if each)

    def add(self, scene: Scene, photo: Photo) -> None:
        text = summary(scene, self._tasks)
        if self._log and not (self._resume and self._log.holds(scene)):
            self._log.add(scene)
        if self._stream:
            _print(scene.to_json(), self._stream)
        if self._folder:
            first, *others = self._folder.add(scene, None if scene.time is None else photo)
            files = ", ".join([str(first), *(each.name for each in others)])
            text += f"\n  files      {printable(files)}"
        if self._stream is not sys.stdout:
            _print(f"{text}\n", sys.stdout)


def _check(arguments: argparse.Namespace) -> None:
    jsonl.check_name(arguments.jsonl, arguments.boxes, "the boxes")
    if arguments.format and not arguments.out:
        raise InputError("--format chooses the files that --out writes. Give --out DIR too.")
    if arguments.resume and not (arguments.out or jsonl.is_file(arguments.jsonl)):
        raise InputError("--resume goes on with earlier results. Give --jsonl FILE or --out DIR.")


def _names_many(paths: list[str]) -> bool:
    return len(paths) > 1 or os.path.isdir(paths[0]) or is_video(paths[0])


def _settings(arguments: argparse.Namespace, analyzer: Analyzer) -> dict[str, Any]:
    return asdict(analyzer.options) | {
        "fps": arguments.fps,
        "model": analyzer.model.digest()[:12],
        "boxes": arguments.boxes.name if arguments.boxes else None,
    }


def _box_file(arguments: argparse.Namespace) -> BoxFile:
    photos = (each for each in files_under(arguments.paths) if isinstance(each, str))
    return BoxFile(arguments.boxes, photos)


def _files(arguments: argparse.Namespace, outputs: _Outputs) -> Iterator[str | InputError]:
    """Those that are still to do."""
    for file in files_under(arguments.paths):
        if isinstance(file, str) and arguments.boxes and is_video(file):
            yield InputError(f"{file}: --boxes is for photos. Analyse the video without it.")
        elif isinstance(file, InputError) or outputs.reached(file) < math.inf:
            yield file


def _print(text: str, stream: TextIO) -> None:
    with tqdm.external_write_mode(stream):
        print(text, file=stream, flush=True)
