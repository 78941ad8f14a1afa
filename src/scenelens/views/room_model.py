"""The room in 3D, in glTF's axes: metres, y up, the floor at y = 0, the front wall towards -z."""

import io
import math
from dataclasses import dataclass
from typing import Any

import numpy as np
from PIL import Image

from scenelens.core.arrays import FloatArray
from scenelens.media import Photo
from scenelens.room.geometry import RoomGeometry
from scenelens.scene import Scene
from scenelens.scene.camera import Camera
from scenelens.scene.room import FLOOR
from scenelens.views.preview import jpeg
from scenelens.views.room_surfaces import surfaces

# From room axes to glTF's, and from a camera's axes to those of a glTF camera.
FLIP = np.array([1.0, -1.0, -1.0])
NEAREST_M = 0.05
UNLIT = "KHR_materials_unlit"
CLAMP_TO_EDGE = 33071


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
