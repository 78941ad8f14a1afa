"""The room photos of a data folder."""

import json
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

import cv2
import numpy as np
from PIL import Image

from scenelens.core.arrays import FloatArray, IntArray
from scenelens.datasets.panoramas import RoomView
from scenelens.datasets.rooms import find_rooms, read_rooms
from scenelens.media import Photo, read_photo
from scenelens.scene.camera import Camera, upright_turn
from scenelens.scene.room import (
    CEILING,
    CLUTTER,
    FLOOR,
    OUTWARD,
    SURFACE_OF_FACE,
    UNLABELLED,
    WALL,
    inverse_depths,
)

# By NYUv2's class number. Pictures and windows hide a wall, like every class that is not named.
UNNAMED, PICTURE = 0, 8
SURFACE_OF_CLASS = np.array(
    [{UNNAMED: UNLABELLED, 3: CEILING, 5: FLOOR, 12: WALL}.get(each, CLUTTER) for each in range(14)]
)
# Frames with near numbers often show one room.
FRAMES_A_ROOM = 10
LEAST_FACE_SHARE = 0.006
LEAST_FACING, DEPTH_TOLERANCE = 0.85, 0.12
LEAST_EXPLAINED_SHARE = 0.8
LEVEL_TOLERANCE = np.sin(np.radians(6))


@dataclass(frozen=True, eq=False)
class Frame:
    """A NYUv2 frame. `depth` has no scale. `rotations` has one for each level vanishing point."""

    room: str
    photo: Photo
    classes: IntArray
    depth: FloatArray
    intrinsics: FloatArray
    rotations: list[FloatArray]


def layout_views(data: Path) -> list[RoomView]:
    """All that the layout head and its SVM learn from."""
    frames = list(nyu_views(data, "fit"))
    return [*frames, *(view.mirrored() for view in frames), *panorama_crops(data, "fit")]


def panorama_crops(data: Path, split: str) -> Iterator[RoomView]:
    rooms = read_rooms(find_rooms(data / "rooms" / "panoramas", split, split))
    return (each for each in rooms if isinstance(each, RoomView))


def nyu_frames(data: Path, split: str) -> Iterator[Frame]:
    """The frames that have classes."""
    folder = data / "rooms" / "nyuv2"
    index = json.loads((folder / "index.json").read_bytes())
    intrinsics = np.array(index["K"])
    for path in sorted((folder / "classes").glob("*.png")):
        if (entry := index["frames"][path.stem])["split"] == split:
            yield Frame(
                f"nyuv2 {int(path.stem) // FRAMES_A_ROOM}",
                read_photo(folder / "photos" / f"{path.stem}.jpg"),
                np.asarray(Image.open(path)),
                np.asarray(Image.open(folder / "depth" / path.name), np.float64),
                intrinsics,
                _rotations(entry["gravity"], entry["vanishing_points"], intrinsics),
            )


def nyu_views(data: Path, split: str) -> Iterator[RoomView]:
    """The frames whose floor, ceiling and walls one box explains, with that box."""
    for frame in nyu_frames(data, split):
        fits = [_box_through(frame, rotation) for rotation in frame.rotations]
        explained, view = max(fits, key=lambda fit: fit[0], default=(0.0, None))
        if view and explained >= LEAST_EXPLAINED_SHARE:
            yield view


def _rotations(
    gravity: list[float] | None, points: list[list[float]], intrinsics: FloatArray
) -> list[FloatArray]:
    rotations = []
    for point in points if gravity else ():
        ray = np.linalg.solve(intrinsics, [*point, 1])
        if abs(ray @ gravity) < LEVEL_TOLERANCE * np.linalg.norm(ray):
            across = np.cross(gravity, ray)
            axes = np.column_stack([across, gravity, np.cross(across, gravity)])
            axes /= np.linalg.norm(axes, axis=0)
            rotations.append(axes @ upright_turn(axes))
    return rotations


def _box_through(frame: Frame, rotation: FloatArray) -> tuple[float, RoomView | None]:
    """The share of the visible surfaces that a box with a floor explains, and that box."""
    camera = Camera.of(frame.intrinsics, rotation, (frame.photo.width, frame.photo.height))
    classes = frame.classes[::2, ::2]
    surfaces = np.where(classes == PICTURE, WALL, SURFACE_OF_CLASS[classes])
    rays = camera.rays(*frame.depth.shape[::-1])
    points = rays * cv2.GaussianBlur(frame.depth, (0, 0), 1.5)[..., None]
    normals = np.cross(np.gradient(points, axis=1), np.gradient(points, axis=0))
    facing = normals @ OUTWARD.T > LEAST_FACING * np.linalg.norm(normals, axis=-1, keepdims=True)
    nearness = np.zeros(len(OUTWARD))
    for face, surface in enumerate(SURFACE_OF_FACE):
        seen = (surfaces == surface) & facing[..., face]
        if seen.mean() >= LEAST_FACE_SHARE:
            nearness[face] = 1 / np.median(points[seen] @ OUTWARD[face])
    box = inverse_depths(nearness, rays).max(axis=-1)
    if nearness[FLOOR] <= 0 or nearness.min() < 0 or box.min() <= 0:
        return 0.0, None
    explained = np.abs(box * frame.depth - 1)[np.isin(surfaces, SURFACE_OF_FACE)] < DEPTH_TOLERANCE
    return explained.mean(), RoomView(frame.room, frame.photo, camera, nearness / nearness[FLOOR])
