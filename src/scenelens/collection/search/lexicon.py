"""From a query's text to its tokens: nouns, traits, predicates and joints, less what is negated."""

import itertools
import re
import tomllib
import unicodedata
from collections.abc import Container, Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cache, cached_property
from pathlib import Path
from typing import Any, Literal, NamedTuple

from scenelens.collection.index.records import ANY
from scenelens.core.errors import InputError
from scenelens.vocabulary import UNKNOWN, Vocabulary, meaning
from scenelens.vocabulary.meanings import NAMES, PREDICATES, TABLES, plural, singular

LONGEST_QUERY = 500
LONGEST_PHRASE = 6
WORD = re.compile(r"'s\b|[^\W_]+|[,;&]|\.(?=\s)")
Words = tuple[str, ...]
Kind = Literal[
    "noun", "predicate", "unknown", "and", "or", "no", "not", "minus", "it", "anything", "of"
]
# Before another noun, a name of these says what kind it is: `a water bottle` needs no water.
QUALIFYING_ROLES = ("food", "part", "backdrop", "ground", "water", "landscape")
MINUS = r"(?<![^\s(,])[-!\N{MINUS SIGN}\N{EN DASH}]+"
# Joints that are written with signs, each with its words: `-cat`, `-"red car"` and `car-free`.
SIGNS = (
    (rf"{MINUS}(?=[^\W\d])", " non "),
    (rf'{MINUS}"([^"]*)"', r" without \1, "),
    (r"\b(\w+)-free\b", r" non \1"),
    ("n't", " not"),
    (r"\||\band/or\b", " or "),
)


class Sort(NamedTuple):
    """A class or anything, with the colours and actions that it must have. Or a place or a tag."""

    class_: int = ANY
    traits: Words = ()
    setting: str = ""

    @property
    def is_anything(self) -> bool:
        return self.class_ == ANY and not self.setting


# What a noun may stand for.
Thing = frozenset[Sort]


@dataclass(frozen=True)
class Token:
    """A noun has its `thing`, and a predicate its index. A `passive` one follows its object.

    A colour or an action is an unknown word with a `trait`. A noun that says more than its class,
    as `girl` does, has the `base` that the graphs know it by.
    """

    kind: Kind
    words: Words
    thing: Thing = frozenset()
    trait: str = ""
    base: str = ""
    predicate: int = UNKNOWN
    passive: bool = False

    @property
    def is_verb(self) -> bool:
        return self.passive or self.words[-1].endswith("ing")

    @property
    def is_plural(self) -> bool:
        return self.kind == "noun" and singular(self.words[-1]) != self.words[-1]


@cache
def english() -> dict[str, Any]:
    return tomllib.loads(Path(__file__).with_name("words.toml").read_text("utf-8"))


def normalized(query: str) -> str:
    """The query in lower case, with plain apostrophes and nothing that cannot be seen."""
    if len(query) > LONGEST_QUERY:
        raise InputError(f"The query has {len(query)} characters. Give at most {LONGEST_QUERY}.")
    text = (
        unicodedata.normalize("NFKC", query).lower().replace("\N{RIGHT SINGLE QUOTATION MARK}", "'")
    )
    shown = "".join(each for each in " ".join(text.split()) if each.isprintable()).strip()
    if not shown:
        raise InputError("The query is empty. Give some words, such as: person riding horse")
    return shown


def split(text: str) -> Words:
    return tuple("," if word in ";." else word for word in WORD.findall(text))


