"""The room as textured polygons in metres, as a GLB model, and as a mask of its faces.

The model has glTF's axes: y up, the floor at y = 0, the front wall towards -z.
"""

import io
import math
from dataclasses import dataclass
from typing import Any

import cv2
import numpy as np
from PIL import Image, ImageColor

from scenelens.core.arrays import FloatArray
from scenelens.media import Photo
from scenelens.room.geometry import RoomGeometry, clipped
from scenelens.scene import FACES, Face, Scene
from scenelens.scene.camera import Camera
from scenelens.scene.room import FLOOR
from scenelens.views.drawing import COLOURS
from scenelens.views.preview import jpeg

# A face with no wall in view to end it may run to the horizon. It is cut off at this many times
# the distance of the farthest face.
FARTHEST = 5
LONGEST_TEXTURE = 1280

# From room axes to glTF's, and from a camera's axes to those of a glTF camera.
FLIP = np.array([1.0, -1.0, -1.0])
NEAREST_M = 0.05
UNLIT = "KHR_materials_unlit"
CLAMP_TO_EDGE = 33071

LSUN_LABELS = {"front_wall": 1, "left_wall": 2, "right_wall": 3, "floor": 4, "ceiling": 5}


@dataclass(frozen=True, eq=False)
class Surface:
    """`corners` is (N, 3) in room axes, counter-clockwise to the camera. `uv` is (N, 2) on the
    texture, in shares of it from its top left, and `to_photo` takes those to homogeneous pixels.
    """

    face: Face
    corners: FloatArray
    uv: FloatArray
    to_photo: FloatArray
    metres: tuple[float, float]

    @property
    def triangles(self) -> list[tuple[int, int, int]]:
        return [(0, index, index + 1) for index in range(1, len(self.corners) - 1)]

    def texture(self, photo: Photo) -> Image.Image:
        """The face as seen head on."""
        rows, columns = photo.pixels.shape[:2]
        side = min(LONGEST_TEXTURE, 2 * max(rows, columns))
        width, height = (max(2, round(side * each / max(self.metres))) for each in self.metres)
        # OpenCV counts from the centre of the top left pixel.
        to_shares = np.array(
            [[1 / width, 0, 0.5 / width], [0, 1 / height, 0.5 / height], [0, 0, 1]]
        )
        to_pixels = [[columns / photo.width, 0, -0.5], [0, rows / photo.height, -0.5], [0, 0, 1]]
        pixels = cv2.warpPerspective(
            photo.pixels,
            np.array(to_pixels) @ self.to_photo @ to_shares,
            (width, height),
            flags=cv2.INTER_LINEAR | cv2.WARP_INVERSE_MAP,
            borderMode=cv2.BORDER_REPLICATE,
        )
        return Image.fromarray(pixels)


def surfaces(scene: Scene) -> list[Surface]:
    geometry = RoomGeometry.of(scene)
    assert scene.room is not None
    least_nearness = geometry.nearness[geometry.nearness > 0].min() / FARTHEST
    found = []
    for face, polygon in scene.room.faces.items():
        homography = geometry.homography(face)
        to_face = np.linalg.inv(homography)
        pixels = np.column_stack([polygon, np.ones(len(polygon))])
        points = clipped(pixels, to_face[2] - [0, 0, least_nearness]) @ to_face.T
        points = points / points[:, 2:]
        if len(points := _counter_clockwise(points)) < 3:
            continue
        (left, top), (width, height) = points[:, :2].min(axis=0), np.ptp(points[:, :2], axis=0)
        found.append(
            Surface(
                face,
                corners=points @ (geometry.camera.to_room @ homography).T,
                uv=(points[:, :2] - [left, top]) / [width, height],
                to_photo=homography @ [[width, 0, left], [0, height, top], [0, 0, 1]],
                metres=(width, height),
            )
        )
    return found


def _counter_clockwise(points: FloatArray) -> FloatArray:
    """A convex polygon's corners, each once. OpenCV's y points up, so its clockwise is not ours."""
    if not len(points):
        return points
    flat = points[:, :2].round(4).astype(np.float32)
    order = cv2.convexHull(flat, clockwise=True, returnPoints=False).ravel().astype(int)
    return np.asarray(points[order])


