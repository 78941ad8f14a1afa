"""One image, `cat on mat`, in each format."""

import json

import h5py
import numpy as np
import pytest
from PIL import Image

from scenelens import InputError, Relation, Scene, SceneObject
from scenelens.datasets.formats import read_data_set
from scenelens.datasets.photos import opened
from scenelens.datasets.renaming import Renaming
from scenelens.datasets.results import Results
from scenelens.datasets.sample import Sample

CAT, MAT = {"x": 10, "y": 20, "w": 30, "h": 40}, {"x": 0, "y": 60, "w": 100, "h": 20}
IMAGES = [{"image_id": 7, "width": 128, "height": 96}]
FILES = {
    "coco": {
        "a.json": {
            "images": [{"id": 1, "file_name": "7.jpg", "width": 128, "height": 96}],
            "categories": [{"id": 1, "name": "Cat"}, {"id": 2, "name": "mat"}],
            "annotations": [
                {"id": 5, "image_id": 1, "category_id": 1, "bbox": [*CAT.values()]},
                {"id": 6, "image_id": 1, "category_id": 2, "bbox": [*MAT.values()]},
            ],
            "rel_categories": [{"id": 0, "name": "on"}],
            "rel_annotations": [
                {"image_id": 1, "subject_id": 5, "object_id": 6, "predicate_id": 0}
            ],
        }
    },
    "vrd": {
        "a.json": {
            "7.jpg": [
                {
                    "subject": {"category": 1, "bbox": [20, 60, 10, 40]},
                    "predicate": 0,
                    "object": {"category": 0, "bbox": [60, 80, 0, 100]},
                }
            ]
        },
        "objects.json": ["mat", "cat"],
        "predicates.json": ["on"],
    },
    "genome": {
        "a.json": [
            {
                "image_id": 7,
                "objects": [
                    {"object_id": 1, "names": ["cat", "pet"], **CAT},
                    {"object_id": 2, "names": ["mat "], **MAT},
                ],
                "relationships": [
                    {"subject_id": 1, "predicate": "ON", "object_id": 2},
                    {"subject_id": 1, "predicate": "by", "object_id": 99},
                ],
            }
        ],
        "image_data.json": IMAGES,
    },
    "gqa": {
        "a.json": {
            "7": {
                "width": 128,
                "height": 96,
                "objects": {
                    "1": {"name": "cat", "relations": [{"name": "on", "object": "2"}], **CAT},
                    "2": {"name": "mat", "relations": [], **MAT},
                },
            }
        }
    },
}
EXPECTED = [(("cat", (10, 20, 40, 60)), "on", ("mat", (0, 60, 100, 80)))]


def write(folder, files, encoding="utf-8"):
    for name, content in files.items():
        (folder / name).write_text(json.dumps(content), encoding)
    return folder / "a.json"


def triples(sample):
    things = {each.id: (each.label, each.box) for each in sample.objects}
    return [
        (things[each.subject], each.predicate, things[each.object]) for each in sample.relations
    ]


def write_vg150(folder, splits):
    count = len(splits)
    names = {"idx_to_label": {"1": "cat", "2": "mat"}, "idx_to_predicate": {"1": "on"}}
    images = [IMAGES[0] | {"image_id": n} for n in ["1592", *range(7, 7 + count)]]
    write(folder, {"VG-SGG-dicts.json": names, "image_data.json": images})
    with h5py.File(folder / "VG-SGG.h5", "w") as file:
        rows = np.arange(count)
        file["split"], file["predicates"] = splits, np.ones((count, 1), int)
        file["img_to_first_box"], file["img_to_last_box"] = 2 * rows, 2 * rows + 1
        file["img_to_first_rel"] = file["img_to_last_rel"] = np.where(rows == 1, -1, rows)
        file["boxes_1024"] = np.tile([[25, 40, 30, 40], [50, 70, 100, 20]], (count, 1)) * 8
        file["labels"] = np.tile([[1], [2]], (count, 1))
        file["relationships"] = np.arange(2 * count).reshape(-1, 2)
    return folder / "VG-SGG.h5"


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
@pytest.mark.parametrize("name", FILES)
def test_every_format_gives_the_same_sample(tmp_path, name, encoding):
    data = read_data_set([write(tmp_path, FILES[name], encoding)])
    (sample,) = data.samples
    assert (sample.name, triples(sample)) == ("7.jpg", EXPECTED)
    assert (data.classes, data.predicates) == ({"cat", "mat"}, {"on"})


def test_vg150_has_its_own_splits_and_skips_images_without_relations(tmp_path):
    path = write_vg150(tmp_path, [0] * 21 + [2] * 3)
    splits = [read_data_set([path], (), each).samples for each in ("validation", "train", "test")]
    assert [len(each) for each in splits] == [2, 18, 3]
    assert [each.name for each in splits[0]] == ["7.jpg", "9.jpg"]
    assert triples(splits[2][-1]) == EXPECTED


