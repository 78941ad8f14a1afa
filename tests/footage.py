"""Small videos whose every frame and time is known."""

from fractions import Fraction

import av
import numpy as np


def grey(level, size=(64, 48)):
    return np.full((size[1], size[0], 3), level, np.uint8)


def write_video(path, frames, times, *, codec="libx264", prepare=None, tag=None, **options):
    """`prepare` may change the stream before the first frame, and `tag` each frame."""
    with av.open(str(path), "w", options=options) as container:
        stream = container.add_stream(codec, rate=30, options={"g": "10", "threads": "1"})
        stream.codec_context.height, stream.codec_context.width = frames[0].shape[:2]
        stream.codec_context.time_base = Fraction(1, 30000)
        if prepare:
            prepare(stream)
        for pixels, time in zip(frames, times, strict=True):
            frame = av.VideoFrame.from_ndarray(pixels)
            frame = tag(frame) if tag else frame
            frame.pts, frame.time_base = round(time * 30000), Fraction(1, 30000)
            container.mux(stream.encode(frame))
        container.mux(stream.encode())
    return str(path)


def write_ramp(path, seconds=4, **options):
    """30 frames a second. Frame n is grey, at the level 2 n."""
    numbers = range(30 * seconds)
    return write_video(path, [grey(2 * n) for n in numbers], [n / 30 for n in numbers], **options)
