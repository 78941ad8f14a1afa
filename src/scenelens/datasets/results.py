"""Anyone's detections or predicted graphs for the images of a data set."""

import json
import logging
import re
from collections.abc import Iterable, Sequence
from dataclasses import replace
from pathlib import Path

import numpy as np

from scenelens.core.errors import InputError
from scenelens.datasets.coco import coco_data_set, detection_list
from scenelens.datasets.photos import NameMatches, Spelling, annotated_size, check_pixels
from scenelens.datasets.reading import KnownSide, load_annotations, reading, shaped
from scenelens.datasets.renaming import Renaming
from scenelens.datasets.sample import DataSet, Sample
from scenelens.scene import Scene

logger = logging.getLogger(__name__)

EXPECTED = "COCO JSON, a list of COCO results, or scenes"


class Results:
    """A file of results, matched to images by file name."""

    def __init__(self, path: Path, images: Sequence[Sample], renaming: Renaming) -> None:
        self.path, names = path, [each.name for each in images]
        # The size of these is only a guess from their boxes, which results must not be scaled to.
        self._unsized = {each.name for each in images if not (each.size or each.photo)}
        listed = renaming.data_set(read_results(path, names, keep_numbers=True)).samples
        with reading(path, EXPECTED):
            self._results = _matched(listed, images)
            for result in self._results.values():
                result.check_labels()
                check_pixels(result)
        self.used = DataSet.of(list(self._results.values()))
        if missing := sum(name not in self._results for name in names):
            logger.warning("%s lacks %d of the %d images.", path, missing, len(images))

    def of(self, image: Sample) -> Sample:
        """With boxes in the image's pixels, objects and relations best first. Empty if unlisted."""
        result = self._results.get(image.name, Sample(image.name, None, ()))
        objects = sorted(result.objects, key=lambda each: -each.score)
        sized = image.name not in self._unsized
        if sized and result.size and image.size and result.size != image.size:
            if (size := annotated_size(image, result.size)) is None:
                raise InputError(
                    f"{self.path}: {image.name} is {result.size[0]}x{result.size[1]} here, and "
                    f"{image.size[0]}x{image.size[1]} in the data set."
                )
            scale = np.tile(np.divide(size, result.size), 2)
            objects = [
                replace(each, box=tuple(np.multiply(each.box, scale).tolist())) for each in objects
            ]
        relations = sorted(result.relations, key=lambda each: -each.score)
        return replace(image, objects=tuple(objects), relations=tuple(relations))


def read_results(
    path: Path, photos: Iterable[str] = (), *, keep_numbers: bool, segmented: bool = False
) -> DataSet:
    """The format is told by the content. `photos` and `keep_numbers` are for a `detection_list`.

    Samples keep their `segmentations` if they are to be `segmented`.
    """
    with reading(path, EXPECTED):
        text = load_annotations(path)
        try:
            content = json.loads(text)
        except json.JSONDecodeError as error:
            if error.msg != "Extra data":
                raise
            return _scenes(re.split(r"\r\n?|\n", text), "line")
        match content:
            case {"schema": _}:
                return _scenes([text], "scene")
            case [{"schema": _}, *_]:
                return _scenes(map(json.dumps, content), "scene")
            case list():
                return detection_list(content, Spelling(photos), keep_numbers, segmented)
        return coco_data_set(content, segmented)


def _scenes(texts: Iterable[str], unit: str) -> DataSet:
    samples = []
    for number, text in enumerate(texts, 1):
        # Files that were joined keep their byte-order marks.
        if text := text.removeprefix("\ufeff").strip():
            try:
                scene = Scene.from_json(text)
            except InputError as error:
                raise InputError(f"{unit} {number}: {error}") from None
            size = shaped((scene.width, scene.height), tuple[KnownSide, KnownSide])
            samples.append(Sample(scene.source or "", size, scene.objects, scene.relations))
    return DataSet.of(samples)


def _matched(results: Sequence[Sample], images: Sequence[Sample]) -> dict[str, Sample]:
    """By the data set's name for an image, or else by that of the photo that was found for it."""
    listed = {each.name: each.name for each in images}
    found = {x.photo.name: x.name for x in images if x.photo and x.photo.name not in x.name}
    matched: dict[str, Sample] = {}
    for names in filter(None, (found, listed)):
        matches = NameMatches(names, [each.name for each in results])
        rows = {name: matches.row_of(alias) for alias, name in names.items()}
        matched |= {name: results[row] for name, row in rows.items() if row is not None}
    if not matched:
        example = f", such as {results[0].name}," if results else ""
        raise InputError(f"none of its images{example} is among those of the data set.")
    return matched
