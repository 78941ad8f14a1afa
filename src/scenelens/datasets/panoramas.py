"""Photos with a known camera and box, cut from equirectangular panoramas of cuboid rooms.

Corner files follow HorizonNet's convention.
"""

from dataclasses import dataclass
from pathlib import Path

import cv2
import numpy as np

from scenelens.core.arrays import FloatArray, IntArray, Pixels
from scenelens.core.errors import InputError
from scenelens.datasets.reading import load_text, reading
from scenelens.media import Photo
from scenelens.scene.camera import Camera, centred_intrinsics, rotations_of, upright_turn
from scenelens.scene.room import OUTWARD, faces_met

CORNERS = 8
ASPECT_TOLERANCE = 0.02
CROP_SIZES = ((448, 336), (476, 322), (518, 294), (336, 448), (392, 392))


@dataclass(frozen=True, eq=False)
class Panorama:
    """`rotation` maps room axes to the panorama's. `bounds` (2, 3) is the room's low and high
    corner in room axes, in camera heights from the camera."""

    pixels: Pixels
    rotation: FloatArray
    bounds: FloatArray

    def view(self, camera: Camera) -> Pixels:
        """The perspective photo that `camera` takes from the panorama's centre."""
        x, y, z = np.moveaxis(camera.rays(*camera.size) @ self.rotation.T, -1, 0)
        height, width = self.pixels.shape[:2]
        columns = (np.arctan2(x, z) / (2 * np.pi) + 0.5) * width - 0.5
        rows = (np.arctan2(y, np.hypot(x, z)) / np.pi + 0.5) * height - 0.5
        maps = columns.astype(np.float32), rows.astype(np.float32)
        view = cv2.remap(self.pixels, *maps, cv2.INTER_CUBIC, borderMode=cv2.BORDER_WRAP)
        return np.asarray(view, np.uint8)

    def turned(self, quarter_turns: int) -> "Panorama":
        """The same panorama with another wall as the front one."""
        turn = rotations_of(np.array([0, quarter_turns * np.pi / 2, 0])).round()
        return Panorama(self.pixels, self.rotation @ turn, np.sort(self.bounds @ turn, axis=0))


class NotCuboidError(InputError):
    """The corner file is sound, but its room has more than four walls."""


def read_panorama(photo: Photo, corners: Path) -> Panorama:
    """`corners` has 8 lines of x and y: ceiling, then floor, for each edge between two walls."""
    if abs(photo.width / photo.height - 2) > ASPECT_TOLERANCE:
        raise InputError(
            f"{photo.source} is {photo.width}x{photo.height}. A panorama with a corner file is "
            "equirectangular, and twice as wide as high."
        )
    points = _corner_shares(corners, photo)
    if len(points) > CORNERS:
        raise NotCuboidError(f"{corners} is left out, as its room has {len(points) // 2} walls.")
    longitude, latitude = points[:, 0] * 2 * np.pi, points[:, 1] * np.pi
    directions = np.column_stack([np.sin(longitude), np.tan(latitude), np.cos(longitude)])
    rotation = _room_axes(directions.reshape(4, 2, 3))
    ceiling, floor = (directions @ rotation).reshape(4, 2, 3).transpose(1, 0, 2)
    floor = floor / floor[:, 1:2]
    reach = np.linalg.norm(floor[:, ::2], axis=1) / np.linalg.norm(ceiling[:, ::2], axis=1)
    bounds = np.sort(floor, axis=0).reshape(2, 2, 3).mean(axis=1)
    bounds[0, 1] = np.mean(ceiling[:, 1] * reach)
    if not (bounds[0] < 0).all() & (bounds[1] > 0).all():
        raise InputError(f"{corners}: these corners are of no room around the camera.")
    return Panorama(photo.pixels, rotation, bounds)


def _corner_shares(path: Path, photo: Photo) -> FloatArray:
    """From the panorama's centre, with the edges in order from left to right. -> (N, 2)."""
    with reading(path, "a corner file, with an x and a y on each line"):
        lines = [line.replace(",", " ").split() for line in load_text(path).splitlines()]
        points = np.array([line for line in lines if line], np.float64)
        if points.shape[1:] != (2,) or len(points) < CORNERS or len(points) % 2:
            raise InputError("it needs two lines of x and y for each of at least four walls.")
        edges = ((points + 0.5) / (photo.width, photo.height) - 0.5).reshape(-1, 2, 2)
        if not ((np.abs(edges) <= 0.51).all() and (edges[..., 1] * (-1, 1) > 0).all()):
            raise InputError(
                f"its corners must be pixels of the {photo.width}x{photo.height} panorama, "
                "by turns above and below its middle."
            )
        if len(np.unique(points, axis=0)) < len(points):
            raise InputError("it has one corner twice.")
    return np.asarray(edges[np.argsort(edges[:, 0, 0], kind="stable")].reshape(-1, 2))


def _room_axes(corners: FloatArray) -> FloatArray:
    """Each axis lies in the planes through the camera and its four edges. (4, 2, 3) -> (3, 3)."""
    level = np.cross(corners, np.roll(corners, 1, axis=0))
    families = [level[::2], np.cross(corners[:, 0], corners[:, 1]), level[1::2]]
    planes = np.stack([family.reshape(4, 3) for family in families])
    axes = np.linalg.svd(planes / np.linalg.norm(planes, axis=2, keepdims=True)).Vh[:, -1].T
    left, _, right = np.linalg.svd(axes)
    rotation = left @ right * np.sign(np.linalg.det(axes))
    return np.asarray(rotation @ upright_turn(rotation))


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
    camera: Camera
    nearness: FloatArray

    @property
    def faces(self) -> IntArray:
        return faces_met(self.nearness, self.camera.rays(*self.camera.size))

    def mirrored(self) -> "RoomView":
        mirror = np.diag([-1.0, 1, 1])
        intrinsics = self.camera.K.copy()
        intrinsics[0, 2] = self.photo.width - intrinsics[0, 2]
        camera = Camera.of(intrinsics, mirror @ self.camera.R @ mirror, self.camera.size)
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
    camera = Camera.of(centred_intrinsics(focal_length, size), roll @ pitch @ yaw, size)
    nearness = 1 / (panorama.bounds @ OUTWARD.T).max(axis=0)
    return RoomView(name, Photo.of(panorama.view(camera)), camera, nearness)
