"""Finding the photos of a data set in the folders that the user names."""

import logging
import os
import unicodedata
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path, PureWindowsPath

from scenelens.core.errors import InputError
from scenelens.datasets.names import DEEPEST, name_parts
from scenelens.datasets.on_demand import mapped
from scenelens.datasets.sample import Sample

logger = logging.getLogger(__name__)


def with_photos(
    paths: Sequence[Path], files: Sequence[Sequence[Sample]], folders: Sequence[Path]
) -> Sequence[Sequence[Sample]]:
    """Each file has all of its photos in `folders` or none, and one file at least has them."""
    if not folders:
        return files
    for folder in folders:
        if not folder.is_dir():
            raise InputError(f"{folder} is not a folder of photos.")
    located = [
        mapped(lambda each: replace(each, photo=_located(each.name, folders)), samples)
        for samples in files
    ]
    missing = list(map(_missing, paths, located))
    some = sum(map(len, missing)) < sum(map(len, files))
    for path, samples, names in zip(paths, files, missing, strict=True):
        if names and some and len(names) == len(samples):
            logger.warning("None of the photos of %s is found, so it is used without them.", path)
        elif names:
            raise InputError(
                f"{path}: {len(names)} of its {len(samples)} photos, such as {names[0]}, are not "
                f"in {' or '.join(map(str, folders))}."
            )
    return located


def _located(name: str, folders: Sequence[Path]) -> Path | None:
    """Of a full path, which is that of another machine as a rule, the last parts decide."""
    # macOS spells an accent as a letter and a mark, and Linux tells the two spellings apart.
    for spelling in (name, *(unicodedata.normalize(form, name) for form in ("NFC", "NFD"))):
        path = PureWindowsPath(spelling)
        starts = range(1, len(path.parts))[-DEEPEST:] if path.anchor else [0]
        places = (folder.joinpath(*path.parts[start:]) for start in starts for folder in folders)
        if place := next(filter(os.path.isfile, places), None):
            return place
    return None


def _missing(path: Path, samples: Sequence[Sample]) -> list[str]:
    """The names that lead to no photo. Two must not lead to the same one."""
    missing, names = [], dict[Path, str]()
    for each in samples:
        if each.photo is None:
            missing.append(each.name)
        elif name_parts(other := names.setdefault(each.photo, each.name)) != name_parts(each.name):
            raise InputError(
                f"{path}: {other} and {each.name} both lead to {each.photo}. Give --photos the "
                "folder that holds their folders."
            )
    return missing
