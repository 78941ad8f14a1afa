"""Masks of a room's faces: label PNGs, and the MATLAB files of LSUN and of Hedau et al."""

import struct
import zlib
from pathlib import Path
from typing import Any, BinaryIO

import numpy as np
from scipy.io import loadmat
from scipy.io.matlab import matfile_version

from scenelens.core.arrays import IntArray
from scenelens.core.errors import InputError
from scenelens.datasets.reading import by_library, reading
from scenelens.media import Photo
from scenelens.media.reading import decoding, open_image
from scenelens.scene.cuboid import CEILING, FLOOR, FRONT, LEFT, RIGHT, UNLABELLED

LSUN_FACES = np.array([UNLABELLED, FRONT, LEFT, RIGHT, FLOOR, CEILING], np.int8)
HEDAU_FACES = np.array([UNLABELLED, FLOOR, FRONT, RIGHT, LEFT, CEILING], np.int8)
MOST_MASK_PIXELS, MOST_MAT_BYTES = 64_000_000, 512_000_000
# Of MATLAB's file format.
HDF5_VERSION, MAT_HEADER_BYTES, COMPRESSED = 2, 128, 15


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
        return np.asarray(faces[values.astype(np.uint8)])


def lsun_names(path: Path) -> list[str]:
    """The photos of a list such as `training.mat`."""
    with reading(path, "one of LSUN's lists of photos"):
        for content in _variables(path).values():
            if "image" in (content.dtype.names or ()):
                return [str(np.squeeze(name)) for name in content["image"].ravel()]
        raise InputError("it has no list with the field `image`. Give the data set's folder.")


def _png_mask(path: Path) -> tuple[IntArray, IntArray]:
    with decoding(), path.open("rb") as file:
        image = open_image(file)
        if image.format != "PNG":
            raise InputError(f"it is a {image.format} file, which may blur labels. Give a PNG.")
        if image.width * image.height > MOST_MASK_PIXELS:
            raise InputError(f"it is over {MOST_MASK_PIXELS / 1e6:g} megapixels. Save it smaller.")
        # A palette's indices are the labels, whatever their colours.
        values = np.asarray(image.convert("RGB") if image.mode in ("LA", "RGBA") else image)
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
    with by_library(), path.open("rb") as file:
        version, _ = matfile_version(file)
        if version == HDF5_VERSION:
            raise InputError("it is a MATLAB 7.3 file. Save it again with `save -v7`.")
        if version:
            _check_packing(file)
        content = loadmat(file)
    return {name: value for name, value in content.items() if isinstance(value, np.ndarray)}


def _check_packing(file: BinaryIO) -> None:
    """SciPy parses a variable before it has checked its checksum, and damage can crash it."""
    file.seek(MAT_HEADER_BYTES - 2)
    order, left = "<" if file.read(2) == b"IM" else ">", MOST_MAT_BYTES
    while tag := file.read(8):
        kind, length = struct.unpack(f"{order}II", tag)
        content, stream = file.read(min(length, left)), zlib.decompressobj()
        left -= len(stream.decompress(content, left) if kind == COMPRESSED else content)
        if not left:
            raise InputError(f"it holds over {MOST_MAT_BYTES / 1e6:g} MB. Save a smaller copy.")
        if kind == COMPRESSED and not stream.eof:
            raise InputError("it ends early, or is damaged.")
