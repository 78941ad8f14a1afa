"""Many pictures in one: a contact sheet of photos, and a scene's attention maps."""

import math
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

import numpy as np
from PIL import Image

from scenelens.core.arrays import Pixels
from scenelens.media import Photo
from scenelens.scene import ObjectId, Scene
from scenelens.scene.outlines import outline_to_mask
from scenelens.views.drawing import (
    ORANGE,
    SKY_BLUE,
    LabelSpace,
    shortened,
    stroke,
    text_mask,
    text_width,
    with_labels,
)
from scenelens.views.phrases import statements
from scenelens.views.picture import draw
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
    size, photo_size = (pixels.shape[1], pixels.shape[0]), (scene.width, scene.height)
    names, scale = scene.names(), np.divide(size, photo_size)
    rings = {
        each.id: [np.clip(ring * scale, 0, size) for ring in each.rings()] for each in scene.objects
    }
    ranked = sorted(weights, key=lambda each: -each[1])
    masks = {key: outline_to_mask(rings[key], size) for key, _ in ranked}
    light = np.zeros((*pixels.shape[:2], 1))
    for key, weight in reversed(ranked):
        light[masks[key]] = weight
    panel = (pixels * (UNLIT + (1 - UNLIT) * light)).astype(np.uint8)

    space, labels = LabelSpace(size, PANEL_FONT_SIZE), []
    for key, weight in ranked:
        if weight >= LEAST_NAMED_WEIGHT:
            stroke(panel, rings[key], colour, 1 + 2 * weight)
            top = rings[key][0][rings[key][0][:, 1].argmin()]
            space.reserve([*top, *(top + PANEL_FONT_SIZE)])
            labels.append(space.place(f"{weight:.0%} {names[key]}", top, colour))
    return with_labels(panel, [label for label in labels if label])
