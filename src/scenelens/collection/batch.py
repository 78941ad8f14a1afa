"""Run a job on each photo and video frame of many files: in order, and in constant memory."""

import itertools
import logging
import math
from collections.abc import Callable, Generator, Iterable, Iterator
from concurrent.futures import Executor, ThreadPoolExecutor
from contextlib import AbstractContextManager, closing, contextmanager, suppress
from dataclasses import dataclass, replace
from functools import partial
from typing import Any, Generic, Protocol, TypeVar

from tqdm import tqdm
from tqdm.contrib.logging import logging_redirect_tqdm

from scenelens.collection.walk import VIDEO_SUFFIXES, is_video
from scenelens.core.errors import InputError, ScenelensError
from scenelens.core.parallel import in_order
from scenelens.media import Photo, read_photo
from scenelens.media.video import expected_frames, read_video
from scenelens.pipeline.analyzer import Analyzer

Value = TypeVar("Value")
# Called as `job(analyzer, photo)`. For a cluster, it and its value must be picklable.
Job = Callable[..., Value]
MOST_READERS = 16
# A photo takes two steps, itself and its file's end, and the next one waits behind it.
STEPS_A_JOB = 4


@dataclass(frozen=True)
class Result(Generic[Value]):
    """What a job made of a photo, or of a frame at `photo.time`."""

    source: str
    photo: Photo
    value: Value


@dataclass(frozen=True)
class FileEnd:
    """Follows a file's results, of which a video that fails may have some.

    `source` is None for a folder that cannot be read or holds nothing.
    """

    source: str | None
    error: InputError | None = None


Decoded = Photo | FileEnd | InputError


class Workers(Protocol):
    @property
    def analyzer(self) -> Analyzer:
        """The one whose options and models they use."""

    def __call__(self, job: Job[Value], photo: Photo) -> Value:
        """Run the job, and wait for it."""

    def threads(self) -> AbstractContextManager[Executor]:
        """The threads to call it from."""

    def capacity(self) -> int:
        """How many jobs can run at once now."""


@dataclass(frozen=True)
class ThisMachine:
    analyzer: Analyzer

    def __call__(self, job: Job[Value], photo: Photo) -> Value:
        return job(self.analyzer, photo)

    def threads(self) -> Executor:
        return ThreadPoolExecutor(self.capacity())

    def capacity(self) -> int:
        return self.analyzer.workers


def run_batch(
    files: Iterable[str | InputError],
    job: Job[Value],
    workers: Workers,
    *,
    fps: Callable[[str], float] = lambda _: 1,
    after: Callable[[str], float] = lambda _: -math.inf,
    keywords: Callable[[Photo], dict[str, Any]] = lambda _: {},
) -> Generator[Result[Value] | FileEnd, None, None]:
    """Each file's results, then its end. An error fails that file alone.

    Files are decoded here, so workers need not see them. Of a video, `fps(source)` frames a second
    are taken, and only those later than `after(source)`. `keywords(photo)` runs here too, and gives
    the job more arguments.
    """

    def work(step: Decoded) -> Result[Value] | FileEnd | InputError:
        if not isinstance(step, Photo):
            return step
        try:
            with failing_alone(step.source):
                value = workers(partial(job, **keywords(step)), step)
        except InputError as error:
            return error
        return Result(str(step.source), step, value)

    decode = partial(_decoded, side=workers.analyzer.options.photo_side)

    def is_sequential() -> bool:
        """Under a cap of one core, nothing is read or written beside the job."""
        return workers.capacity() == 1 and workers.analyzer.runtime.threads == 1

    def decoded_ahead() -> int:
        return 1 if is_sequential() else 2 * min(workers.capacity(), MOST_READERS)

    def queued() -> int:
        return 1 if is_sequential() else STEPS_A_JOB * workers.capacity()

    with (
        ThreadPoolExecutor(MOST_READERS) as readers,
        workers.threads() as callers,
        closing(_steps(files, fps, after)) as steps,
        closing(in_order(readers, decode, steps, decoded_ahead)) as photos,
        closing(in_order(callers, work, photos, queued)) as done,
    ):
        # The first job may download the models, which Ctrl-C can stop only on this thread.
        first = map(work, _up_to_a_photo(photos))
        yield from _with_errors_at_ends(itertools.chain(first, done))


