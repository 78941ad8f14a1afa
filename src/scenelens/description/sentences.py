"""Choose what to say of a scene, and say it."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from scenelens.description import grammar
from scenelens.description.mentions import Mentions
from scenelens.description.topics import Topic, is_detail, is_telling, noun_of, topics
from scenelens.key_relations.chains import Chain, chains, links
from scenelens.scene import ObjectId, Relation, SceneObject
from scenelens.vocabulary import plain

# A reader cannot see scores, so a sentence needs more than a list does.
SURE_OBJECT = 0.65
SURE_RELATION = 0.2
# Beside a sure relation, one like it needs less to be counted with it.
LIKE_RELATION = 0.15
MOST_NAMED = 3
# A label is named if it has this share of the prominence of the first.
LEAST_PROMINENCE = 0.25
# Beside a stated relation, it needs this share.
RIVAL_PROMINENCE = 0.7


def describe(
    objects: Sequence[SceneObject],
    relations: Sequence[Relation] = (),
    key_relations: Sequence[Relation] = (),
    *,
    in_room: bool = False,
) -> str:
    """The sure key relations and the main objects. Empty if there is no object and no room."""
    by_id = {each.id: each for each in objects}
    mentions, (found, sure) = Mentions(by_id), _nameable(topics(objects))
    stated = _stated(relations, key_relations, by_id)
    first = [noun_of(by_id[end]) for key in key_relations[:1] for end in (key.subject, key.object)]
    prominent = _prominent(found, LEAST_PROMINENCE)

    # A relation opens if it tells of the first key relation's ends, and of a prominent object.
    told = _nouns(stated[0], by_id) if stated else set()
    if {*first} <= told and any(each.noun in told for each in prominent):
        sentences = [("in a room, " if in_room else "") + _clause(stated[0], mentions)]
        rivals = [each for each in _prominent(found, RIVAL_PROMINENCE) if each.noun not in told]
        left_out = rivals[: MOST_NAMED - 1] if sure else []
        wanted = {each.noun for each in left_out}
        if more := [chain for chain in stated[1:] if wanted <= _nouns(chain, by_id)]:
            sentences.append(_clause(more[0], mentions))
        elif left_out:
            sentences.append(f"the photo also shows {mentions(_ids(left_out))}")
    else:
        ends = [each for each in found if each.noun in first and not is_detail(each.noun)]
        named = [*dict.fromkeys([*prominent[:1], *ends, *prominent])][:MOST_NAMED]
        sentences = [_listing(mentions(_ids(named)), sure, in_room)]
        sentences += [_clause(chain, mentions) for chain in stated[:1]]
    return " ".join(f"{each[0].upper()}{each[1:]}." for each in sentences if each)


def _nameable(found: Sequence[Topic]) -> tuple[list[Topic], bool]:
    """The sure topics, unless only details are sure. Then all, which must be hedged."""
    sure = [each for each in found if each.score >= SURE_OBJECT]
    if sure and (sure[0] is found[0] or not all(is_detail(each.noun) for each in sure)):
        return sure, True
    return list(found), False


def _stated(
    relations: Sequence[Relation],
    key_relations: Sequence[Relation],
    objects: Mapping[ObjectId, SceneObject],
) -> list[Chain]:
    def sayable(some: Sequence[Relation], least: float) -> list[Relation]:
        spelled = (replace(each, predicate=plain(each.predicate)) for each in some)
        return [each for each in spelled if each.score >= least and is_telling(each, objects)]

    labels = {key: noun_of(each) for key, each in objects.items()}
    key, like = sayable(key_relations, SURE_RELATION), sayable(relations, LIKE_RELATION)
    return chains(links(key, like, labels))


def _clause(chain: Chain, mentions: Mentions) -> str:
    """Such as `a person is riding a horse on the beach and wearing a hat`."""
    subjects = chain[0].subjects
    opening, parts, last_verb = mentions(subjects), list[str](), ""
    for link in chain:
        many = mentions.are_many(link.subjects)
        verb, rest = grammar.conjugated(link.predicate, many)
        # Two people who each ride one horse are `riding horses`.
        end = "each other" if link.mutual else mentions(link.objects, place=True, counted=not many)
        if {*link.subjects} == {*subjects}:
            repeated, last_verb = verb == last_verb and rest, verb
            parts.append(_joined("" if repeated else verb, rest, end))
        elif grammar.is_place(link.predicate):
            parts[-1] = _joined(parts[-1], rest, end)
        else:
            parts[-1] = _joined(parts[-1], "that", verb, rest, end)
    return _joined(opening, grammar.listed(parts))


def _listing(names: str, sure: bool, in_room: bool) -> str:
    if not names:
        return "the photo shows a room" if in_room else ""
    if in_room:
        return f"the photo shows a room{' with' if sure else ', perhaps with'} {names}"
    return f"the photo {'shows' if sure else 'may show'} {names}"


def _prominent(found: Sequence[Topic], share: float) -> list[Topic]:
    return [each for each in found if each.prominence >= share * found[0].prominence]


def _nouns(chain: Chain, objects: Mapping[ObjectId, SceneObject]) -> set[str]:
    return {noun_of(objects[end]) for link in chain for end in (*link.subjects, *link.objects)}


def _ids(found: Sequence[Topic]) -> list[ObjectId]:
    return [key for each in found for key in each.ids]


def _joined(*phrases: str) -> str:
    return " ".join(filter(None, phrases))
