import numpy as np
import pytest
from rendering import camera_of

from scenelens import InputError
from scenelens.datasets.panoramas import NotCuboidError, panorama_views, read_panorama
from scenelens.media import Photo
from scenelens.scene.camera import rotations_of

BOUNDS = np.array([[-2, -0.8, -1.5], [1, 1, 3]])


def panorama_of_the_box(tmp_path, pixels, yaw):
    ground = [(-2, -1.5), (-2, 3), (1, 3), (1, -1.5)]
    corners = np.array([(x, y, z) for x, z in ground for y in (-0.8, 1)])
    x, y, z = (corners @ rotations_of(np.array([0, yaw, 0])).T).T
    shares = np.column_stack([np.arctan2(x, z) / 2, np.arctan2(y, np.hypot(x, z))]) / np.pi + 0.5
    np.savetxt(tmp_path / "corners.txt", shares * (256, 128) - 0.5)
    return read_panorama(Photo.of(pixels), tmp_path / "corners.txt")


def test_the_box_is_recovered_from_its_corners(tmp_path):
    panorama = panorama_of_the_box(tmp_path, np.zeros((128, 256, 3), np.uint8), yaw=0.3)
    np.testing.assert_allclose(panorama.bounds, BOUNDS, atol=1e-6)
    np.testing.assert_allclose(panorama.turned(2).bounds, [[-1, -0.8, -3], [2, 1, 1.5]], atol=1e-6)


def test_a_view_looks_along_the_room_not_along_the_panorama(tmp_path):
    columns = np.broadcast_to(np.arange(256, dtype=np.uint8)[:, None], (128, 256, 3)).copy()
    view = panorama_of_the_box(tmp_path, columns, yaw=np.pi / 8).view(camera_of(200, 0, 0, 0))
    assert abs(int(view[120, 160, 0]) - (128 + 16)) <= 1


def test_crops_are_portrait_square_wide_and_tilted_too(tmp_path):
    panorama = panorama_of_the_box(tmp_path, np.zeros((128, 256, 3), np.uint8), yaw=0)
    cameras = [panorama_views("", panorama, seed)[-1].camera for seed in range(0, 16, 2)]
    assert {np.sign(each.size[0] - each.size[1]) for each in cameras} == {-1, 0, 1}
    assert min(each.focal_length / max(each.size) for each in cameras) < 0.42  # Over 100°.
    assert min(each.R[1, 1] for each in cameras) < np.cos(np.radians(25))


def test_a_mirrored_crop_has_its_side_walls_swapped(tmp_path):
    panorama = panorama_of_the_box(tmp_path, np.zeros((128, 256, 3), np.uint8), yaw=0)
    view = panorama_views("", panorama, 1)[-1]
    swapped = np.array([0, 1, 4, 3, 2])[view.faces[:, ::-1]]
    assert (view.mirrored().faces == swapped).mean() > 0.999


@pytest.mark.parametrize(
    ("text", "error", "cause"),
    [
        ("\n", InputError, "two lines"),
        ("x y\n" * 8, InputError, "not a corner file"),
        ("10 30\n10 nan\n" * 4, InputError, "by turns"),
        ("900 130\n900 400\n" * 4, InputError, "256x128"),
        ("10 30\n10 90\n" * 4, InputError, "twice"),
        ("".join(f"{x} 30\n{x} 90\n" for x in range(10, 50, 10)), InputError, "no room"),
        ("".join(f"{x} 30\n{x} 90\n" for x in range(10, 250, 40)), NotCuboidError, "6 walls"),
    ],
)
def test_unusable_corners_are_named(tmp_path, text, error, cause):
    (tmp_path / "corners.txt").write_text(text)
    with pytest.raises(error, match=cause):
        read_panorama(Photo.of(np.zeros((128, 256, 3), np.uint8)), tmp_path / "corners.txt")
