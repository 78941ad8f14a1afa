"""What the room head says of each cell of the photo."""

from dataclasses import dataclass

import numpy as np

from scenelens.arrays import FloatArray
from scenelens.probability import softmax
from scenelens.room.box import OUTWARD, WALLS

# The head's channels.
SURFACES, NORMALS, EDGES = slice(0, 3), slice(3, 6), slice(6, 9)
MAP_CHANNELS = 9
DEPTH = 9
# The surfaces are floor, ceiling and wall. The edges are where a wall meets each of them.
SURFACE_OF_FACE = [0, 1, 2, 2, 2]
NORMAL_SAMPLING_STEP = 4


@dataclass(frozen=True, eq=False)
class RoomMaps:
    """(rows, columns, MAP_CHANNELS), of the room's box as if it held no furniture.

    Surfaces and edges are logits. A normal points from the camera into the face, in camera axes,
    and is the longer the surer the head is of it.
    """

    values: FloatArray

    @property
    def size(self) -> tuple[int, int]:
        return self.values.shape[1], self.values.shape[0]

    @property
    def context(self) -> FloatArray:
        return np.dstack([softmax(self.values[..., SURFACES]), np.zeros(self.values.shape[:2])])

    @property
    def depth(self) -> FloatArray:
        return np.full(self.values.shape[:2], 2.0)

    def normals(self) -> FloatArray:
        """Unit normals of a sample of the cells. -> (M, 3)."""
        step = NORMAL_SAMPLING_STEP
        normals = self.values[::step, ::step, NORMALS].reshape(-1, 3)
        return np.asarray(normals / (np.linalg.norm(normals, axis=1, keepdims=True) + 1e-9))

    def face_chances(self, rotation: FloatArray) -> FloatArray:
        """The probability of each of FACES, for a camera turned so. -> (rows, columns, 5)."""
        chances = softmax(self.values[..., SURFACES])[..., SURFACE_OF_FACE]
        chances[..., WALLS] *= softmax(self.values[..., NORMALS] @ rotation @ OUTWARD[WALLS].T)
        return chances
