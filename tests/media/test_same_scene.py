"""One photo, saved in each way, through the real models."""

import io

import numpy as np
import pillow_heif
import pytest
from PIL import ExifTags, Image

from scenelens import Options
from scenelens.core.boxes import iou

SURE = 0.75


def saved(image, kind):
    file, exif = io.BytesIO(), Image.Exif()
    if kind == "CMYK":
        image.convert("CMYK").save(file, "JPEG", quality=95)
    elif kind == "HEIC":
        pillow_heif.from_pillow(image).save(file, quality=70, enc_params={"preset": "ultrafast"})
    else:
        exif[ExifTags.Base.Orientation] = 7
        image.transpose(Image.Transpose.TRANSVERSE).save(file, kind, quality=90, exif=exif)
    return file.getvalue()


@pytest.mark.parametrize("kind", ["CMYK", "HEIC", "WEBP", "AVIF"])
def test_a_lossy_copy_shows_the_same_sure_objects(analyzer, samples, scenes, kind):
    copy = saved(Image.open(samples["coffee"]), kind)
    found = analyzer.analyze(copy, options=Options(min_score=0.3, room="never")).objects
    sure = [each for each in scenes["coffee"].objects if each.score > SURE]
    assert sure
    for each in sure:
        boxes = np.reshape([x.box for x in found if x.label == each.label], (-1, 4))
        assert iou(boxes, np.array([each.box])).max(initial=0) > 0.8
