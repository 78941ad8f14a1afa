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

from scenelens import Box3D, Placement, Room, RoomGeometry, SceneObject, Tag, export
from scenelens.core.boxes import iou
from scenelens.room.geometry import face_polygons
from scenelens.views.room_model import corners_of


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
        assert meshes[face].vertices[:, axis] == pytest.approx(metres, abs=1e-3)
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


def furnished_scene():
    """A red bed at the right wall, a door ahead, a window on the left, and a lamp."""
    scene, photo = room_scene((8, 0, 0))
    boxes = {
        "bed": (
            Box3D((1, 1, 3.2), (2, 1, 1.6)),
            Placement("bed", "on", "floor", against=("right_wall",)),
        ),
        "door": (Box3D((-0.6, 0.5, 3.98), (0.8, 2, 0.04)), Placement("door", "on", "front_wall")),
        "window": (Box3D((-1.18, 0, 3), (0.04, 1, 1)), Placement("window", "on", "left_wall")),
        "lamp": (Box3D((-0.5, 1.2, 2.5), (0.2, 0.6, 0.2)), Placement("lamp", "on", "floor")),
    }
    objects = []
    for label, (box, _) in boxes.items():
        pixels = scene.camera.project(corners_of(box))
        corners = (*pixels.min(axis=0), *pixels.max(axis=0))
        objects.append(SceneObject(label, label, 1, corners, box3d=box))
    placements = tuple(each for _, each in boxes.values())
    scene = replace(
        scene, objects=tuple(objects), placements=placements, relations=(), key_relations=()
    )
    photo[..., 0] = 0
    photo[scene.mask("bed")] = (255, 0, 0)
    return replace(scene, place=Tag("bedroom", 0.9)), photo


def test_the_glb_has_named_furniture_that_is_not_also_on_the_floor():
    scene, photo = furnished_scene()
    meshes = trimesh.load_scene(io.BytesIO(export(scene, "glb", photo)), "glb").geometry
    assert {"bed", "door", "window", "lamp", "floor"} <= meshes.keys()
    np.testing.assert_allclose(meshes["bed"].bounds, [[0, 0, -4], [2, 1, -2.4]], atol=1e-5)
    assert meshes["bed"].volume > 0  # Its sides face outwards.
    bed, floor = (np.asarray(meshes[x].visual.material.baseColorTexture) for x in ("bed", "floor"))
    assert bed[..., 0].mean() > 180
    assert floor[..., 0].max() < 40


def test_the_floor_plan_puts_walls_and_furniture_at_their_metres_from_the_camera():
    plan = ElementTree.fromstring(export(furnished_scene()[0], "plan"))
    grid = plan.find("{*}pattern").attrib

    def metres(path):
        points = np.array(
            [each.split(",") for each in plan.find(path).get("points").split()], float
        )
        return (points - [float(grid["x"]), float(grid["y"])]) / float(grid["width"]) * [1, -1]

    bed, leaf = metres(".//*[@class='floor']/{*}polygon"), metres(".//*[@class='door']/{*}polyline")
    np.testing.assert_allclose([bed.min(axis=0), bed.max(axis=0)], [[0, 2.4], [2, 4]], atol=0.01)
    np.testing.assert_allclose(leaf, [[-1, 4], [-1, 3.2]], atol=0.01)
    np.testing.assert_allclose(metres(".//*[@class='camera']")[0], 0, atol=0.01)
    texts = {each.text for each in plan.findall(".//{*}text")}
    assert {"Bedroom", "3.2 m", "bed", "door", "window"} <= texts
    assert sum(text.startswith("≥") for text in texts) == 2  # The side walls go on out of view.


def test_no_label_of_a_crowded_plan_covers_another():
    scene, _ = furnished_scene()
    chairs = tuple(replace(scene.objects[0], id=row, label="chair") for row in range(12))
    placements = tuple(Placement(each.id, "on", "floor") for each in chairs)
    plan = ElementTree.fromstring(
        export(replace(scene, objects=chairs, placements=placements), "plan")
    )
    labels = plan.findall(".//*[@class='label']")
    boxes = np.array(
        [[float(each.get(x)) for x in ("x", "y", "width", "height")] for each in labels]
    )
    boxes[:, 2:] += boxes[:, :2]
    assert len(boxes) == 15
    assert not np.triu(iou(boxes, boxes), 1).any()