class Lexicon:
    """`seen` has the colours, actions, places and tags that an index holds, by their kind."""

    def __init__(self, vocabulary: Vocabulary, seen: Mapping[str, Sequence[str]]) -> None:
        self.vocabulary, self.seen, words = vocabulary, seen, english()
        self._rewordings: dict[Words, Words] = dict.fromkeys(map(split, words["fillers"]), ())
        self._rewordings |= {split(old): split(new) for old, new in words["rewordings"].items()}
        self._rewordings |= {
            (first, "and", second): (first, second)
            for first, second in itertools.permutations(words["colours"], 2)
        }
        self._media = {(medium + ending,) for medium in words["media"] for ending in ("", "s")}
        self._openings = set(map(split, words["openings"]))
        self._openings |= {(*medium, lead) for medium in self._media for lead in words["leads"]}
        self._joints: dict[Words, Kind] = {
            split(joint): kind for kind, each in words["joints"].items() for joint in each
        }
        # A joint keeps its fillers, since `not a blurry` reaches further than `not blurry`.
        self._rewordings |= {joint: joint for joint in self._joints}
        self._verbs = {form: verb for verb, forms in words["verbs"].items() for form in forms}
        self._passives: set[Words] = {(forms[-1], "by") for forms in words["verbs"].values()}
        self._passives.update(map(split, words["passives"]))

        self._classes = _classes(vocabulary)
        # A place goes by the class that it is too, if there is one: `mountains` by `mountain`.
        self.settings: dict[str, list[str]] = {}
        for label in {*seen.get("setting", ()), *seen.get("place", ()), *seen.get("tag", ())}:
            index = vocabulary.class_words.get(label)
            is_class = index is not None and vocabulary.classes[index] in (label, singular(label))
            name = vocabulary.classes[index] if index is not None and is_class else label
            self.settings.setdefault(name, []).append(label)
        self._nouns = {split(word): frozenset(map(Sort, x)) for word, x in self._classes.items()}
        for name in self.settings.keys() - {*vocabulary.classes}:
            for word in (plural(name), name):
                self._nouns[self._reworded(split(word))] = frozenset([Sort(setting=name)])
        colours = [*seen["colour"], *words["colours"]] if "colour" in seen else []
        self._traits = {*colours, *seen.get("action", ())}
        predicates = {
            word: index
            for name, each in PREDICATES.loosely.items()
            for word in each
            if (index := vocabulary.predicate_index(name)) != UNKNOWN
        }
        self._predicates = {
            self._as_listed(self._reworded(split(word))): index
            for word, index in (predicates | vocabulary.predicate_words).items()
        }

    @cached_property
    def classes(self) -> dict[str, frozenset[int]]:
        """For each noun, its classes with their narrower ones."""
        return {word: self.with_narrower(each) for word, each in self._classes.items()}

    def with_narrower(self, classes: Iterable[int]) -> frozenset[int]:
        own, vocabulary = frozenset(classes), self.vocabulary
        return own.union(*(vocabulary.classes_under(vocabulary.classes[each]) for each in own))

    def has_role(self, token: Token, *roles: str) -> bool:
        classes = (each.class_ for each in token.thing if each.class_ != ANY)
        return any(meaning(self.vocabulary.classes[each]).role in roles for each in classes)

    def tokens(self, text: str) -> list[Token]:
        for sign, spelled in SIGNS:
            text = re.sub(sign, spelled, text)
        words = split(text)
        copula = next((at for at, word in enumerate(words) if word in english()["copulas"]), 0)
        place = self._tokens(words[:copula])
        if len(place) > 1 and place[0].kind == "predicate" and not place[0].is_verb:
            return [*self._tokens(words[copula + 1 :]), *place]
        return self._tokens(words)

    def are_kin(self, first: Token, second: Token) -> bool:
        """Whether one word covers both nouns, as `furniture` does `bed` and `couch`."""
        both = {each.class_ for each in first.thing | second.thing}
        return any(both <= each for each in self.classes.values())

    def _tokens(self, words: Words) -> list[Token]:
        words = self._reworded(words)
        while length := _longest(words, self._openings):
            words = words[length:]
        tokens: list[Token] = []
        while words:
            token = self._first(words, tokens[-1].kind if tokens else "and")
            is_head = token.kind == "noun" and token.words not in self._media
            if is_head and tokens and self._qualifies(tokens[-1]):
                tokens[-1] = Token("unknown", tokens[-1].words)
            tokens.append(token)
            words = words[len(tokens[-1].words) :]
        if any(each.kind == "predicate" for each in tokens):
            return tokens
        # `cat photos` asks for no picture on a wall.
        return tokens[:1] + [
            token
            for before, token in itertools.pairwise(tokens)
            if token.words not in self._media or before.kind not in ("noun", "unknown")
        ]

    def _first(self, words: Words, before: Kind) -> Token:
        noun = words[: _longest(words, self._nouns)]
        listed = self._as_listed(words[:LONGEST_PHRASE])
        length = _longest(listed, self._predicates)
        # `watch` and `face` are verbs only between two other things.
        as_verb = before == "noun" and words[1:] and not _longest(words[1:], self._joints)
        if length > len(noun) or (length and length == len(noun) and as_verb):
            predicate = self._predicates[listed[:length]]
            if length == 1 and words[:2] in self._passives:
                return Token("predicate", words[:2], predicate=predicate, passive=True)
            token = Token("predicate", words[:length], predicate=predicate)
            return self._word(words) if self._is_action(token, words[length:]) else token
        modifies = words[0] in english()["modifiers"] + english()["colours"]
        after = words[len(noun) or 1 :]
        is_medium = len(noun) > 1 and after[:1] in self._media  # `black and white photos`
        if (
            modifies
            and {*noun[1:]} <= {*english()["colours"]}
            and self._starts_a_noun(after)
            and not is_medium
        ):
            return self._word(words)
        if noun:
            token = Token("noun", noun, self._nouns[noun])
            says_more = self.has_role(token, "person") and noun[0] not in english()["anyone"]
            return replace(token, base="person") if says_more else token
        joint = words[: _longest(words, self._joints)]
        return Token(self._joints[joint], joint) if joint else self._word(words)

    def _word(self, words: Words) -> Token:
        (listed,) = self._as_listed(words[:1])
        return Token("unknown", words[:1], trait=listed if listed in self._traits else "")

    def _is_action(self, predicate: Token, rest: Words) -> bool:
        """Whether the predicate's verb is said of the subject alone, or would be lost in it.

        So it is in `a bird flying`, in `sitting in a park`, and in `walking on`, which means `on`.
        """
        verb, *others = self._as_listed(predicate.words)
        if not verb.endswith("ing"):
            return False
        place = self._nouns.get(rest[: _longest(rest, self._nouns)])
        if others and place and all(each.setting for each in place):
            return True
        if verb not in self._traits:
            return False
        if others:
            return not self.vocabulary.predicates[predicate.predicate].startswith(verb)
        return not rest or self._first(rest, "predicate").kind in ("predicate", "and")

    def _qualifies(self, noun: Token) -> bool:
        is_setting = any(each.setting for each in noun.thing)
        return not noun.is_plural and (is_setting or self.has_role(noun, *QUALIFYING_ROLES))

    def _starts_a_noun(self, words: Words) -> bool:
        if words and words[0] in english()["colours"] and words[:1] not in self._nouns:
            words = words[1:]
        return _longest(words, self._nouns) > _longest(self._as_listed(words), self._predicates)

    def _as_listed(self, words: Iterable[str]) -> Words:
        return tuple(self._verbs.get(word, word) for word in words)

    def _reworded(self, words: Words) -> Words:
        """Without fillers, too."""
        kept: list[str] = []
        while words:
            length = _longest(words, self._rewordings)
            kept += self._rewordings[words[:length]] if length else words[:1]
            words = words[length or 1 :]
        return tuple(kept)


