import cv2
import numpy as np
import pytest
from hypothesis import given
from rendering import SIZE, axis_segments, camera_of, cameras, true_maps

from scenelens.media import Photo
from scenelens.room.segments import find_segments
from scenelens.room.vanishing import fit_camera, is_supported
from scenelens.scene import Camera


def degrees_between(first, second):
    return np.degrees(np.arccos(np.clip((np.trace(first.T @ second) - 1) / 2, -1, 1)))


@given(cameras(yaws=(15, 40)))
def test_a_camera_is_recovered_from_its_lines_among_stray_ones(camera):
    random = np.random.default_rng(0)
    strays = random.uniform(0, SIZE, (30, 1, 2)) + random.normal(0, 15, (30, 2, 2))
    segments = np.concatenate([axis_segments(camera, 90, random), strays])
    found = fit_camera(segments, SIZE)
    assert is_supported(segments, found)
    assert degrees_between(found.R, camera.R) < 0.7
    assert found.K[0, 0] == pytest.approx(camera.K[0, 0], rel=0.03)


@pytest.mark.parametrize("horizon", [70, 85, 160])
@pytest.mark.parametrize("recorded", [(), (160,)])
def test_upright_verticals_may_have_their_horizon_off_centre(horizon, recorded):
    rotation = camera_of(160, 0, 35, 0).R
    camera = Camera.of([[160, 0, 160], [0, 160, horizon], [0, 0, 1]], rotation, SIZE)
    segments = axis_segments(camera, 90, np.random.default_rng(0))
    found = fit_camera(segments, SIZE, recorded=recorded)
    np.testing.assert_allclose(found.K, camera.K, atol=4)
    assert abs(found.pitch) < 0.5


@pytest.mark.parametrize(
    ("recorded", "expected"),
    [((256,), 256), ((500, 256), 256), ((128, 256), 256), ((1100,), 250), ((125,), 250)],
)
def test_lines_confirm_choose_among_or_overrule_recorded_focal_lengths(recorded, expected):
    segments = axis_segments(camera_of(250, 10, 30, 0), 90, np.random.default_rng(0))
    found = fit_camera(segments, SIZE, recorded=recorded)
    assert found.focal_length == pytest.approx(expected, rel=0.01)


def test_a_recorded_focal_length_stands_where_the_lines_do_not_fix_one():
    segments = axis_segments(camera_of(900, 0, 0, 0), 90, np.random.default_rng(0))
    assert fit_camera(segments, SIZE, recorded=[900]).focal_length == 900


def test_supplied_intrinsics_are_kept_as_given():
    camera = camera_of(300, 10, 30, 0)
    camera = Camera.of([[300, 0, 140], [0, 310, 131], [0, 0, 1]], camera.R, SIZE)
    found = fit_camera(axis_segments(camera, 60, np.random.default_rng(0)), SIZE, camera.K)
    np.testing.assert_array_equal(found.K, camera.K)
    assert degrees_between(found.R, camera.R) < 0.1


@pytest.mark.parametrize("count", [0, 1, 3, 300])
def test_lines_without_order_support_no_camera(count):
    random = np.random.default_rng(0)
    segments = random.uniform(0, SIZE, (count, 1, 2)) + random.normal(0, 15, (count, 2, 2))
    assert not is_supported(segments, fit_camera(segments, SIZE))


def test_normals_turn_the_camera_where_there_are_no_lines():
    camera = camera_of(272, 0, 25, 0)
    normals = true_maps(np.array([1, 1, 0.5, 0.3, 0.5]), camera).sampled_normals()
    found = fit_camera(np.zeros((0, 2, 2)), SIZE, normals=normals)
    assert degrees_between(found.R, camera.R) < 3


def test_segments_are_in_pixels_of_the_full_photo():
    pixels = cv2.rectangle(np.zeros((480, 640, 3), np.uint8), (100, 200), (499, 299), [255] * 3, -1)
    longest = find_segments(Photo(pixels, 1280, 960))[:2]
    np.testing.assert_allclose(np.sort(longest[:, :, 1].mean(axis=1)), [400, 600], atol=1)
