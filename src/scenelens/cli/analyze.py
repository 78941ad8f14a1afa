"""`scenelens analyze` and `scenelens demo`."""

import argparse
import itertools
import logging
import math
import os
import sys
from collections.abc import Generator, Iterator
from contextlib import ExitStack, closing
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
    from scenelens.collection.files import File
    from scenelens.collection.scene_log import Settings
    from scenelens.collection.walk import Walk
    from scenelens.media import Photo
    from scenelens.scene import Scene

logger = logging.getLogger(__name__)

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
    demo.set_defaults(
        paths=[str(SAMPLES)], boxes=None, resume=False, fps=1.0, scheduler=None, exclude=[]
    )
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
    from scenelens.collection.batch import Result, failing_alone, run_batch, with_progress
    from scenelens.collection.box_file import BoxFile
    from scenelens.collection.scene_log import settings_of
    from scenelens.collection.walk import Walk, passed_over_in_words
    from scenelens.pipeline.analyzer import Analyzer

    _check(arguments)
    analyzer, walk = analyzer_from(arguments), Walk(arguments.paths, arguments.exclude)
    boxes = BoxFile(arguments.boxes, walk.sources()) if arguments.boxes else None
    settings = settings_of(analyzer, fps=arguments.fps, boxes=bool(boxes))

    def supplied(photo: "Photo") -> dict[str, Any]:
        return {"objects": boxes.objects_of(photo)} if boxes else {}

    succeeded, has_failed = True, False
    with ExitStack() as stack:
        analyzer = analyzer.for_many() if _names_many(arguments.paths) else analyzer
        workers = stack.enter_context(workers_from(arguments, analyzer))
        outputs = _Outputs(arguments, settings, walk, boxes, stack)
        events = run_batch(
            stack.enter_context(closing(outputs.to_analyse())),
            Analyzer.analyze,
            workers,
            fps=lambda _: arguments.fps,
            after=outputs.reached,
            keywords=supplied,
        )
        stack.enter_context(closing(events))
        shown = with_progress(events, outputs.due(), arguments.fps)
        for event in stack.enter_context(closing(shown)):
            try:
                if not isinstance(event, Result):
                    outputs.end(event.source)
                    if event.error and not has_failed:
                        raise event.error
                # Once a frame has failed, later ones would leave a gap that no run fills.
                elif not has_failed:
                    with failing_alone(event.source):
                        outputs.add(event.value, event.photo)
            except InputError as error:
                _print(printable(str(error)), sys.stderr)
                succeeded, has_failed = False, True
            has_failed = has_failed and isinstance(event, Result)
    if walk.passed_over and arguments.command != "demo":
        logger.info(passed_over_in_words(walk.passed_over))
    return succeeded


class _Outputs:
    """Where scenes go: the terminal, a file or a stream of JSON lines, and a folder."""

    def __init__(
        self,
        arguments: argparse.Namespace,
        settings: "Settings",
        walk: "Walk",
        boxes: "BoxFile | None",
        stack: ExitStack,
    ) -> None:
        from scenelens.collection.results import ResultFolder
        from scenelens.collection.scene_log import SceneLog, open_log

        self._arguments, self._walk, resume = arguments, walk, arguments.resume
        # Each source that is being analysed, as it was before it was decoded.
        self._files: dict[str | None, File] = {}
        self._log: SceneLog | None = None
        self._stream: TextIO | None = None
        self._folder: ResultFolder | None = None
        if jsonl_is_file(arguments.jsonl):
            log = open_log(Path(arguments.jsonl), settings, resume=resume, boxes=boxes)
            self._log = stack.enter_context(log)
            self._log.apply(self._log.fates(walk.sources() if resume else ()))
        elif arguments.jsonl is not None:
            self._stream = stack.enter_context(jsonl_stream(arguments.jsonl))
        if arguments.out:
            folder = ResultFolder(
                arguments.out,
                arguments.format or DEFAULT_FORMATS,
                gallery=_names_many(arguments.paths),
                settings=settings,
                resume=resume,
                sources=walk.sources(),
                boxes=boxes,
            )
            self._folder = stack.enter_context(folder)

    def reached(self, source: str) -> float:
        """The time up to which an earlier run has written this file everywhere."""
        if not self._arguments.resume:
            return -math.inf
        return min(each.reached(source) for each in (self._log, self._folder) if each)

    def due(self) -> Iterator[str | InputError]:
        """The files that are still to do."""
        from scenelens.collection.walk import is_video

        for file in self._walk:
            if isinstance(file, str) and self._arguments.boxes and is_video(file):
                yield InputError(f"{file}: --boxes is for photos. Analyse the video without it.")
            elif isinstance(file, InputError) or self.reached(file) < math.inf:
                yield file

    def to_analyse(self) -> Generator[str | InputError, None, None]:
        """As `due`. Where results are stored, each file's content is noted on the way."""
        from scenelens.collection.files import File, look_at, with_digests

        if not (self._log or self._folder):
            yield from self.due()
            return
        sources, ahead = itertools.tee(self.due())
        files = (look_at(each) if isinstance(each, str) else each for each in ahead)
        for source, file in zip(sources, with_digests(files, self._arguments.threads), strict=True):
            # A pipe has no content to know it by, and a file that cannot be read fails later.
            if isinstance(file, File):
                self._files[file.source] = file
            yield source

    def add(self, scene: "Scene", photo: "Photo") -> None:
        from scenelens.views.phrases import summary

        if file := self._files.get(scene.source):
            # Pictures are drawn larger than the photo was analysed.
            if self._folder and scene.time is None:
                photo = self._folder.photo_to_draw(scene) or photo
            if not file.is_unchanged():
                raise InputError(f"{file.source}: it changed as it was read. Analyse it again.")
        text = summary(scene)
        if self._log and not (self._arguments.resume and self._log.holds(scene)):
            self._log.add(scene, file)
        if self._stream:
            _print(scene.to_json(), self._stream)
        if self._folder:
            first, *others = self._folder.add(scene, photo, file)
            files = ", ".join([str(first), *(each.name for each in others)])
            text += f"\n  files      {printable(files)}"
        if self._stream is not sys.stdout:
            _print(f"{text}\n", sys.stdout)

    def end(self, source: str | None) -> None:
        self._files.pop(source, None)


def _check(arguments: argparse.Namespace) -> None:
    check_jsonl(arguments.jsonl, arguments.boxes, "the boxes")
    if arguments.format and not arguments.out:
        raise InputError("--format chooses the files that --out writes. Give --out DIR too.")
    if arguments.resume and not (arguments.out or jsonl_is_file(arguments.jsonl)):
        raise InputError("--resume goes on with earlier results. Give --jsonl FILE or --out DIR.")


def _names_many(paths: list[str]) -> bool:
    from scenelens.collection.walk import is_video

    return len(paths) > 1 or os.path.isdir(paths[0]) or is_video(paths[0])


def _print(text: str, stream: TextIO) -> None:
    from tqdm import tqdm

    with tqdm.external_write_mode(stream):
        print(text, file=stream, flush=True)
