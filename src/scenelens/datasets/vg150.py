"""VG150: `VG-SGG.h5`, with `VG-SGG-dicts.json` and `image_data.json` beside it."""

from pathlib import Path

import msgspec
import numpy as np

from scenelens.core.arrays import IntArray
from scenelens.core.boxes import from_centres
from scenelens.core.errors import InputError, require_extra
from scenelens.core.presets import Split
from scenelens.datasets.genome import read_image_data
from scenelens.datasets.on_demand import OnDemand
from scenelens.datasets.reading import by_library, name_at, read_json, reading
from scenelens.datasets.sample import DataSet, Sample
from scenelens.scene import Relation, SceneObject

TRAIN, TEST = 0, 2
VALIDATION_IMAGES = 5000
BOX_SIDE = 1024
# Visual Genome lists these four damaged photos, and VG150 does not.
DAMAGED = ("1592", "1722", "4616", "4617")
SPANS = ("img_to_first_box", "img_to_last_box", "img_to_first_rel", "img_to_last_rel")
TABLES = (*SPANS, "split", "boxes_1024", "labels", "relationships", "predicates")


class _Names(msgspec.Struct):
    idx_to_label: dict[int, str]
    idx_to_predicate: dict[int, str]


@by_library()
def vg150_data_set(path: Path, split: Split) -> DataSet:
    """The images of `split` that have relations. Each is read from the file when it is used."""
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
        return Sample(f"{image.image_id}.jpg", size, objects, relations)

    vocabulary = (frozenset(each.values()) for each in (names.idx_to_label, names.idx_to_predicate))
    return DataSet(OnDemand(len(rows), sample), *vocabulary)


def _rows(parts: IntArray, spans: IntArray, split: Split) -> IntArray:
    """As in Neural Motifs, the first training images validate: 5,000, or at most a tenth."""
    rows = np.flatnonzero(
        (parts == (TEST if split == "test" else TRAIN)) & (spans >= 0).all(axis=1)
    )
    held = min(VALIDATION_IMAGES, len(rows) // 10)
    return {"train": rows[held:], "validation": rows[:held], "test": rows}[split]
