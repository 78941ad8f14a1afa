"""The depth of a room photo: the head's map, bent to agree with the box, and the objects in it."""

import logging
from collections.abc import Sequence
from dataclasses import dataclass, replace

import cv2
import numpy as np

from scenelens.core.arrays import BoolArray, FloatArray
from scenelens.core.boxes import centres, containment, middles, sizes
from scenelens.media import Photo
from scenelens.room.maps import RoomMaps
from scenelens.scene import Camera, SceneObject
from scenelens.scene.camera import cell_centres, centred_intrinsics
from scenelens.scene.outlines import outline_to_mask
from scenelens.scene.parts import Vector
from scenelens.scene.room import FLOOR, SURFACE_OF_FACE, faces_met, inverse_depths
from scenelens.vocabulary.meanings import Meaning

# In log depth: a bare cell that is this far off its face counts half. It may be in the next room.
STRAY = 0.15
# A cell under furniture still says a little, so that a box with no bare face has a scale.
LEAST_WEIGHT = 0.002
# How firmly the head's own contrast, and its tilt across and down the photo, are kept.
STIFFNESS = np.diag([0, 0.1, 0.2, 0.2])
# In shares of the photo's width: how far a bare face pulls the depth around it, and how hard.
PULL_REACH, PULL_DAMPING = 0.08, 0.3
# In camera heights, where a ray meets no face.
FARTHEST = 50.0
FARTHEST_M = 1e4

CELLS = 24
# In shares of the photo: a box this near to the border is cut by it.
BORDER = 0.015
# Depth is smeared across an outline, so it is kept between these quantiles of that well inside.
# The far edge of a top is seen at a slant, and lies a little beyond them.
DEPTH_QUANTILES, FAR_EDGE = (0.02, 0.98), 1.05
# Only the best objects are put in the room, as each must be kept out of all the others.
LEAST_SCORE, MOST_SIGHTINGS = 0.15, 60
MIRRORED_SHARE = 0.9
logger = logging.getLogger(__name__)


def bareness(nearness: FloatArray, camera: Camera, maps: RoomMaps) -> FloatArray:
    """The chance that each cell shows the face of the box that is behind it. -> (rows, columns)."""
    kinds = SURFACE_OF_FACE[faces_met(nearness, camera.rays(*maps.size))]
    return np.take_along_axis(maps.context, kinds[..., None], axis=-1)[..., 0]


def fitted_depth(
    log_depth: FloatArray, nearness: FloatArray, camera: Camera, maps: RoomMaps
) -> FloatArray:
    """The head's map, in the unit of the box and close to it on the bare faces.

    The head has seen one lens, so a wider one needs another contrast and tilt. What is left of the
    difference is spread smoothly, which takes furniture along with the floor that it stands on.
    """
    box = inverse_depths(nearness, camera.rays(*maps.size)).max(axis=-1)
    coarse = cv2.resize(log_depth, maps.size, interpolation=cv2.INTER_AREA)
    misses = -np.log(box.clip(nearness.max() / FARTHEST)) - coarse
    bare = bareness(nearness, camera, maps) ** 2 + LEAST_WEIGHT
    terms = np.dstack(
        [np.ones_like(coarse), coarse - coarse.mean(), cell_centres(*maps.size) - 0.5]
    )
    rows = terms.reshape(-1, len(STIFFNESS))
    trend = np.average(misses, weights=bare)
    for _ in range(3):
        weights = bare / (1 + ((misses - trend) / STRAY) ** 2)
        weighted = rows.T * weights.ravel() / weights.sum()
        trend = terms @ np.linalg.solve(weighted @ rows + STIFFNESS, weighted @ misses.ravel())

    def around(values: FloatArray) -> FloatArray:
        return np.asarray(cv2.GaussianBlur(values, (0, 0), PULL_REACH * maps.size[0]))

    pull = around(weights * (misses - trend)) / (around(weights) + PULL_DAMPING)
    depth = np.exp(log_depth + cv2.resize(trend + pull, log_depth.shape[::-1]))
    # A door or a window leads beyond a wall, but nothing is below the floor.
    floor = camera.rays(*depth.shape[::-1])[..., 1] * nearness[FLOOR]
    return np.asarray(1 / np.maximum(1 / depth, floor), np.float32)


