"""Photos with a known camera and box, and how to cut them from a panorama."""

from dataclasses import dataclass

import numpy as np

from scenelens.core.arrays import FloatArray, IntArray
from scenelens.datasets.panoramas import Panorama
from scenelens.media import Photo
from scenelens.scene.cuboid import OUTWARD, faces_met
from scenelens.scene.pinhole import Pinhole, centred_intrinsics, rotations_of

CROP_SIZES = ((448, 336), (476, 322), (518, 294), (336, 448), (392, 392))


@dataclass(frozen=True)
class Habits:
    """How photos are taken: the share of each of CROP_SIZES, then degrees. Pitch is downward."""

    size_shares: tuple[float, ...]
    fields_of_view: tuple[float, float]
    pitch_mean: float
    pitch_spread: float
    roll_spread: float


USUAL = Habits((0.5, 0.2, 0.1, 0.13, 0.07), (52, 92), 9, 9, 2.5)
# Portrait, square, wide-angle and tilted.
UNUSUAL = Habits((0.2, 0.1, 0.1, 0.35, 0.25), (70, 118), 3, 20, 9)


@dataclass(frozen=True, eq=False)
class RoomView:
    """`nearness` is in camera heights where the floor's is not 0. Views of a room share `room`."""

    room: str
    photo: Photo
    camera: Pinhole
    nearness: FloatArray

    @property
    def faces(self) -> IntArray:
        return faces_met(self.nearness, self.camera.rays(*self.camera.size))

    def mirrored(self) -> "RoomView":
        mirror = np.diag([-1.0, 1, 1])
        intrinsics = self.camera.intrinsics.copy()
        intrinsics[0, 2] = self.photo.width - intrinsics[0, 2]
        camera = Pinhole(intrinsics, mirror @ self.camera.rotation @ mirror, self.camera.size)
        nearness = self.nearness[(OUTWARD @ mirror @ OUTWARD.T).argmax(axis=1)]
        return RoomView(self.room, self.photo.mirrored(), camera, nearness)

    def variety(self) -> float:
        """The share of the photo outside its largest face."""
        faces = faces_met(self.nearness, self.camera.rays(16, 16))
        return float(1 - np.bincount(faces.ravel()).max() / faces.size)


def panorama_views(name: str, panorama: Panorama, number: int) -> list[RoomView]:
    """Of a usual crop towards each wall, the three that one face fills least, half mirrored.

    A panorama with an even `number` gives an unusual crop too. The number also seeds the crops.
    """
    random = np.random.default_rng(number)
    crops = [_crop(name, panorama.turned(quarter), USUAL, random) for quarter in range(4)]
    varied = sorted(crops, key=RoomView.variety)[1:]
    views = [crop.mirrored() if random.random() < 0.5 else crop for crop in varied]
    if number % 2 == 0:
        views.append(_crop(name, panorama.turned(int(random.integers(4))), UNUSUAL, random))
    return views


def _crop(name: str, panorama: Panorama, habits: Habits, random: np.random.Generator) -> RoomView:
    size = CROP_SIZES[random.choice(len(CROP_SIZES), p=habits.size_shares)]
    focal_length = max(size) / 2 / np.tan(random.uniform(*np.radians(habits.fields_of_view)) / 2)
    angles = [
        random.normal(np.radians(habits.pitch_mean), np.radians(habits.pitch_spread)),
        random.uniform(-np.pi / 4, np.pi / 4),
        random.normal(0, np.radians(habits.roll_spread)),
    ]
    pitch, yaw, roll = rotations_of(np.diag(angles))
    camera = Pinhole(centred_intrinsics(focal_length, size), roll @ pitch @ yaw, size)
    nearness = 1 / (panorama.bounds @ OUTWARD.T).max(axis=0)
    return RoomView(name, Photo.of(panorama.view(camera)), camera, nearness)