def without_negations(tokens: Sequence[Token]) -> tuple[list[Token], list[list[Token]]]:
    """The tokens that are wanted, and the phrases that are negated."""
    kept: list[Token] = []
    negated, rest = [], list(tokens)
    while rest:
        token, *rest = rest
        if token.kind not in ("no", "not", "minus"):
            kept.append(token)
            continue
        if not (scope := _scope(token, kept, rest)):
            continue
        phrase, rest = rest[:scope], rest[scope:]
        parts = itertools.groupby(phrase, lambda each: each.kind in ("and", "or"))
        negated += [list(part) for is_joint, part in parts if not is_joint]
        if phrase[-1].kind == "unknown" and rest and rest[0].kind in ("noun", "unknown"):
            continue
        # A relation goes with its negated end: `a street with no cars`, `nobody riding a horse`.
        while kept and kept[-1].kind in ("predicate", "and", "or", "of"):
            kept.pop()
        if rest and rest[0].kind == "predicate" and (not kept or rest[-1].kind == "it"):
            del rest[0]
    return kept, negated


def _scope(negation: Token, before: Sequence[Token], after: Sequence[Token]) -> int:
    """How many of the tokens after a negation it reaches over."""
    if not (length := _phrase_length(after)) or negation.kind == "minus":
        return min(length, 1)
    first, head = after[0], after[length - 1]
    if negation.kind == "not" and first.kind == "unknown":
        # `not blurry cat` negates one word, unlike `a dog not chasing a cat` and `not black cats`.
        is_whole = first.is_verb or head.is_plural
        if not (is_whole and head.kind == "noun" and any(each.kind == "noun" for each in before)):
            length = 1
            while [each.kind for each in after[length : length + 2]] == ["or", "unknown"]:
                length += 2
            return length
    has_other_subject = any(each.kind in ("noun", "unknown") for each in [*before, *after[length:]])
    is_modifier = first.kind == "unknown" or (negation.kind, first.kind) == ("not", "noun")
    if is_modifier and length > 1 and head.kind == "noun" and not has_other_subject:
        return length - 1  # `no flash cat` and `not laptop cat` ask for a cat.
    return length + _list_length(negation, after[length:])


