import io

import numpy as np
import pytest
from PIL import ExifTags, Image
from PIL.TiffImagePlugin import IFDRational

from scenelens import InputError, Options
from scenelens.media import read_photo
from scenelens.pipeline.measurements import known_intrinsics

# On a 3:2 photo 1,800 pixels wide, a 35 mm equivalent of 24 is 1,200 pixels.
ORIGINAL = {"ExifImageWidth": 6000, "ExifImageHeight": 4000}
SENSOR = {"FocalLength": 12.0, "FocalPlaneXResolution": 1e4 / 3, "FocalPlaneResolutionUnit": 3}


def photo_with(tags, size=(1800, 1200), orientation=1):
    exif, file = Image.Exif(), io.BytesIO()
    exif[ExifTags.Base.Orientation] = orientation
    exif[ExifTags.IFD.Exif] = {ExifTags.Base[name]: value for name, value in tags.items()}
    Image.new("L", size).save(file, "JPEG", exif=exif)
    return read_photo(file.getvalue())


@pytest.mark.parametrize("orientation", [1, 6])
@pytest.mark.parametrize(
    "tags",
    [{"FocalLengthIn35mmFilm": 24}, {"FocalLengthIn35mmFilm": 24} | ORIGINAL, SENSOR | ORIGINAL],
)
def test_the_focal_length_is_in_pixels_of_the_full_photo(tags, orientation):
    assert photo_with(tags, orientation=orientation).focal_lengths == pytest.approx([1200], 1e-3)


@pytest.mark.parametrize(
    "tags",
    [
        {},
        {"FocalLength": 4.2},
        {"FocalLengthIn35mmFilm": 0},
        {"FocalLengthIn35mmFilm": 65535},
        SENSOR | ORIGINAL | {"FocalLength": IFDRational(1, 0)},
        {"FocalLengthIn35mmFilm": 24, "ExifImageWidth": 4000, "ExifImageHeight": 3000},
        SENSOR | {"ExifImageWidth": 1800, "ExifImageHeight": 1200},
    ],
)
def test_tags_that_are_missing_absurd_or_from_before_a_crop_or_resize_give_none(tags):
    assert photo_with(tags).focal_lengths == ()


def test_a_small_copy_keeps_the_sensors_tags_if_they_were_scaled_with_it():
    tags = SENSOR | {"FocalPlaneXResolution": 500, "ExifImageWidth": 1800, "ExifImageHeight": 1200}
    assert photo_with(tags).focal_lengths == pytest.approx([600])


@pytest.mark.parametrize(("maker", "pixels"), [("Other", [2400, 1200]), ("Apple", [1200])])
def test_digital_zoom_may_or_may_not_be_counted_already(maker, pixels):
    tags = {"FocalLengthIn35mmFilm": 24, "DigitalZoomRatio": 2.0, "LensMake": maker}
    assert photo_with(tags).focal_lengths == pytest.approx(pixels)


def test_intrinsics_come_before_a_field_of_view_and_exif_is_not_known_for_sure():
    photo, given = photo_with({"FocalLengthIn35mmFilm": 24}), np.diag([700.0, 700, 1])
    assert known_intrinsics(given, photo, 90)[0, 0] == 700
    assert known_intrinsics(None, photo, 90)[0, 0] == pytest.approx(900)
    assert known_intrinsics(None, photo, None) is None


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"fov": 1.2}, "degrees"),
        ({"fov": float("nan")}, "degrees"),
        ({"camera_height": 150}, "metres"),
        ({"ceiling_height": "2.5"}, "metres"),
        ({"camera_height": 2.5, "ceiling_height": 1.5}, "not below"),
    ],
)
def test_measures_in_other_units_are_refused(options, cause):
    with pytest.raises(InputError, match=cause):
        Options(**options)
