"""`scenelens analyze` and `scenelens demo`."""

import argparse
import math
import os
import sys
from collections.abc import Iterator
from contextlib import ExitStack, closing
from dataclasses import asdict
from pathlib import Path
from typing import TYPE_CHECKING, Any, TextIO

from scenelens.cli.flags import (
    Commands,
    add_analysis_flags,
    add_batch_flags,
    analyzer_from,
    check_jsonl,
    jsonl_is_file,
    jsonl_stream,
    workers_from,
)
from scenelens.core.errors import InputError
from scenelens.views.formats import DEFAULT_FORMATS, FORMATS
from scenelens.views.phrases import printable

if TYPE_CHECKING:
    from scenelens.collection.box_file import BoxFile
    from scenelens.media import Photo
    from scenelens.pipeline.analyzer import Analyzer
    from scenelens.scene import Scene

SAMPLES = Path(__file__).parents[1] / "samples"


def add_commands(commands: Commands) -> None:
    analyze = commands.add_parser("analyze", help="analyse photos, videos and folders of them")
    analyze.add_argument("paths", nargs="+", metavar="PATH", help="a photo, a video, or a folder")
    analyze.add_argument(
        "--boxes",
        type=Path,
        metavar="FILE",
        help="use these objects (COCO JSON or scenes, by file name)",
    )
    analyze.add_argument(
        "--resume", action="store_true", help="add only what --jsonl and --out do not hold yet"
    )
    add_batch_flags(analyze)
    demo = commands.add_parser("demo", help="analyse the bundled sample photos")
    demo.set_defaults(paths=[str(SAMPLES)], boxes=None, resume=False, fps=1, scheduler=None)
    for command in (analyze, demo):
        add = command.add_argument
        add("--jsonl", metavar="FILE", help="write one scene a line; - is standard output")
        add("--out", type=Path, metavar="DIR", help="write each photo's JSON, picture and report")
        add(
            "--format",
            type=_formats,
            action="extend",
            metavar="NAME,...",
            help=f"what --out writes, in place of {','.join(DEFAULT_FORMATS)}: "
            f"{', '.join(FORMATS)}, or all. The JSON is always written",
        )
        add_analysis_flags(command)
        command.set_defaults(run=_run)


def _formats(text: str) -> list[str]:
    names = text.lower().replace(",", " ").split() or [text]
    for name in names:
        if name not in ("all", *FORMATS):
            raise argparse.ArgumentTypeError(f"{name!r} is not all or one of {', '.join(FORMATS)}")
    return list(FORMATS) if "all" in names else names


def _run(arguments: argparse.Namespace) -> bool:
    """Whether every input was analysed."""
    from scenelens.collection.batch import Result, run_batch, with_progress
    from scenelens.pipeline.analyzer import Analyzer

    _check(arguments)
    many = _names_many(arguments.paths)
    analyzer = analyzer_from(arguments)
    boxes = _box_file(arguments) if arguments.boxes else None

    def supplied(photo: "Photo") -> dict[str, Any]:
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
        from scenelens.collection.results import ResultFolder
        from scenelens.collection.scene_log import SceneLog, open_log

        self._resume = resume = arguments.resume
        self._log: SceneLog | None = None
        self._stream: TextIO | None = None
        self._folder: ResultFolder | None = None
        if jsonl_is_file(arguments.jsonl):
            log = open_log(Path(arguments.jsonl), settings, resume=resume)
            self._log = stack.enter_context(log)
        elif arguments.jsonl is not None:
            self._stream = stack.enter_context(jsonl_stream(arguments.jsonl))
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

    def add(self, scene: "Scene", photo: "Photo") -> None:
        from scenelens.views.phrases import summary

        text = summary(scene)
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
    check_jsonl(arguments.jsonl, arguments.boxes, "the boxes")
    if arguments.format and not arguments.out:
        raise InputError("--format chooses the files that --out writes. Give --out DIR too.")
    if arguments.resume and not (arguments.out or jsonl_is_file(arguments.jsonl)):
        raise InputError("--resume goes on with earlier results. Give --jsonl FILE or --out DIR.")


def _names_many(paths: list[str]) -> bool:
    from scenelens.collection.walk import is_video

    return len(paths) > 1 or os.path.isdir(paths[0]) or is_video(paths[0])


def _settings(arguments: argparse.Namespace, analyzer: "Analyzer") -> dict[str, Any]:
    return asdict(analyzer.options) | {
        "fps": arguments.fps,
        "model": analyzer.model.digest()[:12],
        "boxes": arguments.boxes.name if arguments.boxes else None,
    }


def _box_file(arguments: argparse.Namespace) -> "BoxFile":
    from scenelens.collection.box_file import BoxFile
    from scenelens.collection.walk import files_under

    photos = (each for each in files_under(arguments.paths) if isinstance(each, str))
    return BoxFile(arguments.boxes, photos)


def _files(arguments: argparse.Namespace, outputs: _Outputs) -> Iterator[str | InputError]:
    """Those that are still to do."""
    from scenelens.collection.walk import files_under, is_video

    for file in files_under(arguments.paths):
        if isinstance(file, str) and arguments.boxes and is_video(file):
            yield InputError(f"{file}: --boxes is for photos. Analyse the video without it.")
        elif isinstance(file, InputError) or outputs.reached(file) < math.inf:
            yield file


def _print(text: str, stream: TextIO) -> None:
    from tqdm import tqdm

    with tqdm.external_write_mode(stream):
        print(text, file=stream, flush=True)
