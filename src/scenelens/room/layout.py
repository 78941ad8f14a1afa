"""The box that best explains a photo, and how far to trust it."""

from collections.abc import Callable
from dataclasses import dataclass

import numpy as np

from scenelens.core.arrays import FloatArray, IntArray
from scenelens.core.options import Sampling
from scenelens.room.candidates import Candidates, Integrals
from scenelens.room.cues import AXIS_OF_FACE, Evidence, weighed_maps
from scenelens.room.geometry import in_view
from scenelens.scene.room import CEILING, FLOOR, OUTWARD, faces_met, inverse_depths, nearest_edges

# A floor this many times nearer than the depth map has it lies along the horizon, and is none.
MOST_FLOOR_MISMATCH = 5
# In radians: how far from an edge a cell and a segment still have a say.
CELL_REACH, SEGMENT_REACH = 0.06, 0.03
# In cells: an edge is blurred, so that the score changes smoothly as it crosses them.
CELL_BLUR = 0.5
# In diagonals of the photo: a segment this far from an edge counts half.
SEGMENT_BLUR = 0.008
# What a diagonal of segment on an edge is worth, in the SVM's unit: a share of the photo.
SEGMENT_WEIGHT = 0.2
FIRST_STEP, LAST_STEP, MOST_MOVES = 0.04, 0.002, 30

Score = Callable[[FloatArray], FloatArray]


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
    facing = evidence.maps.normals * (OUTWARD @ evidence.camera.R.T)[faces]
    sureness = [chances.mean(), facing.sum(axis=-1).mean(), evidence.chances.max(axis=-1).mean()]
    return np.asarray(np.log(1.01 - np.array(sureness)))


def refined(
    nearness: FloatArray, evidence: Evidence, on_faces: FloatArray, on_edges: FloatArray
) -> FloatArray:
    """A pattern search on the maps that chose the box, and on the segments along its edges."""
    present = np.flatnonzero(nearness)
    if len(present) < 2:
        return nearness
    of_cells = _cell_score(nearness, evidence, on_faces, on_edges)
    of_segments = _segment_score(nearness, evidence)
    moves = np.eye(len(nearness))[present]
    moves = np.vstack([0 * moves[0], moves, -moves])
    step = FIRST_STEP
    for _ in range(MOST_MOVES):
        trials = nearness * np.exp(step * moves)
        best = (of_cells(trials) + of_segments(trials)).argmax()
        nearness, step = trials[best], step if best else step / 2
        if step < LAST_STEP:
            break
    return nearness


def _cell_score(
    nearness: FloatArray, evidence: Evidence, on_faces: FloatArray, on_edges: FloatArray
) -> Score:
    rays = evidence.rays.reshape(-1, 3)
    pairs = nearest_edges(nearness, rays)
    cells = np.flatnonzero(np.abs(_offsets(rays, pairs)(nearness[None])[0]) < CELL_REACH)
    pairs, offsets = pairs[cells], _offsets(rays[cells], pairs[cells])
    on_first, on_second = on_faces.reshape(len(rays), -1)[cells, pairs.T]
    gains = (on_first - on_second) / 2

    camera = evidence.camera
    side = camera.size[0] / evidence.maps.size[0] / camera.K[0, 0]  # In radians.
    blur = float(CELL_BLUR * side)
    solid_angles = side**2 / np.linalg.norm(rays[cells], axis=1) ** 3
    levels = (pairs[:, 0] == CEILING).astype(int)
    energies = on_edges.reshape(2, 3, -1)[levels, _edge_axes(pairs), cells]
    energies = (energies * solid_angles / (blur * np.sqrt(2 * np.pi))).astype(np.float32)

    def score(trials: FloatArray) -> FloatArray:
        blurs = offsets(trials) / blur
        bells = np.exp(-(blurs**2).clip(max=60) / 2)
        return np.asarray(np.tanh(blurs) @ gains + bells @ energies)

    return score


def _segment_score(nearness: FloatArray, evidence: Evidence) -> Score:
    rays = evidence.camera.unproject(evidence.segments.mean(axis=1))
    pairs = nearest_edges(nearness, rays)
    along = evidence.axes[np.arange(len(rays)), _edge_axes(pairs)] > 0
    near = along & (np.abs(_offsets(rays, pairs)(nearness[None])[0]) < SEGMENT_REACH)
    offsets = _offsets(rays[near], pairs[near])
    lengths = np.linalg.norm(np.diff(evidence.segments[near], axis=1)[:, 0], axis=1)
    weights = SEGMENT_WEIGHT * lengths / np.hypot(*evidence.camera.size)
    blur = SEGMENT_BLUR * evidence.span
    return lambda trials: 1 / (1 + (offsets(trials) / blur) ** 2) @ weights


def _offsets(rays: FloatArray, pairs: IntArray) -> Score:
    """For boxes (B, 5), the radians by which each ray lies on its pair's first face. -> (B, N)."""
    units = rays / np.linalg.norm(rays, axis=1, keepdims=True)
    # An offset is linear in each face's share of its pair's nearness, so one product gives all.
    terms = np.zeros((len(OUTWARD), len(OUTWARD), len(rays)), np.float32)
    for (own, other), sign in ((pairs.T, 1), (pairs.T[::-1], -1)):
        terms[own, other, np.arange(len(rays))] = sign * (units * OUTWARD[own]).sum(axis=1)

    def offsets(boxes: FloatArray) -> FloatArray:
        shares = boxes[..., None] / (np.hypot(boxes[..., None], boxes[:, None]) + 1e-12)
        return np.tensordot(shares.astype(np.float32), terms)

    return offsets


def _edge_axes(pairs: IntArray) -> IntArray:
    """An edge runs along the axis that neither of its faces is across."""
    return np.asarray((3 - AXIS_OF_FACE[pairs].sum(axis=1)) % 3)
