"""A scene as HTML: a report that opens without other files or a network, and a notebook's view."""

import base64
import hashlib
from typing import Any

from scenelens.media import Photo
from scenelens.scene import Attention, Scene
from scenelens.views.drawing import ROOM_COLOUR, arrow_head, object_colours
from scenelens.views.floor_plan import floor_plan_svg
from scenelens.views.formats import has_box
from scenelens.views.graph_drawing import drawn_statements, scene_svg
from scenelens.views.phrases import (
    Statement,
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
from scenelens.views.picture import SIDE, Overlay, draw
from scenelens.views.preview import jpeg, jpeg_within
from scenelens.views.room_model import ModelCamera, object_positions, surfaces
from scenelens.views.templates import WEB, data_url, rendered

# The photo shrinks with the window, so a phone gets a second set of tags in larger text.
FONT_SIZES = {"wide": 26, "narrow": 42}

PICTURE_SIDE = 720


def report_html(scene: Scene, photo: Photo) -> str:
    stated, names = drawn_statements(scene), scene.names()
    overlay = Overlay(scene, stated, photo)
    rows = {key: row for row, key in enumerate(names)}
    scripts = [three_js(), own_script("room.js")] if has_box(scene) else []
    scripts.append(own_script("report.js") + 'activateReport(document.querySelector(".report"));\n')
    return rendered(
        "report.html",
        scene=scene,
        title=title(scene),
        headline=headline(scene),
        photo=jpeg_within(photo, SIDE),
        overlay=overlay,
        heads=[arrow_head(*arrow) for arrow in overlay.arrows],
        tags={width: overlay.labels(font_size) for width, font_size in FONT_SIZES.items()},
        room_colour=ROOM_COLOUR,
        statements=stated,
        left_out=len(statements(scene)) - len(stated),
        graph=scene_svg(scene, focusable=True),
        camera=scene.camera and camera_phrase(scene.camera, scene.width),
        room=scene.room and room_phrases(scene.room),
        places=[(rows[each.object], placement_phrase(each, names)) for each in scene.placements],
        plan=has_box(scene) and floor_plan_svg(scene),
        facts=_facts(scene, stated) | {"room": _room(scene, photo) if has_box(scene) else None},
        scripts=scripts,
        script_hashes=" ".join(map(_allowance, scripts)),
    )


def _facts(scene: Scene, stated: list[Statement]) -> dict[str, Any]:
    """What the page's script needs. It knows objects and relations by their place in a list."""
    names = scene.names()
    rows = {key: row for row, key in enumerate(names)}

    def by_row(attention: Attention) -> dict[str, list[tuple[int, float]]]:
        ends = {"subject": attention.subject, "object": attention.object}
        return {
            end: [(rows[key], weight) for key, weight in weights if key in rows]
            for end, weights in ends.items()
        }

    return {
        "objects": [
            {"text": printable(object_phrase(each, names[each.id])), "score": each.score}
            for each in scene.objects
        ],
        "relations": [
            {
                "text": printable(each.text),
                "score": each.score,
                "ends": [each.subject, each.object],
                "attention": each.attention and by_row(each.attention),
            }
            for each in stated
        ],
    }


def _room(scene: Scene, photo: Photo) -> dict[str, Any]:
    camera, colours = ModelCamera.of(scene), object_colours(scene)
    return {
        "camera": {"pose": camera.pose.T.ravel().tolist(), "yfov": camera.yfov},
        "aspect": camera.aspect,
        "faces": [
            {
                "corners": camera.in_model(each.corners).round(4).ravel().tolist(),
                "uv": each.uv.round(5).ravel().tolist(),
                "triangles": each.triangles,
                "texture": data_url(jpeg(each.texture(photo)), "image/jpeg"),
            }
            for each in surfaces(scene)
        ],
        "objects": [
            {"row": row, "position": camera.in_model(position).tolist(), "colour": colours[row]}
            for row, position in object_positions(scene).items()
        ],
    }


def own_script(name: str) -> str:
    return (WEB / name).read_text(encoding="utf-8")


def _allowance(script: str) -> str:
    """What lets exactly this script run under the page's content security policy."""
    return f"'sha256-{base64.b64encode(hashlib.sha256(script.encode()).digest()).decode()}'"


def three_js() -> str:
    """It defines `THREE`, and ends with its licence notice."""
    return (WEB.with_name("vendor") / "three.min.js").read_text(encoding="utf-8")


def notebook_html(scene: Scene) -> str:
    return rendered(
        "notebook.html",
        description=scene.description,
        picture=scene.preview and jpeg(draw(None, scene, PICTURE_SIDE)),
        graph=scene.objects and scene_svg(scene).encode(),
        lines=summary(scene).splitlines(),
    )
