import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

from scenelens import Relation, SceneObject
from scenelens.pipeline.description import describe


def things(*labels, score=1.0, side=10):
    """Ids are labels, with a digit where there are several."""
    return [
        SceneObject(each, each.rstrip("0123456789"), score, (0, 0, side, side)) for each in labels
    ]


def said(*key, others=(), beside=(), score=1.0, in_room=False):
    relations = [Relation(*each, score) for each in (*key, *others)]
    ends = dict.fromkeys(end for each in relations for end in (each.subject, each.object))
    return describe([*things(*ends), *beside], relations, relations[: len(key)], in_room=in_room)


@pytest.mark.parametrize(
    ("relation", "sentence"),
    [
        (("person", "riding", "elephant"), "A person is riding an elephant."),
        (("skis", "on", "snow"), "Skis are on the snow."),
        (("kite", "in", "sky"), "A kite is in the sky."),
        (("Traffic_Light", "Next_To", "sheep"), "A traffic light is next to a sheep."),
        (("zebra1", "behind", "zebra2"), "A zebra is behind another zebra."),
        (("zebra1", "next to", "zebra2"), "Two zebras are next to each other."),
        (("person", "wear", "glasses"), "A person wears glasses."),
        (("猫", "on", "table"), "猫 is on a table."),
        (("cat", "在", "bed"), "The photo shows a cat and a bed."),
        (("person", "has", "hair"), "The photo shows a person."),
    ],
)
def test_one_relation(relation, sentence):
    assert said(relation) == sentence


def test_a_chain_is_one_sentence():
    assert said(("person", "holding", "bucket"), ("person", "feeding", "horse")) == (
        "A person is holding a bucket and feeding a horse."
    )
    assert said(("person", "riding", "horse"), ("person", "on", "beach")) == (
        "A person is riding a horse on a beach."
    )
    assert said(("person", "wearing", "hat"), ("person", "wearing", "glasses")) == (
        "A person is wearing a hat and glasses."
    )
    assert said(("dog", "near", "person"), ("person", "holding", "cup")) == (
        "A dog is near a person who is holding a cup."
    )
    assert said(("cup", "on", "plate"), ("plate", "on", "table")) == (
        "A cup is on a plate on a table."
    )
    key = ("person", "riding", "horse"), ("horse", "pulling", "cart"), ("person", "has", "hat")
    assert said(*key) == "A person is riding a horse that is pulling a cart."


def test_what_lies_on_a_plate_comes_before_the_plate():
    objects = [*things("table", side=100), *things("plate"), *things("pizza", score=0.7)]
    key = [Relation("plate", "on", "table", 0.9), Relation("pizza", "on", "plate", 0.9)]
    assert describe(objects, key, key) == "A pizza is on a plate on a table."
    key[1] = Relation("pizza", "on", "plate", 0.5)
    assert describe(objects, key, key) == "A plate is on a table."


def test_like_relations_are_counted():
    others = [("person2", "sitting at", "table"), ("person3", "sitting at", "table")]
    assert said(("person1", "sitting at", "table"), others=others) == (
        "Three people are sitting at a table."
    )
    assert said(("person1", "riding", "horse1"), others=[("person2", "riding", "horse2")]) == (
        "Two people are riding horses."
    )
    assert said(("person", "holding", "knife1"), others=[("person", "holding", "knife2")]) == (
        "A person is holding two knives."
    )
    assert said(("cup", "on", "table"), ("spoon", "on", "table")) == (
        "A cup and a spoon are on a table."
    )


def test_a_second_sentence_knows_what_the_first_said():
    key = ("person1", "on", "bench"), ("person2", "holding", "cup")
    assert said(*key) == "A person is on a bench. Another person is holding a cup."
    assert said(*key, others=[("person2", "on", "bench")]) == (
        "Two people are on a bench. One of the people is holding a cup."
    )
    assert said(("person", "on", "bench"), ("dog", "under", "bench")).endswith(
        "A dog is under the bench."
    )


def test_two_of_one_label_are_told_apart():
    assert said(("dog1", "behind", "dog2"), beside=things("bus", side=100)) == (
        "The photo shows a bus and two dogs. One of the dogs is behind the other."
    )


def test_that_two_are_side_by_side_is_said_only_if_it_is_all_there_is():
    pair = ("cow1", "next to", "cow2")
    assert said(pair, beside=things("cow3")) == "The photo shows three cows."
    assert said(pair, ("cow1", "on", "grass"), others=[("cow2", "on", "grass")]) == (
        "Two cows are on the grass."
    )


