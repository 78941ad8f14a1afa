import numpy as np

from scenelens.objects.sources import (
    COCO_NAMES,
    Detections,
    from_detr,
    from_head,
    fused,
)

LEFT, NEARLY_LEFT, RIGHT = [0, 0, 0.4, 0.5], [0, 0, 0.4, 0.6], [0.6, 0, 1, 0.5]


def found(vocabulary, *entries):
    labels, boxes = zip(*entries, strict=True)
    classes = np.array([vocabulary.class_index(label) for label in labels])
    return Detections(np.array(boxes, float), classes, np.linspace(0.9, 0.5, len(boxes)))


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


def test_two_queries_on_one_object_give_one_box():
    logits = np.zeros((3, len(COCO_NAMES) + 1))
    logits[0, COCO_NAMES.index("tv")], logits[1, COCO_NAMES.index("tv")], logits[2, -1] = 9, 12, 12
    boxes = np.array([[0.5, 0.5, 0.42, 0.2], [0.5, 0.5, 0.4, 0.2], [0.1, 0.1, 0.1, 0.1]])
    found = from_detr(logits, boxes, np.arange(len(COCO_NAMES)))
    assert [COCO_NAMES[index] for index in found.classes] == ["tv"]
    np.testing.assert_allclose(found.boxes, [[0.3, 0.4, 0.7, 0.6]])
