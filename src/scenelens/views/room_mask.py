"""The room's faces as one picture of labels."""

import io

import numpy as np
from PIL import Image, ImageColor

from scenelens.room.geometry import RoomGeometry
from scenelens.scene import FACES, Scene
from scenelens.views.palette import COLOURS

LSUN_LABELS = {"front_wall": 1, "left_wall": 2, "right_wall": 3, "floor": 4, "ceiling": 5}


def mask_png(scene: Scene) -> bytes:
    """Of the photo's size. Its values are LSUN's, and its palette makes them visible."""
    labels = np.array([LSUN_LABELS[face] for face in FACES], np.uint8)
    mask = Image.fromarray(labels[RoomGeometry.of(scene).face_mask()])
    mask.putpalette([value for each in ("black", *COLOURS) for value in ImageColor.getrgb(each)])
    file = io.BytesIO()
    mask.save(file, "PNG")
    return file.getvalue()
