"""What the caller knows of a photo: its objects, its intrinsics and its depth."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import ArrayLike

from scenelens.core.arrays import FloatArray
from scenelens.core.errors import InputError
from scenelens.media import Photo
from scenelens.objects.supplied import SuppliedObjects, supplied_objects
from scenelens.scene.camera import centred_intrinsics
from scenelens.scene.instances import Instances
from scenelens.scene.parts import FARTHEST_PX

MOST_WHOLE_METRES = 100
# A smaller focal length is in millimetres or in shares of the photo.
LEAST_FOCAL_LENGTH_IN_SIDES = 0.1


@dataclass(frozen=True, eq=False)
class Measurements:
    """Each is used in place of an estimate."""

    instances: Instances | None
    intrinsics: FloatArray | None
    depth: FloatArray | None

    @classmethod
    def checked(
        cls,
        photo: Photo,
        objects: SuppliedObjects | None,
        intrinsics: ArrayLike | None,
        depth: ArrayLike | None,
    ) -> "Measurements":
        size = photo.width, photo.height
        return cls(
            None if objects is None else Instances.of(supplied_objects(objects, photo), size),
            None if intrinsics is None else checked_intrinsics(intrinsics, photo),
            None if depth is None else checked_depth(depth, photo),
        )


def known_intrinsics(
    intrinsics: FloatArray | None, photo: Photo, fov: float | None
) -> FloatArray | None:
    """Supplied intrinsics, else those of `fov` in degrees. Unlike EXIF, these are exact."""
    if intrinsics is not None or not fov:
        return intrinsics
    focal_length = photo.width / 2 / np.tan(np.radians(fov) / 2)
    return centred_intrinsics(focal_length, (photo.width, photo.height))


def checked_intrinsics(intrinsics: ArrayLike, photo: Photo) -> FloatArray:
    matrix = _numbers("intrinsics", intrinsics)
    least = LEAST_FOCAL_LENGTH_IN_SIDES * max(photo.width, photo.height)
    if not (
        matrix.shape == (3, 3)
        and (np.abs(matrix) <= FARTHEST_PX).all()
        and np.array_equal(matrix[[1, 2, 2, 2], [0, 0, 1, 2]], [0, 0, 0, 1])
        and min(matrix[0, 0], matrix[1, 1]) >= least
    ):
        raise InputError(
            f"intrinsics is {np.array2string(matrix, threshold=9)}. Give [[fx, 0, cx], "
            f"[0, fy, cy], [0, 0, 1]] in pixels of the upright {photo.width}x{photo.height} photo."
        )
    return matrix


def checked_depth(depth: ArrayLike, photo: Photo) -> FloatArray:
    """A map of metres that covers the photo, at any resolution."""
    metres = _numbers("depth", depth)
    if metres.ndim != 2 or not metres.size or not photo.aligns_with(*metres.shape):
        raise InputError(
            f"depth has shape {metres.shape}, and the upright photo {(photo.height, photo.width)}. "
            "Give a map that is aligned with it."
        )
    if np.asarray(depth).dtype.kind in "iu" and metres.max() > MOST_WHOLE_METRES:
        raise InputError(
            f"depth is {np.asarray(depth).dtype}, which sensors use for millimetres. "
            "Give floats in metres."
        )
    return metres


def _numbers(name: str, values: ArrayLike) -> FloatArray:
    try:
        return np.asarray(values, dtype=np.float64)
    except (TypeError, ValueError, OverflowError) as error:
        raise InputError(f"{name} is not an array of numbers: {error}.") from None
