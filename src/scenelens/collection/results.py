"""Result files, written without losing earlier ones: a folder of them, and a contact sheet."""

import filecmp
import hashlib
import itertools
import logging
import math
import os
import re
from collections.abc import Collection, Iterable, Iterator, Sequence
from contextlib import ExitStack, suppress
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Self

from PIL import ExifTags, Image

from scenelens.collection.box_file import BoxFile
from scenelens.collection.files import File, absolute
from scenelens.collection.gallery import gallery_page, gallery_path
from scenelens.collection.scene_log import SceneLog, Settings, numbered, open_log, set_aside
from scenelens.collection.scratch import Table, sorted_on_disk
from scenelens.collection.search.hits import Hit
from scenelens.collection.search.index import Index
from scenelens.collection.walk import RESULT_ENDINGS, SHEET_MARK
from scenelens.core.errors import InputError
from scenelens.core.files import replacing
from scenelens.media import Photo
from scenelens.scene import Scene
from scenelens.views.exports import OF_SCENE_AND_PHOTO, OF_SCENES, cutouts, export, side_for
from scenelens.views.formats import FORMATS, Format
from scenelens.views.interchange import photos_folder
from scenelens.views.phrases import printable
from scenelens.views.preview import QUALITY, photo_of
from scenelens.views.sheets import SIDE, Card, contact_sheet
from scenelens.views.xmp import sidecar_in_results, write_sidecar

logger = logging.getLogger(__name__)

LONGEST_STEM = 228  # bytes, which leaves room for a number and an ending in a name of 255
BOOKKEEPING = ".scenelens"
JSON_ENDING = FORMATS["json"].ending
MOST_CARDS = 200
SHEET_SUFFIXES = (".jpg", ".jpeg", ".png")


