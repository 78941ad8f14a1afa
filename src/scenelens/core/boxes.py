"""Axis-aligned boxes, as corners x0, y0, x1, y1 in any one unit."""

from collections.abc import Sequence

import numpy as np

from scenelens.core.arrays import BoolArray, Boxes, FloatArray, IntArray

TINY = 1e-9


def centres(boxes: Boxes) -> FloatArray:
    return (boxes[..., :2] + boxes[..., 2:]) / 2


def scaled(boxes: Boxes, factor: float) -> Boxes:
    """About their centres."""
    return factor * boxes + (1 - factor) * np.tile(centres(boxes), 2)


def middles(boxes: Boxes) -> Boxes:
    """Half as wide and high, about the same centre."""
    return scaled(boxes, 0.5)


def mirrored(boxes: Boxes) -> Boxes:
    """Normalized boxes, as they lie in its mirror image."""
    return np.asarray(boxes[:, [2, 1, 0, 3]] * [-1, 1, -1, 1] + [1, 0, 1, 0])


def jittered(boxes: Boxes, spread: float, random: np.random.Generator) -> Boxes:
    """Normalized boxes, with each side moved by about `spread` of the box's size."""
    noise = random.normal(0, spread, boxes.shape) * np.tile(sizes(boxes), 2)
    return np.asarray(boxes + noise).clip(0, 1)


def sizes(boxes: Boxes) -> FloatArray:
    return boxes[..., 2:] - boxes[..., :2]


def areas(boxes: Boxes) -> FloatArray:
    size = sizes(boxes)
    return size[..., 0] * size[..., 1]


def normalized_boxes(boxes: Boxes | Sequence[Sequence[float]], size: tuple[int, int]) -> Boxes:
    """Corners in pixels -> corners from 0 to 1 across a photo of `size`, cut at its border."""
    return np.asarray(np.reshape(boxes, (-1, 4)) / (size * 2)).clip(0, 1)


def from_centres(boxes: FloatArray) -> Boxes:
    """(N, 4) centre and size -> corners."""
    return np.hstack([boxes[:, :2] - boxes[:, 2:] / 2, boxes[:, :2] + boxes[:, 2:] / 2])


def intersection_areas(a: Boxes, b: Boxes) -> FloatArray:
    """Area of the intersection, broadcast over the leading axes."""
    width = np.minimum(a[..., 2], b[..., 2]) - np.maximum(a[..., 0], b[..., 0])
    height = np.minimum(a[..., 3], b[..., 3]) - np.maximum(a[..., 1], b[..., 1])
    return np.asarray(width.clip(0) * height.clip(0))


def iou(a: Boxes, b: Boxes) -> FloatArray:
    """(N, 4), (M, 4) -> (N, M)."""
    shared = intersection_areas(a[:, None], b[None])
    return np.asarray(shared / np.maximum(areas(a)[:, None] + areas(b) - shared, TINY))


def containment(boxes: Boxes) -> FloatArray:
    """Share of box i that lies inside box j. (N, 4) -> (N, N)."""
    shared = intersection_areas(boxes[:, None], boxes[None])
    return np.asarray(shared / np.maximum(areas(boxes), TINY)[:, None])


def greedy_nms(conflicts: BoolArray) -> IntArray:
    """Greedy suppression of entries, best first: a kept i removes each j of `conflicts[i]`."""
    alive = np.ones(len(conflicts), dtype=bool)
    for index in range(len(conflicts)):
        if alive[index]:
            alive[index + 1 :] &= ~conflicts[index, index + 1 :]
    return np.flatnonzero(alive)
