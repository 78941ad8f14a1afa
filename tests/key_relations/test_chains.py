from scenelens import Relation
from scenelens.key_relations.chains import chains, links


def told(key, others=()):
    """Ids are labels, with a digit where there are several."""
    relations = [Relation(*each, 1) for each in (*key, *others)]
    labels = {end: end.rstrip("123") for each in relations for end in (each.subject, each.object)}
    return [
        [(link.subjects, link.predicate, link.objects) for link in chain]
        for chain in chains(links(relations[: len(key)], relations, labels))
    ]


def test_relations_that_share_a_subject_are_one_chain():
    key = [("man", "holding", "bucket"), ("cat", "on", "roof"), ("man", "feeding", "horse")]
    assert told(key) == [
        [(("man",), "holding", ("bucket",)), (("man",), "feeding", ("horse",))],
        [(("cat",), "on", ("roof",))],
    ]


def test_a_chain_goes_on_from_its_last_object_but_never_back():
    key = [("cup", "on", "plate"), ("plate", "on", "table"), ("table", "under", "cup")]
    assert [len(chain) for chain in told(key)] == [2, 1]


def test_like_relations_are_grouped():
    others = [("man2", "at", "table"), ("man3", "under", "table")]
    assert told([("man1", "at", "table")], others) == [[(("man1", "man2"), "at", ("table",))]]


def test_what_holds_for_one_of_a_group_is_not_said_of_all():
    key = [("man1", "at", "table"), ("man1", "wearing", "hat")]
    assert len(told(key, [("man2", "at", "table")])) == 2


def test_a_chain_takes_only_its_own_subjects_part_of_a_group():
    key = [("man1", "riding", "horse"), ("man1", "wearing", "hat1")]
    (chain,) = told(key, [("man2", "wearing", "hat2")])
    assert chain[1] == (("man1",), "wearing", ("hat1",))


def test_only_a_relation_that_holds_both_ways_is_mutual():
    assert told([("cow1", "next to", "cow2")]) == [[(("cow1", "cow2"), "next to", ())]]
    assert told([("cow1", "behind", "cow2")]) == [[(("cow1",), "behind", ("cow2",))]]
