"""A scene's camera, its room, and the places of its objects.

Room axes are x right, y down and z forward, along the room's edges, from the camera's centre.
"""

import math
from dataclasses import dataclass
from typing import Literal, get_args

from scenelens.core.errors import InputError
from scenelens.scene.parts import ObjectId, Point, Vector

Face = Literal["floor", "ceiling", "left_wall", "front_wall", "right_wall"]
FACES: tuple[Face, ...] = get_args(Face)
Scale = Literal["assumed", "camera_height", "ceiling_height", "depth"]


@dataclass(frozen=True)
class Camera:
    """`rotation` maps room axes (y down) to camera axes; its columns vanish at `vanishing_points`.

    Those are homogeneous, as one may lie at infinity.
    """

    focal_length: float
    principal_point: Point
    rotation: tuple[Vector, Vector, Vector]
    vanishing_points: tuple[Vector, Vector, Vector]

    def __post_init__(self) -> None:
        if self.focal_length <= 0:
            raise InputError(f"The camera's focal length is {self.focal_length}. Give pixels.")

    @property
    def intrinsics(self) -> tuple[Vector, Vector, Vector]:
        focal_length, (x, y) = self.focal_length, self.principal_point
        return (focal_length, 0.0, x), (0.0, focal_length, y), (0.0, 0.0, 1.0)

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


@dataclass(frozen=True)
class RoomBox:
    """Metres from the camera to each face, or None for one out of view. `scale` is their source."""

    floor: float | None
    ceiling: float | None
    left_wall: float | None
    front_wall: float | None
    right_wall: float | None
    scale: Scale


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
