"""A room as a box around the camera, and the places of its objects.

Room axes are x right, y down and z forward, along the room's edges, from the camera's centre.

In arrays, a box is the nearness of each face: one over its distance from the camera, and 0 for a
face that is out of view. The inverse depth of a face along a ray is then linear in the ray, and the
ray meets the face for which it is greatest. Scaling a box leaves its picture unchanged.
"""

from dataclasses import dataclass
from typing import Literal, get_args

import numpy as np

from scenelens.core.arrays import FloatArray, IntArray
from scenelens.scene.parts import ObjectId, Point, Vector

Face = Literal["floor", "ceiling", "left_wall", "front_wall", "right_wall"]
FACES: tuple[Face, ...] = get_args(Face)
Scale = Literal["assumed", "camera_height", "ceiling_height", "depth"]
WhyNoRoom = Literal["not_a_room", "no_lines", "panorama", "curved_lens", "sideways"]
FLOOR, CEILING, LEFT, FRONT, RIGHT = range(5)
WALLS = slice(LEFT, RIGHT + 1)
# From the camera towards each face, in room axes.
OUTWARD = np.array([[0, 1, 0], [0, -1, 0], [-1, 0, 0], [0, 0, 1], [1, 0, 0]], dtype=np.float64)
# The kinds of surface are FLOOR, CEILING and WALL. Whatever hides one is CLUTTER.
WALL, CLUTTER = 2, 3
SURFACE_OF_FACE = np.array([FLOOR, CEILING, WALL, WALL, WALL])
# In a map of faces or of surfaces.
UNLABELLED = -1


@dataclass(frozen=True)
class RoomBox:
    """Metres from the camera to each face, or None for one out of view. `scale` is their source.

    Every length in the scene may be off by the share `uncertainty`, which is one standard deviation
    of the scale. It is 0 where the scale was supplied.
    """

    floor: float | None
    ceiling: float | None
    left_wall: float | None
    front_wall: float | None
    right_wall: float | None
    scale: Scale
    uncertainty: float | None = None


@dataclass(frozen=True)
class Room:
    """`faces` outlines each face of the room's box that is in view, furniture or not.

    `corners` are where three faces meet or an edge leaves the photo, and `type` is LSUN's, 0 to 10.
    `confidence` estimates the chance that at least nine pixels in ten are on the right face.
    """

    faces: dict[Face, tuple[Point, ...]]
    corners: tuple[Point, ...] = ()
    type: int | None = None
    confidence: float | None = None
    box: RoomBox | None = None


@dataclass(frozen=True)
class Placement:
    """An object rests on or hangs from a `face` of the room, or the object with the id `support`.

    `position` is where it does so, in metres along the room's axes. Furniture on the floor may
    also stand `against` walls.
    """

    object: ObjectId
    predicate: str
    face: Face | None = None
    support: ObjectId | None = None
    position: Vector | None = None
    against: tuple[Face, ...] = ()

    def object_ids(self) -> set[ObjectId]:
        """Every object that it refers to."""
        return {self.object} if self.support is None else {self.object, self.support}


def inverse_depths(nearness: FloatArray, rays: FloatArray) -> FloatArray:
    """Of each face's plane along each ray. (5,), (..., 3) -> (..., 5)."""
    return np.asarray(rays @ (OUTWARD.T * nearness))


def faces_met(nearness: FloatArray, rays: FloatArray) -> IntArray:
    """The face that each ray meets."""
    depths = np.where(nearness > 0, inverse_depths(nearness, rays), -np.inf)
    return np.asarray(depths.argmax(axis=-1))


def face_names(rotation: FloatArray, other: FloatArray) -> IntArray:
    """What each face is called under another estimate of the camera's rotation. -> (5,).

    In a view into a corner, one's left wall may be the other's front wall.
    """
    return np.asarray((OUTWARD @ rotation.T @ other @ OUTWARD.T).argmax(axis=1))


def nearest_edges(nearness: FloatArray, rays: FloatArray) -> IntArray:
    """The two faces of the edge nearest to each ray, the lower number first. -> (..., 2)."""
    depths = np.where(nearness > 0, inverse_depths(nearness, rays), -np.inf)
    return np.sort(np.argsort(-depths, axis=-1)[..., :2], axis=-1)


def edge_closeness(nearness: FloatArray, rays: FloatArray, width: float) -> FloatArray:
    """1 on an edge of the box, fading over `width` radians. (5,), (..., 3) -> (..., 3).

    The three channels are where a wall meets the floor, the ceiling and another wall.
    """
    pairs = nearest_edges(nearness, rays)
    depths = inverse_depths(nearness, rays / np.linalg.norm(rays, axis=-1, keepdims=True))
    gaps = np.diff(np.take_along_axis(depths, pairs, axis=-1))[..., 0]
    angles = gaps / np.linalg.norm(nearness[pairs], axis=-1)
    closeness = np.exp(-((angles / width) ** 2) / 2) * (nearness[pairs] > 0).all(axis=-1)
    return np.asarray(closeness[..., None] * np.eye(3)[SURFACE_OF_FACE[pairs[..., 0]]])
