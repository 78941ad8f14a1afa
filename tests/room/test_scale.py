import numpy as np
import pytest
from furnished import seen
from rendering import camera_of, true_maps

from scenelens import Options
from scenelens.room.scale import size_of


def box_of(height, ceiling, things=()):
    """A room seen from `height`, with things of their true heights at its front wall."""
    boxes = {
        label: ((x, height - top, 11.9), (x + 0.8, height, 12))
        for x, (label, top) in zip((-1.8, -0.4, 1), dict(things).items(), strict=False)
    }
    return seen(boxes, (height, ceiling - height, 4, 12, 4), Options())[1].room.box


STANDARD = {"door": 2.04, "refrigerator": 1.75, "counter": 0.92}


@pytest.mark.parametrize("height", [1.0, 1.3, 1.7])
def test_an_ordinary_room_gets_its_size_from_any_height_of_the_camera(height):
    box = box_of(height, 2.5, STANDARD)
    assert (box.front_wall, box.scale) == (pytest.approx(12, rel=0.08), "assumed")


@pytest.mark.parametrize("things", [{}, STANDARD])
def test_a_tall_room_comes_out_tall(things):
    box = box_of(1.5, 5.2, things)
    assert box.floor + box.ceiling == pytest.approx(5.2, rel=0.15)


def test_more_clues_leave_less_uncertainty_and_a_given_height_none():
    assert 0.3 > box_of(1.5, 2.5).uncertainty > box_of(1.5, 2.5, STANDARD).uncertainty > 0
    assert seen({})[1].room.box.uncertainty == 0


def test_one_wrong_clue_is_outvoted():
    assert box_of(1.4, 2.5, STANDARD | {"door": 1.0}).floor == pytest.approx(1.4, rel=0.08)


@pytest.mark.parametrize(
    ("faces", "options", "depth", "front", "scale"),
    [
        ([1, 1], {"camera_height": 1.0}, None, 4, "camera_height"),
        ([1, 1], {"ceiling_height": 4.0}, None, 8, "ceiling_height"),
        ([0, 1], {"ceiling_height": 3.0, "camera_height": 1.0}, None, 8, "ceiling_height"),
        ([1, 1], {"camera_height": 1.0}, 1.25, 5, "depth"),
        ([1, 1], {"camera_height": 1.0}, np.nan, 4, "camera_height"),
        ([0, 0], {"camera_height": 1.2}, None, 4.8, "assumed"),
    ],
)
def test_what_is_given_is_exact(faces, options, depth, front, scale):
    nearness, camera = 1 / np.array([1, 1, 2, 4, 2]), camera_of(250, 0, 0, 0)
    maps, box = true_maps(nearness, camera), 7 * nearness * [*faces, 1, 1, 1]
    size = size_of(box, camera, maps, (), depth and depth * maps.depth, Options(**options))
    assert (size.unit / box[3], size.scale) == (pytest.approx(front, rel=1e-5), scale)
    assert (size.uncertainty > 0) == (scale == "assumed")
