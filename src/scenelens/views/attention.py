"""Where the decoder looked as it chose each end of each key relation."""

from collections.abc import Sequence

import numpy as np
from PIL import Image, ImageDraw

from scenelens.core.arrays import Pixels
from scenelens.core.boxes import normalized_boxes
from scenelens.media import Photo
from scenelens.scene import ObjectId, Scene
from scenelens.views.lettering import shortened, text_mask
from scenelens.views.overlay import around
from scenelens.views.palette import ORANGE, SKY_BLUE
from scenelens.views.preview import fitted
from scenelens.views.statements import statements
from scenelens.views.tags import TagSpace, draw_tags

PANEL_SIDE, FONT_SIZE, HEADING_HEIGHT, GUTTER = 640, 18, 44, 8
HEADING_LENGTH = 52
UNLIT = 0.25  # the brightness of what gets no attention
LEAST_NAMED_WEIGHT = 0.02
END_COLOURS = {"subject": ORANGE, "object": SKY_BLUE}


def attention_sheet(scene: Scene, photo: Photo) -> Image.Image:
    """A row for each key relation: on the left for its subject, on the right for its object."""
    rows = [(each, each.attention) for each in statements(scene) if each.attention]
    pixels = photo.resized(*fitted((scene.width, scene.height), PANEL_SIDE))
    across, down = PANEL_SIDE + GUTTER, HEADING_HEIGHT + len(pixels)
    sheet = Image.new("RGB", (2 * across - GUTTER, len(rows) * down), "white")
    for row, (statement, attention) in enumerate(rows):
        for column, (end, colour) in enumerate(END_COLOURS.items()):
            heading = shortened(f"{end.capitalize()} of: {statement.text}", HEADING_LENGTH)
            mask = text_mask(heading, (PANEL_SIDE, HEADING_HEIGHT), FONT_SIZE + 2)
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

    canvas, space = ImageDraw.Draw(panel), TagSpace(size, FONT_SIZE)
    names, tags = scene.names(), []
    for key, weight in ranked:
        if weight >= LEAST_NAMED_WEIGHT:
            canvas.rectangle(boxes[key].tolist(), None, colour, 1 + round(4 * weight))
            tags.append(space.place(f"{weight:.0%} {names[key]}", around(boxes[key])))
    draw_tags(canvas, [(tag, colour) for tag in tags if tag])
    return panel
