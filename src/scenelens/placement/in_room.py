"""An object's place on the floor, a wall or the ceiling, from what shows around its box."""

import cv2
import numpy as np

from scenelens.arrays import Boxes, FloatArray
from scenelens.geometry.cuboid import (
    CEILING,
    FLOOR,
    LEFT,
    OUTWARD,
    SURFACE_OF_FACE,
    WALL,
    faces_met,
)
from scenelens.placement.habits import Habit
from scenelens.room.geometry import RoomGeometry
from scenelens.scene import FACES, Face, ObjectId, Placement, SceneObject
from scenelens.scene.parts import Vector

# In shares of the photo: the strip beside a box that is looked at, and a box that the frame cuts.
STRIP, BORDER = 0.03, 0.012
# The share of a strip that must be bare.
BARE_FLOOR, BARE_WALL, BARE_CEILING = 0.4, 0.6, 0.5
# A wall that an object stands against is behind this share of its width.
LEAST_BACKING = 0.3
BACKING_SAMPLES = 12


class RoomPlacer:
    """Boxes are in shares of the photo. `context` (rows, columns, 4) is what shows in each cell."""

    def __init__(self, geometry: RoomGeometry, context: FloatArray) -> None:
        self._geometry = geometry
        self._sums = cv2.integral(np.ascontiguousarray(context), sdepth=cv2.CV_64F)

    def stands_on_bare_floor(self, box: Boxes) -> bool:
        left, _, right, bottom = box
        return self._bare(FLOOR, left, bottom, right, bottom + STRIP) >= BARE_FLOOR

    def place(self, name: ObjectId, box: Boxes, habit: Habit) -> Placement | None:
        left, top, right, bottom = box
        x, y = (left + right) / 2, (top + bottom) / 2
        behind, foot = self._face(x, y), self._face(x, bottom)
        on_wall = SURFACE_OF_FACE[behind] == WALL
        if habit.role != "hung" and self.stands_on_bare_floor(box):
            return self._on_floor(name, box, habit, foot == FLOOR)
        if habit.role == "furniture":
            return self._on_floor(name, box, habit, foot == FLOOR and bottom < 1 - BORDER)
        if habit.role == "walker":
            return self._on_floor(name, box, habit, False) if foot == FLOOR else None
        above = self._bare(CEILING, left - STRIP, top - STRIP, right + STRIP, top + STRIP)
        if habit == Habit() and above >= BARE_CEILING and self._face(x, top) == CEILING:
            position = self._point(x, top) if top > BORDER else None
            return Placement(name, "hanging from", "ceiling", position=position)
        below = self._bare(WALL, left, bottom, right, bottom + STRIP)
        if on_wall and (habit.role == "hung" or below >= BARE_WALL):
            return Placement(name, "on", FACES[behind], position=self._point(x, y))
        return None

    def measured(self, placement: Placement, box: Boxes, thing: SceneObject) -> Vector | None:
        """Where an object with a depth meets what is under it, unless the frame cuts that off."""
        if thing.position is None or placement.face == "ceiling" or box[3] > 1 - BORDER:
            return None
        return _vector(self._rays((box[0] + box[2]) / 2, box[3]) * thing.position[2])

    def _on_floor(self, name: ObjectId, box: Boxes, habit: Habit, foot_shows: bool) -> Placement:
        if not foot_shows:
            return Placement(name, "on", "floor")
        position = self._point((box[0] + box[2]) / 2, box[3])
        against = self._walls_behind(box, np.array(position), habit.reach)
        return Placement(name, "on", "floor", position=position, against=against)

    def _walls_behind(self, box: Boxes, foot: FloatArray, reach: float) -> tuple[Face, ...]:
        """The walls that are within `reach` of the foot, and that the object's top hides."""
        nearness = self._geometry.nearness
        rays = self._rays(np.linspace(box[0], box[2], BACKING_SAMPLES), box[1])
        backing = np.bincount(faces_met(nearness, rays), minlength=len(FACES)) / BACKING_SAMPLES
        return tuple(
            FACES[wall]
            for wall in range(LEFT, len(FACES))
            if backing[wall] >= LEAST_BACKING and 1 / nearness[wall] - OUTWARD[wall] @ foot <= reach
        )

    def _bare(self, surface: int, left: float, top: float, right: float, bottom: float) -> float:
        """The share of a strip in which `surface` shows, or 0 if the strip is outside the photo."""
        cells = np.array(self._sums.shape[1::-1] * 2) - 1
        x0, y0, x1, y1 = (np.clip([left, top, right, bottom], 0, 1) * cells).round().astype(int)
        x0, x1 = min(x0, max(x1 - 1, 0)), max(x1, 1)
        sums = self._sums[..., surface]
        total = sums[y1, x1] - sums[y0, x1] - sums[y1, x0] + sums[y0, x0]
        return float(total / max((x1 - x0) * (y1 - y0), 1))

    def _rays(self, x: FloatArray | float, y: float) -> FloatArray:
        camera = self._geometry.camera
        return camera.rays_at(np.stack(np.broadcast_arrays(x, y), axis=-1) * camera.size)

    def _face(self, x: float, y: float) -> int:
        return int(faces_met(self._geometry.nearness, self._rays(x, y)))

    def _point(self, x: float, y: float) -> Vector:
        width, height = self._geometry.camera.size
        return _vector(self._geometry.point_at(x * width, y * height, axes="room"))


def _vector(point: FloatArray) -> Vector:
    x, y, z = point.round(3).tolist()
    return x, y, z
