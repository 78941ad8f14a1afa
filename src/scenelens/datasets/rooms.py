"""Data sets of room layouts: label PNGs, LSUN's and Hedau's files, and panoramas with corners."""

import logging
import struct
import zlib
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any, BinaryIO

import numpy as np
from scipy.io import loadmat
from scipy.io.matlab import matfile_version

from scenelens.core.arrays import IntArray
from scenelens.core.errors import InputError
from scenelens.datasets.panoramas import NotCuboidError, RoomView, panorama_views, read_panorama
from scenelens.datasets.reading import by_library, read_json, reading
from scenelens.media import PHOTO_SUFFIXES, Photo, read_photo
from scenelens.media.reading import decoding, open_image
from scenelens.scene.room import CEILING, FLOOR, FRONT, LEFT, RIGHT, UNLABELLED

logger = logging.getLogger(__name__)

LABEL_FOLDERS = ("masks", "labels", "layout_seg", "corners", "label_cor")
PHOTO_FOLDERS = ("photos", "images", "img")
LABEL_SUFFIXES = (".mat", ".txt", ".png")
PANORAMA_SIDE = 2048
LSUN_FACES = np.array([UNLABELLED, FRONT, LEFT, RIGHT, FLOOR, CEILING], np.int8)
HEDAU_FACES = np.array([UNLABELLED, FLOOR, FRONT, RIGHT, LEFT, CEILING], np.int8)
MOST_MASK_PIXELS, MOST_MAT_BYTES = 64_000_000, 512_000_000
# Of MATLAB's file format.
HDF5_VERSION, MAT_HEADER_BYTES, COMPRESSED = 2, 128, 15


@dataclass(frozen=True, eq=False)
class LabelledRoom:
    """`faces` is the true face of each pixel, at any resolution."""

    name: str
    photo: Photo
    faces: IntArray


@dataclass(frozen=True)
class RoomFiles:
    photo: Path
    labels: Path

    def read(self, number: int) -> Iterator[LabelledRoom | RoomView]:
        """A photo and its mask, or the crops of a panorama, which `number` seeds."""
        name = self.photo.stem
        if self.labels.suffix.lower() != ".txt":
            photo = read_photo(self.photo)
            yield LabelledRoom(name, photo, read_mask(self.labels, photo))
            return
        try:
            panorama = read_panorama(read_photo(self.photo, PANORAMA_SIDE), self.labels)
        except NotCuboidError as error:
            logger.warning("%s", error)
        else:
            yield from panorama_views(name, panorama, number)


def find_rooms(path: Path, split: str | None, usual_split: str) -> list[RoomFiles]:
    """The photos and labels of a folder, or of one of LSUN's lists, such as `validation.mat`.

    Where the folder has a `split.json`, only those under `split`, or else under `usual_split`.
    """
    if not path.exists():
        raise InputError(f"{path}: no such file or folder.")
    folder = path if path.is_dir() else path.parent
    photos = _files(_subfolder(folder, PHOTO_FOLDERS), PHOTO_SUFFIXES)
    label_folder = _subfolder(folder, LABEL_FOLDERS)
    labels = _files(label_folder, (".mat",) if label_folder == folder else LABEL_SUFFIXES)
    labels = {
        name if name in photos else name.removesuffix("_labels"): labels[name] for name in labels
    }

    if not path.is_dir():
        names = lsun_names(path)
    elif split or (folder / "split.json").exists():
        names = _split(folder / "split.json", split or usual_split)
    else:
        # Beside Hedau's labels lie other .mat files, which belong to no photo.
        names = [name for name in labels if name in photos or label_folder != folder]
    if not names:
        raise InputError(
            f"{path} has no labelled rooms. Give a folder with {'/ or '.join(PHOTO_FOLDERS)}/, "
            f"and {'/ or '.join(LABEL_FOLDERS)}/."
        )
    for kind, files in (("photo", photos), ("labels", labels)):
        if missing := [name for name in names if name not in files]:
            raise InputError(
                f"{path} has no {kind} for {missing[0]} ({len(missing)} of {len(names)} in all). "
                "A photo and its labels must have one name."
            )
    return [RoomFiles(photos[name], labels[name]) for name in names]


def read_rooms(files: Iterable[RoomFiles]) -> Iterator[LabelledRoom | RoomView]:
    for number, each in enumerate(files):
        yield from each.read(number)


def _split(path: Path, name: str) -> list[str]:
    splits = read_json(path, dict[str, list[str | int]], "lists of names by split")
    if name not in splits:
        raise InputError(f"{path} has no split {name!r}. Give --split one of {', '.join(splits)}.")
    return list(dict.fromkeys(map(str, splits[name])))


def _subfolder(folder: Path, names: tuple[str, ...]) -> Path:
    inside = {each.name.lower(): each for each in folder.iterdir() if each.is_dir()}
    return next((inside[name] for name in names if name in inside), folder)


def _files(folder: Path, suffixes: tuple[str, ...]) -> dict[str, Path]:
    found: dict[str, Path] = {}
    for path in sorted(folder.glob("[!.]*")):
        if path.suffix.lower() in suffixes and found.setdefault(path.stem, path) != path:
            raise InputError(f"{path} and {found[path.stem].name} have one name. Remove one.")
    return found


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
