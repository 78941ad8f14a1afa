"""Data sets of room layouts: label PNGs, LSUN's and Hedau's files, and panoramas with corners."""

import logging
import struct
import zlib
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy as np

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
HEDAU_FACES = np.array([UNLABELLED, FLOOR, FRONT, RIGHT, LEFT, CEILING, UNLABELLED], np.int8)
MOST_MASK_PIXELS, MOST_MAT_BYTES = 64_000_000, 512_000_000
# Of MATLAB's file format: its header, and the codes of its elements and of its arrays' classes.
MAT_HEADER_BYTES, MAT_VERSION, COMPRESSED = 128, 0x100, 15
NUMBER_TYPES = {1: "i1", 2: "u1", 3: "i2", 4: "u2", 5: "i4", 6: "u4", 7: "f4", 9: "f8"}
NUMBER_TYPES |= {12: "i8", 13: "u8", 16: "u1", 17: "u2", 18: "u4"}
UTF8, STRUCT_CLASS, CHAR_CLASS, NUMBER_CLASSES = 16, 2, 4, range(6, 16)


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
        raise InputError(f"{path} has no split {name!r}. Give one of {', '.join(splits)}.")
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
    """The face of each pixel, or UNLABELLED. LSUN's own files number regions, in any order."""
    with reading(path, "a mask of a room's faces"):
        values, faces = _mat_mask(path) if path.suffix.lower() == ".mat" else _png_mask(path)
        if values.ndim != 2 or not values.any():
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
            names = content.get("image") if isinstance(content, dict) else None
            if names and all(isinstance(name, str) for name in names):
                return list(names)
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
    if not variables.keys() & {"layout", "fields"}:
        raise InputError("it has neither LSUN's `layout` nor Hedau's `fields`.")
    values = variables.get("layout", variables.get("fields"))
    if not isinstance(values, np.ndarray):
        raise InputError("it holds no labels. Give a map of the numbers 0 to 5.")
    if "layout" not in variables:
        return values, HEDAU_FACES
    return _largest_regions(values) if (values >= len(LSUN_FACES)).any() else values, LSUN_FACES


def _largest_regions(values: IntArray) -> IntArray:
    """Numbered from 1 to 5. A box has no more faces, so any other region is a speck."""
    labels, counts = np.unique(values[values > 0], return_counts=True)
    largest = labels[np.argsort(-counts, kind="stable")[: len(LSUN_FACES) - 1]]
    return np.select([values == label for label in largest], range(1, len(largest) + 1))


def _variables(path: Path) -> dict[str, Any]:
    """The arrays of a MATLAB file. SciPy's reader is not used, as a damaged file can crash it."""
    with by_library(), path.open("rb") as file:
        header, content = file.read(MAT_HEADER_BYTES), file.read(MOST_MAT_BYTES + 1)
        order = "<" if header.endswith(b"IM") else ">"
        if header[-4:] != struct.pack(f"{order}HH", MAT_VERSION, int.from_bytes(b"MI")):
            raise InputError("it is no MATLAB file of version 5 to 7. Save it with `save -v7`.")
        arrays, left = [], MOST_MAT_BYTES + 1 - len(content)
        for kind, data in _elements(memoryview(content), order) if left else ():
            if kind == COMPRESSED:
                stream = zlib.decompressobj()
                unpacked = stream.decompress(data, left)
                if not (left := left - len(unpacked)):
                    break
                if not stream.eof:
                    raise InputError("it ends early, or is damaged.")
                ((_, data),) = _elements(memoryview(unpacked), order)
            arrays.append(_array(data, order))
        if not left:
            raise InputError(f"it holds over {MOST_MAT_BYTES / 1e6:g} MB. Save a smaller copy.")
        return dict(arrays)


def _elements(data: memoryview, order: str) -> Iterator[tuple[int, memoryview]]:
    """The kind and the content of each."""
    while data:
        kind, length = struct.unpack_from(f"{order}II", data)
        start, step = 8, 8 + length + (0 if kind == COMPRESSED else -length % 8)
        if kind >> 16:  # Up to four bytes share their tag with their length.
            kind, length, start, step = kind & 0xFFFF, kind >> 16, 4, 8
        if start + length > min(step, len(data)):
            raise InputError("it ends early, or is damaged.")
        yield kind, data[start : start + length]
        data = data[step:]


def _array(data: memoryview, order: str) -> tuple[str, Any]:
    """Its name, and its numbers, its text, or a structure's values by field. Others give None."""

    def numbers(kind: int, content: memoryview) -> IntArray:
        if kind not in NUMBER_TYPES:
            raise InputError("it is damaged. Restore it from the data set.")
        return np.frombuffer(content, order + NUMBER_TYPES[kind])

    if not data:
        return "", None
    flags, shape, (_, name), *parts = _elements(data, order)
    array_class = int(numbers(*flags)[0]) & 0xFF
    value: Any = None
    if array_class in NUMBER_CLASSES:
        value = numbers(*parts[0]).reshape(numbers(*shape), order="F")
    elif array_class == CHAR_CLASS:
        kind, text = parts[0]
        value = str(text, "utf-8") if kind == UTF8 else "".join(map(chr, numbers(kind, text)))
    elif array_class == STRUCT_CLASS:
        fields = np.frombuffer(parts[1][1], f"S{numbers(*parts[0])[0]}").astype(str).tolist()
        values = [_array(content, order)[1] for _, content in parts[2:]]
        value = {field: values[at :: len(fields)] for at, field in enumerate(fields)}
    return str(name, "utf-8"), value
