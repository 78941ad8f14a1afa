"""From outlines to masks and back.

A mask is a grid of cells over a `box` of the photo, at any resolution. Without a box, its cells are
the photo's pixels.
"""

from collections.abc import Sequence

import contourpy
import cv2
import numpy as np
from numpy.typing import ArrayLike

from scenelens.core.arrays import BoolArray, FloatArray
from scenelens.scene.parts import Outline

# In cells. A contour passes no nearer than 0.35 to a cell's centre, so a hard mask stays the same.
LOSSLESS = 0.3
DECIMALS = 2


def outline_to_mask(
    outline: Sequence[ArrayLike], size: tuple[int, int], box: ArrayLike | None = None
) -> BoolArray:
    """The cells whose centres are inside, by the even-odd rule. (width, height) -> (height, width).

    >>> outline_to_mask(each.outline, (64, 64), each.box)  # The crop of an object's box.
    """
    width, height = size
    origin, cell = _grid(size, box)
    # Here the centres of cells are whole numbers.
    rings = [(np.reshape(ring, (-1, 2)) - origin) / cell - 0.5 for ring in outline]
    edges = [np.hstack([ring, np.roll(ring, -1, axis=0)]) for ring in rings]
    x0, y0, x1, y1 = np.vstack([np.zeros((0, 4)), *edges]).T

    # Each edge crosses some rows. A crossing flips all the cells to its right.
    first_row, end_row = np.ceil(np.sort([y0, y1], axis=0)).clip(0, height).astype(int)
    counts = end_row - first_row
    edge = np.repeat(np.arange(len(counts)), counts)
    rows = np.arange(len(edge)) + (end_row - counts.cumsum())[edge]
    crossings = x0[edge] + (rows - y0[edge]) * (x1 - x0)[edge] / (y1 - y0)[edge]
    flips = np.zeros((height, width + 1), bool)
    np.logical_xor.at(flips, (rows, np.ceil(crossings).clip(0, width).astype(int)), True)
    return np.logical_xor.accumulate(flips[:, :width], axis=1)


def mask_to_outline(
    mask: ArrayLike, box: ArrayLike | None = None, tolerance: float = LOSSLESS
) -> Outline:
    """The rings along which a mask of booleans or probabilities crosses 0.5, largest first.

    They run between the cells' centres, so a soft mask gives edges finer than its cells. Points
    are dropped while a ring moves by at most `tolerance` cells. An empty mask gives no ring.
    """
    mask = np.asarray(mask)
    size = mask.shape[1], mask.shape[0]
    left, top, width, height = cv2.boundingRect((mask > 0.5).astype(np.uint8))
    if not width:
        return ()
    # The repeated border takes a ring out to the mask's edge, and the zeros close it there.
    padded = np.pad(mask, 1, "edge")[top : top + height + 2, left : left + width + 2]
    contours = contourpy.contour_generator(z=np.pad(padded.astype(float), 1)).lines(0.5)
    origin, cell = _grid(size, box)
    rings = []
    for contour in contours:
        points = (
            np.add(np.asarray(contour)[:-1], (left - 1.5, top - 1.5))
            .clip(0, size)
            .astype(np.float32)
        )
        simple = cv2.approxPolyDP(points, tolerance, closed=True).reshape(-1, 2)
        if len(simple) >= 3:
            rings.append(simple)
    rings.sort(key=cv2.contourArea, reverse=True)
    in_photo = ((origin + cell * ring).round(DECIMALS).tolist() for ring in rings)
    return tuple(tuple((x, y) for x, y in ring) for ring in in_photo)


def _grid(size: tuple[int, int], box: ArrayLike | None) -> tuple[FloatArray, FloatArray]:
    """The top left corner of a mask and the size of its cells, in the photo's pixels."""
    start, end = np.asarray((0, 0, *size) if box is None else box, float).reshape(2, 2)
    return start, np.maximum(end - start, 1e-6) / size
