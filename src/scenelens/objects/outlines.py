"""Masks and outlines: of whatever a box holds, and of the surroundings, such as sky and walls."""

from collections.abc import Sequence
from dataclasses import dataclass

import cv2
import numpy as np

from scenelens.core.arrays import Boxes, FloatArray, Pixels, logit, sigmoid
from scenelens.core.boxes import TINY, centres, sizes
from scenelens.media import Photo
from scenelens.runtime import once
from scenelens.runtime.encoder import Features
from scenelens.runtime.model_folder import ModelFolder
from scenelens.runtime.network import Runtime
from scenelens.scene.outlines import mask_to_outline
from scenelens.scene.parts import Outline
from scenelens.vocabulary.meanings import lineage

HEAD, SURROUNDINGS = "outlines", "surroundings"
SIDE = 64
# A frame shows a little around its box, where the background is.
FRAME_SCALE = 8 / 7
WHOLE_PHOTO = np.array([0, 0, 1, 1], np.float32)
FRAMES_AT_ONCE = 32
# A mask is snapped to the photo's edges on cells of about this many pixels, and at most so many.
FINE_CELL_PX, MOST_FINE_CELLS = 2.0, 224
# How much a cell's colour counts beside the head's logit, and the least contrast that counts fully.
COLOUR_WEIGHT, LEAST_CONTRAST = 2.0, 25.0
# In cells: how far a simplified ring may stray.
TOLERANCE = 0.6
# Smaller pieces and holes are noise: as a share of the largest ring, and of the photo.
LEAST_RING, LEAST_PIECE = 0.04, 0.006
LEAST_SURROUNDINGS = 0.015
COMPARED_CELLS = 96
TAKEN_FOR_FLOOR = ("road", "sidewalk", "dirt", "sand", "field", "snow")


@dataclass(frozen=True, eq=False)
class Mask:
    """`chances` (rows, columns) lies over `frame`, a box in shares of the photo."""

    frame: Boxes
    chances: FloatArray

    def box(self) -> Boxes:
        left, top, width, height = cv2.boundingRect((self.chances > 0.5).astype(np.uint8))
        shares = np.array([[left, top], [left + width, top + height]]) / self.chances.shape[::-1]
        return np.asarray(self.frame[:2] + shares * sizes(self.frame)).ravel()

    def within(self, box: Boxes) -> "Mask":
        """Without the cells that a box does not touch."""
        cells = np.array(self.chances.shape[::-1])
        low, high = (box.reshape(2, 2) - self.frame[:2]) / sizes(self.frame) * cells
        (left, top), (right, bottom) = low.clip(0).astype(int), high.clip(0).astype(int) + 1
        kept = np.zeros_like(self.chances)
        kept[top:bottom, left:right] = self.chances[top:bottom, left:right]
        return Mask(self.frame, kept)

    def snapped(self, photo: Photo) -> "Mask":
        """On finer cells, where each one near the edge goes to the side whose colour it has."""
        extent = sizes(self.frame) * photo.pixels.shape[1::-1]
        fine = extent / max(FINE_CELL_PX, extent.max() / MOST_FINE_CELLS)
        if (factor := (fine / self.chances.shape[::-1]).max()) <= 1:
            return self
        size, window = tuple(np.ceil(fine).astype(int).tolist()), (2 * round(1.5 * factor) + 1,) * 2
        colours = framed(photo.pixels, self.frame, size, oversampling=1).astype(np.float32)
        chances = np.asarray(cv2.resize(self.chances, size), np.float32)
        inside, outside = (_local_mean(colours, each**3, window) for each in (chances, 1 - chances))
        contrast = inside - outside
        side = np.einsum("...c,...c", colours - (inside + outside) / 2, contrast)
        side /= np.einsum("...c,...c", contrast, contrast) + LEAST_CONTRAST**2
        votes = cv2.blur(COLOUR_WEIGHT * (2 * side).clip(-1, 1), (3, 3))
        return Mask(self.frame, sigmoid(logit(chances) + votes))

    def outline(self, photo: Photo, box: Boxes) -> Outline:
        """In the photo's pixels, and inside `box`. A faint mask gives its likeliest part."""
        chances = self.snapped(photo).chances
        chances = chances / np.clip(chances.max(), TINY, 1)
        found = mask_to_outline(chances, self.frame * photo.extent, TOLERANCE)
        low, high = (box * photo.extent).round(2).reshape(2, 2)
        rings = [np.clip(ring, low, high) for ring in found]
        areas = [cv2.contourArea(ring.astype(np.float32)) for ring in rings]
        kept = (x for x, area in zip(rings, areas, strict=True) if area > LEAST_RING * max(areas))
        return tuple(tuple(map(tuple, ring.tolist())) for ring in kept)


