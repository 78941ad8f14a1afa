"""Soft, full-size masks of the parts of a room's faces that nothing hides."""

from dataclasses import replace

import cv2
import numpy as np

from scenelens.core.arrays import FloatArray, softmax
from scenelens.media import Photo
from scenelens.room.geometry import RoomGeometry
from scenelens.scene import FACES, Face
from scenelens.scene.room import SURFACE_OF_FACE, WALL

WORKING_PIXELS = 640 * 480
# The filter's windows, in working pixels: wide ones move an edge to the photo's, narrow ones tidy.
RADII = (12, 6, 3)
# A difference in colour, from 0 to 1, below which the photo has no edge.
FLAT = 0.02
# Chances within this of one half are the mask's soft rim.
RIM = 0.15


def bare_surfaces(
    photo: Photo, logits: FloatArray, geometry: RoomGeometry
) -> dict[Face, FloatArray]:
    """`logits` (rows, columns, 4) is the geometric context. Each mask has the photo's full size."""
    size = photo.width, photo.height
    working = photo.grid(WORKING_PIXELS)
    guide = photo.resized(*working).astype(np.float32) / 255
    chances = softmax(np.asarray(cv2.resize(logits, working), np.float32))[..., : WALL + 1]
    for radius in RADII[:-1]:
        chances = _sharpened(_applied(_local_fits(guide, chances, radius), guide), 2 * RIM)
    fits = _local_fits(guide, chances, RADII[-1])

    colours = photo.resized(*size).astype(np.float32) / 255
    is_wall = SURFACE_OF_FACE == WALL
    walls = replace(geometry, nearness=geometry.nearness * is_wall).face_mask()
    present = np.flatnonzero(geometry.nearness)
    bare = {
        kind: _sharpened(_applied(fits[kind : kind + 1], colours)[..., 0], RIM)
        for kind in set(SURFACE_OF_FACE[present])
    }
    return {
        FACES[face]: bare[WALL] * (walls == face) if is_wall[face] else bare[face]
        for face in present
    }


def _local_fits(guide: FloatArray, maps: FloatArray, radius: int) -> FloatArray:
    """The guided filter (He et al., 2010): each map, locally, as a linear function of colour.

    (H, W, 3), (H, W, K) -> (K, H, W, 4): three slopes and an offset.
    """

    def mean(values: FloatArray) -> FloatArray:
        flat = values.reshape(*values.shape[:2], -1)
        return np.asarray(cv2.blur(flat, (2 * radius + 1,) * 2), np.float32).reshape(values.shape)

    def covariance(other: FloatArray) -> FloatArray:
        products = mean(guide[..., None, :] * other[..., None])
        return np.asarray(products - colour[..., None, :] * mean(other)[..., None])

    colour = mean(guide)
    spread = covariance(guide) + FLAT**2 * np.eye(3, dtype=np.float32)
    # The inverse by cofactors, as NumPy's own is slow for many small matrices.
    cofactors = np.cross(np.roll(spread, -1, axis=-2), np.roll(spread, -2, axis=-2))
    determinants = np.einsum("...i,...i", spread[..., 0, :], cofactors[..., 0, :])
    slopes = covariance(maps) @ cofactors / determinants[..., None, None]
    offsets = mean(maps) - np.einsum("...ki,...i->...k", slopes, colour)
    return np.moveaxis(mean(np.concatenate([slopes, offsets[..., None]], axis=-1)), 2, 0)


def _applied(fits: FloatArray, colours: FloatArray) -> FloatArray:
    """The fits' values for a copy of the photo of any size. -> (H, W, K)."""
    size = colours.shape[1], colours.shape[0]
    maps = np.zeros((len(fits), *colours.shape[:2]), np.float32)
    for values, fit in zip(maps, fits, strict=True):
        for channel, factor in enumerate([*np.moveaxis(colours, -1, 0), 1]):
            values += factor * cv2.resize(fit[..., channel], size)
    return np.moveaxis(maps, 0, -1)


def _sharpened(chances: FloatArray, rim: float) -> FloatArray:
    return np.asarray(((chances - 0.5) / (2 * rim) + 0.5).clip(0, 1))
