"""The photos under the paths that a user names."""

import os
from collections.abc import Iterable, Iterator
from pathlib import Path

from scenelens.errors import InputError
from scenelens.views.formats import FORMATS

# Some of these cannot be read. They are listed so that they are reported, not passed over.
PHOTO_SUFFIXES = (
    *(".jpg", ".jpeg", ".jpe", ".jfif", ".mpo", ".png", ".webp", ".avif", ".tif", ".tiff", ".bmp"),
    *(".gif", ".ppm", ".pgm", ".jp2", ".heic", ".heif"),
)
RESULT_ENDINGS = tuple(each.ending for each in FORMATS.values())


def photos_under(paths: Iterable[str]) -> Iterator[str | InputError]:
    """Each file as it was named, and each folder's photos in order, or what is wrong with it."""
    for path in paths:
        if not os.path.isdir(path):
            yield path
            continue
        found = _walk(Path(path))
        yield next(found, InputError(f"{path}: the folder holds no photos."))
        yield from found


def _walk(folder: Path) -> Iterator[str | InputError]:
    try:
        entries = sorted(entry for entry in folder.iterdir() if not entry.name.startswith("."))
    except OSError as error:
        yield InputError(f"{folder}: {error.strerror}.")
        return
    for entry in entries:
        if entry.is_dir():
            if not entry.is_symlink():
                yield from _walk(entry)
        elif entry.suffix.lower() in PHOTO_SUFFIXES and not entry.name.endswith(RESULT_ENDINGS):
            yield str(entry)
