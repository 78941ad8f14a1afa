"""Result files, written without losing earlier results."""

import itertools
import logging
import os
from collections.abc import Collection, Iterator
from dataclasses import replace
from pathlib import Path
from typing import Self, TextIO

from scenelens.collection.gallery import gallery_path, write_gallery
from scenelens.collection.walk import PHOTO_SUFFIXES, RESULT_ENDINGS
from scenelens.errors import InputError
from scenelens.files import replacing
from scenelens.scene import Scene
from scenelens.views.coco import photos_folder
from scenelens.views.exports import OF_SCENE_AND_PHOTO, OF_SCENES, export
from scenelens.views.formats import FORMATS
from scenelens.views.overlay import SIDE
from scenelens.views.phrases import printable
from scenelens.views.preview import photo_of

logger = logging.getLogger(__name__)

LONGEST_STEM = 230  # bytes, which leaves room for a number and an ending in a name of 255


def open_jsonl(path: Path) -> TextIO:
    """Open a new file of scenes. An earlier one is kept under a numbered name."""
    if path.suffix.lower() in PHOTO_SUFFIXES:
        raise InputError(f"{path} is the name of a photo. Give --jsonl a name such as out.jsonl.")
    if path.is_file() and path.stat().st_size:
        if path.is_symlink():
            raise InputError(f"{path} is a link to a file that is in use. Give --jsonl a new name.")
        _set_aside(path)
    path.parent.mkdir(parents=True, exist_ok=True)
    return path.open("a", encoding="utf-8", newline="\n")


class ResultFolder:
    """Writes each photo's files as it is added, and those of the whole run as the `with` ends.

    The JSON is always written, as its `source` tells whose results the files of that name are.
    """

    def __init__(self, folder: Path, formats: Collection[str], *, gallery: bool = False) -> None:
        self._folder = folder
        self._gallery = "html" in formats and (gallery or gallery_path(folder).exists())
        wanted = {"json", *formats, *(["jpg"] if self._gallery else [])}
        self._own = [name for name in FORMATS if name in wanted and name not in OF_SCENES]
        self._shared = [name for name in OF_SCENES if name in wanted]
        self._scenes: dict[Path, Scene] = {}

    def __enter__(self) -> Self:
        self._folder.mkdir(parents=True, exist_ok=True)
        return self

    def add(self, scene: Scene) -> list[Path]:
        """Write the files of a scene that has a `source`, and return them.

        They replace earlier results of the same photo. Another photo with that name gets a number.
        """
        assert scene.source is not None
        source = Path(scene.source).resolve()
        name = next(name for name in _names(scene.source) if self._is_free(name, source))
        shows_photo = any(each in OF_SCENE_AND_PHOTO for each in self._own)
        photo = photo_of(scene, scene.source, SIDE) if shows_photo else None
        written = []
        for each in self._own:
            path = self._folder / f"{name}{FORMATS[each].ending}"
            if FORMATS[each].suits(scene):
                # The full path holds wherever a later command is run from.
                stored = replace(scene, source=str(source)) if each == "json" else scene
                _write(path, export(stored, each, photo))
                written.append(path)
            else:
                path.unlink(missing_ok=True)
        if self._shared:
            self._scenes[source] = replace(scene, preview=None)
        return written

    def __exit__(self, *_: object) -> None:
        scenes = list(self._scenes.values())
        for each in self._shared if scenes else ():
            path, content = self._folder / str(FORMATS[each].shared_name), OF_SCENES[each](scenes)
            # People correct these files by hand.
            if path.is_file() and path.read_bytes() != content:
                _set_aside(path)
            _write(path, content)
            where = f", for the photos in {photos_folder(scenes)}" if each == "coco" else ""
            logger.info(printable(f"Wrote {path}{where}."))
        if self._gallery and (page := write_gallery(self._folder)):
            logger.info(printable(f"The gallery is {page}."))

    def _is_free(self, name: str, source: Path) -> bool:
        try:
            earlier = (self._folder / f"{name}{FORMATS['json'].ending}").read_bytes()
            return Scene.from_json(earlier).source == str(source)
        except FileNotFoundError:
            return not any((self._folder / f"{name}{each}").exists() for each in RESULT_ENDINGS)
        except InputError:
            return False


def _names(source: str) -> Iterator[str]:
    stem = os.fsencode(Path(source).stem)[:LONGEST_STEM].decode(errors="ignore")
    return itertools.chain([stem], (f"{stem}-{number}" for number in itertools.count(2)))


def _write(path: Path, content: bytes) -> None:
    with replacing(path) as partial:
        partial.write_bytes(content)


def _set_aside(path: Path) -> None:
    names = (path.with_name(f"{path.name}.{number}") for number in itertools.count(1))
    kept = path.rename(next(name for name in names if not name.exists()))
    logger.info("The earlier %s is now %s.", path, kept)
