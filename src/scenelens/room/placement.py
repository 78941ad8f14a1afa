"""Where objects are: what they rest on, and their positions in metres."""

import logging
from collections.abc import Callable, Sequence
from dataclasses import replace

import cv2
import numpy as np

from scenelens.core.arrays import BoolArray, Boxes, FloatArray
from scenelens.core.boxes import areas, centres, middles, normalized_boxes, sizes
from scenelens.media import Photo
from scenelens.room.estimator import Space
from scenelens.room.geometry import RoomGeometry
from scenelens.scene import FACES, Camera, Face, ObjectId, Placement, Relation, SceneObject
from scenelens.scene.camera import centred_intrinsics
from scenelens.scene.parts import Vector
from scenelens.scene.room import (
    CEILING,
    FLOOR,
    LEFT,
    OUTWARD,
    SURFACE_OF_FACE,
    WALL,
    faces_met,
)
from scenelens.vocabulary.meanings import Meaning, has_trait, meaning

LEAST_SUPPORT_SCORE = 0.4
# In shares of the photo: a box is off by this much.
SLACK = 0.02
# A thing is at most this share of its bearer, in area, and its foot is no lower in it than this.
LARGEST_LOAD, LOWEST_FOOT = 0.5, 0.8
# In shares of the photo: the strip beside a box that is looked at, and a box that the frame cuts.
STRIP, BORDER = 0.03, 0.012
# The share of a strip that must be bare.
BARE_FLOOR, BARE_WALL, BARE_CEILING = 0.4, 0.6, 0.5
# A wall that an object stands against is behind this share of its width.
LEAST_BACKING = 0.3
BACKING_SAMPLES = 13
logger = logging.getLogger(__name__)


def find_placements(
    objects: Sequence[SceneObject],
    sure: Sequence[Relation],
    space: Space,
    meaning_of: Callable[[str | None], Meaning] = meaning,
) -> tuple[Placement, ...]:
    """One placement for each object whose support shows. `sure` relations are best first."""
    boxes = normalized_boxes([each.box for each in objects], space.size)
    habits = [meaning_of(each.label) for each in objects]
    carried = {each.object for each in sure if has_trait(each.predicate, "carrying")}
    said = {
        (each.subject, each.object): each.predicate
        for each in sure
        if has_trait(each.predicate, "resting")
    }
    room = None
    if space.geometry and space.context is not None:
        room = RoomPlacer(space.geometry, space.context)
    trusted = np.array([each.score >= LEAST_SUPPORT_SCORE for each in objects], bool)
    # In a room, its own floor stands for a box around the floor.
    trusted &= np.array([not (room and each.rests == "flat") for each in habits], bool)

    supports: dict[int, int] = {}
    placements = []
    for index, (each, habit) in enumerate(zip(objects, habits, strict=True)):
        if habit.rests in ("flat", "nowhere") or each.id in carried:
            continue
        placement = room.place(each.id, boxes[index], habit) if room else None
        free = placement is not None
        under = np.flatnonzero(trusted & _under(boxes[index], boxes)).tolist()
        # What a relation names comes first, and then the smallest: a plate before its table.
        under.sort(key=lambda at: ((each.id, objects[at].id) not in said, areas(boxes[at])))
        for other in under:
            predicate = said.get((each.id, objects[other].id))
            bears = _bears(habits[other], boxes[other], habit, boxes[index], predicate, free)
            if bears and index not in _stack(other, supports):
                supports[index] = other
                placement = Placement(each.id, predicate or "on", support=objects[other].id)
                break
        if placement and room and placement.position is None and each.position:
            placement = replace(placement, position=room.measured(placement, boxes[index], each))
        if placement:
            placements.append(placement)
    return tuple(placements)


def _under(box: Boxes, boxes: Boxes) -> BoolArray:
    """Which of `boxes` the bottom of `box` reaches into, from above or from inside."""
    x, foot = (box[0] + box[2]) / 2, box[3]
    across = (boxes[:, 0] <= x) & (x <= boxes[:, 2])
    return np.asarray(
        across & (boxes[:, 1] - 2 * SLACK <= foot) & (foot <= boxes[:, 3] + 5 * SLACK)
    )


