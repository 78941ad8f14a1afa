"""COCO's own caption files, such as `captions_train2017.json`."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

import msgspec

from scenelens.datasets.reading import read_json
from scenelens.datasets.sample import Sample
from scenelens.errors import InputError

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
    captions, wanted = defaultdict(list), {each.name for each in samples}
    for path in paths:
        file = read_json(path, _File, EXPECTED)
        names = {str(image.id): image.file_name for image in file.images}
        if wanted.isdisjoint(names.values()):
            raise InputError(
                f"{path} has none of the data set's file names. Give its own captions."
            )
        for each in file.annotations:
            if str(each.image_id) not in names:
                raise InputError(
                    f'{path}: a caption has image {each.image_id}, which is not in "images". '
                    "Add it, or remove the caption."
                )
            captions[names[str(each.image_id)]].append(each.caption)
    return [replace(each, captions=(*each.captions, *captions[each.name])) for each in samples]
