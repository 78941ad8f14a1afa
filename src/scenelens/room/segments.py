"""Straight line segments of a photo."""

import cv2
import numpy as np

from scenelens.core.arrays import FloatArray, Pixels
from scenelens.media import Photo

WORKING_PIXELS = 640 * 480
LSD_SCALE = 0.7
SHORTEST_PX = 15
MOST_SEGMENTS = 400
# A frame or a letterbox around the photo gives long lines that say nothing of the scene.
BORDER_PX = 10
# Enlarged, a smaller photo shows the edges of its own pixels.
LEAST_SIDE_PX = 48


def find_segments(photo: Photo) -> FloatArray:
    """The longest segments, by LSD. -> (N, 2 ends, 2) in pixels of the full photo."""
    size = photo.grid(WORKING_PIXELS)
    # A panorama bends straight lines, so no pinhole camera and no room can be fitted to it.
    if photo.is_panorama or min(*size, photo.width, photo.height) < LEAST_SIDE_PX:
        return np.zeros((0, 2, 2))
    grey = np.asarray(cv2.cvtColor(photo.resized(*size), cv2.COLOR_RGB2GRAY), np.uint8)
    ends = _detected(grey)
    lengths = np.linalg.norm(ends[:, 0] - ends[:, 1], axis=1)
    margins = np.hstack([ends.max(axis=1), size - ends.min(axis=1)]).min(axis=1)
    usable = np.flatnonzero((lengths >= SHORTEST_PX) & (margins >= BORDER_PX))
    longest = usable[np.argsort(-lengths[usable], kind="stable")[:MOST_SEGMENTS]]
    return np.asarray(ends[longest] * photo.extent[:2] / size)


def _detected(grey: Pixels) -> FloatArray:
    found = cv2.createLineSegmentDetector(cv2.LSD_REFINE_STD, LSD_SCALE).detect(grey)[0]
    return np.zeros((0, 2, 2)) if found is None else found.reshape(-1, 2, 2) + np.float64(0.5)
