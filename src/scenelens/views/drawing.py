"""What the pictures are drawn with: colours, text, labels that keep off each other, and arrows."""

import itertools
import threading
import unicodedata
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cache
from pathlib import Path

import cv2
import numpy as np
from numpy.typing import ArrayLike
from PIL import Image, ImageColor, ImageDraw

from scenelens.core.arrays import BoolArray, FloatArray, Pixels
from scenelens.core.boxes import TINY
from scenelens.scene import Scene
from scenelens.views.phrases import printable
from scenelens.vocabulary import meaning

# Okabe and Ito's colours, which people with colour blindness can tell apart. All take black text.
ORANGE, SKY_BLUE, GREEN, PURPLE, VERMILION = "#E69F00", "#56B4E9", "#009E73", "#CC79A7", "#D55E00"
COLOURS = (ORANGE, SKY_BLUE, GREEN, PURPLE, VERMILION)
ROOM_COLOUR = "#F0E442"
TINTS = (PURPLE, SKY_BLUE, ORANGE, VERMILION)
NATURAL = {"sky": SKY_BLUE, "cloud": SKY_BLUE, "water": SKY_BLUE, "plant": GREEN, "grass": GREEN}

LONGEST_TEXT = 32
WEIGHT = 450
FONTS, LAST_LATIN = Path(__file__).with_name("vendor"), "\u017f"
_font = cache(cv2.FontFace)
_font_lock = threading.Lock()  # A font keeps the size that it was last used at.
BASELINE = 0.33  # below the middle of a line, in font sizes

PADDING, CELL = 0.2, 0.35  # in font sizes
FARTHEST_LABEL = 7  # from what it names, in its own heights
HEAD, SHAFT = 20, 3
SUBPIXEL_BITS = 4


def object_colours(scene: Scene) -> list[str]:
    """One for each object. Those with the same label share it, and the sky is not orange."""
    colours, turns = {}, {False: itertools.cycle(COLOURS), True: itertools.cycle(TINTS)}
    for label in dict.fromkeys(each.label for each in scene.objects):
        meant = meaning(label)
        is_behind = meant.is_surroundings or meant.role == "scenery"
        natural = (NATURAL[name] for name in meant.lineage if is_behind and name in NATURAL)
        colours[label] = next(natural, None) or next(turns[is_behind])
    return [colours[each.label] for each in scene.objects]


def shortened(text: str, length: int = LONGEST_TEXT) -> str:
    text = printable(unicodedata.normalize("NFC", text))
    return text if len(text) <= length else f"{text[: length - 1]}…"


def text_width(text: str, font_size: int) -> int:
    with _font_lock:
        return int(cv2.getTextSize((0, 0), text, (0, 0), _font_for(text), font_size, WEIGHT)[2])


def text_mask(text: str, size: tuple[int, int], font_size: int) -> Image.Image:
    """The text, white on black, in the middle of a picture of `size`."""
    mask = np.zeros(size[::-1], np.uint8)
    start = (size[0] - text_width(text, font_size)) // 2, round(size[1] / 2 + BASELINE * font_size)
    with _font_lock:
        cv2.putText(mask, text, start, (255,), _font_for(text), font_size, WEIGHT)
    return Image.fromarray(mask)


def _font_for(text: str) -> cv2.FontFace:
    """OpenCV's own font has little beyond Latin. It also fills the gaps of the other two."""
    if any(unicodedata.east_asian_width(each) in "WFH" for each in text):
        return _font(str(FONTS / "wqy-microhei.ttc.gz"))
    if max(text.replace("…", ""), default="") > LAST_LATIN:
        return _font(str(FONTS / "DejaVuSansCondensed.ttf.gz"))
    return _font("sans")


@dataclass(frozen=True)
class Label:
    """A label that lies beside what it names has an `anchor`: the point that it belongs to."""

    text: str
    font_size: int
    box: tuple[int, int, int, int]
    anchor: tuple[float, float] | None
    fill: str
    ink: str

    @property
    def centre(self) -> tuple[float, float]:
        left, top, right, bottom = self.box
        return (left + right) / 2, (top + bottom) / 2

    @property
    def text_width(self) -> int:
        return text_width(self.text, self.font_size)

    def scaled(self, scale: float) -> "Label":
        left, top, right, bottom = (round(each * scale) for each in self.box)
        anchor = self.anchor and (self.anchor[0] * scale, self.anchor[1] * scale)
        box = left, top, right, bottom
        return replace(self, font_size=round(self.font_size * scale), box=box, anchor=anchor)