def _local_mean(colours: FloatArray, weights: FloatArray, window: tuple[int, ...]) -> FloatArray:
    each = cv2.merge([weights + 1e-4] * 3)
    return np.asarray(cv2.blur(colours * each, window) / cv2.blur(each, window))


def frames_of(boxes: Boxes) -> Boxes:
    reach = np.maximum(sizes(boxes), 1e-3) * FRAME_SCALE / 2
    return np.hstack([centres(boxes) - reach, centres(boxes) + reach]).astype(np.float32)


def framed(
    pixels: Pixels, frame: Boxes, size: Sequence[int] = (SIDE, SIDE), oversampling: int = 2
) -> Pixels:
    """The part of an image in a frame (4,), given in shares of it, resampled to `size`."""
    full, fine = np.array(pixels.shape[1::-1]), np.multiply(size, oversampling)
    step = sizes(frame) * full / fine
    matrix = np.column_stack([np.diag(step), frame[:2] * full + step / 2 - 0.5])
    flags = cv2.INTER_LINEAR | cv2.WARP_INVERSE_MAP
    sampled = cv2.warpAffine(pixels, matrix, fine.tolist(), None, flags, cv2.BORDER_REPLICATE)
    return np.asarray(cv2.resize(sampled, size, interpolation=cv2.INTER_AREA), np.uint8)


def shared_areas(masks: Sequence[Mask]) -> FloatArray:
    """Of each two masks, in cells of a coarse grid. The diagonal has their own. -> (N, N)."""
    cells = np.zeros((len(masks), COMPARED_CELLS**2), np.float32)
    for row, mask in enumerate(masks):
        step = sizes(mask.frame) * COMPARED_CELLS / mask.chances.shape[::-1]
        matrix = np.column_stack([np.diag(step), mask.frame[:2] * COMPARED_CELLS + step / 2 - 0.5])
        cells[row] = cv2.warpAffine(mask.chances, matrix, (COMPARED_CELLS,) * 2).ravel() > 0.5
    return cells @ cells.T


class Segmenter:
    def __init__(self, model: ModelFolder, runtime: Runtime) -> None:
        self._classes = (model.manifest.surroundings or model.lacks(SURROUNDINGS)).classes
        self._things = once(lambda: runtime.head(model.graph(HEAD), bf16=True))
        self._map = once(lambda: runtime.head(model.graph(SURROUNDINGS), bf16=True))

    def surroundings(self, features: Features, indoors: bool = False) -> dict[str, Mask]:
        """Each class that covers enough of the photo, in all its pieces.

        A cell that is surely ground goes to its likeliest kind, though that may be in doubt.
        """
        (maps,) = self._map()(patches=features.patches[None])
        if indoors:
            paved = np.isin(self._classes, TAKEN_FOR_FLOOR)
            maps[self._classes.index("floor")] += maps[paved].sum(axis=0)
            maps[paved] = 0
        total, winners, found = maps.sum(axis=0), maps.argmax(axis=0), {}
        for index in np.unique(winners[total > 0.5]):
            runner_up = np.delete(maps, index, axis=0).max(axis=0)
            chances = np.minimum(total, maps[index] / (maps[index] + runner_up + TINY))
            _, pieces, stats, _ = cv2.connectedComponentsWithStats((chances > 0.5).view(np.uint8))
            small = stats[:, cv2.CC_STAT_AREA] < LEAST_PIECE * pieces.size
            chances[small[pieces] & (pieces > 0)] = 0
            if (chances > 0.5).mean() >= LEAST_SURROUNDINGS:
                found[self._classes[index]] = Mask(WHOLE_PHOTO, chances)
        return found

    def masks(
        self,
        photo: Photo,
        features: Features,
        boxes: Boxes,
        labels: Sequence[str | None],
        surroundings: dict[str, Mask],
    ) -> list[Mask]:
        """For boxes in shares of the photo. One that is labelled as surroundings takes its part."""
        found: dict[int, Mask] = {}
        for row, label in enumerate(labels):
            for name in filter(surroundings.__contains__, lineage(label or "")):
                if (part := surroundings[name].within(boxes[row])).chances.max() > 0.5:
                    found[row] = part
        rows, frames = [row for row in range(len(boxes)) if row not in found], frames_of(boxes)
        for start in range(0, len(rows), FRAMES_AT_ONCE):
            batch = rows[start : start + FRAMES_AT_ONCE]
            pixels = np.stack([framed(photo.pixels, frames[row]) for row in batch])
            inputs = {"patches": features.patches[None], "frames": frames[batch], "pixels": pixels}
            for row, chances in zip(batch, self._things()(**inputs)[0], strict=True):
                found[row] = Mask(frames[row], chances)
        return [found[row] for row in range(len(boxes))]
