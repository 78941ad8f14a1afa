import io

import numpy as np
import pytest
from furnished import CAMERA, ROOM, seen
from PIL import Image
from rendering import camera_of, rendered, true_maps

from scenelens import InputError, Options, RoomGeometry, Scene, analyze, export
from scenelens.room.depth import fitted_depth
from scenelens.scene.room import CLUTTER

NEARNESS = 1 / np.array(ROOM)
PHOTO = rendered(NEARNESS, camera_of(260, 10, 20, 0)).pixels
OPTIONS = Options(room="always", tasks=["room"], camera_height=1.5)


def test_a_map_of_the_wrong_scale_and_contrast_is_fitted_to_the_box_and_keeps_its_furniture():
    truth = seen({"table": ((-1.2, 0.75, 2.2), (0, 1.5, 2.9))})[1].depth[2::5, 2::5]
    is_table, maps = truth < 0.97 * seen({})[1].depth[2::5, 2::5], true_maps(NEARNESS, CAMERA)
    maps.context[is_table] = np.eye(4)[CLUTTER]
    depth = fitted_depth(0.8 * np.log(truth) + 3, NEARNESS, CAMERA, maps)
    assert np.abs(depth / truth - 1)[~is_table].mean() < 0.02
    assert np.abs(depth / truth - 1)[is_table].mean() < 0.06


def test_an_empty_room_has_the_depth_of_its_box_and_the_png_has_it_in_millimetres():
    scene = analyze(PHOTO, options=OPTIONS)
    assert np.abs(scene.depth_map() / RoomGeometry.of(scene).depth_map() - 1).mean() < 0.06
    png = np.asarray(Image.open(io.BytesIO(export(scene, "depth"))))
    assert png.dtype == np.uint16
    np.testing.assert_allclose(png, 1000 * scene.depth_map(), atol=0.51)


def test_supplied_depth_is_given_back_with_its_holes():
    supplied = np.full((240, 320), 2.5)
    supplied[:10] = 0
    scene = analyze(PHOTO, depth=supplied, options=OPTIONS)
    np.testing.assert_array_equal(scene.depth_map(), np.where(supplied, supplied, np.nan))
    np.testing.assert_array_equal(Image.open(io.BytesIO(export(scene, "depth"))), 1000 * supplied)


def test_a_scene_from_json_or_without_a_room_says_that_it_has_no_depth():
    read = Scene.from_json(analyze(PHOTO, options=OPTIONS).to_json())
    for scene in (read, analyze(PHOTO, options=Options(tasks=["camera"]))):
        with pytest.raises(InputError, match="has no depth"):
            scene.depth_map()
