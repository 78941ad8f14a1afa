"""A scene's objects, relations and tags.

Coordinates are pixels of the upright, full-size photo, from the top left corner of its top left
pixel. Camera axes are x right, y down, z forward.
"""

import math
from dataclasses import dataclass, field

from scenelens.core.errors import InputError

ObjectId = int | str
Point = tuple[float, float]
Vector = tuple[float, float, float]
# Closed rings, filled by the even-odd rule: a ring inside another is a hole.
Outline = tuple[tuple[Point, ...], ...]
# The most that a photo may be given with, or have in a data set.
MOST_OBJECTS = 1000
# Far outside any photo, and small enough that areas do not overflow.
FARTHEST_PX = 1e9
# A score of 1 is kept for what the user gave.
SUREST_GUESS = 0.9999


@dataclass(frozen=True)
class Tag:
    """A word for the whole photo: its place, an event, the weather, or the kind of picture."""

    label: str
    score: float

    def __post_init__(self) -> None:
        if not 0 <= self.score <= 1:
            raise InputError(f"{self.label!r} has the score {self.score}. Give one from 0 to 1.")


@dataclass(frozen=True)
class Box3D:
    """An upright box in the room's axes and in metres, turned by `yaw` degrees about y."""

    centre: Vector
    size: Vector
    yaw: float = 0.0

    def __post_init__(self) -> None:
        if not all(map(math.isfinite, (*self.centre, *self.size, self.yaw))) or min(self.size) < 0:
            raise InputError(f"{self} is no box. Give finite numbers, and no negative size.")


@dataclass(frozen=True)
class SceneObject:
    """`box` is x0, y0, x1, y1. `position` is in camera metres, and needs a room or supplied depth.

    `label` is None only on the way in, for a box that Scenelens should name. `broader` names
    are nearest first, and `colours` and `actions` likeliest first.
    """

    id: ObjectId
    label: str | None
    score: float
    box: tuple[float, float, float, float]
    position: Vector | None = None
    broader: tuple[str, ...] = ()
    outline: Outline = field(default=(), repr=False)
    colours: tuple[str, ...] = ()
    actions: tuple[str, ...] = ()
    box3d: Box3D | None = None

    def __post_init__(self) -> None:
        x0, y0, x1, y1 = self.box
        if not (
            -FARTHEST_PX <= x0 <= x1 <= FARTHEST_PX and -FARTHEST_PX <= y0 <= y1 <= FARTHEST_PX
        ):
            raise InputError(
                f"object {self.id} has the corners {list(self.box)}. They must be finite pixels, "
                "and its width and height must not be negative."
            )
        if not 0 <= self.score <= 1:
            raise InputError(f"object {self.id} has the score {self.score}. Give one from 0 to 1.")
        if not all(map(_is_ring, self.outline)):
            raise InputError(
                f"object {self.id} has a broken outline. Give a list of rings, each of three or "
                "more [x, y] points in finite pixels."
            )

    def is_a(self, name: str) -> bool:
        """Whether that is its label or one of its broader names."""
        return name == self.label or name in self.broader

    def rings(self) -> Outline:
        """Its outline, or its box as one ring where it has none."""
        x0, y0, x1, y1 = self.box
        return self.outline or (((x0, y0), (x1, y0), (x1, y1), (x0, y1)),)


def _is_ring(points: tuple[Point, ...]) -> bool:
    try:
        in_reach = all(abs(x) <= FARTHEST_PX and abs(y) <= FARTHEST_PX for x, y in points)
    except (TypeError, ValueError):
        return False
    return in_reach and len(points) >= 3


@dataclass(frozen=True)
class Attention:
    """Where the decoder looked as it chose each end of a key relation: object ids, with weights."""

    subject: tuple[tuple[ObjectId, float], ...]
    object: tuple[tuple[ObjectId, float], ...]


@dataclass(frozen=True)
class Relation:
    """`subject` and `object` are object ids. Only a key relation has `attention`."""

    subject: ObjectId
    predicate: str
    object: ObjectId
    score: float
    attention: Attention | None = None

    def object_ids(self) -> set[ObjectId]:
        """Every object that it refers to."""
        seen = self.attention.subject + self.attention.object if self.attention else ()
        return {self.subject, self.object, *(id_ for id_, _ in seen)}
