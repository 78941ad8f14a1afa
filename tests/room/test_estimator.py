"""Photos that must not get a confident, wrong camera or room."""

import io
from pathlib import Path

import cv2
import numpy as np
import pytest
from PIL import Image
from rendering import camera_of, rendered, seen_along

import scenelens
from scenelens import Options, analyze, read_photo
from scenelens.scene.camera import cell_centres

NEARNESS = np.array([1, 1.2, 0.5, 0.3, 0.6])
TURN = camera_of(1, 2, 25, 0).R
ALWAYS, AUTO = Options(room="always", tasks=["room"]), Options(tasks=["room"])
ATTRIBUTE = b'<rdf:Description GPano:ProjectionType="equirectangular"/>'
ELEMENT = b"<GPano:ProjectionType>cylindrical</GPano:ProjectionType>"


def curved(kind, degrees, width, height):
    offsets = (cell_centres(2 * width, 2 * height) - 0.5) * (1, height / width)
    x, y = np.moveaxis(offsets * np.radians(degrees), -1, 0)
    radius = np.hypot(x, y)
    rays = {
        "cylinder": [np.sin(x), y, np.cos(x)],
        "sphere": [np.sin(x), np.tan(y), np.cos(x)],
        "upward sweep": [x, np.sin(y), np.cos(y)],
        "fisheye": [x, y, radius / np.tan(radius)],
    }[kind]
    return seen_along(NEARNESS, np.dstack(rays) @ TURN).pixels


@pytest.mark.parametrize(
    ("kind", "degrees", "size", "why"),
    [
        ("sphere", 360, (640, 320), "panorama"),
        ("cylinder", 220, (800, 250), "panorama"),
        ("cylinder", 140, (600, 280), "panorama"),
        ("upward sweep", 60, (240, 640), "panorama"),
        ("fisheye", 150, (480, 360), "curved_lens"),
    ],
)
def test_a_photo_that_bends_lines_gets_no_camera_and_says_why(kind, degrees, size, why):
    scene = analyze(curved(kind, degrees, *size), options=ALWAYS)
    assert (scene.camera, scene.room, scene.why_no_room) == (None, None, why)


def test_a_long_photo_with_straight_lines_gets_its_room():
    scene = analyze(rendered(NEARNESS, camera_of(350, 8, 25, 0, (720, 280))).pixels, options=ALWAYS)
    assert scene.camera.focal_length == pytest.approx(350, rel=0.05)
    assert scene.room
    assert scene.why_no_room is None


@pytest.mark.parametrize(
    ("kind", "width", "xmp", "is_panorama"),
    [
        ("JPEG", 200, ATTRIBUTE, True),
        ("WEBP", 200, ELEMENT, True),
        ("JPEG", 200, b"", False),
        ("JPEG", 150, ATTRIBUTE, False),
    ],
)
def test_a_tag_marks_a_panorama_but_not_a_view_cut_from_it(kind, width, xmp, is_panorama):
    Image.new("RGB", (width, 100)).save(file := io.BytesIO(), kind, xmp=xmp)
    why = analyze(file.getvalue(), options=Options(tasks=["camera"])).why_no_room
    assert why == ("panorama" if is_panorama else "no_lines")


@pytest.mark.parametrize("quarter_turns", [0, 1, 2, 3])
def test_a_sideways_photo_gets_no_camera(quarter_turns):
    garage = read_photo(Path(scenelens.__file__).parent / "samples/motorcycle.jpg").pixels
    scene = analyze(np.rot90(garage, quarter_turns), options=ALWAYS)
    assert scene.why_no_room == ("sideways" if quarter_turns else None)
    assert (scene.camera is None) == bool(quarter_turns)


def page():
    pixels = np.full((800, 600, 3), 255, np.uint8)
    for y in range(80, 740, 22):
        text = "The quick brown fox jumps over the lazy dog. " * 3
        cv2.putText(pixels, text[y % 17 :][:58], (50, y), cv2.FONT_HERSHEY_SIMPLEX, 0.5, (0, 0, 0))
    return pixels


def brick_wall():
    y, x = np.mgrid[:480, :640]
    mortar = (y % 24 < 3) | ((x + y // 24 % 2 * 32) % 64 < 3)
    grain = np.random.default_rng(0).normal(0, 8, (480, 640, 1))
    return (np.where(mortar[..., None], 190, (150, 70, 50)) + grain).astype(np.uint8)


@pytest.mark.parametrize("draw", [page, brick_wall])
def test_lines_alone_make_no_room(draw):
    scene = analyze(draw(), options=AUTO)
    assert (scene.room, scene.why_no_room) == (None, "not_a_room")