def test_someone_far_behind_is_not_counted():
    assert describe(things("person1", side=100) + things("person2")) == "The photo shows a person."


def test_clothes_get_a_sentence_only_if_nothing_matters_more():
    assert said(("person", "wearing", "hat")) == "A person is wearing a hat."
    assert said(("dog", "on", "bed"), ("person", "wearing", "hat")) == (
        "A dog is on a bed. The photo also shows a person."
    )


def test_a_large_object_is_named_though_it_has_no_relation():
    train = things("train", side=100)
    assert said(("person", "holding", "bag"), beside=train) == (
        "The photo shows a train, a person and a bag. The person is holding the bag."
    )


def test_a_doubtful_relation_is_not_stated():
    assert said(("cat", "behind", "dog"), score=0.05) == "The photo shows a cat and a dog."


def test_a_doubtful_subject_in_sure_scenery_is_hedged():
    objects = things("snow", side=100) + things("person", score=0.5)
    assert describe(objects) == "The photo shows snow, and perhaps a person."


def test_what_is_doubtful_depends_on_the_models_scores():
    relations = [Relation("cat", "on", "bed", 0.7)]
    objects = things("cat", "bed")
    assert describe(objects, relations, relations, least_score=0.2) == "A cat is on a bed."
    assert describe(objects, relations, relations, least_score=0.8).startswith("The photo shows")


def test_a_doubtful_object_is_left_out_or_hedged():
    sign = things("sign", score=0.5, side=100)
    assert describe(things("cat") + sign) == "The photo shows a cat."
    assert describe(sign) == "The photo may show a sign."
    assert describe(things("wall") + sign) == "The photo may show a sign."


@pytest.mark.parametrize(("score", "amount"), [(1.0, "12"), (0.9, "several")])
def test_a_crowd_is_counted_only_if_it_was_given(score, amount):
    birds = things(*(f"bird{n}" for n in range(12)), score=score)
    assert describe(birds) == f"The photo shows {amount} birds."


def test_doubtful_objects_get_no_number():
    assert describe(things("cow1", "cow2", score=0.9)) == "The photo shows two cows."
    cows = things("cow1", "cow2", score=0.9) + things("cow3", score=0.5)
    assert describe(cows) == "The photo shows cows."


def test_a_landscape_is_listed_without_counts():
    assert said(("sky", "above", "mountain")) == "The photo shows a mountain and the sky."
    assert describe(things("tree1", "tree2", "water")) == "The photo shows trees and water."


def test_the_room_is_named():
    assert said(("cat", "on", "bed"), in_room=True) == "In a room, a cat is on a bed."
    assert describe(things("bed", "wall"), in_room=True) == "The photo shows a room with a bed."
    assert describe([], in_room=True) == "The photo shows a room."


def test_nothing_is_said_of_nothing():
    assert describe([]) == ""


@st.composite
def scenes(draw, labels, predicates):
    names = draw(st.lists(labels, min_size=1, max_size=6))
    scores, rows = st.sampled_from([0, 0.6, 1]), st.integers(0, len(names) - 1)
    objects = [
        SceneObject(row, name, draw(scores), (0, 0, draw(st.integers(0, 9)), 1))
        for row, name in enumerate(names)
    ]
    pairs = draw(st.lists(st.tuples(rows, rows), unique=True, max_size=8))
    relations = [Relation(s, draw(predicates), o, draw(scores)) for s, o in pairs if s != o]
    return objects, relations, relations[:5]


NOUNS = ["person", "dog", "grass", "skis", "tree", "hair"]


@given(scenes(st.sampled_from(NOUNS), st.sampled_from(["on", "near", "has", "holding"])))
def test_it_is_one_or_two_sentences_about_the_scenes_objects_alone(scene):
    text = describe(*scene)
    assert re.fullmatch(r"[A-Z][a-z, ]+\.( [A-Z][a-z, ]+\.)?", text)
    named = {noun for noun in NOUNS if noun in text.lower().replace("people", "person")}
    assert named
    assert named <= {each.label for each in scene[0]}


@given(scenes(st.text(max_size=6), st.text(max_size=6)))
def test_any_text_may_be_a_label_or_a_predicate(scene):
    assert describe(*scene).endswith(".")
