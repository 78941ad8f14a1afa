"""The user's own objects."""

from collections import Counter
from collections.abc import Iterable, Mapping
from itertools import islice
from typing import Any

import msgspec
import numpy as np
from numpy.typing import ArrayLike

from scenelens.core.errors import InputError
from scenelens.media import Photo
from scenelens.objects.adapters import from_supervision
from scenelens.scene import ObjectId, SceneObject
from scenelens.scene.parts import MOST_OBJECTS

SuppliedObjects = Iterable[SceneObject | Mapping[str, Any] | ArrayLike]


class _Entry(msgspec.Struct):
    box: tuple[float, float, float, float]
    label: str | None = None
    score: float | None = None
    id: ObjectId | None = None


def supplied_objects(objects: SuppliedObjects, photo: Photo) -> tuple[SceneObject, ...]:
    """Each is a SceneObject, a mapping with a `box`, or a box. A missing id is its position.

    `supervision.Detections` are taken as they are.
    """
    name = photo.source or "objects"
    try:
        if hasattr(objects, "tracker_id"):
            objects = from_supervision(objects)
        if isinstance(objects, Mapping) and "boxes" in objects:
            raise InputError("read a detector's output with from_torchvision or from_transformers.")
        if isinstance(objects, str | bytes | Mapping) or not isinstance(objects, Iterable):
            raise InputError(f"give a list of objects or boxes, not {type(objects).__name__}.")
        entries = list(islice(objects, MOST_OBJECTS + 1))
        if len(entries) > MOST_OBJECTS:
            raise InputError(f"more objects than the limit of {MOST_OBJECTS}. Keep the best.")
        result = tuple(_object(entry, index) for index, entry in enumerate(entries))
        _check(result, photo)
    except InputError as error:
        raise InputError(f"{name}: {error}") from None
    return result


def _object(given: object, index: int) -> SceneObject:
    try:
        fields = given if isinstance(given, SceneObject | Mapping) else {"box": given}
        plain = msgspec.to_builtins(fields, enc_hook=lambda array: array.tolist())
        if unknown := plain.keys() - SceneObject.__dataclass_fields__.keys():
            raise ValueError(f"unknown key {min(unknown)!r}")
        entry = msgspec.convert(plain, _Entry)
    except (ValueError, TypeError, AttributeError) as error:
        raise InputError(
            f"object {index}: {error}. Give a `box` of x0, y0, x1, y1, and optionally a `label` as "
            "text, a `score` and an `id`."
        ) from None
    score = 1.0 if entry.score is None else entry.score
    label = entry.label if entry.label and entry.label.strip() else None
    return SceneObject(index if entry.id is None else entry.id, label, score, entry.box)


def _check(objects: tuple[SceneObject, ...], photo: Photo) -> None:
    for key, count in Counter(str(each.id) for each in objects).items():
        if count > 1:
            raise InputError(f"{count} objects have the id {key}. Give each its own.")
    for each in objects:
        x0, y0, x1, y1 = each.box
        if x0 > photo.width or y0 > photo.height or x1 < 0 or y1 < 0:
            raise InputError(
                f"object {each.id} at {list(each.box)} lies outside the photo, which is "
                f"{photo.width}x{photo.height} when upright. Give boxes in its pixels."
            )
    if objects and 0 < np.max([each.box for each in objects]) <= 1 < min(photo.width, photo.height):
        raise InputError("every box lies within one pixel. Give pixels, not shares of the photo.")
