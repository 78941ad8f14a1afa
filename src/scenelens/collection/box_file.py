"""A file of the user's own boxes, matched to photos by file name."""

import os
from collections.abc import Iterable
from pathlib import Path

from scenelens.core.errors import InputError
from scenelens.datasets.photos import NameMatches, check_reach
from scenelens.datasets.results import read_results
from scenelens.media import Photo
from scenelens.scene import SceneObject


class BoxFile:
    """`photos` are all that will be asked for, as their names may compete for an entry."""

    def __init__(self, path: Path, photos: Iterable[str]) -> None:
        self._path, self._entries = path, read_results(path, keep_numbers=False).samples
        names = [each.name for each in self._entries]
        self._matches = NameMatches(map(os.path.abspath, photos), names)

    def objects_of(self, photo: Photo) -> tuple[SceneObject, ...]:
        try:
            return self._objects(photo)
        except InputError as error:
            raise InputError(f"{photo.source}: {self._path}: {error}") from None

    def _objects(self, photo: Photo) -> tuple[SceneObject, ...]:
        if (row := self._matches.row_of(os.path.abspath(photo.source or ""))) is None:
            raise InputError('the file does not list it. Add it to "images".')
        entry, size = self._entries[row], (photo.width, photo.height)
        if entry.size is None:
            check_reach(entry, size)
        elif entry.size != size:
            raise InputError(
                f"the upright photo is {size[0]}x{size[1]}, but the file has boxes for "
                f"{entry.size[0]}x{entry.size[1]}. Give boxes in the upright photo's pixels."
            )
        return entry.objects
