"""A pinhole camera. Camera axes and room axes are both x right, y down and z forward."""

import itertools
import math
from dataclasses import dataclass
from functools import cached_property

import numpy as np
from numpy.typing import ArrayLike

from scenelens.core.arrays import FloatArray, IntArray
from scenelens.core.errors import InputError
from scenelens.scene.parts import Point, Vector

Matrix = tuple[Vector, Vector, Vector]
# Rounding to this many decimals of a pixel undoes the error of multiplying by a rotation and back.
PIXEL_DECIMALS = 6


@dataclass(frozen=True)
class Camera:
    """A camera at the origin of the room's axes. It sees a point X at the pixel K R X.

    `focal_length` is fx. `rotation` maps room axes to camera axes. `vanishing_points` are the
    columns of K R, and homogeneous, as one may lie at infinity. `size` is the photo's.

    >>> camera = Camera.of([[500, 0, 320], [0, 500, 240], [0, 0, 1]], np.eye(3), (640, 480))
    >>> camera.project([1, 0, 5]).tolist()
    [420.0, 240.0]
    """

    focal_length: float
    principal_point: Point
    rotation: Matrix
    vanishing_points: Matrix
    size: tuple[int, int] = (0, 0)

    def __post_init__(self) -> None:
        if self.focal_length <= 0:
            raise InputError(f"The camera's focal length is {self.focal_length}. Give pixels.")

    @classmethod
    def of(cls, intrinsics: ArrayLike, rotation: ArrayLike, size: tuple[int, int]) -> "Camera":
        """The camera with the 3x3 matrices K and R, in a photo of that width and height."""
        intrinsics = np.asarray(intrinsics, np.float64).round(PIXEL_DECIMALS)
        (focal_length, _, x), (_, _, y), _ = _rows(intrinsics)
        points = (intrinsics @ np.asarray(rotation)).T
        return cls(focal_length, (x, y), _rows(rotation), _rows(points), size)

    @cached_property
    def K(self) -> FloatArray:
        """3x3, in pixels. The vanishing points hold fy and the skew, which have no fields."""
        (_, skew, _), (_, fy, _), _ = np.transpose(self.vanishing_points) @ self.R.T
        x, y = self.principal_point
        rows = np.array([[self.focal_length, skew, x], [0, fy, y], [0, 0, 1]])
        return np.asarray(rows.round(PIXEL_DECIMALS) + 0.0)

    @cached_property
    def R(self) -> FloatArray:
        """3x3, from room axes to camera axes."""
        return np.array(self.rotation, np.float64)

    @property
    def intrinsics(self) -> Matrix:
        """K, as tuples."""
        return _rows(self.K)

    @property
    def pitch(self) -> float:
        """Degrees below the horizon."""
        x, y, z = self.rotation[2]
        return math.degrees(math.atan2(y, math.hypot(x, z)))

    @property
    def yaw(self) -> float:
        """Degrees to the right of facing the front wall."""
        return math.degrees(math.atan2(self.rotation[2][0], self.rotation[2][2]))

    @property
    def roll(self) -> float:
        """Degrees clockwise, as the photographer sees the camera."""
        return math.degrees(math.atan2(self.rotation[0][1], self.rotation[1][1]))

    def project(self, points: ArrayLike) -> FloatArray:
        """Points in room axes to pixels, with NaN behind the camera. (..., 3) -> (..., 2)."""
        pixels = np.asarray(points) @ (self.K @ self.R).T
        return np.asarray(pixels[..., :2] / np.where(pixels[..., 2:] > 0, pixels[..., 2:], np.nan))

    def unproject(self, pixels: ArrayLike, depth: ArrayLike = 1.0) -> FloatArray:
        """Pixels at a depth along the optical axis to room axes. (..., 2), (...) -> (..., 3)."""
        rays = np.asarray(pixels) @ self.to_room[:, :2].T + self.to_room[:, 2]
        return np.asarray(rays * np.expand_dims(depth, -1))

    @cached_property
    def to_room(self) -> FloatArray:
        """3x3: a pixel (x, y, 1) to its ray in room axes, scaled to a depth of 1."""
        return self.R.T @ np.linalg.inv(self.K)

    def rays(self, columns: int, rows: int) -> FloatArray:
        """The ray through each cell of a grid over the photo. -> (rows, columns, 3)."""
        return self.unproject(cell_centres(columns, rows) * self.size)


def _rows(matrix: ArrayLike) -> Matrix:
    first, second, third = map(tuple, np.asarray(matrix, np.float64).tolist())
    return first, second, third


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
