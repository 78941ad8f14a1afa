"""The frames of a video, sampled by their timestamps."""

import math
import os
from collections.abc import Generator
from contextlib import AbstractContextManager
from typing import TYPE_CHECKING

from scenelens.core.errors import InputError, require_extra
from scenelens.media.photo import Photo

if TYPE_CHECKING:
    from scenelens.media.video_file import VideoFile

LEAST_FPS, MOST_FPS = 0.001, 240
# Matroska rounds times to this, which puts some frames just before the moment that they are of.
TICK_S = 0.001


def read_video(
    path: str | os.PathLike[str], fps: float = 1, *, after: float = -math.inf
) -> Generator[Photo, None, None]:
    """The first frame of every 1/`fps` seconds that has one: upright, in sRGB, with its `time`.

    With `after`, the time of a frame that it gave before, it goes on from there. A damaged video
    gives the frames that it has, and then raises InputError.
    """
    check_fps(fps)

    def interval(time: float) -> int:
        return math.floor((time + TICK_S) * fps)

    last = interval(after) if after >= 0 else -1
    with _opened(path) as video:
        for time, frame in video.frames(after):
            if interval(time) > last:
                last = interval(time)
                yield video.photo(frame, time)


def frame_at(path: str | os.PathLike[str], time: float) -> Photo:
    """The frame that a scene with this `time` is of."""
    with _opened(path) as video:
        for shown, frame in video.frames(time):
            if shown >= time:
                return video.photo(frame, shown)
    raise InputError(f"{os.fspath(path)}: the video ends before {time} seconds.")


def expected_frames(path: str, fps: float) -> int:
    """About how many frames `read_video` gives, by the file's header."""
    try:
        with _opened(path) as video:
            return max(1, math.ceil(video.duration * min(fps, video.rate)))
    except InputError:
        return 1


def check_fps(fps: float) -> None:
    if not LEAST_FPS <= fps <= MOST_FPS:
        raise InputError(f"fps is {fps}. Give frames a second, from {LEAST_FPS} to {MOST_FPS}.")


def _opened(path: str | os.PathLike[str]) -> AbstractContextManager["VideoFile"]:
    source = os.fspath(path)
    require_extra("video", f"{source}: a video, read by PyAV with its GPL x264 and x265,", "av")
    from scenelens.media.video_file import open_video

    return open_video(source)
