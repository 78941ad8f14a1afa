"""What names and predicates mean and how they are said, as `meanings.toml` has it.

>>> meaning("Bedside_Tables").name, meaning("nightstand").broader
('nightstand', ('table', 'furniture'))
>>> meaning("wet grass").is_surroundings, indefinite("oven"), plural("computer mouse")
(True, 'an oven', 'computer mice')
"""

import re
import unicodedata
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path
from typing import Literal, TypeVar

import msgspec
import numpy as np
from pluralizer import Pluralizer

from scenelens.core.arrays import BoolArray

Role = Literal[
    "person", "animal", "worn", "part", "vehicle", "furniture", "fixture", "food", "thing",
    "scenery", "backdrop", "ground", "water", "landscape",
]  # fmt: skip
Rests = Literal["anywhere", "floor", "wall", "ceiling", "moving", "flat", "nowhere"]
Top = Literal["hard", "soft"]
Said = Literal["counted", "mass", "plural", "unique"]
Trait = Literal["owning", "contained", "resting", "carrying", "mutual", "vague"]
Words = tuple[str, ...]
Value = TypeVar("Value")

REMEMBERED_LABELS = 4096
VOWEL_SOUND = re.compile(
    r"(?!uni[^nm]|u[bkrst][aeiou]|usb|eu|ewe|one\b)[aeiou8]|hour|heir|hono|x\b|suv"
)


class _Names(msgspec.Struct, forbid_unknown_fields=True):
    vague: frozenset[str]
    mixed: frozenset[str]
    rivals: tuple[frozenset[str], ...]
    ambiguous: frozenset[str]
    similar: tuple[Words, ...]


class _Predicates(msgspec.Struct, forbid_unknown_fields=True):
    names: Words
    synonyms: tuple[Words, ...]
    converses: tuple[tuple[str, str], ...]
    not_verbs: frozenset[str]
    postures: dict[str, Words]
    traits: dict[Trait, Words]
    narrower: dict[str, Words]
    implied_by: dict[str, Words]
    loosely: dict[str, Words]


class _File(msgspec.Struct, forbid_unknown_fields=True):
    roots: Words
    narrower: dict[str, Words]
    role: dict[Role, Words]
    rests: dict[Rests, Words]
    top: dict[Top, Words]
    upright: dict[Literal["true", "false"], Words]
    size: dict[str, tuple[float, float, float]]
    height: dict[str, tuple[float, float]]
    names: _Names
    said: dict[Said, Words]
    plurals: dict[str, str]
    loosely: dict[str, Words]
    groups: dict[str, Words]
    predicates: _Predicates


def _by_word(table: Mapping[Value, Iterable[str]]) -> dict[str, Value]:
    return {word: value for value, words in table.items() for word in words}


def _aliases(entries: Iterable[str]) -> dict[str, Words]:
    return {name: tuple(others) for name, *others in (entry.split("/") for entry in entries)}


TABLES = msgspec.toml.decode(Path(__file__).with_name("meanings.toml").read_bytes(), type=_File)
PREDICATES = TABLES.predicates
# Every name and every predicate, with its aliases.
NAMES = _aliases([*TABLES.roots, *_by_word(TABLES.narrower)])
PREDICATE_NAMES = _aliases(PREDICATES.names)

_NAME_OF = _by_word(NAMES) | {name: name for name in NAMES}
_PREDICATE_OF = _by_word(PREDICATE_NAMES)
_POSTURE_OF = _by_word(PREDICATES.postures)
_PARENT_OF = _by_word({name: _aliases(entries) for name, entries in TABLES.narrower.items()})
_LOOSE, _SAID = _by_word(TABLES.loosely), _by_word(TABLES.said)
_SINGULARS = {many: one for one, many in TABLES.plurals.items()}
_RULES = Pluralizer()  # type: ignore[no-untyped-call]


@dataclass(frozen=True)
class Meaning:
    """A name of the tree, with what it inherits. `meanings.toml` explains each field.

    `broader` is nearest first. The default, with no name, is that of a label like no known one.
    """

    name: str = ""
    broader: Words = ()
    role: Role = "thing"
    rests: Rests = "anywhere"
    top: Top | None = None
    upright: bool = False
    size: tuple[float, float, float] | None = None
    height: tuple[float, float] | None = None

    @property
    def lineage(self) -> Words:
        """The name, then its broader ones."""
        return (self.name, *self.broader) if self.name else ()

    @property
    def fallbacks(self) -> Words:
        """The broader names that are worth saying when this one is unsure, nearest first."""
        return tuple(name for name in self.broader if name not in TABLES.names.vague)

    @property
    def is_surroundings(self) -> bool:
        """Such as sky, wall, grass and water, which are tinted and never counted."""
        return self.role in ("backdrop", "ground", "water", "landscape")

    @property
    def acts(self) -> bool:
        return self.role in ("person", "animal")

    def is_a(self, *names: str) -> bool:
        return any(name in self.lineage for name in names)


def plain(label: str) -> str:
    """A label as the vocabulary spells: `Traffic_Light` is `traffic light`."""
    text = unicodedata.normalize("NFKC", label.encode(errors="replace").decode())
    return " ".join(text.replace("_", " ").lower().split())


def lineage(label: str) -> Words:
    """The name that a label is, or is an alias or plural of, then its broader ones. Or nothing."""
    word = plain(label)
    name = _NAME_OF.get(word) or _NAME_OF.get(singular(word))
    names = []
    while name:
        names.append(name)
        name = _PARENT_OF.get(name)
    return tuple(names)


