"""Candidate boxes from rays at equal angles, and the best of them.

A candidate takes one ray for each edge of the front wall. The rays of its left and right edge leave
the vertical vanishing point, and those of its lower and upper edge the sideways one.
"""

from dataclasses import dataclass

import numpy as np

from scenelens.core.arrays import FloatArray, IntArray
from scenelens.core.options import Sampling
from scenelens.room.cues import OF_SHAPE, Evidence, shape_cues
from scenelens.room.integrals import DEGREES, LEVELS, SIDES
from scenelens.scene.cuboid import CEILING, FLOOR, FRONT, OUTWARD, WALL

COARSE_STEP = 6
FINE_SECTORS = 3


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
