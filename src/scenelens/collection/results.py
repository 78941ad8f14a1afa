"""A folder of result files, written without losing earlier results."""

import filecmp
import itertools
import logging
import math
import os
from collections.abc import Collection, Iterable, Iterator, Mapping
from contextlib import ExitStack
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any, Self

from scenelens.collection.gallery import gallery_page, gallery_path
from scenelens.collection.scene_log import SceneLog, identity, open_log, set_aside
from scenelens.collection.scratch import Table
from scenelens.collection.walk import RESULT_ENDINGS
from scenelens.core.errors import InputError
from scenelens.media import Photo
from scenelens.scene import Scene
from scenelens.views.exports import OF_SCENE_AND_PHOTO, OF_SCENES, cutouts, export, side_for
from scenelens.views.formats import FORMATS, Format
from scenelens.views.interchange import photos_folder
from scenelens.views.phrases import printable
from scenelens.views.preview import photo_of
from scenelens.views.xmp import sidecar_in_results, write_sidecar

logger = logging.getLogger(__name__)

LONGEST_STEM = 228  # bytes, which leaves room for a number and an ending in a name of 255
BOOKKEEPING = ".scenelens"


class ResultFolder:
    """Writes each photo's files as it is added, and those of the whole run as the `with` ends.

    The JSON is always written, and first, as it tells whose results the files of that name are.
    A hidden log lists the run's scenes whose files are complete.
    """

    def __init__(
        self,
        folder: Path,
        formats: Collection[str],
        *,
        gallery: bool = False,
        settings: Mapping[str, Any] | None = None,
        resume: bool = False,
    ) -> None:
        self._folder, self._settings, self._resume = folder, settings or {}, resume
        self._gallery = "html" in formats and (gallery or gallery_path(folder).exists())
        wanted = {"json", *formats, *(["jpg"] if self._gallery else [])}
        self._own = [name for name in FORMATS if name in wanted and name not in OF_SCENES]
        self._shared = [name for name in OF_SCENES if name in wanted]
        self._names, self._tried, self._incomplete = Table(), Table(), Table()

    def __enter__(self) -> Self:
        self._folder.mkdir(parents=True, exist_ok=True)
        path = self._folder / BOOKKEEPING / "scenes"
        with ExitStack() as stack:
            log = open_log(path, self._settings, resume=self._resume, within=self._folder)
            self._log = stack.enter_context(log)
            for scene in self._log:
                paths = self._paths(scene).items()
                if not all(path.exists() for each, path in paths if FORMATS[each].suits(scene)):
                    self._incomplete[identity(str(scene.source))] = True
            self._stack = stack.pop_all()
        return self

    def reached(self, source: str) -> float:
        """As `SceneLog.reached`. A file is done again if any of its results is missing."""
        return -math.inf if self._incomplete.get(identity(source)) else self._log.reached(source)

    def add(self, scene: Scene, frame: Photo | None = None) -> list[Path]:
        """Write the files of a scene that has a `source`, and return them.

        They replace earlier results of the same photo. Another photo with that name gets a number.
        """
        assert scene.source is not None
        shows_photo = any(each in OF_SCENE_AND_PHOTO for each in self._own)
        side = side_for(scene, self._own)
        photo = photo_of(scene, frame or scene.source, side) if shows_photo else None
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
            self._log.add(scene)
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
        folder.mkdir(exist_ok=True)
        for earlier in folder.glob(f"*{FORMATS['cutouts'].ending}"):
            earlier.unlink()
        for name, content in cutouts(scene, photo):
            self._write(folder / name, [content])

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
        """Each name is looked at once, as thousands of folders may each hold an `image.jpg`."""
        stem, source = _stem(scene), os.path.realpath(str(scene.source))
        numbers = itertools.count(self._tried.get(stem, 0) + 1)
        while (known := self._names.get([stem, source])) is None:
            self._tried[stem] = number = next(numbers)
            name = f"{stem}-{number}" if number > 1 else stem
            self._names[[stem, self._owner(name, free=source)]] = name
        return str(known)

    def _owner(self, name: str, free: str) -> str | None:
        """The source of the results of this name, `free` if there are none, None if unknown."""
        try:
            path = self._folder / f"{name}{FORMATS['json'].ending}"
            return Scene.from_json(path.read_bytes()).source
        except FileNotFoundError:
            is_used = any((self._folder / f"{name}{each}").exists() for each in RESULT_ENDINGS)
            return None if is_used else free
        except InputError:
            return None


@dataclass(frozen=True)
class _Suited:
    """The scenes that a format can hold, to go through any number of times."""

    log: SceneLog
    format: Format

    def __iter__(self) -> Iterator[Scene]:
        return filter(self.format.suits, self.log)


def _stem(scene: Scene) -> str:
    """A frame's has its time, padded so that names sort by it."""
    time = "" if scene.time is None else f"-{scene.time:09.3f}s"
    stem = os.fsencode(Path(str(scene.source)).stem)[: LONGEST_STEM - len(time)]
    return stem.decode(errors="ignore") + time
