"""Which of a scene's objects and relations are worth a reader's time."""

import math
from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace

from scenelens.core.arrays import at_odds
from scenelens.key_relations.chains import Chain, Link, chains, links
from scenelens.scene import ObjectId, Relation, SceneObject
from scenelens.vocabulary.meanings import has_trait, is_english, is_place, meaning, plain

# A reader cannot see scores, so a sentence needs more than a list does. Each object that it names
# may make it false, so the lower score is only for the main ones, and for scenery, whose
# scores are low because its boxes are loose.
SURE_OBJECT, LIKELY_OBJECT = 0.8, 0.55
# Someone far behind a portrait does not make it a photo of two people.
LEAST_AREA_SHARE = 0.04
# To be stated, a relation needs these many times the odds that it needs to be listed.
STATED_ODDS, VAGUE_ODDS = 1.7, 3.0

Objects = Mapping[ObjectId, SceneObject]


@dataclass(frozen=True)
class Topic:
    """The objects of one label that a reader would count. `score` is that of the surest."""

    noun: str
    ids: tuple[ObjectId, ...]
    score: float
    prominence: float


def topics(objects: Sequence[SceneObject]) -> list[Topic]:
    """The most prominent first."""
    groups = defaultdict(list)
    for each in objects:
        groups[noun_of(each)].append(each)
    found = [_topic(noun, group) for noun, group in groups.items()]
    return sorted(found, key=lambda topic: -topic.prominence)


def _topic(noun: str, objects: Sequence[SceneObject]) -> Topic:
    weights = [_area(each) * each.score**2 for each in objects]
    least = LEAST_AREA_SHARE * _area(objects[weights.index(max(weights))])
    near = sorted((each for each in objects if _area(each) >= least), key=lambda x: -x.score)
    # Scores are chances, so their sum is the number to expect.
    many = sum(each.score for each in near) >= 1.5
    ids = tuple(each.id for each in (near if many else near[:1]))
    return Topic(noun, ids, near[0].score, _weight(noun) * math.sqrt(sum(weights)))


def _weight(noun: str) -> float:
    """How much its size counts, beside that of a thing."""
    if is_detail(noun):
        return 0.06 if _is_backdrop(noun) else 0.02
    # A detector finds mirrors and pictures in any reflection, or in the photo's own frame.
    if is_scenery(noun) or meaning(noun).is_a("mirror", "picture"):
        return 0.17
    return 0.4 if _is_support(noun) else 1.0


def _area(thing: SceneObject) -> float:
    x0, y0, x1, y1 = thing.box
    return (x1 - x0) * (y1 - y0)


def noun_of(thing: SceneObject) -> str:
    return plain(thing.label or "") or "object"


def is_scenery(noun: str) -> bool:
    return meaning(noun).is_surroundings or meaning(noun).role == "scenery"


def _is_backdrop(noun: str) -> bool:
    return meaning(noun).role == "backdrop" or meaning(noun).name in ("floor", "ground")


def _is_support(noun: str) -> bool:
    """What lies on it is smaller than it is, and matters more."""
    return meaning(noun).top == "hard" and meaning(noun).rests != "flat"


def is_detail(noun: str) -> bool:
    return meaning(noun).role in ("part", "worn") or _is_backdrop(noun)


def is_nameable(noun: str, score: float, *, main: bool) -> bool:
    return score >= (LIKELY_OBJECT if main or is_scenery(noun) else SURE_OBJECT)


def _is_telling(relation: Relation, objects: Objects) -> bool:
    """Not so `person has hair` or `sky above dog`, nor what English grammar cannot join."""
    ends = [noun_of(objects[end]) for end in (relation.subject, relation.object)]
    if any(meaning(end).role == "part" for end in ends) and not relation.predicate.endswith("ing"):
        return False
    dull = _is_backdrop(ends[0]) or all(map(is_scenery, ends))
    return is_english(relation.predicate) and not dull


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
        odds = VAGUE_ODDS if has_trait(each.predicate, "vague") else STATED_ODDS
        sure = each.score >= at_odds(least_score, odds)
        return sure and has_sure_ends(each) and _is_telling(each, objects)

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
    if not _is_support(noun_of(objects[bearer])):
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
