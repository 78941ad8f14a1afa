"""What each object rests on: another object, or a face of the room."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from scenelens.core.arrays import BoolArray, Boxes
from scenelens.core.boxes import areas, normalized_boxes, sizes
from scenelens.room.estimator import Space
from scenelens.room.placement.habits import Habit, habit_of
from scenelens.room.placement.in_room import RoomPlacer
from scenelens.scene import Placement, Relation, SceneObject

RESTING = {
    *("on", "on top of", "resting on", "sitting on", "standing on", "lying on", "sleeping on"),
    *("parked on", "driving on", "skating on", "riding"),
}
CARRYING = {"holding", "carrying", "wearing"}
LEAST_SUPPORT_SCORE = 0.4
# In shares of the photo: a box is off by this much.
SLACK = 0.02
# A thing is at most this share of its bearer, in area, and its foot is no lower in it than this.
LARGEST_LOAD, LOWEST_FOOT = 0.5, 0.8


def find_placements(
    objects: Sequence[SceneObject], sure: Sequence[Relation], space: Space
) -> tuple[Placement, ...]:
    """One placement for each object whose support shows. `sure` relations are best first."""
    boxes = normalized_boxes([each.box for each in objects], space.size)
    habits = [habit_of(each.label) for each in objects]
    carried = {each.object for each in sure if each.predicate in CARRYING}
    said = {
        (each.subject, each.object): each.predicate for each in sure if each.predicate in RESTING
    }
    room = None
    if space.geometry and space.context is not None:
        room = RoomPlacer(space.geometry, space.context)
    trusted = np.array([each.score >= LEAST_SUPPORT_SCORE for each in objects], bool)
    # In a room, its own floor stands for a box around the floor.
    trusted &= np.array([not (room and each.role == "ground") for each in habits], bool)

    supports: dict[int, int] = {}
    placements = []
    for index, (each, habit) in enumerate(zip(objects, habits, strict=True)):
        if habit.role in ("ground", "backdrop", "part") or each.id in carried:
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
    lower: Habit, lower_box: Boxes, upper: Habit, box: Boxes, predicate: str | None, free: bool
) -> bool:
    """Whether an object can rest on a lower one. A `free` thing has a bare face right below it."""
    if upper.role == "hung" or lower.role in ("hung", "part", "backdrop"):
        return False
    if lower.role == "ground":
        return bool(predicate or (lower.top and upper.role != "thing" and box[3] <= lower_box[3]))
    if upper.role == "furniture" or upper.reach:
        return False
    if upper.role == "walker":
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
