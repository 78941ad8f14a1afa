import numpy as np

from scenelens.objects.sources import (
    COCO_NAMES,
    Detections,
    detr_classes,
    from_detr,
    from_head,
    fused,
)
from scenelens.vocabulary import UNKNOWN

LEFT, NEARLY_LEFT, RIGHT = [0, 0, 0.4, 0.5], [0, 0, 0.4, 0.6], [0.6, 0, 1, 0.5]


def found(vocabulary, *entries):
    labels, boxes = zip(*entries, strict=True)
    classes = np.array([vocabulary.class_index(label) for label in labels])
    return Detections(np.array(boxes, float), classes, np.linspace(0.9, 0.5, len(boxes)))


def test_every_coco_class_is_in_the_vocabulary(vocabulary):
    classes = detr_classes(vocabulary)
    assert [index != UNKNOWN for index in classes] == [bool(name) for name in COCO_NAMES]
    assert len(set(classes) - {UNKNOWN}) == 80


def test_cells_that_find_one_object_vote_for_its_box(vocabulary):
    merged = from_head(found(vocabulary, ("sky", LEFT), ("sky", NEARLY_LEFT), ("sky", RIGHT)))
    assert merged.scores.tolist() == [0.9, 0.5]
    assert 0.5 < merged.boxes[0, 3] < 0.55


def test_an_object_that_one_of_two_views_misses_has_half_its_score(vocabulary):
    first, second = (
        found(vocabulary, ("cat", LEFT), ("dog", RIGHT)),
        found(vocabulary, ("cat", NEARLY_LEFT)),
    )
    both = fused([first, second])
    np.testing.assert_allclose(both.scores, [0.9, 0.25])
    np.testing.assert_allclose(both.boxes, [[0, 0, 0.4, 0.55], RIGHT])
    assert len(fused([first[:0], first[:0]]).scores) == 0


def test_two_queries_on_one_object_give_one_box(vocabulary):
    logits = np.zeros((3, len(COCO_NAMES) + 1))
    logits[0, COCO_NAMES.index("tv")], logits[1, COCO_NAMES.index("tv")], logits[2, -1] = 9, 12, 12
    boxes = np.array([[0.5, 0.5, 0.42, 0.2], [0.5, 0.5, 0.4, 0.2], [0.1, 0.1, 0.1, 0.1]])
    found = from_detr(logits, boxes, detr_classes(vocabulary))
    assert [vocabulary.classes[index] for index in found.classes] == ["monitor"]
    np.testing.assert_allclose(found.boxes, [[0.3, 0.4, 0.7, 0.6]])


def test_a_thing_keeps_its_best_name_and_a_person_keeps_their_coat(vocabulary):
    entries = ("person", NEARLY_LEFT), ("coat", LEFT), ("jacket", NEARLY_LEFT), ("jacket", RIGHT)
    suppress_nested = np.zeros(len(vocabulary.classes), bool)
    assert found(vocabulary, *entries).distinct(
        vocabulary.class_kinds, suppress_nested
    ).tolist() == [
        0,
        1,
        3,
    ]


def test_glasses_on_a_cups_box_are_the_cup(vocabulary):
    boxes = found(vocabulary, ("glasses", LEFT), ("cup", NEARLY_LEFT), ("glasses", RIGHT))
    glasses, cup = map(vocabulary.class_index, ("glasses", "cup"))
    assert boxes.misnamed(glasses, [cup]).tolist() == [True, False, False]
