"""The frames of a video, sampled by their timestamps and decoded to what a player shows.

PyAV is an extra, so it is imported only once a video is opened.
"""

from __future__ import annotations

import itertools
import math
import os
import stat
from collections.abc import Generator, Iterator
from contextlib import contextmanager, suppress
from typing import TYPE_CHECKING

import numpy as np

from scenelens.core.arrays import Pixels
from scenelens.core.errors import InputError, require_extra
from scenelens.media.colours import CodePoints, from_code_points
from scenelens.media.photo import Photo
from scenelens.media.reading import is_single_threaded

if TYPE_CHECKING:
    import av
    import av.container

LEAST_FPS, MOST_FPS = 0.001, 240
# Matroska rounds times to this, which puts some frames just before the moment that they are of.
TICK_S = 0.001
MICROSECONDS = 1_000_000
# FFmpeg's other readers include playlists, which would have it open other files and addresses.
CONTAINERS = "mov,matroska,avi,asf,flv,mpeg,mpegts,ogg,mxf,dv"
# These state their length, and can be entered at a given time.
INDEXED = ("mov", "matroska")
MOST_PIXELS = 64_000_000
# As large as the pictures that are drawn of a scene.
SIDE = 1280
# Players take a video without a colour matrix for BT.709 if it is HD, and else for BT.601.
UNSPECIFIED_MATRIX, SD_WIDTH, SD_HEIGHT = 2, 1279, 576
WIDEST_PIXEL = 8
USUAL_RATE = 25
LONGEST_STEP_BACK_S = 1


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


@contextmanager
def _opened(path: str | os.PathLike[str]) -> Iterator[VideoFile]:
    """FFmpeg's errors, also those inside the block, become InputError."""
    source = os.fspath(path)
    require_extra("video", f"{source}: a video, read by PyAV with its GPL x264 and x265,", "av")
    import av

    options = {"format_whitelist": CONTAINERS, "max_pixels": str(MOST_PIXELS)}
    try:
        if not stat.S_ISREG(os.stat(source).st_mode):
            raise InputError(f"{source}: not a file. Save the video as one.")
        # Without its prefix, FFmpeg would take a name with a colon for an address.
        with av.open(f"file:{source}", "r", options=options) as container:
            yield VideoFile(source, container)
    except (FileNotFoundError, PermissionError) as error:
        raise InputError(f"{source}: {error.strerror}.") from None
    except (av.FFmpegError, OSError) as error:
        raise InputError(
            f"{source}: truncated, or not a video that Scenelens reads ({error.strerror}). "
            "Save it again as an MP4."
        ) from None


