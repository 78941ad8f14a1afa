"""A scene for the browser: the data that its scripts draw, the report, and a notebook's view."""

import base64
import hashlib
import json
import re
from dataclasses import asdict
from functools import cache
from pathlib import Path
from typing import Any

from scenelens.media import Photo
from scenelens.scene import Scene, SceneObject
from scenelens.views.drawing import object_colours
from scenelens.views.floor_plan import floor_plan_svg
from scenelens.views.formats import has_box
from scenelens.views.graph_drawing import drawn_statements, scene_svg
from scenelens.views.phrases import (
    NO_ROOM,
    camera_phrase,
    headline,
    object_phrase,
    placement_phrase,
    printable,
    room_phrases,
    statements,
    summary,
    title,
)
from scenelens.views.picture import SIDE, draw, kind_of
from scenelens.views.preview import jpeg, jpeg_within
from scenelens.views.room_model import glb
from scenelens.views.templates import WEB, rendered
from scenelens.vocabulary import meaning

PICTURE_SIDE = 720
IMPORT = re.compile(r'^import (\{[^}]*\}) from "(.+)";$', re.MULTILINE)
EXPORT = re.compile(r"^export (?=(?:async )?(?:function|class|const) (\w+))", re.MULTILINE)


def page_data(scene: Scene) -> dict[str, Any]:
    """The scene's JSON, with the words, colours and drawings that the other formats use too.

    `objects` and `relations` refer to an object by its row in the scene's list.
    """
    stated = drawn_statements(scene)
    doubt = scene.room and scene.room.box and scene.room.box.uncertainty
    facts = {
        "Room": room_phrases(scene.room) if scene.room else NO_ROOM.get(scene.why_no_room),
        "Scale": doubt and [f"estimated from the photo, so each length may be off by {doubt:.0%}"],
        "Camera": scene.camera and [camera_phrase(scene.camera, scene.width)],
    }
    return {
        # A page may be shared, and must not give the photo's folders away.
        "scene": json.loads(scene.to_json()) | {"source": None},
        "title": printable(title(scene)),
        "headline": printable(headline(scene)),
        "objects": _objects(scene),
        "relations": [
            asdict(each) | {"text": printable(each.text), "predicate": printable(each.predicate)}
            for each in stated
        ],
        "left_out": len(statements(scene)) - len(stated),
        "facts": [[term, lines] for term, lines in facts.items() if lines],
        "graph": scene_svg(scene, lone_objects=False) if stated else None,
        "plan": floor_plan_svg(scene) if has_box(scene) else None,
    }


def _objects(scene: Scene) -> list[dict[str, Any]]:
    names, colours = scene.names(), object_colours(scene)
    places = {each.object: printable(placement_phrase(each, names)) for each in scene.placements}
    return [
        {
            "name": printable(names[each.id]),
            "text": printable(object_phrase(each, names[each.id])),
            "kind": kind_of(each),
            "colour": colours[row],
            "face": _face(each),
            "placement": places.get(each.id),
        }
        for row, each in enumerate(scene.objects)
    ]


def _face(each: SceneObject) -> str | None:
    """Which part of it labels must keep off."""
    meant = meaning(each.label)
    if meant.is_a("head", "face"):
        return "all"
    return "top" if meant.role in ("person", "animal") else None


def report_html(scene: Scene, photo: Photo) -> str:
    """One file that opens without a network."""
    script, model = _bundled(WEB / "report.js"), glb(scene, photo) if has_box(scene) else b""
    digest = base64.b64encode(hashlib.sha256(script.encode()).digest()).decode()
    return rendered(
        "report.html",
        page=page_data(scene) | {"glb": base64.b64encode(model).decode()},
        photo=jpeg_within(photo, SIDE),
        script=script,
        script_hash=f"'sha256-{digest}'",
    )


@cache
def _bundled(entry: Path) -> str:
    """An ES module and all that it imports, as one. Each keeps its own scope, as a block."""
    blocks: dict[Path, str] = {}

    def add(path: Path) -> str:
        """Returns the expression for the module's exports."""
        exports = f'modules["{path.relative_to(entry.parent).as_posix()}"]'
        if path not in blocks:
            source = IMPORT.sub(
                lambda found: f"const {found[1]} = {add((path.parent / found[2]).resolve())};",
                path.read_text(encoding="utf-8"),
            )
            names = ", ".join(EXPORT.findall(source))
            blocks[path] = f"{{\n{EXPORT.sub('', source)}{exports} = {{ {names} }};\n}}\n"
        return exports

    add(entry := entry.resolve())
    return "".join(["const modules = {};\n", *blocks.values()])


def notebook_html(scene: Scene) -> str:
    return rendered(
        "notebook.html",
        description=scene.description,
        picture=scene.preview and jpeg(draw(None, scene, PICTURE_SIDE)),
        graph=scene.objects and scene_svg(scene).encode(),
        lines=summary(scene).splitlines(),
    )
