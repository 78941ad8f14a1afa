"""Full-size masks of the parts of a room's faces that nothing hides, with the photo's own edges.

The geometric context is right about large areas but not about their edges, and takes doors and
skirting boards for wall. So each smooth region of the photo votes as one, objects and what is not
in the wall's colour are taken out, and a watershed grows what is sure up to the photo's edges.
"""

from collections.abc import Sequence
from dataclasses import replace

import cv2
import numpy as np

from scenelens.core.arrays import BoolArray, FloatArray, IntArray, Pixels, softmax
from scenelens.media import Photo
from scenelens.room.geometry import RoomGeometry
from scenelens.scene import FACES, Face, SceneObject
from scenelens.scene.outlines import outline_to_mask
from scenelens.scene.room import CLUTTER, FLOOR, SURFACE_OF_FACE, WALL
from scenelens.vocabulary import meaning

WORKING_PIXELS = 800 * 600
KINDS = CLUTTER + 1
# Canny's two thresholds, low enough for a white door on a pale wall.
EDGE_STRENGTHS = (12, 28)
# In working pixels: outlines are off by this much, and a smaller region has no vote of its own.
OUTLINE_SLACK, SMALLEST_REGION = 3, 40
# How much the box counts beside the context, in telling wall from floor and ceiling.
BOX_WEIGHT = 0.45
# How much a region's vote counts beside a pixel's own, and the vote from which a pixel is sure.
REGION_WEIGHT, SURE = 0.7, 0.62
# A region is not of the wall's paint if the logarithms of its lightness, and of its red and blue
# over its green, differ by this much. A large one may differ more, as it has its own light.
PAINT_TOLERANCE = np.array([0.75, 0.1, 0.13])
LARGE_SHARE = 0.03
# A region within this many tolerances of the paint is wall even with so low a vote.
SAME_PAINT, LEAST_VOTE = 0.6, 0.35
# A smaller share of the photo is a tile or a gap, and no piece of wall.
SMALLEST_PIECE = 0.001
SKIRTING_M = 0.13
# In working pixels: the blur that smooths a mask's steps, and the width of its soft rim.
SMOOTHING, RIM = 1.0, 0.5


def bare_surfaces(
    photo: Photo, logits: FloatArray, geometry: RoomGeometry, objects: Sequence[SceneObject] = ()
) -> dict[Face, FloatArray]:
    """`logits` (rows, columns, 4) is the geometric context. Each mask has the photo's full size."""
    size, working = (photo.width, photo.height), photo.grid(WORKING_PIXELS)
    pixels = np.asarray(cv2.bilateralFilter(photo.resized(*working), 5, 20, 3), np.uint8)
    chances = softmax(np.asarray(cv2.resize(logits, working), np.float32))
    in_box = SURFACE_OF_FACE[geometry.face_mask(working)].astype(np.uint8)
    behind = np.eye(KINDS, dtype=np.float32)[in_box]
    bare_share = 1 - chances[..., CLUTTER:]
    chances[..., :CLUTTER] += BOX_WEIGHT * (bare_share * behind - chances)[..., :CLUTTER]
    chances[_covered(objects, size, working)] = np.eye(KINDS)[CLUTTER]

    edges = cv2.dilate(cv2.Canny(pixels, *EDGE_STRENGTHS, L2gradient=True), np.ones((3, 3))) > 0
    # Where the photo has no edge between a wall and the ceiling, the box's own is straight.
    smooth = cv2.connectedComponents((~edges).view(np.uint8), connectivity=4)[1]
    regions = np.asarray(KINDS * smooth + in_box, np.int64)
    areas = np.bincount(regions.ravel())
    is_smooth = ~edges & (areas >= SMALLEST_REGION)[regions]
    votes = _means(chances, regions)[regions]
    # A region may leak into furniture, so each pixel keeps a say in whether it is bare.
    clutter = chances[..., CLUTTER] + REGION_WEIGHT * (votes - chances)[..., CLUTTER]
    surface = np.eye(KINDS, dtype=np.float32)[votes[..., :CLUTTER].argmax(axis=-1)]
    votes = surface * (1 - clutter[..., None])
    votes[..., CLUTTER] = clutter
    votes = np.where(is_smooth[..., None], votes, chances)
    kinds = np.where(votes.max(axis=-1) >= SURE, votes.argmax(axis=-1), -1)

    is_wall = SURFACE_OF_FACE == WALL
    walls = replace(geometry, nearness=geometry.nearness * is_wall)
    low = _means(_near_floor(geometry, walls, working)[..., None], regions)[regions, 0] > 0.6
    unlike = _unlikeness(pixels, regions, is_smooth, kinds == WALL)
    kinds[is_smooth & (unlike < SAME_PAINT) & (votes[..., WALL] >= LEAST_VOTE)] = WALL
    kinds[(kinds == WALL) & ((unlike > 1) | (low & is_smooth))] = CLUTTER
    # On an edge, a pixel is left to the side that it looks like.
    kinds[~is_smooth & (cv2.dilate(is_smooth.view(np.uint8), np.ones((7, 7))) > 0)] = -1
    markers = np.pad(kinds + 1, 1).astype(np.int32)
    cv2.watershed(np.pad(pixels, ((1, 1), (1, 1), (0, 0)), "edge"), markers)
    kinds = markers[1:-1, 1:-1] - 1
    _, pieces, stats, _ = cv2.connectedComponentsWithStats((kinds == WALL).view(np.uint8))
    is_speck = stats[:, cv2.CC_STAT_AREA] < SMALLEST_PIECE * kinds.size
    kinds[(kinds == WALL) & is_speck[pieces]] = CLUTTER

    present, wall_of = np.flatnonzero(geometry.nearness), walls.face_mask()
    bare = {kind: _softened(kinds, kind, size) for kind in set(SURFACE_OF_FACE[present])}
    return {
        FACES[face]: bare[WALL] * (wall_of == face) if is_wall[face] else bare[face]
        for face in present
    }


