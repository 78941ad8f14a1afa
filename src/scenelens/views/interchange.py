"""Scenes in other programs' formats: COCO with relations, CSV, networkx, GraphML and DOT."""

import csv
import io
import itertools
import json
import os
import re
import unicodedata
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import TYPE_CHECKING, Any
from xml.etree.ElementTree import Element, SubElement, tostring

import cv2
import numpy as np

from scenelens.core.errors import ScenelensError
from scenelens.scene import ObjectId, Scene, SceneObject
from scenelens.scene.outlines import outline_to_mask
from scenelens.views.drawing import object_colours
from scenelens.views.phrases import printable, statements

if TYPE_CHECKING:
    import networkx

INFO = {"description": "Model-labelled by Scenelens"}
Fields = dict[str, Any]
Entries = Iterator[Fields]

GRAPHML = "http://graphml.graphdrawing.org/xmlns"
NUMBER_TYPES = {int: "long", float: "double"}

COLUMNS = (
    "photo",
    "subject",
    "predicate",
    "object",
    "score",
    "key_rank",
    "subject_id",
    "object_id",
    "time",
)
FORMULA_STARTS = ("=", "+", "-", "@")


def to_coco(scenes: Iterable[Scene]) -> dict[str, Any]:
    """File names are relative to `photos_folder`. Objects get ids that are unique in the file."""
    return {"info": dict(INFO)} | {key: list(each) for key, each in _lists(list(scenes)).items()}


def coco_json(scenes: Iterable[Scene]) -> Iterator[bytes]:
    """`to_coco` as JSON, piece by piece. It goes through `scenes` once for each list."""
    yield f'{{"info": {json.dumps(INFO)}'.encode()
    for key, entries in _lists(scenes).items():
        yield f', "{key}": ['.encode()
        for number, entry in enumerate(entries):
            yield f"{', ' if number else ''}{json.dumps(entry)}".encode()
        yield b"]"
    yield b"}"


def photos_folder(scenes: Iterable[Scene]) -> str | None:
    """The deepest folder that holds the photos of all these scenes, unless drives part them."""
    common = None
    for folder in (os.path.dirname(os.path.abspath(each.source)) for each in scenes if each.source):
        try:
            common = os.path.commonpath([common or folder, folder])
        except ValueError:
            return None
    return common


def _lists(scenes: Iterable[Scene]) -> dict[str, Entries]:
    classes = _numbered(each.label or "object" for scene in scenes for each in scene.objects)
    predicates = _numbered(each.predicate for scene in scenes for each in statements(scene))
    return {
        "images": _images(scenes),
        "categories": ({"id": key, "name": name} for name, key in classes.items()),
        "annotations": _annotations(scenes, classes),
        "rel_categories": ({"id": key, "name": name} for name, key in predicates.items()),
        "rel_annotations": _relations(scenes, predicates),
    }


def _images(scenes: Iterable[Scene]) -> Entries:
    folder = photos_folder(scenes)
    for image_id, scene in enumerate(scenes, start=1):
        path = Path(os.path.abspath(scene.source) if scene.source else f"{image_id}.jpg")
        name = (path.relative_to(folder) if scene.source and folder else path).as_posix()
        time = {} if scene.time is None else {"time": scene.time}
        yield {
            "id": image_id,
            "file_name": name,
            "width": scene.width,
            "height": scene.height,
        } | time


def _annotations(scenes: Iterable[Scene], classes: dict[str, int]) -> Entries:
    for image_id, first_id, scene in _with_ids(scenes):
        for row, each in enumerate(scene.objects):
            x0, y0, x1, y1 = each.box
            yield {
                "id": first_id + row,
                "image_id": image_id,
                "category_id": classes[each.label or "object"],
                "bbox": [x0, y0, round(x1 - x0, 6), round(y1 - y0, 6)],
                "area": round((x1 - x0) * (y1 - y0), 2),
                "iscrowd": 0,
                "score": each.score,
            } | (_segmentation(each, scene) if each.outline else {})


def _segmentation(each: SceneObject, scene: Scene) -> Fields:
    """COCO unites its polygons, so an outline with a hole is given as run lengths."""
    rings = [np.array(ring, np.float32) for ring in each.outline]
    pairs = itertools.permutations(rings, 2)
    if not any(cv2.pointPolygonTest(ring, other[0].tolist(), False) >= 0 for ring, other in pairs):
        polygons = [np.ravel(ring).tolist() for ring in each.outline]
        return {"segmentation": polygons, "area": round(sum(map(cv2.contourArea, rings)), 2)}
    by_columns = outline_to_mask(each.outline, (scene.width, scene.height)).ravel("F")
    # The first run is of the background, even if it is empty.
    changes = np.flatnonzero(np.diff(by_columns, prepend=False))
    counts = np.diff(changes, prepend=0, append=by_columns.size).tolist()
    runs = {"size": [scene.height, scene.width], "counts": counts}
    return {"segmentation": runs, "area": sum(counts[1::2])}


def _relations(scenes: Iterable[Scene], predicates: dict[str, int]) -> Entries:
    relation_ids = itertools.count(1)
    for image_id, first_id, scene in _with_ids(scenes):
        for statement in statements(scene):
            yield {
                "id": next(relation_ids),
                "image_id": image_id,
                "subject_id": first_id + statement.subject,
                "object_id": first_id + statement.object,
                "predicate_id": predicates[statement.predicate],
                "score": statement.score,
                "key_rank": statement.key_rank,
            }


