"""The box that best explains a photo, and how far to trust it."""

from dataclasses import dataclass

import numpy as np

from scenelens.core.arrays import FloatArray
from scenelens.core.options import Sampling
from scenelens.room.candidates import Candidates
from scenelens.room.cues import Evidence, weighed_maps
from scenelens.room.integrals import Integrals
from scenelens.room.outline import in_view
from scenelens.room.refinement import refined
from scenelens.scene.cuboid import FLOOR, OUTWARD, faces_met, inverse_depths

# A floor this many times nearer than the depth map has it lies along the horizon, and is none.
MOST_FLOOR_MISMATCH = 5


@dataclass(frozen=True)
class Search:
    """The switches of the search for a box."""

    sampling: Sampling = "fine"
    refine: bool = True


def fit_box(evidence: Evidence, weights: FloatArray, search: Search) -> FloatArray:
    """The nearness of each face, 0 for those out of view. `weights` has one for each cue."""
    on_faces, on_edges = weighed_maps(evidence, weights[:, None])
    candidates = Candidates.of(evidence, search.sampling)
    sums = Integrals(evidence.camera, on_faces, on_edges).sums(candidates.sides, candidates.levels)
    nearness = candidates.nearness(candidates.best(sums[..., 0], weights))
    if search.refine:
        nearness = refined(nearness, evidence, on_faces[..., 0], on_edges[..., 0])
    heights = inverse_depths(nearness, evidence.rays).max(axis=-1) * evidence.maps.depth
    if nearness[FLOOR] > MOST_FLOOR_MISMATCH * np.median(heights):
        nearness[FLOOR] = 0
    return in_view(nearness, evidence.camera)


def doubts(evidence: Evidence, nearness: FloatArray) -> FloatArray:
    """What foretells a wrong box, as logarithms: maps that disagree with it, and unsure maps."""
    faces = faces_met(nearness, evidence.rays)
    chances = np.take_along_axis(evidence.chances, faces[..., None], axis=-1)
    facing = evidence.maps.normals * (OUTWARD @ evidence.camera.rotation.T)[faces]
    sureness = [chances.mean(), facing.sum(axis=-1).mean(), evidence.chances.max(axis=-1).mean()]
    return np.asarray(np.log(1.01 - np.array(sureness)))