@pytest.mark.parametrize(
    ("files", "cause"),
    [
        ({"a.json": 5}, "not COCO JSON, or"),
        ({"a.json": FILES["vrd"]["a.json"]}, r"objects\.json: No such file"),
        (FILES["vrd"] | {"predicates.json": []}, r"7\.jpg has predicate 0, which is not in"),
        (FILES["genome"] | {"image_data.json": []}, "image 7 is not in image_data"),
    ],
)
def test_a_faulty_file_is_refused_with_the_cause(tmp_path, files, cause):
    with pytest.raises(InputError, match=cause):
        read_data_set([write(tmp_path, files)])


def test_labels_can_be_renamed(tmp_path):
    renaming = Renaming({"CAT": "Kitten"}, {"on": "on_top_of"})
    data = read_data_set([write(tmp_path, FILES["gqa"])], renaming=renaming)
    assert [(s[0], p) for s, p, _ in triples(data.samples[0])] == [("kitten", "on top of")]


@pytest.mark.parametrize(
    ("renaming", "left"), [(Renaming({"cat": None}), 1), (Renaming({}, {"on": None}), 2)]
)
def test_a_label_renamed_to_nothing_is_left_out_with_its_relations(tmp_path, renaming, left):
    (sample,) = read_data_set([write(tmp_path, FILES["gqa"])], renaming=renaming).samples
    assert (len(sample.objects), sample.relations) == (left, ())


def test_a_photo_may_be_a_reduced_copy_but_not_turned_or_missing(tmp_path):
    path = write(tmp_path, FILES["coco"])
    with pytest.raises(InputError, match=r"1 of its 1 photos, such as 7\.jpg"):
        read_data_set([path], [tmp_path])
    Image.new("RGB", (64, 48)).save(tmp_path / "7.jpg")
    (sample,) = read_data_set([path], [tmp_path]).samples
    assert opened(sample)[0].size == (128, 96)
    Image.new("RGB", (96, 128)).save(tmp_path / "7.jpg")
    with pytest.raises(InputError, match="upright photo is 96x128"):
        opened(sample)


def scenes_file(path, *sources):
    objects = SceneObject(0, "Cat", 0.2, (0, 0, 8, 8)), SceneObject(1, "mat", 0.9, (2, 2, 6, 6))
    fields = {
        "width": 20,
        "height": 10,
        "objects": objects,
        "relations": (Relation(0, "on", 1, 1),),
    }
    lines = (Scene(source=each, **fields).to_json() + "\r\n" for each in sources)
    path.write_text("".join(lines), "utf-8-sig")
    return path


def test_results_are_matched_by_name_and_folder_and_scaled_to_the_image(tmp_path):
    images = [Sample(name, (40, 20), ()) for name in ("a/1.jpg", "b/1.jpg", "2.jpg")]
    path = scenes_file(tmp_path / "found.jsonl", r"C:\photos\b\1.jpg", "/x/2.jpg", "other.jpg")
    results = Results(path, images, Renaming())
    assert [len(results.of(each).objects) for each in images] == [0, 2, 2]
    assert [(each.label, each.box) for each in results.of(images[2]).objects] == [
        ("mat", (4, 4, 12, 12)),
        ("cat", (0, 0, 16, 16)),
    ]


@pytest.mark.parametrize(
    ("sources", "cause"),
    [
        (["9.jpg"], "none of its images"),
        (["1.jpg"], "several images"),
        (["2.jpg"] * 2, "two results"),
    ],
)
def test_results_that_fit_no_one_image_are_refused(tmp_path, sources, cause):
    images = [Sample(name, None, ()) for name in ("a/1.jpg", "b/1.jpg", "2.jpg")]
    with pytest.raises(InputError, match=cause):
        Results(scenes_file(tmp_path / "found.jsonl", *sources), images, Renaming())


def test_a_reduced_photo_is_refused_where_no_size_is_stated(tmp_path):
    Image.new("RGB", (96, 72)).save(tmp_path / "7.jpg")
    (sample,) = read_data_set([write(tmp_path, FILES["vrd"])], [tmp_path]).samples
    with pytest.raises(InputError, match="outside the photo, which is 96x72"):
        opened(sample)


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"category_id": None}, "object 5 has no label"),
        ({"bbox": [0.1, 0.1, 0.5, 0.5]}, "not shares of the photo"),
        ({"id": 5}, "two annotations of 7.jpg have one id"),
    ],
)
def test_results_that_could_match_nothing_are_refused(tmp_path, change, cause):
    file = FILES["coco"]["a.json"]
    file = file | {"annotations": [each | change for each in file["annotations"]]}
    with pytest.raises(InputError, match=cause):
        Results(write(tmp_path, {"a.json": file}), [Sample("7.jpg", None, ())], Renaming())
