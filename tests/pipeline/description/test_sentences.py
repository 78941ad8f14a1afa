import re
from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from scenelens import Relation, Scene, SceneObject
from scenelens.pipeline.description import describe
from scenelens.scene import Tag


def thing(name, side=50, score=1.0, **fields):
    """Its id is its label, with a digit where there are several."""
    return SceneObject(name, name.rstrip("0123456789"), score, (0, 0, side, side), **fields)


def said(*relations, objects=(), place=None, tags=(), score=1.0, least_score=0.5):
    """An end that is not among the objects is added, the first one largest."""
    known = {each.id: each for each in objects}
    for end in (end for s, _, o in relations for end in (s, o)):
        known.setdefault(end, thing(end, side=30 if known else 60))
    scene = Scene(
        width=100,
        height=100,
        place=place and Tag(place, 0.9),
        tags=tuple(Tag(each, 0.9) for each in tags),
        objects=tuple(known.values()),
        relations=tuple(Relation(*each, score) for each in relations),
    )
    return describe(scene, least_score)


@pytest.mark.parametrize(
    ("relation", "sentence"),
    [
        (("person", "riding", "elephant"), "A person is riding an elephant."),
        (("skis", "on", "snow"), "Skis on the snow."),
        (("kite", "in", "sky"), "A kite in the sky."),
        (("Traffic_Light", "Next_To", "pole"), "A traffic light next to a pole."),
        (("person", "feed", "goat"), "A person feeds a goat."),
        (("猫", "on", "table"), "猫 on a table."),
        (("cat", "在", "bed"), "A cat with a bed."),
        (("person", "has", "hair"), "A person."),
    ],
)
def test_one_relation(relation, sentence):
    assert said(relation) == sentence


def test_it_says_the_colour_the_verb_and_the_place():
    dog = thing("dog", colours=("black",), actions=("jumping",))
    assert said(("dog", "jumping over", "log"), objects=[dog], place="forest") == (
        "A black dog is jumping over a log in a forest."
    )


def test_a_room_is_described_by_what_furnishes_it():
    cabinets = [thing(f"kitchen cabinet{n}", colours=("white",)) for n in (1, 2)]
    objects = [*cabinets, thing("oven", 30), thing("stove", 20), thing("wall", 90)]
    assert said(objects=objects, place="kitchen") == "A kitchen with cabinets and an oven."
    assert said(objects=[thing("kitchen island")], place="kitchen") == "A kitchen with an island."
    assert said(place="kitchen") == "A kitchen."


def test_a_house_comes_before_its_larger_trees():
    objects = [thing("tree", 90), thing("house", 30, colours=("white",)), thing("window", 10)]
    assert said(objects=objects, place="front yard") == "A white house with a tree."


def test_an_action_needs_no_relation():
    dog = thing("dog", actions=("running",))
    assert said(objects=[dog], place="beach") == "A dog is running on a beach."
    assert said(("dog", "on", "sand"), objects=[dog], place="beach") == (
        "A dog is running on the beach."
    )


def test_a_rider_comes_before_the_larger_motorcycle():
    objects = [thing("motorcycle", 90), thing("person", 20), thing("shirt", 10, colours=("red",))]
    relations = ("person", "riding", "motorcycle"), ("person", "wearing", "shirt")
    assert said(*relations, ("motorcycle", "on", "road"), objects=objects) == (
        "A person in a red shirt is riding a motorcycle on a road."
    )


def test_what_holds_for_one_of_a_group_is_not_said_of_all():
    people = [thing("person1", actions=("sitting",)), thing("person2")]
    assert said(("person1", "holding", "cup"), objects=people, tags=["wedding"]) == (
        "Two people at a wedding. One is holding a cup."
    )
    riding = ("person1", "riding", "horse1"), ("person2", "riding", "horse2")
    assert said(*riding, objects=people) == "Two people are riding horses."


def test_a_number_is_that_of_the_scenes_objects():
    cows = [thing("cow1", score=0.9), thing("cow2", score=0.9)]
    assert said(objects=cows) == "Two cows."
    assert said(objects=[*cows, thing("cow3", score=0.4)]) == "Several cows."
    herd = [thing(f"cow{n}") for n in range(12)]
    assert said(objects=herd) == "12 cows."
    assert said(objects=[replace(each, score=0.9) for each in herd]) == "A group of cows."


def test_someone_far_behind_is_not_counted():
    assert said(objects=[thing("person1", 100), thing("person2", 10)]) == "A person."


def test_what_is_doubtful_depends_on_the_models_scores():
    assert said(("cat", "on", "bed"), score=0.7, least_score=0.2) == "A cat on a bed."
    assert said(("cat", "on", "bed"), score=0.7, least_score=0.8) == "A cat with a bed."


def test_a_doubtful_object_is_left_out_or_hedged():
    sign = thing("sign", 100, score=0.4)
    assert said(objects=[thing("cat"), sign]) == "A cat."
    assert said(objects=[sign]) == "Possibly a sign."


def test_tags_tell_the_kind_of_picture_and_the_time():
    dog = thing("dog", colours=("grey",), actions=("running",))
    assert said(objects=[dog], tags=["black and white", "night"]) == (
        "A black and white photo of a dog running at night."
    )
    assert said(objects=[dog], tags=["screenshot"]) == "A screenshot."


def test_a_long_list_is_cut_to_the_length_of_alt_text():
    objects = [thing(f"{'very ' * 8}{name}", 20) for name in ("sofa", "chair", "desk", "shelf")]
    assert 60 < len(said(objects=objects, place="office")) <= 125


def test_nothing_is_said_of_nothing():
    assert said() == ""


@st.composite
def scenes(draw, labels, predicates):
    names = draw(st.lists(labels, min_size=1, max_size=6))
    scores, rows = st.sampled_from([0, 0.6, 1]), st.integers(0, len(names) - 1)
    objects = tuple(
        SceneObject(row, name, draw(scores), (0, 0, draw(st.integers(0, 9)), 1))
        for row, name in enumerate(names)
    )
    pairs = draw(st.lists(st.tuples(rows, rows), unique=True, max_size=8))
    relations = tuple(Relation(s, draw(predicates), o, draw(scores)) for s, o in pairs if s != o)
    return Scene(width=9, height=1, objects=objects, relations=relations)


NOUNS = ["person", "dog", "grass", "skis", "tree", "hair"]


@given(scenes(st.sampled_from(NOUNS), st.sampled_from(["on", "near", "has", "holding"])))
def test_it_is_one_or_two_sentences_about_the_scenes_objects_alone(scene):
    text = describe(scene)
    assert re.fullmatch(r"[A-Z][a-z, ]+\.( [A-Z][a-z, ]+\.)?", text)
    named = {noun for noun in NOUNS if noun in text.lower().replace("people", "person")}
    assert named
    assert named <= {each.label for each in scene.objects}


@given(scenes(st.text(max_size=6), st.text(max_size=6)))
def test_any_text_may_be_a_label_or_a_predicate(scene):
    assert describe(scene).endswith(".")
