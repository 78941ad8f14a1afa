"""The boxed images of a data folder."""

import zlib
from collections import Counter
from pathlib import Path

import numpy as np
from vcoco import read_vcoco

from scenelens.datasets.coco import read_coco
from scenelens.datasets.sample import Sample
from scenelens.vocabulary import Vocabulary

WITH_PHOTOS = ("vrd/fit", "gqa/fit", "gqa/fit_boxes_only", "vg/fit", "coco/fit")
HELD_OUT_ONE_IN = 10
SET_ASIDE = 750
ACTIONS = {
    "carry obj": "carrying",
    "eat obj": "eating",
    "hit obj": "hitting",
    "hold obj": "holding",
    "kick obj": "kicking",
    "lay instr": "lying on",
    "ride instr": "riding",
    "sit instr": "sitting on",
    "skateboard instr": "riding",
    "ski instr": "on",
    "snowboard instr": "riding",
    "surf instr": "riding",
    "work_on_computer instr": "using",
}
ACTION_IMAGES_PER_CLASS = 50


def read(data: Path, name: str) -> list[Sample]:
    """`name` is a data set and a split, such as `vrd/fit`."""
    path = data / "graphs" / f"{name}.json"
    return read_coco(path, path.with_name("fit_photos") if name in WITH_PHOTOS else None)


def actions(data: Path, vocabulary: Vocabulary) -> list[Sample]:
    """Enough of V-COCO to show what people do with each class that VRD lacks."""
    in_vrd = {
        vocabulary.class_index(x.label) for each in read(data, "vrd/fit") for x in each.objects
    }
    seen, kept = Counter[str | None](), []
    for sample in read_vcoco(data / "graphs/native/vcoco/instances_vcoco_trainval.json", ACTIONS):
        labels = {x.label for x in sample.objects if vocabulary.class_index(x.label) not in in_vrd}
        if any(seen[label] < ACTION_IMAGES_PER_CLASS for label in labels):
            seen.update(labels)
            kept.append(sample)
    return kept


def is_held_out(name: str) -> bool:
    """The photos that no network trains on, which calibrate scores."""
    return zlib.crc32(name.encode()) % HELD_OUT_ONE_IN == 0


def captioned(data: Path) -> tuple[list[Sample], list[Sample]]:
    """COCO's images without photos: those to train on, and those set aside to compare rankings."""
    samples = sorted(read(data, "coco/train_no_photos"), key=lambda sample: sample.name)
    order = np.argsort([zlib.crc32(sample.name.encode()) for sample in samples], kind="stable")
    return [samples[i] for i in order[SET_ASIDE:]], [samples[i] for i in order[:SET_ASIDE]]
