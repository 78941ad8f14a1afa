"""A photo with its scene drawn on it: boxes, key relations as arrows, and the room's edges."""

import math

from PIL import Image, ImageDraw

from scenelens.core.errors import InputError
from scenelens.media import PhotoSource
from scenelens.scene import Scene
from scenelens.views.arrows import draw_arrow
from scenelens.views.overlay import SIDE, Overlay
from scenelens.views.palette import ROOM_COLOUR, object_colours
from scenelens.views.preview import fitted, photo_of
from scenelens.views.statements import statements
from scenelens.views.tags import draw_tags

FONT_SIZE, LINE_WIDTH = 22, 3  # in a picture of SIDE pixels
SMALLEST_TEXT_PX = 11
SMALLEST_SIDE, LARGEST_SIDE = 100, 8000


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
    draw_tags(canvas, tags + [(tag.scaled(scale), "white") for tag in predicates.values()])
    return picture.resize(fitted(photo_size, side), Image.Resampling.LANCZOS)
