import sys

import numpy as np
import pytest
import supervision
import torch
from showcase import RIDERS

from scenelens import (
    InputError,
    Scene,
    ScenelensError,
    SceneObject,
    from_supervision,
    from_torchvision,
    from_transformers,
    to_supervision,
)
from scenelens.media import Photo
from scenelens.objects.supplied import supplied_objects

PHOTO = Photo.of(np.zeros((300, 400, 3), np.uint8))
NAMES = ["background", "cat", "dog"]
DOG, CAT = SceneObject(0, "dog", 0.75, (1, 2, 30, 40)), SceneObject(1, "cat", 0.25, (5, 6, 7, 8))
OUTPUT = {
    "boxes": torch.tensor([DOG.box, CAT.box], dtype=torch.float32, requires_grad=True),
    "labels": torch.tensor([2, 1]),
    "scores": torch.tensor([0.75, 0.25]),
}


@pytest.mark.parametrize("scene", [RIDERS, Scene(width=400, height=300)])
def test_objects_come_back_from_supervision_unchanged(scene):
    assert supplied_objects(to_supervision(scene), PHOTO) == scene.objects


def test_masks_from_supervision_are_kept_to_the_pixel():
    rows, columns = np.mgrid[:300, :400]
    ring = abs(np.hypot(rows - 150, columns - 200) - 60) < 20
    given = supervision.Detections(np.array([[120.0, 70, 280, 230]]), mask=ring[None])
    scene = Scene(width=400, height=300, objects=supplied_objects(given, PHOTO))
    assert len(scene.objects[0].outline) == 2
    assert np.array_equal(to_supervision(scene).mask, given.mask)


def test_supervision_can_filter_and_draw_the_detections():
    detections = to_supervision(RIDERS)
    sure = detections[detections.confidence > 0.8]
    assert [each.id for each in from_supervision(sure)] == ["ann", 7]
    assert supervision.BoxAnnotator().annotate(PHOTO.pixels.copy(), sure)[30, 80].any()


def test_a_class_has_the_same_id_in_every_photo():
    horse_alone = Scene(width=400, height=300, objects=RIDERS.objects[1:2])
    assert to_supervision(horse_alone).class_id[0] == to_supervision(RIDERS).class_id[1]
    assert to_supervision(RIDERS, ["horse", "person"]).class_id.tolist() == [1, 0, 1, 2]


def test_detections_take_names_by_class_and_ids_from_a_tracker():
    def objects(names, tracks):
        boxes, classes = np.array([DOG.box, CAT.box]), np.array([2, 1])
        found = supervision.Detections(boxes, class_id=classes, tracker_id=np.array(tracks))
        return [(each.id, each.label) for each in from_supervision(found, names)]

    assert objects(NAMES, [8, 5]) == [(8, "dog"), (5, "cat")]
    assert objects(None, [-1, -1]) == [(0, None), (1, None)]


def test_torchvisions_unlikely_boxes_are_dropped():
    assert from_torchvision(OUTPUT, NAMES) == [DOG]
    assert from_torchvision(OUTPUT, NAMES, min_score=0) == [DOG, CAT]


def test_each_kind_of_transformers_result_is_read():
    corners = ["xmin", "ymin", "xmax", "ymax"]
    piped = [
        {"label": each.label, "score": each.score, "box": dict(zip(corners, each.box, strict=True))}
        for each in (DOG, CAT)
    ]
    assert from_transformers(piped) == [DOG, CAT]
    assert from_transformers(OUTPUT, dict(enumerate(NAMES))) == [DOG, CAT]
    assert from_transformers(OUTPUT | {"text_labels": ["dog", "cat"]}) == [DOG, CAT]
    assert from_transformers([]) == []


@pytest.mark.parametrize(
    ("call", "cause"),
    [
        (lambda: from_torchvision([OUTPUT], NAMES), r"outputs\[0\]"),
        (lambda: from_transformers([OUTPUT], NAMES), r"outputs\[0\]"),
        (lambda: from_torchvision(OUTPUT, NAMES[:2]), "Class 2"),
        (lambda: from_transformers(OUTPUT), "id2label"),
        (lambda: supplied_objects(OUTPUT, PHOTO), "from_torchvision"),
    ],
)
def test_a_mistake_is_named(call, cause):
    with pytest.raises(InputError, match=cause):
        call()


def test_without_supervision_the_error_says_how_to_get_it(monkeypatch):
    monkeypatch.setitem(sys.modules, "supervision", None)
    with pytest.raises(ScenelensError, match="pip install supervision"):
        to_supervision(RIDERS)