class VideoFile:
    def __init__(self, source: str, container: av.container.InputContainer) -> None:
        import av

        self._source, self._container = source, container
        cover = av.stream.Disposition.attached_pic
        streams = [each for each in container.streams.video if cover not in each.disposition]
        if not streams:
            raise InputError(f"{source}: the file holds no video.")
        best = container.streams.best("video")
        self._stream = stream = next((each for each in streams if each is best), streams[0])
        if (decoder := stream.codec_context) is None:
            raise InputError(f"{source}: FFmpeg does not know its codec. Save it again as H.264.")
        if decoder.width * decoder.height > MOST_PIXELS:
            raise InputError(
                f"{source}: its frames are {decoder.width}x{decoder.height}, and the limit is "
                f"{MOST_PIXELS // 10**6} megapixels. Save a smaller copy."
            )
        decoder.thread_type = "AUTO"
        if is_single_threaded():
            decoder.thread_count = 1
        self.duration = (container.duration or 0) / MICROSECONDS
        self.rate = float(stream.guessed_rate or USUAL_RATE)
        self._start = max(0, container.start_time or 0) / MICROSECONDS
        self._is_indexed = container.format.name.startswith(INDEXED)
        # AVI stores only when to decode a frame, and FFmpeg's guesses of when to show it are off.
        self._is_avi = container.format.name == "avi"
        self._display_matrix: tuple[int, ...] | None = None

    def frames(self, needed_from: float) -> Iterator[tuple[float, av.VideoFrame]]:
        """Frames with their seconds from the start. Those before `needed_from` may be left out."""
        if needed_from > 0 and self._is_indexed:
            self._container.seek(int((self._start + needed_from) * MICROSECONDS))
            frames = self._timed()
            first = next(frames)
            if first[0] <= needed_from:
                return itertools.chain([first], frames)
            self._container.seek(0)
        return self._timed()

    def photo(self, frame: av.VideoFrame, time: float) -> Photo:
        aspect = float(self._stream.sample_aspect_ratio or 1)
        aspect = aspect if 1 / WIDEST_PIXEL <= aspect <= WIDEST_PIXEL else 1
        size = max(1, round(frame.width * aspect)), frame.height
        pixels = _srgb(frame, *(math.ceil(each * min(1, SIDE / max(size))) for each in size))

        # The matrix takes a stored (x, y) to (a x + c y, b x + d y).
        a, b, _, c, d, *_ = self._display_matrix = self._display_matrix or _display_matrix(frame)
        if abs(b) > abs(a):
            pixels, size, a, d = pixels.swapaxes(0, 1), size[::-1], c, b
        pixels = pixels[:: -1 if d < 0 else 1, :: -1 if a < 0 else 1]
        return Photo(np.ascontiguousarray(pixels), *size, source=self._source, time=time)

    def _timed(self) -> Iterator[tuple[float, av.VideoFrame]]:
        time, shift = -1 / self.rate, -self._start
        for frame in self._decoded():
            # Some frames have no time, and those of joined recordings start again.
            if (stamp := frame.dts if self._is_avi else frame.pts) is None:
                time += 1 / self.rate
            else:
                stated = float(stamp * (self._stream.time_base or 0))
                if stated + shift < time - LONGEST_STEP_BACK_S:
                    shift = time + 1 / self.rate - stated
                time = stated + shift
            yield max(0.0, round(time, 3)), frame

    def _decoded(self) -> Iterator[av.VideoFrame]:
        """Like a player, it goes on after a damaged part."""
        import av

        has_frames, is_damaged, end = False, False, 0.0
        for packet in self._packets():
            if packet.pts is not None:
                end = max(end, float((packet.pts + (packet.duration or 0)) * packet.time_base))
            if packet.stream is not self._stream:
                continue
            try:
                frames = self._stream.decode(packet)
            except av.InvalidDataError:
                # A recording that starts between two key frames is whole all the same.
                is_damaged = has_frames
                continue
            has_frames = has_frames or bool(frames)
            yield from frames
        if not has_frames:
            raise InputError(f"{self._source}: no frame of the video can be read.")
        if is_damaged or (self._is_indexed and end + 1 < 0.95 * self.duration):
            raise InputError(f"{self._source}: truncated or damaged, so some frames are missing.")

    def _packets(self) -> Iterator[av.Packet[av.stream.Stream]]:
        # After the last packet, PyAV trips over streams that began midway, as a broadcast's do.
        with suppress(IndexError):
            yield from self._container.demux()


def _srgb(frame: av.VideoFrame, width: int, height: int) -> Pixels:
    is_hd = frame.width > SD_WIDTH or frame.height > SD_HEIGHT
    guess = "ITU709" if is_hd else "ITU601"
    converted = frame.reformat(
        width,
        height,
        "rgb24",
        src_colorspace=guess if frame.colorspace == UNSPECIFIED_MATRIX else None,
        src_color_range=frame.color_range,
    )
    pixels = np.asarray(converted.to_ndarray(), np.uint8)
    return from_code_points(pixels, CodePoints(frame.color_primaries, frame.color_trc))


def _display_matrix(frame: av.VideoFrame) -> tuple[int, ...]:
    """`frame.rotation` would take a mirrored video for a turned one."""
    matrix = frame.side_data.get("DISPLAYMATRIX")
    values = np.eye(3, dtype=int) if matrix is None else np.frombuffer(bytes(matrix), np.int32)
    return tuple(values.ravel().tolist())
