"""A decoded photo."""

import math
from dataclasses import dataclass, replace

import cv2
import numpy as np

from scenelens.core.arrays import FloatArray, Pixels
from scenelens.core.errors import InputError

ASPECT_TOLERANCE = 0.03


@dataclass(frozen=True, eq=False)
class Photo:
    """Upright sRGB pixels, which may be a reduced copy, and the size of the full photo.

    `focal_lengths` are those that the file's tags allow, in pixels of the full photo, and
    `is_panorama` is whether they call it one.
    """

    pixels: Pixels
    width: int
    height: int
    source: str | None = None
    focal_lengths: tuple[float, ...] = ()
    time: float | None = None  # Seconds, for a frame of a video.
    is_panorama: bool = False

    @classmethod
    def of(cls, pixels: Pixels) -> "Photo":
        return cls(np.ascontiguousarray(pixels), pixels.shape[1], pixels.shape[0])

    def mirrored(self) -> "Photo":
        return replace(self, pixels=np.ascontiguousarray(self.pixels[:, ::-1]))

    @property
    def is_blank(self) -> bool:
        return bool(self.pixels[::8, ::8].std(axis=(0, 1)).max() < 1)

    @property
    def extent(self) -> FloatArray:
        """Width, height, width, height: what turns boxes in shares of the photo into pixels."""
        return np.array([self.width, self.height] * 2, dtype=np.float64)

    def aligns_with(self, rows: int, columns: int) -> bool:
        """Whether a map of that shape covers the photo, at any resolution."""
        return abs(columns / rows * self.height / self.width - 1) <= ASPECT_TOLERANCE

    def check_is_of_scene(self, size: tuple[int, int]) -> None:
        if (self.width, self.height) != size:
            raise InputError(
                f"{self.source or 'The photo'} is {self.width}x{self.height}, and the scene is of "
                f"one that is {size[0]}x{size[1]}. Give the photo that was analysed."
            )

    def grid(self, cells: int) -> tuple[int, int]:
        """Columns and rows of about `cells` square cells that cover the photo."""
        aspect = min(max(self.width / self.height, 1 / cells), cells)
        return round(math.sqrt(cells * aspect)), round(math.sqrt(cells / aspect))

    def resized(self, width: int, height: int) -> Pixels:
        shrinks = width < 0.8 * self.pixels.shape[1]
        method = cv2.INTER_AREA if shrinks else cv2.INTER_LINEAR
        return np.asarray(cv2.resize(self.pixels, (width, height), interpolation=method), np.uint8)
