"""Candidate boxes, and their scores by integral geometry: a few look-ups, at any resolution.

A candidate takes one ray for each edge of the front wall. The rays of its left and right edge leave
the vertical vanishing point, and those of its lower and upper edge the sideways one.

The two planes through the camera along the room's z axis cut the view into four quadrants: left or
right, and lower or upper. Each holds one corner of the box, with parts of the three faces and
the three edges that meet there. Two angles fix that corner, so a box's sum has four terms of two
angles each (Schwing et al., 2012).

Within a quadrant, each face is a rectangle in the angles about the two axes that it contains. A
cumulative table over those angles therefore gives its sum.
"""

from dataclasses import dataclass
from functools import cache

import cv2
import numpy as np

from scenelens.core.arrays import FloatArray, IntArray
from scenelens.core.options import Sampling
from scenelens.room.cues import OF_SHAPE, Evidence, shape_cues
from scenelens.scene.camera import Camera
from scenelens.scene.room import CEILING, FLOOR, FRONT, LEFT, OUTWARD, RIGHT, WALL

# Tables have a row for each degree of a right angle. Edges are sampled more sparsely along them.
DEGREES, EDGE_SAMPLES = 90, 30
SIDES, LEVELS = (LEFT, RIGHT), (FLOOR, CEILING)
# The face across each axis, and the sign of each axis, by side and level.
QUADRANT_FACES = np.array([[[side, level, FRONT] for level in LEVELS] for side in SIDES])
QUADRANT_SIGNS = np.array([[[x, y, 1] for y in (1, -1)] for x in (-1, 1)], np.float32)
AXES = np.arange(3)
NEXT, LAST = (AXES + 1) % 3, (AXES + 2) % 3
COARSE_STEP = 6
FINE_SECTORS = 3


class Integrals:
    """Sums of F kinds of value over the faces and along the edges of any box.

    `on_faces` (rows, columns, 5, F) is what a cell adds if it lies on each face. `on_edges`
    (2, 3, rows, columns, F) is what it adds for each radian of an edge, by level and by axis.
    """

    def __init__(self, camera: Camera, on_faces: FloatArray, on_edges: FloatArray) -> None:
        self._faces = _face_tables(camera, on_faces)
        self._edges = _edge_tables(camera, on_edges)

    def sums(self, sides: FloatArray, levels: FloatArray) -> FloatArray:
        """For each pair of rays, the sum in their quadrant. (2, N), (2, M) -> (2, 2, N, M, F).

        A ray is the degrees from straight ahead to an edge of the front wall: the left and the
        right one in `sides`, the lower and the upper one in `levels`. At 90, a face is absent.
        """
        x, y = (np.tan(np.radians(each)).astype(np.float32) for each in (sides, levels))
        x, y = np.broadcast_arrays(x[:, None, :, None], y[None, :, None, :])
        corners = np.stack([x, y, np.ones_like(x)], axis=2)  # (2, 2, 3, N, M)
        own, following, last = corners, corners[:, :, NEXT], corners[:, :, LAST]
        faces = _look_up(self._faces, _shares(following, own), _shares(last, own))
        along = _shares(own, np.sqrt(following**2 + last**2))
        edges = _look_up(self._edges, _shares(last, following), along)
        return np.asarray((faces + edges).sum(axis=2))


