"""A depth map as a scene keeps it: small, as bytes, and at the resolution that it came in."""

import io

import cv2
import numpy as np

from scenelens.core.arrays import FloatArray


def packed_depth(metres: FloatArray) -> bytes:
    known = (metres > 0) & (metres < np.finfo(np.float32).max)
    file = io.BytesIO()
    np.save(file, np.where(known, metres, np.nan).astype(np.float32))
    return file.getvalue()


def unpacked_depth(packed: bytes, size: tuple[int, int]) -> FloatArray:
    """At a width and height. A map with holes is not interpolated, as that would widen them."""
    metres = np.load(io.BytesIO(packed), allow_pickle=False)
    method = cv2.INTER_NEAREST_EXACT if np.isnan(metres).any() else cv2.INTER_LINEAR
    return np.asarray(cv2.resize(metres, size, interpolation=method), np.float32)
