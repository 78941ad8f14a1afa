import json

import numpy as np
from hypothesis import given
from hypothesis import strategies as st
from hypothesis.extra.numpy import arrays
from rendering import cameras

from scenelens import Camera, Scene

STRETCHED = ((500.0, 0.0, 300.0), (0.0, 550.0, 250.0), (0.0, 0.0, 1.0))


@given(cameras(), arrays(float, (4, 2), elements=st.floats(0, 320)), st.floats(0.1, 50))
def test_a_pixel_at_a_depth_projects_back_to_itself(camera, pixels, depth):
    points = camera.unproject(pixels, depth)
    np.testing.assert_allclose(camera.project(points), pixels, atol=1e-6)
    np.testing.assert_allclose(points @ camera.R[2], depth)


def test_a_point_in_front_has_its_pixel_and_one_behind_has_none():
    pixels = Camera.of(STRETCHED, np.eye(3), (640, 480)).project([[1, 2, 10], [1, 2, -10]])
    np.testing.assert_array_equal(pixels, [[350, 360], [np.nan, np.nan]])


@given(cameras())
def test_unequal_focal_lengths_survive_json_that_has_no_size_of_the_camera(turned):
    scene = Scene(width=640, height=480, camera=Camera.of(STRETCHED, turned.R, (640, 480)))
    fields = json.loads(scene.to_json())
    del fields["camera"]["size"]
    assert Scene.from_json(json.dumps(fields)) == scene
    assert Scene.from_json(json.dumps(fields)).camera.intrinsics == STRETCHED