def _bears(
    lower: Meaning, lower_box: Boxes, upper: Meaning, box: Boxes, predicate: str | None, free: bool
) -> bool:
    """Whether an object can rest on a lower one. A `free` thing has a bare face right below it."""
    if {upper.rests, lower.rests} & {"wall", "ceiling"} or lower.rests == "nowhere":
        return False
    if lower.rests == "flat":
        return bool(
            predicate or (lower.top and upper.rests != "anywhere" and box[3] <= lower_box[3])
        )
    if upper.rests == "floor" or upper.reach:
        return False
    if upper.rests == "moving":
        return predicate is not None  # The feet of a person who sits are on the floor too.
    if free or box[3] > lower_box[3] + SLACK or (upper.upright and lower.top == "soft"):
        return False
    if lower.top == "soft" and box[3] <= lower_box[1]:
        return False  # The top of a seat is its back, and what shows over that is behind it.
    cut_off = lower_box[3] > 1 - SLACK
    high = cut_off or box[3] <= lower_box[1] + LOWEST_FOOT * sizes(lower_box)[1]
    return bool(predicate or (lower.top and high and areas(box) <= LARGEST_LOAD * areas(lower_box)))


def _stack(index: int, supports: dict[int, int]) -> list[int]:
    """An object and all that is under it."""
    return [index, *_stack(supports[index], supports)] if index in supports else [index]


class RoomPlacer:
    """Boxes are in shares of the photo. `context` (rows, columns, 4) is what shows in each cell."""

    def __init__(self, geometry: RoomGeometry, context: FloatArray) -> None:
        self._geometry = geometry
        self._sums = cv2.integral(np.ascontiguousarray(context), sdepth=cv2.CV_64F)

    def place(self, name: ObjectId, box: Boxes, habit: Meaning) -> Placement | None:
        left, top, right, bottom = box
        x, y = (left + right) / 2, (top + bottom) / 2
        below = left, bottom, right, bottom + STRIP
        stands = habit.rests not in ("wall", "ceiling") and self._bare(FLOOR, *below) >= BARE_FLOOR
        if stands or habit.rests == "floor":
            return self._on_floor(name, box, habit, stands)
        if habit.rests == "moving":
            return None
        above = self._bare(CEILING, left - STRIP, top - STRIP, right + STRIP, top + STRIP)
        free = habit.rests == "anywhere" and not habit.top
        if habit.rests == "ceiling" or (free and above >= BARE_CEILING):
            shows = top > BORDER and self._face(x, top) == CEILING
            position = self._point(x, top) if shows else None
            return Placement(name, "hanging from", "ceiling", position=position)
        hangs = habit.rests == "wall" or (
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

    def _on_floor(self, name: ObjectId, box: Boxes, habit: Meaning, stands: bool) -> Placement:
        """The position is null unless bare floor shows right below the box."""
        x, bottom = (box[0] + box[2]) / 2, box[3]
        if self._face(x, bottom) != FLOOR:
            return Placement(name, "on", "floor")
        position = self._point(x, bottom) if stands else None
        against = self._walls_behind(box, habit) if habit.reach else ()
        return Placement(name, "on", "floor", position=position, against=against)

    def _walls_behind(self, box: Boxes, habit: Meaning) -> tuple[Face, ...]:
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
        return camera.unproject(np.stack(np.broadcast_arrays(x, y), axis=-1) * camera.size)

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


def placed(
    objects: Sequence[SceneObject],
    photo: Photo,
    depth: FloatArray,
    intrinsics: FloatArray | None,
    camera: Camera | None,
) -> tuple[SceneObject, ...]:
    """Put each object on the ray through its box's centre, at the median depth of the box's middle.

    There is no position where that depth is unknown, or the focal length is.
    """
    if camera:
        intrinsics = camera.K
    elif intrinsics is None and photo.focal_lengths and not photo.is_panorama:
        intrinsics = centred_intrinsics(photo.focal_lengths[0], (photo.width, photo.height))
    if intrinsics is None:
        logger.warning("Objects have no position, as no camera was found. Supply intrinsics.")
        return tuple(objects)

    def position(box: FloatArray) -> Vector | None:
        middle = middles(box) / photo.extent * (depth.shape[::-1] * 2)
        left, top, right, bottom = middle.clip(0).astype(int)
        metres = depth[top : bottom + 1, left : right + 1]
        known = metres[np.isfinite(metres) & (metres > 0)]
        if not known.size:
            return None
        ray = np.linalg.solve(intrinsics, [*centres(box), 1])
        x, y, z = (ray * np.median(known)).round(4).tolist()
        return x, y, z

    return tuple(replace(each, position=position(np.array(each.box))) for each in objects)
