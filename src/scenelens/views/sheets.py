"""Many pictures in one: a contact sheet of photos, and a scene's attention maps."""

import math
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

import numpy as np
from PIL import Image, ImageDraw

from scenelens.core.arrays import Pixels
from scenelens.core.boxes import normalized_boxes
from scenelens.media import Photo
from scenelens.scene import ObjectId, Scene
from scenelens.views.drawing import (
    ORANGE,
    SKY_BLUE,
    LabelSpace,
    draw_labels,
    shortened,
    text_mask,
    text_width,
)
from scenelens.views.phrases import statements
from scenelens.views.picture import around, draw
from scenelens.views.preview import fitted

SIDE, GAP, FONT_SIZE, LINE_HEIGHT = 400, 12, 16, 24
MOST_COLUMNS = 5
CELL_HEIGHT = SIDE * 3 // 4
PAPER, BLANK, INK, FAINT = "white", "#e9ecf0", "#1b1f24", "#59636e"

PANEL_SIDE, PANEL_FONT_SIZE, HEADING_HEIGHT, GUTTER = 640, 18, 44, 8
HEADING_LENGTH = 52
UNLIT = 0.25  # the brightness of what gets no attention
LEAST_NAMED_WEIGHT = 0.02
END_COLOURS = {"subject": ORANGE, "object": SKY_BLUE}


@dataclass(frozen=True)
class Card:
    """Without a `photo`, its place stays blank."""

    photo: Photo | None
    scene: Scene
    title: str
    caption: str


def contact_sheet(cards: Iterable[Card], count: int) -> Image.Image:
    """The `count` cards are taken one at a time, so that only one photo is in memory."""
    columns = min(MOST_COLUMNS, max(1, math.ceil(math.sqrt(count))))
    width, height = SIDE + GAP, CELL_HEIGHT + 2 * LINE_HEIGHT + GAP
    size = columns * width + GAP, max(1, math.ceil(count / columns)) * height + GAP
    sheet = Image.new("RGB", size, PAPER)
    for number, card in enumerate(cards):
        row, column = divmod(number, columns)
        left, top = GAP + column * width, GAP + row * height
        sheet.paste(_cell(card), (left, top))
        for line, (text, colour) in enumerate(((card.title, INK), (card.caption, FAINT))):
            mask = text_mask(_fitting(text), (SIDE, LINE_HEIGHT), FONT_SIZE)
            sheet.paste(colour, (left, top + CELL_HEIGHT + line * LINE_HEIGHT), mask)
    return sheet


def _cell(card: Card) -> Image.Image:
    cell = Image.new("RGB", (SIDE, CELL_HEIGHT), BLANK)
    if card.photo is None:
        cell.paste(FAINT, mask=text_mask("The file is out of reach.", cell.size, FONT_SIZE))
        return cell
    aspect = card.scene.width / card.scene.height
    picture = draw(card.photo, card.scene, min(SIDE, round(CELL_HEIGHT * max(1, aspect))))
    cell.paste(picture, ((SIDE - picture.width) // 2, (CELL_HEIGHT - picture.height) // 2))
    return cell


def _fitting(text: str) -> str:
    shorter = (shortened(text, length) for length in range(SIDE // 4, 0, -1))
    return next(each for each in shorter if text_width(each, FONT_SIZE) <= SIDE)


def attention_sheet(scene: Scene, photo: Photo) -> Image.Image:
    """A row for each key relation: on the left for its subject, on the right for its object."""
    rows = [(each, each.attention) for each in statements(scene) if each.attention]
    pixels = photo.resized(*fitted((scene.width, scene.height), PANEL_SIDE))
    across, down = PANEL_SIDE + GUTTER, HEADING_HEIGHT + len(pixels)
    sheet = Image.new("RGB", (2 * across - GUTTER, len(rows) * down), "white")
    for row, (statement, attention) in enumerate(rows):
        for column, (end, colour) in enumerate(END_COLOURS.items()):
            heading = shortened(f"{end.capitalize()} of: {statement.text}", HEADING_LENGTH)
            mask = text_mask(heading, (PANEL_SIDE, HEADING_HEIGHT), PANEL_FONT_SIZE + 2)
            sheet.paste("black", (column * across, row * down), mask)
            panel = _panel(scene, pixels, getattr(attention, end), colour)
            left = column * across + (PANEL_SIDE - panel.width) // 2
            sheet.paste(panel, (left, row * down + HEADING_HEIGHT))
    return sheet


def _panel(
    scene: Scene, pixels: Pixels, weights: Sequence[tuple[ObjectId, float]], colour: str
) -> Image.Image:
    """Each object is as bright as its weight is large."""
    size = pixels.shape[1], pixels.shape[0]
    shares = normalized_boxes([each.box for each in scene.objects], (scene.width, scene.height))
    boxes = dict(zip((each.id for each in scene.objects), shares * (size * 2), strict=True))
    ranked = sorted((each for each in weights if each[0] in boxes), key=lambda each: -each[1])
    light = np.zeros((*pixels.shape[:2], 1))
    for key, weight in reversed(ranked):
        left, top, right, bottom = boxes[key].round().astype(int)
        light[top:bottom, left:right] = weight
    panel = Image.fromarray((pixels * (UNLIT + (1 - UNLIT) * light)).astype(np.uint8))

    canvas, space = ImageDraw.Draw(panel), LabelSpace(size, PANEL_FONT_SIZE)
    names, tags = scene.names(), []
    for key, weight in ranked:
        if weight >= LEAST_NAMED_WEIGHT:
            canvas.rectangle(boxes[key].tolist(), None, colour, 1 + round(4 * weight))
            tags.append(space.place(f"{weight:.0%} {names[key]}", around(boxes[key])))
    draw_labels(canvas, [(tag, colour) for tag in tags if tag])
    return panel
