"""Choose what to say of a scene, and say it."""

from collections.abc import Sequence

from scenelens.key_relations.chains import Chain
from scenelens.pipeline.description.grammar import Mentions, conjugated, listed
from scenelens.pipeline.description.topics import (
    Topic,
    is_detail,
    is_nameable,
    is_scenery,
    noun_of,
    nouns_of,
    stated_chains,
    topics,
)
from scenelens.scene import ObjectId, Relation, SceneObject
from scenelens.vocabulary.meanings import is_place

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
    least_score: float = 0.5,
) -> str:
    """The sure key relations and the main objects. Empty if there is no object and no room.

    `least_score` is what the model's relations need to be listed by default.
    """
    by_id = {each.id: each for each in objects}
    stated = stated_chains(relations, key_relations, by_id, least_score)
    first = [noun_of(by_id[end]) for key in key_relations[:1] for end in (key.subject, key.object)]
    mentions, every = Mentions(by_id), topics(objects)
    found, sure = _nameable(every, first)
    ends = [each for each in found if each.noun in first and not is_detail(each.noun)]
    prominent = _prominent(found, LEAST_PROMINENCE)

    # A relation opens if it tells of the first key relation's ends, and of a prominent object.
    told = nouns_of(stated[0], by_id) if stated else set()
    if all(each.noun in told for each in ends) and any(each.noun in told for each in prominent):
        sentences = [("in a room, " if in_room else "") + _clause(stated[0], mentions)]
        rivals = [each for each in _prominent(found, RIVAL_PROMINENCE) if each.noun not in told]
        left_out = rivals[: MOST_NAMED - 1] if sure else []
        wanted = {each.noun for each in left_out}
        if more := [chain for chain in stated[1:] if wanted <= nouns_of(chain, by_id)]:
            sentences.append(_clause(more[0], mentions))
        elif left_out:
            sentences.append(f"the photo also shows {mentions(_ids(left_out))}")
    else:
        named = [*dict.fromkeys([*prominent[:1], *ends, *prominent])][:MOST_NAMED]
        names = mentions(_ids(named))
        if perhaps := _doubtful_subject(every, found, first):
            names += f", and perhaps {mentions(perhaps.ids)}"
        sentences = [_listing(names, sure, in_room)]
        sentences += [_clause(chain, mentions) for chain in stated[:1]]
    return " ".join(f"{each[0].upper()}{each[1:]}." for each in sentences if each)


def _nameable(found: Sequence[Topic], first: Sequence[str]) -> tuple[list[Topic], bool]:
    """The topics to name, and whether they are sure. If only details are, all are hedged."""
    main = {*first, *(each.noun for each in found[:1])}
    sure = [each for each in found if is_nameable(each.noun, each.score, main=each.noun in main)]
    if sure and (sure[0] is found[0] or not all(is_detail(each.noun) for each in sure)):
        return sure, True
    return list(found), False


def _doubtful_subject(
    every: Sequence[Topic], named: Sequence[Topic], first: Sequence[str]
) -> Topic | None:
    """A thing too doubtful to name, without which the description would miss the point."""
    things = [each for each in every if not (is_scenery(each.noun) or is_detail(each.noun))]
    alone = not any(each in named for each in things)
    return next((x for x in things if x not in named and (alone or x.noun in first)), None)


def _clause(chain: Chain, mentions: Mentions) -> str:
    """Such as `a person is riding a horse on the beach and wearing a hat`."""
    subjects = chain[0].subjects
    opening, parts, last_verb = mentions(subjects), list[str](), ""
    for before, link in zip((None, *chain), chain, strict=False):
        many = mentions.are_many(link.subjects)
        verb, rest = conjugated(link.predicate, many)
        # Two people who each ride one horse are `riding horses`.
        end = "each other" if link.mutual else mentions(link.objects, place=True, counted=not many)
        if {*link.subjects} == {*subjects}:
            repeated, last_verb = verb == last_verb and rest, verb
            phrase = _joined("" if repeated else verb, rest, end)
            # `Riding a horse on the beach` needs no `and`.
            if repeated and rest in ("on", "in") and is_scenery(end):
                phrase = _joined(parts.pop(), phrase)
            # Nor does `wearing a hat and glasses` need its verb twice.
            elif before and (before.subjects, before.predicate) == (subjects, link.predicate):
                phrase = phrase if is_place(link.predicate) else end
            parts.append(phrase)
        elif is_place(link.predicate):
            parts[-1] = _joined(parts[-1], rest, end)
        else:
            pronoun = "who" if parts[-1].endswith((" person", " people")) else "that"
            parts[-1] = _joined(parts[-1], pronoun, verb, rest, end)
    return _joined(opening, listed(parts))


def _listing(names: str, sure: bool, in_room: bool) -> str:
    if not names:
        return "the photo shows a room" if in_room else ""
    if in_room:
        return f"the photo shows a room{' with' if sure else ', perhaps with'} {names}"
    return f"the photo {'shows' if sure else 'may show'} {names}"


def _prominent(found: Sequence[Topic], share: float) -> list[Topic]:
    return [each for each in found if each.prominence >= share * found[0].prominence]


def _ids(found: Sequence[Topic]) -> list[ObjectId]:
    return [key for each in found for key in each.ids]


def _joined(*phrases: str) -> str:
    return " ".join(filter(None, phrases))
