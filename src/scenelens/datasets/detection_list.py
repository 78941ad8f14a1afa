"""COCO's format for results: a bare list of boxes, without sections of images and classes."""

from collections import defaultdict

from scenelens.core.errors import InputError
from scenelens.datasets.coco import Annotation
from scenelens.datasets.reading import shaped
from scenelens.datasets.sample import DataSet, Sample


class _Detection(Annotation):
    file_name: str | None = None
    category_name: str | None = None


def detection_list(content: object, keep_numbers: bool) -> DataSet:
    """An image's id is its file name.

    A class that has only a number is called by it if `keep_numbers`, and else has no label.
    """
    objects = defaultdict(list)
    for index, each in enumerate(shaped(content, list[_Detection])):
        if not each.file_name and str(each.image_id) in ("0", "1"):
            raise InputError(
                "its image ids count from 0 or 1, so they do not tell the photos. Give each box a "
                '"file_name", or put the list under "annotations" in a file with "images".'
            )
        category = "" if each.category_id is None else str(each.category_id)
        label = each.category_name or (category if keep_numbers or not category.isdecimal() else "")
        objects[each.file_name or str(each.image_id)].append(
            each.scene_object(index, label or None)
        )
    return DataSet.of([Sample(name, None, tuple(found)) for name, found in objects.items()])
