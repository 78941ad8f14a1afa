"""The room from above, as SVG: its walls, the camera and what it sees, and the objects."""

import cv2
import numpy as np

from scenelens.core.arrays import FloatArray
from scenelens.room.geometry import RoomGeometry
from scenelens.scene import Scene
from scenelens.views.drawing import LabelSpace, object_colours
from scenelens.views.room_model import object_positions, surfaces
from scenelens.views.templates import rendered

SIZE, MARGIN, FONT_SIZE, DOT = (520, 420), 44, 15, 6
CAMERA_LENGTH = 26


def floor_plan_svg(scene: Scene) -> str:
    """The front wall is at the top. Only the parts of walls that are in view are drawn."""
    faces = {each.face: each.corners for each in surfaces(scene)}
    positions = object_positions(scene)
    seen = np.vstack([np.zeros(3), *faces.values()])
    everything = _from_above(np.vstack([seen, *positions.values()]))
    least, most = everything.min(axis=0), everything.max(axis=0)
    metre = float(((np.array(SIZE) - 2 * MARGIN) / (most - least).clip(1)).min())
    origin = np.array(SIZE) / 2 - (least + most) / 2 * metre

    def on_plan(points: FloatArray) -> FloatArray:
        return np.asarray(origin + _from_above(points) * metre)

    walls = [on_plan(corners) for face, corners in faces.items() if face.endswith("wall")]
    dots = {row: on_plan(position) for row, position in positions.items()}
    space, names = LabelSpace(SIZE, FONT_SIZE), list(scene.names().values())
    colours = object_colours(scene)
    camera = np.vstack([origin, origin + CAMERA_LENGTH * _edges_of_view(scene)])
    space.reserve([*camera.min(axis=0), *camera.max(axis=0)])
    for point in dots.values():
        space.reserve([*(point - DOT), *(point + DOT)])
    space.reserve([0, SIZE[1] - MARGIN + 10, metre + 2 * DOT + 10, SIZE[1]])
    return rendered(
        "plan.svg",
        size=SIZE,
        metre=metre,
        origin=origin,
        dot=DOT,
        seen=cv2.convexHull(on_plan(seen).astype(np.float32)),
        walls=[(wall.min(axis=0), wall.max(axis=0)) for wall in walls],
        camera=camera,
        camera_tag=space.place("camera", origin, "white"),
        objects=[(row, at, space.place(names[row], at, colours[row])) for row, at in dots.items()],
        colours=colours,
    )


def _from_above(points: FloatArray) -> FloatArray:
    return np.asarray(points[..., [0, 2]] * [1, -1])


def _edges_of_view(scene: Scene) -> FloatArray:
    """Unit vectors on the plan towards the photo's left and right. -> (2, 2)."""
    sides = np.array([[0, scene.height / 2, 1], [scene.width, scene.height / 2, 1]])
    rays = _from_above(sides @ RoomGeometry.of(scene).camera.to_room.T)
    return np.asarray(rays / np.linalg.norm(rays, axis=1, keepdims=True))
