import numpy as np
import pytest
from hypothesis import given
from rendering import SIZE, boxes, camera_of, cameras, painted, rendered, scene_of

from scenelens import InputError, Scene, SceneObject
from scenelens.media import Photo
from scenelens.room.geometry import RoomGeometry
from scenelens.room.surfaces import bare_surfaces
from scenelens.scene import FACES, Camera
from scenelens.scene.room import CLUTTER, SURFACE_OF_FACE

METRES, SQUARELY = (1.5, 1.0, 2.0, 5.0, 2.0), camera_of(200, 0, 0, 0)
ROOM = RoomGeometry.of(scene_of(METRES, SQUARELY))


def test_the_point_under_a_pixel_is_on_its_face():
    np.testing.assert_allclose(ROOM.point_at(160, 120), [0, 0, 5])
    np.testing.assert_allclose(ROOM.point_at([160, 0], [220, 120]), [[0, 1.5, 3], [-2, 0, 2.5]])


def test_a_camera_that_looks_down_has_axes_of_its_own():
    room = RoomGeometry.of(scene_of(METRES, camera_of(200, 30, 0, 0)))
    np.testing.assert_allclose(room.point_at(160, 120), [0, 0, 3], atol=1e-9)
    np.testing.assert_allclose(room.point_at(160, 120, "room"), [0, 1.5, 6.75**0.5], atol=1e-9)


def test_a_camera_tells_its_angles():
    # These turn the room, so a camera that turns right or clockwise has the opposite sign.
    camera = scene_of(METRES, camera_of(200, 12, -25, -4)).camera
    assert (camera.pitch, camera.yaw, camera.roll) == pytest.approx((12, 25, 4))


def test_unequal_focal_lengths_survive_the_scene():
    camera = camera_of(200, 10, 20, 0)
    camera = Camera.of([[300, 0, 140], [0, 330, 131], [0, 0, 1]], camera.R, camera.size)
    found = RoomGeometry.of(scene_of(METRES, camera)).camera
    np.testing.assert_allclose(found.K, camera.K, atol=1e-9)


@given(boxes(), cameras())
def test_mask_depth_and_homographies_agree_with_the_polygons(nearness, camera):
    scene = scene_of(1 / nearness, camera)
    room = RoomGeometry.of(scene)
    mask, depth = room.face_mask(), room.depth_map()
    assert (mask == painted(scene.room)).mean() > 0.985
    for index in np.unique(mask):
        y, x = np.argwhere(mask == index)[0]
        point = room.point_at(x + 0.5, y + 0.5)
        assert depth[y, x] == pytest.approx(point[2], rel=1e-4)
        homography = room.homography(FACES[index])
        right, down, w = np.linalg.solve(homography, [x + 0.5, y + 0.5, 1])
        assert np.hypot(right / w, down / w) ** 2 + nearness[index] ** -2 == pytest.approx(
            point @ point, rel=1e-4
        )
        assert np.linalg.det(homography) > 0  # Not mirrored.


@pytest.mark.parametrize(
    ("ask", "cause"),
    [
        (lambda: RoomGeometry.of(Scene(width=4, height=3)), "no room"),
        (lambda: ROOM.homography("back_wall"), "not in view"),
        (lambda: ROOM.point_at(0, 0, "world"), "camera or room"),
    ],
)
def test_what_a_room_lacks_is_an_error(ask, cause):
    with pytest.raises(InputError, match=cause):
        ask()


def test_a_bare_wall_ends_at_the_sofa_though_the_context_is_coarse():
    pixels, sofa = rendered(ROOM.nearness, SQUARELY).pixels.copy(), np.s_[137:203, 113:207]
    pixels[sofa] = (20, 40, 150)
    kinds = SURFACE_OF_FACE[ROOM.face_mask()]
    kinds[140:200, 110:210] = CLUTTER
    logits = 3 * np.eye(4, dtype=np.float32)[kinds[5::10, 5::10]]
    masks = bare_surfaces(Photo.of(pixels), logits, ROOM)
    assert list(masks) == list(FACES)
    assert {mask.shape for mask in masks.values()} == {SIZE[::-1]}
    assert sum(masks.values())[138:202, 114:206].max() < 0.1
    assert masks["front_wall"][90:136, 90:230].min() > 0.9
    assert masks["front_wall"][140:160, 110:112].min() > 0.5  # The context says clutter.
    assert masks["floor"][210:, 100:220].min() > 0.9
    assert not masks["front_wall"][:, :79].any()


def test_a_white_door_a_skirting_board_and_a_known_object_are_not_wall():
    pixels = np.array([(110, 70, 40), (250, 250, 250), *[(200, 170, 110)] * 3], np.uint8)
    pixels = pixels[ROOM.face_mask()]
    pixels[100:180, 190:220] = pixels[175:180, 80:240] = 245
    pixels[100:130, 100:130] = (180, 153, 99)
    ring = (100, 100), (130, 100), (130, 130), (100, 130)
    mirror = SceneObject(0, "mirror", 0.9, (100, 100, 130, 130), outline=(ring,))
    logits = 3 * np.eye(4, dtype=np.float32)[SURFACE_OF_FACE[ROOM.face_mask()][5::10, 5::10]]
    wall = bare_surfaces(Photo.of(pixels), logits, ROOM, [mirror])["front_wall"]
    assert wall[102:178, 192:218].max() == wall[102:128, 102:128].max() == 0
    assert wall[176:179, 90:230].max() < 0.1
    assert wall[85:172, 134:187].min() == 1
