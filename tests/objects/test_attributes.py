import numpy as np
import pytest

from scenelens import Options, SceneObject

SHIRT = (80, 60, 240, 200)


def objects_of(analyzer, rgb, labels, **options):
    pixels = np.full((240, 320, 3), 200, np.uint8)
    pixels[60:200, 80:240] = rgb
    given = [SceneObject(row, label, 1, SHIRT) for row, label in enumerate(labels)]
    options = Options(tasks=["objects"], **options)
    return analyzer.analyze(pixels, objects=given, options=options).objects


@pytest.mark.parametrize(
    ("rgb", "colour"), [((200, 20, 30), "red"), ((30, 70, 190), "blue"), ((235, 210, 30), "yellow")]
)
def test_a_supplied_object_gets_the_colour_under_its_outline(analyzer, rgb, colour):
    (shirt,) = objects_of(analyzer, rgb, ["shirt"])
    assert shirt.colours[0] == colour


def test_people_and_skin_have_no_colour_and_things_no_action(analyzer):
    labels = ["person", "face", "shirt"]
    person, face, shirt = objects_of(analyzer, (90, 60, 40), labels, min_score=0.001)
    assert person.colours == face.colours == face.actions == shirt.actions == ()
    assert person.actions
    assert shirt.colours


def test_the_minimum_score_governs_both(analyzer):
    (dog,) = objects_of(analyzer, (10, 10, 10), ["dog"], min_score=1)
    assert dog.colours == dog.actions == ()
