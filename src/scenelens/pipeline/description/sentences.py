"""Choose what to say of a scene, and say it."""

from collections.abc import Iterable, Sequence
from dataclasses import replace

from scenelens.core.arrays import at_odds
from scenelens.key_relations.chains import Link, links
from scenelens.pipeline.description.grammar import (
    at_place,
    conjugated,
    is_many,
    listed,
    noun_phrase,
    place_noun,
)
from scenelens.pipeline.description.topics import LIKELY, SURE, Topic, area, noun_of, topics
from scenelens.scene import ObjectId, Relation, Scene
from scenelens.vocabulary.meanings import (
    has_trait,
    indefinite,
    is_english,
    is_place,
    meaning,
    plain,
    said,
    verb_of,
)

LONGEST = 125
# The characters that join a description's parts, such as `, with` and its full stop.
JOINTS = 12
MOST_LISTED = 3
# Below this prominence, the photo is of its place rather than of the thing or the person in it.
SUBJECT_PROMINENCE, ACTOR_PROMINENCE = 0.5, 0.12
# A thing is named beside the subject if it has this share of the subject's prominence: the first
# where nothing else is said of the subject, and the last where its doing and its place both are.
COMPANY_SHARES, LEAST_PROMINENCE = (0.12, 0.25, 0.45), 0.03
# To be stated, a relation needs these many times the odds that it needs to be listed.
VERB_ODDS, PLACE_ODDS, VAGUE_ODDS = 1.1, 1.2, 4.0

# Tags that say all there is to say, that open a description, and that close it.
WHOLE_TAGS = ("screenshot", "document", "diagram", "map")
OPENING_TAGS = {
    "drawing": "a drawing of", "painting": "a painting of", "aerial view": "an aerial view of",
    "black and white": "a black and white photo of", "close-up": "a close-up of",
    "portrait": "a portrait of",
}  # fmt: skip
EVENTS = (
    "wedding", "birthday party", "party", "concert", "parade", "protest", "festival", "graduation",
    "picnic", "barbecue", "meeting", "presentation", "rodeo", "race",
)  # fmt: skip
CLOSING_TAGS = {"night": "at night", "sunset": "at sunset", "rain": "in the rain", "fog": "in fog"}
# These ask for an object, so they are said only as part of a relation.
TRANSITIVE = ("riding", "throwing", "catching", "kicking")
# What belongs to a building, or stands before it, is worth naming with it.
BUILDING_FEATURES = (
    "garage door", "porch", "balcony", "chimney", "driveway", "dome", "clock", "fence", "grass",
    "tree", "bush", "swimming pool", "vehicle", "person",
)  # fmt: skip
AROUND_A_HOUSE = ("front yard", "backyard", "garden", "residential street", "courtyard", "patio")
LANDMARKS = ("tree", "mountain", "building", "fence", "water", "rock")


def describe(scene: Scene, least_score: float = 0.5) -> str:
    """Alt text, from the scene alone. It is empty if the scene has no object, place or telling tag.

    `least_score` is what the model's relations need to be listed by default.
    """
    sentences = _Writer(scene, least_score).sentences()
    return " ".join(f"{each[0].upper()}{each[1:]}." for each in sentences if each)


