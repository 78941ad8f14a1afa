"""COCO's formats: annotations (with relations as in SGG-Benchmark), results and captions."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Sequence
from dataclasses import replace
from functools import cache
from pathlib import Path
from typing import Annotated, TypeVar

import msgspec

from scenelens.core.errors import InputError
from scenelens.datasets.photos import NameMatches
from scenelens.datasets.reading import Side, find, load_json, reading, shaped, stated
from scenelens.datasets.sample import DataSet, Sample
from scenelens.scene import Relation, SceneObject

EXPECTED = 'COCO JSON with "images", "annotations" and "categories"'
Id = int | str
Value = TypeVar("Value")

CAPTIONS = 'COCO captions, with "images" and "annotations" of "image_id" and "caption"'


class _Image(msgspec.Struct, frozen=True):
    id: Id
    file_name: str
    width: Side | None = None
    height: Side | None = None


class _Category(msgspec.Struct):
    id: Id
    name: str


class Annotation(msgspec.Struct):
    image_id: Id
    bbox: tuple[float, float, float, float]
    id: Id | None = None
    category_id: Id | None = None
    score: float | None = None

    def scene_object(self, index: int, label: str | None) -> SceneObject:
        """`index` stands in for a missing id."""
        x, y, width, height = self.bbox
        id_, score = (
            index if self.id is None else self.id,
            1.0 if self.score is None else self.score,
        )
        return SceneObject(id_, label, score, (x, y, x + width, y + height))


class _Relation(msgspec.Struct):
    image_id: Id
    subject_id: Id
    object_id: Id
    predicate_id: Id
    score: Annotated[float, msgspec.Meta(ge=-1e30, le=1e30)] = 1.0  # Any order, but not NaN.


class _Caption(msgspec.Struct):
    image_id: Id
    caption: str


class _File(msgspec.Struct):
    images: list[_Image]
    annotations: list[Annotation]
    categories: list[_Category] = []
    rel_categories: list[_Category] = []
    rel_annotations: list[_Relation] = []
    captions: list[_Caption] = []


def read_coco(path: Path, photos: Path | None = None) -> list[Sample]:
    """Every image of a COCO file. `photos` is the folder that its file names are relative to."""
    with reading(path, EXPECTED):
        return _samples(shaped(load_json(path), _File), photos)


def coco_data_set(content: object) -> DataSet:
    file = shaped(content, _File)
    names = (frozenset(each.name for each in x) for x in (file.categories, file.rel_categories))
    return DataSet(_samples(file, None), *names)


def _samples(file: _File, photos: Path | None) -> list[Sample]:
    images = _by_id("images", ((image.id, image) for image in file.images))
    classes = _by_id("categories", ((each.id, each.name) for each in file.categories))
    predicates = _by_id("rel_categories", ((each.id, each.name) for each in file.rel_categories))

    objects: dict[Id, list[SceneObject]] = defaultdict(list)
    for index, annotation in enumerate(file.annotations):
        name = index if annotation.id is None else annotation.id
        image = find(images, annotation.image_id, "images", f"annotation {name} has image")
        label = None
        if annotation.category_id is not None:
            owner = f"annotation {name} has category"
            label = find(classes, annotation.category_id, "categories", owner)
        objects[image.id].append(annotation.scene_object(index, label))

    @cache
    def ids_in(image: _Image) -> dict[str, Id]:
        ids = {str(each.id): each.id for each in objects[image.id]}
        if len(ids) < len(objects[image.id]):
            raise InputError(
                f"two annotations of {image.file_name} have one id. Give each its own."
            )
        return ids

    relations: dict[Id, list[Relation]] = defaultdict(list)
    for relation in file.rel_annotations:
        image = find(images, relation.image_id, "images", "a relation has image")
        ids, owner = ids_in(image), f"a relation in {image.file_name} has"
        relations[image.id].append(
            Relation(
                find(ids, relation.subject_id, "annotations", f"{owner} subject"),
                find(predicates, relation.predicate_id, "rel_categories", f"{owner} predicate"),
                find(ids, relation.object_id, "annotations", f"{owner} object"),
                relation.score,
            )
        )

    captions = defaultdict(list)
    for caption in file.captions:
        image = find(images, caption.image_id, "images", "a caption has image")
        captions[image.id].append(caption.caption)

    return [
        Sample(
            image.file_name,
            stated(image.width, image.height),
            tuple(objects[image.id]),
            tuple(relations[image.id]),
            tuple(captions[image.id]),
            None if photos is None else photos / image.file_name,
        )
        for image in images.values()
    ]


def _by_id(section: str, entries: Iterable[tuple[Id, Value]]) -> dict[str, Value]:
    table: dict[str, Value] = {}
    for key, value in entries:
        if table.setdefault(str(key), value) != value:
            raise InputError(f'id {key} stands twice in "{section}". Give each entry its own id.')
    return table


class _Detection(Annotation):
    file_name: str | None = None
    category_name: str | None = None


def detection_list(content: object, keep_numbers: bool) -> DataSet:
    """An image's id is its file name.

    A class that has only a number is called by it if `keep_numbers`, and else has no label.
    """
    objects = defaultdict(list)
    for index, each in enumerate(shaped(content, list[_Detection])):
        if not each.file_name and str(each.image_id) in ("0", "1"):
            raise InputError(
                "its image ids count from 0 or 1, so they do not tell the photos. Give each box a "
                '"file_name", or put the list under "annotations" in a file with "images".'
            )
        category = "" if each.category_id is None else str(each.category_id)
        label = each.category_name or (category if keep_numbers or not category.isdecimal() else "")
        objects[each.file_name or str(each.image_id)].append(
            each.scene_object(index, label or None)
        )
    return DataSet.of([Sample(name, None, tuple(found)) for name, found in objects.items()])


class _CaptionFile(msgspec.Struct):
    images: list[_Image]
    annotations: list[_Caption]


def with_captions(samples: Sequence[Sample], paths: Sequence[Path]) -> list[Sample]:
    """Each sample also gets the captions that the files have for its file name."""
    captions: dict[str, list[str]] = defaultdict(list)
    names = dict.fromkeys(each.name for each in samples)
    for path in paths:
        with reading(path, CAPTIONS):
            for name, found in _captions(shaped(load_json(path), _CaptionFile), names).items():
                captions[name] += found
    return [replace(each, captions=(*each.captions, *captions[each.name])) for each in samples]


def _captions(file: _CaptionFile, names: Collection[str]) -> dict[str, list[str]]:
    texts: dict[str, list[str]] = {str(image.id): [] for image in file.images}
    for each in file.annotations:
        find(texts, each.image_id, "images", "a caption has image").append(each.caption)
    matches = NameMatches(names, [image.file_name for image in file.images])
    rows = {name: row for name in names if (row := matches.row_of(name)) is not None}
    if not rows:
        raise InputError("it has none of the data set's file names. Give its own captions.")
    return {name: texts[str(file.images[row].id)] for name, row in rows.items()}
