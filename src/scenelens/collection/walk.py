"""The photos and videos under the paths that a user names, each shot once."""

import itertools
import os
import re
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Mapping
from functools import cache, cached_property
from pathlib import Path, PurePath

import numpy as np
from PIL import Image

from scenelens.collection.scratch import Table, sorted_on_disk
from scenelens.core.arrays import FloatArray
from scenelens.core.errors import InputError
from scenelens.media import PHOTO_SUFFIXES, Photo, read_photo
from scenelens.media.video import expected_frames, read_video
from scenelens.views.formats import FORMATS

# These cannot be read. One that has no photo of its name beside it is reported as failed.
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
# Where network drives, macOS and Windows keep snapshots, thumbnails and deleted files.
SYSTEM_FOLDER = re.compile(
    r"[#@~]snapshots?|@Recently-Snapshot|@sharesnap|@GMT[-+].*|Backups\.backupdb"
    r"|@eaDir|@__thumb|@Transcode|__MACOSX|System Volume Information|lost\+found"
    r"|[#@]recycle|\$RECYCLE\.BIN|RECYCLER|Network Trash Folder",
    re.IGNORECASE,
)
# What a contact sheet has for the Software of its EXIF.
SHEET_MARK = "Scenelens contact sheet"

# How files start, for those whose extension is wrong or missing.
PHOTO_START = re.compile(
    rb"\xff\xd8\xff|\x89PNG|GIF8[79]a|RIFF....WEBP|II\*\0|MM\0\*|....ftyp(hei[cx]|mif1|avif)", re.S
)
# TypeScript's files have the extensions of a transport stream too: .ts and .mts.
VIDEO_START = re.compile(
    rb"....ftyp(isom|mp4|qt|3gp)|\x1aE\xdf\xa3|RIFF....AVI |(G.{187}){4}|(.{4}G.{187}){4}", re.S
)
STREAM_SUFFIXES = (".ts", ".mts")

LONGEST_LIVE_PHOTO_S, COMPARED_FPS = 4, 4
THUMBNAIL_SIDE = 12
# Stabilising a clip crops it, to about these shares of the photo's sides.
CLIP_CROPS = (1, 0.9, 0.8)
LEAST_CORRELATION = 0.85

# Why something is passed over.
HIDDEN, SYSTEM, EXCLUDED = "hidden", "snapshot or system folder", "excluded"
RAW, CLIP = "raw beside its photo", "clip of a Live Photo"
RESULT, OTHER = "written by Scenelens", "no photo or video"


