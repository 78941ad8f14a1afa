"""Opening a sample's photo, with the checks that its boxes are for it."""

import math
from dataclasses import replace

from scenelens.core.errors import InputError
from scenelens.datasets.sample import Sample
from scenelens.media import Photo, read_photo

# A reduced copy of a photo keeps its shape to about this share.
SIZE_TOLERANCE = 0.02
# Detectors and annotators draw a little past the border.
OVERHANG = 0.1


def same_shape(first: tuple[int, int], second: tuple[int, int]) -> bool:
    return math.isclose(first[0] * second[1], first[1] * second[0], rel_tol=SIZE_TOLERANCE)


def check_pixels(sample: Sample) -> None:
    reach = max((max(each.box) for each in sample.objects), default=0)
    if 0 < reach <= 1 + SIZE_TOLERANCE and sample.size != (1, 1):
        raise InputError(
            f"{sample.name}: every box lies within one pixel. Give pixels, not shares of the photo."
        )


def check_reach(sample: Sample, size: tuple[int, int]) -> None:
    """Without a stated size, only the boxes can tell that the photo is reduced or turned."""
    for each in sample.objects:
        x0, y0, x1, y1 = each.box
        beyond = not sample.size and max(x1 / size[0], y1 / size[1]) > 1 + OVERHANG
        if beyond or x0 > size[0] or y0 > size[1]:
            raise InputError(
                f"object {each.id} at {list(each.box)} reaches outside the photo, which is "
                f"{size[0]}x{size[1]}. Give boxes in the upright photo's pixels."
            )


def opened(sample: Sample) -> tuple[Sample, Photo | None]:
    """The sample with a size, and its photo, which may be a resized copy if a size is stated.

    Without a stated size or a photo, the image is taken to end where its boxes do.
    """
    check_pixels(sample)
    if sample.photo is None:
        width, height = (max((each.box[i] for each in sample.objects), default=1) for i in (2, 3))
        reach = max(1, math.ceil(width)), max(1, math.ceil(height))
        return replace(sample, size=sample.size or reach), None
    photo = read_photo(sample.photo)
    size = sample.size or (photo.width, photo.height)
    if not same_shape(size, (photo.width, photo.height)):
        raise InputError(
            f"{sample.photo}: the upright photo is {photo.width}x{photo.height}, but its boxes are "
            f"for {size[0]}x{size[1]}. Give boxes in the upright photo's pixels."
        )
    try:
        check_reach(sample, size)
    except InputError as error:
        raise InputError(f"{sample.photo}: {error}") from None
    return replace(sample, size=size), photo
