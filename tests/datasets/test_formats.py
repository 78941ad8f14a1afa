from pathlib import Path

import h5py
import pytest
from data_sets import FILES, write, write_vg150
from PIL import Image

from scenelens import InputError, Relation, Scene, SceneObject
from scenelens.datasets.coco import with_captions
from scenelens.datasets.formats import read_data_set
from scenelens.datasets.photos import opened
from scenelens.datasets.renaming import Renaming
from scenelens.datasets.results import Results
from scenelens.datasets.sample import Sample

EXPECTED = [(("cat", (10, 20, 40, 60)), "on", ("mat", (0, 60, 100, 80)))]


def triples(sample):
    things = {each.id: (each.label, each.box) for each in sample.objects}
    return [
        (things[each.subject], each.predicate, things[each.object]) for each in sample.relations
    ]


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
        (["1.jpg"], "several photos"),
        (["2.jpg"] * 2, "2 entries for 2.jpg"),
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


def test_boxes_may_reach_a_little_outside_a_photo_of_no_stated_size(tmp_path):
    Image.new("RGB", (96, 77)).save(tmp_path / "7.jpg")
    (sample,) = read_data_set([write(tmp_path, FILES["vrd"])], [tmp_path]).samples
    assert triples(opened(sample)[0]) == EXPECTED


def with_names(*names):
    images = [{"id": number, "file_name": name} for number, name in enumerate(names)]
    return {"a.json": {"images": images, "annotations": []}}


def test_photos_are_found_under_names_from_other_systems(tmp_path):
    (tmp_path / "day").mkdir()
    photos = [tmp_path / name for name in ("day/a.jpg", "day/b.jpg", "caf\u00e9.jpg")]
    for photo in photos:
        photo.touch()
    path = write(tmp_path, with_names(r"day\a.jpg", r"C:\me\day\b.jpg", "cafe\u0301.jpg"))
    found = [each.photo for each in read_data_set([path], [tmp_path]).samples]
    assert all(map(Path.samefile, found, photos))


def test_two_names_that_lead_to_one_photo_are_refused(tmp_path):
    (tmp_path / "a.jpg").touch()
    path = write(tmp_path, with_names("/left/a.jpg", "/right/a.jpg"))
    with pytest.raises(InputError, match="both lead to"):
        read_data_set([path], [tmp_path])


def test_class_numbers_of_a_bare_list_can_be_renamed(tmp_path):
    path = write(tmp_path, {"a.json": [{"image_id": 7, "category_id": 17, "bbox": [1, 2, 3, 4]}]})
    image = Sample("7.jpg", None, ())
    assert Results(path, [image], Renaming({"17": "cat"})).of(image).objects[0].label == "cat"


def test_old_names_that_no_file_has_are_told(tmp_path):
    renaming = Renaming({"Cat": "kitten", "matt": "rug"}, {"on": None, "mat": "rug"})
    read_data_set([write(tmp_path, FILES["coco"])], renaming=renaming)
    assert renaming.strays() == (
        'The data has no "matt" among its classes (but "mat"). '
        'The data has no "mat" among its predicates.'
    )


def test_captions_are_matched_as_results_are(tmp_path):
    file = with_names(r"val\7.jpg")["a.json"] | {"annotations": [{"image_id": "0", "caption": "A"}]}
    (sample,) = with_captions([Sample("7.jpg", None, ())], [write(tmp_path, {"a.json": file})])
    assert sample.captions == ("A",)


@pytest.mark.parametrize("table", ["split", "labels"])
def test_a_damaged_table_of_vg150_is_named_with_its_file(tmp_path, table):
    with h5py.File(path := write_vg150(tmp_path, [2]), "a") as file:
        del file[table]
        file.create_group(table)
    with pytest.raises(InputError, match=r"VG-SGG\.h5: not "):
        list(read_data_set([path], (), "test").samples)


def test_results_are_not_scaled_to_a_size_that_is_only_guessed(tmp_path):
    image = Sample("2.jpg", None, (SceneObject(0, "cat", 1, (0, 0, 8, 4)),))
    results = Results(scenes_file(tmp_path / "found.jsonl", "2.jpg"), [image], Renaming())
    assert results.of(opened(image)[0]).objects[0].box == (2, 2, 6, 6)


def test_a_photo_is_found_in_another_case_or_percent_encoded(tmp_path):
    photos = [tmp_path / name for name in ("a b.jpg", "C.JPG", "d%20e.jpg")]
    for photo in (*photos, tmp_path / "c.png"):
        photo.touch()
    path = write(tmp_path, with_names("/data/local-files/?d=a%20b.jpg", "c.jpg", "d%20e.jpg"))
    found = [each.photo for each in read_data_set([path], [tmp_path]).samples]
    assert all(map(Path.samefile, found, photos))


def test_a_photo_that_ships_under_another_extension_is_used_and_has_its_results(tmp_path, caplog):
    Image.new("RGB", (200, 100)).save(tmp_path / "7.gif")
    samples = read_data_set([write(tmp_path, FILES["vrd"])], [tmp_path]).samples
    assert "7.gif for 7.jpg" in caplog.text
    results = Results(scenes_file(tmp_path / "found.jsonl", "7.gif"), samples, Renaming())
    assert results.of(opened(samples[0])[0]).objects[0].box == (20, 20, 60, 60)


@pytest.mark.parametrize(("name", "size"), [("genome", (192, 256)), ("vg150", (96, 128))])
def test_a_wrong_size_in_visual_genome_gives_way_to_the_photos(tmp_path, name, size):
    path = write_vg150(tmp_path, [2]) if name == "vg150" else write(tmp_path, FILES[name])
    Image.new("RGB", (192, 256)).save(tmp_path / "7.jpg")
    sample, _ = opened(read_data_set([path], [tmp_path], "test").samples[0])
    assert (sample.size, triples(sample)) == (size, EXPECTED)


def test_a_crowd_is_set_apart_with_its_relations_and_no_mask_is_kept(tmp_path):
    file = FILES["coco"]["a.json"]
    cat, mat = file["annotations"]
    annotations = [
        cat | {"iscrowd": 1.0},
        mat | {"iscrowd": "0", "segmentation": [[0, 0, 5, 0, 5, 5]]},
    ]
    path = write(tmp_path, {"a.json": file | {"annotations": annotations}})
    (sample,) = read_data_set([path]).samples
    assert [each.label for each in (*sample.objects, *sample.crowds)] == ["mat", "cat"]
    assert (len(sample.objects), sample.relations, sample.segmentations) == (1, (), ())
