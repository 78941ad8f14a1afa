import pytest

from scenelens.vocabulary import UNKNOWN, Vocabulary

PETS = Vocabulary((("dog", "cat"), ("cup",), ("mouse",), ("pallet jack",)), ("riding",))


@pytest.mark.parametrize(
    ("label", "name"),
    [
        ("Kittens", "cat"),
        ("puppies", "dog"),
        ("drinking_glass", "cup"),
        ("mice", "mouse"),
        ("pallet jacks", "pallet jack"),
    ],
)
def test_a_label_leads_through_aliases_and_broader_names_to_a_class(label, name):
    assert PETS.classes[PETS.class_index(label)] == name
    assert PETS.classes[PETS.class_words[label.lower().replace("_", " ")]] == name


@pytest.mark.parametrize("label", ["animal", "hot dog", "toy dog", "horse", ""])
def test_a_broader_name_or_a_shared_word_is_no_class(label):
    assert PETS.class_index(label) == UNKNOWN


def test_a_models_own_names_and_aliases_come_first():
    own = Vocabulary((("man",), ("person",), ("cup",), ("vase",)), (), {"vase": ("mug",)})
    assert [*map(own.class_index, ("man", "men", "woman", "mug", "mugs"))] == [0, 0, 1, 3, 3]


def test_a_broader_name_covers_the_classes_under_it():
    assert PETS.classes_under("animal") == {0, 1}


def test_a_predicate_goes_by_its_aliases():
    assert (PETS.predicate_index("ride"), PETS.predicate_index("wear")) == (0, UNKNOWN)
