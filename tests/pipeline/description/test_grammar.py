import pytest

from scenelens.pipeline.description.grammar import conjugated, indefinite, plural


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
    assert (indefinite(noun), plural(noun)) == (one, many)


@pytest.mark.parametrize(
    ("predicate", "one", "many"),
    [
        ("sitting on", "is sitting on", "are sitting on"),
        ("to the left of", "is to the left of", "are to the left of"),
        ("left of", "is to the left of", "are to the left of"),
        ("taller than", "is taller than", "are taller than"),
        ("part of", "is part of", "are part of"),
        ("attached to", "is attached to", "are attached to"),
        ("worn by", "is worn by", "are worn by"),
        ("is near", "is near", "are near"),
        ("has a", "has", "have"),
        ("containing", "contains", "contain"),
        ("wear", "wears", "wear"),
        ("wears", "wears", "wear"),
        ("carry", "carries", "carry"),
        ("watches", "watches", "watch"),
        ("feed", "feeds", "feed"),
        ("bring", "brings", "bring"),
        ("cross", "crosses", "cross"),
        ("sit next to", "sits next to", "sit next to"),
    ],
)
def test_verbs_agree(predicate, one, many):
    said = [" ".join(conjugated(predicate, several)).strip() for several in (False, True)]
    assert said == [one, many]
