"""What objects rest on, and which is behind which.

In a room that follows from their boxes in 3D. Elsewhere there is no depth, so it follows from the
relations and from how their boxes lie in the photo.
"""

from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import replace

import numpy as np

from scenelens.core.arrays import BoolArray, Boxes
from scenelens.core.boxes import areas, normalized_boxes, sizes
from scenelens.room.estimator import Space
from scenelens.room.furniture import Furnisher
from scenelens.scene import Camera, ObjectId, Placement, Relation, SceneObject
from scenelens.vocabulary.meanings import Meaning, has_trait, meaning

LEAST_SUPPORT_SCORE = 0.4
# In shares of the photo: a box is off by this much.
SLACK = 0.02
# A thing is at most this share of its bearer, in area, and its foot is no lower in it than this.
LARGEST_LOAD, LOWEST_FOOT = 0.5, 0.8
BY_POSITION = ("behind", "in front of", "next to")
# In metres: things next to each other are at most this far apart, and one is behind another
# if it is at least that much farther.
NEXT_TO_M, BEHIND_M = 0.8, 0.25


def find_placements(
    objects: Sequence[SceneObject],
    sure: Sequence[Relation],
    space: Space,
    meaning_of: Callable[[str | None], Meaning] = meaning,
) -> tuple[tuple[SceneObject, ...], tuple[Placement, ...]]:
    """The objects with their `box3d`, and a placement for each whose support shows."""
    carried = {each.object for each in sure if has_trait(each.predicate, "carrying")}
    resting = {
        (x.subject, x.object): x.predicate for x in sure if has_trait(x.predicate, "resting")
    }
    if space.geometry is None:
        meanings = [meaning_of(each.label) for each in objects]
        return tuple(objects), _in_the_photo(objects, meanings, space.size, resting, carried)
    boxes, found = Furnisher(space.geometry, space.floor).furnish(space.seen, resting, carried)
    boxed = tuple(replace(each, box3d=boxes.get(each.id)) for each in objects)
    return boxed, tuple(found[each.id] for each in objects if each.id in found)


def by_geometry(
    relations: Sequence[Relation], objects: Sequence[SceneObject], camera: Camera
) -> tuple[Relation, ...]:
    """With `behind`, `in front of` and `next to` as the boxes have it, where both ends have one.

    A relation keeps its predicate if that holds, takes another that does, or else is dropped.
    """
    known = {each.id: each for each in objects}

    def holding(first: SceneObject, second: SceneObject) -> list[str]:
        if not (first.box3d and second.box3d):
            return list(BY_POSITION)
        offset = np.subtract(first.box3d.centre, second.box3d.centre)
        gaps = np.abs(offset) - np.add(first.box3d.size, second.box3d.size) / 2
        farther = offset @ camera.R[2]
        in_line = first.box[0] < second.box[2] and second.box[0] < first.box[2]
        holds = {
            "next to": np.linalg.norm(gaps.clip(min=0)) <= NEXT_TO_M,
            "behind": in_line and farther >= BEHIND_M,
            "in front of": in_line and farther <= -BEHIND_M,
        }
        return [predicate for predicate in holds if holds[predicate]]

    kept = []
    for each in relations:
        if each.predicate not in BY_POSITION:
            kept.append(each)
        elif true := holding(known[each.subject], known[each.object]):
            kept.append(each if each.predicate in true else replace(each, predicate=true[0]))
    return tuple(kept)


def _in_the_photo(
    objects: Sequence[SceneObject],
    meanings: Sequence[Meaning],
    size: tuple[int, int],
    resting: Mapping[tuple[ObjectId, ObjectId], str],
    carried: Collection[ObjectId],
) -> tuple[Placement, ...]:
    boxes = normalized_boxes([each.box for each in objects], size)
    trusted = np.array([each.score >= LEAST_SUPPORT_SCORE for each in objects], bool)
    supports: dict[int, int] = {}
    placements = []
    for index, (each, habit) in enumerate(zip(objects, meanings, strict=True)):
        if habit.rests in ("flat", "nowhere") or each.id in carried:
            continue
        under = np.flatnonzero(trusted & _under(boxes[index], boxes)).tolist()
        # What a relation names comes first, and then the smallest: a plate before its table.
        under.sort(key=lambda at: ((each.id, objects[at].id) not in resting, areas(boxes[at])))
        for other in under:
            predicate = resting.get((each.id, objects[other].id))
            bears = _bears(meanings[other], boxes[other], habit, boxes[index], predicate)
            if bears and index not in _stack(other, supports):
                supports[index] = other
                placements.append(Placement(each.id, predicate or "on", support=objects[other].id))
                break
    return tuple(placements)


def _under(box: Boxes, boxes: Boxes) -> BoolArray:
    """Which of `boxes` the bottom of `box` reaches into, from above or from inside."""
    x, foot = (box[0] + box[2]) / 2, box[3]
    across = (boxes[:, 0] <= x) & (x <= boxes[:, 2])
    return np.asarray(
        across & (boxes[:, 1] - 2 * SLACK <= foot) & (foot <= boxes[:, 3] + 5 * SLACK)
    )


def _bears(
    lower: Meaning, lower_box: Boxes, upper: Meaning, box: Boxes, predicate: str | None
) -> bool:
    """Whether an object can rest on a lower one."""
    if {upper.rests, lower.rests} & {"wall", "ceiling"} or lower.rests == "nowhere":
        return False
    if lower.rests == "flat":
        return bool(
            predicate or (lower.top and upper.rests != "anywhere" and box[3] <= lower_box[3])
        )
    if upper.rests == "floor" or upper.size:
        return False
    if upper.rests == "moving":
        return predicate is not None  # The feet of a person who sits are on the floor too.
    if box[3] > lower_box[3] + SLACK or (upper.upright and lower.top == "soft"):
        return False
    if lower.top == "soft" and box[3] <= lower_box[1]:
        return False  # The top of a seat is its back, and what shows over that is behind it.
    cut_off = lower_box[3] > 1 - SLACK
    high = cut_off or box[3] <= lower_box[1] + LOWEST_FOOT * sizes(lower_box)[1]
    return bool(predicate or (lower.top and high and areas(box) <= LARGEST_LOAD * areas(lower_box)))


def _stack(index: int, supports: dict[int, int]) -> list[int]:
    """An object and all that is under it."""
    return [index, *_stack(supports[index], supports)] if index in supports else [index]
