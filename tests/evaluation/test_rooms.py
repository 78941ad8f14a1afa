import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from hypothesis.extra.numpy import arrays
from rendering import SIZE, camera_of

from scenelens.evaluation.rooms import corner_error, mask_corners, pixel_error
from scenelens.room.geometry import corners_of, face_polygons
from scenelens.scene.room import UNLABELLED, faces_met


def test_pixel_error_ignores_names_and_unlabelled_pixels():
    truth = np.array([[0, 0, 0, 3, 3, UNLABELLED]])
    assert pixel_error(np.array([[2, 2, 4, 4, 4, 2]]), truth) == pytest.approx(0.2)
    assert pixel_error(np.full((1, 6), UNLABELLED), truth) == 1


def test_corner_error_is_lsuns():
    truth, found = np.array([[0, 0], [400, 300], [0, 300]]), np.array([[400, 300], [30, 40]])
    assert corner_error(found, truth, (400, 300)) == pytest.approx((50 / 500 + 1 / 3) / 3)
    assert corner_error(truth[:0], truth[:0], (400, 300)) == 0


@given(st.floats(-5, 5), st.floats(-10, 10), st.floats(-5, 5))
def test_a_masks_corners_are_those_of_its_box(pitch, yaw, roll):
    nearness, camera = 1 / np.array([1, 1, 1, 4, 1]), camera_of(200, pitch, yaw, roll)
    faces = faces_met(nearness, camera.rays(*SIZE))
    faces[100:110, 150:160] = UNLABELLED
    corners = np.array(corners_of(face_polygons(nearness, camera)))
    assert corner_error(mask_corners(faces), corners, SIZE) < 0.003


MASKS = arrays(int, (4, 5), elements=st.integers(0, 4))
CORNERS = st.integers(0, 6).flatmap(lambda n: arrays(float, (n, 2), elements=st.floats(0, 300)))


@given(MASKS, MASKS, st.permutations(range(5)))
def test_pixel_error_is_symmetric_and_blind_to_the_names_of_faces(first, second, names):
    renamed = np.array(names)[first]
    assert pixel_error(renamed, first) == 0
    assert (
        pixel_error(renamed, second)
        == pixel_error(second, first)
        <= (first != second).mean() + 1e-9
    )


@given(CORNERS, CORNERS)
def test_corner_error_is_symmetric_and_blind_to_order(first, second):
    assert corner_error(first[::-1], first, SIZE) == pytest.approx(0)
    assert corner_error(first, second, SIZE) == pytest.approx(corner_error(second, first, SIZE))
