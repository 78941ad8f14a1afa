import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from rendering import SIZE, boxes, camera_of, cameras, rendered, true_maps

from scenelens import Options
from scenelens.room.candidates import Candidates
from scenelens.room.cues import GROUP_OF_CUE, Evidence
from scenelens.room.estimator import LAYOUT
from scenelens.room.geometry import corners_of, face_polygons, room_type
from scenelens.room.layout import Search, doubts, fit_box
from scenelens.room.scale import size_of
from scenelens.room.segments import find_segments
from scenelens.room.vanishing import fit_camera
from scenelens.runtime.model_folder import ModelFolder
from scenelens.scene.room import FLOOR, faces_met

TABLES = ModelFolder().tables(LAYOUT)
NO_LINES = np.zeros((0, 2, 2))
FAR = 50
# Distances to floor, ceiling, left, front and right wall, and LSUN's number of corners, by type.
TYPES = [
    ((1, 1, 2, 4, 2), 8),
    ((1, FAR, 2, 4, 2), 6),
    ((FAR, 1, 2, 4, 2), 6),
    ((FAR, 1, 2, 4, FAR), 4),
    ((1, FAR, 2, 4, FAR), 4),
    ((1, 1, FAR, 4, 2), 6),
    ((1, 1, FAR, 4, FAR), 4),
    ((FAR, FAR, 2, 4, 2), 4),
    ((FAR, 1, FAR, 4, FAR), 2),
    ((1, FAR, FAR, 4, FAR), 2),
    ((FAR, FAR, FAR, 4, 2), 2),
]
FINE = Search()


def found(nearness, camera, search=FINE):
    return fit_box(Evidence(true_maps(nearness, camera), camera, NO_LINES), TABLES["cues"], search)


def error(box, nearness, camera):
    rays = camera.rays(*SIZE)
    return (faces_met(box, rays) != faces_met(nearness, rays)).mean()


@given(boxes(), cameras())
def test_a_room_is_recovered_from_its_own_maps(nearness, camera):
    evidence = Evidence(true_maps(nearness, camera), camera, NO_LINES)
    # The first cues of these groups add up to the logarithm of each face's chance.
    plain = np.zeros(len(GROUP_OF_CUE), np.float32)
    plain[[list(GROUP_OF_CUE).index(group) for group in ("GC", "NV")]] = 1
    assert error(fit_box(evidence, plain, FINE), nearness, camera) < 0.02


@pytest.mark.parametrize("kind", range(11))
def test_each_of_lsuns_types_is_found(kind):
    distances, corners = TYPES[kind]
    camera = camera_of(200, 2, 3, 1)
    faces = face_polygons(found(1 / np.array(distances), camera), camera)
    assert (room_type(faces), len(corners_of(faces))) == (kind, corners)


def test_fine_rays_and_then_refinement_each_come_closer():
    degrees, camera = np.array([[20.5], [26.5], [21.5], [14.5]]), camera_of(200, 2, 3, 1)
    nearness = Candidates(degrees).nearness(np.zeros(4, int))
    searches = Search("coarse", False), Search("fine", False), Search("fine", True)
    coarse, fine, free = (error(found(nearness, camera, s), nearness, camera) for s in searches)
    assert coarse > 2 * fine > 3 * free


@settings(max_examples=15)
@given(boxes(), st.floats(12, 20), st.floats(20, 38), st.floats(0.9, 1.9))
def test_a_rendered_room_comes_back_within_five_percent_in_metres(nearness, pitch, yaw, height):
    """The camera, focal length included, is found from the picture's lines."""
    truth = camera_of(400, pitch, yaw, 2, size=(480, 360))
    maps, segments = true_maps(nearness, truth), find_segments(rendered(nearness, truth))
    camera = fit_camera(segments, truth.size, normals=maps.sampled_normals())
    box = fit_box(Evidence(maps, camera, segments), TABLES["cues"], FINE)
    metres = box / size_of(box, camera, maps, (), None, Options(camera_height=height)).unit
    shares = np.bincount(faces_met(nearness, truth.rays(64, 48)).ravel(), minlength=5) / (64 * 48)
    large = shares > 0.03
    np.testing.assert_allclose(1 / metres[large], height / nearness[large], rtol=0.05)
    assert not metres[shares == 0].any()


@pytest.mark.parametrize("seed", range(4))
def test_the_whole_pipeline_measures_a_rendered_room_within_five_percent(analyzer, seed):
    *metres, yaw = np.random.default_rng(seed).uniform((0.9, 1.5, 3.5, 15), (1.3, 2.5, 5, 35))
    nearness = 1.4 / np.array([1.4, *metres, FAR])
    photo = rendered(nearness, camera_of(330, 6, yaw, 1, size=(480, 360)))
    options = Options(room="always", camera_height=1.4)
    box = analyzer.analyze(photo, objects=[], options=options).room.box
    assert [box.left_wall, box.front_wall] == pytest.approx(metres[1:], rel=0.05)
    # The heads may miss a thin, plain ceiling, which is then unknown.
    assert box.ceiling in (None, pytest.approx(metres[0], rel=0.05))
    assert (box.right_wall, box.scale) == (None, "camera_height")


@pytest.mark.parametrize("side", [16, 400])
def test_a_blank_wall_has_no_room_even_when_one_is_asked_for(analyzer, side):
    light = np.linspace(170, 200, side) + np.random.default_rng(0).normal(0, 2, (side, side))
    scene = analyzer.analyze(light.astype(np.uint8), objects=[], options=Options(room="always"))
    assert scene.room is scene.camera is None


def test_a_tiny_photo_of_noise_has_no_room(analyzer):
    noise = np.random.default_rng(0).integers(256, size=(16, 16, 3), dtype=np.uint8)
    assert analyzer.analyze(noise, objects=[], options=Options(room="always")).room is None


def test_the_maps_tell_a_steep_view_which_way_is_down():
    camera = camera_of(250, 55, 20, 0)
    down = true_maps(np.array([1, 1, 0.5, 0.5, 0.5]), camera).down()
    assert np.argmax(np.abs(down @ camera.R)) == 1
    assert np.argmax(np.abs(camera.R[1])) != 1  # The photo's own down is another axis.


def test_a_box_that_the_maps_contradict_has_less_confidence():
    nearness, camera = 1 / np.array([1, 1, 2, 4, 2]), camera_of(200, 5, 10, 0)
    evidence = Evidence(true_maps(nearness, camera), camera, NO_LINES)
    wrong = nearness * np.where(np.arange(5) == FLOOR, 3, 1)
    right, off = (doubts(evidence, box) @ TABLES["confidence"][:-1] for box in (nearness, wrong))
    assert right > off + 1
