import numpy as np
import pytest

from scenelens import Options
from scenelens.objects.detector import Named
from scenelens.objects.outlines import WHOLE_PHOTO, Mask
from scenelens.objects.repeats import distinct_boxes, distinct_masks

TALL, SHORTER, SMALL = (0.1, 0.1, 0.5, 0.9), (0.1, 0.1, 0.5, 0.7), (0.2, 0.2, 0.3, 0.3)


def kept(*entries, once=False):
    finds = [Named(label, 0.9, np.array(box), once) for label, box in entries]
    return [each.label for each in distinct_boxes(finds)]


def test_a_thing_keeps_its_best_name_and_a_person_keeps_their_coat():
    assert kept(("bed", TALL), ("couch", SHORTER)) == ["bed"]
    assert kept(("person", TALL), ("coat", TALL), ("jacket", SHORTER)) == ["person", "coat"]


def test_a_piece_of_a_tree_is_no_tree_but_a_child_before_an_adult_is_a_person():
    assert kept(("tree", TALL), ("tree", SMALL)) == ["tree"]
    assert len(kept(("person", TALL), ("person", SHORTER), once=True)) == 2


def test_two_boxes_are_of_one_man_if_their_masks_are():
    def man(columns):
        chances = np.zeros((20, 20), np.float32)
        chances[:, columns] = 1
        return Named("person", 0.9, np.array(TALL), True, mask=Mask(WHOLE_PHOTO, chances))

    assert len(distinct_masks([man(slice(2, 10)), man(slice(2, 7))])) == 1
    assert len(distinct_masks([man(slice(2, 10)), man(slice(8, 16))])) == 2


def test_a_guessed_name_has_its_own_score(analyzer, samples):
    given = [(115, 75, 685, 450), {"label": "wheel", "box": (500, 270, 685, 450)}]
    options = Options(tasks=["objects"])
    cycle, wheel = analyzer.analyze(samples["motorcycle"], objects=given, options=options).objects
    assert cycle.is_a("motorcycle")
    assert 0.3 < cycle.score < 1
    assert wheel.score == 1


@pytest.mark.parametrize("grey", [0, 128, 255])
def test_a_blank_picture_has_no_things_and_no_place(analyzer, grey):
    scene = analyzer.analyze(np.full((300, 400, 3), grey, np.uint8))
    assert (scene.objects, scene.place) == ((), None)
