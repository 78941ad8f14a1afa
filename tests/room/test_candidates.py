import itertools

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from rendering import camera_of

from scenelens.room.candidates import Candidates, Integrals, total
from scenelens.room.cues import GROUP_OF_CUE, OF_SHAPE
from scenelens.scene.room import faces_met

ONLY = np.zeros(4, int)
# Some roll keeps whole rows of cells off the edges, where they would belong to neither face.
CAMERAS = st.builds(
    camera_of, st.floats(90, 380), st.floats(-40, 40), st.floats(-45, 45), st.floats(1, 20)
)


def summed(camera, rays, on_faces=None, on_edges=None):
    on_faces = (
        np.zeros((*on_edges.shape[2:4], 5, on_edges.shape[-1])) if on_faces is None else on_faces
    )
    on_edges = np.zeros((2, 3, *on_faces[:, :, 0].shape)) if on_edges is None else on_edges
    box = Candidates(np.array(rays, float)[:, None])
    return total(Integrals(camera, on_faces, on_edges).sums(box.sides, box.levels), ONLY)


def plain_sum(camera, rays, values):
    nearness = Candidates(np.array(rays, float)[:, None]).nearness(ONLY)
    faces = faces_met(nearness, camera.rays(*values.shape[1::-1]))
    return np.take_along_axis(values, faces[..., None, None], axis=2).sum(axis=(0, 1, 2))


@given(CAMERAS, st.integers(5, 85))
def test_face_sums_are_plain_sums_where_every_edge_is_on_a_whole_degree(camera, degrees):
    values = np.random.default_rng(degrees).uniform(size=(30, 40, 5, 2))
    rays = [degrees] * 4
    # Rounding may put a cell that lies on an edge on either side.
    np.testing.assert_allclose(
        summed(camera, rays, values), plain_sum(camera, rays, values), atol=2
    )


@given(CAMERAS, st.tuples(*[st.floats(5, 80) | st.just(90)] * 4), st.sampled_from([1, 3]))
def test_each_face_has_the_area_of_its_pixels_at_any_resolution(camera, rays, zoom):
    rows, columns = 48 * zoom, 64 * zoom
    values = np.broadcast_to(np.eye(5) / (rows * columns), (rows, columns, 5, 5))
    np.testing.assert_allclose(
        summed(camera, rays, values), plain_sum(camera, rays, values), atol=0.01
    )


def test_edge_sums_of_ones_are_the_angles_that_the_edges_span():
    by_axis = np.broadcast_to(np.eye(3)[:, None, None], (2, 3, 24, 32, 3))
    along_x, along_y, _ = summed(camera_of(100, 0, 0, 0), [45, 45, 30, 30], on_edges=by_axis)
    assert along_x == pytest.approx(4 * np.arctan(np.cos(np.pi / 6)), rel=0.01)
    assert along_y == pytest.approx(4 * np.arctan(np.tan(np.pi / 6) / np.sqrt(2)), rel=0.01)


@pytest.mark.parametrize("seed", range(5))
def test_the_best_candidate_is_the_best_of_them_all(seed):
    random, candidates = np.random.default_rng(seed), Candidates.spaced(18)
    sums, weights = random.normal(size=(2, 2, 5, 5)), random.normal(size=len(GROUP_OF_CUE))
    best = max(
        map(np.array, itertools.product(range(5), repeat=4)),
        key=lambda choice: total(sums, choice) + candidates.shape(choice) @ weights[OF_SHAPE],
    )
    assert candidates.best(sums, weights).tolist() == best.tolist()
