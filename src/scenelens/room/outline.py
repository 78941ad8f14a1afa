"""What a box looks like in a photo: its faces' polygons, its corners and its type."""

from collections.abc import Collection

import numpy as np

from scenelens.core.arrays import FloatArray
from scenelens.scene import FACES, Face
from scenelens.scene.cuboid import FRONT, OUTWARD
from scenelens.scene.parts import Point
from scenelens.scene.pinhole import Pinhole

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


def in_view(nearness: FloatArray, camera: Pinhole) -> FloatArray:
    """The box with 0 for each face that the photo does not show."""
    least = np.full(len(FACES), SLIVER_SHARE * np.prod(camera.size))
    least[FRONT] = min(least[FRONT], SMALLEST_FACE_PX)  # The end of a long corridor is small.
    areas = np.array([_area(polygon) for polygon in _polygons(nearness, camera)])
    return np.where(areas >= least, nearness, 0)


def face_polygons(nearness: FloatArray, camera: Pinhole) -> Polygons:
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


def _polygons(nearness: FloatArray, camera: Pinhole) -> list[FloatArray]:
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
