"""A pinhole camera in a room. Camera and room axes are both x right, y down, z forward."""

import itertools
from dataclasses import dataclass
from functools import cached_property

import numpy as np
from numpy.typing import ArrayLike

from scenelens.core.arrays import FloatArray, IntArray


@dataclass(frozen=True, eq=False)
class Pinhole:
    """`intrinsics` is 3x3, in pixels of a photo of `size`. `rotation` maps room to camera axes."""

    intrinsics: FloatArray
    rotation: FloatArray
    size: tuple[int, int]

    @cached_property
    def to_room(self) -> FloatArray:
        """3x3: a pixel (x, y, 1) to its ray in room axes, scaled to a depth of 1."""
        return self.rotation.T @ np.linalg.inv(self.intrinsics)

    def rays(self, columns: int, rows: int) -> FloatArray:
        """The ray through each cell of a grid over the photo. -> (rows, columns, 3)."""
        return self.rays_at(cell_centres(columns, rows) * self.size)

    def rays_at(self, pixels: FloatArray) -> FloatArray:
        """(..., 2) -> (..., 3)."""
        return np.asarray(pixels @ self.to_room[:, :2].T + self.to_room[:, 2])


def cell_centres(columns: int, rows: int) -> FloatArray:
    """x and y in shares of the photo. -> (rows, columns, 2)."""
    axes = ((np.arange(count) + 0.5) / count for count in (columns, rows))
    return np.stack(np.meshgrid(*axes), axis=-1)


def sampled(labels: IntArray, columns: int, rows: int) -> IntArray:
    """A map over the photo, at the centre of each cell of a grid. -> (rows, columns)."""
    x, y = np.moveaxis(cell_centres(columns, rows) * labels.shape[::-1], -1, 0).astype(int)
    return np.asarray(labels[y, x])


def centred_intrinsics(focal_length: float, size: tuple[int, int]) -> FloatArray:
    return np.array([[focal_length, 0, size[0] / 2], [0, focal_length, size[1] / 2], [0, 0, 1]])


def rotations_of(vectors: FloatArray) -> FloatArray:
    """Axis times angle in radians to matrices. (..., 3) -> (..., 3, 3)."""
    angles = np.linalg.norm(vectors, axis=-1)[..., None, None]
    cross = np.cross(np.eye(3), vectors[..., None, :])
    first, second = np.sinc(angles / np.pi), np.sinc(angles / (2 * np.pi)) ** 2 / 2
    return np.asarray(np.eye(3) + first * cross + second * cross @ cross)


def _cube_turns() -> FloatArray:
    signed = [
        np.eye(3)[list(order)] * signs
        for order in itertools.permutations(range(3))
        for signs in itertools.product((1, -1), repeat=3)
    ]
    return np.array([turn for turn in signed if np.linalg.det(turn) > 0])


CUBE_TURNS = _cube_turns()


def upright_turn(rotation: FloatArray, down: ArrayLike = (0, 1, 0)) -> FloatArray:
    """The renaming of axes after which `rotation @ turn` has y most `down`, then z most forward."""
    turned = rotation @ CUBE_TURNS
    downward = turned[:, :, 1] @ np.asarray(down)
    return np.asarray(CUBE_TURNS[np.argmax(100 * downward + turned[:, 2, 2])])
