import numpy as np
import pytest

from scenelens import Options
from scenelens.media import Photo
from scenelens.objects.outlines import WHOLE_PHOTO, Mask, framed, shared_areas
from scenelens.scene.outlines import outline_to_mask

OBJECTS = Options(tasks=["objects"], profile="fast")


def disc(size, centre, radius):
    y, x = np.mgrid[: size[1], : size[0]] + 0.5
    return np.hypot(x - centre[0], y - centre[1]) < radius


def overlap(a, b):
    return (a & b).sum() / (a | b).sum()


def test_a_frame_shows_its_part_of_the_photo():
    pixels = np.zeros((100, 200, 3), np.uint8)
    pixels[50:, 100:] = 255
    crop = framed(pixels, np.array([0.25, 0.25, 0.75, 0.75]), (8, 8))[..., 0]
    assert (crop > 127).tolist() == np.kron([[0, 0], [0, 1]], np.ones((4, 4))).astype(bool).tolist()


def test_a_coarse_mask_moves_to_the_photos_edge():
    pixels = np.full((320, 320, 3), (20, 90, 200), np.uint8)
    pixels[:, 164:] = 220, 200, 30
    # Cells of 10 pixels, which cross one half at x = 160.
    chances = np.tile(np.interp(np.arange(32), [13, 18], [0, 1]).astype(np.float32), (32, 1))
    (ring,) = Mask(WHOLE_PHOTO, chances).outline(Photo.of(pixels), WHOLE_PHOTO)
    assert min(x for x, _ in ring) == pytest.approx(164, abs=1.5)


def test_masks_in_different_frames_are_compared_on_the_photo():
    left = Mask(np.array([0, 0, 0.5, 1]), np.ones((64, 64), np.float32))
    top = Mask(WHOLE_PHOTO, np.repeat(np.float32([[1], [0]]), 32, 0).repeat(64, 1))
    shared = shared_areas([left, top])
    assert shared[0, 1] / np.diag(shared) == pytest.approx([0.5, 0.5], abs=0.03)


@pytest.mark.parametrize("scale", [1, 6])
def test_a_supplied_box_of_a_ball_gets_the_balls_outline_at_full_size(analyzer, scale):
    size = 400 * scale, 300 * scale
    ball = disc(size, (220 * scale, 140 * scale), 70 * scale)
    pixels = np.where(ball[..., None], (230, 60, 30), (200, 215, 225)).astype(np.uint8)
    box = np.multiply((150, 70, 290, 210), scale)
    scene = analyzer.analyze(pixels, objects=[{"label": "ball", "box": box}], options=OBJECTS)
    assert overlap(scene.mask(0), ball) > 0.93  # The box alone has 0.79.


def test_a_supplied_outline_is_kept(analyzer, samples):
    outline = (((10.0, 10.0), (90.0, 10.0), (50.0, 80.0)),)
    given = [{"label": "poodle", "box": (10, 10, 90, 80), "outline": outline}]
    (thing,) = analyzer.analyze(samples["coffee"], objects=given, options=OBJECTS).objects
    assert (thing.outline, thing.broader) == (outline, ("dog", "animal"))


def test_every_found_object_has_an_outline_inside_its_box(scenes):
    for scene in scenes.values():
        for each in scene.objects:
            points = np.concatenate(each.outline)
            assert (points >= np.subtract(each.box[:2], 0.02)).all()
            assert (points <= np.add(each.box[2:], 0.02)).all()
            assert outline_to_mask(each.outline, (32, 32), each.box).any()