def _with_ids(scenes: Iterable[Scene]) -> Iterator[tuple[int, int, Scene]]:
    """Each scene after the ids of its image and of its first object."""
    first_id = 1
    for image_id, scene in enumerate(scenes, start=1):
        yield image_id, first_id, scene
        first_id += len(scene.objects)


def _numbered(names: Iterable[str]) -> dict[str, int]:
    return {name: number for number, name in enumerate(sorted(set(names)), start=1)}


def triples_csv(scenes: Iterable[Scene], *, header: bool = True) -> bytes:
    """UTF-8 with a byte order mark, without which Excel misreads it."""
    file = io.StringIO()
    table = csv.writer(file, quoting=csv.QUOTE_NONNUMERIC)
    if header:
        table.writerow(COLUMNS)
    for scene in scenes:
        names = scene.names()
        for each in statements(scene):
            subject, object_ = scene.objects[each.subject].id, scene.objects[each.object].id
            triple = names[subject], each.predicate, names[object_]
            row = scene.source, *triple, each.score, each.key_rank, subject, object_, scene.time
            table.writerow(_inert(cell) if isinstance(cell, str) else cell for cell in row)
    return file.getvalue().encode("utf-8-sig" if header else "utf-8")


def _inert(text: str) -> str:
    """An apostrophe keeps a spreadsheet from running text that starts like a formula."""
    text = printable(text)
    is_formula = unicodedata.normalize("NFKC", text).lstrip().startswith(FORMULA_STARTS)
    return f"'{text}" if is_formula else text


def to_networkx(scene: Scene) -> "networkx.MultiDiGraph[ObjectId]":
    """Nodes are object ids, with `name`, `label`, `score`, `x0`, `y0`, `x1` and `y1`.

    Edges have `predicate`, `score` and `key_rank`, which is 0 but for key relations.
    """
    try:
        import networkx
    except ImportError:
        raise ScenelensError("This needs networkx. Run `pip install networkx`.") from None

    graph: networkx.MultiDiGraph[ObjectId] = networkx.MultiDiGraph(**_graph_fields(scene))
    graph.add_nodes_from(_nodes(scene))
    for key, (subject, object_, fields) in enumerate(_edges(scene)):
        graph.add_edge(subject, object_, key, **fields)
    return graph


def graphml(scene: Scene) -> bytes:
    """The graph of `to_networkx`."""
    graph, kinds = Element("graph", edgedefault="directed"), {}

    def describe(element: Element, fields: Fields) -> None:
        for name, value in fields.items():
            key, kind = f"{element.tag}_{name}", NUMBER_TYPES.get(type(value), "string")
            kinds[key] = {"for": element.tag, "attr.name": name, "attr.type": kind}
            SubElement(element, "data", key=key).text = text(value)

    def text(value: object) -> str:
        return printable(str(value))  # XML has no way to write control characters.

    describe(graph, _graph_fields(scene))
    for key, fields in _nodes(scene):
        describe(SubElement(graph, "node", id=text(key)), fields)
    for number, (subject, object_, fields) in enumerate(_edges(scene)):
        ends = {"source": text(subject), "target": text(object_)}
        describe(SubElement(graph, "edge", ends, id=str(number)), fields)
    root = Element("graphml", xmlns=GRAPHML)
    root.extend([*(Element("key", kind, id=key) for key, kind in kinds.items()), graph])
    return bytes(tostring(root, "utf-8", xml_declaration=True))


def _graph_fields(scene: Scene) -> Fields:
    return {
        "width": int(scene.width),
        "height": int(scene.height),
        "description": scene.description,
    }


def _nodes(scene: Scene) -> Iterator[tuple[ObjectId, Fields]]:
    for each, name in zip(scene.objects, scene.names().values(), strict=True):
        box = dict(zip(("x0", "y0", "x1", "y1"), map(float, each.box), strict=True))
        yield each.id, {"name": name, "label": each.label or "", "score": float(each.score), **box}


def _edges(scene: Scene) -> Iterator[tuple[ObjectId, ObjectId, Fields]]:
    for each in statements(scene):
        score, rank = float(each.score), each.key_rank or 0
        fields = {"predicate": each.predicate, "score": score, "key_rank": rank}
        yield scene.objects[each.subject].id, scene.objects[each.object].id, fields


def dot(scene: Scene) -> str:
    """Nodes are numbered in the order of the scene's objects. Key relations are bold."""
    lines = ["rankdir=LR", 'node [shape=box, style="rounded,filled", penwidth=0]']
    named = zip(scene.names().values(), object_colours(scene), strict=True)
    for row, (name, colour) in enumerate(named):
        lines.append(f'{row} [label={_quoted(name)}, fillcolor="{colour}"]')
    for each in statements(scene):
        style = "bold" if each.key_rank else "solid"
        fields = f'label={_quoted(each.predicate)}, score="{each.score}", style={style}'
        lines.append(f"{each.subject} -> {each.object} [{fields}]")
    return "digraph scene {\n" + "".join(f"  {line};\n" for line in lines) + "}\n"


def _quoted(text: str) -> str:
    r"""In a label, Graphviz acts on escapes such as \N and on entities such as &lt;."""
    text = printable(text).replace("\\", "\\\\").replace('"', '\\"')
    return '"' + re.sub(r"&(?=#?\w+;)", "&amp;", text) + '"'
