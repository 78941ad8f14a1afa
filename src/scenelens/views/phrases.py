"""A scene in words: its relations, camera and room as phrases, and all of it as a summary."""

import math
import textwrap
import unicodedata
from collections import Counter
from dataclasses import dataclass
from pathlib import PurePath

from scenelens.scene import (
    Attention,
    Camera,
    ObjectId,
    Placement,
    Room,
    RoomBox,
    Scene,
    SceneObject,
)

JOINERS = "\u200c\u200d"  # Persian and emoji are spelled with these.
SCALES = {
    "assumed": "scale assumed",
    "camera_height": "scale from the camera's height",
    "ceiling_height": "scale from the ceiling's height",
    "depth": "scale from the depth map",
}

# Most photos are of no room, which needs no saying.
NO_ROOM: dict[str | None, list[str]] = {
    "no_lines": ["none, as the photo has too few straight lines"],
    "panorama": ["none, as the photo is a panorama"],
    "curved_lens": ["none, as the lens bends straight lines"],
    "sideways": ["none, as the photo lies on its side"],
}

LINE_WIDTH = 100
HEADING_WIDTH = 13
MOST_WORDS = 2  # of an object's colours, and of its actions
PROMPT_HEADINGS = {
    "objects": "Objects [x0,y0,x1,y1]",
    "key": "Key relations (score first)",
    "relations": "Other relations (score first)",
}


def printable(text: str) -> str:
    """File names and labels may hold characters that a terminal would act on, or XML refuse."""

    def harmless(each: str) -> bool:
        return each.isprintable() or each in JOINERS or unicodedata.category(each) == "Zs"

    if text.isprintable():
        return text
    return "".join(each if harmless(each) else ascii(each)[1:-1] for each in text)


def title(scene: Scene) -> str:
    """The photo's name without its folders, which a shared page should not give away."""
    return PurePath(scene.source or "photo").name + moment(scene)


def moment(scene: Scene) -> str:
    """What follows a video's name: ` at 0:04.5`."""
    if scene.time is None:
        return ""
    return f" at {clock(scene.time)}" + f"{scene.time % 1:.3f}"[1:].rstrip("0").rstrip(".")


def clock(seconds: float) -> str:
    """Whole seconds as a player shows them: `0:04`, `1:02:03`."""
    minutes, second = divmod(int(seconds), 60)
    hour, minute = divmod(minutes, 60)
    return f"{hour}:{minute:02}:{second:02}" if hour else f"{minute}:{second:02}"


def headline(scene: Scene) -> str:
    return scene.description or ("Scene" if scene.objects else "No objects were found.")


def camera_phrase(camera: Camera, width: int) -> str:
    view = math.degrees(2 * math.atan(width / 2 / camera.focal_length))
    pitch = round(camera.pitch)
    tilt = f"{abs(pitch)}° {'down' if pitch > 0 else 'up'}" if pitch else "level"
    return f"focal length {camera.focal_length:.0f} px, {view:.0f}° wide, looking {tilt}"


def room_phrases(room: Room) -> list[str]:
    """The faces in view and, where the room has a box, its size."""
    faces = _spaced(", ".join(room.faces))
    return [faces, _size(room.box)] if room.box else [faces]


def _size(box: RoomBox) -> str:
    """Two facing faces give a size, and one alone only its distance from the camera."""
    parts = []
    for size, pair in (("wide", ("left_wall", "right_wall")), ("high", ("floor", "ceiling"))):
        known = {face: getattr(box, face) for face in pair if getattr(box, face) is not None}
        if len(known) == len(pair):
            parts.append(f"{sum(known.values()):.1f} m {size}")
        else:
            parts += [f"{metres:.1f} m to the {_spaced(face)}" for face, metres in known.items()]
    if box.front_wall is not None:
        parts.append(f"{box.front_wall:.1f} m to the front wall")
    return f"{', '.join(parts)} ({SCALES[box.scale]})"


