"""The photos that the heads of sight learn from: their true labels, and their cached features."""

import json
import zlib
from collections import defaultdict
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path
from typing import Any

import numpy as np
from graph_data import is_held_out
from pycocotools import mask as rle
from recipe import Recipe
from safetensors.numpy import load_file, save_file

from scenelens.core.arrays import BoolArray, Boxes
from scenelens.core.files import replacing
from scenelens.media import read_photo
from scenelens.runtime.encoder import Encoder, Features
from scenelens.runtime.network import Runtime

ANNOTATIONS = {
    "unlabelled": ["more/unlabelled/fit.json"],
    "houses": ["more/houses/fit.json"],
    "coco_people": ["more/coco_people/fit.json"],
    "coco_masks": ["more/coco_masks/fit.json"],
    "flickr": ["more/flickr/fit.json"],
    "voc": ["more/voc/fit.json"],
    "clothes": ["more/clothes/fit.json"],
    "doors": ["more/doors/fit.json"],
    "gqa": ["graphs/gqa/fit.json", "graphs/gqa/fit_boxes_only.json"],
    "vg": ["graphs/vg/fit.json"],
    "vrd": ["graphs/vrd/fit.json"],
}
encoder = cache(lambda: Encoder(Runtime(precision="int8", threads=1)))


@dataclass(frozen=True, eq=False)
class Shot:
    """A photo of a set. `annotations` are COCO's, each with its category's name as `label`."""

    set: str
    path: Path
    cache: Path
    size: tuple[int, int]
    annotations: list[dict[str, Any]] = field(default_factory=list, repr=False)

    @property
    def is_held_out(self) -> bool:
        """No network trains on these, which calibrate scores."""
        return is_held_out(self.path.name)

    def file(self, kind: str) -> Path:
        return self.cache / self.set / f"{self.path.stem}.{kind}"

    def store(self, kind: str, **arrays: np.ndarray) -> None:
        with replacing(self.file(kind)) as partial:
            save_file({k: np.ascontiguousarray(v) for k, v in arrays.items()}, partial)

    def encoded(self) -> dict[str, np.ndarray]:
        """In int8 with a scale for each channel, so that all photos fit in memory."""
        if not self.file("enc").exists():
            features = encoder()(read_photo(self.path, 640))
            scale = np.abs(features.patches).max((0, 1)).astype(np.float32) / 127 + 1e-8
            patches = np.rint(features.patches / scale).astype(np.int8)
            self.store("enc", patches=patches, scale=scale, summary=features.summary)
        return load_file(self.file("enc"))

    def load(self) -> Features:
        stored = self.encoded()
        return Features(stored["patches"] * stored["scale"], stored["summary"])

    def boxes(self) -> Boxes:
        """Of the annotations, in shares of the photo."""
        boxes = np.array([each["bbox"] for each in self.annotations], np.float32).reshape(-1, 4)
        boxes[:, 2:] += boxes[:, :2]
        return (boxes / np.tile(self.size, 2)).clip(0, 1).astype(np.float32)

    def mask(self, annotation: dict[str, Any]) -> BoolArray:
        shape = annotation["segmentation"]
        if isinstance(shape, list):
            shape = rle.merge(rle.frPyObjects(shape, *self.size[::-1]))
        return rle.decode(shape) > 0


def shots(recipe: Recipe, *sets: str) -> list[Shot]:
    """Each set's photos in a fixed, random order. Without names, all sets."""
    found = {}
    for name in sets or ANNOTATIONS:
        for file in (recipe.data / each for each in ANNOTATIONS[name]):
            data, annotations = json.loads(file.read_bytes()), defaultdict(list)
            labels = {each["id"]: each["name"] for each in data["categories"]}
            for each in data["annotations"]:
                annotations[each["image_id"]].append(each | {"label": labels[each["category_id"]]})
            for image in data["images"]:
                path = file.with_name("fit_photos") / image["file_name"]
                size = image["width"], image["height"]
                shot = Shot(name, path, recipe.work / "cached", size, annotations[image["id"]])
                found[name, path.stem] = shot
    return sorted(found.values(), key=lambda shot: zlib.crc32(shot.path.stem.encode()[::-1]))
