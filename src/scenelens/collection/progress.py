"""A progress bar for a batch, with its rate and the time left."""

import logging
from collections.abc import Generator, Iterable

from tqdm import tqdm
from tqdm.contrib.logging import logging_redirect_tqdm

from scenelens.collection.batch import FileEnd, Result, Value
from scenelens.collection.walk import VIDEO_SUFFIXES
from scenelens.core.errors import InputError
from scenelens.media.video import expected_frames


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
    is_video = isinstance(file, str) and file.lower().endswith(VIDEO_SUFFIXES)
    return expected_frames(str(file), fps) if is_video else 1