@contextmanager
def failing_alone(source: str | None) -> Iterator[None]:
    """Turn the block's errors into an InputError that names the file.

    Or else one odd file would stop a long run, and stop it again at each attempt. Missing weights
    and a full disk would fail every file, so they do stop it.
    """
    try:
        yield
    except InputError as error:
        if str(error).startswith(f"{source}"):
            raise
        raise InputError(f"{source}: {error}") from None
    except (ScenelensError, OSError):
        raise
    except Exception as error:
        raise InputError(f"{source}: Scenelens failed on it, with {error!r}.") from error


def _steps(
    files: Iterable[str | InputError], fps: Callable[[str], float], after: Callable[[str], float]
) -> Generator[str | Photo | FileEnd, None, None]:
    """A photo's path or a video's frames, and then the file's end."""
    for file in files:
        if isinstance(file, InputError):
            yield FileEnd(None, file)
            continue
        try:
            with _reading(file):
                if is_video(file):
                    yield from read_video(file, fps(file), after=after(file))
                else:
                    yield file
        except InputError as error:
            yield FileEnd(file, error)
        else:
            yield FileEnd(file)


def _decoded(step: str | Photo | FileEnd, side: int) -> Decoded:
    if not isinstance(step, str):
        return step
    try:
        with _reading(step):
            return read_photo(step, side)
    except InputError as error:
        return error


@contextmanager
def _reading(source: str) -> Iterator[None]:
    """Nothing is written meanwhile, so an OSError is that file's fault too."""
    with failing_alone(source):
        try:
            yield
        except OSError as error:
            raise InputError(f"{error.strerror or error}.") from error


def _up_to_a_photo(steps: Iterator[Decoded]) -> Iterator[Decoded]:
    for step in steps:
        yield step
        if isinstance(step, Photo):
            return


def _with_errors_at_ends(
    done: Iterable[Result[Value] | FileEnd | InputError],
) -> Iterator[Result[Value] | FileEnd]:
    """A video's results stop at its first error, so that a later run finds no gap in them."""
    error = None
    for each in done:
        if isinstance(each, FileEnd):
            yield replace(each, error=error or each.error)
            error = None
        elif isinstance(each, InputError):
            error = error or each
        elif error is None:
            yield each


def with_progress(
    events: Iterable[Result[Value] | FileEnd], files: Iterable[str | InputError], fps: float = 1
) -> Generator[Result[Value] | FileEnd, None, None]:
    """Pass the events on, and show a bar if standard error is a terminal.

    `files` is a second pass over the batch's files, to count them. A frame counts as a photo.
    Print with `tqdm.write` meanwhile, or log.
    """
    with tqdm(unit=" photos", disable=None, dynamic_ncols=True, smoothing=0.02, leave=False) as bar:
        if bar.disable:
            yield from events
            return
        total = sum(_expected(file, fps) for file in files)
        bar.reset(total)
        bar.leave = total > 1
        results = failed = 0
        with logging_redirect_tqdm([logging.getLogger("scenelens")]):
            for event in events:
                if isinstance(event, FileEnd):
                    bar.total = total = total + results - _expected(event.source, fps)
                    results = 0
                    if event.error:
                        failed += 1
                        bar.set_postfix_str(f"{failed} failed", refresh=False)
                else:
                    results += 1
                    bar.update()
                yield event


def _expected(file: str | InputError | None, fps: float) -> int:
    if isinstance(file, str) and file.lower().endswith(VIDEO_SUFFIXES):
        with suppress(InputError), _reading(file):
            return expected_frames(file, fps)
    return 1
