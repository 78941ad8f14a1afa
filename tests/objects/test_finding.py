import numpy as np
import pytest

from scenelens import Analyzer, InputError, Options
from scenelens.core.boxes import iou

CUP, SPOON = (170, 15, 412, 305), (322, 65, 425, 328)


def boxes(scene, label):
    return np.reshape([each.box for each in scene.objects if each.label == label], (-1, 4))


def test_a_known_word_labels_its_thing_once_and_loads_no_other_backbone(samples, monkeypatch):
    monkeypatch.setattr("scenelens.objects.finding.OwlImageTower", None)
    options = Options(find="Cups, dog", profile="fast", tasks=["relations"])
    scene = Analyzer(options).analyze(samples["coffee"])
    (cup,) = (each for each in scene.objects if each.is_a("cup"))
    assert cup.label == "Cups"
    assert iou(np.array([cup.box]), np.array([CUP])) > 0.7
    assert cup.outline
    assert any(cup.id in each.object_ids() for each in scene.relations)
    assert not len(boxes(scene, "dog"))


def test_any_words_are_found_and_absent_ones_are_not(analyzer, samples):
    words = ["teaspoon", "step ladder", "forklift", "梯子 <b>"]
    scene = analyzer.analyze(samples["coffee"], options=Options(find=words, tasks=["objects"]))
    assert iou(boxes(scene, "teaspoon"), np.array([SPOON])).round().tolist() == [[1]]
    assert {each.label for each in scene.objects}.isdisjoint(words[1:])


def test_found_objects_follow_the_supplied_ones_with_ids_of_their_own(analyzer, samples):
    given = [{"id": 1, "label": "spoon", "box": SPOON}]
    options = Options(find=["cup", "spoon"], tasks=["objects"])
    scene = analyzer.analyze(samples["coffee"], objects=given, options=options)
    assert [(each.id, each.label) for each in scene.objects] == [(1, "spoon"), (2, "cup")]


def test_for_recall_a_box_answers_each_word_once(analyzer, samples):
    options = Options(find=["cup", "tableware"], min_score=0, tasks=["objects"], profile="fast")
    scene = analyzer.analyze(samples["coffee"], options=options)
    for word in options.find:
        answers = [each for each in scene.objects if word in (each.label, *each.broader)]
        assert (iou(np.array([each.box for each in answers]), np.array([CUP])) > 0.8).sum() == 1


def test_words_are_tidied_and_limited():
    assert Options(find=" step  ladder,,Dog, dog").find == ("step ladder", "dog")
    for words in ([1], "x" * 61, [str(number) for number in range(201)]):
        with pytest.raises(InputError, match="words to find"):
            Options(find=words)


def test_the_narrower_of_two_words_labels_a_thing(analyzer, samples):
    options = Options(find="vehicle,motorcycle", tasks=["objects"], profile="fast")
    scene = analyzer.analyze(samples["motorcycle"], options=options)
    assert [each.label for each in scene.objects if each.is_a("vehicle")][:1] == ["motorcycle"]


def test_supplied_surroundings_are_not_found_again(analyzer, samples):
    given = [{"label": "floor", "box": (0, 300, 700, 490)}]
    options = Options(find="floor", tasks=["objects"])
    assert len(analyzer.analyze(samples["motorcycle"], objects=given, options=options).objects) == 1
