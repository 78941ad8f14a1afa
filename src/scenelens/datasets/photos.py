"""Which photo an annotation is for: matching names, finding the file and checking its size."""

import logging
import math
import os
import unicodedata
from collections import defaultdict
from collections.abc import Callable, Collection, Iterable, Iterator, Sequence
from dataclasses import replace
from functools import cache
from pathlib import Path, PureWindowsPath
from urllib.parse import unquote, urlsplit

from scenelens.core.errors import InputError
from scenelens.datasets.sample import Sample, mapped
from scenelens.media import PHOTO_SUFFIXES, Photo, read_photo

# A file's name, then each folder above it.
Parts = tuple[str, ...]
DEEPEST = 100

logger = logging.getLogger(__name__)

# A reduced copy of a photo keeps its aspect ratio within this fraction.
SIZE_TOLERANCE = 0.02
# Detectors and annotators draw a little past the border.
OVERHANG = 0.1


def name_parts(path: str) -> Parts:
    """Split at either slash, with accents in their composed form."""
    return PureWindowsPath(unicodedata.normalize("NFC", path)).parts[::-1][:DEEPEST] or ("",)


def _decoded(name: str) -> str:
    """The path in a URL, or in a reference of Label Studio such as `/data/local-files/?d=PATH`."""
    path = urlsplit(name).path if name.startswith(("http://", "https://")) else name
    return unquote(name.partition("?d=")[2] or path)


def _folded(part: str) -> str:
    return unicodedata.normalize("NFKC", unquote(part)).strip().casefold()


class Spelling:
    """Spells an entry's name as the photos do, where it differs only in case or URL encoding."""

    def __init__(self, photos: Iterable[str]) -> None:
        self._names: dict[str, set[str]] = defaultdict(set)
        self._folders: dict[str, set[str]] = defaultdict(set)
        for name, *folders in map(name_parts, photos):
            for each in (name, os.path.splitext(name)[0]):
                self._names[_folded(each)].add(each)
            for each in folders:
                self._folders[_folded(each)].add(each)

    def __call__(self, entry: str) -> Parts:
        name, *folders = name_parts(entry)
        if _folded(name) not in self._names:
            name, *folders = name_parts(_decoded(entry))
        return self._own(name, self._names), *(self._own(each, self._folders) for each in folders)

    @staticmethod
    def _own(part: str, spellings: dict[str, set[str]]) -> str:
        """Where photos differ only in their spelling, the entry's own decides."""
        only, *others = spellings.get(_folded(part), [part])
        return part if others else only


class NameMatches:
    """Where several photos or entries have one name, their folders decide.

    An entry may lack the extension, and a number its leading zeros, as COCO's image ids do.
    """

    def __init__(self, photos: Collection[str], entries: Sequence[str]) -> None:
        rows, spelling = defaultdict(list), Spelling(photos)
        written = list(map(name_parts, entries))
        taken = set(written)
        for row, respelled in enumerate(map(spelling, entries)):
            # An entry that has the photo's very name comes before one in another case.
            name, *folders = written[row] if respelled in taken else respelled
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
    """Each photo with its entry, or with None if that is ambiguous.

    All the names agree in their first `depth` parts. A photo without any entry is left out.
    """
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
    listing = cache(_photos_by_stem)
    located = [
        mapped(lambda each: replace(each, photo=_located(each.name, folders, listing)), samples)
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


def _located(
    name: str, folders: Sequence[Path], listing: Callable[[Path], dict[str, list[Path]]]
) -> Path | None:
    """The file of that name, or else the only one that differs in its case or its extension."""
    if exact := next(filter(os.path.isfile, _places(name, folders)), None):
        return exact
    for place in _places(name, folders):
        similar = listing(place.parent).get(_folded(place.stem), [])
        similar = [each for each in similar if _folded(each.name) == _folded(place.name)] or similar
        if len(similar) == 1:
            return similar[0]
    return None


def _places(name: str, folders: Sequence[Path]) -> Iterator[Path]:
    """Where a photo may be. A full path is usually another machine's, so its ends are tried."""
    # macOS spells an accent as a letter and a mark, and Linux tells the two spellings apart.
    forms = (unicodedata.normalize(form, _decoded(name)) for form in ("NFC", "NFD"))
    for spelling in dict.fromkeys([name, *forms]):
        path = PureWindowsPath(spelling)
        starts = range(1, len(path.parts))[-DEEPEST:] if path.anchor else [0]
        yield from (folder.joinpath(*path.parts[start:]) for start in starts for folder in folders)


def _photos_by_stem(folder: Path) -> dict[str, list[Path]]:
    photos = defaultdict(list)
    for path in folder.iterdir() if os.path.isdir(folder) else ():
        if path.suffix.lower() in PHOTO_SUFFIXES:
            photos[_folded(path.stem)].append(path)
    return photos


def _missing(path: Path, samples: Sequence[Sample]) -> list[str]:
    """The names that lead to no photo. Two must not lead to the same one."""
    missing, stand_ins, names = [], [], dict[Path, str]()
    for each in samples:
        if each.photo is None:
            missing.append(each.name)
        elif name_parts(other := names.setdefault(each.photo, each.name)) != name_parts(each.name):
            raise InputError(
                f"{path}: {other} and {each.name} both lead to {each.photo}. Give the "
                "folder of photos that holds their folders."
            )
        elif not _folded(_decoded(each.name)).endswith(each.photo.suffix.lower()):
            stand_ins.append(f"{each.photo.name} for {each.name}")
    if stand_ins:
        logger.warning(
            "%s: %d photos have another extension than it lists, such as %s.",
            *(path, len(stand_ins), stand_ins[0]),
        )
    return missing


def annotated_size(sample: Sample, actual: tuple[int, int]) -> tuple[int, int] | None:
    """The size in which the boxes are given, for a photo of the `actual` size.

    None if they are for a photo of another shape.
    """
    width, height = size = sample.size or actual
    if math.isclose(width * actual[1], height * actual[0], rel_tol=SIZE_TOLERANCE):
        return size
    if sample.if_size_differs == "another photo":
        return None
    scale = max(size) / max(actual) if sample.if_size_differs == "its long side" else 1
    return math.ceil(actual[0] * scale), math.ceil(actual[1] * scale)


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
    if (size := annotated_size(sample, (photo.width, photo.height))) is None:
        assert sample.size
        raise InputError(
            f"{sample.photo}: the upright photo is {photo.width}x{photo.height}, but its boxes are "
            f"for {sample.size[0]}x{sample.size[1]}. Give boxes in the upright photo's pixels."
        )
    # Visual Genome misstates a few sizes, so a box outside one proves nothing about the photo.
    if sample.if_size_differs == "another photo":
        try:
            check_reach(sample, size)
        except InputError as error:
            raise InputError(f"{sample.photo}: {error}") from None
    return replace(sample, size=size), photo
