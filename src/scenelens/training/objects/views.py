"""Other views of a boxed photo, to learn more from few."""

from dataclasses import dataclass

import numpy as np

from scenelens.core.arrays import Boxes, IntArray
from scenelens.core.boxes import TINY, areas, mirrored
from scenelens.media import Photo

CROP_SIDES = (0.65, 1.0)
LEAST_VISIBLE_SHARE = 0.3


@dataclass(frozen=True, eq=False)
class BoxedPhoto:
    """`boxes` are in shares of the photo."""

    photo: Photo
    boxes: Boxes
    classes: IntArray

    def mirrored_crop(self, random: np.random.Generator) -> "BoxedPhoto":
        full = np.array(self.photo.pixels.shape[1::-1])
        size = (full * random.uniform(*CROP_SIDES, 2)).astype(int)
        left, top = corner = random.integers(full - size + 1)
        pixels = self.photo.pixels[top : top + size[1], left : left + size[0]]
        boxes = (self.boxes * np.tile(full, 2) - np.tile(corner, 2)) / np.tile(size, 2)
        inside = boxes.clip(0, 1)
        kept = areas(inside) > LEAST_VISIBLE_SHARE * areas(boxes) + TINY
        return BoxedPhoto(Photo.of(pixels[:, ::-1]), mirrored(inside[kept]), self.classes[kept])
