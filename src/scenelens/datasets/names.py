"""Which entry of a file is which photo's, by their file names."""

import os
import unicodedata
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from pathlib import PureWindowsPath

from scenelens.core.errors import InputError
from scenelens.media import PHOTO_SUFFIXES

# A file's name, then each folder above it.
Parts = tuple[str, ...]
DEEPEST = 100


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
