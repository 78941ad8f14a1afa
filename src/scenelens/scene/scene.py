"""Everything that Scenelens finds in one photo."""

import itertools
import json
import math
from collections import Counter
from dataclasses import dataclass, field, replace
from typing import TYPE_CHECKING

import msgspec

from scenelens.core.errors import InputError
from scenelens.scene.camera import Camera
from scenelens.scene.parts import ObjectId, Relation, SceneObject, Tag
from scenelens.scene.room import Placement, Room, WhyNoRoom

if TYPE_CHECKING:
    from scenelens.core.arrays import BoolArray, FloatArray

SCHEMA = 1


@dataclass(frozen=True, kw_only=True)
class Scene:
    """Relations are best first. Key relations are most important first, and also in `relations`.

    `time` is that of a video's frame, in seconds. `encoder` is the version of the shared encoder
    that the scene was made with. `preview` is a small JPEG of the photo, and `depth` is what
    `depth_map` reads. Those two are left out of JSON and of equality.
    """

    source: str | None = None
    time: float | None = None
    width: int
    height: int
    encoder: str | None = None
    place: Tag | None = None
    tags: tuple[Tag, ...] = ()
    objects: tuple[SceneObject, ...] = ()
    relations: tuple[Relation, ...] = ()
    key_relations: tuple[Relation, ...] = ()
    description: str = ""
    camera: Camera | None = None
    room: Room | None = None
    why_no_room: WhyNoRoom | None = None
    placements: tuple[Placement, ...] = ()
    preview: bytes | None = field(default=None, repr=False, compare=False)
    depth: bytes | None = field(default=None, repr=False, compare=False)

    def __post_init__(self) -> None:
        if self.time is not None and not 0 <= self.time < math.inf:
            raise InputError(f"The scene's time is {self.time}. Give seconds, from 0.")
        if min(self.width, self.height) < 1:
            raise InputError(f"The scene is {self.width}x{self.height}. Give its size in pixels.")
        if self.camera:  # Scenes of version 0.1 state the photo's size only once.
            object.__setattr__(self, "camera", replace(self.camera, size=(self.width, self.height)))
        ids = {each.id for each in self.objects}
        if len(ids) < len(self.objects):
            raise InputError("Two objects of the scene have the same id.")
        parts: tuple[Relation | Placement, ...]
        parts = (*self.relations, *self.key_relations, *self.placements)
        for part in parts:
            if not part.object_ids() <= ids:
                raise InputError(f"{part} refers to an object that is not in the scene.")

    def names(self) -> dict[ObjectId, str]:
        """What to call each object: its label, numbered where several share it."""
        labels = {each.id: each.label or "object" for each in self.objects}
        totals = Counter(labels.values())
        numbers = {label: itertools.count(1) for label in totals}

        def numbered(label: str) -> str:
            names = (f"{label} {number}" for number in numbers[label])
            return next(name for name in names if totals[name] != 1)

        return {key: text if totals[text] == 1 else numbered(text) for key, text in labels.items()}

    def mask(self, id: ObjectId) -> "BoolArray":
        """The pixels inside an object's outline, or its box if it has none. -> (height, width)."""
        from scenelens.scene.outlines import outline_to_mask  # Reading scenes needs no NumPy.

        for each in self.objects:
            if each.id == id:
                return outline_to_mask(each.rings(), (self.width, self.height))
        raise InputError(f"The scene has no object with the id {id!r}. See `scene.names()`.")

    def depth_map(self) -> "FloatArray":
        """Metres along the optical axis, and NaN where it is unknown. -> (height, width)."""
        if self.depth is None:
            raise InputError(
                f"{self.source or 'The scene'} has no depth. Only a photo of a room gets it, and "
                "JSON does not hold it: analyse the photo again."
            )
        from scenelens.scene.depth import unpacked_depth

        return unpacked_depth(self.depth, (self.width, self.height))

    def to_json(self) -> str:
        """One line of JSON."""
        fields = msgspec.to_builtins(replace(self, preview=None, depth=None))
        del fields["preview"], fields["depth"]
        return json.dumps({"schema": SCHEMA, **fields}, allow_nan=False)

    @classmethod
    def from_json(cls, text: str | bytes) -> "Scene":
        try:
            fields = json.loads(text)
            schema = msgspec.convert(fields, _Header, strict=False).schema
            if schema <= SCHEMA:
                scene = replace(msgspec.convert(fields, cls, strict=False), depth=None)
                scene.to_json()  # This refuses NaN and infinity, wherever they stand.
                return scene
        except (ValueError, RecursionError) as error:
            raise InputError(f"Not the JSON of a scene: {error}.") from None
        raise InputError(
            f"The scene has schema {schema}, and this Scenelens reads up to {SCHEMA}. Upgrade it."
        )

    def _repr_html_(self) -> str:
        from scenelens.views.report import notebook_html

        return notebook_html(self)


class _Header(msgspec.Struct):
    schema: int
