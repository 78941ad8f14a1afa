"""Which photo an annotation is for: matching names, finding the file and checking its size."""

import logging
import math
import os
import unicodedata
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from pathlib import Path, PureWindowsPath

from scenelens.core.errors import InputError
from scenelens.datasets.sample import Sample, mapped
from scenelens.media import PHOTO_SUFFIXES, Photo, read_photo

# A file's name, then each folder above it.
Parts = tuple[str, ...]
DEEPEST = 100

logger = logging.getLogger(__name__)

# A reduced copy of a photo keeps its shape to about this share.
SIZE_TOLERANCE = 0.02
# Detectors and annotators draw a little past the border.
OVERHANG = 0.1


def name_parts(path: str) -> Parts:
    """Either slash divides, and accents have one spelling."""
    return PureWindowsPath(unicodedata.normalize("NFC", path)).parts[::-1][:DEEPEST] or ("",)


class NameMatches:
    """Where several photos or entries have one name, their folders decide.

    An entry may lack the extension, and a number its leading zeros, as COCO's image ids do.
    """

    def __init__(self, photos: Iterable[str], entries: Sequence[str]) -> None:
        rows = defaultdict(list)
        for row, (name, *folders) in enumerate(map(name_parts, entries)):
            rows[(_unpadded(name), *folders)].append(row)
        self._names = {parts[0] for parts in rows} - {""}
        listed = (parts for parts in map(self._parts, photos) if parts[0] in self._names)
        self._rows = {
            photo: rows[entry] if entry else []
            for photo, entry in _paired(list(dict.fromkeys(listed)), list(rows), 0)
        }

    def row_of(self, photo: str) -> int | None:
        """The place of its entry, or None if it has none."""
        if (rows := self._rows.get(self._parts(photo))) is None:
            return None
        if not rows:
            raise InputError(
                f"several photos have this name, and no one entry is clearly that of {photo}. "
                "List each with its folder."
            )
        if len(rows) > 1:
            raise InputError(f"it has {len(rows)} entries for {photo}. Keep one.")
        return rows[0]

    def _parts(self, photo: str) -> Parts:
        name, *folders = name_parts(photo)
        stem = _unpadded(os.path.splitext(name)[0])
        if name in self._names or stem.lower().endswith(PHOTO_SUFFIXES):
            return name, *folders
        return stem, *folders, name  # The name keeps a.jpg and a.png apart.


def _unpadded(name: str) -> str:
    return (name.lstrip("0") or "0") if name.isdecimal() else name


def _paired(
    photos: Sequence[Parts], entries: Sequence[Parts], depth: int
) -> Iterator[tuple[Parts, Parts | None]]:
    """Each photo that may have an entry, with it or with None. All agree in `depth` parts."""
    if depth and len(photos) == len(entries) == 1:
        yield photos[0], entries[0]
        return
    photo_groups, entry_groups = _by_part(photos, depth), _by_part(entries, depth)
    # A name that ends here says nothing of the next folder, so it fits any.
    short_photo, short_entry = photo_groups.pop((), []), entry_groups.pop((), [])
    for part in photo_groups.keys() & entry_groups.keys():
        yield from _paired(photo_groups.pop(part), entry_groups.pop(part), depth + 1)
    other_photos = [each for group in photo_groups.values() for each in group]
    other_entries = [each for group in entry_groups.values() for each in group]
    fitting = short_photo or other_photos, short_entry or other_entries
    if (short_photo or short_entry) and len(fitting[0]) == len(fitting[1]) == 1:
        yield fitting[0][0], fitting[1][0]
    elif depth and fitting[1]:
        yield from ((each, None) for each in short_photo + other_photos)


def _by_part(names: Sequence[Parts], depth: int) -> dict[Parts, list[Parts]]:
    groups = defaultdict(list)
    for parts in names:
        groups[parts[depth : depth + 1]].append(parts)
    return groups


