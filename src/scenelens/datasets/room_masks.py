"""Masks of a room's faces: label PNGs, and the MATLAB files of LSUN and of Hedau et al."""

import zlib
from pathlib import Path
from typing import Any

import numpy as np
from PIL import Image
from scipy.io import loadmat
from scipy.io.matlab import MatReadError

from scenelens.arrays import IntArray
from scenelens.datasets.reading import reading
from scenelens.errors import InputError
from scenelens.geometry.cuboid import CEILING, FLOOR, FRONT, LEFT, RIGHT, UNLABELLED
from scenelens.media import Photo

LSUN_FACES = np.array([UNLABELLED, FRONT, LEFT, RIGHT, FLOOR, CEILING], np.int8)
HEDAU_FACES = np.array([UNLABELLED, FLOOR, FRONT, RIGHT, LEFT, CEILING], np.int8)


def read_mask(path: Path, photo: Photo) -> IntArray:
    """The face of each pixel, or UNLABELLED. A PNG is numbered like LSUN's masks."""
    with reading(path, "a mask of a room's faces"):
        values, faces = _mat_mask(path) if path.suffix.lower() == ".mat" else _png_mask(path)
        if values.ndim != 2 or values.dtype.kind not in "iuf" or not values.any():
            raise InputError("it holds no labels. Give a map of the numbers 0 to 5.")
        if strays := np.setdiff1d(values, np.arange(len(faces))).tolist():
            raise InputError(
                f"it has the label {strays[0]}. Give 0 for none, and 1 to 5 for faces."
            )
        rows, columns = values.shape
        if not photo.aligns_with(rows, columns):
            raise InputError(
                f"it is {columns}x{rows}, and the upright photo {photo.width}x{photo.height}. "
                "Give a mask that is aligned with it."
            )
        return np.asarray(faces[values.astype(int)])


def lsun_names(path: Path) -> list[str]:
    """The photos of a list such as `training.mat`."""
    with reading(path, "one of LSUN's lists of photos"):
        for content in _variables(path).values():
            if "image" in (content.dtype.names or ()):
                return [str(np.squeeze(name)) for name in content["image"].ravel()]
        raise InputError("it has no list with the field `image`. Give the data set's folder.")


def _png_mask(path: Path) -> tuple[IntArray, IntArray]:
    try:
        with Image.open(path, formats=["PNG"]) as image:
            # A palette's indices are the labels, whatever their colours.
            values = np.asarray(image.convert("RGB") if image.mode in ("LA", "RGBA") else image)
    except (SyntaxError, Image.DecompressionBombError) as error:
        raise ValueError(error) from None
    if values.ndim == 3 and (values != values[..., :1]).any():
        raise InputError("it is a picture in colour. Give one number a pixel, from 0 to 5.")
    return values[..., 0] if values.ndim == 3 else values, LSUN_FACES


def _mat_mask(path: Path) -> tuple[IntArray, IntArray]:
    variables = _variables(path)
    for name, faces in (("layout", LSUN_FACES), ("fields", HEDAU_FACES)):
        if name in variables:
            return variables[name], faces
    raise InputError("it has neither LSUN's `layout` nor Hedau's `fields`.")


def _variables(path: Path) -> dict[str, Any]:
    try:
        with path.open("rb") as file:
            content = loadmat(file)
    except NotImplementedError:
        raise InputError("it is a MATLAB 7.3 file. Save it again with `save -v7`.") from None
    except (MatReadError, zlib.error, TypeError, IndexError) as error:
        raise ValueError(error) from None
    return {name: value for name, value in content.items() if isinstance(value, np.ndarray)}
