"""Text tags on a picture, which keep inside the frame and off each other."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from PIL import ImageDraw

from scenelens.core.boxes import intersection_areas
from scenelens.views.lettering import shortened, text_mask, text_width

# A point x, y, then the spot of the tag, in shares of it, that goes there.
Place = Sequence[float]

PADDING, GAP = 0.2, 0.1  # in font sizes
# How far a tag may move, in its own heights, when all of its places are taken. Nearest first.
SHIFTS = np.mgrid[-5:6, -5:6].reshape(2, -1).T
SHIFTS = SHIFTS[np.hypot(*SHIFTS.T).argsort(kind="stable")]


@dataclass(frozen=True)
class Tag:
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

    def scaled(self, scale: float) -> "Tag":
        left, top, right, bottom = (round(each * scale) for each in self.box)
        anchor = self.anchor and (self.anchor[0] * scale, self.anchor[1] * scale)
        return Tag(self.text, round(self.font_size * scale), (left, top, right, bottom), anchor)


class TagSpace:
    """Finds room for tags in a frame of `size`. The first tags get the best places."""

    def __init__(self, size: tuple[int, int], font_size: int) -> None:
        self._size, self._font_size = np.array(size), font_size
        self._taken = np.zeros((0, 4))

    def reserve(self, box: Sequence[float]) -> None:
        """Keep later tags off this box."""
        margin = GAP * self._font_size * np.array([-1, -1, 1, 1])
        self._taken = np.vstack([self._taken, box + margin])

    def place(self, text: str, places: Sequence[Place]) -> Tag | None:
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
        return Tag(text, font_size, (left, top, right, bottom), anchor)


def draw_tags(canvas: ImageDraw.ImageDraw, tags: Sequence[tuple[Tag, str]]) -> None:
    """Each tag comes with its colour. The lines to anchors go first, so that none crosses text."""
    for tag, fill in tags:
        if tag.anchor:
            canvas.line([tag.anchor, tag.centre], fill, width=max(1, tag.font_size // 10))
    for tag, fill in tags:
        left, top, right, bottom = tag.box
        canvas.rounded_rectangle((left, top, right - 1, bottom - 1), PADDING * tag.font_size, fill)
        mask = text_mask(tag.text, (right - left, bottom - top), tag.font_size)
        canvas.bitmap((left, top), mask, "black")
