"""The features of a candidate box, in the paper's five groups.

LM is line membership, GC geometric context, DP depth, NV normals, and PW the pairwise terms. A cue
is a map that is summed over the faces or along the edges, or else a measure of the box's shape.
"""

from collections.abc import Callable, Collection
from dataclasses import dataclass
from functools import cached_property

import cv2
import numpy as np

from scenelens.core.arrays import FloatArray
from scenelens.media import Photo
from scenelens.room.maps import RoomMaps
from scenelens.room.vanishing import fit_camera, segment_axes
from scenelens.scene.camera import Camera, upright_turn
from scenelens.scene.room import CEILING, CLUTTER, FLOOR, OUTWARD, SURFACE_OF_FACE, WALL

AXIS_OF_FACE = np.abs(OUTWARD).argmax(axis=1)
IS_SURFACE = np.eye(3, dtype=np.float32)[:, SURFACE_OF_FACE]
# What a wall meets at an edge, by the edge's level and axis.
EDGE_KINDS = np.array([[FLOOR, WALL, FLOOR], [CEILING, WALL, CEILING]])
LEAST_CHANCE = 0.02
SAMPLES_A_SEGMENT = 24
# A face's plane lies beyond this share of the depth map's points.
OUTER_QUANTILE = 0.97
# In camera heights: from the camera up to a usual ceiling, and across to a usual wall.
USUAL_HEADROOM, USUAL_WALL_DISTANCE = 0.8, 1.5
LARGEST_SURPRISE = 3.0
SHAPE_CUES = ("PW", "PW")


@dataclass(frozen=True, eq=False)
class Evidence:
    """All that is known of a photo before its box. `segments` is (N, 2, 2) in pixels."""

    maps: RoomMaps
    camera: Camera
    segments: FloatArray

    @classmethod
    def of(
        cls,
        maps: RoomMaps,
        photo: Photo,
        segments: FloatArray,
        intrinsics: FloatArray | None = None,
    ) -> "Evidence":
        """With the camera that the segments and the maps' normals give together."""
        size = photo.width, photo.height
        camera = fit_camera(segments, size, intrinsics, photo.focal_lengths, maps.sampled_normals())
        rotation = camera.R @ upright_turn(camera.R, maps.down())
        return cls(maps, Camera.of(camera.K, rotation, size), segments)

    @cached_property
    def rays(self) -> FloatArray:
        return self.camera.rays(*self.maps.size).astype(np.float32)

    @cached_property
    def chances(self) -> FloatArray:
        return self.maps.face_chances(self.camera.R.astype(np.float32))

    @cached_property
    def axes(self) -> FloatArray:
        """The axis that each segment runs along, as a row of one 1, or of none. -> (N, 3)."""
        return segment_axes(self.segments, self.camera)

    @cached_property
    def lines(self) -> FloatArray:
        """How much line along each axis crosses each cell, up to 1. -> (rows, columns, 3)."""
        columns, rows = size = self.maps.size
        starts, ends = (self.segments / self.camera.size * size).transpose(1, 0, 2)
        steps = (np.arange(SAMPLES_A_SEGMENT)[:, None, None] + 0.5) / SAMPLES_A_SEGMENT
        x, y = (starts + steps * (ends - starts)).astype(int).T
        cells = y.clip(0, rows - 1) * columns + x.clip(0, columns - 1)
        lengths = np.linalg.norm(ends - starts, axis=1) * self.axes.T / SAMPLES_A_SEGMENT
        sums = [
            np.bincount(cells.ravel(), each.repeat(SAMPLES_A_SEGMENT), rows * columns)
            for each in lengths
        ]
        return np.stack(sums, axis=-1).reshape(rows, columns, 3).clip(max=1).astype(np.float32)

    @cached_property
    def span(self) -> float:
        """Radians across the photo's diagonal."""
        first, last = self.rays[0, 0], self.rays[-1, -1]
        return float(np.arctan2(np.linalg.norm(np.cross(first, last)), first @ last))


Cues = list[FloatArray]


def _line_membership(evidence: Evidence) -> Cues:
    """A face holds no line along its own normal, unless clutter hides the face."""
    across = evidence.lines[..., AXIS_OF_FACE]
    bare = 1 - evidence.maps.context[..., CLUTTER, None]
    return [across * IS_SURFACE[WALL], across * (1 - IS_SURFACE[WALL]), across * bare]


def _geometric_context(evidence: Evidence) -> Cues:
    maps = evidence.maps
    behind, shown = maps.surfaces[..., SURFACE_OF_FACE], maps.context[..., SURFACE_OF_FACE]
    floor = np.ones_like(behind) * IS_SURFACE[FLOOR]
    hidden = floor * maps.context[..., CLUTTER, None]
    return [
        np.log(behind + LEAST_CHANCE),
        behind,
        *(shown * IS_SURFACE[:, None, None]),
        floor,
        hidden,
    ]


