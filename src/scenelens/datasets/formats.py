"""Any file of scene graphs that Scenelens reads, as a data set."""

import json
from collections.abc import Sequence
from pathlib import Path

from scenelens.core.errors import InputError
from scenelens.core.options import Split
from scenelens.datasets.coco import coco_data_set
from scenelens.datasets.photos import with_photos
from scenelens.datasets.reading import load_annotations, reading
from scenelens.datasets.renaming import Renaming
from scenelens.datasets.sample import DataSet, joined
from scenelens.datasets.scene_graphs import (
    genome_data_set,
    gqa_data_set,
    vg150_data_set,
    vrd_data_set,
)

EXPECTED = "COCO JSON, or the annotations of VRD, Visual Genome, GQA or VG150"


def has_splits(path: Path) -> bool:
    return path.suffix.lower() == ".h5"


def read_data_set(
    paths: Sequence[Path],
    photos: Sequence[Path] = (),
    split: Split = "train",
    renaming: Renaming | None = None,
) -> DataSet:
    """The files as one data set, with labels in lower case. `split` applies to VG150 alone.

    `photos` are the folders that hold its photos.
    """
    parts = [(renaming or Renaming()).data_set(_read(path, split)) for path in paths]
    samples = with_photos(paths, [part.samples for part in parts], photos)
    return DataSet(
        joined(samples),
        frozenset().union(*(part.classes for part in parts)),
        frozenset().union(*(part.predicates for part in parts)),
    )


def _read(path: Path, split: Split) -> DataSet:
    with reading(path, EXPECTED):
        if has_splits(path):
            return vg150_data_set(path, split)
        match content := json.loads(load_annotations(path)):
            case {"images": _}:
                return coco_data_set(content)
            case [{"relationships": _}, *_]:
                return genome_data_set(content, path.parent)
            case dict() if content and all(isinstance(each, list) for each in content.values()):
                return vrd_data_set(content, path.parent)
            case dict() if content:
                return gqa_data_set(content)
        raise InputError(f"not {EXPECTED}.")
