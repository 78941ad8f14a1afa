"""DETR, which boxes COCO's 80 classes."""

from scenelens.core.arrays import FloatArray, Pixels
from scenelens.media import Photo
from scenelens.runtime.network import Runtime
from scenelens.runtime.weights import DETR

STRIDE = 32
CELLS = 300  # 640x480 pixels
Queries = tuple[FloatArray, FloatArray]


def detr_input(photo: Photo, cells: int = CELLS) -> Pixels:
    columns, rows = photo.grid(cells)
    return photo.resized(columns * STRIDE, rows * STRIDE)[None]


class Detr:
    def __init__(self, runtime: Runtime) -> None:
        self.network = runtime.backbone("detr", DETR, quantized=True)

    def __call__(self, photo: Photo, cells: int = CELLS) -> Queries:
        """For 100 queries, logits by COCO category id (the last is "nothing") and boxes.

        A box is its centre and size, in shares of the photo.
        """
        logits, boxes = self.network(pixels=detr_input(photo, cells))
        return logits[0], boxes[0]
