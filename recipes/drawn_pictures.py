"""Make the kinds of picture that the photo sets lack, for the teacher to tag like any other:
documents, screenshots, charts, sketches and black-and-white photos."""

import random
import textwrap
from pathlib import Path

import numpy as np
from photo_sets import Shot, shots
from PIL import Image, ImageDraw, ImageFilter, ImageFont, ImageOps
from recipe import Recipe

from scenelens.media import read_photo
from scenelens.objects.places import overview
from scenelens.runtime.backbones import ImageTower

OF_EACH_KIND = 45
WORDS = "".join(x.read_text() for x in sorted(Path(__file__).parents[1].glob("docs/*.md"))).split()


def colour(low: int = 0, high: int = 255) -> tuple[int, ...]:
    return tuple(random.randint(low, high) for _ in range(3))


def write(page: Image.Image, box: tuple[int, ...], size: int, fill: str = "black") -> None:
    left, top, right, bottom = box
    start, font = random.randrange(len(WORDS) - 1500), ImageFont.load_default(size)
    lines = textwrap.wrap(" ".join(WORDS[start : start + 1500]), max(4, 2 * (right - left) // size))
    for line, y in zip(lines, range(top, bottom - size, int(size * 1.45)), strict=False):
        ImageDraw.Draw(page).text((left, y), line * (random.random() > 0.12), fill, font)


def document(photo: Image.Image) -> Image.Image:
    page, margin = Image.new("RGB", (850, 1150), colour(235)), random.randint(50, 130)
    write(page, (margin, 60, 600, 150), 34)
    write(page, (margin, 170, 850 - margin, random.randint(700, 1100)), random.randint(12, 22))
    if random.random() < 0.5:
        return page
    desk = photo.resize((8, 8)).resize((1000, 1300), Image.Resampling.BICUBIC)
    tilted = page.convert("RGBA").rotate(random.uniform(-6, 6), Image.Resampling.BILINEAR, True)
    desk.paste(tilted, (30, 30), tilted)
    return desk


def screenshot(photo: Image.Image) -> Image.Image:
    (width, height), dark = (
        random.choice([(1280, 800), (1366, 768), (500, 1000)]),
        random.random() < 0.35,
    )
    page = Image.new("RGB", (width, height), colour(10, 40) if dark else colour(240))
    draw, ink, side = (
        ImageDraw.Draw(page),
        "white" if dark else "black",
        width // 5 * (width > height),
    )
    draw.rectangle((0, 0, side, height), colour(30, 60) if dark else colour(215, 235))
    draw.rectangle((0, 0, width, 64), colour(40, 220))
    draw.rounded_rectangle((110, 16, width - 120, 48), 14, "white")
    for x in (16, 44, 72, width - 90, width - 50):
        draw.ellipse((x, 24, x + 18, 42), colour())
    write(page, (120, 22, 360, 50), 15)
    write(page, (14, 90, side, 500 * bool(side)), 16, ink)
    for top in range(90, height - 80, step := random.randint(90, 220)):
        page.paste(ImageOps.fit(photo, (step - 20,) * 2), (side + 20, top))
        write(page, (side + step + 20, top, width - 130, top + step - 20), 15, ink)
        draw.rounded_rectangle((width - 110, top, width - 20, top + 34), 8, (30, 110, 230))
    return page


def chart(_: Image.Image) -> Image.Image:
    page, values = Image.new("RGB", (900, 640), "white"), random.choices(range(90, 520), k=8)
    draw, kind, ink = ImageDraw.Draw(page), random.randrange(3), colour(0, 200)
    write(page, (260, 16, 700, 60), 24)
    if kind == 0:
        for end in np.cumsum(values)[::-1] * 360 / sum(values):
            draw.pieslice((200, 90, 700, 590), 0, end, colour(40, 230), "white")
        return page
    draw.line((80, 70, 80, 570, 860, 570), "black", 2)
    for step, value in enumerate(values):
        draw.text((40, 560 - 68 * step), str(10 * step), "black", font_size=16)
        draw.text((115 + 92 * step, 580), str(2010 + step), "black", font_size=16)
        if kind == 1:
            draw.rectangle((105 + 92 * step, value, 170 + 92 * step, 570), ink)
    if kind == 2:
        draw.line([(135 + 92 * step, value) for step, value in enumerate(values)], ink, 4)
    return page


def sketch(photo: Image.Image) -> Image.Image:
    lines = photo.convert("L").filter(ImageFilter.SMOOTH_MORE).filter(ImageFilter.CONTOUR)
    return ImageOps.autocontrast(lines, 2)


if __name__ == "__main__":
    recipe = Recipe.from_command_line(__doc__)
    random.seed(0)
    photos, teacher = iter(shots(recipe, "voc")[::-1]), ImageTower(recipe.runtime)
    (recipe.work / "drawn").mkdir(exist_ok=True)
    for kind in (document, screenshot, chart, sketch, ImageOps.grayscale):
        for number in range(OF_EACH_KIND):
            path = recipe.work / f"drawn/{kind.__name__}_{number}.jpg"
            kind(Image.open(next(photos).path)).save(path, quality=90)
            shot = Shot("drawn", path, recipe.work / "cached", (0, 0))
            shot.store("overview", overview=overview(shot.load()), photo=teacher(read_photo(path)))
