"""A photo with its scene drawn on it: objects, key relations as arrows, and the room's edges."""

import itertools
import math
from collections.abc import Sequence

import numpy as np
from PIL import Image, ImageDraw

from scenelens.core.arrays import FloatArray
from scenelens.core.boxes import normalized_boxes
from scenelens.core.errors import InputError
from scenelens.media import PhotoSource
from scenelens.scene import Room, Scene
from scenelens.views.drawing import (
    HEAD,
    ROOM_COLOUR,
    Label,
    LabelSpace,
    Place,
    arrow_ends,
    draw_arrow,
    draw_labels,
    object_colours,
)
from scenelens.views.phrases import Statement, statements
from scenelens.views.preview import fitted, photo_of

SIDE = 1280
SAME_CORNER_PX = 0.05
SHAFT_POINTS = 8  # along each arrow, which names keep off

FONT_SIZE, LINE_WIDTH = 22, 3  # in a picture of SIDE pixels
SMALLEST_TEXT_PX = 11
SMALLEST_SIDE, LARGEST_SIDE = 100, 8000


class Overlay:
    """Boxes, an arrow for each of `stated`, and the room's edges, in a frame SIDE pixels long."""

    def __init__(self, scene: Scene, stated: Sequence[Statement]) -> None:
        photo_size = scene.width, scene.height
        self._names, self._stated = list(scene.names().values()), stated
        self.size = fitted(photo_size, SIDE)
        self.boxes = normalized_boxes([each.box for each in scene.objects], photo_size) * (
            self.size * 2
        )
        self.arrows = arrow_ends(self.boxes, [(each.subject, each.object) for each in stated])
        self.edges = _edges(scene.room) / photo_size * self.size
        ends = (row for each in stated if each.key_rank for row in (each.subject, each.object))
        self.key_rows = list(dict.fromkeys(ends))

    def tags(self, font_size: int) -> tuple[dict[int, Label], dict[int, Label]]:
        """Names by object row, and key predicates by arrow. One without room is left out."""
        space = LabelSpace(self.size, font_size)
        key = [index for index, each in enumerate(self._stated) if each.key_rank]
        starts, tips = self.arrows[key, 0], self.arrows[key, 1]
        for tip in tips:
            space.reserve([*(tip - HEAD / 2), *(tip + HEAD / 2)])
        predicates = {
            index: space.place(self._stated[index].predicate, _along(*self.arrows[index]))
            for index in key
        }
        for point in np.linspace(starts, tips, SHAFT_POINTS).reshape(-1, 2):
            space.reserve([*point, *point])
        rows = dict.fromkeys([*self.key_rows, *range(len(self.boxes))])
        names = {row: space.place(self._names[row], around(self.boxes[row])) for row in rows}
        return _placed(names), _placed(predicates)


def around(box: FloatArray) -> list[Place]:
    """The places for a box's name: at its corners, outside or inside."""
    left, top, right, bottom = box.tolist()
    return [
        *((left, top, 0, 1), (left, top, 0, 0), (right, top, 1, 1), (right, top, 1, 0)),
        *((left, bottom, 0, 0), (left, bottom, 0, 1), (right, bottom, 1, 0)),
    ]


def _along(start: FloatArray, end: FloatArray) -> list[Place]:
    return [(*(start + share * (end - start)), 0.5, 0.5) for share in (0.45, 0.3, 0.6)]


def _placed(tags: dict[int, Label | None]) -> dict[int, Label]:
    return {index: tag for index, tag in tags.items() if tag}


def _edges(room: Room | None) -> FloatArray:
    """An edge of the room is where two faces share two corners. -> (N, 2, 2)."""
    polygons = [np.reshape(each, (-1, 2)) for each in room.faces.values()] if room else []
    edges = []
    for first, second in itertools.combinations(polygons, 2):
        near = np.linalg.norm(first[:, None] - second, axis=2) <= SAME_CORNER_PX
        if len(shared := np.unique(first[near.any(axis=1)], axis=0)) > 1:
            edges.append(shared[[0, -1]])
    return np.reshape(edges, (-1, 2, 2))


def draw(photo: PhotoSource | None, scene: Scene, side: int = SIDE) -> Image.Image:
    """The annotated picture, `side` pixels along its longer side.

    Without a `photo`, it is drawn on the scene's preview.
    """
    if not SMALLEST_SIDE <= side <= LARGEST_SIDE:
        raise InputError(f"side is {side}. Give {SMALLEST_SIDE} to {LARGEST_SIDE} pixels.")
    overlay = Overlay(scene, [each for each in statements(scene) if each.key_rank])
    # A small picture is drawn large, with larger text, and then reduced.
    drawn_side = max(side, SIDE)
    font_size = max(FONT_SIZE, math.ceil(SMALLEST_TEXT_PX * SIDE / side))
    scale = drawn_side / SIDE
    stroke = scale * math.sqrt(font_size / FONT_SIZE)

    photo_size = scene.width, scene.height
    picture = Image.fromarray(photo_of(scene, photo, drawn_side).pixels)
    picture = picture.resize(fitted(photo_size, drawn_side), Image.Resampling.BICUBIC)
    canvas, colours = ImageDraw.Draw(picture), object_colours(scene)
    for colour, width in (("black", LINE_WIDTH + 4), (ROOM_COLOUR, LINE_WIDTH + 1)):
        for edge in overlay.edges * scale:
            canvas.line(edge.ravel().tolist(), colour, round(width * stroke))
    for row in sorted(range(len(colours)), key=overlay.key_rows.__contains__):
        width = round(stroke * (LINE_WIDTH + 2 if row in overlay.key_rows else LINE_WIDTH - 1))
        canvas.rectangle((overlay.boxes[row] * scale).tolist(), None, colours[row], width)
    for start, end in overlay.arrows * scale:
        draw_arrow(canvas, start, end, stroke)

    names, predicates = overlay.tags(font_size)
    tags = [(tag.scaled(scale), colours[row]) for row, tag in names.items()]
    draw_labels(canvas, tags + [(tag.scaled(scale), "white") for tag in predicates.values()])
    return picture.resize(fitted(photo_size, side), Image.Resampling.LANCZOS)
