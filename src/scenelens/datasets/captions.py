"""COCO's own caption files, such as `captions_train2017.json`."""

from collections import defaultdict
from collections.abc import Collection, Sequence
from dataclasses import replace
from pathlib import Path

import msgspec

from scenelens.core.errors import InputError
from scenelens.datasets.names import NameMatches
from scenelens.datasets.reading import find, load_json, reading, shaped
from scenelens.datasets.sample import Sample

EXPECTED = 'COCO captions, with "images" and "annotations" of "image_id" and "caption"'


class _Image(msgspec.Struct):
    id: int | str
    file_name: str


class _Caption(msgspec.Struct):
    image_id: int | str
    caption: str


class _File(msgspec.Struct):
    images: list[_Image]
    annotations: list[_Caption]


def with_captions(samples: Sequence[Sample], paths: Sequence[Path]) -> list[Sample]:
    """Each sample also gets the captions that the files have for its file name."""
    captions: dict[str, list[str]] = defaultdict(list)
    names = dict.fromkeys(each.name for each in samples)
    for path in paths:
        with reading(path, EXPECTED):
            for name, found in _captions(shaped(load_json(path), _File), names).items():
                captions[name] += found
    return [replace(each, captions=(*each.captions, *captions[each.name])) for each in samples]


def _captions(file: _File, names: Collection[str]) -> dict[str, list[str]]:
    texts: dict[str, list[str]] = {str(image.id): [] for image in file.images}
    for each in file.annotations:
        find(texts, each.image_id, "images", "a caption has image").append(each.caption)
    matches = NameMatches(names, [image.file_name for image in file.images])
    rows = {name: row for name in names if (row := matches.row_of(name)) is not None}
    if not rows:
        raise InputError("it has none of the data set's file names. Give its own captions.")
    return {name: texts[str(file.images[row].id)] for name, row in rows.items()}
