"""Rooms whose camera and box are known, and what a perfect view of them gives."""

import numpy as np
from hypothesis import strategies as st
from PIL import Image, ImageDraw

from scenelens.core.arrays import logit
from scenelens.media import Photo
from scenelens.room.geometry import face_polygons
from scenelens.room.maps import RoomMaps
from scenelens.scene import FACES, Room, RoomBox, Scene
from scenelens.scene.camera import Camera, centred_intrinsics, rotations_of
from scenelens.scene.room import (
    CEILING,
    FLOOR,
    OUTWARD,
    SURFACE_OF_FACE,
    edge_closeness,
    faces_met,
    inverse_depths,
)

COLOURS = [(125, 85, 50), (245, 245, 245), (190, 180, 160), (220, 212, 195), (175, 170, 155)]
SIZE = (320, 240)


def camera_of(focal_length, pitch, yaw, roll, size=SIZE):
    x, y, z = rotations_of(np.diag(np.radians([pitch, yaw, roll])))
    return Camera.of(centred_intrinsics(focal_length, size), z @ x @ y, size)


def cameras(yaws=(-40, 40)):
    floats = st.floats
    return st.builds(camera_of, floats(200, 380), floats(-10, 25), floats(*yaws), floats(-5, 5))


def boxes():
    distances = st.tuples(st.just(1.0), st.floats(0.6, 1.5), *[st.floats(1.0, 4.0)] * 3)
    return distances.map(lambda each: 1 / np.array(each))


def true_maps(nearness, camera):
    rays = camera.rays(64, 48)
    faces = faces_met(nearness, rays)
    surfaces = SURFACE_OF_FACE[faces]
    normals = 8 * (OUTWARD @ camera.R.T)[faces]
    edges = logit(0.9 * edge_closeness(nearness, rays, 0.025))
    depth = -np.log(inverse_depths(nearness, rays).max(axis=-1) / nearness[FLOOR])
    layout = np.dstack([8 * np.eye(3)[surfaces], normals, edges, depth])
    return RoomMaps(layout.astype(np.float32), np.eye(4, dtype=np.float32)[surfaces])


def rendered(nearness, camera):
    """An empty room with a tiled floor, a plain ceiling, and panelled walls in three shades."""
    width, height = camera.size
    return seen_along(nearness, camera.rays(2 * width, 2 * height))


def seen_along(nearness, rays):
    """The same room under any projection, with two rays to each side of a pixel."""
    faces = faces_met(nearness, rays)
    points = rays / inverse_depths(nearness, rays).max(axis=-1, keepdims=True) * nearness[FLOOR]
    tiles = np.floor(points * (2.5, 1.3, 2.5) + 0.37) * (OUTWARD[faces] == 0)
    shades = np.where((tiles.sum(axis=-1) % 2 == 1) | (faces == CEILING), 1, 0.88)[..., None]
    pixels = (np.array(COLOURS)[faces] * shades).astype(np.uint8)
    return Photo.of(np.asarray(Image.fromarray(pixels).reduce(2)))


def scene_of(metres, camera, **fields):
    """The scene of a room with these distances to its faces."""
    faces = face_polygons(1 / np.array(metres), camera)
    box = RoomBox(
        *(m if f in faces else None for f, m in zip(FACES, metres, strict=True)), "assumed"
    )
    width, height = camera.size
    return Scene(width=width, height=height, camera=camera, room=Room(faces, box=box), **fields)


def painted(room, size=SIZE):
    """The index of the face at each pixel, and 255 where there is none."""
    canvas = Image.new("L", size, 255)
    for face, polygon in room.faces.items():
        points = np.round(np.array(polygon) - 0.5)
        ImageDraw.Draw(canvas).polygon(points.ravel().tolist(), fill=FACES.index(face))
    return np.asarray(canvas)


def axis_segments(camera, count, random):
    """Segments that point at the camera's three vanishing points in turn."""
    starts = random.uniform(0, camera.size, (count, 2))
    points = (camera.K @ camera.R).T[np.arange(count) % 3]
    directions = points[:, :2] - starts * points[:, 2:]
    directions /= np.linalg.norm(directions, axis=1, keepdims=True)
    return np.stack([starts, starts + directions * random.uniform(20, 60, (count, 1))], axis=1)
