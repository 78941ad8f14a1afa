"""English for labels and predicates, which may be any text."""

import re
import unicodedata
from collections.abc import Sequence
from functools import lru_cache

from pluralizer import Pluralizer

PLURALS = Pluralizer()  # type: ignore[no-untyped-call]
REMEMBERED_NOUNS = 1024
NUMBERS = ("one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten")


def words(text: str) -> frozenset[str]:
    return frozenset(text.split())


# A label is looked up in these by its last word, so `green grass` is as `grass`.
UNCOUNTED = words(
    "baggage bread broccoli cheese clothing dirt equipment foliage food fur furniture graffiti "
    "grass gravel hair hay ice lettuce luggage meat money paper pasta rice sand sauce smoke snow "
    "soup text traffic vegetation water wood"
)
UNIQUE = words("ceiling floor ground moon ocean sea sky sun")
# Uncounted, but one is on `the` grass.
SURFACES = words("dirt grass gravel ice sand snow water")
# Where the library takes a singular for a plural, or cannot tell.
ALWAYS_PLURAL = words("cattle headphones jeans pliers scissors")
SINGULARS = {"lens": "lenses"}
VOWEL_SOUND = re.compile(
    r"(?!uni[^nm]|u[bkrst][aeiou]|usb|eu|ewe|one\b)[aeiou8]|hour|heir|hono|x\b|suv"
)

# A predicate that starts with one of these, or with a participle, follows `is`.
NOT_VERBS = words(
    "about above across adjacent after against ahead along alongside among around at atop before "
    "behind below beneath beside between beyond built by close down far from held hidden hung in "
    "inside into left made near next of off on onto opposite out outside over past right seen "
    "stuck through throughout to toward towards under underneath up upon with within without worn "
    "written"
)
PARTICIPLE = re.compile(r"\w*[aeiouy]\w*(?:ing|(?<!e)ed)")
REWORDED = {"containing": "contain", "left of": "to the left of", "right of": "to the right of"}


def is_english(text: str) -> bool:
    """Whether it is in Latin letters, so that English grammar may be tried on it."""
    letters = [each for each in text if each.isalpha()]
    return bool(letters) and all("LATIN" in unicodedata.name(each, "") for each in letters)


def head(noun: str) -> str:
    """The word that bears the number: `cup` of `tea cup` and of `cup of tea`."""
    return noun.partition(" of ")[0].rpartition(" ")[2]


@lru_cache(REMEMBERED_NOUNS)
def is_plural(noun: str) -> bool:
    word = head(noun)
    if word in ALWAYS_PLURAL or word in SINGULARS:
        return word in ALWAYS_PLURAL
    return is_english(word) and PLURALS.is_plural(word) and not PLURALS.is_singular(word)


def is_counted(noun: str) -> bool:
    """Whether one box is one of it. That is not so of `grass`, `sky` or `glasses`."""
    return not (head(noun) in UNCOUNTED or head(noun) in UNIQUE or is_plural(noun))


def plural(noun: str) -> str:
    if not (is_english(word := head(noun)) and is_counted(noun) and word[-1].isalpha()):
        return noun
    before, of, after = noun.partition(" of ")
    return f"{before.removesuffix(word)}{SINGULARS.get(word) or PLURALS.plural(word)}{of}{after}"


def indefinite(noun: str) -> str:
    if head(noun) in UNIQUE:
        return f"the {noun}"
    if not (is_english(noun) and is_counted(noun)):
        return noun
    return f"an {noun}" if VOWEL_SOUND.match(unicodedata.normalize("NFD", noun)) else f"a {noun}"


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
    if first in NOT_VERBS or PARTICIPLE.fullmatch(first) or rest in ("of", "than"):
        return be, f"{first} {rest}".strip()
    if not first.endswith("s") or first.endswith("ss"):
        return first if many else _third_person(first), rest
    return PLURALS.singular(first) if many else first, rest


def _third_person(verb: str) -> str:
    return re.sub(r"(?<=[^aeiou])y$", "ie", re.sub(r"(s|x|z|ch|sh|o)$", r"\1e", verb)) + "s"


def is_place(predicate: str) -> bool:
    """Whether it can follow a noun as it is: `a plate on a table`."""
    return predicate.partition(" ")[0] in NOT_VERBS
