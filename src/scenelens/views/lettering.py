"""Measuring and drawing one line of text, in OpenCV's font. Pillow's own has no accents."""

import unicodedata

import cv2
import numpy as np
from PIL import Image

from scenelens.views.phrases import printable

LONGEST_TEXT = 32
WEIGHT = 450
BASELINE = 0.33  # below the middle of a line, in font sizes


def shortened(text: str, length: int = LONGEST_TEXT) -> str:
    text = printable(unicodedata.normalize("NFC", text))
    return text if len(text) <= length else f"{text[: length - 1]}…"


def text_width(text: str, font_size: int) -> int:
    """The font has no wide characters, such as 猫. A browser gives each the font's size."""
    narrow = "".join(each for each in text if unicodedata.east_asian_width(each) not in "WF")
    width = cv2.getTextSize((0, 0), narrow, (0, 0), cv2.FontFace("sans"), font_size, WEIGHT)[2]
    return int(width) + font_size * (len(text) - len(narrow))


def text_mask(text: str, size: tuple[int, int], font_size: int) -> Image.Image:
    """The text, white on black, in the middle of a picture of `size`."""
    mask = np.zeros(size[::-1], np.uint8)
    start = (size[0] - text_width(text, font_size)) // 2, round(size[1] / 2 + BASELINE * font_size)
    cv2.putText(mask, text, start, (255,), cv2.FontFace("sans"), font_size, WEIGHT)
    return Image.fromarray(mask)
