"""Everything that Scenelens finds in one photo."""

import itertools
import json
from collections import Counter
from dataclasses import dataclass, field, replace

import msgspec

from scenelens.errors import InputError
from scenelens.scene.parts import ObjectId, Relation, SceneObject
from scenelens.scene.space import Camera, Placement, Room

SCHEMA = 1


@dataclass(frozen=True, kw_only=True)
class Scene:
    """Relations are best first. Key relations are most important first, and also in `relations`.

    `encoder` is the version of the shared encoder that the scene was made with. `preview` is
    a small JPEG of the photo, which is left out of JSON and of equality.
    """

    source: str | None = None
    width: int
    height: int
    encoder: str | None = None
    objects: tuple[SceneObject, ...] = ()
    relations: tuple[Relation, ...] = ()
    key_relations: tuple[Relation, ...] = ()
    description: str = ""
    camera: Camera | None = None
    room: Room | None = None
    placements: tuple[Placement, ...] = ()
    preview: bytes | None = field(default=None, repr=False, compare=False)

    def __post_init__(self) -> None:
        ids = {each.id for each in self.objects}
        if len(ids) < len(self.objects):
            raise InputError("Two objects of the scene have the same id.")
        for relation in (*self.relations, *self.key_relations):
            if not {relation.subject, relation.object} <= ids:
                raise InputError(f"{relation} refers to an object that is not in the scene.")

    def names(self) -> dict[ObjectId, str]:
        """What to call each object: its label, numbered where several share it."""
        labels = {each.id: each.label or "object" for each in self.objects}
        totals = Counter(labels.values())
        numbers = {label: itertools.count(1) for label in totals}

        def numbered(label: str) -> str:
            names = (f"{label} {number}" for number in numbers[label])
            return next(name for name in names if totals[name] != 1)

        return {key: text if totals[text] == 1 else numbered(text) for key, text in labels.items()}

    def to_json(self) -> str:
        """One line of JSON."""
        fields = msgspec.to_builtins(replace(self, preview=None))
        del fields["preview"]
        return json.dumps({"schema": SCHEMA, **fields}, allow_nan=False)

    @classmethod
    def from_json(cls, text: str | bytes) -> "Scene":
        try:
            fields = json.loads(text)
            schema = msgspec.convert(fields, _Header).schema
            if schema <= SCHEMA:
                return msgspec.convert(fields, cls)
        except (ValueError, RecursionError) as error:
            raise InputError(f"Not the JSON of a scene: {error}.") from None
        raise InputError(
            f"The scene has schema {schema}, and this Scenelens reads up to {SCHEMA}. Upgrade it."
        )

    def _repr_html_(self) -> str:
        from scenelens.views.notebook import notebook_html

        return notebook_html(self)


class _Header(msgspec.Struct):
    schema: int
