"""Where supplied depth puts objects."""

import logging
from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from scenelens.core.arrays import FloatArray
from scenelens.core.boxes import centres, middles
from scenelens.media import Photo
from scenelens.scene import Camera, SceneObject
from scenelens.scene.parts import Vector

logger = logging.getLogger(__name__)


def placed(
    objects: Sequence[SceneObject],
    photo: Photo,
    depth: FloatArray,
    intrinsics: FloatArray | None,
    camera: Camera | None,
) -> tuple[SceneObject, ...]:
    """Put each object on the ray through its box's centre, at the median depth of the box's middle.

    There is no position where that depth is unknown, or without `intrinsics` or a `camera`.
    """
    if intrinsics is None:
        if camera is None:
            logger.warning("Objects have no position, as no camera was found. Supply intrinsics.")
            return tuple(objects)
        intrinsics = np.array(camera.intrinsics)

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
