"""Scenes made by hand for the views to show, and a room whose every point has a known colour."""

from dataclasses import replace

import numpy as np

from scenelens import (
    Attention,
    Box3D,
    Camera,
    Placement,
    Relation,
    Room,
    RoomBox,
    Scene,
    SceneObject,
)
from scenelens.room.geometry import face_polygons
from scenelens.scene.camera import rotations_of
from scenelens.scene.depth import packed_depth

SIZE = (400, 300)
BOX = RoomBox(1.5, 1.0, 1.2, 4.0, 2.0, scale="camera_height")
NEARNESS = 1 / np.array([BOX.floor, BOX.ceiling, BOX.left_wall, BOX.front_wall, BOX.right_wall])
HOSTILE = ["<script>alert(1)</script>", '"; x', "=1+1", "猫", "a\\N &lt; b\\", "</text>'><!--"]

RIDING = Relation(
    "ann", "riding", 7, 0.8, Attention((("ann", 0.75), ("bob", 0.25)), ((7, 0.9), (9, 0.1)))
)
RIDERS = Scene(
    source="trips/riders.jpg",
    width=SIZE[0],
    height=SIZE[1],
    objects=(
        SceneObject("ann", "person", 0.95, (40, 30, 120, 150)),
        SceneObject(7, "horse", 0.9, (20, 120, 200, 280)),
        SceneObject("bob", "person", 0.7, (260, 90, 340, 270)),
        SceneObject(9, "hat", 0.55, (280, 60, 320, 88)),
    ),
    relations=(
        replace(RIDING, attention=None),
        Relation("bob", "wearing", 9, 0.6),
        Relation("bob", "next to", 7, 0.3),
    ),
    key_relations=(RIDING,),
    description="A person is riding a horse.",
)


def hostile_scene():
    """Each label is also a predicate and an id."""
    objects = tuple(
        SceneObject(text, text, 1, (10, 45 * row, 390, 45 * row + 40), box3d=box)
        for row, text in enumerate(HOSTILE)
        for box in [Box3D((0, 1.3, 1 + row / 2), (0.8, 0.4, 0.4))]
    )
    ends = zip(HOSTILE, np.roll(HOSTILE, 1).tolist(), strict=True)
    relations = tuple(Relation(text, text, other, 0.5) for text, other in ends)
    return replace(
        room_scene()[0],
        source='=<img src=x onerror=alert(1)>"; 猫.jpg',
        objects=objects,
        relations=relations,
        key_relations=relations[:2],
        description=HOSTILE[0],
        placements=tuple(
            Placement(text, text, "floor", position=(0, 1.5, 1 + row / 2))
            for row, text in enumerate(HOSTILE)
        ),
    )


def paint(points):
    """A colour for each point in room axes, which changes by a third of its range in a metre."""
    return (127 + 120 * np.sin(np.asarray(points))).astype(np.uint8)


def room_scene(degrees=(8, 12, 3), principal_point=(200, 150)):
    """RIDERS in the room BOX, and the photo of that room."""
    intrinsics = np.array([[230, 0, principal_point[0]], [0, 230, principal_point[1]], [0, 0, 1.0]])
    rotation = rotations_of(np.radians(degrees))
    camera = Camera.of(intrinsics, rotation, SIZE)
    rays = camera.rays(*SIZE)
    x, y, z = np.moveaxis(rays, -1, 0)
    depth = 1 / (np.stack([y, -y, -x, z, x], axis=-1) * NEARNESS).max(axis=-1, keepdims=True)

    scene = replace(
        RIDERS,
        camera=camera,
        depth=packed_depth(depth[::4, ::4, 0]),
        room=Room(face_polygons(NEARNESS, camera), box=BOX),
        placements=(
            Placement(7, "on", "floor", position=(-1, 1.5, 3), against=("left_wall",)),
            Placement("bob", "on", "floor", position=(1, 1.5, 2)),
            Placement("ann", "riding", support=7),
        ),
    )
    return scene, paint(rays * depth)
