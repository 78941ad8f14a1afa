import numpy as np
from hypothesis import given
from hypothesis import strategies as st
from hypothesis.extra.numpy import arrays
from scipy.spatial.transform import Rotation

from scenelens.core.boxes import (
    centres,
    containment,
    from_centres,
    greedy_nms,
    iou,
    mirrored,
    normalized_boxes,
    sizes,
)
from scenelens.relations.inputs import PAIR_FEATURES, ordered_pairs, pair_features
from scenelens.scene.camera import (
    CUBE_TURNS,
    Camera,
    centred_intrinsics,
    rotations_of,
    upright_turn,
)

BOXES = arrays(float, (5, 2, 2), elements=st.floats(0, 1)).map(
    lambda corners: np.sort(corners, axis=1).reshape(-1, 4)
)
TURNS = arrays(float, 3, elements=st.floats(-3, 3))


def test_overlaps_of_a_box_and_its_half():
    boxes = np.array([[0, 0, 4, 2], [0, 0, 2, 2.0]])
    np.testing.assert_allclose(iou(boxes, boxes), [[1, 0.5], [0.5, 1]])
    np.testing.assert_allclose(containment(boxes), [[1, 0.5], [1, 1]])


def test_a_suppressed_entry_suppresses_nothing():
    chain = np.abs(np.subtract.outer(range(4), range(4))) == 1
    assert greedy_nms(chain).tolist() == [0, 2]


@given(BOXES)
def test_pair_features_are_finite_even_for_boxes_without_area(boxes):
    features = pair_features(boxes, ordered_pairs(boxes, 100))
    assert features.shape == (20, PAIR_FEATURES)
    assert np.isfinite(features).all()


def test_past_the_limit_the_closest_pairs_stay():
    boxes = np.array([[0, 0, 0.1, 0.1], [0.9, 0.9, 1, 1], [0.05, 0, 0.15, 0.1]])
    assert ordered_pairs(boxes, 2).tolist() == [[0, 2], [2, 0]]


def test_a_quarter_turn_about_z_takes_x_to_y():
    turn = rotations_of(np.array([0, 0, np.pi / 2]))
    np.testing.assert_allclose(turn @ [1, 0, 0], [0, 1, 0], atol=1e-12)


def test_every_naming_of_the_axes_gives_one_upright_rotation():
    rotation = rotations_of(np.array([0.2, 0.5, -0.1]))
    for renamed in rotation @ CUBE_TURNS:
        np.testing.assert_allclose(renamed @ upright_turn(renamed), rotation)


@given(BOXES, BOXES)
def test_iou_is_a_symmetric_share_that_a_mirror_leaves_alone(first, second):
    shares = iou(first, second)
    assert ((shares >= 0) & (shares <= 1 + 1e-9)).all()
    np.testing.assert_allclose(iou(second, first).T, shares, atol=1e-6)
    np.testing.assert_allclose(iou(mirrored(first), mirrored(second)), shares, atol=1e-6)


@given(BOXES)
def test_boxes_come_back_from_their_centres_and_from_pixels(boxes):
    np.testing.assert_allclose(
        from_centres(np.hstack([centres(boxes), sizes(boxes)])), boxes, atol=1e-12
    )
    np.testing.assert_allclose(
        normalized_boxes(boxes * ((64, 48) * 2), (64, 48)), boxes, atol=1e-12
    )


@given(arrays(bool, (6, 6)))
def test_an_entry_is_suppressed_exactly_if_an_earlier_survivor_conflicts_with_it(conflicts):
    kept = greedy_nms(conflicts)
    for entry in range(6):
        assert (entry not in kept) == conflicts[kept[kept < entry], entry].any()


@given(TURNS, arrays(float, (4, 2), elements=st.floats(0, 640)), st.floats(100, 3000))
def test_the_ray_of_a_pixel_projects_back_to_it(turn, pixels, focal_length):
    intrinsics, rotation = centred_intrinsics(focal_length, (640, 480)), rotations_of(turn)
    np.testing.assert_allclose(rotation, Rotation.from_rotvec(turn).as_matrix(), atol=1e-9)
    rays = Camera.of(intrinsics, rotation, (640, 480)).unproject(pixels)
    points = rays @ (intrinsics @ rotation).T
    np.testing.assert_allclose(points, np.column_stack([pixels, np.ones(4)]), atol=1e-6)
