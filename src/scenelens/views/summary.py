"""A scene as a few lines of text: for a terminal, and for a language model's prompt."""

import textwrap
from collections import Counter
from collections.abc import Collection

from scenelens.core.options import TASKS
from scenelens.scene import Scene
from scenelens.views.phrases import camera_phrase, moment, placement_phrase, printable, room_phrases
from scenelens.views.statements import statements

LINE_WIDTH = 100
HEADING_WIDTH = 13


def summary(scene: Scene, tasks: Collection[str] = TASKS) -> str:
    """Only a part that was among the `tasks` is said to be absent."""
    counts = Counter(each.label for each in scene.objects)
    objects = ", ".join(f"{name} ({n})" if n > 1 else f"{name}" for name, n in counts.items())
    sections = {"objects": textwrap.wrap(objects, LINE_WIDTH - HEADING_WIDTH), **_sections(scene)}
    absent = {"objects": "none", "camera": "too few straight lines", "room": "none"}
    if not scene.relations:
        absent["relations"] = "none"
    absent = {part: text for part, text in absent.items() if part in tasks}

    lines = [f"{scene.source or 'photo'}{moment(scene)}  {scene.width}x{scene.height}"]
    if scene.description:
        lines.append(f"  {scene.description}")
    for heading, rows in sections.items():
        for index, row in enumerate(rows or ([absent[heading]] if heading in absent else [])):
            lines.append(f"  {'' if index else heading}".ljust(HEADING_WIDTH) + row)
    return "\n".join(map(printable, lines))


def prompt_text(scene: Scene) -> str:
    """One line for each kind of fact that the scene has. The file's name is left out."""
    names = scene.names().values()
    boxes = (",".join(str(round(value)) for value in each.box) for each in scene.objects)
    objects = [f"{name} [{box}]" for name, box in zip(names, boxes, strict=True)]
    headings = {
        "key": "Key relations (score first)",
        "relations": "Other relations (score first)",
        "camera": "Camera",
        "room": "Room",
        "places": "Places",
    }
    sections = {"Objects [x0,y0,x1,y1]": objects or ["none"]} | {
        headings[name]: [" ".join(row.split()) for row in rows]
        for name, rows in _sections(scene).items()
    }
    lines = [f"Photo of {scene.width}x{scene.height} pixels. {scene.description}".rstrip()]
    lines += [f"{heading}: {'; '.join(rows)}" for heading, rows in sections.items() if rows]
    return "".join(f"{printable(line)}\n" for line in lines)


def _sections(scene: Scene) -> dict[str, list[str]]:
    stated, names = statements(scene), scene.names()
    return {
        "key": [f"{each.score:.2f}  {each.text}" for each in stated if each.key_rank],
        "relations": [f"{each.score:.2f}  {each.text}" for each in stated if not each.key_rank],
        "camera": [camera_phrase(scene.camera, scene.width)] if scene.camera else [],
        "room": room_phrases(scene.room) if scene.room else [],
        "places": [placement_phrase(each, names) for each in scene.placements],
    }
