"""Which key relations are sure enough, and say enough, to be stated."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from scenelens.core.arrays import at_odds
from scenelens.key_relations.chains import Chain, Link, chains, links
from scenelens.pipeline.description.grammar import is_place
from scenelens.pipeline.description.topics import (
    is_detail,
    is_nameable,
    is_support,
    is_telling,
    noun_of,
    topics,
)
from scenelens.scene import ObjectId, Relation, SceneObject
from scenelens.vocabulary import plain

# To be stated, a relation needs these many times the odds that it needs to be listed.
STATED_ODDS, VAGUE_ODDS = 1.7, 3.0
# Boxes tell little of depth or gaze, and what is farther away is often higher in the photo.
VAGUE_PREDICATES = (
    *("behind", "in front of", "above", "over", "below", "beneath", "under"),
    *("looking at", "watching", "facing"),
)

Objects = Mapping[ObjectId, SceneObject]


def stated_chains(
    relations: Sequence[Relation],
    key_relations: Sequence[Relation],
    objects: Objects,
    least_score: float,
) -> list[Chain]:
    """`least_score` is what the model's relations need to be listed."""

    def has_sure_ends(each: Relation) -> bool:
        ends = objects[each.subject], objects[each.object]
        return all(is_nameable(noun_of(end), end.score, main=each in main) for end in ends)

    def is_sure(each: Relation) -> bool:
        odds = VAGUE_ODDS if each.predicate.endswith(VAGUE_PREDICATES) else STATED_ODDS
        sure = each.score >= at_odds(least_score, odds)
        return sure and has_sure_ends(each) and is_telling(each, objects)

    def adds_to_a_count(each: Relation) -> bool:
        return each.score >= least_score and has_sure_ends(each)

    key = _spelled(key_relations)
    if not key:
        return []
    main = [*_loads(key, objects)[:1], key[0]]
    found = links(
        list(filter(is_sure, dict.fromkeys([*main, *key]))),
        list(filter(adds_to_a_count, _spelled(relations))),
        {name: noun_of(each) for name, each in objects.items()},
    )
    told = chains([link for link in found if not _is_idle(link, found, objects)])
    # That someone wears a shirt is worth a sentence of its own only if nothing matters more.
    return [
        chain
        for chain in told
        if len(chain) > 1
        or chain[0].relations[0] == key[0]
        or not any(map(is_detail, nouns_of(chain, objects)))
    ]


def nouns_of(chain: Chain, objects: Objects) -> set[str]:
    return {noun_of(objects[end]) for link in chain for end in (*link.subjects, *link.objects)}


def _loads(key: Sequence[Relation], objects: Objects) -> list[Relation]:
    """If the first is `plate on table`, then `pizza on plate` is the point, and leads up to it."""
    bearer = key[0].subject
    if not is_support(noun_of(objects[bearer])):
        return []
    return [each for each in key if (each.predicate, each.object) == ("on", bearer)]


def _spelled(relations: Sequence[Relation]) -> list[Relation]:
    return [replace(each, predicate=plain(each.predicate)) for each in relations]


def _is_idle(link: Link, others: Sequence[Link], objects: Objects) -> bool:
    """`Two people are next to each other` is idle in a crowd, or if more can be said of them."""
    (noun, *mixed), ends = nouns_of((link,), objects), {*link.subjects, *link.objects}
    if mixed or not (link.mutual or is_place(link.predicate)):
        return False
    (topic,) = topics([each for each in objects.values() if noun_of(each) == noun])
    elsewhere = any(noun in nouns_of((each,), objects) for each in others if each is not link)
    return elsewhere or not ends.issuperset(topic.ids)
