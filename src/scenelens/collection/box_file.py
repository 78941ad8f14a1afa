"""A COCO file of the user's own boxes, matched to photos by file name."""

import os
from collections import defaultdict
from collections.abc import Iterable
from pathlib import Path

from scenelens.datasets.coco import read_coco
from scenelens.datasets.photos import name_parts
from scenelens.datasets.sample import Sample
from scenelens.errors import InputError
from scenelens.media import Photo
from scenelens.scene import SceneObject

# A file's name, then each folder above it.
Parts = tuple[str, ...]


class BoxFile:
    """Where entries share a name, or several of `photos` do, their folders decide."""

    def __init__(self, path: Path, photos: Iterable[str]) -> None:
        self._path = path
        self._entries: dict[str, list[tuple[Parts, Sample]]] = defaultdict(list)
        for sample in read_coco(path):
            parts = name_parts(sample.name)
            self._entries[parts[0]].append((parts, sample))
        self._photos: dict[str, set[Parts]] = defaultdict(set)
        for parts in (name_parts(os.path.abspath(photo)) for photo in photos):
            self._photos[parts[0]].add(parts)

    def objects_of(self, photo: Photo) -> tuple[SceneObject, ...]:
        sample = self._entry_of(photo.source or "")
        if sample.size not in (None, (photo.width, photo.height)):
            raise InputError(
                f"{photo.source}: the upright photo is {photo.width}x{photo.height}, but "
                f"{self._path} has boxes for {'x'.join(map(str, sample.size or ()))}. "
                "Give boxes in the upright photo's pixels."
            )
        return sample.objects

    def _entry_of(self, source: str) -> Sample:
        parts = name_parts(os.path.abspath(source))
        entries = self._entries.get(parts[0], [])
        if not entries:
            raise InputError(f'{source}: {self._path} does not list it. Add it to "images".')
        depths = [_shared_depth(parts, listed) for listed, _ in entries]
        listed, sample = entries[depths.index(max(depths))]
        rivals = (_shared_depth(each, listed) for each in self._photos[parts[0]] - {parts})
        if depths.count(max(depths)) > 1 or max(rivals, default=0) >= max(depths):
            raise InputError(
                f"{source}: several photos have this name, and no one entry of {self._path} is "
                'clearly this one\'s. List each with its folder in "file_name".'
            )
        return sample


def _shared_depth(first: Parts, second: Parts) -> int:
    alike = [a == b for a, b in zip(first, second, strict=False)]
    return [*alike, False].index(False)
