"""What the pictures are drawn with: colours, text, labels that keep off each other, and arrows."""

import itertools
import threading
import unicodedata
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from pathlib import Path

import cv2
import numpy as np
from PIL import Image, ImageDraw

from scenelens.core.arrays import Boxes, FloatArray
from scenelens.core.boxes import TINY, areas, intersection_areas, sizes
from scenelens.scene import Scene
from scenelens.scene.camera import cell_centres
from scenelens.views.phrases import printable

# Okabe and Ito's colours, which people with colour blindness can tell apart. All take black text.
ORANGE, SKY_BLUE, GREEN, PURPLE, VERMILION = "#E69F00", "#56B4E9", "#009E73", "#CC79A7", "#D55E00"
COLOURS = (ORANGE, SKY_BLUE, GREEN, PURPLE, VERMILION)
ROOM_COLOUR = "#F0E442"

LONGEST_TEXT = 32
WEIGHT = 450
FONTS, LAST_LATIN = Path(__file__).with_name("vendor"), "\u017f"
_font = cache(cv2.FontFace)
_font_lock = threading.Lock()  # A font keeps the size that it was last used at.
BASELINE = 0.33  # below the middle of a line, in font sizes

# A point x, y, then the spot of the tag, in shares of it, that goes there.
Place = Sequence[float]

PADDING, GAP = 0.2, 0.1  # in font sizes
# How far a tag may move, in its own heights, when all of its places are taken. Nearest first.
SHIFTS = np.mgrid[-5:6, -5:6].reshape(2, -1).T
SHIFTS = SHIFTS[np.hypot(*SHIFTS.T).argsort(kind="stable")]

HEAD, WIDTH, OUTLINE, SHORTEST, CLEARANCE = 22, 4, 2, 200, 90
# Where in its box an arrow may end, in shares of the box.
SPOTS = cell_centres(7, 7).reshape(-1, 2)
COVERED_COST = 0.6


def object_colours(scene: Scene) -> list[str]:
    """One for each object. Those with the same label share it."""
    labels = dict.fromkeys(each.label for each in scene.objects)
    colours = dict(zip(labels, itertools.cycle(COLOURS), strict=False))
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
    """A tag that had to move has an `anchor`: the point that it belongs to."""

    text: str
    font_size: int
    box: tuple[int, int, int, int]
    anchor: tuple[float, float] | None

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
        return Label(self.text, round(self.font_size * scale), (left, top, right, bottom), anchor)


class LabelSpace:
    """Finds room for tags in a frame of `size`. The first tags get the best places."""

    def __init__(self, size: tuple[int, int], font_size: int) -> None:
        self._size, self._font_size = np.array(size), font_size
        self._taken = np.zeros((0, 4))

    def reserve(self, box: Sequence[float]) -> None:
        """Keep later tags off this box."""
        margin = GAP * self._font_size * np.array([-1, -1, 1, 1])
        self._taken = np.vstack([self._taken, box + margin])

    def place(self, text: str, places: Sequence[Place]) -> Label | None:
        """None when there is no room near any of `places`."""
        text, font_size = shortened(text), self._font_size
        extent = np.array([text_width(text, font_size), font_size])
        size = (extent + PADDING * font_size * np.array([3, 2])).round()
        if (size > self._size).any():
            return None
        points, spots = np.array(places)[:, :2], np.array(places)[:, 2:]
        shifts = SHIFTS * np.ceil(size[1] + GAP * font_size + 1)
        corners = (shifts[:, None] + points - spots * size).reshape(-1, 2)
        corners = corners.clip(0, self._size - size).round()
        boxes = np.hstack([corners, corners + size])
        free = np.flatnonzero(~intersection_areas(boxes[:, None], self._taken).any(axis=1))
        if not free.size:
            return None
        shift, place = divmod(free[0], len(places))
        left, top, right, bottom = boxes[free[0]].astype(int).tolist()
        self.reserve((left, top, right, bottom))
        anchor = tuple(points[place].tolist()) if shift else None
        return Label(text, font_size, (left, top, right, bottom), anchor)


def draw_labels(canvas: ImageDraw.ImageDraw, tags: Sequence[tuple[Label, str]]) -> None:
    """Each tag comes with its colour. The lines to anchors go first, so that none crosses text."""
    for tag, fill in tags:
        if tag.anchor:
            canvas.line([tag.anchor, tag.centre], fill, width=max(1, tag.font_size // 10))
    for tag, fill in tags:
        left, top, right, bottom = tag.box
        canvas.rounded_rectangle((left, top, right - 1, bottom - 1), PADDING * tag.font_size, fill)
        mask = text_mask(tag.text, (right - left, bottom - top), tag.font_size)
        canvas.bitmap((left, top), mask, "black")


def arrow_ends(boxes: Boxes, pairs: Sequence[tuple[int, int]]) -> FloatArray:
    """Start and end of an arrow for each pair of rows of `boxes`. -> (len(pairs), 2, 2).

    An end is near its box's centre, but off smaller boxes, or it would seem to point at those.
    """
    taken = np.zeros((0, 2))

    def choices(row: int) -> tuple[FloatArray, FloatArray]:
        points = boxes[row, :2] + SPOTS * sizes(boxes[row])
        smaller = boxes[areas(boxes) < areas(boxes[row])]
        inside = (points[:, None] > smaller[:, :2]) & (points[:, None] < smaller[:, 2:])
        covered = np.any(np.all(inside, axis=2), axis=1)
        crowding = (1 - _distances(points, taken) / CLEARANCE).clip(0).sum(axis=1)
        return points, np.linalg.norm(SPOTS - 0.5, axis=1) + COVERED_COST * covered + crowding

    for subject, object_ in pairs:
        (starts, start_costs), (ends, end_costs) = choices(subject), choices(object_)
        lengths = _distances(starts, ends) / SHORTEST
        costs = start_costs[:, None] + end_costs + 2 * (1 - lengths).clip(0) + lengths / 10
        start, end = np.unravel_index(costs.argmin(), costs.shape)
        taken = np.vstack([taken, starts[start], ends[end]])
    return taken.reshape(-1, 2, 2)


def _distances(points: FloatArray, others: FloatArray) -> FloatArray:
    return np.asarray(np.linalg.norm(points[:, None] - others, axis=2))


def arrow_head(start: FloatArray, end: FloatArray, length: float = HEAD) -> FloatArray:
    """The tip at `end`, then the two corners of the base. -> (3, 2)."""
    along = (end - start) / (np.linalg.norm(end - start) + TINY)
    base, across = end - length * along, length / 2 * along[::-1] * [1, -1]
    return np.array([end, base + across, base - across])


def draw_arrow(
    canvas: ImageDraw.ImageDraw, start: FloatArray, end: FloatArray, scale: float = 1
) -> None:
    """`scale` thickens it."""
    head = arrow_head(start, end, HEAD * scale)
    for colour, margin in (("black", OUTLINE), ("white", 0)):
        canvas.line([*start, *head[1:].mean(axis=0)], colour, round((WIDTH + 2 * margin) * scale))
        canvas.circle(start.tolist(), (1.5 * WIDTH + margin) * scale, fill=colour)
    canvas.polygon(head.ravel().tolist(), "white", "black", round(OUTLINE * scale))
