import numpy as np
import pytest
from hypothesis import given
from rendering import SIZE, boxes, camera_of, cameras, painted

from scenelens.room.geometry import corners_of, face_polygons, in_view, room_type
from scenelens.scene import Room
from scenelens.scene.room import edge_closeness, faces_met

SQUARELY = camera_of(200, 0, 0, 0)


def test_the_front_wall_of_a_room_seen_squarely_is_its_projected_rectangle():
    faces = face_polygons(1 / np.array([1, 1, 2, 5, 2]), SQUARELY)
    inner = {(80, 80), (240, 80), (240, 160), (80, 160)}
    assert set(faces["front_wall"]) == inner
    assert set(corners_of(faces)) == inner | {(0, 40), (0, 200), (320, 40), (320, 200)}


def test_a_face_out_of_view_has_no_polygon_and_no_distance():
    nearness = in_view(1 / np.array([1, 9, 9, 5, 9]), SQUARELY)
    assert nearness.tolist() == [1, 0, 0, 0.2, 0]
    assert set(face_polygons(nearness, SQUARELY)) == {"floor", "front_wall"}


def test_a_sliver_at_the_border_goes_and_the_far_end_of_a_corridor_stays():
    assert in_view(1 / np.array([1, 9, 3.997, 5, 9]), SQUARELY)[2] == 0
    assert in_view(1 / np.array([1, 1, 1, 100, 1]), SQUARELY).all()


def test_a_ray_through_the_foot_of_a_wall_is_on_the_floor_edge_only():
    closeness = edge_closeness(np.array([1, 1, 0.5, 0.2, 0.5]), np.array([0, 1.0, 5]), 0.02)
    np.testing.assert_allclose(closeness, [1, 0, 0])


@given(boxes(), cameras())
def test_the_polygons_cover_the_photo_as_the_rays_do(nearness, camera):
    mask = painted(Room(face_polygons(nearness, camera)))
    assert (mask == faces_met(nearness, camera.rays(*SIZE))).mean() > 0.985


@pytest.mark.parametrize("faces", [["floor"], ["front_wall"]])
def test_one_face_alone_has_no_type(faces):
    assert room_type(faces) is None
