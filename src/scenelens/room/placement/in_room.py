"""An object's place on the floor, a wall or the ceiling, from what shows around its box."""

import cv2
import numpy as np

from scenelens.core.arrays import Boxes, FloatArray
from scenelens.room.geometry import RoomGeometry
from scenelens.room.placement.habits import Habit
from scenelens.scene import FACES, Face, ObjectId, Placement, SceneObject
from scenelens.scene.cuboid import (
    CEILING,
    FLOOR,
    LEFT,
    OUTWARD,
    SURFACE_OF_FACE,
    WALL,
    faces_met,
)
from scenelens.scene.parts import Vector

# In shares of the photo: the strip beside a box that is looked at, and a box that the frame cuts.
STRIP, BORDER = 0.03, 0.012
# The share of a strip that must be bare.
BARE_FLOOR, BARE_WALL, BARE_CEILING = 0.4, 0.6, 0.5
# A wall that an object stands against is behind this share of its width.
LEAST_BACKING = 0.3
BACKING_SAMPLES = 13


class RoomPlacer:
    """Boxes are in shares of the photo. `context` (rows, columns, 4) is what shows in each cell."""

    def __init__(self, geometry: RoomGeometry, context: FloatArray) -> None:
        self._geometry = geometry
        self._sums = cv2.integral(np.ascontiguousarray(context), sdepth=cv2.CV_64F)

    def place(self, name: ObjectId, box: Boxes, habit: Habit) -> Placement | None:
        left, top, right, bottom = box
        x, y = (left + right) / 2, (top + bottom) / 2
        below = left, bottom, right, bottom + STRIP
        stands = habit.role != "hung" and self._bare(FLOOR, *below) >= BARE_FLOOR
        if stands or habit.role == "furniture":
            return self._on_floor(name, box, habit, stands)
        if habit.role == "walker":
            return None
        above = self._bare(CEILING, left - STRIP, top - STRIP, right + STRIP, top + STRIP)
        if habit.role == "thing" and not habit.top and above >= BARE_CEILING:
            shows = top > BORDER and self._face(x, top) == CEILING
            position = self._point(x, top) if shows else None
            return Placement(name, "hanging from", "ceiling", position=position)
        hangs = habit.role == "hung" or (
            not habit.upright and self._bare(WALL, *below) >= BARE_WALL
        )
        if hangs and SURFACE_OF_FACE[behind := self._face(x, y)] == WALL:
            whole = min(left, top, 1 - right, 1 - bottom) > BORDER
            position = self._point(x, y) if whole else None
            return Placement(name, "on", FACES[behind], position=position)
        return None

    def measured(self, placement: Placement, box: Boxes, thing: SceneObject) -> Vector | None:
        """Where an object with a depth meets what is under it, unless the frame cuts that off."""
        if thing.position is None or placement.face == "ceiling" or box[3] > 1 - BORDER:
            return None
        return _vector(self._rays((box[0] + box[2]) / 2, box[3]) * thing.position[2])

    def _on_floor(self, name: ObjectId, box: Boxes, habit: Habit, stands: bool) -> Placement:
        """The position is null unless bare floor shows right below the box."""
        x, bottom = (box[0] + box[2]) / 2, box[3]
        if self._face(x, bottom) != FLOOR:
            return Placement(name, "on", "floor")
        position = self._point(x, bottom) if stands else None
        against = self._walls_behind(box, habit) if habit.reach else ()
        return Placement(name, "on", "floor", position=position, against=against)

    def _walls_behind(self, box: Boxes, habit: Habit) -> tuple[Face, ...]:
        """The walls that the object's top hides, and that are within its reach of its foot."""
        left, top, right, bottom = box
        nearness, shares = self._geometry.nearness, np.linspace(0, 1, BACKING_SAMPLES)
        x = left + (right - left) * shares
        backs, faces = self._points(x, top), faces_met(nearness, self._rays(x, top))
        # Seen aslant, furniture touches the bottom of its box off the middle.
        feet = self._points(x[np.abs(shares - 0.5) <= 0.25], bottom)
        walls = []
        for wall in range(LEFT, len(FACES)):
            if (faces == wall).mean() < LEAST_BACKING:
                continue
            near = 1 / nearness[wall] - (feet @ OUTWARD[wall]).max() <= habit.reach
            # Where the frame cuts the foot off, a back that is away from the wall looks too low.
            height = 1 / nearness[FLOOR] - backs[faces == wall, 1].max()
            if near and (bottom < 1 - BORDER or (habit.back and height >= habit.back)):
                walls.append(FACES[wall])
        return tuple(walls)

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

    def _points(self, x: FloatArray | float, y: float) -> FloatArray:
        width, height = self._geometry.camera.size
        return self._geometry.point_at(x * width, y * height, axes="room")

    def _point(self, x: float, y: float) -> Vector | None:
        return _vector(self._points(x, y))


def _vector(point: FloatArray) -> Vector | None:
    x, y, z = (point.round(3) + 0.0).tolist()
    return (x, y, z) if np.isfinite(point).all() else None