def _face_tables(camera: Camera, values: FloatArray) -> FloatArray:
    """-> (F, 2, 2, 3, DEGREES + 1, DEGREES + 1)."""
    rays = camera.rays(*values.shape[1::-1]).reshape(-1, 3).astype(np.float32)
    sides, levels = (rays[:, 0] > 0).astype(int), (rays[:, 1] < 0).astype(int)
    # A ray that points backwards meets a side wall, the floor or the ceiling like one across.
    reach = (rays * QUADRANT_SIGNS[sides, levels]).clip(1e-6)
    row, column = (
        (_shares(reach[:, other], reach) * DEGREES).astype(int).clip(max=DEGREES - 1) + 1
        for other in (NEXT, LAST)
    )
    shape = (2, 2, 3, DEGREES + 1, DEGREES + 1)
    bins = np.ravel_multi_index((sides[:, None], levels[:, None], AXES, row, column), shape)
    cells = np.arange(len(rays))[:, None]
    values = values.reshape(len(rays), *values.shape[2:])[cells, QUADRANT_FACES[sides, levels]]
    counts = [np.bincount(bins.ravel(), each.T.ravel(), np.prod(shape)) for each in values.T]
    return np.array(counts, np.float32).reshape(-1, *shape).cumsum(axis=-2).cumsum(axis=-1)


def _edge_tables(camera: Camera, values: FloatArray) -> FloatArray:
    """-> (F, 2, 2, 3, DEGREES + 1, EDGE_SAMPLES + 1)."""
    rows, columns, kinds = values.shape[2:]
    to_cells = np.diag([columns / camera.size[0], rows / camera.size[1], 1])
    project = (to_cells @ camera.K @ camera.R).astype(np.float32)
    x, y, w = (project @ _edge_rays().reshape(3, -1)).reshape(_edge_rays().shape)
    w = w.clip(1e-6)
    x, y = x / w, y / w
    inside = (x >= 0) & (x < columns) & (y >= 0) & (y < rows) & (w > 1e-6)
    # The maps are stacked, one below the other.
    tops = np.arange(6, dtype=np.float32).reshape(2, 3, 1, 1) * rows
    at = (x - 0.5).clip(0, columns - 1), (y - 0.5).clip(0, rows - 1) + tops
    samples = _sampled(np.moveaxis(values, -1, 0).reshape(kinds, -1, columns), *at) * inside
    tables = np.zeros((*samples.shape[:-1], EDGE_SAMPLES + 1), np.float32)
    tables[..., 1:] = samples.cumsum(axis=-1) * (np.pi / 2 / EDGE_SAMPLES)
    return tables


@cache
def _edge_rays() -> FloatArray:
    """Rays to points along every edge that a table holds. -> (3, 2, 2, 3, lines, samples)."""
    about = np.radians(np.arange(DEGREES + 1))[:, None]
    along = (np.arange(EDGE_SAMPLES) + 0.5) * np.pi / 2 / EDGE_SAMPLES
    parts = np.sin(along), np.cos(along) * np.cos(about), np.cos(along) * np.sin(about)
    along_x = np.stack(np.broadcast_arrays(*parts))
    rays = np.stack([np.roll(along_x, axis, axis=0) for axis in AXES], axis=1)
    signs = np.moveaxis(QUADRANT_SIGNS, -1, 0)[..., None, None, None]
    return np.asarray(signs * rays[:, None, None], np.float32)


def _shares(opposite: FloatArray, adjacent: FloatArray) -> FloatArray:
    """An angle as a share of a right one."""
    return np.asarray(np.arctan2(opposite, adjacent) * (2 / np.pi))


def _look_up(tables: FloatArray, down: FloatArray, across: FloatArray) -> FloatArray:
    """(F, 2, 2, 3, rows, columns) at shares of its last axes, (2, 2, 3, N, M) -> (..., F)."""
    rows, columns = tables.shape[-2:]
    tops = np.arange(12, dtype=np.float32).reshape(2, 2, 3, 1, 1) * rows
    images = tables.reshape(len(tables), -1, columns)
    return np.moveaxis(_sampled(images, across * (columns - 1), down * (rows - 1) + tops), 0, -1)


def _sampled(images: FloatArray, x: FloatArray, y: FloatArray) -> FloatArray:
    """Bilinear. (F, rows, columns), (...), (...) -> (F, ...)."""
    at = [np.ascontiguousarray(each, np.float32).reshape(-1, x.shape[-1]) for each in (x, y)]
    samples = [
        cv2.remap(image, at[0], at[1], cv2.INTER_LINEAR, borderMode=cv2.BORDER_REPLICATE)
        for image in np.ascontiguousarray(images, np.float32)
    ]
    return np.reshape(samples, (len(images), *x.shape))


