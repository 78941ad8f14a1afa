"""A photo with its scene drawn on it: objects, key relations as arrows, and the room's edges."""

import itertools
import math
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Literal

import cv2
import numpy as np
from PIL import Image, ImageColor

from scenelens.core.arrays import BoolArray, FloatArray, Pixels
from scenelens.core.errors import InputError
from scenelens.media import Photo, PhotoSource
from scenelens.scene import Room, Scene, SceneObject
from scenelens.scene.outlines import outline_to_mask
from scenelens.views.drawing import (
    HEAD,
    ROOM_COLOUR,
    Label,
    LabelSpace,
    draw_arrow,
    object_colours,
    paint,
    stroke,
    with_labels,
)
from scenelens.views.phrases import Statement, statements
from scenelens.views.preview import fitted, photo_of
from scenelens.vocabulary import meaning

SIDE, GRID_SIDE = 1280, 256
FONT_SIZE = 22  # in a picture of SIDE pixels
SMALLEST_TEXT_PX = 11
SMALLEST_SIDE, LARGEST_SIDE = 100, 8000
SAME_CORNER_PX = 0.05

# What a label pays for hiding all of an object, all of a face, and all of the photo's detail.
OBJECT_WORTH, FACE_WORTH, DETAIL_WORTH = 8, 30, 120
ARROW_SPOTS, SHAFT_POINTS, SHORTEST_ARROW = 61, 12, 170
# A close-up's face is too large for its share to count, so each of its cells costs at least this.
FACE_CELL_WORTH = 0.04
# So many objects of one label, each under this share of the frame, are named once.
CROWD, SMALL = 4, 0.08
MINOR_TEXT, MINOR_FILL = 0.8, "#1B1F24D0"

Kind = Literal["surroundings", "scenery", "thing", "detail"]
# Clothes and parts are details of another object, and trees and buildings seldom the subject.
KINDS: dict[str, Kind] = {"worn": "detail", "part": "detail", "scenery": "scenery"}


@dataclass(frozen=True)
class Style:
    """`tint` is the opacity of the colour inside, and `line` the width of the outline."""

    tint: float
    line: float


STYLES: dict[Kind, Style] = {
    "surroundings": Style(tint=0.22, line=0),
    "scenery": Style(tint=0.18, line=1),
    "thing": Style(tint=0.1, line=2),
    "detail": Style(tint=0, line=1),
}


def kind_of(each: SceneObject) -> Kind:
    meant = meaning(each.label)
    return "surroundings" if meant.is_surroundings else KINDS.get(meant.role, "thing")


@dataclass(frozen=True, eq=False)
class Shape:
    """An object in the overlay's frame. `mask` and `visible` are on a grid GRID_SIDE cells long.

    `visible` leaves out the shapes on top of it. Without an outline, its one ring is its box.
    """

    label: str
    name: str
    kind: Kind
    colour: str
    outlined: bool
    rings: list[FloatArray]
    mask: BoolArray
    visible: BoolArray

    @property
    def style(self) -> Style:
        style = STYLES[self.kind]
        return style if self.outlined else Style(tint=0, line=max(1, style.line))

    @cached_property
    def depth(self) -> FloatArray:
        """How far inside its visible part each cell is, from 0 to 1."""
        depth = cv2.distanceTransform(np.pad(self.visible, 1).astype(np.uint8), cv2.DIST_L2, 3)
        return np.asarray(depth[1:-1, 1:-1] / depth.max())


