"""The scene-graph data sets in their own formats: VRD, Visual Genome, GQA and VG150."""

import logging
from pathlib import Path

import msgspec
import numpy as np

from scenelens.core.arrays import IntArray
from scenelens.core.boxes import from_centres
from scenelens.core.errors import InputError, require_extra
from scenelens.core.options import Split
from scenelens.datasets.reading import (
    KnownSide,
    Side,
    by_library,
    name_at,
    read_json,
    reading,
    shaped,
    stated,
)
from scenelens.datasets.sample import DataSet, OnDemand, Sample
from scenelens.scene import Relation, SceneObject

logger = logging.getLogger(__name__)

TRAIN, TEST = 0, 2
VALIDATION_IMAGES = 5000
BOX_SIDE = 1024
# Visual Genome lists these four damaged photos, and VG150 does not.
DAMAGED = ("1592", "1722", "4616", "4617")
SPANS = ("img_to_first_box", "img_to_last_box", "img_to_first_rel", "img_to_last_rel")
TABLES = (*SPANS, "split", "boxes_1024", "labels", "relationships", "predicates")


class _VrdObject(msgspec.Struct, frozen=True):
    category: int
    bbox: tuple[float, float, float, float]


class _VrdRelation(msgspec.Struct):
    subject: _VrdObject
    predicate: int
    object: _VrdObject


def vrd_data_set(content: object, folder: Path) -> DataSet:
    """`annotations_*.json`, with `objects.json` and `predicates.json` in `folder`."""
    images = shaped(content, dict[str, list[_VrdRelation]])
    classes, predicates = (
        dict(enumerate(read_json(folder / name, list[str], "a list of names")))
        for name in ("objects.json", "predicates.json")
    )
    samples = []
    for name, listed in images.items():
        # Sorted, since the file's order would tell a model which pairs are related.
        ends = {end for each in listed for end in (each.subject, each.object)}
        ids = {end: n for n, end in enumerate(sorted(ends, key=msgspec.structs.astuple))}
        objects = []
        for end, index in ids.items():
            top, bottom, left, right = end.bbox
            label = name_at(classes, end.category, f"{name} has category", "objects.json")
            objects.append(SceneObject(index, label, 1.0, (left, top, right, bottom)))
        relations = tuple(
            Relation(
                ids[each.subject],
                name_at(predicates, each.predicate, f"{name} has predicate", "predicates.json"),
                ids[each.object],
                1.0,
            )
            for each in listed
        )
        samples.append(Sample(name, None, tuple(objects), relations))
    return DataSet(samples, frozenset(classes.values()), frozenset(predicates.values()))


class ImageData(msgspec.Struct):
    image_id: int | str
    width: KnownSide
    height: KnownSide


class _Box(msgspec.Struct):
    x: float
    y: float
    w: float
    h: float

    def scene_object(self, id_: int | str, label: str) -> SceneObject:
        return SceneObject(id_, label, 1.0, (self.x, self.y, self.x + self.w, self.y + self.h))


class _Object(_Box):
    object_id: int
    names: list[str]


class _Relationship(msgspec.Struct):
    subject_id: int
    predicate: str
    object_id: int


class _Graph(msgspec.Struct):
    image_id: int | str
    objects: list[_Object]
    relationships: list[_Relationship]


class _GqaRelation(msgspec.Struct):
    name: str
    object: int | str


class _GqaObject(_Box):
    name: str
    relations: list[_GqaRelation] = []


class _GqaGraph(msgspec.Struct):
    width: Side
    height: Side
    objects: dict[str, _GqaObject]


def read_image_data(folder: Path) -> list[ImageData]:
    return read_json(folder / "image_data.json", list[ImageData], "Visual Genome's list of images")


def genome_data_set(content: object, folder: Path) -> DataSet:
    """`scene_graphs.json`, with `image_data.json` in `folder`. An object has its first name."""
    graphs = shaped(content, list[_Graph])
    sizes = {str(each.image_id): (each.width, each.height) for each in read_image_data(folder)}
    samples, dropped = [], 0
    for graph in graphs:
        if (size := sizes.get(str(graph.image_id))) is None:
            raise InputError(f"image {graph.image_id} is not in image_data.json.")
        objects = {
            each.object_id: each.scene_object(each.object_id, each.names[0])
            for each in graph.objects
            if each.names and each.names[0].strip()
        }
        relations = tuple(
            Relation(each.subject_id, each.predicate, each.object_id, 1.0)
            for each in graph.relationships
            if each.predicate.strip() and {each.subject_id, each.object_id} <= objects.keys()
        )
        dropped += len(graph.relationships) - len(relations)
        name, found = f"{graph.image_id}.jpg", tuple(objects.values())
        samples.append(Sample(name, size, found, relations, if_size_differs="its pixels"))
    if dropped:
        logger.warning("%d relations lack a predicate or a named end, and are left out.", dropped)
    return DataSet.of(samples)


