"""VRD's own files: `annotations_*.json`, with `objects.json` and `predicates.json` beside it."""

from pathlib import Path

import msgspec

from scenelens.datasets.reading import name_at, read_json, shaped
from scenelens.datasets.sample import DataSet, Sample
from scenelens.scene import Relation, SceneObject


class _End(msgspec.Struct, frozen=True):
    category: int
    bbox: tuple[float, float, float, float]


class _Relation(msgspec.Struct):
    subject: _End
    predicate: int
    object: _End


def vrd_data_set(content: object, folder: Path) -> DataSet:
    """Its files give no image sizes."""
    images = shaped(content, dict[str, list[_Relation]])
    classes, predicates = (
        dict(enumerate(read_json(folder / name, list[str], "a list of names")))
        for name in ("objects.json", "predicates.json")
    )
    samples = []
    for name, listed in images.items():
        # Sorted, as the order in the file gives the related pairs away.
        ends = {end for each in listed for end in (each.subject, each.object)}
        ids = {end: n for n, end in enumerate(sorted(ends, key=msgspec.structs.astuple))}
        objects = []
        for end, index in ids.items():
            top, bottom, left, right = end.bbox
            label = name_at(classes, end.category, f"{name} has category", "objects.json")
            objects.append(SceneObject(index, label, 1.0, (left, top, right, bottom)))
        relations = tuple(
            Relation(
                ids[each.subject],
                name_at(predicates, each.predicate, f"{name} has predicate", "predicates.json"),
                ids[each.object],
                1.0,
            )
            for each in listed
        )
        samples.append(Sample(name, None, tuple(objects), relations))
    return DataSet(samples, frozenset(classes.values()), frozenset(predicates.values()))
