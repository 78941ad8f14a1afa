"""One photo gives a room's shape but not its size. This finds the size."""

import cv2
import numpy as np

from scenelens.core.arrays import FloatArray
from scenelens.core.options import Options
from scenelens.room.maps import RoomMaps
from scenelens.scene.camera import Camera
from scenelens.scene.room import CEILING, FLOOR, SURFACE_OF_FACE, Scale, faces_met, inverse_depths

USUAL_CAMERA_HEIGHT_M = 1.5
# Supplied depth sets the scale if it is known on a bare face for this share of the photo.
LEAST_MEASURED_SHARE = 0.01


def in_metres(
    nearness: FloatArray,
    camera: Camera,
    maps: RoomMaps,
    depth: FloatArray | None,
    options: Options,
) -> tuple[FloatArray, Scale]:
    """The box's nearness in 1 / metres, from the best evidence there is, and what that was."""
    rays = camera.rays(*maps.size)
    box = inverse_depths(nearness, rays).max(axis=-1)
    if depth is not None:
        metres = cv2.resize(depth, maps.size, interpolation=cv2.INTER_NEAREST_EXACT)
        bare = maps.context.argmax(axis=-1) == SURFACE_OF_FACE[faces_met(nearness, rays)]
        measured = bare & np.isfinite(metres) & (metres > 0) & (box > 0)
        if measured.mean() >= LEAST_MEASURED_SHARE:
            return nearness / np.median(box[measured] * metres[measured]), "depth"

    floor, ceiling = nearness[FLOOR], nearness[CEILING]
    if floor and options.camera_height:
        return nearness / (floor * options.camera_height), "camera_height"
    if ceiling and options.ceiling_height:
        if floor:
            return nearness * (1 / floor + 1 / ceiling) / options.ceiling_height, "ceiling_height"
        if options.camera_height:
            headroom = options.ceiling_height - options.camera_height
            return nearness / (ceiling * headroom), "ceiling_height"
    # Without a floor in view, the depth map says how far below the camera it would be.
    per_height = floor or np.median(box * maps.depth)
    return nearness / (per_height * (options.camera_height or USUAL_CAMERA_HEIGHT_M)), "assumed"
