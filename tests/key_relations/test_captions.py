import pytest

from scenelens.key_relations.importance import CaptionReader


@pytest.fixture(scope="module")
def reader(vocabulary):
    return CaptionReader(vocabulary)


@pytest.mark.parametrize(
    ("caption", "statements"),
    [
        ("A man is riding on his Bike.", {("person", "riding", "bicycle")}),
        ("A hot dog on a plate.", {("hot dog", "on", "plate")}),
        ("A scarab on a table.", set()),
        ("A bus and a truck.", {("bus", None, "truck")}),
        ("Two buses.", {("bus", None, "bus")}),
        ("Glasses.", set()),
        ("A man beside a woman.", {("person", "beside", "person")}),
        ("A baby elephant in the grass.", {("elephant", "in", "grass")}),
        ("A laptop computer on a desk.", {("laptop", "on", "desk")}),
        ("An old picture of a cat on a bed.", {("cat", "on", "bed")}),
        ("A close up black and white picture of a cat on a bed.", {("cat", "on", "bed")}),
        ("A man taking a picture of a dog.", {("person", None, "dog")}),
        ("A woman holding a picture of it.", {("person", "holding", "picture")}),
        ("A picture\non a  wall.", {("picture", "on", "wall")}),
        (
            "A man in a hat riding a horse.",
            {("person", "in", "hat"), ("person", "riding", "horse"), ("hat", None, "horse")},
        ),
        (
            "A dog and a cat on a bed.",
            {("dog", None, "cat"), ("dog", "on", "bed"), ("cat", "on", "bed")},
        ),
        ("", set()),
    ],
)
def test_what_a_caption_states(reader, caption, statements):
    found = reader.statements(caption)
    assert {(each.subject, each.predicate, each.object) for each in found} == statements
