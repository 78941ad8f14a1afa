"""Repaint a room's walls and lay a plank floor: python examples/repaint.py PHOTO OUT.png"""

import sys

import cv2
import numpy as np
from numpy.typing import ArrayLike
from PIL import Image

import scenelens

PAINT, WOOD = (70, 130, 140), (170, 120, 75)
PLANK_LENGTH_M, PLANK_WIDTH_M, PIXELS_A_METRE = 1.2, 0.15, 80


def planks() -> np.ndarray:
    """A picture of 16 staggered planks that repeats without a seam."""
    length, width = int(PLANK_LENGTH_M * PIXELS_A_METRE), int(PLANK_WIDTH_M * PIXELS_A_METRE)
    random = np.random.default_rng(0)
    boards = np.ones((16, width, length, 1)) * random.uniform(0.8, 1.1, (16, 1, 1, 1))
    boards[:, 0] = boards[:, :, 0] = 0.7
    return np.float32(
        np.vstack([np.roll(each, random.integers(length), 1) for each in boards]) * WOOD
    )


def covered(pixels: np.ndarray, mask: np.ndarray, material: ArrayLike, blur: int) -> np.ndarray:
    """Lay `material` where `mask` is, in the old surface's light. Blur hides its pattern."""
    brightness = cv2.cvtColor(pixels, cv2.COLOR_RGB2GRAY)
    light, weight = (cv2.blur(each, (blur, blur)) for each in (brightness * mask, mask))
    shade = light / (weight + 1e-4) / np.average(brightness + 1, weights=mask + 1e-6)
    return pixels + mask[..., None] * (shade[..., None] * np.float32(material) - pixels)


def repainted(analyzer: scenelens.Analyzer, path: str) -> Image.Image:
    # Doubtful objects count too: paint on a door is worse than a patch of bare wall.
    options = scenelens.Options(room="always", min_score=0.2)
    scene = analyzer.analyze(path, options=options)
    bare = analyzer.surfaces(path, scene)
    size = scene.width, scene.height
    pixels = np.float32(scenelens.read_photo(path, side=max(size)).pixels)

    walls = [mask for face, mask in bare.items() if face.endswith("wall")]
    if walls:
        pixels = covered(pixels, sum(walls), PAINT, blur=max(size) // 200 + 1)
    if "floor" in bare:
        from_metres = scenelens.RoomGeometry.of(scene).homography("floor")
        from_texture = from_metres / (PIXELS_A_METRE, PIXELS_A_METRE, 1)
        floor = cv2.warpPerspective(planks(), from_texture, size, borderMode=cv2.BORDER_WRAP)
        pixels = covered(pixels, bare["floor"], floor, blur=max(size) // 15 + 1)
    return Image.fromarray(pixels.clip(0, 255).astype(np.uint8))


if __name__ == "__main__":
    photo, out = sys.argv[1:]
    try:
        picture = repainted(scenelens.Analyzer(), photo)
        with open(out, "xb") as file:  # Never over another file.
            picture.save(file)
    except (scenelens.ScenelensError, OSError) as error:
        sys.exit(str(error))
