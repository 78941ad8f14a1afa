import json

from vcoco import read_vcoco

from scenelens import Relation


def test_a_person_with_two_actions_is_one_object_and_other_actions_are_left_out(tmp_path):
    image = {
        "file_name": "a.jpg",
        "boxes_h": [[0, 0, 100, 600]] * 3,
        "actions": [0, 1, 2],
        "objects": [0, 1, 1],
        "boxes_o": [[5, 5, 20, 20], [0, 300, 200, 600], [0, 0, 9, 9]],
    }
    file = {"annotations": [image], "classes": ["hold", "sit", "look"], "objects": ["cup", "chair"]}
    (tmp_path / "vcoco.json").write_text(json.dumps(file))
    (sample,) = read_vcoco(tmp_path / "vcoco.json", {"hold": "holding", "sit": "sitting on"})
    assert [each.label for each in sample.objects] == ["person", "cup", "chair"]
    assert sample.relations == (Relation(0, "holding", 1, 1), Relation(0, "sitting on", 2, 1))
    assert sample.size == (440, 640)