class _Writer:
    """Writes one description, and remembers which nouns it has used."""

    def __init__(self, scene: Scene, least_score: float) -> None:
        self._objects = {each.id: each for each in scene.objects}
        self._place = scene.place.label if scene.place else ""
        self._tags = [tag.label for tag in scene.tags]
        self._opening = next((OPENING_TAGS[x] for x in self._tags if x in OPENING_TAGS), "")
        self._topics = topics(scene)
        self._used: list[str] = []
        spelled = (
            replace(each, predicate=plain(each.predicate))
            for each in dict.fromkeys([*scene.key_relations, *scene.relations])
        )
        self._relations = [each for each in spelled if self._is_sure(each, least_score)]

    def sentences(self) -> list[str]:
        if whole := [tag for tag in self._tags if tag in WHOLE_TAGS]:
            return [indefinite(whole[0])]
        if subject := self._subject():
            return self._about(subject)
        if not self._place:
            return [f"possibly {self._named(each)}" for each in self._topics[:1]]
        self._used.append(self._place)
        name, time = _joined(self._opening, place_noun(self._place)), self._closing()
        things = self._company(self._topics, 0, room=LONGEST - len(name + time))
        return [_joined(name, _after("with", things), time)]

    def _subject(self) -> Topic | None:
        """What the photo is of, unless that is its place, as with a kitchen and its large oven."""
        likely = [each for each in self._topics if each.score >= LIKELY]
        houses = [each for each in self._topics if each.meaning.is_a("house")]
        if not likely:
            return None
        first, means = likely[0], likely[0].meaning
        # Whoever rides the large motorcycle or horse comes before it.
        for each in (x for x in likely if x.meaning.acts and means.role != "person"):
            verbs = (x for x in self._relations if x.subject in each.ids and x.object in first.ids)
            if any(not is_place(x.predicate) for x in verbs):
                return each
        actors = [x for x in likely if x.meaning.acts and x.prominence >= ACTOR_PROMINENCE / 2]
        if first.meaning.is_surroundings and actors:
            return actors[0]
        posing = means.acts and (first.prominence >= SUBJECT_PROMINENCE or not houses)
        if self._place in AROUND_A_HOUSE and not posing and (houses or "yard" in self._place):
            return next(iter(houses), None)
        if not self._place:
            return first
        if means.acts or means.role == "vehicle" or means.is_a("building"):
            return first if first.prominence >= ACTOR_PROMINENCE else None
        furnishes = means.role in ("furniture", "fixture") or first.is_scenery or first.is_detail
        return None if furnishes or first.prominence < SUBJECT_PROMINENCE else first

    def _about(self, subject: Topic) -> list[str]:
        """Who or what it is, what it does, where, and with what."""
        name = _joined(self._opening, self._named(subject), self._clothes(subject))
        doing, aside = self._doing(subject), self._aside(subject)
        if doing and not is_place(doing):
            verb, rest = conjugated(doing, is_many(subject))
            # After `a drawing of`, the subject stays a noun phrase.
            doing = _joined("that" * bool(self._opening), verb, rest)
            doing = doing.removeprefix("that is ").removeprefix("that are ")
        setting = _joined(self._where(subject), self._closing())
        room, means = LONGEST - len(name + doing + setting + aside), subject.meaning
        if means.is_a("building"):
            features = [x for x in self._topics if x.meaning.is_a(*BUILDING_FEATURES)]
            names = ["a lawn" if x == "grass" else x for x in self._company(features, 0, room)]
            return [_joined(name, _after("with", names), setting)]

        share = COMPANY_SHARES[bool(doing) + bool(setting or aside)]
        things = [each for each in self._topics if subject.is_scenery or not each.is_scenery]
        company = self._company(things, share * subject.prominence, room)[:2]
        if doing:
            first = _joined(name, doing, setting) + _after(", with", company)
        elif means.acts or means.top == "hard" or means.is_a("bowl", "container", "vase", "bed"):
            first = _joined(name, _after("with", company), setting)
        else:
            first = _joined(listed([name, *company]), setting)
        if not (doing and setting) and not company and not self._place:
            scenery = [x for x in self._topics if x.meaning.is_a(*LANDMARKS)]
            first = _joined(first, _after("near", self._company(scenery, 0, room)[:1]))
        return [first, aside]

    def _aside(self, subject: Topic) -> str:
        """What only one of several does."""
        for each in subject.members if subject.meaning.acts and is_many(subject) else ():
            if link := self._link(replace(subject, members=(each,)), verbs=True):
                return _joined("one", *conjugated(link.predicate, False), self._object_of(link))
        return ""

    def _doing(self, subject: Topic) -> str:
        """Such as `riding a horse on the sand`, `running` or `on a plate on a table`."""
        phrases = []
        if link := self._link(subject, verbs=True) or self._link(subject):
            phrases.append(_joined(link.predicate, self._object_of(link)))
        action = self._action(subject)
        if not link:
            dines = "meal" in self._tags and subject.meaning.role == "person"
            return action or ("having a meal" if dines else "")
        if action and is_place(link.predicate):
            phrases[0] = _joined(action, phrases[0])
        # What bears it, or bears the thing that it is on.
        bearer = self._topic_of(link.objects)
        below = self._link(subject, borne=True)
        if has_trait(link.predicate, "resting"):
            below = None if bearer.is_scenery else self._link(bearer, borne=True)
            if below and is_place(verb_of(below.predicate)):
                phrases.append(_joined(below.predicate, self._object_of(below)))
        elif below and not bearer.meaning.is_surroundings:
            joint = "" if is_place(below.predicate) else "and"
            phrases.append(_joined(joint, below.predicate, self._object_of(below)))
        return _joined(*phrases)

    def _action(self, subject: Topic) -> str:
        """The likeliest one that all its members share."""
        shared = set.intersection(*({*each.actions} for each in subject.members)) - {*TRANSITIVE}
        return next((each for each in subject.members[0].actions if each in shared), "")

    def _link(self, subject: Topic, *, verbs: bool = False, borne: bool = False) -> Link | None:
        """The first relation to something new that holds for each member. Things go before the
        surroundings, as `catching a ball` says more than `running on the grass`."""
        nouns = {key: noun_of(each) for key, each in self._objects.items()}
        own = [
            each
            for each in self._relations
            if each.subject in subject.ids
            and self._is_new(nouns[each.object])
            and (nouns[each.object] == "sky" or not self._topic_of([each.object]).is_detail)
            and not self._goes_without_saying(each)
            and not (verbs and is_place(each.predicate))
            and (not borne or has_trait(each.predicate, "resting"))
        ]
        own.sort(key=lambda each: meaning(nouns[each.object]).is_surroundings)
        found = (links([each], own, nouns)[0].of([*subject.ids]) for each in own)
        return next(filter(None, found), None)

    def _goes_without_saying(self, relation: Relation) -> bool:
        """On a tennis court or a street, `on the ground` adds nothing."""
        ground = meaning(self._objects[relation.object].label)
        if not (self._place and ground.role == "ground" and is_place(relation.predicate)):
            return False
        return self._place.startswith(("snow", "ski")) or not ground.is_a("grass", "sand", "snow")

    def _object_of(self, link: Link) -> str:
        topic = self._topic_of(link.objects)
        if not topic.meaning.is_surroundings:
            return self._named(topic, counted=len(link.subjects) == 1)
        self._used.append(topic.noun)
        # The sand of a beach is the beach.
        if self._place and meaning(self._place).is_a(topic.noun):
            self._used.append(self._place)
            return "the beach" if self._place == "beach" else indefinite(self._place)
        return indefinite(topic.noun) if said(topic.noun) == "counted" else f"the {topic.noun}"

    def _clothes(self, subject: Topic) -> str:
        """The largest garment of a lone person, if its colour or its kind tells something."""
        worn = [
            self._objects[each.object]
            for each in self._relations
            if {each.subject} == subject.ids and each.predicate == "wearing"
        ]
        for each in sorted(worn, key=area, reverse=True):
            means = meaning(each.label)
            usual = means.is_a("shirt", "pants", "shorts", "jacket", "sweater") and not each.colours
            if (
                means.role == "worn"
                and not usual
                and not means.is_a("shoe", "sock", "glove", "belt")
            ):
                word = "in" if means.is_a("clothing", "glasses") else "with"
                return _joined(word, self._named(self._topic_of([each.id])))
        return ""

    def _where(self, subject: Topic) -> str:
        events = [tag for tag in self._tags if tag in EVENTS]
        if events and subject.meaning.acts:
            return f"at {indefinite(events[0])}"
        # A house is not in its own front yard.
        if subject.meaning.is_a("building"):
            return "on a sunny day" if "sunny" in self._tags else ""
        if not self._place or not self._is_new(self._place):
            return "in the snow" if "snow" in self._tags and self._is_new("snow") else ""
        self._used.append(self._place)
        return at_place(self._place)

    def _closing(self) -> str:
        return next((CLOSING_TAGS[tag] for tag in self._tags if tag in CLOSING_TAGS), "")

    def _company(self, among: Iterable[Topic], least: float, room: int) -> list[str]:
        """As many sure things of `least` prominence as fit in `room` characters."""
        names: list[str] = []
        for each in among:
            prominent = each.prominence >= max(least, LEAST_PROMINENCE) and not each.is_detail
            if prominent and each.score >= SURE and self._is_new(each.noun):
                self._used.append(each.noun)
                # A kitchen has cabinets, not kitchen cabinets.
                noun = each.noun.removeprefix(f"{self._place} ") if self._place else each.noun
                name = noun_phrase(
                    replace(each, noun=noun), coloured=False, counted=each.meaning.acts
                )
                if len(names) == MOST_LISTED or len(listed([*names, name])) > room - JOINTS:
                    break
                names.append(name)
        return names

    def _named(self, topic: Topic, *, counted: bool = True) -> str:
        self._used.append(topic.noun)
        coloured = "black and white" not in self._tags
        return noun_phrase(topic, coloured=coloured, counted=counted)

    def _is_new(self, noun: str) -> bool:
        """Not so `sand` after `beach`, or `stove` after `oven`."""
        lineages = [meaning(each).lineage or (each,) for each in (noun, *self._used)]
        twins = {"oven", "stove"} <= {noun, *self._used} and noun in ("oven", "stove")
        return not twins and not any(
            lineages[0][0] in other or other[0] in lineages[0] for other in lineages[1:]
        )

    def _topic_of(self, ids: Iterable[ObjectId]) -> Topic:
        members = tuple(self._objects[each] for each in ids)
        return Topic(noun_of(members[0]), members)

    def _is_sure(self, relation: Relation, least_score: float) -> bool:
        predicate = relation.predicate
        odds = PLACE_ODDS if is_place(predicate) else VERB_ODDS
        sure = relation.score >= at_odds(
            least_score, VAGUE_ODDS if has_trait(predicate, "vague") else odds
        )
        return sure and is_english(predicate) and self._objects[relation.object].score >= LIKELY


def _after(word: str, names: Sequence[str]) -> str:
    return f"{word} {listed(names)}" if names else ""


def _joined(*phrases: str) -> str:
    return " ".join(filter(None, phrases))
