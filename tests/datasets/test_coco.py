import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from scenelens import InputError, Relation, Scene, SceneObject
from scenelens.datasets.coco import coco_data_set, read_coco
from scenelens.datasets.sample import Sample
from scenelens.views.interchange import to_coco

FILE = {
    "images": [{"id": 0, "file_name": "a.jpg", "width": 40, "height": 30}],
    "categories": [{"id": 0, "name": "café"}],
    "annotations": [
        {"id": 7, "image_id": 0, "category_id": 0, "bbox": [1, 2, 3, 4], "score": 0.5},
        {"id": "b", "image_id": "0", "bbox": ["0", "0", "5.5", "5"]},
    ],
    "rel_categories": [{"id": 1, "name": "on"}],
    "rel_annotations": [{"image_id": 0, "subject_id": "7", "object_id": "b", "predicate_id": 1}],
    "captions": [{"image_id": 0, "caption": "A café."}],
}


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_file_is_read_whatever_editor_saved_it(tmp_path, encoding):
    path = tmp_path / "boxes.json"
    path.write_text(json.dumps(FILE, ensure_ascii=False), encoding=encoding)
    (sample,) = read_coco(path, tmp_path)
    assert sample.objects == (
        SceneObject(7, "café", 0.5, (1, 2, 4, 6)),
        SceneObject("b", None, 1, (0, 0, 5.5, 5)),
    )
    assert sample.relations == (Relation(7, "on", "b", 1),)
    assert (sample.size, sample.captions, sample.photo) == (
        (40, 30),
        ("A café.",),
        tmp_path / "a.jpg",
    )


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"categories": []}, 'annotation 7 has category 0, which is not in "categories"'),
        ({"images": []}, "annotation 7 has image 0"),
        ({"rel_categories": []}, "has predicate 1"),
        ({"categories": [{"id": 0, "name": "a"}, {"id": 0, "name": "b"}]}, "id 0 stands twice"),
        ({"annotations": [{"image_id": 0, "bbox": [1, 2, 3]}]}, r"annotations\[0\].bbox"),
        ({"annotations": [{"image_id": 0, "bbox": [1, 2, -3, 4]}]}, "must not be negative"),
    ],
)
def test_a_fault_is_named_with_its_file(tmp_path, change, cause):
    path = tmp_path / "boxes.json"
    path.write_text(json.dumps(FILE | change))
    with pytest.raises(InputError, match=f"boxes.json: .*{cause}"):
        read_coco(path)


WHOLE = st.integers(0, 4000)
OBJECTS = st.tuples(st.text(min_size=1), st.floats(0, 1), st.lists(WHOLE, min_size=4, max_size=4))


@given(st.lists(OBJECTS, min_size=2, max_size=5), st.text(min_size=1))
def test_an_exported_scene_is_read_back(things, predicate):
    objects = tuple(
        SceneObject(id_, label, score, tuple(sorted(box)))
        for id_, (label, score, box) in enumerate(things, 1)
    )
    relations = (Relation(2, predicate, 1, 0.5),)
    scene = Scene(source="a.jpg", width=4000, height=4000, objects=objects, relations=relations)
    (sample,) = coco_data_set(json.loads(json.dumps(to_coco([scene])))).samples
    assert sample == Sample("a.jpg", (4000, 4000), objects, relations)
