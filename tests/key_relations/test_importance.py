import pytest

from scenelens import Relation, SceneObject
from scenelens.datasets.sample import Sample
from scenelens.key_relations.importance import UNLINKED_VOTE, Importance

LEFT, RIGHT, SPECK = (0, 20, 50, 90), (40, 30, 100, 100), (95, 0, 99, 4)


def image(*objects, **told):
    things = tuple(SceneObject(row, label, 1, box) for row, (label, box) in enumerate(objects))
    return Sample("a.jpg", (100, 100), things, **told)


def triples(truth):
    return [
        (truth.labels[subject], predicate, truth.labels[object_])
        for (subject, object_), predicate in zip(truth.pairs, truth.predicates, strict=True)
    ]


def found(vocabulary, *samples, ranked=False):
    return Importance(samples, vocabulary, ranked=ranked)(samples[0])


def test_pairs_weigh_the_share_of_captions_that_relate_them(vocabulary):
    captions = ("A man riding a horse.", "A woman riding a horse.", "A man and a dog.", "A farm.")
    farm = image(("dog", SPECK), ("person", LEFT), ("horse", RIGHT), captions=captions)
    truth = found(vocabulary, farm)
    assert triples(truth) == [("person", "riding", "horse"), ("person", None, "dog")]
    assert truth.weights.tolist() == pytest.approx([2 / 4, UNLINKED_VOTE / 4])


def test_a_caption_means_the_large_objects_that_lie_close(vocabulary):
    objects = ("person", SPECK), ("horse", RIGHT), ("person", LEFT)
    truth = found(vocabulary, image(*objects, captions=("A man feeding a horse.",)))
    assert truth.pairs.tolist() == [[2, 1]]


def test_a_class_joins_without_a_box_only_if_the_data_never_boxes_it(vocabulary):
    zebra = image(("zebra", LEFT), captions=("A zebra standing on grass.", "A zebra by a giraffe."))
    truth = found(vocabulary, zebra, image(("giraffe", LEFT)))
    assert triples(truth) == [("zebra", "standing on", "grass")]
    assert truth.among(1) == set()


def test_a_plural_relates_two_objects_and_never_one_to_itself(vocabulary):
    told = {"captions": ("Zebras.",)}
    assert not len(found(vocabulary, image(("zebra", LEFT), **told)).pairs)
    two = found(vocabulary, image(("zebra", LEFT), ("zebra", RIGHT), **told))
    assert two.pairs.tolist() == [[0, 1]]


def test_captions_name_a_users_own_classes(vocabulary):
    captions = ("A forklift carrying pallets.",)
    truth = found(vocabulary, image(("Forklift", LEFT), ("pallet", RIGHT), captions=captions))
    assert triples(truth) == [("forklift", "carrying", "pallet")]


def test_ranked_relations_keep_their_order_and_outweigh_stopping(vocabulary):
    relations = [(1, "lifts", 2), (0, "on", 0), (2, "under", 1), (0, "drive", 1)]
    objects = ("man", SPECK), ("forklift", LEFT), ("pallet", RIGHT)
    sample = image(*objects, relations=tuple(Relation(*each, 1) for each in relations))
    truth = found(vocabulary, sample, ranked=True)
    assert triples(truth) == [("forklift", "lifts", "pallet"), ("person", "driving", "forklift")]
    assert truth.weights[0] > truth.weights[1] > truth.stop_weight
