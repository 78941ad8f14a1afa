import numpy as np
import pytest

from scenelens import Box3D, InputError, Scene, SceneObject, Tag
from scenelens.scene.outlines import mask_to_outline, outline_to_mask

FRAME = (((2, 1), (12, 1), (12, 9), (2, 9)), ((4, 3), (8, 3), (8, 6), (4, 6)))


def scene_of(**fields):
    return Scene(
        width=16, height=10, objects=(SceneObject("a", "frame", 1, (2, 1, 12, 9), **fields),)
    )


def test_a_ring_inside_another_is_a_hole():
    expected = np.zeros((10, 16), bool)
    expected[1:9, 2:12] = True
    assert np.array_equal(scene_of().mask("a"), expected)
    expected[3:6, 4:8] = False
    assert np.array_equal(scene_of(outline=FRAME).mask("a"), expected)


def test_an_outline_may_leave_the_photo():
    assert outline_to_mask([[(-1e9, -1e9), (1e9, -1e9), (0, 1e9)]], (5, 4)).all()
    assert not outline_to_mask([], (5, 4)).any()


@pytest.mark.parametrize("share", [0, 0.1, 0.5, 0.9, 1])
def test_a_hard_mask_survives_the_round_trip(share):
    mask = np.random.default_rng(0).random((40, 50)) < share
    assert np.array_equal(outline_to_mask(mask_to_outline(mask), (50, 40)), mask)


def test_a_full_mask_is_its_box():
    (ring,) = mask_to_outline(np.ones((8, 8)), (10, 20, 110, 60))
    assert sorted(ring) == [(10, 20), (10, 60), (110, 20), (110, 60)]


def test_a_coarse_soft_mask_gives_a_fine_outline_of_few_points():
    rows, columns = np.mgrid[:32, :32] + 0.5
    disc = (0.5 + (12 - np.hypot(rows - 16, columns - 16)) / 4).clip(0, 1)
    box = 100, 200, 420, 520
    (ring,) = mask_to_outline(disc, box)
    assert len(ring) < 30
    assert np.linalg.norm(np.subtract(ring, (260, 360)), axis=1) == pytest.approx(120, abs=0.5)
    assert (outline_to_mask([ring], (32, 32), box) == (disc > 0.5)).mean() > 0.98


def test_what_is_seen_of_an_object_survives_json():
    box3d = Box3D((0, 1, 3), (1, 0.5, 2), 30)
    seen = scene_of(outline=FRAME, broader=("thing",), colours=("red",), box3d=box3d).objects
    scene = Scene(
        width=16, height=10, objects=seen, place=Tag("hall", 0.9), tags=(Tag("night", 0.6),)
    )
    assert Scene.from_json(scene.to_json()) == scene


@pytest.mark.parametrize(
    "make",
    [
        lambda: scene_of(outline=FRAME[0]),
        lambda: scene_of(outline=(FRAME[0][:2],)),
        lambda: scene_of(outline=(((0, 0), (1, 1), (2, float("nan"))),)),
        lambda: scene_of().mask("b"),
        lambda: Tag("night", 1.5),
        lambda: Box3D((0, 0, 0), (1, -1, 1)),
    ],
)
def test_bad_values_are_refused(make):
    with pytest.raises(InputError):
        make()
