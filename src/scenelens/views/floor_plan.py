"""The room from above, as SVG: walls with their lengths, doors, windows and furniture.

The front wall is at the top. What the photo does not show is hatched, and walls are dashed there.
"""

from dataclasses import dataclass
from typing import Literal

import cv2
import numpy as np

from scenelens.core.arrays import FloatArray
from scenelens.room.geometry import RoomGeometry
from scenelens.scene import FACES, Box3D, Face, Placement, Scene, SceneObject
from scenelens.scene.room import OUTWARD
from scenelens.views.drawing import Label, LabelSpace, shortened
from scenelens.views.phrases import SCALES
from scenelens.views.room_model import corners_of, seen_parts
from scenelens.views.templates import rendered
from scenelens.vocabulary import meaning

# All in the drawing's pixels.
SIZE, MARGIN, HEADING, FOOTING = (560, 520), 52, 22, 22
FONT_SIZE, WALL_WIDTH, CAMERA_LENGTH, DIMENSION_OFFSET = 13, 8, 22, 24
PAPER, INK = "#FBFAF7", "#23282F"
# In metres. A narrower door is partly hidden, and a wider one slides. Those are plain openings.
LEAVES, SHORTEST_DIMENSION = (0.5, 1.15), 0.4

Kind = Literal["rug", "floor", "top", "hung", "window", "door"]
# From the bottom of the drawing to its top, with each kind's colour.
FILLS: dict[Kind, str] = {
    "rug": "#E9E1CC",
    "floor": "#D5E3EE",
    "top": "#EEF3F7",
    "hung": PAPER,
    "window": PAPER,
    "door": PAPER,
}


@dataclass(frozen=True, eq=False)
class Wall:
    """`seen` and `whole` are (2, 2) on the plan. It is `closed` if both of its corners show."""

    seen: FloatArray
    whole: FloatArray
    outward: FloatArray
    metres: float
    closed: bool

    @property
    def dimension(self) -> FloatArray:
        return self.seen + DIMENSION_OFFSET * self.outward

    @property
    def middle(self) -> FloatArray:
        """Along the middle of its thickness."""
        return self.seen + WALL_WIDTH / 2 * self.outward

    @property
    def text(self) -> str:
        return f"{'' if self.closed else '≥ '}{self.metres:.1f} m"


@dataclass(frozen=True, eq=False)
class Footprint:
    """`row` is that of its object. A door's `swing` is its hinge, and its edge open and shut."""

    row: int
    kind: Kind
    corners: FloatArray
    swing: FloatArray | None = None


class Sheet:
    """From room axes to the drawing, so that all `points` (N, 3) fit on it."""

    def __init__(self, points: FloatArray) -> None:
        flat = _from_above(points)
        self.least, self.most = points.min(axis=0), points.max(axis=0)
        room = np.subtract(SIZE, (2 * MARGIN, 2 * MARGIN + HEADING))
        self.metre = float((room / np.ptp(flat, axis=0).clip(1)).min())
        middle = (flat.min(axis=0) + flat.max(axis=0)) / 2
        self.origin = np.add(SIZE, (0, HEADING)) / 2 - middle * self.metre

    def __call__(self, points: FloatArray) -> FloatArray:
        return np.asarray(self.origin + _from_above(points) * self.metre)


def floor_plan_svg(scene: Scene) -> str:
    """It has its own background, and needs no script, style sheet or font."""
    faces = seen_parts(scene)
    placements = {each.object: each for each in scene.placements}
    drawn = {
        row: (kind, each.box3d, placements.get(each.id))
        for row, each in enumerate(scene.objects)
        if each.box3d and (kind := _kind(each, placements.get(each.id)))
    }
    seen = np.vstack([np.zeros(3), *faces.values()])
    sheet = Sheet(np.vstack([seen, *(corners_of(box) for _, box, _ in drawn.values())]))
    walls = {face: _wall(face, faces, sheet) for face in faces if face.endswith("wall")}
    footprints = [_footprint(row, *each, walls, sheet) for row, each in drawn.items()]
    footprints.sort(key=lambda each: [*FILLS].index(each.kind))
    camera = sheet.origin + CAMERA_LENGTH * np.vstack([[0, 0], _edges_of_view(scene)])

    space = LabelSpace(SIZE, FONT_SIZE, _crowding(footprints, walls))
    space.reserve([0, 0, SIZE[0], HEADING + FONT_SIZE])
    space.reserve([0, SIZE[1] - FOOTING - FONT_SIZE, *SIZE])
    space.reserve([*camera.min(axis=0), *camera.max(axis=0)])
    measured = [each for each in walls.values() if each.metres >= SHORTEST_DIMENSION]
    lengths = [space.place(x.text, x.dimension.mean(axis=0), PAPER, ink=INK) for x in measured]
    return rendered(
        "plan.svg",
        size=SIZE,
        paper=PAPER,
        ink=INK,
        fills=FILLS,
        wall_width=WALL_WIDTH,
        title=shortened(scene.place.label if scene.place else "room").capitalize(),
        note=_note(scene),
        sheet=sheet,
        extent=np.sort(sheet(np.array([sheet.least, sheet.most])), axis=0),
        seen=cv2.convexHull(sheet(seen).astype(np.float32)),
        walls=walls.values(),
        measured=measured,
        lengths=filter(None, lengths),
        footprints=footprints,
        labels=_labels(scene, footprints, space),
        camera=camera,
    )