class LabelSpace:
    """Finds room for labels in a frame of `size`, on a grid. The first labels get the best places.

    `worth` maps the frame at any resolution: a label pays for the sum of what it hides.
    """

    def __init__(
        self, size: tuple[int, int], font_size: int, worth: FloatArray | None = None
    ) -> None:
        self._font_size, self._cell = font_size, round(CELL * font_size)
        columns, rows = (max(1, each // self._cell) for each in size)
        self._size, self._taken = size, np.zeros((rows, columns), np.uint8)
        worth = np.zeros((1, 1)) if worth is None else worth
        self._worth = self._resampled(worth) * worth.size / self._taken.size

    def reserve(self, box: ArrayLike) -> None:
        """Keep later labels off this box."""
        left, top, right, bottom = (np.asarray(box) // self._cell).clip(0).astype(int)
        self._taken[top : bottom + 1, left : right + 1] = 1

    def place(
        self,
        text: str,
        home: ArrayLike,
        fill: str,
        *,
        region: BoolArray | None = None,
        ink: str = "black",
        scale: float = 1,
    ) -> Label | None:
        """A label near the point `home`, or None if there is no room.

        It may lie on or beside any part of `region`, a mask of the frame at any resolution.
        """
        text, font_size = shortened(text), round(scale * self._font_size)
        width = round(text_width(text, font_size) + 3 * PADDING * font_size)
        height = round((1 + 2 * PADDING) * font_size)
        if width > self._size[0] or height > self._size[1]:
            return None
        grid = np.array(self._taken.shape[::-1])
        home_cell = (np.asarray(home) // self._cell).clip(0, grid - 1).astype(int)
        own = self._resampled(np.zeros((1, 1)) if region is None else region) >= 0.5
        own[home_cell[1], home_cell[0]] = True

        span = np.minimum([width // self._cell + 1, height // self._cell + 1], grid)
        costs = self._costs(own, home_cell, span)
        row, column = np.unravel_index(costs.argmin(), costs.shape)
        if np.isinf(costs[row, column]):
            return None
        left, top = int(column) * self._cell, int(row) * self._cell
        box = left, top, left + width, top + height
        self.reserve(box)

        anchor = None
        if own[row : row + span[1], column : column + span[0]].mean() < 0.5:
            points = (np.argwhere(own)[:, ::-1] + 0.5) * self._cell
            nearest = np.linalg.norm(points - [left + width / 2, top + height / 2], axis=1).argmin()
            anchor = tuple(points[nearest].tolist())
        return Label(text, font_size, box, anchor, fill, ink)

    def _costs(self, own: BoolArray, home: FloatArray, span: FloatArray) -> FloatArray:
        """Of a label of `span` cells, by the cell of its top left corner."""
        columns, rows = span.tolist()
        fits = np.s_[: len(own) - rows + 1, : own.shape[1] - columns + 1]

        def total(values: ArrayLike) -> FloatArray:
            values = np.asarray(values, np.float32)
            sums = cv2.boxFilter(values, -1, (columns, rows), anchor=(0, 0), normalize=False)
            return np.asarray(sums[fits], np.float32)

        away = cv2.distanceTransform((~own).astype(np.uint8), cv2.DIST_L2, 3) / rows
        gap = cv2.erode(away, np.ones((rows, columns), np.uint8), anchor=(0, 0))[fits]
        down, across = np.ogrid[fits]
        offsets = across + columns / 2 - home[0], down + rows / 2 - home[1]
        from_home = np.sqrt(offsets[0] ** 2 + offsets[1] ** 2, dtype=np.float32) / rows
        astray = 1 - total(own) / (rows * columns)
        costs = total(self._worth) + 0.5 * gap + 0.6 * astray + 0.25 * np.log1p(from_home)
        return np.where((total(self._taken) > 0) | (gap > FARTHEST_LABEL), np.inf, costs)

    def _resampled(self, values: FloatArray | BoolArray) -> FloatArray:
        grid = self._taken.shape[::-1]
        return np.asarray(cv2.resize(values.astype(np.float32), grid, interpolation=cv2.INTER_AREA))


def with_labels(pixels: Pixels, labels: Sequence[Label]) -> Image.Image:
    """The lines to anchors go first, so that none crosses text."""
    for label in labels:
        if label.anchor:
            bright = label.fill if label.ink == "black" else label.ink
            stroke(pixels, [[label.anchor, label.centre]], "#333", label.font_size / 8)
            stroke(pixels, [[label.anchor, label.centre]], bright, label.font_size / 14)
            stroke(pixels, [[label.anchor] * 2], bright, label.font_size / 4)
    picture = Image.fromarray(pixels)
    canvas = ImageDraw.Draw(picture, "RGBA")
    for label in labels:
        left, top, right, bottom = label.box
        radius = PADDING * label.font_size
        canvas.rounded_rectangle((left, top, right - 1, bottom - 1), radius, label.fill)
        mask = text_mask(label.text, (right - left, bottom - top), label.font_size)
        canvas.bitmap((left, top), mask, label.ink)
    return picture


def stroke(pixels: Pixels, rings: Sequence[ArrayLike], colour: str, width: float) -> None:
    """Smooth closed lines, in place. A ring of two points is a straight line."""
    thickness, rgb = max(1, round(width)), ImageColor.getrgb(colour)
    cv2.polylines(pixels, _fixed_point(rings), True, rgb, thickness, cv2.LINE_AA, SUBPIXEL_BITS)


def paint(pixels: Pixels, rings: Sequence[ArrayLike], colour: Sequence[int]) -> None:
    """Fill by the even-odd rule, in place."""
    cv2.fillPoly(pixels, _fixed_point(rings), colour, cv2.LINE_AA, SUBPIXEL_BITS)


def _fixed_point(rings: Sequence[ArrayLike]) -> list[np.ndarray]:
    """OpenCV counts from the centre of the top left pixel."""
    return [np.round(np.subtract(ring, 0.5) * 2**SUBPIXEL_BITS).astype(np.int32) for ring in rings]


def arrow_head(start: FloatArray, end: FloatArray, length: float = HEAD) -> FloatArray:
    """The tip at `end`, then the two corners of the base. -> (3, 2)."""
    along = (end - start) / (np.linalg.norm(end - start) + TINY)
    base, across = end - length * along, length / 2 * along[::-1] * [1, -1]
    return np.array([end, base + across, base - across])


def draw_arrow(pixels: Pixels, start: FloatArray, end: FloatArray, scale: float = 1) -> None:
    """White with a black edge, in place. `scale` thickens it."""
    head = arrow_head(start, end, HEAD * scale)
    for colour, edge in (("black", 3), ("white", 0)):
        stroke(pixels, [[start, head[1:].mean(axis=0)]], colour, (SHAFT + edge) * scale)
        stroke(pixels, [[start, start]], colour, (3 * SHAFT + edge) * scale)
        stroke(pixels, [head], colour, (1 + edge) * scale)
    paint(pixels, [head], ImageColor.getrgb("white"))