def object_positions(scene: Scene) -> dict[int, FloatArray]:
    """In room axes, by row of the scene's objects: where each rests, or else its own position."""
    assert scene.camera is not None
    resting = {each.object: each.position for each in scene.placements if each.position}
    positions = {}
    for row, each in enumerate(scene.objects):
        if each.id in resting:
            positions[row] = np.array(resting[each.id])
        elif each.position:
            positions[row] = np.array(each.position) @ scene.camera.R
    return positions


@dataclass(frozen=True, eq=False)
class ModelCamera:
    """`pose` is 4x4, from the camera to the model. `yfov` is in radians."""

    pose: FloatArray
    yfov: float
    aspect: float

    @classmethod
    def of(cls, scene: Scene) -> "ModelCamera":
        """A glTF camera cannot shift its lens, so it is aimed at the middle of the photo."""
        geometry = RoomGeometry.of(scene)
        camera, floor = geometry.camera, geometry.nearness[FLOOR]
        pose = np.eye(4)
        pose[:3, :3] = FLIP[:, None] * _aimed_axes(camera) * FLIP
        pose[1, 3] = 1 / floor if floor else 0
        width, height = np.array(camera.size) / camera.K.diagonal()[:2]
        return cls(pose, 2 * math.atan(height / 2), float(width / height))

    def in_model(self, points: FloatArray) -> FloatArray:
        """From room axes. (..., 3) -> (..., 3)."""
        return np.asarray(points * FLIP + self.pose[:3, 3])


def _aimed_axes(camera: Camera) -> FloatArray:
    forward = camera.to_room @ [camera.size[0] / 2, camera.size[1] / 2, 1]
    right = np.cross(camera.R[1], forward)
    axes = np.column_stack([right, np.cross(forward, right), forward])
    return np.asarray(axes / np.linalg.norm(axes, axis=0))


def glb(scene: Scene, photo: Photo) -> bytes:
    """A mesh for each face, textured from the photo, and the camera."""
    import trimesh

    camera, model = ModelCamera.of(scene), trimesh.Scene()
    for surface in surfaces(scene):
        # trimesh keeps a texture as JPEG only if it was one, and counts v upwards.
        texture = Image.open(io.BytesIO(jpeg(surface.texture(photo))))
        material = trimesh.visual.material.PBRMaterial(
            name=surface.face, baseColorTexture=texture, metallicFactor=0
        )
        visual = trimesh.visual.TextureVisuals(surface.uv * [1, -1] + [0, 1], material)
        corners = camera.in_model(surface.corners)
        mesh = trimesh.Trimesh(corners, surface.triangles, visual=visual, process=False)
        model.add_geometry(mesh, node_name=surface.face, geom_name=surface.face)

    def finish(tree: dict[str, Any]) -> None:
        # trimesh's own camera has the ratio of two angles as its aspect.
        lens = {"yfov": camera.yfov, "aspectRatio": camera.aspect, "znear": NEAREST_M}
        tree["cameras"] = [{"name": "camera", "type": "perspective", "perspective": lens}]
        tree["scenes"][0]["nodes"].append(len(tree["nodes"]))
        matrix = camera.pose.T.ravel().tolist()
        tree["nodes"].append({"name": "camera", "camera": 0, "matrix": matrix})
        # The photo has the room's light in it already.
        tree["extensionsUsed"] = [UNLIT]
        tree["samplers"] = [{"wrapS": CLAMP_TO_EDGE, "wrapT": CLAMP_TO_EDGE}]
        for each in tree.get("materials", []):
            each["extensions"] = {UNLIT: {}}
        for each in tree.get("textures", []):
            each["sampler"] = 0

    return bytes(model.export(file_type="glb", tree_postprocessor=finish))


def mask_png(scene: Scene) -> bytes:
    """Of the photo's size. Its values are LSUN's, and its palette makes them visible."""
    labels = np.array([LSUN_LABELS[face] for face in FACES], np.uint8)
    mask = Image.fromarray(labels[RoomGeometry.of(scene).face_mask()])
    mask.putpalette([value for each in ("black", *COLOURS) for value in ImageColor.getrgb(each)])
    file = io.BytesIO()
    mask.save(file, "PNG")
    return file.getvalue()