def with_photos(
    paths: Sequence[Path], files: Sequence[Sequence[Sample]], folders: Sequence[Path]
) -> Sequence[Sequence[Sample]]:
    """Each file has all of its photos in `folders` or none, and one file at least has them."""
    if not folders:
        return files
    for folder in folders:
        if not folder.is_dir():
            raise InputError(f"{folder} is not a folder of photos.")
    located = [
        mapped(lambda each: replace(each, photo=_located(each.name, folders)), samples)
        for samples in files
    ]
    missing = list(map(_missing, paths, located))
    some = sum(map(len, missing)) < sum(map(len, files))
    for path, samples, names in zip(paths, files, missing, strict=True):
        if names and some and len(names) == len(samples):
            logger.warning("None of the photos of %s is found, so it is used without them.", path)
        elif names:
            raise InputError(
                f"{path}: {len(names)} of its {len(samples)} photos, such as {names[0]}, are not "
                f"in {' or '.join(map(str, folders))}."
            )
    return located


def _located(name: str, folders: Sequence[Path]) -> Path | None:
    """Of a full path, which is that of another machine as a rule, the last parts decide."""
    # macOS spells an accent as a letter and a mark, and Linux tells the two spellings apart.
    for spelling in (name, *(unicodedata.normalize(form, name) for form in ("NFC", "NFD"))):
        path = PureWindowsPath(spelling)
        starts = range(1, len(path.parts))[-DEEPEST:] if path.anchor else [0]
        places = (folder.joinpath(*path.parts[start:]) for start in starts for folder in folders)
        if place := next(filter(os.path.isfile, places), None):
            return place
    return None


def _missing(path: Path, samples: Sequence[Sample]) -> list[str]:
    """The names that lead to no photo. Two must not lead to the same one."""
    missing, names = [], dict[Path, str]()
    for each in samples:
        if each.photo is None:
            missing.append(each.name)
        elif name_parts(other := names.setdefault(each.photo, each.name)) != name_parts(each.name):
            raise InputError(
                f"{path}: {other} and {each.name} both lead to {each.photo}. Give --photos the "
                "folder that holds their folders."
            )
    return missing


def same_shape(first: tuple[int, int], second: tuple[int, int]) -> bool:
    return math.isclose(first[0] * second[1], first[1] * second[0], rel_tol=SIZE_TOLERANCE)


def check_pixels(sample: Sample) -> None:
    reach = max((max(each.box) for each in sample.objects), default=0)
    if 0 < reach <= 1 + SIZE_TOLERANCE and sample.size != (1, 1):
        raise InputError(
            f"{sample.name}: every box lies within one pixel. Give pixels, not shares of the photo."
        )


def check_reach(sample: Sample, size: tuple[int, int]) -> None:
    """Without a stated size, only the boxes can tell that the photo is reduced or turned."""
    for each in sample.objects:
        x0, y0, x1, y1 = each.box
        beyond = not sample.size and max(x1 / size[0], y1 / size[1]) > 1 + OVERHANG
        if beyond or x0 > size[0] or y0 > size[1]:
            raise InputError(
                f"object {each.id} at {list(each.box)} reaches outside the photo, which is "
                f"{size[0]}x{size[1]}. Give boxes in the upright photo's pixels."
            )


def opened(sample: Sample) -> tuple[Sample, Photo | None]:
    """The sample with a size, and its photo, which may be a resized copy if a size is stated.

    Without a stated size or a photo, the image is taken to end where its boxes do.
    """
    check_pixels(sample)
    if sample.photo is None:
        width, height = (max((each.box[i] for each in sample.objects), default=1) for i in (2, 3))
        reach = max(1, math.ceil(width)), max(1, math.ceil(height))
        return replace(sample, size=sample.size or reach), None
    photo = read_photo(sample.photo)
    size = sample.size or (photo.width, photo.height)
    if not same_shape(size, (photo.width, photo.height)):
        raise InputError(
            f"{sample.photo}: the upright photo is {photo.width}x{photo.height}, but its boxes are "
            f"for {size[0]}x{size[1]}. Give boxes in the upright photo's pixels."
        )
    try:
        check_reach(sample, size)
    except InputError as error:
        raise InputError(f"{sample.photo}: {error}") from None
    return replace(sample, size=size), photo