class Overlay:
    """Where the marks on a photo go, in a frame SIDE pixels long. The report draws them too.

    `shapes` has one for each object, and `stack` lists their rows from the bottom up. `arrows` has
    a start and an end for each of `stated`.
    """

    def __init__(self, scene: Scene, stated: Sequence[Statement], photo: Photo) -> None:
        photo_size = scene.width, scene.height
        self.size, self._grid = fitted(photo_size, SIDE), fitted(photo_size, GRID_SIDE)
        self._stated, self._cell = stated, np.divide(self.size, self._grid)
        self.stack, self.shapes = self._shapes(scene)
        self._faces = self._face_map(scene)
        self._worth = self._worth_map(photo)
        self.arrows = self._arrows()
        self.edges = _edges(scene.room) / photo_size * self.size
        ends = (row for each in stated if each.key_rank for row in (each.subject, each.object))
        self.key_rows = list(dict.fromkeys(ends))

    def labels(self, font_size: int) -> tuple[dict[int, Label], dict[int, Label]]:
        """Names by object row, and key predicates by arrow. One without room is left out."""
        space = LabelSpace(self.size, font_size, self._worth)
        key = [index for index, each in enumerate(self._stated) if each.key_rank]
        for tip in self.arrows[key, 1]:
            space.reserve([*(tip - HEAD / 2), *(tip + HEAD / 2)])
        shafts = np.linspace(self.arrows[:, 0], self.arrows[:, 1], 2 * SHAFT_POINTS, axis=1)
        predicates = {
            index: space.place(
                self._stated[index].predicate,
                shafts[index].mean(axis=0),
                "white",
                region=self._cells_at(shafts[index, 4:-4]),
            )
            for index in key
        }
        for point in shafts[key].reshape(-1, 2):
            space.reserve([*point, *point])
        texts = self._texts()
        # Key objects choose first, then other things. The smallest have the fewest good places.
        rows = [row for row in reversed(self.stack) if row in texts]
        rows.sort(key=lambda row: (row not in self.key_rows, self.shapes[row].kind != "thing"))
        names = {row: self._name(self.shapes[row], texts[row], space) for row in rows}
        return _placed(names), _placed(predicates)

    def _texts(self) -> dict[int, str]:
        """By row. A crowd of small objects has one label, with their number, at the largest."""
        texts, crowds = {row: each.name for row, each in enumerate(self.shapes)}, defaultdict(list)
        for row in self.stack:
            if row not in self.key_rows and self.shapes[row].mask.mean() < SMALL:
                crowds[self.shapes[row].label].append(row)
        for label, rows in crowds.items():
            if len(rows) >= CROWD:
                texts = {row: text for row, text in texts.items() if row not in rows}
                texts[rows[0]] = f"{label} \N{MULTIPLICATION SIGN}{len(rows)}"
        return texts

    def _name(self, shape: Shape, text: str, space: LabelSpace) -> Label | None:
        if shape.outlined:
            deepest = np.unravel_index(shape.depth.argmax(), shape.depth.shape)
            home, region = np.add(deepest[::-1], 0.5) * self._cell, shape.visible
        else:
            home, top_right = shape.rings[0][:2]
            region = self._cells_at(np.linspace(home, top_right, GRID_SIDE))
        if shape.kind == "thing":
            return space.place(text, home, shape.colour, region=region)
        return space.place(text, home, MINOR_FILL, region=region, ink="white", scale=MINOR_TEXT)

    def _shapes(self, scene: Scene) -> tuple[list[int], list[Shape]]:
        scale = np.divide(self.size, (scene.width, scene.height))
        rings = [
            [np.clip(ring * scale, 0, self.size) for ring in each.rings()] for each in scene.objects
        ]
        masks = [outline_to_mask(each, self._grid, (0, 0, *self.size)) for each in rings]
        # An object may be too small to hold the centre of any cell.
        masks = [
            mask if mask.any() else self._cells_at(each[0])
            for mask, each in zip(masks, rings, strict=True)
        ]
        kinds = list(map(kind_of, scene.objects))
        # The outlines of hair, heads and hands that were found would scribble over their people.
        ends = {
            row for each in self._stated if each.key_rank for row in (each.subject, each.object)
        }
        shown = (
            row
            for row, each in enumerate(scene.objects)
            if row in ends or each.score == 1 or not meaning(each.label).is_a("body part")
        )
        stack = sorted(shown, key=lambda row: (kinds[row] != "surroundings", -masks[row].sum()))
        on_top = np.full(self._grid[::-1], -1)
        for row in stack:
            on_top[masks[row]] = row
        names, colours, shapes = list(scene.names().values()), object_colours(scene), []
        for row, each in enumerate(scene.objects):
            visible = on_top == row if (on_top == row).any() else masks[row]
            colour = "#FFFFFF" if kinds[row] == "detail" else colours[row]
            shapes.append(
                Shape(
                    each.label or "object",
                    names[row],
                    kinds[row],
                    colour,
                    bool(each.outline),
                    rings[row],
                    masks[row],
                    visible,
                )
            )
        return stack, shapes

    def _face_map(self, scene: Scene) -> FloatArray:
        """What each cell is worth as part of a face. A person's is in their top part."""
        faces = np.zeros(self._grid[::-1])
        for each, shape in zip(scene.objects, self.shapes, strict=True):
            face = shape.mask.copy()
            meant = meaning(each.label)
            if meant.role == "person":
                _, top, width, height = cv2.boundingRect(face.astype(np.uint8))
                face[top + math.ceil(np.clip(0.7 * width, 0.2 * height, 0.55 * height)) :] = False
            if meant.role == "person" or meant.is_a("head", "face"):
                faces += face * max(FACE_WORTH / face.sum(), FACE_CELL_WORTH)
        return faces

    def _worth_map(self, photo: Photo) -> FloatArray:
        """Each object is worth as much, so the cells of small ones are dear."""
        things = (each.mask for each in self.shapes if each.kind in ("thing", "detail"))
        objects = sum(mask / mask.sum() for mask in things)
        # Detail shows what the scene does not list, such as an animal's face or a sign's text.
        grey = cv2.cvtColor(photo.resized(*self._grid), cv2.COLOR_RGB2GRAY)
        detail = np.abs(cv2.Laplacian(grey, cv2.CV_32F))
        detail /= max(detail.sum(), 1)
        return np.asarray(OBJECT_WORTH * objects + self._faces + DETAIL_WORTH * detail)

    def _arrows(self) -> FloatArray:
        """Each ends well inside its objects, off other ends and off faces. -> (N, 2, 2)."""
        taken = np.zeros((0, 2))

        def spots(shape: Shape) -> tuple[FloatArray, FloatArray]:
            cells = np.argwhere(shape.mask)
            cells = cells[np.linspace(0, len(cells) - 1, ARROW_SPOTS).astype(int)]
            points = (cells[:, ::-1] + 0.5) * self._cell
            crowding = (1 - _distances(points, taken) / (4 * HEAD)).clip(0).sum(axis=1)
            return points, 1 - np.sqrt(shape.depth[*cells.T]) + crowding

        for each in self._stated:
            starts, start_costs = spots(self.shapes[each.subject])
            ends, end_costs = spots(self.shapes[each.object])
            lengths = _distances(starts, ends) / SHORTEST_ARROW
            shafts = np.linspace(starts[:, None], ends[None], SHAFT_POINTS)
            on_faces = (self._faces[self._indices(shafts)] > 0).mean(axis=0)
            costs = start_costs[:, None] + end_costs + 2 * (1 - lengths).clip(0) + lengths / 3
            start, end = np.unravel_index((costs + 3 * on_faces).argmin(), costs.shape)
            taken = np.vstack([taken, starts[start], ends[end]])
        return taken.reshape(-1, 2, 2)

    def _indices(self, points: FloatArray) -> tuple[np.ndarray, np.ndarray]:
        """The rows and the columns of the cells at these points."""
        cells = np.minimum(points / self._cell, np.subtract(self._grid, 1)).astype(int)
        return cells[..., 1], cells[..., 0]

    def _cells_at(self, points: FloatArray) -> BoolArray:
        mask = np.zeros(self._grid[::-1], bool)
        mask[self._indices(points)] = True
        return mask