class ResultFolder:
    """Writes each photo's files as it is added, and those of the whole run as the `with` ends.

    The JSON is always written, and first, as it tells whose results the files of that name are.
    A hidden log lists the run's scenes whose files are complete. Earlier results of the run's
    `sources` follow them if they have moved, and are removed if they have changed.
    """

    def __init__(
        self,
        folder: Path,
        formats: Collection[str],
        *,
        gallery: bool = False,
        settings: Settings | None = None,
        resume: bool = False,
        sources: Iterable[str] = (),
        boxes: BoxFile | None = None,
    ) -> None:
        self._folder, self._settings, self._resume = folder, settings or {}, resume
        self._sources, self._boxes = sources, boxes
        self._gallery = "html" in formats and (gallery or gallery_path(folder).exists())
        wanted = {"json", *formats, *(["jpg"] if self._gallery else [])}
        self._own = [name for name in FORMATS if name in wanted and name not in OF_SCENES]
        self._shared = [name for name in OF_SCENES if name in wanted]
        self._names, self._tried, self._incomplete = Table(), Table(), Table()

    def __enter__(self) -> Self:
        self._folder.mkdir(parents=True, exist_ok=True)
        path = self._folder / BOOKKEEPING / "scenes"
        with ExitStack() as stack:
            log = open_log(
                path, self._settings, resume=self._resume, boxes=self._boxes, within=self._folder
            )
            self._log = stack.enter_context(log)
            fates = self._log.fates(self._sources)
            if self._log.has_adopted or any(fates.values()):
                self._follow(fates)
            self._log.apply(fates, keep_outdated=False)
            # A lower number may have become free, so counting up would not find these.
            for name, scene in self._stored(r".*-[0-9]+"):
                if name.startswith(_stem(scene)):
                    self._names[[_stem(scene), scene.source]] = name
            for scene in self._log:
                paths = self._paths(scene).items()
                if not all(path.exists() for each, path in paths if FORMATS[each].was_due(scene)):
                    self._incomplete[absolute(str(scene.source))] = True
            self._stack = stack.pop_all()
        return self

    def reached(self, source: str) -> float:
        """As `SceneLog.reached`. A file is done again if any of its results is missing."""
        return -math.inf if self._incomplete.get(absolute(source)) else self._log.reached(source)

    def photo_to_draw(self, scene: Scene) -> Photo | None:
        """Read from its file, if a format shows it."""
        shows_photo = any(each in OF_SCENE_AND_PHOTO for each in self._own)
        return photo_of(scene, scene.source, side_for(scene, self._own)) if shows_photo else None

    def add(self, scene: Scene, photo: Photo | None = None, file: File | None = None) -> list[Path]:
        """Write the files of a scene that has a `source`, and return them.

        They replace earlier results of the same photo. Another photo with that name gets a number.
        `photo` is read from the source if it is not given. `file` is as for `SceneLog.add`.
        """
        assert scene.source is not None
        photo = photo or self.photo_to_draw(scene)
        # The full path holds wherever a later command is run from.
        stored = replace(scene, source=os.path.realpath(scene.source))
        written = []
        for each, path in self._paths(scene).items():
            if each == "cutouts" and photo:
                self._write_cutouts(path, scene, photo)
                written.append(path)
            elif each == "xmp" and FORMATS[each].suits(scene):
                written.append(write_sidecar(scene, path))
            elif FORMATS[each].suits(scene):
                self._write(path, [export(stored if each == "json" else scene, each, photo)])
                written.append(path)
            else:
                path.unlink(missing_ok=True)
        if not self._log.holds(scene):
            self._log.add(scene, file)
        return written

    def __exit__(self, failure: object, *_: object) -> None:
        with self._stack:
            if failure is not None:
                return
            for each in self._shared:
                self._write_shared(each)
            if self._gallery and (page := gallery_page(self._folder)):
                self._write(path := gallery_path(self._folder), page)
                logger.info(printable(f"The gallery is {path}."))

    def _write_cutouts(self, folder: Path, scene: Scene, photo: Photo) -> None:
        _remove_cutouts(folder)
        folder.mkdir(exist_ok=True)
        for name, content in cutouts(scene, photo):
            self._write(folder / name, [content])

    def _follow(self, fates: Table) -> None:
        """Bring each scene's files in line with what has become of its photo."""
        # Without a ledger, only an equal scene in the log tells where the photo is now.
        logged = Table()
        for scene in self._log if self._log.has_adopted else ():
            logged[_fingerprint(scene)] = os.path.realpath(str(scene.source))
        shelf = numbered(self._folder / "replaced")
        for name, scene in self._stored():
            source = scene.source
            if not self._log.holds(scene):
                source = logged.get(_fingerprint(scene), source)
            fate, source = fates.get(source, ("moved", source))
            now = replace(scene, source=os.path.realpath(source))
            if fate == "moved" and source == scene.source:
                continue
            if fate == "moved" and _stem(replace(scene, source=source)) == _stem(scene):
                self._write(self._folder / f"{name}{JSON_ENDING}", [export(now, "json", None)])
            else:
                self._remove(name, shelf if fate == "replaced" else None)
        if shelf.exists():
            logger.info(printable(f"The results of replaced photos are in {shelf}."))

    def _stored(self, pattern: str = ".*") -> Iterator[tuple[str, Scene]]:
        """The name and the scene of each sound result whose name matches."""
        wanted = re.compile(pattern + re.escape(JSON_ENDING), re.DOTALL)
        with os.scandir(self._folder) as entries:
            names = (each.name for each in entries if wanted.fullmatch(each.name))
            for name in (each.removesuffix(JSON_ENDING) for each in sorted_on_disk(names)):
                if (scene := self._read(name)) and scene.source:
                    yield name, scene

    def _remove(self, name: str, shelf: Path | None) -> None:
        """Onto the shelf, if there is one. The JSON goes last, as it tells whose the others are."""
        endings = (each.folder or each.ending for each in FORMATS.values())
        for ending in sorted(endings, key=lambda each: each == JSON_ENDING):
            if not (path := self._folder / f"{name}{ending}").exists():
                continue
            if shelf:
                shelf.mkdir(exist_ok=True)
                path.rename(shelf / path.name)
            elif path.is_dir():
                _remove_cutouts(path)
            else:
                path.unlink()

    def _write_shared(self, name: str) -> None:
        path, scenes = (
            self._folder / str(FORMATS[name].shared_name),
            _Suited(self._log, FORMATS[name]),
        )
        if not all(map(FORMATS[name].suits, self._log)):
            logger.info(printable(f"{path} leaves out the videos, as their frames are not files."))
        if any(scenes):
            # People correct these files by hand.
            self._write(path, OF_SCENES[name](scenes), keep_earlier=True)
            folder = photos_folder(scenes) if name == "coco" else None
            logger.info(
                printable(f"Wrote {path}{f', for the photos in {folder}' if folder else ''}.")
            )

    def _write(self, path: Path, pieces: Iterable[bytes], *, keep_earlier: bool = False) -> None:
        # One name serves every file, so a run that is killed leaves nothing among the results.
        partial = self._folder / BOOKKEEPING / "partial"
        try:
            with partial.open("wb") as file:
                file.writelines(pieces)
            if keep_earlier and path.is_file() and not filecmp.cmp(path, partial, shallow=False):
                set_aside(path)
            partial.replace(path)
        except OSError as error:
            raise OSError(error.errno, error.strerror, str(path)) from None
        finally:
            partial.unlink(missing_ok=True)

    def _paths(self, scene: Scene) -> dict[str, Path]:
        name = self._name(scene)
        endings = {each: FORMATS[each].folder or FORMATS[each].ending for each in self._own}
        paths = {each: self._folder / f"{name}{ending}" for each, ending in endings.items()}
        if "xmp" in paths and FORMATS["xmp"].suits(scene):
            paths["xmp"] = sidecar_in_results(Path(str(scene.source)), self._folder, name)
        return paths

    def _name(self, scene: Scene) -> str:
        """Each name is tried once, as thousands of folders may each hold an `image.jpg`."""
        stem, source = _stem(scene), os.path.realpath(str(scene.source))
        numbers = itertools.count(self._tried.get(stem, 0) + 1)
        while (known := self._names.get([stem, source])) is None:
            self._tried[stem] = number = next(numbers)
            name = f"{stem}-{number}" if number > 1 else stem
            if not any((self._folder / f"{name}{each}").exists() for each in RESULT_ENDINGS):
                self._names[[stem, source]] = name
            elif number == 1 and (earlier := self._read(name)):
                self._names[[stem, earlier.source]] = name
        return str(known)

    def _read(self, name: str) -> Scene | None:
        try:
            return Scene.from_json((self._folder / f"{name}{JSON_ENDING}").read_bytes())
        except (FileNotFoundError, InputError):
            return None


