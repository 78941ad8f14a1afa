import io
import itertools
from dataclasses import replace

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from PIL import Image
from showcase import RIDERS, SIZE

from scenelens import InputError, Relation, Room, Scene, SceneObject, draw, export
from scenelens.core.boxes import intersection_areas
from scenelens.media import Photo
from scenelens.views.drawing import text_mask
from scenelens.views.phrases import statements
from scenelens.views.picture import Overlay

BLACK = np.zeros((100, 200, 3), np.uint8)


def test_a_box_and_a_room_edge_are_drawn_where_they_are():
    faces = {
        "front_wall": ((0, 0), (200, 0), (200, 80), (0, 80)),
        "floor": ((0, 80), (200, 80), (200, 100), (0, 100)),
    }
    objects = (SceneObject(0, "cat", 1, (50, 20, 150, 60)),)
    picture = np.asarray(
        draw(BLACK, Scene(width=200, height=100, objects=objects, room=Room(faces)))
    )
    rows = np.flatnonzero(picture[:, picture.shape[1] // 2].any(axis=1)) * 100 / len(picture)
    assert set(rows.round()) == {20, 60, 80}


@pytest.mark.parametrize("size", [(1, 1), (5000, 2), (2, 5000)])
def test_any_shape_of_photo_and_box_can_be_drawn(size):
    objects = tuple(SceneObject(index, "猫\n" * 40, 1, (0, 0, 0, 0)) for index in range(2))
    key = (Relation(0, "on", 1, 1),)
    scene = Scene(width=size[0], height=size[1], objects=objects, relations=key, key_relations=key)
    assert max(draw(Image.new("RGB", size), scene).size) == 1280
    assert b"data:image/jpeg" in export(scene, "html", Image.new("RGB", size))


def test_another_photo_than_the_scenes_is_refused():
    with pytest.raises(InputError, match="200x100"):
        draw(BLACK, Scene(width=100, height=200))


def test_a_scene_without_a_preview_asks_for_its_photo():
    with pytest.raises(InputError, match="Give the photo"):
        draw(None, RIDERS)


@st.composite
def crowds(draw):
    width, height = draw(st.sampled_from([(300, 200), (200, 300), (4000, 3000), (4000, 400)]))
    spans = st.lists(st.floats(0, 1), min_size=2, max_size=2).map(sorted)
    parts = draw(st.lists(st.tuples(st.text(max_size=40), spans, spans), min_size=2, max_size=30))
    objects = tuple(
        SceneObject(row, label, 1, (x0 * width, y0 * height, x1 * width, y1 * height))
        for row, (label, (x0, x1), (y0, y1)) in enumerate(parts)
    )
    key = tuple(Relation(0, "in front of", row, 1) for row in range(1, min(len(objects), 6)))
    return Scene(width=width, height=height, objects=objects, relations=key, key_relations=key)


@given(crowds(), st.sampled_from([22, 47]))
def test_labels_neither_overlap_nor_leave_the_frame(scene, font_size):
    overlay = Overlay(scene, statements(scene), Photo.of(BLACK))
    boxes = [tag.box for tags in overlay.labels(font_size) for tag in tags.values()]
    assert boxes
    for left, top, right, bottom in boxes:
        assert 0 <= left < right <= overlay.size[0]
        assert 0 <= top < bottom <= overlay.size[1]
    for a, b in itertools.combinations(boxes, 2):
        assert a[2] <= b[0] or b[2] <= a[0] or a[3] <= b[1] or b[3] <= a[1]


def labels_of(*objects):
    """By text, in a frame as large as the photo."""
    overlay = Overlay(Scene(width=1280, height=640, objects=objects), [], Photo.of(BLACK))
    return {label.text: label for label in overlay.labels(22)[0].values()}


def outlined(id, label, x0, y0, x1, y1):
    ring = (x0, y0), (x1, y0), (x1, y1), (x0, y1)
    return SceneObject(id, label, 1, (x0, y0, x1, y1), outline=(ring,))


def test_twenty_things_on_one_spot_are_all_named():
    assert len(labels_of(*(outlined(n, f"thing {n}", 600, 300, 640, 340) for n in range(20)))) == 20


def test_a_crowd_of_small_things_is_named_once():
    books = (outlined(n, "book", 50 * n, 100, 50 * n + 20, 200) for n in range(12))
    assert set(labels_of(*books)) == {"book \N{MULTIPLICATION SIGN}12"}


def test_no_label_hides_a_face_or_a_small_thing():
    face, ring = (540, 40, 740, 200), (630, 330, 650, 350)
    person, glasses = (
        outlined(0, "person", 540, 40, 740, 640),
        outlined(1, "glasses", 590, 90, 690, 120),
    )
    labels = labels_of(person, glasses, outlined(2, "ring", *ring))
    boxes = np.array([label.box for label in labels.values()])
    assert len(boxes) == 3
    assert not intersection_areas(boxes[:, None], np.array([face, ring])).any()
    x, y = labels["glasses"].anchor
    assert 585 <= x <= 695
    assert 85 <= y <= 125


def test_the_sky_is_tinted_within_its_outline_and_has_no_box():
    sky = SceneObject(0, "sky", 1, (20, 10, 180, 90), outline=(((20, 10), (180, 10), (20, 90)),))
    picture = np.asarray(draw(BLACK, Scene(width=200, height=100, objects=(sky,)), 2000))
    red, _, blue = picture[130, 1500]
    assert red < blue < 100
    assert not picture[600:, 1200:].any()


@pytest.mark.parametrize(
    ("photo_side", "side"), [(300, 1280), (4000, 1280), (300, 300), (300, 4000)]
)
def test_a_label_is_legible_at_any_size_of_photo_and_picture(photo_side, side):
    box = (0, photo_side / 4, photo_side, photo_side / 2)
    scene = Scene(
        width=photo_side, height=photo_side // 2, objects=(SceneObject(0, "cat", 1, box),)
    )
    picture = draw(Image.new("RGB", (scene.width, scene.height)), scene, side)
    label = np.asarray(picture)[: side // 3, side // 100 : -side // 100, 0] > 128
    assert picture.size == (side, side // 2)
    assert label.any(axis=1).sum() >= max(14, side / 50)


@pytest.mark.parametrize("letters", ["eéè", "ớờếữặ", "λώξ", "жї", "猫貓ねネ", "고양"])
def test_each_letter_of_a_script_has_its_own_shape(letters):
    # No font has the last two, so they show what stands in for a missing letter.
    texts = [*letters, "?", "\U00030000", "\U00010a00"]
    *drawn, asked, wide, narrow = (text_mask(each, (60, 30), 20).tobytes() for each in texts)
    assert len(set(drawn) - {asked, wide, narrow}) == len(letters)


def test_an_object_is_as_bright_as_its_attention_weight():
    white = np.full((*SIZE[::-1], 3), 255, np.uint8)
    sheet = np.asarray(Image.open(io.BytesIO(export(RIDERS, "attention", white))).convert("L"))

    def brightness(panel, x, y):
        return sheet[44 + round(1.6 * y), 648 * panel + round(1.6 * x)] / 255

    ann, bob, horse = (80, 80), (300, 200), (150, 240)
    found = [brightness(panel, *at) for panel in (0, 1) for at in (ann, bob, horse)]
    weights = np.array([0.75, 0.25, 0, 0, 0, 0.9])
    assert found == pytest.approx(0.25 + 0.75 * weights, abs=0.02)
    with pytest.raises(InputError, match="no attention weights"):
        export(replace(RIDERS, key_relations=()), "attention", white)