def filled(supplied: FloatArray, estimated: FloatArray) -> FloatArray:
    """Supplied depth on the grid of the estimate, which fills its holes."""
    known = cv2.resize(supplied, estimated.shape[::-1], interpolation=cv2.INTER_NEAREST_EXACT)
    return np.where((known > 0) & (known < FARTHEST_M), known, estimated).astype(np.float32)


@dataclass(frozen=True, eq=False)
class Sighting:
    """The part of an object that shows, as `points` (N, 3) in room axes.

    `cut` says whether the photo's left, top, right and bottom border cut it.
    """

    thing: SceneObject
    meaning: Meaning
    points: FloatArray
    cut: BoolArray

    @classmethod
    def of(
        cls, thing: SceneObject, meaning: Meaning, camera: Camera, depth: FloatArray
    ) -> "Sighting | None":
        """None if nothing of it is in the photo."""
        extent = np.tile(camera.size, 2)
        box = np.clip(thing.box, 0, extent)
        inside = outline_to_mask(thing.rings(), (CELLS, CELLS), box)
        if sizes(box).min() < 1 or not inside.any():
            return None
        pixels = box[:2] + cell_centres(CELLS, CELLS) * sizes(box)
        x, y = cv2.split((pixels / camera.size * depth.shape[::-1] - 0.5).astype(np.float32))
        sampled = cv2.remap(depth, x, y, cv2.INTER_LINEAR, None, cv2.BORDER_REPLICATE)
        depths = np.asarray(sampled, np.float32)
        core = cv2.erode(np.pad(inside, 1).view(np.uint8), np.ones((3, 3)))[1:-1, 1:-1] > 0
        least, most = quantiles(depths[core if core.any() else inside], DEPTH_QUANTILES)
        points = camera.unproject(pixels[inside], depths[inside].clip(least, FAR_EDGE * most))
        return cls(thing, meaning, points, np.abs(box / extent - [0, 0, 1, 1]) < BORDER)


def quantiles(values: FloatArray, shares: Sequence[float]) -> FloatArray:
    """Along the first axis, without interpolation: NumPy's own takes ten times as long."""
    return np.sort(values, axis=0)[[round(share * (len(values) - 1)) for share in shares]]


def sightings(
    objects: Sequence[SceneObject], meanings: Sequence[Meaning], camera: Camera, depth: FloatArray
) -> list[Sighting]:
    """Of the objects that take up a place of their own."""
    boxes = np.reshape([each.box for each in objects], (-1, 4))
    mirrors = np.array([each.is_a("mirror") for each in meanings], bool)
    # A tap may stand wholly in front of a mirror, but a door or a bed is its reflection.
    in_mirror = (containment(boxes)[:, mirrors] > MIRRORED_SHARE).any(axis=1) & ~mirrors
    wanted = [
        (each, meant)
        for each, meant, mirrored in zip(objects, meanings, in_mirror, strict=True)
        if each.score >= LEAST_SCORE and meant.rests != "nowhere" and not meant.is_surroundings
        if not (mirrored and (meant.size or meant.rests != "anywhere"))
    ]
    found = (Sighting.of(*each, camera, depth) for each in wanted[:MOST_SIGHTINGS])
    return [each for each in found if each]


def placed(
    objects: Sequence[SceneObject],
    photo: Photo,
    depth: FloatArray,
    intrinsics: FloatArray | None,
    camera: Camera | None,
) -> tuple[SceneObject, ...]:
    """Put each object on the ray through its box's centre, at the median depth of the box's middle.

    There is no position where that depth is unknown, or the focal length is.
    """
    if camera:
        intrinsics = camera.K
    elif intrinsics is None and photo.focal_lengths and not photo.is_panorama:
        intrinsics = centred_intrinsics(photo.focal_lengths[0], (photo.width, photo.height))
    if intrinsics is None:
        logger.warning("Objects have no position, as no camera was found. Supply intrinsics.")
        return tuple(objects)

    def position(box: FloatArray) -> Vector | None:
        middle = middles(box) / photo.extent * (depth.shape[::-1] * 2)
        left, top, right, bottom = middle.clip(0).astype(int)
        metres = depth[top : bottom + 1, left : right + 1]
        known = metres[np.isfinite(metres) & (metres > 0)]
        if not known.size:
            return None
        ray = np.linalg.solve(intrinsics, [*centres(box), 1])
        x, y, z = (ray * np.median(known)).round(4).tolist()
        return x, y, z

    return tuple(replace(each, position=position(np.array(each.box))) for each in objects)
