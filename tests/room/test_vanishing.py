import cv2
import numpy as np
import pytest
from hypothesis import given
from rendering import SIZE, axis_segments, camera_of, cameras, true_maps

from scenelens.media import Photo
from scenelens.room.segments import find_segments
from scenelens.room.vanishing import fit_camera
from scenelens.scene import Camera


def degrees_between(first, second):
    return np.degrees(np.arccos(np.clip((np.trace(first.T @ second) - 1) / 2, -1, 1)))


@given(cameras(yaws=(15, 40)))
def test_a_camera_is_recovered_from_its_lines_among_stray_ones(camera):
    random = np.random.default_rng(0)
    strays = random.uniform(0, SIZE, (30, 1, 2)) + random.normal(0, 15, (30, 2, 2))
    fit = fit_camera(np.concatenate([axis_segments(camera, 90, random), strays]), SIZE)
    assert fit.supported
    assert degrees_between(fit.camera.R, camera.R) < 0.7
    assert fit.camera.K[0, 0] == pytest.approx(camera.K[0, 0], rel=0.03)


def test_supplied_intrinsics_are_kept_as_given():
    camera = camera_of(300, 10, 30, 0)
    camera = Camera.of([[300, 0, 140], [0, 310, 131], [0, 0, 1]], camera.R, SIZE)
    fit = fit_camera(axis_segments(camera, 60, np.random.default_rng(0)), SIZE, camera.K)
    np.testing.assert_array_equal(fit.camera.K, camera.K)
    assert degrees_between(fit.camera.R, camera.R) < 0.1


@pytest.mark.parametrize("count", [0, 1, 3, 300])
def test_lines_without_order_support_no_camera(count):
    random = np.random.default_rng(0)
    segments = random.uniform(0, SIZE, (count, 1, 2)) + random.normal(0, 15, (count, 2, 2))
    assert not fit_camera(segments, SIZE).supported


def test_normals_turn_the_camera_where_there_are_no_lines():
    camera = camera_of(272, 0, 25, 0)
    normals = true_maps(np.array([1, 1, 0.5, 0.3, 0.5]), camera).sampled_normals()
    fit = fit_camera(np.zeros((0, 2, 2)), SIZE, normals=normals)
    assert degrees_between(fit.camera.R, camera.R) < 3


def test_segments_are_in_pixels_of_the_full_photo():
    pixels = cv2.rectangle(np.zeros((480, 640, 3), np.uint8), (100, 200), (499, 299), [255] * 3, -1)
    longest = find_segments(Photo(pixels, 1280, 960))[:2]
    np.testing.assert_allclose(np.sort(longest[:, :, 1].mean(axis=1)), [400, 600], atol=1)