def _depth(evidence: Evidence) -> Cues:
    """The depth map's points lie flat along a face, and at the far end of its axis."""
    points = evidence.rays * evidence.maps.depth[..., None]
    smooth = cv2.GaussianBlur(points, (0, 0), 1.0)
    normals = np.cross(np.gradient(smooth, axis=1), np.gradient(smooth, axis=0))
    normals /= np.linalg.norm(normals, axis=-1, keepdims=True) + 1e-12
    outward = OUTWARD.T.astype(np.float32)
    reach = (points @ outward).clip(1e-6)
    sample = np.sort(reach[::2, ::2].reshape(-1, len(OUTWARD)), axis=0)
    return [normals @ outward, (reach / sample[int(OUTER_QUANTILE * len(sample))]).clip(max=1)]


def _normals(evidence: Evidence) -> Cues:
    """The normals tell the walls apart, which refines the chances of the surfaces."""
    chances, behind = evidence.chances, evidence.maps.surfaces[..., SURFACE_OF_FACE]
    facing = evidence.maps.normals @ (evidence.camera.R @ OUTWARD.T).astype(np.float32)
    return [np.log((chances + LEAST_CHANCE) / (behind + LEAST_CHANCE)), chances - behind, facing]


def _lines_along_edges(evidence: Evidence) -> Cues:
    return [
        np.asarray(cv2.GaussianBlur(evidence.lines, (0, 0), 0.7), np.float32).transpose(2, 0, 1)
    ]


def _smoothness(evidence: Evidence) -> Cues:
    """An edge costs its length, less where the normals turn and the edge map has energy."""
    maps = evidence.maps
    turning = np.sqrt(np.square(np.gradient(maps.normals, axis=(0, 1))).sum(axis=(0, -1)))
    energy = np.moveaxis(maps.edges, -1, 0)[EDGE_KINDS]
    upright = (EDGE_KINDS == WALL)[..., None, None]
    return [turning, energy * upright, energy * ~upright, upright + 0.0, ~upright + 0.0]


Source = Callable[[Evidence], Cues]
FACE_CUES: dict[str, tuple[Source, int]] = {
    "LM": (_line_membership, 3),
    "GC": (_geometric_context, 7),
    "DP": (_depth, 2),
    "NV": (_normals, 3),
}
EDGE_CUES: dict[str, tuple[Source, int]] = {"LM": (_lines_along_edges, 1), "PW": (_smoothness, 5)}
# The group of each weight: those of the faces, then of the edges, then of the shape.
FACE_GROUPS, EDGE_GROUPS = (
    [group for group, (_, count) in cues.items() for _ in range(count)]
    for cues in (FACE_CUES, EDGE_CUES)
)
GROUP_OF_CUE = np.array([*FACE_GROUPS, *EDGE_GROUPS, *SHAPE_CUES])
ON_FACES = slice(0, len(FACE_GROUPS))
ON_EDGES = slice(ON_FACES.stop, ON_FACES.stop + len(EDGE_GROUPS))
OF_SHAPE = slice(ON_EDGES.stop, None)


def weighed_maps(evidence: Evidence, weights: FloatArray) -> tuple[FloatArray, FloatArray]:
    """The maps that `Integrals` sums, under F sets of weights, (cues, F).

    Faces count in shares of the photo, and edges in diagonals. A group of weight 0 is skipped.
    """
    columns, rows = evidence.maps.size
    faces = _weighed(FACE_CUES, evidence, weights[ON_FACES], (rows, columns, len(OUTWARD)))
    edges = _weighed(EDGE_CUES, evidence, weights[ON_EDGES], (2, 3, rows, columns))
    return faces / (rows * columns), edges / evidence.span


def _weighed(
    sources: dict[str, tuple[Source, int]],
    evidence: Evidence,
    weights: FloatArray,
    shape: tuple[int, ...],
) -> FloatArray:
    total = np.zeros((weights.shape[1], *shape), np.float32)
    for source, count in sources.values():
        own, weights = weights[:count], weights[count:]
        for row, cue in zip(own, source(evidence), strict=True) if own.any() else ():
            for kind in np.flatnonzero(row):
                total[kind] += row[kind] * cue
    return np.moveaxis(total, 0, -1)


def shape_cues(sides: FloatArray, levels: FloatArray) -> tuple[FloatArray, FloatArray]:
    """How unusual the place of each side wall, and of the ceiling, is beside the floor's.

    Rays are as in `Integrals.sums`. (2, N), (2, M) -> (2, N, M), (M, M).
    """
    floor, ceiling = levels
    walls = _surprise(sides[..., None], floor, USUAL_WALL_DISTANCE)
    return walls, _surprise(ceiling, floor[:, None], USUAL_HEADROOM)


def _surprise(rays: FloatArray, floor: FloatArray, usual: float) -> FloatArray:
    heights = np.tan(np.radians(rays)) / np.tan(np.radians(floor))
    present = (rays < 90) & (floor < 90)
    return np.asarray((np.log(heights / usual) ** 2).clip(max=LARGEST_SURPRISE) * present)


def weights_in(groups: Collection[str]) -> FloatArray:
    """1 for each cue of these groups."""
    return np.isin(GROUP_OF_CUE, list(groups)).astype(np.float32)