def gqa_data_set(content: object) -> DataSet:
    """`*_sceneGraphs.json`."""
    samples = []
    for name, graph in shaped(content, dict[str, _GqaGraph]).items():
        objects = tuple(each.scene_object(id_, each.name) for id_, each in graph.objects.items())
        relations = tuple(
            Relation(id_, relation.name, str(relation.object), 1.0)
            for id_, each in graph.objects.items()
            for relation in each.relations
        )
        if missing := {each.object for each in relations} - graph.objects.keys():
            raise InputError(f"image {name} has a relation to {missing.pop()}, which it lacks.")
        size = stated(graph.width, graph.height)
        samples.append(
            Sample(f"{name}.jpg", size, objects, relations, if_size_differs="its pixels")
        )
    return DataSet.of(samples)


class _Names(msgspec.Struct):
    idx_to_label: dict[int, str]
    idx_to_predicate: dict[int, str]


@by_library()
def vg150_data_set(path: Path, split: Split) -> DataSet:
    """`VG-SGG.h5`, with `VG-SGG-dicts.json` and `image_data.json` beside it.

    Gives the images of `split` that have relations. Each is read from the file when it is used.
    """
    require_extra("train", "Reading HDF5", "h5py")
    import h5py

    # The variant `VG-SGG-with-attri.h5` has `VG-SGG-dicts-with-attri.json`.
    stem, *variant = path.stem.partition("-with-attri")
    names_file = path.with_name(f"{stem}-dicts{''.join(variant)}.json")
    names = read_json(names_file, _Names, "VG150's dictionaries")
    file = h5py.File(path, "r")
    if missing := [name for name in TABLES if name not in file]:
        raise InputError(f"it lacks VG150's tables {', '.join(missing)}.")
    spans = np.column_stack([file[name][:] for name in SPANS])
    images = read_image_data(path.parent)
    if len(images) > len(spans):
        images = [each for each in images if str(each.image_id) not in DAMAGED]
    if len(images) != len(spans):
        raise InputError(f"it has {len(spans)} images, and image_data.json has {len(images)}.")
    rows = _rows(file["split"][:], spans, split)
    boxes, labels, ends, predicates = (file[name] for name in TABLES[-4:])

    def named(numbers: IntArray, table: dict[int, str], owner: str) -> list[str]:
        return [name_at(table, each, owner, names_file.name) for each in numbers.ravel().tolist()]

    @reading(path, "VG150's tables")
    @by_library()
    def sample(index: int) -> Sample:
        image, (first, last, first_relation, last_relation) = (
            images[rows[index]],
            spans[rows[index]],
        )
        size, owner = (image.width, image.height), f"image {image.image_id} has the"
        corners = from_centres(boxes[first : last + 1].astype(float)) * max(size) / BOX_SIDE
        classes = named(labels[first : last + 1], names.idx_to_label, f"{owner} label")
        objects = tuple(
            SceneObject(row, classes[row], 1.0, tuple(box))
            for row, box in enumerate(corners.tolist())
        )
        listed = slice(first_relation, last_relation + 1)
        pairs = ends[listed] - first
        if not np.isin(pairs, range(len(objects))).all():
            raise InputError(f"{owner} boxes of another image in its relations.")
        verbs = named(predicates[listed], names.idx_to_predicate, f"{owner} predicate")
        relations = tuple(
            Relation(subject, verb, object_, 1.0)
            for (subject, object_), verb in zip(pairs.tolist(), verbs, strict=True)
        )
        name = f"{image.image_id}.jpg"
        return Sample(name, size, objects, relations, if_size_differs="its long side")

    vocabulary = (frozenset(each.values()) for each in (names.idx_to_label, names.idx_to_predicate))
    return DataSet(OnDemand(len(rows), sample), *vocabulary)


def _rows(parts: IntArray, spans: IntArray, split: Split) -> IntArray:
    """As in Neural Motifs, the first training images validate: 5,000, or at most a tenth."""
    rows = np.flatnonzero(
        (parts == (TEST if split == "test" else TRAIN)) & (spans >= 0).all(axis=1)
    )
    held = min(VALIDATION_IMAGES, len(rows) // 10)
    return {"train": rows[held:], "validation": rows[:held], "test": rows}[split]
