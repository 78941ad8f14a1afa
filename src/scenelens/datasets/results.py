"""Anyone's detections or predicted graphs for the images of a data set."""

import json
import logging
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

import numpy as np

from scenelens.datasets.coco import coco_data_set
from scenelens.datasets.photos import check_pixels, name_parts, same_shape
from scenelens.datasets.reading import load_json, reading
from scenelens.datasets.renaming import Renaming
from scenelens.datasets.sample import DataSet, Sample
from scenelens.errors import InputError
from scenelens.scene import Scene

logger = logging.getLogger(__name__)

EXPECTED = "COCO JSON, or scenes in JSON Lines"


class Results:
    """COCO JSON or a `.jsonl` of scenes, matched to images by file name, and then by folder."""

    def __init__(self, path: Path, images: Sequence[Sample], renaming: Renaming) -> None:
        self.path = path
        with reading(path, EXPECTED):
            listed = renaming.data_set(_read(path)).samples
            self._results = _matched(listed, [each.name for each in images])
            for result in self._results.values():
                result.check_labels()
                check_pixels(result)
        self.used = DataSet.of(list(self._results.values()))
        if missing := sum(each.name not in self._results for each in images):
            logger.warning("%s lacks %d of the %d images.", path, missing, len(images))

    def of(self, image: Sample) -> Sample:
        """With boxes in the image's pixels, objects and relations best first. Empty if unlisted."""
        result = self._results.get(image.name, Sample(image.name, None, ()))
        objects = sorted(result.objects, key=lambda each: -each.score)
        if result.size and image.size and result.size != image.size:
            if not same_shape(result.size, image.size):
                raise InputError(
                    f"{self.path}: {image.name} is {result.size[0]}x{result.size[1]} here, and "
                    f"{image.size[0]}x{image.size[1]} in the data set."
                )
            scale = np.tile(np.divide(image.size, result.size), 2)
            objects = [
                replace(each, box=tuple(np.multiply(each.box, scale).tolist())) for each in objects
            ]
        relations = sorted(result.relations, key=lambda each: -each.score)
        return replace(image, objects=tuple(objects), relations=tuple(relations))


def _read(path: Path) -> DataSet:
    if path.suffix.lower() != ".jsonl":
        if isinstance(content := load_json(path), list):
            raise InputError(
                'a bare list of results names no image or label. Put it under "annotations" in a '
                'file with the data set\'s "images" and "categories".'
            )
        return coco_data_set(content)
    text = (raw := path.read_bytes()).decode(json.detect_encoding(raw))
    samples = []
    for number, line in enumerate(text.split("\n"), 1):
        if line.strip():
            try:
                scene = Scene.from_json(line)
            except InputError as error:
                raise InputError(f"line {number}: {error}") from None
            size = scene.width, scene.height
            samples.append(Sample(scene.source or "", size, scene.objects, scene.relations))
    return DataSet.of(samples)


def _matched(results: Sequence[Sample], names: Sequence[str]) -> dict[str, Sample]:
    namesakes = defaultdict(set)
    for name in names:
        namesakes[name_parts(name)[0]].add(name)
    matched: dict[str, Sample] = {}
    for result in results:
        parts = name_parts(result.name)
        fitting = namesakes[parts[0]]
        if len(fitting) > 1:
            tails = {parts[: end + 1] for end in range(len(parts))}
            fitting = {name for name in fitting if name_parts(name) in tails}
            if len(fitting) != 1:
                raise InputError(f"several images are called {parts[0]}. Give each its folder.")
        for name in fitting:
            if matched.setdefault(name, result) is not result:
                raise InputError(f"it has two results for {name}. Keep one.")
    if not matched:
        example = f", such as {results[0].name}," if results else ""
        raise InputError(f"none of its images{example} is among those of the data set.")
    return matched
