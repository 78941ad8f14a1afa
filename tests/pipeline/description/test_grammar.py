import pytest

from scenelens.pipeline.description.grammar import conjugated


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