def _covered(
    objects: Sequence[SceneObject], size: tuple[int, int], working: tuple[int, int]
) -> BoolArray:
    """Well inside the outline of any object."""
    covered = np.zeros(working[::-1], bool)
    for each in objects:
        if not meaning(each.label).is_surroundings or meaning(each.label).is_a("backsplash"):
            covered |= outline_to_mask(each.outline, working, (0, 0, *size))
    return cv2.erode(covered.view(np.uint8), np.ones((OUTLINE_SLACK,) * 2)) > 0


def _means(maps: FloatArray, regions: IntArray) -> FloatArray:
    """(H, W, K) -> (regions, K)."""
    sums = [np.bincount(regions.ravel(), each.ravel()) for each in np.moveaxis(maps, -1, 0)]
    return np.asarray(
        np.transpose(sums) / np.bincount(regions.ravel()).clip(1)[:, None], np.float32
    )


def _unlikeness(
    pixels: Pixels, regions: IntArray, is_smooth: BoolArray, is_wall: BoolArray
) -> FloatArray:
    """How far the photo is from the colour that most of the walls have, in tolerances."""
    if not (paint := is_wall & is_smooth).any():
        return np.zeros(paint.shape)
    red, green, blue = np.moveaxis(np.log(pixels + np.float32(8)), -1, 0)
    colours = np.dstack([green, red - green, blue - green])
    usual = np.median(colours[paint][::7], axis=0)
    colours = np.where(is_smooth[..., None], _means(colours, regions)[regions], colours)
    leeway = 1 + is_smooth * (np.bincount(regions.ravel()) / regions.size / LARGE_SHARE)[regions]
    return np.asarray(np.linalg.norm((colours - usual) / PAINT_TOLERANCE, axis=-1) / leeway)


def _near_floor(geometry: RoomGeometry, walls: RoomGeometry, size: tuple[int, int]) -> FloatArray:
    """1 where a wall is no higher above the floor than a skirting board."""
    if not (geometry.nearness[FLOOR] and walls.nearness.any()):
        return np.zeros(size[::-1], np.float32)
    nearness = geometry.nearness.copy()
    nearness[FLOOR] = 1 / max(1 / nearness[FLOOR] - SKIRTING_M, SKIRTING_M)
    return np.asarray(replace(geometry, nearness=nearness).face_mask(size) == FLOOR, np.float32)


def _softened(kinds: IntArray, kind: int, size: tuple[int, int]) -> FloatArray:
    """The watershed's own lines, which are of no kind, count half."""
    mask = cv2.GaussianBlur(
        ((kinds == kind) + 0.5 * (kinds < 0)).astype(np.float32), (0, 0), SMOOTHING
    )
    return np.asarray(((cv2.resize(mask, size) - 0.5) / RIM + 0.5).clip(0, 1), np.float32)
