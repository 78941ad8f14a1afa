"""English for a scene's objects, predicates and place, which may be any text."""

import re
from collections.abc import Sequence

from scenelens.pipeline.description.topics import SURE, Topic
from scenelens.vocabulary.meanings import (
    indefinite,
    is_english,
    is_place,
    plural,
    said,
    singular,
)

NUMBERS = ("one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten")
# A detector misses or doubles some of a crowd, so more of its finds than this get no number.
MOST_COUNTED = 4
PARTICIPLE = re.compile(r"\w*[aeiouy]\w*(?:ing|(?<!e)ed)")
REWORDED = {"containing": "contain", "left of": "to the left of", "right of": "to the right of"}
# Colours are said only of the kinds that captions colour, as those of furniture are often wrong.
COLOURED = (
    "dog", "cat", "horse", "cow", "bear", "bird", "clothing", "vehicle", "toy", "ball", "frisbee",
    "umbrella", "suitcase", "fire hydrant",
)  # fmt: skip
# One is in a place, unless its last word stands here.
PREPOSITIONS = {
    "on": (
        "beach", "street", "road", "highway", "bridge", "pier", "patio", "balcony", "rooftop",
        "island", "slope", "court", "course", "track", "trail", "farm", "cliff", "glacier",
        "staircase", "railway", "bus", "train", "coast",
    ),
    "at": (
        "station", "stop", "airport", "terminal", "intersection", "market", "zoo", "campsite",
        "site", "harbour", "lake", "river", "pond", "canal", "waterfall", "pool", "rink", "castle",
        "temple", "playground", "volcano", "reef",
    ),
}  # fmt: skip
IRREGULAR_PLACES = {
    "sea": "at sea", "underwater": "underwater", "mountains": "in the mountains",
    "snowy mountains": "in snowy mountains", "hills": "in the hills", "ruins": "among ruins",
    "farmland": "on farmland", "baseball field": "on a baseball field",
    "soccer field": "on a soccer field", "football field": "on a football field",
    "skate park": "at a skate park", "bowling alley": "at a bowling alley",
}  # fmt: skip
PLACE_NOUNS = {
    "front yard": "the front yard of a house", "underwater": "an underwater scene",
    "farmland": "farmland", "car": "the inside of a car",
    "bus": "the inside of a bus", "train": "the inside of a train", "tent": "the inside of a tent",
}  # fmt: skip


def number(count: int) -> str:
    return NUMBERS[count - 1] if count <= len(NUMBERS) else str(count)


def listed(phrases: Sequence[str]) -> str:
    return " and ".join(filter(None, [", ".join(phrases[:-1]), *phrases[-1:]]))


def conjugated(predicate: str, many: bool) -> tuple[str, str]:
    """The verb that agrees with one subject or with many, and the words after it.

    `riding` gives (`is`, `riding`), and `look at` gives (`looks`, `at`).
    """
    predicate = REWORDED.get(predicate, predicate)
    first, _, rest = re.sub(r" (?:a|an|the)$", "", predicate).partition(" ")
    be = "are" if many else "is"
    if first in ("is", "are", "be"):
        return be, rest
    if first in ("has", "have"):
        return "have" if many else "has", rest
    if is_place(first) or PARTICIPLE.fullmatch(first) or rest in ("of", "than"):
        return be, f"{first} {rest}".strip()
    if not first.endswith("s") or first.endswith("ss"):
        return first if many else _third_person(first), rest
    return singular(first) if many else first, rest


def _third_person(verb: str) -> str:
    return re.sub(r"(?<=[^aeiou])y$", "ie", re.sub(r"(s|x|z|ch|sh|o)$", r"\1e", verb)) + "s"


def noun_phrase(topic: Topic, *, coloured: bool = True, counted: bool = True) -> str:
    """Such as `a black and white dog`, `two red buses`, `a group of people` or `trees`."""
    noun, members = topic.noun, topic.members
    palettes = {frozenset(each.colours[:2]) for each in members}
    shared = palettes.pop() if len(palettes) == 1 else ()
    # Leaves before a house lend it their colour, but never make it white.
    white_house = topic.meaning.is_a("house") and [*shared] == ["white"]
    telling = coloured and is_english(noun) and (topic.meaning.is_a(*COLOURED) or white_house)
    colour = f"{' and '.join(sorted(shared))} " if shared and telling else ""
    if not is_many(topic) or said(noun) == "plural":
        if not colour or said(noun) != "counted":
            return indefinite(noun) if said(noun) == "unique" or not colour else colour + noun
        return f"{'an' if colour[0] in 'aeiou' else 'a'} {colour}{noun}"
    return f"{_amount(topic) if counted else ''} {colour}{plural(noun)}".strip()


def is_many(topic: Topic) -> bool:
    """Whether its phrase takes a plural verb."""
    return said(topic.noun) == "plural" or (
        said(topic.noun) == "counted" and len(topic.members) > 1
    )


def _amount(topic: Topic) -> str:
    """A number only if they are all there are, and each is sure."""
    count, least = len(topic.members), min(each.score for each in topic.members)
    if topic.is_scenery:
        return ""
    if not topic.others and (least == 1 or (least >= SURE and count <= MOST_COUNTED)):
        return number(count)
    if count > MOST_COUNTED and topic.meaning.acts:
        return "a group of"
    return "several" if count + topic.others > 2 else ""


def place_noun(place: str) -> str:
    return PLACE_NOUNS.get(place) or indefinite(place)


def at_place(place: str) -> str:
    """Such as `on a beach`."""
    last = place.rpartition(" ")[2]
    preposition = next((word for word, places in PREPOSITIONS.items() if last in places), "in")
    return IRREGULAR_PLACES.get(place) or f"{preposition} {indefinite(place)}"
