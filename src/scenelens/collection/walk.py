"""The photos and videos under the paths that a user names."""

import itertools
import os
import re
from collections.abc import Callable, Iterable, Iterator
from pathlib import Path

from scenelens.collection.scratch import sorted_on_disk
from scenelens.core.errors import InputError
from scenelens.media import PHOTO_SUFFIXES
from scenelens.views.formats import FORMATS

# These cannot be read. They are listed so that they are reported, not passed over.
UNREAD_SUFFIXES = (
    *(".dng", ".cr2", ".cr3", ".crw", ".nef", ".nrw", ".arw", ".sr2", ".srf", ".orf", ".rw2"),
    *(".raf", ".pef", ".srw", ".rwl", ".x3f", ".3fr", ".iiq", ".jxl", ".psd", ".exr"),
)
VIDEO_SUFFIXES = (
    *(".mp4", ".m4v", ".mov", ".3gp", ".3g2", ".mkv", ".webm", ".avi", ".wmv", ".asf", ".flv"),
    *(".mpg", ".mpeg", ".vob", ".m2ts", ".ogv", ".mxf", ".dv", ".h264", ".h265"),
)
MEDIA_SUFFIXES = PHOTO_SUFFIXES + UNREAD_SUFFIXES + VIDEO_SUFFIXES
# Thumbnails, backups and unfinished downloads hold a photo that is there under another name.
SIDECAR_ENDINGS = (".thm", ".lrv", ".bak", ".tmp", ".part", ".crdownload", "_original", "~")
RESULT_ENDINGS = tuple(each.ending for each in FORMATS.values())
# Where Synology, QNAP, macOS and Windows keep thumbnails and deleted files.
SYSTEM_FOLDERS = (
    *("@eaDir", "#recycle", "@Recycle", "__MACOSX", "$RECYCLE.BIN", "System Volume Information"),
    "lost+found",
)

# How files start, for those whose extension is wrong or missing.
PHOTO_START = re.compile(
    rb"\xff\xd8\xff|\x89PNG|GIF8[79]a|RIFF....WEBP|II\*\0|MM\0\*|....ftyp(hei[cx]|mif1|avif)", re.S
)
# TypeScript's files have the extensions of a transport stream too: .ts and .mts.
VIDEO_START = re.compile(
    rb"....ftyp(isom|mp4|qt|3gp)|\x1aE\xdf\xa3|RIFF....AVI |(G.{187}){4}|(.{4}G.{187}){4}", re.S
)
STREAM_SUFFIXES = (".ts", ".mts")


def files_under(
    paths: Iterable[str], is_ours: Callable[[str], bool] = lambda _: False
) -> Iterator[str | InputError]:
    """Each file as it was named, and each folder's photos and videos in order, or its fault.

    A file that `is_ours` is passed over unopened.
    """
    for path in itertools.filterfalse(is_ours, paths):
        if not os.path.isdir(path):
            yield path
            continue
        found = _walk(Path(path), is_ours)
        yield next(found, InputError(f"{path}: the folder holds no photos or videos."))
        yield from found


def is_video(path: str) -> bool:
    """By the file's first bytes, and else by its extension."""
    start = _start(path)
    if PHOTO_START.match(start):
        return False
    return bool(VIDEO_START.match(start)) or path.lower().endswith(VIDEO_SUFFIXES)


def _walk(folder: Path, is_ours: Callable[[str], bool]) -> Iterator[str | InputError]:
    try:
        for name in sorted_on_disk(_names(folder)):
            if not os.path.isdir(path := str(folder / name)):
                if not is_ours(path) and _is_wanted(path):
                    yield path
            elif not os.path.islink(path):
                yield from _walk(Path(path), is_ours)
    except InputError as error:
        yield error


def _names(folder: Path) -> Iterator[str]:
    try:
        with os.scandir(folder) as entries:
            names = (entry.name for entry in entries if not entry.name.startswith("."))
            yield from (name for name in names if name not in SYSTEM_FOLDERS)
    except OSError as error:
        raise InputError(f"{folder}: {error.strerror}.") from None


def _is_wanted(path: str) -> bool:
    name = path.lower()
    if name.endswith(RESULT_ENDINGS + SIDECAR_ENDINGS):
        return False
    if name.endswith(MEDIA_SUFFIXES):
        # A broken link is reported, but opening a pipe would wait for ever.
        return os.path.isfile(path) or not os.path.exists(path)
    return (
        is_video(path) if name.endswith(STREAM_SUFFIXES) else bool(PHOTO_START.match(_start(path)))
    )


def _start(path: str) -> bytes:
    """Nothing of a pipe, which can be read only once, or of a file that cannot be opened."""
    if not os.path.isfile(path):
        return b""
    try:
        with open(path, "rb") as file:
            return file.read(1024)
    except OSError:
        return b""
