import doctest
from collections import Counter

import pytest

from scenelens.vocabulary import Meaning, meaning, meanings, rivalry
from scenelens.vocabulary.meanings import (
    NAMES,
    PREDICATE_NAMES,
    PREDICATES,
    TABLES,
    has_trait,
    indefinite,
    lineage,
    plural,
    said,
)


def test_the_example_in_the_docstring_holds():
    assert doctest.testmod(meanings) == (0, 2)


def test_each_word_stands_once_in_a_tree():
    entries = [*TABLES.roots, *(entry for each in TABLES.narrower.values() for entry in each)]
    words = Counter(word for entry in entries for word in entry.split("/"))
    assert [word for word, count in words.items() if count > 1] == []
    roots = {entry.partition("/")[0] for entry in TABLES.roots}
    assert {lineage(name)[-1] for name in NAMES} == roots


def test_the_tables_speak_only_of_names_in_the_tree_and_give_each_one_value():
    for table in (TABLES.role, TABLES.rests, TABLES.top, TABLES.upright):
        listed = [name for each in table.values() for name in each]
        assert sorted(listed) == sorted(NAMES.keys() & listed)
    assert {*TABLES.size, *TABLES.height} <= NAMES.keys()
    names = TABLES.names
    groups = [names.vague, names.mixed, *names.rivals, *names.similar, *TABLES.groups.values()]
    assert set(TABLES.loosely).union(*groups) - NAMES.keys() == set()


def test_the_tables_speak_only_of_listed_predicates():
    groups = [*PREDICATES.synonyms, *PREDICATES.converses, *PREDICATES.traits.values()]
    for table in (PREDICATES.narrower, PREDICATES.implied_by):
        groups += [table, *table.values()]
    assert set(PREDICATES.loosely).union(*groups) - PREDICATE_NAMES.keys() == set()


def test_a_name_inherits_from_the_nearest_broader_name_that_says_anything():
    assert (meaning("poodle").role, meaning("poodle").broader) == ("animal", ("dog", "animal"))
    assert [meaning(x).rests for x in ("crib", "cabinet", "wardrobe")] == [
        "floor",
        "anywhere",
        "floor",
    ]
    assert [meaning(x).role for x in ("sunglasses", "backpack")] == ["worn", "thing"]


@pytest.mark.parametrize(
    ("label", "name"),
    [
        ("Sofas", "couch"),
        ("mice", "mouse"),
        ("wine glasses", "wine glass"),
        ("reading glasses", "glasses"),
        ("oak_coffee_table", "coffee table"),
        ("old men", "person"),
        ("cup of tea", "cup"),
        ("chest of drawers", "dresser"),
        ("rucksack", "backpack"),
        ("hot dog", "hot dog"),
    ],
)
def test_a_label_takes_after_its_last_words(label, name):
    assert meaning(label).name == name


@pytest.mark.parametrize("label", [None, "", " of ", "猫", "\ud800", "widget", "spinning top"])
def test_a_label_like_no_known_one_is_a_plain_thing(label):
    assert meaning(label) == Meaning()


def test_surroundings_are_what_cannot_be_counted():
    assert all(meaning(x).is_surroundings for x in ("sky", "brick wall", "lawn", "lake"))
    assert not any(meaning(x).is_surroundings for x in ("house", "manhole", "rug", "door"))


def test_only_a_telling_broader_name_stands_in_for_an_unsure_one():
    assert meaning("taxi").fallbacks == ("car", "vehicle")
    assert meaning("bathtub").fallbacks == meaning("bridge").fallbacks == ()


@pytest.mark.parametrize(
    ("first", "second", "rivals"),
    [
        ("poodle", "cat", True),
        ("couch", "bunk bed", True),
        ("oven", "microwave", True),
        ("window", "painting", True),
        ("jeans", "clothing", True),
        ("widget", "Widget", True),
        ("shirt", "person", False),
        ("shirt", "pants", False),
        ("chair", "dining table", False),
        ("pizza", "plate", False),
        ("widget", "gadget", False),
    ],
)
def test_rivals_are_names_for_one_thing(first, second, rivals):
    assert rivalry([first, second]).tolist() == [[True, rivals], [rivals, True]]


def test_no_labels_have_no_rivals():
    assert rivalry([]).shape == (0, 0)


def test_a_predicate_has_the_traits_of_its_name():
    assert has_trait("wears", "owning")
    assert has_trait("sitting next to", "mutual")
    assert not has_trait("leaning on", "resting")


def test_the_plural_of_each_counted_name_leads_back_to_it():
    counted = [name for name in NAMES if said(name) == "counted"]
    assert [name for name in counted if meaning(plural(name)).name != name] == []


@pytest.mark.parametrize(
    ("noun", "one", "many"),
    [
        ("person", "a person", "people"),
        ("elephant", "an elephant", "elephants"),
        ("umbrella", "an umbrella", "umbrellas"),
        ("unicycle", "a unicycle", "unicycles"),
        ("hourglass", "an hourglass", "hourglasses"),
        ("sheep", "a sheep", "sheep"),
        ("bus", "a bus", "buses"),
        ("lens", "a lens", "lenses"),
        ("wine glass", "a wine glass", "wine glasses"),
        ("computer mouse", "a computer mouse", "computer mice"),
        ("cup of tea", "a cup of tea", "cups of tea"),
        ("éclair", "an éclair", "éclairs"),
        ("glasses", "glasses", "glasses"),
        ("scissors", "scissors", "scissors"),
        ("tall grass", "tall grass", "tall grass"),
        ("sky", "the sky", "sky"),
        ("猫", "猫", "猫"),
    ],
)
def test_articles_and_plurals(noun, one, many):
    assert (indefinite(noun), plural(noun) if said(noun) == "counted" else noun) == (one, many)
