"""LSUN's two errors of a room's layout, as shares from 0 to 1."""

import cv2
import numpy as np
from scipy.ndimage import distance_transform_edt
from scipy.optimize import linear_sum_assignment

from scenelens.core.arrays import FloatArray, IntArray
from scenelens.scene.cuboid import OUTWARD, UNLABELLED

# A corner that is missing or extra costs as much as one that is a third of the diagonal away.
UNMATCHED_CORNER = 1 / 3
# In diagonals: along a thin wedge, three faces touch in several places that are one corner.
CORNER_REACH = 0.01


def pixel_error(found: IntArray, truth: IntArray) -> float:
    """The share of labelled pixels on the wrong face, under the best matching of faces."""
    count, both = len(OUTWARD), (found != UNLABELLED) & (truth != UNLABELLED)
    pairs = truth[both].astype(int) * count + found[both]
    overlaps = np.bincount(pairs, minlength=count**2).reshape(count, count)
    matched = overlaps[linear_sum_assignment(-overlaps)].sum()
    return float(1 - matched / (truth != UNLABELLED).sum())


def corner_error(found: FloatArray, truth: FloatArray, size: tuple[int, int]) -> float:
    """The mean distance between matched corners, (N, 2) and (M, 2), in diagonals of the photo."""
    distances = np.linalg.norm(found[:, None] - truth, axis=-1) / np.hypot(*size)
    matched = distances[linear_sum_assignment(distances)].sum()
    unmatched = abs(len(found) - len(truth)) * UNMATCHED_CORNER
    return float((matched + unmatched) / max(len(found), len(truth), 1))


def mask_corners(faces: IntArray) -> FloatArray:
    """Where three faces of a mask meet, or two and the border, in its pixels. -> (N, 2)."""
    outside = len(OUTWARD)
    padded = np.pad(_filled(faces), 1, constant_values=outside)
    bits = np.left_shift(1, padded, dtype=np.uint8, casting="unsafe")
    meeting = np.bitwise_count(bits[:-1, :-1] | bits[1:, :-1] | bits[:-1, 1:] | bits[1:, 1:]) >= 3
    side = 1 + 2 * round(CORNER_REACH * np.hypot(*faces.shape) / 2)
    near = cv2.dilate(meeting.astype(np.uint8), np.ones((side, side), np.uint8))
    groups, points = cv2.connectedComponents(near)[1][meeting], np.argwhere(meeting)[:, ::-1]
    return np.reshape([points[groups == each].mean(axis=0) for each in np.unique(groups)], (-1, 2))


def _filled(faces: IntArray) -> IntArray:
    """Each unlabelled pixel takes the nearest face."""
    unlabelled = faces == UNLABELLED
    if not unlabelled.any():
        return faces
    return np.asarray(faces[tuple(distance_transform_edt(unlabelled, return_indices=True)[1])])
