"""A room's box as the photo shows it: what lies under each pixel, and the outline of each face."""

from collections.abc import Collection
from dataclasses import dataclass
from typing import Literal

import numpy as np
from numpy.typing import ArrayLike, NDArray

from scenelens.core.arrays import FloatArray
from scenelens.core.errors import InputError
from scenelens.scene import FACES, Face, Scene
from scenelens.scene.camera import Camera
from scenelens.scene.parts import Point
from scenelens.scene.room import FRONT, OUTWARD, inverse_depths

# In room axes, what is rightward on each of FACES to a person who turns to it from the front wall.
RIGHTWARD = np.array([[1, 0, 0], [1, 0, 0], [0, 0, 1], [1, 0, 0], [0, 0, -1]], dtype=np.float64)
SMALLEST_FACE_PX = 1.0
# A sliver along the border is noise more often than a face, and would change the room's type.
SLIVER_SHARE = 0.001
# LSUN's room type, by the number of walls in view, then whether the floor and the ceiling are.
ROOM_TYPES = {
    (3, True, True): 0,
    (3, True, False): 1,
    (3, False, True): 2,
    (2, False, True): 3,
    (2, True, False): 4,
    (2, True, True): 5,
    (1, True, True): 6,
    (3, False, False): 7,
    (1, False, True): 8,
    (1, True, False): 9,
    (2, False, False): 10,
}

Polygons = dict[Face, tuple[Point, ...]]


@dataclass(frozen=True, eq=False)
class RoomGeometry:
    """The room's empty box. `nearness` is one over the metres to each of FACES, or 0 if unknown.

    Maps have the photo's size unless another `size` (width, height) is given.
    """

    camera: Camera
    nearness: FloatArray

    @classmethod
    def of(cls, scene: Scene) -> "RoomGeometry":
        if scene.room is None or scene.room.box is None or scene.camera is None:
            raise InputError(
                f"{scene.source or 'The scene'} has no room in metres. If the photo shows a room, "
                'analyse it with room="always".'
            )
        metres = np.array([getattr(scene.room.box, face) or np.inf for face in FACES])
        return cls(scene.camera, 1 / metres)

    def face_mask(self, size: tuple[int, int] | None = None) -> NDArray[np.uint8]:
        """The index in FACES of the face behind each pixel. -> (height, width)."""
        return self._nearest(size or self.camera.size)[0]

    def depth_map(self, size: tuple[int, int] | None = None) -> FloatArray:
        """Metres along the optical axis to the face behind each pixel. -> (height, width)."""
        return _depths(self._nearest(size or self.camera.size)[1])

    def point_at(
        self, x: ArrayLike, y: ArrayLike, axes: Literal["camera", "room"] = "camera"
    ) -> FloatArray:
        """The point of the box behind the pixel, in metres from the camera. (...) -> (..., 3)."""
        if axes not in ("camera", "room"):
            raise InputError(f"axes is {axes!r}. Give camera or room.")
        rays = self.camera.unproject(np.stack(np.broadcast_arrays(x, y), axis=-1))
        points = rays * _depths(inverse_depths(self.nearness, rays).max(axis=-1, keepdims=True))
        return np.asarray(points if axes == "room" else points @ self.camera.R.T)

    def homography(self, face: Face) -> FloatArray:
        """3x3: metres (right, down, 1) on a face to homogeneous pixels.

        The origin is the face's point nearest to the camera. A texture laid so is not mirrored.
        """
        known = [name for name, each in zip(FACES, self.nearness, strict=True) if each > 0]
        if face not in known:
            raise InputError(f"{face!r} is not in view. This room has {', '.join(known)}.")
        index = FACES.index(face)
        right, outward = RIGHTWARD[index], OUTWARD[index]
        plane = np.column_stack([right, np.cross(outward, right), outward / self.nearness[index]])
        return np.asarray(self.camera.K @ self.camera.R @ plane)

    def _nearest(self, size: tuple[int, int]) -> tuple[NDArray[np.uint8], FloatArray]:
        """Each pixel's face and inverse depth. One face at a time, as photos can be huge."""
        x, y = (
            (np.arange(count, dtype=np.float32) + 0.5) * (side / count)
            for count, side in zip(size, self.camera.size, strict=True)
        )
        faces = np.zeros(size[::-1], np.uint8)
        nearest = np.full(size[::-1], -np.inf, np.float32)
        for face in np.flatnonzero(self.nearness):
            a, b, c = (OUTWARD[face] * self.nearness[face] @ self.camera.to_room).tolist()
            plane = a * x + (b * y + c)[:, None]
            faces[plane > nearest] = face
            np.maximum(nearest, plane, out=nearest)
        return faces, nearest


def _depths(inverse: FloatArray) -> FloatArray:
    """NaN where a ray meets no known face."""
    return np.asarray(1 / np.where(inverse > 0, inverse, np.nan))


def in_view(nearness: FloatArray, camera: Camera) -> FloatArray:
    """The box with 0 for each face that the photo does not show."""
    least = np.full(len(FACES), SLIVER_SHARE * np.prod(camera.size))
    least[FRONT] = min(least[FRONT], SMALLEST_FACE_PX)  # The end of a long corridor is small.
    areas = np.array([_area(polygon) for polygon in _polygons(nearness, camera)])
    return np.where(areas >= least, nearness, 0)


def face_polygons(nearness: FloatArray, camera: Camera) -> Polygons:
    """The polygon of each face that is in view. Together they cover the photo."""
    return {
        face: tuple((x, y) for x, y in (polygon[:, :2].round(2) + 0.0).tolist())
        for face, polygon in zip(FACES, _polygons(nearness, camera), strict=True)
        if _area(polygon) > 0
    }


def corners_of(faces: Polygons) -> tuple[Point, ...]:
    """Where three faces meet, and where an edge leaves the photo, from left to right."""
    points = [point for polygon in faces.values() for point in set(polygon)]
    return tuple(sorted({point for point in points if points.count(point) > 1}))


def room_type(faces: Collection[Face]) -> int | None:
    """None where one face fills the photo, which LSUN has no type for."""
    floor, ceiling = "floor" in faces, "ceiling" in faces
    return ROOM_TYPES.get((len(faces) - floor - ceiling, floor, ceiling))


def _polygons(nearness: FloatArray, camera: Camera) -> list[FloatArray]:
    width, height = camera.size
    frame = np.array([[0, 0, 1], [width, 0, 1], [width, height, 1], [0, height, 1]], np.float64)
    planes = (OUTWARD * nearness[:, None]) @ camera.to_room
    present = np.flatnonzero(nearness > 0)
    polygons: list[FloatArray] = [frame if each > 0 else frame[:0] for each in nearness]
    for face in present:
        for other in present[present != face]:
            polygons[face] = clipped(polygons[face], planes[face] - planes[other])
    return polygons


def clipped(polygon: FloatArray, line: FloatArray) -> FloatArray:
    """The part of a convex polygon of homogeneous points that is on the positive side of `line`."""
    sides = (polygon @ line).tolist()
    kept = []
    for index, after in enumerate(sides):
        start, end, before = polygon[index - 1], polygon[index], sides[index - 1]
        if before * after < 0:
            kept.append(start + (end - start) * before / (before - after))
        if after >= 0:
            kept.append(end)
    return np.array(kept).reshape(-1, 3)


def _area(polygon: FloatArray) -> float:
    x, y, before = polygon[:, 0], polygon[:, 1], np.arange(len(polygon)) - 1
    return float(abs(x @ y[before] - y @ x[before]) / 2)
