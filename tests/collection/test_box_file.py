import json

import numpy as np
import pytest
import supervision
from PIL import Image
from pycocotools import mask as coco_masks

from scenelens import InputError, Scene, SceneObject
from scenelens.collection.box_file import BoxFile
from scenelens.media import Photo
from scenelens.scene.outlines import outline_to_mask

NAMES = ["C:\\shots\\day\\a.jpg", "night/a.jpg", "caf\u00e9.jpg", "empty.jpg"]
COCO = {
    "images": [
        {"id": i, "file_name": name, "width": 40, "height": 30} for i, name in enumerate(NAMES)
    ],
    "annotations": [{"id": 10 + i, "image_id": i, "bbox": [0, 0, 5, 5]} for i in range(3)],
}


@pytest.fixture
def boxes_of(tmp_path):
    def objects(source, content=COCO, size=(40, 30), others=()):
        path = tmp_path / "boxes.json"
        path.write_bytes(content if isinstance(content, bytes) else json.dumps(content).encode())
        photo = Photo(np.zeros((3, 4, 3), np.uint8), *size, source)
        return BoxFile(path, iter([source, *others])).objects_of(photo)

    return objects


def test_boxes_are_matched_by_name_and_then_by_folder(boxes_of):
    assert boxes_of("photos/day/a.jpg")[0].id == 10
    assert boxes_of("night/a.jpg", others=["day/a.jpg", "dusk/a.jpg"])[0].id == 11
    assert boxes_of("cafe\u0301.jpg")[0].id == 12
    assert boxes_of("empty.jpg") == ()


def test_boxes_are_never_given_to_the_wrong_photo(boxes_of):
    with pytest.raises(InputError, match="does not list it"):
        boxes_of("b.jpg")
    with pytest.raises(InputError, match="several photos have this name"):
        boxes_of("dusk/a.jpg")
    with pytest.raises(InputError, match="several photos have this name"):
        boxes_of("left/empty.jpg", others=["right/empty.jpg"])
    with pytest.raises(InputError, match=r"is 30x40, but .* has boxes for 40x30"):
        boxes_of("night/a.jpg", size=(30, 40))


@pytest.mark.parametrize(
    ("fields", "label"),
    [
        ({"image_id": "0139.jpg", "category_id": "cup"}, "cup"),
        ({"image_id": "0139", "category_id": 47}, None),
        ({"image_id": 139, "category_id": 47, "category_name": "cup"}, "cup"),
        ({"image_id": 1, "file_name": "0139.jpg"}, None),
    ],
)
def test_a_bare_list_of_results_names_its_photos_by_id(boxes_of, fields, label):
    found = boxes_of("photos/0139.jpg", [{"bbox": [1, 2, 3, 4], "score": 0.5} | fields])
    assert found == (SceneObject(0, label, 0.5, (1, 2, 4, 6)),)


def test_ids_that_count_the_images_are_not_taken_for_names(boxes_of):
    with pytest.raises(InputError, match="count from 0 or 1"):
        boxes_of("2.jpg", [{"image_id": each, "bbox": [1, 2, 3, 4]} for each in (1, 2)])


def test_without_a_stated_size_boxes_may_reach_only_a_little_outside(boxes_of):
    listed = [{"image_id": "a", "bbox": [-2, -2, 44, 34]}]
    assert boxes_of("a.jpg", listed)[0].box == (-2, -2, 42, 32)
    with pytest.raises(InputError, match="outside the photo, which is 30x40"):
        boxes_of("a.jpg", listed, size=(30, 40))


@pytest.mark.parametrize("layout", ["{a}", "[{b}, {a}]", "{b}\r{a}", "{b}\r\n\ufeff{a}\r\n\r\n"])
def test_scenes_give_their_objects_however_they_are_joined(boxes_of, layout):
    cup = (SceneObject("c", "cup", 0.5, (1, 2, 3, 4)),)
    a = Scene(source="a.jpg", width=40, height=30, objects=cup).to_json()
    b = Scene(source="b.jpg", width=40, height=30).to_json()
    assert boxes_of("a.jpg", layout.format(a=a, b=b).encode()) == cup


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"", "is empty"),
        (b'{"images": [],\n// none\n}', "not valid JSON at line 2"),
        ('{\n"images": "caf\u00e9"}'.encode("cp1252"), "line 2 is not UTF-8"),
        ([{"image_id": "a", "bbox": [0, 0, 1e308, 1]}], "finite pixels"),
        (COCO | {"images": [{"id": 0, "file_name": "a", "width": 10**30}]}, "width"),
    ],
)
def test_a_file_that_cannot_be_read_is_refused_with_the_cause(boxes_of, content, cause):
    with pytest.raises(InputError, match=cause):
        boxes_of("a.jpg", content)


def one_box(name="a.jpg", **fields):
    annotation = {"id": 1, "image_id": 1, "bbox": [10, 10, 20, 10]} | fields
    return {"images": [{"id": 1, "file_name": name}], "annotations": [annotation]}


