"""The camera and the box of a photo that is labelled with a mask alone."""

import itertools
from collections.abc import Iterator

import numpy as np

from scenelens.core.arrays import FloatArray, IntArray
from scenelens.datasets.room_views import RoomView
from scenelens.datasets.rooms import LabelledRoom
from scenelens.media import Photo
from scenelens.pipeline.measurements import known_intrinsics
from scenelens.room.candidates import Candidates
from scenelens.room.cues import GROUP_OF_CUE
from scenelens.room.integrals import Integrals
from scenelens.room.outline import in_view
from scenelens.room.segments import find_segments
from scenelens.room.vanishing import fit_camera
from scenelens.scene.cuboid import FLOOR, LEFT, OUTWARD, RIGHT, UNLABELLED, faces_met
from scenelens.scene.pinhole import Pinhole, sampled

CELLS = 96 * 72
LARGEST_ERROR = 0.08
# The mask's edges are the room's own, so they outvote the lines of skewed furniture.
EDGE_VOTES = 3


def boxed(room: LabelledRoom) -> RoomView | None:
    """None where no box comes near the mask, as for a room that is no cuboid."""
    photo = room.photo
    shades = np.repeat(((room.faces + 1) * 51.0).astype(np.uint8)[..., None], 3, axis=-1)
    edges = find_segments(Photo(shades, photo.width, photo.height))
    segments = np.concatenate([*[edges] * EDGE_VOTES, find_segments(photo)])
    size, intrinsics = (photo.width, photo.height), known_intrinsics(None, photo, None)
    camera = fit_camera(segments, size, intrinsics).camera
    fits = [_box_of(faces, camera) for faces in _namings(sampled(room.faces, *photo.grid(CELLS)))]
    error, nearness = min(fits, key=lambda fit: fit[0])
    if error > LARGEST_ERROR:
        return None
    return RoomView(room.name, photo, camera, nearness / (nearness[FLOOR] or 1))


def _namings(faces: IntArray) -> Iterator[IntArray]:
    """Data sets name walls by their place in the photo. Try each naming that keeps their order."""
    walls = [wall for wall in range(LEFT, RIGHT + 1) if (faces == wall).any()]
    walls.sort(key=lambda wall: np.nonzero(faces == wall)[1].mean())
    for names in itertools.combinations(range(LEFT, RIGHT + 1), len(walls)):
        renamed = faces.copy()
        for wall, name in zip(walls, names, strict=True):
            renamed[faces == wall] = name
        yield renamed


def _box_of(faces: IntArray, camera: Pinhole) -> tuple[float, FloatArray]:
    """The least share of wrong cells that a box can have, and that box."""
    right = (faces[..., None] == np.arange(len(OUTWARD)))[..., None].astype(np.float32)
    integrals = Integrals(camera, right, np.zeros((2, 3, *faces.shape, 1)))
    candidates = Candidates.spaced(1)
    sums = integrals.sums(candidates.sides, candidates.levels)[..., 0]
    nearness = in_view(
        candidates.nearness(candidates.best(sums, np.zeros(len(GROUP_OF_CUE)))), camera
    )
    wrong = faces_met(nearness, camera.rays(*faces.shape[::-1])) != faces
    return float(wrong[faces != UNLABELLED].mean()), nearness
