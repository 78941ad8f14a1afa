"""Everything that Scenelens finds in one photo."""

import json
from collections import Counter
from dataclasses import dataclass

import msgspec

from scenelens.errors import InputError
from scenelens.scene.parts import ObjectId, Relation, SceneObject
from scenelens.scene.space import Camera, Placement, Room

SCHEMA = 1


@dataclass(frozen=True, kw_only=True)
class Scene:
    """Relations are best first. Key relations are most important first, and also in `relations`.

    `encoder` is the version of the shared encoder that the scene was made with.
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

    def __post_init__(self) -> None:
        ids = {each.id for each in self.objects}
        if len(ids) < len(self.objects):
            raise InputError("Two objects of the scene have the same id.")
        for relation in (*self.relations, *self.key_relations):
            if not {relation.subject, relation.object} <= ids:
                raise InputError(f"{relation} refers to an object that is not in the scene.")

    def names(self) -> dict[ObjectId, str]:
        """What to call each object: its label, numbered where several share it."""
        totals, seen = Counter(each.label for each in self.objects), Counter[str | None]()
        names = {}
        for each in self.objects:
            seen[each.label] += 1
            number = f" {seen[each.label]}" if totals[each.label] > 1 else ""
            names[each.id] = f"{each.label or 'object'}{number}"
        return names

    def to_json(self) -> str:
        """One line of JSON."""
        return json.dumps({"schema": SCHEMA, **msgspec.to_builtins(self)}, allow_nan=False)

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


class _Header(msgspec.Struct):
    schema: int