def _phrase_length(tokens: Sequence[Token]) -> int:
    """Of a noun phrase with any predicates before it: `wearing a red sun hat`."""
    start = next((at for at, each in enumerate(tokens) if each.kind != "predicate"), len(tokens))
    end = head = start
    while end < len(tokens) and tokens[end].kind in ("noun", "unknown", "anything"):
        end += 1
        if tokens[end - 1].kind != "unknown":
            head = end
        if tokens[end - 1].is_plural:
            break
    return head if head > start else end


def _list_length(negation: Token, tokens: Sequence[Token]) -> int:
    """How far a negated list goes on: over `, buses or vans`, and over a closing `and buses`."""
    length = listed = 0
    while length < len(tokens) and (joint := tokens[length]).kind in ("and", "or"):
        item = tokens[length + 1 :]
        if not (size := _phrase_length(item)) or joint.words[0] in ("but", "plus", "where"):
            break
        if joint.kind == "and" and item[0].kind == "predicate":
            break
        length += 1 + size
        # `no hat and a dog` wants the dog, and `without a hat and a coat` wants neither.
        starts_anew = joint.words[-1] in ("a", "an") and negation.words == ("no",)
        closes = length == len(tokens) and joint.words != (",",) and not starts_anew
        if joint.kind == "or" or closes:
            listed = length
    return listed


def _classes(vocabulary: Vocabulary) -> dict[str, frozenset[int]]:
    """The classes for each noun and its plural. Of two readings of a word, the later holds."""
    nouns = {
        word: vocabulary.classes_under(name)
        for name, aliases in NAMES.items()
        for word in {name, *aliases} - TABLES.names.ambiguous
    }
    loose = {word: (name,) for name, words in TABLES.loosely.items() for word in words}
    for word, names in (loose | TABLES.groups).items():
        nouns[word] = frozenset(map(vocabulary.class_index, names)) - {UNKNOWN}
    nouns = {word: classes for word, classes in nouns.items() if classes}
    exact = {word: frozenset([index]) for word, index in vocabulary.class_words.items()}
    return {plural(word): classes for word, classes in nouns.items()} | nouns | exact


def _longest(words: Sequence[str], phrases: Container[Words]) -> int:
    """The length of the longest of the phrases that the words start with, or 0."""
    lengths = range(min(len(words), LONGEST_PHRASE), 0, -1)
    return next((length for length in lengths if tuple(words[:length]) in phrases), 0)
