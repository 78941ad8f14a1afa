"""Score a model's rooms against labelled ones."""

from collections import defaultdict
from collections.abc import Callable, Iterable
from dataclasses import dataclass

import numpy as np

from scenelens.core.errors import InputError
from scenelens.core.options import Options
from scenelens.datasets.room_views import RoomView
from scenelens.datasets.rooms import LabelledRoom
from scenelens.evaluation.intervals import Estimate, mean_estimate
from scenelens.evaluation.metrics.rooms import corner_error, mask_corners, pixel_error
from scenelens.media import Photo
from scenelens.pipeline.measurements import known_intrinsics
from scenelens.room.estimator import RoomEstimator, Space
from scenelens.room.geometry import RoomGeometry
from scenelens.room.outline import in_view
from scenelens.room.segments import find_segments
from scenelens.runtime.encoder import Features
from scenelens.scene.cuboid import FLOOR, UNLABELLED, WALLS, face_names

# With this, the metres that are found are camera heights, as the true ones are.
OPTIONS = Options(room="always", camera_height=1.0)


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
        intrinsics = known_intrinsics(None, room.photo, None)
        segments, size = find_segments(room.photo), (room.photo.width, room.photo.height)
        space = estimator.estimate(segments, size, encoder(room.photo), intrinsics, None, OPTIONS)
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
    nearness = found.nearness[face_names(view.camera.rotation, found.camera.rotation)][WALLS]
    both = (true_nearness > 0) & (nearness > 0)
    walls = "wall_distance_error" if found.nearness[FLOOR] else "wall_distance_error_without_floor"
    return {
        "focal_error": [abs(found.camera.intrinsics[0, 0] / view.camera.intrinsics[0, 0] - 1)],
        walls: np.abs(true_nearness[both] / nearness[both] - 1).tolist(),
    }