class Walk:
    """Each file as it was named, and each folder's photos and videos in order, or its fault.

    The folders are read once, however often it is iterated. A pattern of `exclude` is matched
    against the end of a path, as by `PurePath.match`. A file that `is_ours` is not even opened.
    """

    def __init__(
        self,
        paths: Iterable[str],
        exclude: Iterable[str] = (),
        is_ours: Callable[[str], bool] = lambda _: False,
    ) -> None:
        self._paths = list(itertools.filterfalse(is_ours, paths))
        self._exclude, self._is_ours = list(exclude), is_ours
        self.passed_over: Counter[str] = Counter()
        for pattern in self._exclude:
            if not PurePath(pattern).parts:
                raise InputError(f"{pattern!r} is no pattern to exclude. Give one such as '*.gif'.")

    def __iter__(self) -> Iterator[str | InputError]:
        for number in itertools.count():
            if (entry := self._listing.get(number)) is None:
                return
            text, is_error = entry
            yield InputError(text) if is_error else text

    def sources(self) -> Iterator[str]:
        return (each for each in self if isinstance(each, str))

    # An index overrides these three, so as not to read again what it knows.

    def is_sheet(self, path: str) -> bool:
        return SHEET_MARK.encode() in _start(path)

    def is_live_photo(self, clip: str, photo: str) -> bool:
        """Whether the clip is short and shows the photo."""
        if expected_frames(clip, COMPARED_FPS) > LONGEST_LIVE_PHOTO_S * COMPARED_FPS:
            return False
        frames = []
        for frame in read_video(clip, COMPARED_FPS):
            if (frame.time or 0) > LONGEST_LIVE_PHOTO_S:
                return False
            frames.append(frame)
        return correlation(read_photo(photo), frames) >= LEAST_CORRELATION

    def pass_over(self, path: str, reason: str) -> None:
        self.passed_over[reason] += 1

    @cached_property
    def _listing(self) -> Table:
        listing = Table()
        for number, each in enumerate(self._named()):
            listing[number] = str(each), isinstance(each, InputError)
        return listing

    def _named(self) -> Iterator[str | InputError]:
        photos = cache(lambda: self._by_stem(self._paths))
        for path in self._paths:
            if self._is_excluded(path):
                self.pass_over(path, EXCLUDED)
            elif os.path.isdir(path):
                excluded, found = self.passed_over[EXCLUDED], self._folder(Path(path))
                if (first := next(found, None)) is not None:
                    yield from itertools.chain([first], found)
                elif self.passed_over[EXCLUDED] == excluded:
                    yield InputError(f"{path}: the folder holds no photos or videos.")
            elif reason := self._as_part_of_a_photo(path, photos):
                self.pass_over(path, reason)
            else:
                yield path

    def _folder(self, folder: Path) -> Iterator[str | InputError]:
        photos = cache(lambda: self._by_stem(str(folder / name) for name in _names(folder)))
        try:
            paths = (str(folder / name) for name in sorted_on_disk(_names(folder)))
            for path in itertools.filterfalse(self._is_ours, paths):
                if reason := self._reason_to_pass(path) or self._as_part_of_a_photo(path, photos):
                    self.pass_over(path, reason)
                elif os.path.isdir(path):
                    yield from self._folder(Path(path))
                else:
                    yield path
        except InputError as error:
            yield error

    def _reason_to_pass(self, path: str) -> str | None:
        name = os.path.basename(path).lower()
        if name.startswith("."):
            return HIDDEN
        if self._is_excluded(path):
            return EXCLUDED
        if os.path.isdir(path):
            if SYSTEM_FOLDER.fullmatch(name):
                return SYSTEM
            return OTHER if os.path.islink(path) else None
        if name.endswith(RESULT_ENDINGS):
            return RESULT
        if not _is_photo_or_video(path):
            return OTHER
        return RESULT if self.is_sheet(path) else None

    def _is_excluded(self, path: str) -> bool:
        return any(
            PurePath(os.path.abspath(path).lower()).match(pattern.lower())
            or os.path.abspath(pattern) == os.path.abspath(path)
            for pattern in self._exclude
        )

    def _by_stem(self, paths: Iterable[str]) -> Table:
        """The photos among the paths."""
        photos = Table()
        for path in paths:
            if path.lower().endswith(PHOTO_SUFFIXES) and not self._is_excluded(path):
                photos[_stem(path)] = path
        return photos

    def _as_part_of_a_photo(self, path: str, photos: Callable[[], Table]) -> str | None:
        """RAW or CLIP, if the file is another form of a photo that has its name."""
        if not path.lower().endswith(UNREAD_SUFFIXES + VIDEO_SUFFIXES) or not os.path.isfile(path):
            return None
        # Some programs name a raw file's JPEG `NAME.CR2.jpg`.
        photo = photos().get(_stem(path)) or photos().get(path.lower())
        if photo is None:
            return None
        if path.lower().endswith(UNREAD_SUFFIXES):
            return RAW
        try:
            return CLIP if self.is_live_photo(path, photo) else None
        except Exception:  # Whichever of the two cannot be read fails when its turn comes.
            return None


def passed_over_in_words(counts: Mapping[str, int]) -> str:
    listed = ", ".join(f"{reason} ({count})" for reason, count in sorted(counts.items()))
    return f"Passed over: {listed}."


def is_video(path: str) -> bool:
    """By the file's first bytes, and else by its extension."""
    start = _start(path)
    if PHOTO_START.match(start):
        return False
    return bool(VIDEO_START.match(start)) or path.lower().endswith(VIDEO_SUFFIXES)


def correlation(photo: Photo, frames: list[Photo]) -> float:
    """Of the photo's middle and the frame that is most like it, as thumbnails. From -1 to 1."""
    aspect = (frames[0].width / frames[0].height) / (photo.width / photo.height)
    shapes = (1, 1), (min(aspect, 1), min(1 / aspect, 1))
    middles = [_thumbnail(photo, crop * x, crop * y) for crop in CLIP_CROPS for x, y in shapes]
    return float(np.inner(middles, [_thumbnail(each, 1, 1) for each in frames]).max())


def _thumbnail(photo: Photo, width_share: float, height_share: float) -> FloatArray:
    """Of the photo's middle: flat, with a mean of 0 in each channel, and of length 1."""
    image = Image.fromarray(photo.pixels)
    left, top = image.width * (1 - width_share) / 2, image.height * (1 - height_share) / 2
    box = left, top, image.width - left, image.height - top
    small = image.resize((THUMBNAIL_SIDE, THUMBNAIL_SIDE), Image.Resampling.BILINEAR, box)
    pixels = np.asarray(small, np.float32)
    centred = (pixels - pixels.mean(axis=(0, 1))).ravel()
    return np.asarray(centred / max(1, float(np.linalg.norm(centred))))


def _stem(path: str) -> str:
    return os.path.splitext(path)[0].lower()


def _names(folder: Path) -> Iterator[str]:
    try:
        with os.scandir(folder) as entries:
            yield from (entry.name for entry in entries)
    except OSError as error:
        raise InputError(f"{folder}: {error.strerror}.") from None


def _is_photo_or_video(path: str) -> bool:
    name = path.lower()
    if name.endswith(SIDECAR_ENDINGS):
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
