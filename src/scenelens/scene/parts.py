"""A scene's objects and relations.

Coordinates are pixels of the upright, full-size photo, from the top left corner of its top left
pixel. Camera axes are x right, y down, z forward.
"""

import math
from dataclasses import dataclass

from scenelens.errors import InputError

ObjectId = int | str
Point = tuple[float, float]
Vector = tuple[float, float, float]


@dataclass(frozen=True)
class SceneObject:
    """`box` is x0, y0, x1, y1. `position` is in camera metres, and needs supplied depth.

    `label` is None only on the way in, for a box that Scenelens should name.
    """

    id: ObjectId
    label: str | None
    score: float
    box: tuple[float, float, float, float]
    position: Vector | None = None

    def __post_init__(self) -> None:
        x0, y0, x1, y1 = self.box
        if not (all(map(math.isfinite, self.box)) and x0 <= x1 and y0 <= y1):
            raise InputError(
                f"object {self.id} has the corners {list(self.box)}. They must be finite, "
                "and its width and height must not be negative."
            )
        if not 0 <= self.score <= 1:
            raise InputError(f"object {self.id} has the score {self.score}. Give one from 0 to 1.")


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
