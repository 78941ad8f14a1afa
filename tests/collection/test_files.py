import json
from pathlib import Path

import numpy as np
import pytest

from scenelens import InputError
from scenelens.collection.box_file import BoxFile
from scenelens.collection.results import open_jsonl
from scenelens.collection.walk import photos_under
from scenelens.media import Photo


def test_a_folder_gives_its_photos_in_order_without_sidecars_or_results(tmp_path):
    (tmp_path / "sub").mkdir()
    for name in ["b.JPG", "a.png", "._a.png", "a.xmp", "a.scene.jpg", "sub/c.heic"]:
        (tmp_path / name).touch()
    assert [Path(path).name for path in photos_under([str(tmp_path)])] == [
        "a.png",
        "b.JPG",
        "c.heic",
    ]


def test_a_folder_without_photos_is_a_failed_input(tmp_path):
    (error,) = photos_under([str(tmp_path)])
    assert "holds no photos" in str(error)


def test_earlier_scenes_are_kept_when_a_file_is_written_again(tmp_path):
    for text in "abc":
        with open_jsonl(tmp_path / "out.jsonl") as file:
            file.write(text)
    assert [path.read_text() for path in sorted(tmp_path.iterdir())] == ["c", "a", "b"]


def test_a_photo_named_as_the_output_is_left_alone(tmp_path):
    (tmp_path / "a.jpg").write_bytes(b"photo")
    with pytest.raises(InputError, match="name of a photo"):
        open_jsonl(tmp_path / "a.jpg")
    assert (tmp_path / "a.jpg").read_bytes() == b"photo"


@pytest.fixture
def boxes_of(tmp_path):
    names = ["C:\\shots\\day\\a.jpg", "night/a.jpg", "caf\u00e9.jpg", "empty.jpg"]
    images = [
        {"id": i, "file_name": name, "width": 40, "height": 30} for i, name in enumerate(names)
    ]
    annotations = [{"id": 10 + i, "image_id": i, "bbox": [0, 0, 5, 5]} for i in range(3)]
    path = tmp_path / "boxes.json"
    path.write_text(json.dumps({"images": images, "annotations": annotations}))

    def ids(source, size=(40, 30), others=()):
        photo = Photo(np.zeros((3, 4, 3), np.uint8), *size, source)
        return [each.id for each in BoxFile(path, [source, *others]).objects_of(photo)]

    return ids


def test_boxes_are_matched_by_name_and_then_by_folder(boxes_of):
    assert boxes_of("photos/day/a.jpg") == [10]
    assert boxes_of("night/a.jpg", others=["day/a.jpg", "dusk/a.jpg"]) == [11]
    assert boxes_of("cafe\u0301.jpg") == [12]
    assert boxes_of("empty.jpg") == []


def test_boxes_are_never_given_to_the_wrong_photo(boxes_of):
    with pytest.raises(InputError, match="does not list it"):
        boxes_of("b.jpg")
    with pytest.raises(InputError, match="several photos have this name"):
        boxes_of("dusk/a.jpg")
    with pytest.raises(InputError, match="several photos have this name"):
        boxes_of("left/empty.jpg", others=["right/empty.jpg"])
    with pytest.raises(InputError, match=r"is 30x40, but .* has boxes for 40x30"):
        boxes_of("night/a.jpg", size=(30, 40))
