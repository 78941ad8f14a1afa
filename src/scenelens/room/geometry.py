"""A scene's room in metres: what lies under each pixel, and where each face's points appear."""

from dataclasses import dataclass
from typing import Literal

import numpy as np
from numpy.typing import ArrayLike, NDArray

from scenelens.core.arrays import FloatArray
from scenelens.core.errors import InputError
from scenelens.scene import FACES, Face, Scene
from scenelens.scene.cuboid import OUTWARD, inverse_depths
from scenelens.scene.pinhole import Pinhole

# In room axes, what is rightward on each of FACES to a person who turns to it from the front wall.
RIGHTWARD = np.array([[1, 0, 0], [1, 0, 0], [0, 0, 1], [1, 0, 0], [0, 0, -1]], dtype=np.float64)


@dataclass(frozen=True, eq=False)
class RoomGeometry:
    """The room's empty box. `nearness` is one over the metres to each of FACES, or 0 if unknown.

    Maps have the photo's size unless another `size` (width, height) is given.
    """

    camera: Pinhole
    nearness: FloatArray

    @classmethod
    def of(cls, scene: Scene) -> "RoomGeometry":
        if scene.room is None or scene.room.box is None or scene.camera is None:
            raise InputError(
                f"{scene.source or 'The scene'} has no room in metres. If the photo shows a room, "
                'analyse it with room="always".'
            )
        rotation = np.array(scene.camera.rotation)
        # Unlike `focal_length`, the vanishing points keep supplied intrinsics whole.
        intrinsics = np.array(scene.camera.vanishing_points).T @ rotation.T
        metres = np.array([getattr(scene.room.box, face) or np.inf for face in FACES])
        return cls(Pinhole(intrinsics, rotation, (scene.width, scene.height)), 1 / metres)

    def face_mask(self, size: tuple[int, int] | None = None) -> NDArray[np.uint8]:
        """The index in FACES of the face behind each pixel. -> (height, width)."""
        return self._nearest(size or self.camera.size)[0]

    def depth_map(self, size: tuple[int, int] | None = None) -> FloatArray:
        """Metres along the optical axis to the face behind each pixel. -> (height, width)."""
        return _depths(self._nearest(size or self.camera.size)[1])

    def point_at(
        self, x: ArrayLike, y: ArrayLike, axes: Literal["camera", "room"] = "camera"
    ) -> FloatArray:
        """The point of the box behind the pixel, in metres from the camera. (...) -> (..., 3)."""
        if axes not in ("camera", "room"):
            raise InputError(f"axes is {axes!r}. Give camera or room.")
        rays = self.camera.rays_at(np.stack(np.broadcast_arrays(x, y), axis=-1))
        points = rays * _depths(inverse_depths(self.nearness, rays).max(axis=-1, keepdims=True))
        return np.asarray(points if axes == "room" else points @ self.camera.rotation.T)

    def homography(self, face: Face) -> FloatArray:
        """3x3: metres (right, down, 1) on a face to homogeneous pixels.

        The origin is the face's point nearest to the camera. A texture laid so is not mirrored.
        """
        known = [name for name, each in zip(FACES, self.nearness, strict=True) if each > 0]
        if face not in known:
            raise InputError(f"{face!r} is not in view. This room has {', '.join(known)}.")
        index = FACES.index(face)
        right, outward = RIGHTWARD[index], OUTWARD[index]
        plane = np.column_stack([right, np.cross(outward, right), outward / self.nearness[index]])
        return np.asarray(self.camera.intrinsics @ self.camera.rotation @ plane)

    def _nearest(self, size: tuple[int, int]) -> tuple[NDArray[np.uint8], FloatArray]:
        """Each pixel's face and inverse depth. One face at a time, as photos can be huge."""
        x, y = (
            (np.arange(count, dtype=np.float32) + 0.5) * (side / count)
            for count, side in zip(size, self.camera.size, strict=True)
        )
        faces = np.zeros(size[::-1], np.uint8)
        nearest = np.full(size[::-1], -np.inf, np.float32)
        for face in np.flatnonzero(self.nearness):
            a, b, c = (OUTWARD[face] * self.nearness[face] @ self.camera.to_room).tolist()
            plane = a * x + (b * y + c)[:, None]
            faces[plane > nearest] = face
            np.maximum(nearest, plane, out=nearest)
        return faces, nearest


def _depths(inverse: FloatArray) -> FloatArray:
    """NaN where a ray meets no known face."""
    return np.asarray(1 / np.where(inverse > 0, inverse, np.nan))
