"""COCO's formats: annotations (with relations as in SGG-Benchmark), results and captions."""

import math
from collections import defaultdict
from collections.abc import Collection, Iterable, Sequence
from dataclasses import replace
from functools import cache
from pathlib import Path
from typing import Annotated, Any, TypeVar

import msgspec
import numpy as np

from scenelens.core.arrays import BoolArray
from scenelens.core.errors import InputError
from scenelens.datasets.photos import NameMatches, Spelling
from scenelens.datasets.reading import KnownSide, Side, find, load_json, reading, shaped, stated
from scenelens.datasets.sample import DataSet, Sample
from scenelens.scene import Relation, SceneObject
from scenelens.scene.outlines import mask_to_outline, outline_to_mask
from scenelens.scene.parts import Outline

EXPECTED = 'COCO JSON with "images", "annotations" and "categories"'
Id = int | str
Value = TypeVar("Value")
MOST_MASK_PIXELS = 250_000_000
# Polygons are tested for overlap, and merged, on a grid with this side.
MERGING_SIDE = 512

CAPTIONS = 'COCO captions, with "images" and "annotations" of "image_id" and "caption"'


class _Image(msgspec.Struct, frozen=True):
    id: Id
    file_name: str
    width: Side | None = None
    height: Side | None = None


class _Category(msgspec.Struct):
    id: Id
    name: str


class _Annotation(msgspec.Struct):
    image_id: Id
    bbox: tuple[float, float, float, float]
    id: Id | None = None
    category_id: Id | None = None
    score: float | None = None
    iscrowd: bool | float | None = None
    segmentation: Any = None
    attributes: Any = None

    def attribute(self, name: str) -> Any:
        """One of CVAT's. Other tools keep other things under `attributes`."""
        return self.attributes.get(name) if isinstance(self.attributes, dict) else None

    def is_crowd(self) -> bool:
        """A detection never is. CVAT sets the flag on any single object that has a painted mask."""
        is_painted = isinstance(self.segmentation, dict) and self.attribute("occluded") is not None
        return bool(self.iscrowd) and self.score is None and not is_painted

    def scene_object(self, index: int, label: str | None) -> SceneObject:
        """`index` stands in for a missing id. A rotated box gives the upright one around it."""
        x, y, width, height = self.bbox
        id_ = index if self.id is None else self.id
        score = 1.0 if self.score is None else self.score
        found = SceneObject(id_, label, score, (x, y, x + width, y + height))
        if not (angle := math.radians(shaped(self.attribute("rotation") or 0, float))):
            return found
        cos, sin = abs(math.cos(angle)), abs(math.sin(angle))
        centre = np.array([x + width / 2, y + height / 2])
        half = np.array([width * cos + height * sin, width * sin + height * cos]) / 2
        return replace(found, box=tuple(np.round([*centre - half, *centre + half], 6).tolist()))


class _Detection(_Annotation):
    file_name: str | None = None
    category_name: str | None = None


class _RunLengths(msgspec.Struct):
    size: tuple[KnownSide, KnownSide]
    counts: list[Annotated[int, msgspec.Meta(ge=0)]] | str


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
    annotations: list[_Annotation]
    categories: list[_Category] = []
    rel_categories: list[_Category] = []
    rel_annotations: list[_Relation] = []
    captions: list[_Caption] = []


def read_coco(path: Path, photos: Path | None = None) -> list[Sample]:
    """Every image of a COCO file. `photos` is the folder that its file names are relative to."""
    with reading(path, EXPECTED):
        return _samples(shaped(load_json(path), _File), photos)


def coco_data_set(content: object, segmented: bool = False) -> DataSet:
    """Samples keep their `segmentations` if they are to be `segmented`."""
    file = shaped(content, _File)
    names = (frozenset(each.name for each in x) for x in (file.categories, file.rel_categories))
    return DataSet(_samples(file, None, segmented), *names)


def _samples(file: _File, photos: Path | None, segmented: bool = False) -> list[Sample]:
    images = _by_id("images", ((image.id, image) for image in file.images))
    classes = _by_id("categories", ((each.id, each.name) for each in file.categories))
    predicates = _by_id("rel_categories", ((each.id, each.name) for each in file.rel_categories))

    boxes: dict[Id, list[tuple[_Annotation, SceneObject]]] = defaultdict(list)
    for index, annotation in enumerate(file.annotations):
        name = index if annotation.id is None else annotation.id
        image = find(images, annotation.image_id, "images", f"annotation {name} has image")
        label = None
        if annotation.category_id is not None:
            owner = f"annotation {name} has category"
            label = find(classes, annotation.category_id, "categories", owner)
        boxes[image.id].append((annotation, annotation.scene_object(index, label)))

    @cache
    def ids_in(image: _Image) -> dict[str, Id]:
        ids = {str(each.id): each.id for _, each in boxes[image.id]}
        if len(ids) < len(boxes[image.id]):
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

    samples = []
    for image in images.values():
        sample = Sample(
            image.file_name,
            stated(image.width, image.height),
            objects=(),
            relations=tuple(relations[image.id]),
            captions=tuple(captions[image.id]),
            photo=None if photos is None else photos / image.file_name,
        )
        samples.append(_with_boxes(sample, boxes[image.id], segmented))
    return samples


