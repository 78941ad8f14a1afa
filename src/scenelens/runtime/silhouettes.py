"""The outlines of a photo's objects as small masks, and what lies under them."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np

from scenelens.core.arrays import BoolArray, Boxes, FloatArray, IntArray, Pixels
from scenelens.core.boxes import TINY, sizes
from scenelens.runtime.encoder import CHANNELS, Features
from scenelens.scene.instances import Instances
from scenelens.scene.outlines import outline_to_mask

SIDE = 24


@dataclass(frozen=True, eq=False)
class Silhouettes:
    """`masks` (N, SIDE * SIDE) tells which cells of each normalized box its outline holds."""

    boxes: Boxes
    masks: BoolArray

    @classmethod
    def of(cls, instances: Instances) -> "Silhouettes":
        """An object without an outline fills its box."""
        boxes, masks = instances.normalized_boxes, np.zeros((len(instances), SIDE * SIDE), bool)
        in_pixels = boxes * (instances.size * 2)
        for mask, outline, box in zip(masks, instances.outlines, in_pixels, strict=True):
            mask[:] = outline_to_mask(outline, (SIDE, SIDE), box).ravel()
        return cls(boxes, masks | ~masks.any(axis=1, keepdims=True))

    @cached_property
    def points(self) -> FloatArray:
        """The centre of each cell, in shares of the photo. -> (N, cells, 2)."""
        steps = (np.arange(SIDE, dtype=np.float32) + 0.5) / SIDE
        grid = np.dstack(np.meshgrid(steps, steps)).reshape(-1, 2)
        return np.asarray(self.boxes[:, None, :2] + grid * sizes(self.boxes)[:, None], np.float32)

    def hold(self, rows: IntArray, points: FloatArray) -> BoolArray:
        """Whether each of these objects (P,) holds each of its points (P, K, 2). -> (P, K)."""
        boxes = self.boxes[rows, None].astype(np.float32)
        shares = (points - boxes[..., :2]) / (sizes(boxes) + TINY)
        inside = (shares >= 0) & (shares < 1)
        cells = self.masks[rows[:, None], _cells(shares, SIDE, SIDE)]
        return np.asarray(cells & inside[..., 0] & inside[..., 1])

    def shares(self, bins: IntArray, count: int) -> FloatArray:
        """Given a bin for each cell, the share of each mask in each bin. -> (N, count)."""
        objects = len(self.masks)
        numbers = (bins + count * np.arange(objects)[:, None])[self.masks]
        counts = np.bincount(numbers, minlength=objects * count).reshape(objects, count)
        return np.asarray(counts / self.masks.sum(axis=1, keepdims=True), np.float32)

    def pooled(self, features: Features) -> FloatArray:
        """The mean of every layer under each outline. -> (N, CHANNELS)."""
        rows, columns = features.patches.shape[:2]
        weights = self.shares(_cells(self.points, rows, columns), rows * columns)
        return np.asarray(weights @ features.patches.reshape(-1, CHANNELS), np.float32)

    def sampled(self, pixels: Pixels) -> Pixels:
        """The pixel at each cell. -> (N, cells, 3)."""
        return pixels.reshape(-1, 3)[_cells(self.points, *pixels.shape[:2])]


def _cells(points: FloatArray, rows: int, columns: int) -> IntArray:
    """The nearest cell, counted row by row, of a grid over the unit square. (..., 2) -> (...)."""
    x = (points[..., 0] * columns).clip(0, columns - 1).astype(np.int32)
    y = (points[..., 1] * rows).clip(0, rows - 1).astype(np.int32)
    return np.asarray(y * columns + x)