@dataclass(frozen=True)
class _Suited:
    """The scenes that a format can hold, to go through any number of times."""

    log: SceneLog
    format: Format

    def __iter__(self) -> Iterator[Scene]:
        return filter(self.format.suits, self.log)


def _remove_cutouts(folder: Path) -> None:
    """The folder too, unless it holds other files."""
    for path in folder.glob(f"*{FORMATS['cutouts'].ending}"):
        path.unlink()
    with suppress(OSError):
        folder.rmdir()


def _fingerprint(scene: Scene) -> str:
    """Equal for equal scenes of files of one name, wherever they lie."""
    return hashlib.sha256(replace(scene, source=_stem(scene)).to_json().encode()).hexdigest()


def _stem(scene: Scene) -> str:
    """A frame's has its time, padded so that names sort by it."""
    time = "" if scene.time is None else f"-{scene.time:09.3f}s"
    stem = os.fsencode(Path(str(scene.source)).stem)[: LONGEST_STEM - len(time)]
    return stem.decode(errors="ignore") + time


def check_sheet(path: Path, count: int) -> None:
    """It replaces no file but an earlier sheet."""
    if path.suffix.lower() not in SHEET_SUFFIXES:
        raise InputError(f"{path}: a contact sheet is a picture. Give a name such as hits.jpg.")
    if count > MOST_CARDS:
        raise InputError(f"A contact sheet holds {MOST_CARDS} hits. Ask for fewer.")
    with suppress(OSError, Image.DecompressionBombError), Image.open(path) as earlier:
        if earlier.getexif().get(ExifTags.Base.Software) == SHEET_MARK:
            return
    if path.exists() and path.stat().st_size:
        raise InputError(f"{path} is there already, and is no contact sheet. Give another name.")


def write_sheet(path: Path, hits: Sequence[Hit], index: Index) -> None:
    check_sheet(path, len(hits))
    exif = Image.Exif()
    exif[ExifTags.Base.Software] = SHEET_MARK
    with replacing(path) as partial:
        contact_sheet(_cards(hits, index), len(hits)).save(partial, exif=exif, quality=QUALITY)


def _cards(hits: Sequence[Hit], index: Index) -> Iterator[Card]:
    for rank, hit in enumerate(hits, start=1):
        try:
            photo = index.photo(hit.frame, 2 * SIDE)
        except InputError:
            photo = None
        name = Path(hit.source).name + (" (missing)" if hit.missing else "")
        yield Card(photo, hit.matched(), f"{rank}. {hit.why}", name)
