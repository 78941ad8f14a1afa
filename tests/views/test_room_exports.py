import io
import json
import struct
from dataclasses import replace
from xml.etree import ElementTree

import numpy as np
import pytest
import trimesh
from PIL import Image
from showcase import BOX, NEARNESS, SIZE, paint, room_scene

from scenelens import Room, RoomGeometry, export
from scenelens.room.geometry import face_polygons


def camera_of(glb):
    """The pose and the lens, from the file's own JSON."""
    tree = json.loads(glb[20 : 20 + struct.unpack_from("<I", glb, 12)[0]])
    (node,) = (tree["nodes"][each] for each in tree["scenes"][0]["nodes"][-1:])
    return np.reshape(node["matrix"], (4, 4)).T, tree["cameras"][node["camera"]]["perspective"]


def rendered(glb):
    """Cast a ray through each pixel of the file's camera, as the glTF specification defines it."""
    pose, lens = camera_of(glb)
    x, y = np.meshgrid(*((np.arange(side) + 0.5) / side * 2 - 1 for side in SIZE))
    top = np.tan(lens["yfov"] / 2)
    rays = (
        np.stack([x * top * lens["aspectRatio"], -y * top, -np.ones_like(x)], -1) @ pose[:3, :3].T
    )
    picture = np.full((*SIZE[::-1], 3), np.nan)
    for mesh in trimesh.load_scene(io.BytesIO(glb), "glb").dump():
        texture = mesh.visual.material.baseColorTexture
        for triangle, normal in zip(mesh.faces, mesh.face_normals, strict=True):
            weights = rays @ np.linalg.inv(mesh.vertices[triangle] - pose[:3, 3])
            hit = (weights >= 0).all(axis=-1) & (rays @ normal < 0)
            uv = weights[hit] / weights[hit].sum(axis=-1, keepdims=True) @ mesh.visual.uv[triangle]
            columns, rows = ((uv * [1, -1] + [0, 1]).clip(0, 0.9999) * texture.size).astype(int).T
            picture[hit] = np.asarray(texture)[rows, columns]
    return picture


@pytest.mark.parametrize("degrees", [(0, 0, 0), (8, 12, 3), (25, -35, -6), (-15, 30, 0)])
def test_the_glb_rendered_from_its_camera_is_the_photo(degrees):
    scene, photo = room_scene(degrees)
    # Sharp squares show a shift that the room's smooth paint would not.
    photo[..., 2] = (np.indices(photo.shape[:2]) // 20).sum(axis=0) % 2 * 255
    picture = rendered(export(scene, "glb", photo))
    assert np.isnan(picture).mean() < 0.001
    same_square = (picture[..., 2] > 127) == (photo[..., 2] > 127)
    assert same_square.mean() > 0.98
    assert np.nanmean(abs(picture - photo)[..., :2]) < 6


def test_a_lens_shift_is_followed_by_aiming_the_camera():
    scene, photo = room_scene(principal_point=(208, 156))
    picture = rendered(export(scene, "glb", photo))
    assert abs(picture - photo)[140:160, 190:210].mean() < 1.5


def test_the_glb_is_in_metres_with_y_up_and_the_floor_at_zero():
    scene, photo = room_scene()
    glb = export(scene, "glb", photo)
    meshes = trimesh.load_scene(io.BytesIO(glb), "glb").geometry
    planes = {"floor": (1, 0), "ceiling": (1, 2.5), "left_wall": (0, -1.2), "front_wall": (2, -4)}
    for face, (axis, metres) in planes.items():
        assert meshes[face].vertices[:, axis] == pytest.approx(metres, abs=1e-4)
    assert camera_of(glb)[0][:3, 3] == pytest.approx([0, 1.5, 0])
    middle, uv = meshes["floor"].vertices.mean(axis=0), meshes["floor"].visual.uv.mean(axis=0)
    colour = meshes["floor"].visual.material.to_color(uv[None])[0, :3]
    assert colour == pytest.approx(paint([middle[0], 1.5, -middle[2]]).astype(int), abs=4)


def test_a_floor_that_runs_to_the_horizon_is_cut_off():
    scene, photo = room_scene()
    faces = face_polygons(NEARNESS * [1, 0, 0, 0, 0], RoomGeometry.of(scene).camera)
    box = replace(BOX, ceiling=None, left_wall=None, front_wall=None, right_wall=None)
    scene = replace(scene, room=Room(faces, box=box))
    assert trimesh.load_scene(io.BytesIO(export(scene, "glb", photo)), "glb").scale < 30
    assert b"nan" not in export(scene, "plan")


def test_the_mask_has_lsuns_labels_at_the_photos_size():
    mask = np.asarray(Image.open(io.BytesIO(export(room_scene((0, 0, 0))[0], "masks"))))
    assert mask.shape == SIZE[::-1]
    front, left, right = mask[150, [200, 0, -1]]
    assert (front, left, right, mask[-1, 200], mask[0, 200]) == (1, 2, 3, 4, 5)
    # The front wall is 4 m away, so 1.5 m below the camera is 86.25 pixels below the middle.
    assert mask[235:237, 200].tolist() == [1, 4]


def test_the_floor_plan_puts_walls_and_objects_at_their_metres_from_the_camera():
    plan = ElementTree.fromstring(export(room_scene()[0], "plan"))
    grid = plan.find("{*}pattern").attrib

    def metres(x, y):
        right, down = float(x) - float(grid["x"]), float(y) - float(grid["y"])
        return round(right / float(grid["width"]), 1), round(-down / float(grid["width"]), 1)

    dots = [metres(each.get("cx"), each.get("cy")) for each in plan.findall(".//{*}circle")]
    walls = [each.get("points").split() for each in plan.findall("{*}polyline")]
    assert dots == [(-1, 3), (1, 2)]
    assert [(-1.2, 4), (2, 4)] in [[metres(*end.split(",")) for end in wall] for wall in walls]
    assert metres(
        *plan.find("{*}polygon[@class='camera']").get("points").split()[0].split(",")
    ) == (0, 0)
