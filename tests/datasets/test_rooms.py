import itertools
import json
from collections import Counter

import numpy as np
import pytest
from PIL import Image
from scipy.io import savemat

from scenelens import InputError, read_photo
from scenelens.datasets.rooms import find_rooms, read_mask, read_rooms
from scenelens.scene.room import CEILING, FLOOR, FRONT, LEFT, RIGHT, UNLABELLED

FACES = [
    [LEFT, CEILING, CEILING, RIGHT],
    [LEFT, FRONT, FRONT, RIGHT],
    [UNLABELLED, FLOOR, FLOOR, FLOOR],
]
LSUN = np.array([[2, 5, 5, 3], [2, 1, 1, 3], [0, 4, 4, 4]], np.uint8)
HEDAU = np.array([[4, 5, 5, 3], [4, 2, 2, 3], [0, 1, 1, 1]], np.float64)


def write(path, content=None):
    path.parent.mkdir(exist_ok=True)
    if isinstance(content, dict):
        savemat(path, content)
    elif isinstance(content, bytes):
        path.write_bytes(content)
    else:
        (content or Image.new("RGB", (40, 30))).save(path)


def read(path, split=None):
    return {room.name: room.faces.tolist() for room in read_rooms(find_rooms(path, split, "dev"))}


def with_palette():
    image = Image.fromarray(LSUN).convert("P")
    image.putpalette(range(255, 0, -1))
    return image


@pytest.mark.parametrize(
    ("photo", "labels", "content"),
    [
        ("photos/a.jpg", "masks/a.png", Image.fromarray(LSUN)),
        ("Images/a.JPG", "labels/a.png", Image.fromarray(LSUN).convert("RGBA")),
        ("images/a.png", "labels/a.png", Image.fromarray(LSUN.astype(np.uint16))),
        ("photos/a.jpg", "masks/a.png", with_palette()),
        ("images/a.jpg", "layout_seg/a.mat", {"layout": LSUN}),
        ("a.jpg", "a_labels.mat", {"fields": HEDAU, "labels": HEDAU * 0}),
    ],
)
def test_each_format_gives_the_same_faces(tmp_path, photo, labels, content):
    write(tmp_path / photo)
    write(tmp_path / labels, content)
    write(tmp_path / "traintestind.mat", {"train": [1]})
    assert read(tmp_path) == {"a": FACES}


def test_a_list_or_a_split_chooses_the_photos(tmp_path):
    for name in "abc":
        write(tmp_path / f"images/{name}.jpg")
        write(tmp_path / f"layout_seg/{name}.mat", {"layout": LSUN})
    listed = np.array([("c", 4), ("a", 5)], [("image", object), ("type", object)])
    write(tmp_path / "validation.mat", {"validation": listed})
    assert list(read(tmp_path / "validation.mat")) == ["c", "a"]
    (tmp_path / "split.json").write_text(json.dumps({"fit": ["a", "c"], "dev": ["b"]}))
    assert (list(read(tmp_path)), list(read(tmp_path, "fit"))) == (["b"], ["a", "c"])
    with pytest.raises(InputError, match="one of fit, dev"):
        read(tmp_path, "test")


@pytest.mark.parametrize(
    ("labels", "content", "cause"),
    [
        ("masks/b.png", Image.fromarray(LSUN), "no photo for b"),
        ("masks/a.png", Image.fromarray(LSUN * 50), "label 50"),
        ("masks/a.png", Image.fromarray(LSUN * 0), "no labels"),
        ("masks/a.png", Image.fromarray(LSUN.T), "aligned"),
        ("masks/a.png", Image.new("RGB", (4, 3), "red"), "in colour"),
        ("masks/a.png", b"", r"a\.png"),
        ("masks/a.mat", b"", r"a\.mat"),
        ("masks/a.mat", b"text " * 50, r"a\.mat"),
        ("masks/a.mat", {"other": LSUN}, "neither"),
        ("masks/a.mat", {"layout": "text"}, "no labels"),
        ("corners/a.txt", b"1 2", "twice as wide"),
        ("depth/a.png", Image.fromarray(LSUN), "no labelled rooms"),
    ],
)
def test_unusable_labels_are_named(tmp_path, labels, content, cause):
    write(tmp_path / "photos/a.jpg")
    write(tmp_path / labels, content)
    with pytest.raises(InputError, match=cause):
        read(tmp_path)


def test_hedaus_label_6_is_no_face(tmp_path):
    write(tmp_path / "a.jpg")
    write(tmp_path / "a.mat", {"fields": np.where(HEDAU == 0, 6, HEDAU)})
    assert read(tmp_path) == {"a": FACES}


def test_of_more_than_five_regions_the_smallest_are_unlabelled(tmp_path):
    regions = np.repeat([[7, 1, 2, 3, 5, 6]], [1, 2, 3, 4, 5, 5], axis=1).repeat(15, axis=0)
    write(tmp_path / "a.jpg")
    write(tmp_path / "a.mat", {"layout": regions})
    row = read(tmp_path)["a"][0]
    assert row[0] == UNLABELLED
    assert sorted(Counter(row[1:]).values()) == [2, 3, 4, 5, 5]


@pytest.mark.parametrize("compressed", [False, True])
def test_any_changed_byte_of_a_matlab_file_gives_a_mask_or_an_error(tmp_path, compressed):
    write(tmp_path / "a.jpg")
    savemat(path := tmp_path / "a.mat", {"layout": LSUN}, do_compression=compressed)
    sound, photo, refused = path.read_bytes(), read_photo(tmp_path / "a.jpg"), 0
    assert read_mask(path, photo).tolist() == FACES
    for at, byte in itertools.product(range(124, len(sound)), (0, 8, 14, 0x63, 0xFF)):
        path.write_bytes(sound[:at] + bytes([byte]) + sound[at + 1 :])
        try:
            assert read_mask(path, photo).shape == LSUN.shape
        except InputError:
            refused += 1
    assert refused > 100
