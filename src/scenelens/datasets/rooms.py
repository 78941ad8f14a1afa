"""Data sets of room layouts: label PNGs, LSUN's and Hedau's files, and panoramas with corners."""

import logging
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from pathlib import Path

from scenelens.core.arrays import IntArray
from scenelens.core.errors import InputError
from scenelens.datasets.panoramas import NotCuboidError, read_panorama
from scenelens.datasets.reading import read_json
from scenelens.datasets.room_masks import lsun_names, read_mask
from scenelens.datasets.room_views import RoomView, panorama_views
from scenelens.media import PHOTO_SUFFIXES, Photo, read_photo

logger = logging.getLogger(__name__)

LABEL_FOLDERS = ("masks", "labels", "layout_seg", "corners", "label_cor")
PHOTO_FOLDERS = ("photos", "images", "img")
LABEL_SUFFIXES = (".mat", ".txt", ".png")
PANORAMA_SIDE = 2048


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