def _distances(points: FloatArray, others: FloatArray) -> FloatArray:
    return np.asarray(np.linalg.norm(points[:, None] - others, axis=2))


def _placed(labels: dict[int, Label | None]) -> dict[int, Label]:
    return {index: label for index, label in sorted(labels.items()) if label}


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
    # A small picture is drawn large, with larger text, and then reduced.
    drawn_side = max(side, SIDE)
    font_size = max(FONT_SIZE, math.ceil(SMALLEST_TEXT_PX / MINOR_TEXT * SIDE / side))
    scale = drawn_side / SIDE
    pen = scale * math.sqrt(font_size / FONT_SIZE)

    photo, photo_size = photo_of(scene, photo, drawn_side), (scene.width, scene.height)
    overlay = Overlay(scene, [each for each in statements(scene) if each.key_rank], photo)
    picture = Image.fromarray(photo.resized(*fitted(photo_size, drawn_side)))
    shapes = [overlay.shapes[row] for row in overlay.stack]
    pixels = _tinted(picture, shapes, scale)
    for colour, width in (("black", 5), (ROOM_COLOUR, 3)):
        stroke(pixels, list(overlay.edges * scale), colour, width * pen)
    # Things go last, as a sleeve shares its edge with the person.
    for shape in sorted(shapes, key=lambda each: each.kind == "thing"):
        if shape.style.line:
            stroke(
                pixels, [ring * scale for ring in shape.rings], shape.colour, shape.style.line * pen
            )
    for start, end in overlay.arrows * scale:
        draw_arrow(pixels, start, end, pen)
    labels = [label.scaled(scale) for each in overlay.labels(font_size) for label in each.values()]
    return with_labels(pixels, labels).resize(fitted(photo_size, side), Image.Resampling.LANCZOS)


def _tinted(picture: Image.Image, shapes: Sequence[Shape], scale: float) -> Pixels:
    """Each shape's tint replaces that of the shapes under it, so no two colours mix."""
    tints = np.zeros((picture.height, picture.width, 4), np.uint8)
    for shape in shapes:
        if shape.style.tint:
            colour = *ImageColor.getrgb(shape.colour), round(255 * shape.style.tint)
            paint(tints, [ring * scale for ring in shape.rings], colour)
    picture.paste(layer := Image.fromarray(tints), mask=layer)
    return np.array(picture)
