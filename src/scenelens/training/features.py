"""Backbone outputs for training photos, computed once by the runtime and kept on disk."""

import hashlib
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path

import numpy as np

from scenelens.core.arrays import FloatArray
from scenelens.core.files import replacing
from scenelens.media import Photo
from scenelens.runtime.backbones import CELLS, Detr, Queries
from scenelens.runtime.encoder import CHANNELS, ENCODER_VERSION, PATCHES, Encoder, Features
from scenelens.runtime.network import Runtime

CACHE_FORMAT = 1
BYTES_A_PHOTO = 2 * PATCHES * CHANNELS


@dataclass(frozen=True)
class StoredFeatures:
    """A photo's features on disk, so that holding many costs no memory.

    Those that the cache had no room for have `recompute` instead.
    """

    patches: Path
    summary: Path
    recompute: Callable[[], Features] | None = field(default=None, compare=False)

    def load(self) -> Features:
        """The patches are fp16."""
        if self.recompute:
            return self.recompute()
        return Features(np.load(self.patches), np.load(self.summary))


class FeatureCache:
    """Entries are named by the photo's pixels, in a folder named by the versions that made them.

    Features that would take it past `limit` bytes are computed again at each use.
    """

    def __init__(self, folder: Path, runtime: Runtime, limit: float = np.inf) -> None:
        self._runtime = runtime
        precision = "int8" if runtime.int8 else "fp32"
        self._folder = folder / f"format-{CACHE_FORMAT}" / ENCODER_VERSION / precision
        self._room = limit - sum(path.stat().st_size for path in self._folder.glob("[!.]*.npy"))

    def features(self, photo: Photo | Callable[[], Photo]) -> StoredFeatures:
        """Given a function that reads the photo, no pixels are held once the cache is full."""
        read = photo if callable(photo) else lambda: photo
        pixels = read()
        patches, summary = paths = self._paths(pixels, ("patches", "summary"))
        if not all(path.exists() for path in paths):
            if self._room < BYTES_A_PHOTO:
                return StoredFeatures(patches, summary, lambda: self._encoded(read()))
            features = self._encoded(pixels)
            self._store(paths, (features.patches, features.summary))
        return StoredFeatures(patches, summary)

    def queries(self, photo: Photo, cells: int = CELLS) -> Queries:
        """DETR's logits and boxes."""
        logits, boxes = paths = self._paths(photo, (f"logits-{cells}", f"boxes-{cells}"))
        if not all(path.exists() for path in paths):
            self._store(paths, self._detr(photo, cells))
        return np.load(logits), np.load(boxes)

    def _encoded(self, photo: Photo) -> Features:
        features = self._encoder(photo)
        return Features(features.patches.astype(np.float16), features.summary)

    def _paths(self, photo: Photo, names: Sequence[str]) -> list[Path]:
        key = hashlib.sha256(repr(photo.pixels.shape).encode() + photo.pixels.tobytes()).hexdigest()
        return [self._folder / f"{key[:24]}.{name}.npy" for name in names]

    def _store(self, paths: Sequence[Path], arrays: Sequence[FloatArray]) -> None:
        for path, array in zip(paths, arrays, strict=True):
            with replacing(path) as partial:
                np.save(partial, array)
            self._room -= path.stat().st_size

    @cached_property
    def _encoder(self) -> Encoder:
        return Encoder(self._runtime)

    @cached_property
    def _detr(self) -> Detr:
        return Detr(self._runtime)
