"""Inputs of each size, made from a few photos."""

import itertools
from collections.abc import Sequence
from pathlib import Path

import av
import cv2
import numpy as np
from PIL import Image

from scenelens.core.arrays import Pixels

SMALL = (640, 480)
MEGAPIXELS = {0.3: SMALL, 12: (4000, 3000), 48: (8000, 6000)}
# With this much grain, 12 megapixels take about 3.5 MB, as from a phone.
GRAIN, QUALITY = 4, 90
FRAME_RATE = 30
LABELS = ("person", "table", "chair", "cup", "dog", "shirt", "car", "building")


def pixels_of(path: Path, size: tuple[int, int] = SMALL) -> Pixels:
    return cv2.resize(np.asarray(Image.open(path).convert("RGB")), size)


def jpeg_of(path: Path, megapixels: float, folder: Path) -> Path:
    pixels = pixels_of(path, MEGAPIXELS[megapixels])
    if megapixels > 1:
        grain = np.random.default_rng(0).standard_normal(pixels.shape[:2], np.float32) * GRAIN
        pixels = (pixels + grain.astype(np.int16)[..., None]).clip(0, 255).astype(np.uint8)
    Image.fromarray(pixels).save(out := folder / f"{path.stem}-{megapixels}.jpg", quality=QUALITY)
    return out


def boxes(count: int) -> list[dict[str, object]]:
    """Inside a SMALL photo."""
    corners = np.random.default_rng(0).uniform(10, 230, (count, 2, 2)).cumsum(axis=1)
    return [
        {"box": box.ravel(), "label": label}
        for box, label in zip(corners, itertools.cycle(LABELS), strict=False)
    ]


def folder_of(photos: Sequence[Path], count: int, folder: Path) -> Path:
    """The photos in turn. No two files are equal, as an index would know a copy."""
    folder.mkdir()
    for number, photo in zip(range(count), itertools.cycle(photos), strict=False):
        (folder / f"{number:05}.jpg").write_bytes(photo.read_bytes() + str(number).encode())
    return folder


def video_of(photos: Sequence[Path], seconds: int, path: Path) -> Path:
    """Full HD, with a photo a second that slides."""
    with av.open(path, "w") as file:
        stream = file.add_stream("h264", FRAME_RATE, {"preset": "ultrafast"})
        stream.width, stream.height = size = 1920, 1080
        for photo in itertools.islice(itertools.cycle(photos), seconds):
            pixels = pixels_of(photo, size)
            for frame in range(FRAME_RATE):
                moved = av.VideoFrame.from_ndarray(np.roll(pixels, frame, axis=1), "rgb24")
                file.mux(stream.encode(moved))
        file.mux(stream.encode())
    return path