def placement_phrase(placement: Placement, names: dict[ObjectId, str]) -> str:
    """Such as `couch on floor, against left wall, 3.1 m away`."""
    base = _spaced(placement.face or "") if placement.support is None else names[placement.support]
    parts = [f"{names[placement.object]} {placement.predicate} {base}".rstrip()]
    if placement.against:
        parts.append(f"against {_spaced(' and '.join(placement.against))}")
    if placement.position:
        x, _, z = placement.position
        parts.append(f"{math.hypot(x, z):.1f} m away")
    return ", ".join(parts)


def _spaced(name: str) -> str:
    return name.replace("_", " ")


@dataclass(frozen=True)
class Statement:
    """`subject` and `object` are rows of the scene's objects. The first key relation has rank 1."""

    subject: int
    predicate: str
    object: int
    score: float
    text: str
    key_rank: int | None
    attention: Attention | None


def statements(scene: Scene) -> list[Statement]:
    """The key relations, most important first, and then the others, best first."""
    names = scene.names()
    rows = {each.id: row for row, each in enumerate(scene.objects)}
    found: dict[tuple[int, str, int], Statement] = {}
    for rank, each in enumerate((*scene.key_relations, *scene.relations), start=1):
        triple = rows[each.subject], each.predicate, rows[each.object]
        text = f"{names[each.subject]} {each.predicate} {names[each.object]}"
        key_rank = rank if rank <= len(scene.key_relations) else None
        found.setdefault(triple, Statement(*triple, each.score, text, key_rank, each.attention))
    return list(found.values())


def object_phrase(each: SceneObject, name: str) -> str:
    """Such as `black and white cat sleeping`."""
    colours, actions = (" and ".join(words[:MOST_WORDS]) for words in (each.colours, each.actions))
    return " ".join(filter(None, (colours, name, actions)))


def summary(scene: Scene) -> str:
    """A few lines for a terminal. What the scene does not have is left out."""
    counts = Counter(object_phrase(each, each.label or "object") for each in scene.objects)
    objects = ", ".join(f"{name} ({n})" if n > 1 else name for name, n in counts.items())
    sections = _sections(scene, textwrap.wrap(objects, LINE_WIDTH - HEADING_WIDTH))

    lines = [f"{scene.source or 'photo'}{moment(scene)}  {scene.width}x{scene.height}"]
    if scene.description or not sections:
        lines.append(f"  {scene.description or 'Nothing was found.'}")
    for heading, rows in sections.items():
        for index, row in enumerate(rows):
            lines.append(f"  {'' if index else heading}".ljust(HEADING_WIDTH) + row)
    return "\n".join(map(printable, lines))


def prompt_text(scene: Scene) -> str:
    """For a language model: a line for each kind of fact. The file's name is left out."""
    objects = [
        f"{object_phrase(each, name)} [{','.join(str(round(value)) for value in each.box)}]"
        for each, name in zip(scene.objects, scene.names().values(), strict=True)
    ]
    lines = [f"Photo of {scene.width}x{scene.height} pixels. {scene.description}".rstrip()]
    for name, rows in _sections(scene, objects or ["none"]).items():
        facts = "; ".join(" ".join(row.split()) for row in rows)
        lines.append(f"{PROMPT_HEADINGS.get(name, name.capitalize())}: {facts}")
    return "".join(f"{printable(line)}\n" for line in lines)


def _sections(scene: Scene, objects: list[str]) -> dict[str, list[str]]:
    """The rows under each heading that has any."""
    stated, names = statements(scene), scene.names()
    sections = {
        "place": [scene.place.label] if scene.place else [],
        "tags": [", ".join(each.label for each in scene.tags)] if scene.tags else [],
        "objects": objects,
        "key": [f"{each.score:.2f}  {each.text}" for each in stated if each.key_rank],
        "relations": [f"{each.score:.2f}  {each.text}" for each in stated if not each.key_rank],
        "camera": [camera_phrase(scene.camera, scene.width)] if scene.camera else [],
        "room": room_phrases(scene.room) if scene.room else NO_ROOM.get(scene.why_no_room, []),
        "placement": [placement_phrase(each, names) for each in scene.placements],
    }
    return {heading: rows for heading, rows in sections.items() if rows}