@pytest.mark.parametrize(
    ("attributes", "box"),
    [
        ({"rotation": 90.0}, (15, 5, 25, 25)),
        ({"rotation": "-270"}, (15, 5, 25, 25)),
        ({"rotation": 180}, (10, 10, 30, 20)),
        ({"rotation": 45}, np.add((20, 15, 20, 15), np.array([-15, -15, 15, 15]) / 2**0.5)),
        (["striped"], (10, 10, 30, 20)),
    ],
)
def test_a_rotated_box_gives_the_upright_one_around_it(boxes_of, attributes, box):
    assert boxes_of("a.jpg", one_box(attributes=attributes))[0].box == pytest.approx(box)


@pytest.mark.parametrize(
    "name",
    [
        "%C3%A9t%C3%A9%201.jpg",
        " \u00e9t\u00e9\N{NO-BREAK SPACE}1.jpg ",
        "/data/local-files/?d=shots/%C3%A9t%C3%A9%201.jpg",
        "/data/local-files/?d=shots%2F%C3%A9t%C3%A9%201.jpg",
        "https://example.org/shots/%C3%A9t%C3%A9%201.jpg?signature=a/b",
        "\u00c9T\u00c9 1.JPG",
    ],
)
def test_a_name_may_be_percent_encoded_or_in_another_case(boxes_of, name):
    assert len(boxes_of("shots/\u00e9t\u00e9 1.jpg", one_box(name))) == 1


def test_every_box_reaches_its_photo_whatever_the_case_of_its_id(boxes_of):
    listed = [{"image_id": each, "bbox": [1, 2, 3, 4]} for each in ("img", "IMG", "Img")]
    assert [each.id for each in boxes_of("img.jpg", listed)] == [0, 1, 2]
    assert [each.id for each in boxes_of("img.jpg", listed, others=["IMG.jpg"])] == [0]


def test_a_crowd_is_no_object_but_a_mask_from_cvat_is(boxes_of, caplog):
    runs = {"size": [30, 40], "counts": [300, 600, 300]}
    assert boxes_of("a.jpg", one_box(iscrowd=1, segmentation=runs)) == ()
    assert "1 boxes are crowds" in caplog.text
    assert boxes_of("a.jpg", one_box(iscrowd=1, segmentation=runs, attributes={"occluded": False}))


def test_run_lengths_in_both_forms_give_the_outline_of_their_mask(boxes_of):
    mask = np.zeros((30, 40), bool)
    mask[2:28, 3:30], mask[10:15, 10:20], mask[5:9, 34:39] = True, False, True
    changes = np.flatnonzero(np.diff(mask.T.ravel(), prepend=False, append=True))
    packed = coco_masks.encode(np.asfortranarray(mask, np.uint8))["counts"].decode()
    for counts in (np.diff(changes, prepend=0).tolist(), packed):
        (found,) = boxes_of("a.jpg", one_box(segmentation={"size": [30, 40], "counts": counts}))
        assert np.array_equal(outline_to_mask(found.outline, (40, 30)), mask)


def test_polygons_are_kept_as_they_are_and_merged_where_they_overlap(boxes_of):
    first, second = [0, 0, 20, 0, 20, 20, 0, 20], [10, 10, 30, 10, 30, 30, 10, 30]
    (found,) = boxes_of("a.jpg", one_box(segmentation=[first, [1, 1]]))
    assert found.outline == (((0, 0), (20, 0), (20, 20), (0, 20)),)
    (found,) = boxes_of("a.jpg", one_box(segmentation=[first, second]))
    assert outline_to_mask(found.outline, (40, 30)).sum() == 700


@pytest.mark.parametrize(
    "broken", [{"size": [30, 40], "counts": [5]}, {"counts": "x"}, [[0, 0, 5, 0, 5, 5, 1]], "x"]
)
def test_a_broken_segmentation_is_named(boxes_of, broken):
    with pytest.raises(InputError, match="annotation 1 has a broken segmentation"):
        boxes_of("a.jpg", one_box(segmentation=broken))


def test_yolo_and_voc_are_refused_with_a_conversion_that_works(tmp_path):
    Image.new("RGB", (40, 30)).save(tmp_path / "a.jpg")
    (tmp_path / "a.txt").write_text("0 0.5 0.5 0.5 0.2")
    (tmp_path / "a.xml").write_text("<annotation/>")
    (tmp_path / "data.yaml").write_text("names: [cup]")
    for name in ("a.txt", "a.xml", "data.yaml", "."):
        with pytest.raises(InputError, match=r"from_yolo.*from_pascal_voc.*as_coco"):
            BoxFile(tmp_path / name, ["a.jpg"])
    folder = str(tmp_path)
    data = supervision.DetectionDataset.from_yolo(folder, folder, f"{folder}/data.yaml")
    data.as_coco(annotations_path=f"{folder}/boxes.json")
    photo = Photo(np.zeros((3, 4, 3), np.uint8), 40, 30, "a.jpg")
    (cup,) = BoxFile(tmp_path / "boxes.json", ["a.jpg"]).objects_of(photo)
    assert (cup.label, cup.box) == ("cup", pytest.approx((10, 12, 30, 18)))
