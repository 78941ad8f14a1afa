"""The orientation, focal length and projection that a camera wrote into a photo."""

import math
import re
from collections.abc import Mapping
from contextlib import suppress
from numbers import Real
from typing import Any

from PIL import ExifTags, Image

Tag = ExifTags.Base
FULL_FRAME_DIAGONAL_MM = math.hypot(36, 24)
MM_PER_UNIT = {2: 25.4, 3: 10.0, 4: 1.0}
# 35 mm equivalents. Below is a fisheye, which is no pinhole, and above is a wrong tag.
PLAUSIBLE_MM = (10, 2000)
SHAPE_TOLERANCE = 0.02
# Editors rewrite a photo's size and leave the sensor's resolution, which then implies too small a
# sensor. So the two are believed together only for a camera's full size, or for a large sensor.
LEAST_CAMERA_SIDE_PX, LARGE_SENSOR_MM = 2800, 21
# Google's photo-sphere tag in XMP, as an attribute or an element.
PANORAMIC = re.compile(rb"GPano:ProjectionType\W+(equirectangular|cylindrical)")


def camera_tags(image: Image.Image) -> tuple[int, Mapping[int, Any]]:
    """The orientation of a loaded image, and the tags of its exposure."""
    orientation, tags = 1, {}
    # Viewers show a photo with damaged tags too, and Pillow has no one error for them.
    with suppress(Exception):
        exif = image.getexif()
        orientation = int(_number(exif, Tag.Orientation))
        tags = exif.get_ifd(ExifTags.IFD.Exif)
    return orientation, tags


def recorded_focal_lengths(tags: Mapping[int, Any], size: tuple[int, int]) -> tuple[float, ...]:
    """In pixels of a photo of `size`. There is none if its shape shows that it was cropped since.

    Digital zoom gives two, as only some cameras count it in the 35 mm equivalent.
    """
    short, long = sorted(_number(tags, tag) for tag in (Tag.ExifImageWidth, Tag.ExifImageHeight))
    if short and not math.isclose(long / short, max(size) / min(size), rel_tol=SHAPE_TOLERANCE):
        return ()
    equivalent = _number(tags, Tag.FocalLengthIn35mmFilm) or _sensor_equivalent(tags, short, long)
    zoom = _number(tags, Tag.DigitalZoomRatio)
    # An iPhone always counts it.
    zooms = (zoom, 1) if zoom > 1 and tags.get(Tag.LensMake) != "Apple" else (1,)
    return tuple(
        each * equivalent / FULL_FRAME_DIAGONAL_MM * math.hypot(*size)
        for each in zooms
        if PLAUSIBLE_MM[0] <= each * equivalent <= PLAUSIBLE_MM[1]
    )


def _sensor_equivalent(tags: Mapping[int, Any], short: float, long: float) -> float:
    """The 35 mm equivalent, from the sensor's resolution and the recorded sides. 0 if unknown."""
    unit = MM_PER_UNIT.get(int(_number(tags, Tag.FocalPlaneResolutionUnit) or 2), math.inf)
    pixels_per_mm = _number(tags, Tag.FocalPlaneXResolution) / unit
    if not short or long < min(LEAST_CAMERA_SIDE_PX, LARGE_SENSOR_MM * pixels_per_mm):
        return 0
    pixels = _number(tags, Tag.FocalLength) * pixels_per_mm
    return pixels / math.hypot(short, long) * FULL_FRAME_DIAGONAL_MM


def is_panorama(image: Image.Image, size: tuple[int, int]) -> bool:
    """A view that is cut from one may keep the tag, but is not twice as wide as high."""
    xmp, is_wide = image.info.get("xmp"), size[0] / size[1] >= 2 - SHAPE_TOLERANCE
    return is_wide and isinstance(xmp, bytes) and bool(PANORAMIC.search(xmp))


def _number(tags: Mapping[int, Any], tag: int) -> float:
    """0 for a tag that is missing or damaged."""
    value = tags.get(tag)
    # A manual lens gives the fraction 0/0, which compares as NaN and may not convert to a float.
    return max(float(value), 0.0) if isinstance(value, Real) and value < math.inf else 0.0