@lru_cache(REMEMBERED_LABELS)
def meaning(label: str | None) -> Meaning:
    """A label that is not known takes after its last words: an `oak side table` is a side table."""
    whole = plain(label or "")
    words = whole.partition(" of ")[0].split()
    endings = [" ".join(words[start:]) for start in range(len(words))]
    for word in (whole, *(each for each in endings if each not in TABLES.names.ambiguous)):
        if names := lineage(word) or lineage(_LOOSE.get(word) or _LOOSE.get(singular(word), "")):
            return Meaning(
                names[0],
                names[1:],
                role=_inherited(TABLES.role, names) or "thing",
                rests=_inherited(TABLES.rests, names) or "anywhere",
                top=_inherited(TABLES.top, names),
                upright=_inherited(TABLES.upright, names) == "true",
                size=next(filter(None, map(TABLES.size.get, names)), None),
                height=next(filter(None, map(TABLES.height.get, names)), None),
            )
    return Meaning()


def _inherited(table: Mapping[Value, Words], names: Words) -> Value | None:
    return next((value for name in names for value, each in table.items() if name in each), None)


def rivalry(labels: Sequence[str]) -> BoolArray:
    """Whether two labels may be names for one thing, if their boxes overlap. -> (N, N)."""
    lines = [lineage(label) or (plain(label),) for label in labels]
    names = sorted({name for line in lines for name in line})
    columns = {name: column for column, name in enumerate(names)}
    is_a = np.zeros((len(lines), len(names)), np.float32)
    for row, line in enumerate(lines):
        is_a[row, [columns[name] for name in line]] = 1
    narrower = is_a[:, [columns[line[0]] for line in lines]]
    shared = is_a[:, [name not in TABLES.names.mixed for name in names]]
    grouped = is_a @ np.reshape(
        [_rival_groups(x) for x in names], (len(names), len(TABLES.names.rivals))
    )
    return np.asarray(narrower + narrower.T + shared @ shared.T + grouped @ grouped.T > 0)


@lru_cache(REMEMBERED_LABELS)
def _rival_groups(name: str) -> BoolArray:
    return np.array([name in group for group in TABLES.names.rivals])


def is_english(text: str) -> bool:
    """Whether it is in Latin letters, so that English grammar may be tried on it."""
    letters = [each for each in text if each.isalpha()]
    return bool(letters) and all("LATIN" in unicodedata.name(each, "") for each in letters)


def head(noun: str) -> str:
    """The word that bears the number: `cup` of `tea cup` and of `cup of tea`."""
    return noun.partition(" of ")[0].rpartition(" ")[2]


@lru_cache(REMEMBERED_LABELS)
def said(noun: str) -> Said:
    """As `a dog` is, or `grass`, `glasses` or `the sky`."""
    if noun in _SAID or noun in NAMES:
        return _SAID.get(noun, "counted")
    return _SAID.get(head(noun), "counted" if singular(noun) == noun else "plural")


def indefinite(noun: str) -> str:
    if said(noun) == "unique":
        return f"the {noun}"
    if said(noun) != "counted" or not is_english(noun):
        return noun
    return f"an {noun}" if VOWEL_SOUND.match(unicodedata.normalize("NFD", noun)) else f"a {noun}"


@lru_cache(REMEMBERED_LABELS)
def plural(noun: str) -> str:
    word = head(noun)
    return _with_head(noun, TABLES.plurals.get(word) or _RULES.plural(word))


@lru_cache(REMEMBERED_LABELS)
def singular(noun: str) -> str:
    word = head(noun)
    if word in TABLES.plurals or (word in NAMES and _SAID.get(word) != "plural"):
        return noun
    return _with_head(noun, _SINGULARS.get(word) or _RULES.singular(word))


def _with_head(noun: str, word: str) -> str:
    if not (is_english(head(noun)) and head(noun)[-1].isalpha()):
        return noun
    before, of, after = noun.partition(" of ")
    return f"{before.removesuffix(head(noun))}{word}{of}{after}"


def predicate_name(predicate: str) -> str:
    """`sit on` is `sitting on`. One that is not known stays as it is."""
    return _PREDICATE_OF.get(plain(predicate), plain(predicate))


def has_trait(predicate: str, trait: Trait) -> bool:
    """A longer predicate is as mutual or as vague as its last words: `sitting next to`."""
    name, listed = predicate_name(predicate), PREDICATES.traits[trait]
    by_ending = trait in ("mutual", "vague")
    return name in listed or (by_ending and name.endswith(tuple(f" {each}" for each in listed)))


def is_place(predicate: str) -> bool:
    """Whether it can follow a noun as it is: `a plate on a table`."""
    return predicate.partition(" ")[0] in PREDICATES.not_verbs


def verb_of(predicate: str) -> str:
    """Its first word: `jumping` of `jumping over`."""
    return predicate.partition(" ")[0]


def without_posture(predicate: str) -> str:
    """`sitting on` gives `on`. A predicate that is not a posture and a place stays as it is."""
    verb, _, rest = predicate.partition(" ")
    return rest if verb in _POSTURE_OF and is_place(rest) else predicate


def rival_actions(first: str, second: str) -> bool:
    """Whether nobody does both at once, as with `sitting` and `running`."""
    return len({_POSTURE_OF.get(first), _POSTURE_OF.get(second)} - {None}) == 2
