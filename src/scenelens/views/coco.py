"""Scenes as COCO JSON with relations, to correct in a labelling tool and to train on."""

import os
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import Any

from scenelens.scene import Scene
from scenelens.views.statements import statements


def to_coco(scenes: Iterable[Scene]) -> dict[str, Any]:
    """File names are relative to `photos_folder`. Objects get ids that are unique in the file."""
    scenes = list(scenes)
    folder = photos_folder(scenes)
    classes = _numbered(each.label or "object" for scene in scenes for each in scene.objects)
    predicates = _numbered(each.predicate for scene in scenes for each in statements(scene))
    images: list[dict[str, Any]] = []
    annotations: list[dict[str, Any]] = []
    relations: list[dict[str, Any]] = []
    for image_id, scene in enumerate(scenes, start=1):
        path = os.path.relpath(scene.source, folder) if scene.source else f"{image_id}.jpg"
        size = {"width": scene.width, "height": scene.height}
        images.append({"id": image_id, "file_name": Path(path).as_posix(), **size})
        first_id = len(annotations) + 1
        for row, each in enumerate(scene.objects):
            x0, y0, x1, y1 = each.box
            annotations.append(
                {
                    "id": first_id + row,
                    "image_id": image_id,
                    "category_id": classes[each.label or "object"],
                    "bbox": [x0, y0, round(x1 - x0, 6), round(y1 - y0, 6)],
                    "area": round((x1 - x0) * (y1 - y0), 2),
                    "iscrowd": 0,
                    "score": each.score,
                }
            )
        for statement in statements(scene):
            relations.append(
                {
                    "id": len(relations) + 1,
                    "image_id": image_id,
                    "subject_id": first_id + statement.subject,
                    "object_id": first_id + statement.object,
                    "predicate_id": predicates[statement.predicate],
                    "score": statement.score,
                    "key_rank": statement.key_rank,
                }
            )
    return {
        "info": {"description": "Model-labelled by Scenelens"},
        "images": images,
        "categories": [{"id": key, "name": name} for name, key in classes.items()],
        "annotations": annotations,
        "rel_categories": [{"id": key, "name": name} for name, key in predicates.items()],
        "rel_annotations": relations,
    }


def photos_folder(scenes: Sequence[Scene]) -> str:
    """The deepest folder that holds the photos of all these scenes."""
    folders = [os.path.dirname(os.path.abspath(each.source)) for each in scenes if each.source]
    return os.path.commonpath(folders or [os.curdir])


def _numbered(names: Iterable[str]) -> dict[str, int]:
    return {name: number for number, name in enumerate(sorted(set(names)), start=1)}
