"""Arrows from one box to another."""

from collections.abc import Sequence

import numpy as np
from PIL import ImageDraw

from scenelens.core.arrays import Boxes, FloatArray
from scenelens.core.boxes import TINY, areas, sizes
from scenelens.scene.camera import cell_centres

HEAD, WIDTH, OUTLINE, SHORTEST, CLEARANCE = 22, 4, 2, 200, 90
# Where in its box an arrow may end, in shares of the box.
SPOTS = cell_centres(7, 7).reshape(-1, 2)
COVERED_COST = 0.6


def arrow_ends(boxes: Boxes, pairs: Sequence[tuple[int, int]]) -> FloatArray:
    """Start and end of an arrow for each pair of rows of `boxes`. -> (len(pairs), 2, 2).

    An end is near its box's centre, but off smaller boxes, or it would seem to point at those.
    """
    taken = np.zeros((0, 2))

    def choices(row: int) -> tuple[FloatArray, FloatArray]:
        points = boxes[row, :2] + SPOTS * sizes(boxes[row])
        smaller = boxes[areas(boxes) < areas(boxes[row])]
        inside = (points[:, None] > smaller[:, :2]) & (points[:, None] < smaller[:, 2:])
        covered = np.any(np.all(inside, axis=2), axis=1)
        crowding = (1 - _distances(points, taken) / CLEARANCE).clip(0).sum(axis=1)
        return points, np.linalg.norm(SPOTS - 0.5, axis=1) + COVERED_COST * covered + crowding

    for subject, object_ in pairs:
        (starts, start_costs), (ends, end_costs) = choices(subject), choices(object_)
        lengths = _distances(starts, ends) / SHORTEST
        costs = start_costs[:, None] + end_costs + 2 * (1 - lengths).clip(0) + lengths / 10
        start, end = np.unravel_index(costs.argmin(), costs.shape)
        taken = np.vstack([taken, starts[start], ends[end]])
    return taken.reshape(-1, 2, 2)


def _distances(points: FloatArray, others: FloatArray) -> FloatArray:
    return np.asarray(np.linalg.norm(points[:, None] - others, axis=2))


def arrow_head(start: FloatArray, end: FloatArray, length: float = HEAD) -> FloatArray:
    """The tip at `end`, then the two corners of the base. -> (3, 2)."""
    along = (end - start) / (np.linalg.norm(end - start) + TINY)
    base, across = end - length * along, length / 2 * along[::-1] * [1, -1]
    return np.array([end, base + across, base - across])


def draw_arrow(
    canvas: ImageDraw.ImageDraw, start: FloatArray, end: FloatArray, scale: float = 1
) -> None:
    """`scale` thickens it."""
    head = arrow_head(start, end, HEAD * scale)
    for colour, margin in (("black", OUTLINE), ("white", 0)):
        canvas.line([*start, *head[1:].mean(axis=0)], colour, round((WIDTH + 2 * margin) * scale))
        canvas.circle(start.tolist(), (1.5 * WIDTH + margin) * scale, fill=colour)
    canvas.polygon(head.ravel().tolist(), "white", "black", round(OUTLINE * scale))
