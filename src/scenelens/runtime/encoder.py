"""The shared encoder: DINOv2-S runs once a photo, and every head reads its features."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np

from scenelens.core.arrays import Boxes, FloatArray, Pixels
from scenelens.media import Photo
from scenelens.runtime.network import Runtime
from scenelens.runtime.weights import DINOV2

# A model folder names the version that its heads were trained on.
ENCODER_VERSION = "dinov2-small/2"
PATCHES = 540
PATCH_SIDE = 14
LAYERS = (6, 9, 12)
WIDTH = 384
CHANNELS = WIDTH * len(LAYERS)


@dataclass(frozen=True, eq=False)
class Features:
    """`patches` is (rows, columns, CHANNELS) over the whole photo; `summary` is its class token."""

    patches: FloatArray
    summary: FloatArray

    @cached_property
    def _last_layer(self) -> FloatArray:
        return np.asarray(self.patches[..., -WIDTH:], np.float32).reshape(-1, WIDTH)

    @cached_property
    def coarse(self) -> "Features":
        """The last layer alone, on a grid half as fine, for pooling under many large boxes."""
        rows, columns = self.patches.shape[:2]
        halved = _halving(rows) @ self._last_layer.reshape(rows, -1)
        return Features(_halving(columns) @ halved.reshape(-1, columns, WIDTH), self.summary)

    def weights(self, boxes: Boxes) -> FloatArray:
        """The share of each box, given in shares of the photo, in each patch. -> (N, patches)."""
        return box_weights(boxes, *self.patches.shape[:2])

    def pooled(self, boxes: Boxes) -> FloatArray:
        """Mean of the last layer under each box. -> (N, WIDTH)."""
        return self.weights(boxes) @ self._last_layer


def box_weights(boxes: Boxes, rows: int, columns: int) -> FloatArray:
    weights = _cover(boxes[:, 1::2], rows)[:, :, None] * _cover(boxes[:, ::2], columns)[:, None]
    return weights.reshape(len(boxes), rows * columns).astype(np.float32)


def _cover(spans: FloatArray, cells: int) -> FloatArray:
    """The share of each span (N, 2) that falls in each cell. -> (N, cells)."""
    centres, halves = spans.mean(axis=1).clip(0, 1), np.maximum(np.diff(spans)[:, 0] / 2, 1e-4)
    edges = np.linspace(0, 1, cells + 1)
    lengths = np.diff(edges.clip((centres - halves)[:, None], (centres + halves)[:, None]))
    return np.asarray(lengths / lengths.sum(axis=1, keepdims=True))


def _halving(cells: int) -> FloatArray:
    edges = np.linspace(0, 1, (cells + 1) // 2 + 1)
    return _cover(np.column_stack([edges[:-1], edges[1:]]), cells).astype(np.float32)


def encoder_input(photo: Photo) -> Pixels:
    columns, rows = photo.grid(PATCHES)
    return photo.resized(columns * PATCH_SIDE, rows * PATCH_SIDE)[None]


class Encoder:
    def __init__(self, runtime: Runtime) -> None:
        self.network = runtime.backbone("dinov2", DINOV2, quantized=True)

    def __call__(self, photo: Photo) -> Features:
        columns, rows = photo.grid(PATCHES)
        (tokens,) = self.network(pixels=encoder_input(photo))
        return Features(
            tokens[0, 1:].reshape(rows, columns, CHANNELS), tokens[0, 0, -WIDTH:].copy()
        )
