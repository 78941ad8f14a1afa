"""From the text of a query to the classes, predicates and joints that its words stand for."""

import itertools
import re
import tomllib
import unicodedata
from collections.abc import Container, Iterable, Sequence
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any, Literal

from scenelens.core.errors import InputError
from scenelens.vocabulary import UNKNOWN, Vocabulary

LONGEST_QUERY = 500
LONGEST_PHRASE = 6
WORD = re.compile(r"'s\b|[^\W_]+|[,;&]|\.(?=\s)")
Words = tuple[str, ...]
Kind = Literal["noun", "predicate", "unknown", "and", "or", "not", "it", "anything", "of"]


@dataclass(frozen=True)
class Token:
    """A noun has `classes`, and a predicate its index. A `passive` one follows its object."""

    kind: Kind
    words: Words
    classes: frozenset[int] = frozenset()
    predicate: int = UNKNOWN
    passive: bool = False

    @property
    def is_verb(self) -> bool:
        return self.passive or self.words[-1].endswith("ing")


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
    words = WORD.findall(text.replace("n't", " not"))
    return tuple("," if word in ";." else word for word in words)


class Lexicon:
    def __init__(self, vocabulary: Vocabulary) -> None:
        words = english()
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
            (word,): kind for kind, each in words["joints"].items() for word in each
        }
        self._verbs = {form: verb for verb, forms in words["verbs"].items() for form in forms}
        self._passives: set[Words] = {(forms[-1], "by") for forms in words["verbs"].values()}
        self._passives.update(map(split, words["passives"]))

        groups = {word: [name] for name, each in words["classes"].items() for word in each}
        groups |= words["groups"]
        self._nouns = {
            split(word + ending): classes
            for ending in ("s", "")
            for word, names in groups.items()
            if (classes := frozenset(map(vocabulary.class_index, names)) - {UNKNOWN})
        }
        self._nouns |= {split(w): frozenset([index]) for w, index in vocabulary.class_words.items()}
        predicates = {
            word: index
            for name, each in words["predicates"].items()
            for word in each
            if (index := vocabulary.predicate_index(name)) != UNKNOWN
        }
        self._predicates = {
            self._as_listed(self._reworded(split(word))): index
            for word, index in (predicates | vocabulary.predicate_words).items()
        }

    def tokens(self, text: str) -> list[Token]:
        words = split(text)
        copula = next((at for at, word in enumerate(words) if word in english()["copulas"]), 0)
        place = self._tokens(words[:copula])
        if len(place) > 1 and place[0].kind == "predicate" and not place[0].is_verb:
            return [*self._tokens(words[copula + 1 :]), *place]
        return self._tokens(words)

    def _tokens(self, words: Words) -> list[Token]:
        words = self._reworded(words)
        while length := _longest(words, self._openings):
            words = words[length:]
        tokens: list[Token] = []
        while words:
            tokens.append(self._first(words, tokens[-1].kind if tokens else "and"))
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
        as_verb = before == "noun" and words[1:] and words[1:2] not in self._joints
        if length > len(noun) or (length and length == len(noun) and as_verb):
            predicate = self._predicates[listed[:length]]
            if length == 1 and words[:2] in self._passives:
                return Token("predicate", words[:2], predicate=predicate, passive=True)
            return Token("predicate", words[:length], predicate=predicate)
        if len(noun) == 1 and noun[0] in english()["modifiers"] and self._starts_a_noun(words[1:]):
            return Token("unknown", noun)
        if noun:
            return Token("noun", noun, self._nouns[noun])
        return Token(self._joints.get(words[:1], "unknown"), words[:1])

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


def _longest(words: Sequence[str], phrases: Container[Words]) -> int:
    """The length of the longest of the phrases that the words start with, or 0."""
    lengths = range(min(len(words), LONGEST_PHRASE), 0, -1)
    return next((length for length in lengths if tuple(words[:length]) in phrases), 0)
