"""One photo gives a room's shape but not its size. This finds the size, and how sure it is.

Without a measurement, every height that has a usual value is a clue: the camera's, the ceiling's,
and those of doors, counters and the like. Each gives a likelihood over the camera's height. Any
of them may be unusual or wrongly seen, so each has a wide tail, and the others can outvote it.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

import cv2
import numpy as np

from scenelens.core.arrays import FloatArray
from scenelens.core.options import Options
from scenelens.room.depth import Sighting, bareness, quantiles
from scenelens.room.maps import RoomMaps
from scenelens.scene.camera import Camera
from scenelens.scene.room import CEILING, FLOOR, Scale, inverse_depths

# Each row is a share of cases, their usual metres, and the spread of the logarithm.
Mixture = Sequence[tuple[float, float, float]]
# Held at the eye or the chest, or on a tripod; and now and then anywhere.
CAMERA_HEIGHTS: Mixture = ((0.96, 1.38, 0.17), (0.04, 1.3, 0.5))
# Homes, and then halls, vaults and shops.
CEILING_HEIGHTS: Mixture = ((0.92, 2.58, 0.085), (0.08, 3.6, 0.4))
# The share of objects whose height is wrongly seen, and the spread of those.
MISSEEN, MISSEEN_SPREAD = 0.2, 0.5
# How far off the floor is, where it is in view and where it is not. All heights share this error.
FLOOR_SPREAD, UNSEEN_FLOOR_SPREAD = 0.06, 0.18
LEAST_CLUE_SCORE = 0.35
# Of an object's points, this share is above its top, or above the mattress of a bed.
ABOVE_TOP, ABOVE_SOFT_TOP = 0.04, 0.45
LOG_HEIGHTS = np.linspace(np.log(0.2), np.log(8), 400)
# Supplied depth sets the scale if it is known on a bare face for this share of the photo.
LEAST_MEASURED_SHARE = 0.01


@dataclass(frozen=True)
class Size:
    """`unit` is the metres in a unit of the box, and `uncertainty` a share of that.

    `floor` is in metres below the camera, whether it is in view or not.
    """

    unit: float
    floor: float
    scale: Scale
    uncertainty: float = 0.0


def size_of(
    nearness: FloatArray,
    camera: Camera,
    maps: RoomMaps,
    seen: Sequence[Sighting],
    depth: FloatArray | None,
    options: Options,
) -> Size:
    """From the best evidence there is. `seen` is in the unit of the box, and `depth` in metres."""
    box = inverse_depths(nearness, camera.rays(*maps.size)).max(axis=-1)
    # Without a floor in view, the layout's depth map says how far below the camera it would be.
    floor = 1 / float(nearness[FLOOR] or np.median(box * maps.depth))
    headroom = 1 / float(nearness[CEILING]) if nearness[CEILING] else None
    if depth is not None:
        metres = cv2.resize(depth, maps.size, interpolation=cv2.INTER_NEAREST_EXACT)
        bare = bareness(nearness, camera, maps) > 0.5
        measured = bare & np.isfinite(metres) & (metres > 0) & (box > 0)
        if measured.mean() >= LEAST_MEASURED_SHARE:
            unit = float(np.median(box[measured] * metres[measured]))
            return Size(unit, unit * floor, "depth")

    height, ceiling = options.camera_height, options.ceiling_height
    if nearness[FLOOR] and height:
        return Size(height / floor, height, "camera_height")
    if headroom and ceiling and height:
        return Size((ceiling - height) / headroom, height, "ceiling_height")
    if headroom and ceiling and nearness[FLOOR]:
        unit = ceiling / (floor + headroom)
        return Size(unit, unit * floor, "ceiling_height")

    shared = FLOOR_SPREAD if nearness[FLOOR] else UNSEEN_FLOOR_SPREAD
    if height:
        return Size(height / floor, height, "assumed", shared)
    clues = [(1.0, CAMERA_HEIGHTS), *_object_clues(seen, floor)]
    if headroom:
        clues.append((1 + headroom / floor, [(1, ceiling, shared)] if ceiling else CEILING_HEIGHTS))
    height, spread = fused(clues)
    return Size(height / floor, height, "assumed", float(np.hypot(spread, shared)))


def _object_clues(seen: Sequence[Sighting], floor: float) -> Iterator[tuple[float, Mixture]]:
    """One for each usual height: a row of cabinets is no surer than one of them."""
    heights: dict[tuple[float, float], list[float]] = {}
    for each in seen:
        if each.meaning.height and each.thing.score >= LEAST_CLUE_SCORE and not each.cut[1]:
            above = ABOVE_SOFT_TOP if each.meaning.top == "soft" else ABOVE_TOP
            (top,) = quantiles(each.points[:, 1], [above])
            if top < floor:
                heights.setdefault(each.meaning.height, []).append(1 - top / floor)
    for (metres, spread), found in heights.items():
        usual = [(1 - MISSEEN, metres, spread), (MISSEEN, metres, MISSEEN_SPREAD)]
        yield float(np.median(found)), usual


def fused(clues: Sequence[tuple[float, Mixture]]) -> tuple[float, float]:
    """The camera's likeliest height, and the spread of its logarithm.

    A clue is a height in camera heights, and how such heights are distributed in metres.
    """
    belief = np.ones_like(LOG_HEIGHTS)
    for in_camera_heights, mixture in clues:
        shares, metres, spreads = np.transpose(mixture)
        misses = (LOG_HEIGHTS[:, None] + np.log(in_camera_heights / metres)) / spreads
        belief *= np.exp(-(misses**2) / 2) @ (shares / spreads) + 1e-9
    best = LOG_HEIGHTS[belief.argmax()]
    spread = np.sqrt(np.average((LOG_HEIGHTS - best) ** 2, weights=belief))
    return float(np.exp(best)), float(spread)
