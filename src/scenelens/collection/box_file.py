"""A file of the user's own boxes, matched to photos by file name."""

import hashlib
import logging
import os
from collections.abc import Iterable
from pathlib import Path

from scenelens.core.errors import InputError
from scenelens.datasets.coco import outlined_objects
from scenelens.datasets.photos import NameMatches, check_reach
from scenelens.datasets.results import read_results
from scenelens.media import Photo
from scenelens.scene import SceneObject

logger = logging.getLogger(__name__)


class BoxFile:
    """`photos` are all that will be asked for, as their names may compete for an entry."""

    def __init__(self, path: Path, photos: Iterable[str]) -> None:
        self.path, photos = path, list(map(os.path.abspath, photos))
        self._entries = read_results(path, photos, keep_numbers=False, segmented=True).samples
        self._matches = NameMatches(photos, [each.name for each in self._entries])
        if crowds := sum(len(each.crowds) for each in self._entries):
            logger.warning('%s: %d boxes are crowds ("iscrowd"), and are left out.', path, crowds)

    def objects_of(self, photo: Photo) -> tuple[SceneObject, ...]:
        try:
            return self._objects(photo)
        except InputError as error:
            raise InputError(f"{photo.source}: {self.path}: {error}") from None

    def digest_of(self, source: str) -> str:
        """It changes with that photo's boxes alone."""
        try:
            row = self._matches.row_of(os.path.abspath(source))
        except InputError:
            row = None
        if row is None:
            return ""
        entry = self._entries[row]
        boxes = [(each.id, each.label, each.score, each.box) for each in entry.objects]
        return hashlib.sha256(ascii((entry.size, boxes, entry.segmentations)).encode()).hexdigest()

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
        return outlined_objects(entry, size)