def _with_boxes(
    sample: Sample, boxes: Sequence[tuple[_Annotation, SceneObject]], segmented: bool
) -> Sample:
    """Crowds are set apart from the objects, and lose their relations."""
    singles = [(entry, each) for entry, each in boxes if not entry.is_crowd()]
    crowds = {each.id: each for entry, each in boxes if entry.is_crowd()}
    relations = (x for x in sample.relations if not (x.subject in crowds or x.object in crowds))
    return replace(
        sample,
        objects=tuple(each for _, each in singles),
        relations=tuple(relations),
        crowds=tuple(crowds.values()),
        segmentations=tuple(entry.segmentation for entry, _ in singles) if segmented else (),
    )


def _by_id(section: str, entries: Iterable[tuple[Id, Value]]) -> dict[str, Value]:
    table: dict[str, Value] = {}
    for key, value in entries:
        if table.setdefault(str(key), value) != value:
            raise InputError(f'id {key} stands twice in "{section}". Give each entry its own id.')
    return table


def detection_list(
    content: object, spelling: Spelling, keep_numbers: bool, segmented: bool
) -> DataSet:
    """COCO's format for results: a bare list of boxes, in which an image's id is its file name.

    A class that has only a number is called by it if `keep_numbers`, and else has no label.
    """
    boxes = defaultdict(list)
    for index, each in enumerate(shaped(content, list[_Detection])):
        if not each.file_name and str(each.image_id) in ("0", "1"):
            raise InputError(
                "its image ids count from 0 or 1, so they do not tell the photos. Give each box a "
                '"file_name", or put the list under "annotations" in a file with "images".'
            )
        category = "" if each.category_id is None else str(each.category_id)
        label = each.category_name or (category if keep_numbers or not category.isdecimal() else "")
        boxes[each.file_name or str(each.image_id)].append(
            (each, each.scene_object(index, label or None))
        )
    # Each box names its photo anew, and perhaps in another spelling.
    spellings = defaultdict(list)
    for name in boxes:
        spellings[spelling(name)].append(name)
    samples = []
    for names in spellings.values():
        found = [each for name in names for each in boxes[name]]
        samples.append(_with_boxes(Sample(names[0], None, ()), found, segmented))
    return DataSet.of(samples)


def outlined_objects(sample: Sample, size: tuple[int, int]) -> tuple[SceneObject, ...]:
    """The objects, with their segmentations as outlines in a photo of `size`."""
    objects = list(sample.objects)
    for row, segmentation in enumerate(sample.segmentations):
        try:
            objects[row] = replace(objects[row], outline=_outline(segmentation or [], size))
        except ValueError as error:
            raise InputError(
                f"annotation {objects[row].id} has a broken segmentation ({error}). Give COCO's "
                "polygons or run lengths, or remove it."
            ) from None
    return tuple(objects)


def _outline(segmentation: object, size: tuple[int, int]) -> Outline:
    if isinstance(segmentation, dict):
        return mask_to_outline(_mask(shaped(segmentation, _RunLengths)), (0, 0, *size))
    polygons = (each for each in shaped(segmentation, list[list[float]]) if len(each) >= 6)
    rings = tuple(tuple(zip(each[::2], each[1::2], strict=True)) for each in polygons)
    if len(rings) < 2 or not np.isfinite(points := np.vstack(rings)).all():
        return rings
    # COCO means the union of the polygons, whereas an outline has a hole where two overlap.
    box = *points.min(axis=0), *points.max(axis=0)
    covers = sum(outline_to_mask([each], (MERGING_SIDE, MERGING_SIDE), box) for each in rings)
    return mask_to_outline(np.greater(covers, 0), box) if np.max(covers) > 1 else rings


def _mask(encoded: _RunLengths) -> BoolArray:
    """Runs of background and object alternate down the columns. -> (height, width)."""
    height, width = encoded.size
    runs = _decompressed(encoded.counts) if isinstance(encoded.counts, str) else encoded.counts
    if not sum(runs) == height * width <= MOST_MASK_PIXELS or min(runs) < 0:
        raise ValueError(f"its runs do not make a mask of {width}x{height}")
    return np.repeat(np.arange(len(runs)) % 2 == 1, runs).reshape(width, height).T


def _decompressed(text: str) -> list[int]:
    """A number is signed, in groups of 5 bits, lowest first. A sixth bit says that more follow."""
    runs: list[int] = []
    number = shift = 0
    for code in (ord(each) - ord("0") for each in text):
        number, shift = number | (code & 0b11111) << shift, shift + 5
        if not code & 0b100000:
            number -= 1 << shift if code & 0b10000 else 0
            # From the fourth on, a run is given as its difference from the last of its kind.
            runs.append(number + (runs[-2] if len(runs) > 2 else 0))
            number = shift = 0
    return runs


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
