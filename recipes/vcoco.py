"""V-COCO as lists of person boxes, actions and object boxes."""

import json
from collections.abc import Mapping
from pathlib import Path

from scenelens.datasets.sample import Sample
from scenelens.scene import Relation, SceneObject

# The file gives no sizes. COCO's photos are about this large, and no smaller than their boxes.
LONG_SIDE, SHORT_SIDE = 640, 440


def read_vcoco(path: Path, predicates: Mapping[str, str]) -> list[Sample]:
    """`predicates` names the actions to keep, such as `{"sit instr": "sitting on"}`."""
    file, samples = json.loads(path.read_bytes()), []
    for image in file["annotations"]:
        ids: dict[tuple[str, tuple[float, float, float, float]], int] = {}
        relations = []
        columns = (image[name] for name in ("boxes_h", "actions", "objects", "boxes_o"))
        for person, action, category, box in zip(*columns, strict=True):
            if predicate := predicates.get(file["classes"][action]):
                subject = ids.setdefault(("person", tuple(person)), len(ids))
                object_ = ids.setdefault((file["objects"][category], tuple(box)), len(ids))
                relations.append(Relation(subject, predicate, object_, 1.0))
        if relations:
            objects = tuple(
                SceneObject(index, label, 1.0, box) for (label, box), index in ids.items()
            )
            samples.append(
                Sample(image["file_name"], _likely_size(objects), objects, tuple(relations))
            )
    return samples


def _likely_size(objects: tuple[SceneObject, ...]) -> tuple[int, int]:
    right, bottom = (round(max(each.box[side] for each in objects)) for side in (2, 3))
    if bottom > max(right, 1.1 * SHORT_SIDE):
        return max(right, SHORT_SIDE), LONG_SIDE
    return LONG_SIDE, max(bottom, SHORT_SIDE)