def _kind(thing: SceneObject, placement: Placement | None) -> Kind | None:
    """None for what a plan leaves out, such as what is on a table."""
    meant, face = meaning(thing.label), placement.face if placement else None
    is_opening = meant.is_a("door", "window", "blinds") and not meant.is_a("shower door")
    if is_opening and face and face.endswith("wall"):
        return "door" if meant.is_a("door") else "window"
    if meant.rests == "flat":
        return "rug"
    if face == "floor":
        return None if meant.role in ("worn", "food") else "floor"
    if meant.is_a("counter"):
        return "floor"
    if meant.is_a("sink"):
        return "top"
    return "hung" if meant.size or meant.is_a("door", "curtain", "mirror", "picture") else None


def _wall(face: Face, faces: dict[Face, FloatArray], sheet: Sheet) -> Wall:
    ends = np.array([faces[face].min(axis=0), faces[face].max(axis=0)])
    along = 0 if face == "front_wall" else 2
    whole = ends.copy()
    whole[:, along] = sheet.least[along], sheet.most[along]
    closed = face == "front_wall" and {"left_wall", "right_wall"} <= faces.keys()
    outward = _from_above(OUTWARD[FACES.index(face)])
    return Wall(sheet(ends), sheet(whole), outward, float(np.ptp(ends[:, along])), closed)


def _footprint(
    row: int,
    kind: Kind,
    box: Box3D,
    placement: Placement | None,
    walls: dict[Face, Wall],
    sheet: Sheet,
) -> Footprint:
    """A door or a window takes the place of its part of the wall."""
    corners = sheet(corners_of(box)[[0, 1, 5, 4]])
    wall = walls.get(placement.face) if placement and placement.face else None
    if kind not in ("door", "window") or wall is None:
        return Footprint(row, kind, corners)
    ends = np.where(wall.outward, wall.seen[0], [corners.min(axis=0), corners.max(axis=0)])
    gap = np.vstack([ends, ends[::-1] + WALL_WIDTH * wall.outward])
    width = np.linalg.norm(ends[1] - ends[0])
    if kind == "window" or not LEAVES[0] <= width / sheet.metre <= LEAVES[1]:
        return Footprint(row, kind, gap)
    # A photo seldom shows the hinges. Most doors open towards the nearer corner.
    hinge, edge = sorted(ends, key=lambda end: np.linalg.norm(wall.whole - end, axis=1).min())
    angles = np.linspace(0, np.pi / 2, 12)[:, None]
    arc = hinge + np.cos(angles) * -width * wall.outward + np.sin(angles) * (edge - hinge)
    return Footprint(row, kind, gap, np.vstack([hinge, arc]))


def _labels(
    scene: Scene, footprints: list[Footprint], space: LabelSpace
) -> list[tuple[int, Label]]:
    """Small footprints choose first, as large ones have more places to spare."""
    labels, hung = [], set()
    for each in sorted(
        footprints, key=lambda x: (x.kind == "hung", np.ptp(x.corners, axis=0).prod())
    ):
        text, home = scene.objects[each.row].label or "object", each.corners.mean(axis=0)
        if each.kind == "hung" and text in hung:
            continue  # A row of wall cabinets needs one label.
        hung |= {text} if each.kind == "hung" else set()
        region = _filled([each.corners]) > 0
        scale = 0.85 if each.kind in ("hung", "rug") else 1
        if label := space.place(text, home, FILLS[each.kind], region=region, ink=INK, scale=scale):
            labels.append((each.row, label))
    return labels


def _filled(polygons: list[FloatArray], shrink: int = 4) -> FloatArray:
    canvas = np.zeros(np.floor_divide(SIZE[::-1], shrink), np.float32)
    for each in polygons:
        cv2.fillConvexPoly(canvas, (each / shrink).astype(np.int32), (1,))
    return canvas


def _crowding(footprints: list[Footprint], walls: dict[Face, Wall]) -> FloatArray:
    """What a label pays for hiding each place: most for walls, doors and windows."""
    things = _filled([each.corners for each in footprints if each.kind in ("floor", "top")])
    lines = _filled(
        [np.vstack([x.seen, x.seen[::-1] + WALL_WIDTH * x.outward]) for x in walls.values()]
    )
    return np.asarray(0.003 * things + 0.03 * lines)


def _note(scene: Scene) -> str:
    box = scene.room.box if scene.room else None
    assert box is not None
    parts = [f"{box.floor + box.ceiling:.1f} m high"] if box.floor and box.ceiling else []
    parts.append(f"lengths ± {box.uncertainty:.0%}" if box.uncertainty else SCALES[box.scale])
    return ", ".join(parts)


def _from_above(points: FloatArray) -> FloatArray:
    return np.asarray(points[..., [0, 2]] * [1, -1])


def _edges_of_view(scene: Scene) -> FloatArray:
    """Unit vectors on the plan towards the photo's left and right. -> (2, 2)."""
    sides = np.array([[0, scene.height / 2], [scene.width, scene.height / 2]])
    rays = _from_above(RoomGeometry.of(scene).camera.unproject(sides))
    return np.asarray(rays / np.linalg.norm(rays, axis=1, keepdims=True))