@dataclass(frozen=True, eq=False)
class Candidates:
    """The rays in degrees, (4, N): left, right, lower, upper. A choice is an index into each."""

    rays: FloatArray

    @classmethod
    def spaced(cls, step: int) -> "Candidates":
        return cls(np.tile(np.arange(step, DEGREES + 1.0, step), (4, 1)))

    @classmethod
    def of(cls, evidence: Evidence, sampling: Sampling) -> "Candidates":
        """`fine` adds a ray a degree in the sectors with most edge energy, and `dense` in all."""
        rays = cls.spaced(1 if sampling == "dense" else COARSE_STEP).rays
        if sampling == "fine":
            best = np.argsort(-_sector_energies(evidence), kind="stable")[:, :FINE_SECTORS]
            fine = best[..., None] * COARSE_STEP + np.arange(1, COARSE_STEP)
            rays = np.hstack([rays, fine.reshape(4, -1)])
        return cls(rays)

    @property
    def sides(self) -> FloatArray:
        return self.rays[:2]

    @property
    def levels(self) -> FloatArray:
        return self.rays[2:]

    def best(self, sums: FloatArray, weights: FloatArray) -> IntArray:
        """The best of all N⁴ choices, from the quadrants' sums (2, 2, N, N), in N³ steps.

        Once the floor and the ceiling are chosen, each side wall can be chosen by itself.
        """
        walls, headroom = shape_cues(self.sides, self.levels)
        of_walls, of_headroom = weights[OF_SHAPE]
        lower = sums[:, 0] + (of_walls * walls).astype(sums.dtype)
        sides = lower[..., None] + sums[:, 1, :, None]  # (side, its ray, floor, ceiling)
        totals = sides.max(axis=1).sum(axis=0) + of_headroom * headroom
        floor, ceiling = np.unravel_index(totals.argmax(), totals.shape)
        return np.array([*sides[:, :, floor, ceiling].argmax(axis=1), floor, ceiling])

    def shape(self, choice: IntArray) -> FloatArray:
        """The cues OF_SHAPE."""
        rays = self.rays[np.arange(4), choice, None]
        return np.array([each.sum() for each in shape_cues(rays[:2], rays[2:])])

    def nearness(self, choice: IntArray) -> FloatArray:
        rays = self.rays[np.arange(4), choice]
        nearness = np.ones(len(OUTWARD))
        nearness[[*SIDES, *LEVELS]] = (rays < DEGREES) / np.tan(np.radians(rays))
        return nearness


def total(sums: FloatArray, choice: IntArray) -> FloatArray:
    """The sum over the four quadrants. (2, 2, N, N, F) -> (F,)."""
    return np.asarray(sums[[[0], [1]], [0, 1], choice[:2, None], choice[2:]].sum(axis=(0, 1)))


def _sector_energies(evidence: Evidence) -> FloatArray:
    """The edge map's energy between neighbouring coarse rays. -> (4, sectors)."""
    rays, edges = evidence.rays.reshape(-1, 3), evidence.maps.edges.reshape(-1, 3)
    count = DEGREES // COARSE_STEP
    energies = []
    for face, kind in zip((*SIDES, *LEVELS), (WALL, WALL, FLOOR, CEILING), strict=True):
        degrees = np.degrees(np.arctan2(rays @ OUTWARD[face], rays @ OUTWARD[FRONT]))
        # The rays of the other half, and those backwards, fall in a first and a last sector.
        sectors = (degrees / COARSE_STEP + 1).clip(0, count + 1).astype(int)
        energies.append(np.bincount(sectors, edges[:, kind] ** 2, count + 2)[1:-1])
    return np.array(energies)
