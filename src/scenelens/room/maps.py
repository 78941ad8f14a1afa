"""What the room's heads say of each cell of the photo."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np

from scenelens.core.arrays import FloatArray, sigmoid, softmax
from scenelens.scene.room import CEILING, FLOOR, OUTWARD, SURFACE_OF_FACE, WALLS

# The layout head's channels. The edges are where a wall meets the floor, the ceiling and a wall.
SURFACES, NORMALS, EDGES, DEPTH = slice(0, 3), slice(3, 6), slice(6, 9), 9
NORMAL_SAMPLING_STEP = 4
# In shares of the photo: less floor and ceiling than this leave the camera upright.
UPRIGHT_PRIOR = 0.05


@dataclass(frozen=True, eq=False)
class RoomMaps:
    """`layout` (rows, columns, 10) is of the room's box as if it held no furniture.

    Its surfaces and edges are logits, and its depth is the logarithm of camera heights. A normal
    points from the camera into the face, in camera axes, and is the longer the surer it is.

    `context` (rows, columns, 4) is the chance that floor, ceiling, wall or clutter shows.
    """

    layout: FloatArray
    context: FloatArray

    @property
    def size(self) -> tuple[int, int]:
        return self.layout.shape[1], self.layout.shape[0]

    @cached_property
    def surfaces(self) -> FloatArray:
        return softmax(self.layout[..., SURFACES])

    @cached_property
    def edges(self) -> FloatArray:
        return sigmoid(self.layout[..., EDGES])

    @cached_property
    def depth(self) -> FloatArray:
        return np.exp(self.layout[..., DEPTH])

    @cached_property
    def normals(self) -> FloatArray:
        """Of unit length."""
        normals = self.layout[..., NORMALS]
        return np.asarray(normals / (np.linalg.norm(normals, axis=-1, keepdims=True) + 1e-9))

    def sampled_normals(self) -> FloatArray:
        """-> (M, 3)."""
        return self.normals[::NORMAL_SAMPLING_STEP, ::NORMAL_SAMPLING_STEP].reshape(-1, 3)

    def down(self) -> FloatArray:
        """In camera axes. Lines alone take the floor for a wall in a view steeper than 45°."""
        signs = self.surfaces[..., FLOOR] - self.surfaces[..., CEILING]
        down = (self.normals * signs[..., None]).mean(axis=(0, 1)) + UPRIGHT_PRIOR * OUTWARD[FLOOR]
        return np.asarray(down / np.linalg.norm(down))

    def face_chances(self, rotation: FloatArray) -> FloatArray:
        """The probability of each face, for a camera turned so. -> (rows, columns, 5)."""
        chances = self.surfaces[..., SURFACE_OF_FACE]
        chances[..., WALLS] *= softmax(self.layout[..., NORMALS] @ (rotation @ OUTWARD[WALLS].T))
        return chances
