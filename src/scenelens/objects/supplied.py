"""The user's own objects, and those of other libraries, whose results are read by shape alone."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from itertools import islice
from typing import Any

import msgspec
import numpy as np
from numpy.typing import ArrayLike

from scenelens.core.errors import InputError, ScenelensError
from scenelens.media import Photo
from scenelens.runtime.model_folder import ModelFolder
from scenelens.scene import ObjectId, Outline, Scene, SceneObject
from scenelens.scene.outlines import mask_to_outline
from scenelens.scene.parts import MOST_OBJECTS

SuppliedObjects = Iterable[SceneObject | Mapping[str, Any] | ArrayLike]

ClassNames = Sequence[str] | Mapping[int, str]
CORNERS = ("xmin", "ymin", "xmax", "ymax")


class _Entry(msgspec.Struct):
    box: tuple[float, float, float, float]
    label: str | None = None
    score: float | None = None
    id: ObjectId | None = None
    outline: Outline = ()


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
            "text, a `score`, an `id`, and an `outline` as a list of rings of [x, y]."
        ) from None
    score = 1.0 if entry.score is None else entry.score
    label = entry.label if entry.label and entry.label.strip() else None
    key = index if entry.id is None else entry.id
    return SceneObject(key, label, score, entry.box, outline=entry.outline)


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


def from_supervision(detections: Any, names: ClassNames | None = None) -> list[SceneObject]:
    """Labels are `names` by class id, or else the detections' own `class_name`s, if any.

    Ids are those that `to_supervision` stored, or else the tracker's, or else the positions.
    Masks become outlines.
    """
    labels = detections.data.get("class_name")
    if names is not None and detections.class_id is not None:
        labels = _named(detections.class_id, names)
    ids = detections.data.get("object_id", detections.tracker_id)
    # Trackers give one id to all that they are not yet sure of.
    distinct = ids is not None and len(set(_listed(ids))) == len(ids)
    objects = _objects(detections.xyxy, labels, detections.confidence, ids if distinct else None)
    if detections.mask is None:
        return objects
    masked = zip(objects, detections.mask, strict=True)
    return [replace(each, outline=mask_to_outline(mask)) for each, mask in masked]


def from_torchvision(
    output: Mapping[str, Any], names: ClassNames, min_score: float = 0.5
) -> list[SceneObject]:
    """One photo's output of Faster R-CNN or SSD. `names` is `weights.meta["categories"]`.

    These models list hundreds of unlikely boxes, so those under `min_score` are dropped.
    """
    boxes, classes, scores = _fields(output, "boxes", "labels", "scores")
    objects = _objects(boxes, _named(classes, names), scores)
    return [each for each in objects if each.score >= min_score]


def from_transformers(
    result: Mapping[str, Any] | Sequence[Mapping[str, Any]], names: ClassNames | None = None
) -> list[SceneObject]:
    """One photo's result of an object-detection pipeline, or of `post_process_object_detection`.

    The latter needs `names`, which is `model.config.id2label`, unless it has `text_labels`.
    """
    if isinstance(result, Sequence) and all("box" in each for each in result):
        boxes = [[each["box"][corner] for corner in CORNERS] for each in result]
        labels, scores = ([each[key] for each in result] for key in ("label", "score"))
        return _objects(boxes, labels, scores)
    boxes, classes, scores = _fields(result, "boxes", "labels", "scores")
    assert isinstance(result, Mapping)
    if names is None and result.get("text_labels") is None:
        raise InputError("The result's labels are numbers. Give names=model.config.id2label.")
    labels = result["text_labels"] if names is None else _named(classes, names)
    return _objects(boxes, labels, scores)


def to_supervision(scene: Scene, names: Sequence[str] | None = None) -> Any:
    """A `supervision.Detections`, with `class_name` and `object_id` in its `data`.

    It has masks if any object has an outline.
    Class ids are places in `names`: by default the built-in classes, so that they mean the same
    in every photo. Other labels are numbered after those.
    """
    try:
        import supervision
    except ImportError:
        raise ScenelensError("This needs supervision. Run `pip install supervision`.") from None

    labels = [each.label or "object" for each in scene.objects]
    classes = list(ModelFolder().vocabulary.classes if names is None else names)
    classes += sorted(set(labels) - set(classes))
    outlined = any(each.outline for each in scene.objects)
    return supervision.Detections(
        xyxy=np.array([each.box for each in scene.objects], float).reshape(-1, 4),
        mask=np.array([scene.mask(each.id) for each in scene.objects]) if outlined else None,
        confidence=np.array([each.score for each in scene.objects], float),
        class_id=np.array([classes.index(label) for label in labels], int),
        data={
            "class_name": np.array(labels, str),
            "object_id": np.array([each.id for each in scene.objects], object),
        },
    )


def _fields(output: object, *keys: str) -> list[Any]:
    if not (isinstance(output, Mapping) and all(key in output for key in keys)):
        raise InputError(
            f"Give one photo's result, such as `outputs[0]`, which has {', '.join(keys)}. "
            f"This is a {type(output).__name__} without them."
        )
    return [output[key] for key in keys]


def _listed(values: Any) -> list[Any]:
    """Tensors on any device, arrays and lists all give plain values."""
    return list(values.tolist() if hasattr(values, "tolist") else values)


def _named(classes: Any, names: ClassNames) -> list[str]:
    table = names if isinstance(names, Mapping) else dict(enumerate(names))
    if unknown := set(_listed(classes)) - table.keys():
        raise InputError(f"Class {min(unknown)} is not in `names`. Give the detector's own names.")
    return [table[each] for each in _listed(classes)]


def _objects(boxes: Any, labels: Any, scores: Any, ids: Any = None) -> list[SceneObject]:
    count = len(boxes)
    ids = range(count) if ids is None else _listed(ids)
    labels = [None] * count if labels is None else _listed(labels)
    scores = [1.0] * count if scores is None else _listed(scores)
    return list(map(SceneObject, ids, labels, scores, map(tuple, _listed(boxes))))
