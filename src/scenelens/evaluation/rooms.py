"""Score a model's rooms against labelled ones, by LSUN's pixel and corner errors."""

from collections import defaultdict
from collections.abc import Callable, Iterable
from dataclasses import dataclass

import cv2
import numpy as np
from scipy.ndimage import distance_transform_edt
from scipy.optimize import linear_sum_assignment

from scenelens.core.arrays import FloatArray, IntArray
from scenelens.core.errors import InputError
from scenelens.core.options import Options
from scenelens.datasets.panoramas import RoomView
from scenelens.datasets.rooms import LabelledRoom
from scenelens.evaluation.intervals import Estimate, mean_estimate
from scenelens.media import Photo
from scenelens.room.estimator import RoomEstimator, Space
from scenelens.room.geometry import RoomGeometry, in_view
from scenelens.room.segments import find_segments
from scenelens.runtime.encoder import Features
from scenelens.scene.room import FLOOR, OUTWARD, UNLABELLED, WALLS, face_names

# With this, the metres that are found are camera heights, as the true ones are.
OPTIONS = Options(room="always", camera_height=1.0)
# A corner that is missing or extra costs as much as one that is a third of the diagonal away.
UNMATCHED_CORNER = 1 / 3
# In diagonals: along a thin wedge, three faces touch in several places that are one corner.
CORNER_REACH = 0.01


@dataclass(frozen=True)
class Errors:
    """In percent."""

    count: int
    mean: Estimate | None
    median: float


def evaluate_rooms(
    rooms: Iterable[LabelledRoom | RoomView],
    encoder: Callable[[Photo], Features],
    estimator: RoomEstimator,
) -> dict[str, Errors]:
    errors = defaultdict[str, list[float]](list)
    for room in rooms:
        segments, features = find_segments(room.photo), encoder(room.photo)
        prediction = estimator.predict(room.photo, segments, features, None, OPTIONS)
        space = prediction.space(None, OPTIONS)
        for name, values in room_errors(room, space).items():
            errors[name] += [100 * value for value in values]
    if not errors:
        raise InputError("None of the rooms is a cuboid, so there is nothing to score.")
    return {
        name: Errors(len(values), mean_estimate(np.array(values)), float(np.median(values)))
        for name, values in errors.items()
        if values
    }


def room_errors(room: LabelledRoom | RoomView, space: Space) -> dict[str, list[float]]:
    """As shares. A photo that is given no room has all its pixels wrong, and no corner."""
    truth, geometry = room.faces, space.geometry
    size = truth.shape[1], truth.shape[0]
    faces = geometry.face_mask(size) if geometry else np.full(truth.shape, UNLABELLED)
    corners = np.reshape(space.room.corners if space.room else (), (-1, 2)) / space.size * size
    errors = {
        "pixel_error": [pixel_error(faces, truth)],
        "corner_error": [corner_error(corners, mask_corners(truth), size)],
    }
    if geometry and isinstance(room, RoomView):
        errors |= _errors_in_space(room, geometry)
    return errors


def _errors_in_space(view: RoomView, found: RoomGeometry) -> dict[str, list[float]]:
    """Walls count where both boxes have them in view. Without a floor, the scale is a guess."""
    true_nearness = in_view(view.nearness, view.camera)[WALLS]
    nearness = found.nearness[face_names(view.camera.R, found.camera.R)][WALLS]
    both = (true_nearness > 0) & (nearness > 0)
    walls = "wall_distance_error" if found.nearness[FLOOR] else "wall_distance_error_without_floor"
    return {
        "focal_error": [abs(found.camera.K[0, 0] / view.camera.K[0, 0] - 1)],
        walls: np.abs(true_nearness[both] / nearness[both] - 1).tolist(),
    }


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
