"""A scene's objects and relations.

Coordinates are pixels of the upright, full-size photo, from the top left corner of its top left
pixel. Camera axes are x right, y down, z forward.
"""

from dataclasses import dataclass

from scenelens.core.errors import InputError

ObjectId = int | str
Point = tuple[float, float]
Vector = tuple[float, float, float]
# The most that a photo may be given with, or have in a data set.
MOST_OBJECTS = 1000
# Far outside any photo, and small enough that areas do not overflow.
FARTHEST_PX = 1e9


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
        if not (
            -FARTHEST_PX <= x0 <= x1 <= FARTHEST_PX and -FARTHEST_PX <= y0 <= y1 <= FARTHEST_PX
        ):
            raise InputError(
                f"object {self.id} has the corners {list(self.box)}. They must be finite pixels, "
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

    def object_ids(self) -> set[ObjectId]:
        """Every object that it refers to."""
        seen = self.attention.subject + self.attention.object if self.attention else ()
        return {self.subject, self.object, *(id_ for id_, _ in seen)}
