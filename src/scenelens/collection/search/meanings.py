"""What a query's words stand for: the triples that count for a link, and text embeddings."""

import itertools
from collections.abc import Iterable
from functools import lru_cache
from typing import TYPE_CHECKING

from scenelens.collection.index.records import ANY, Triple
from scenelens.collection.search.query import Link, Query, Thing
from scenelens.core.arrays import FloatArray
from scenelens.runtime import once
from scenelens.vocabulary import UNKNOWN, Vocabulary
from scenelens.vocabulary.meanings import PREDICATES, TABLES

if TYPE_CHECKING:
    from scenelens.runtime.backbones import Embedder, TextTower
    from scenelens.runtime.network import Runtime

# The weights of related predicates. The one that was asked for weighs 1.
SYNONYM, MORE_SPECIFIC, MORE_GENERAL, CONVERSE = 0.5, 0.3, 0.03, 0.1
SIMILAR_CLASS = 0.1

REMEMBERED_TEXTS = 256
NEUTRAL_TEXT = "a photo"
UNWANTED_WEIGHT = 0.5
# The least cosine between a word and a class at which the word surely names it, and possibly does.
SURE_COSINE, POSSIBLE_COSINE = 0.69, 0.55


class Meanings:
    def __init__(self, vocabulary: Vocabulary) -> None:
        self._vocabulary = vocabulary

    def of_thing(self, thing: Thing) -> dict[int, float]:
        pairs = [set(map(self._vocabulary.class_index, pair)) for pair in TABLES.names.similar]
        similar = {
            index for pair in pairs if UNKNOWN not in pair and pair & thing for index in pair
        }
        names = (self._vocabulary.classes[index] for index in thing - {ANY})
        meant = thing.union(*map(self._vocabulary.classes_under, names))
        weights = dict.fromkeys(similar, SIMILAR_CLASS) | dict.fromkeys(meant, 1.0)
        return weights | {ANY: SIMILAR_CLASS} if ANY in thing and len(thing) > 1 else weights

    def of_link(self, link: Link) -> dict[Triple, float]:
        if link.alternatives:
            entries = (entry for each in link.alternatives for entry in self.of_link(each).items())
            # Of a triple's several weights, the last and so the largest stays.
            return dict(sorted(entries, key=lambda entry: entry[1]))
        forwards, backwards = self._predicates(link.predicate)
        triples: dict[Triple, float] = {}
        ends = itertools.product(
            self.of_thing(link.subject).items(), self.of_thing(link.object).items()
        )
        for (subject, first), (object_, second) in ends:
            weighed = [((subject, each, object_), weight) for each, weight in forwards.items()]
            weighed += [((object_, each, subject), weight) for each, weight in backwards.items()]
            for triple, weight in weighed:
                triples[triple] = max(triples.get(triple, 0), first * second * weight)
        # With ANY twice, a triple stands for an object by itself.
        return {triple: weight for triple, weight in triples.items() if triple.count(ANY) < 2}

    def _predicates(self, index: int) -> tuple[dict[int, float], dict[int, float]]:
        """Those that count from the subject to the object, and from the object to the subject."""
        if index == ANY:
            return {ANY: 1}, {ANY: CONVERSE}
        name = self._vocabulary.predicates[index]
        same = self._with_synonyms([name])
        implied_by = {
            each: (*PREDICATES.narrower.get(each, ()), *others)
            for each, others in PREDICATES.implied_by.items()
        }
        specific = (each for general in same for each in implied_by.get(general, ()))
        general = (each for each, specifics in implied_by.items() if same.intersection(specifics))
        converses = (
            other
            for pair in PREDICATES.converses
            for one, other in (pair, pair[::-1])
            if one in same
        )
        forwards = self._weighed(general, MORE_GENERAL) | self._weighed(specific, MORE_SPECIFIC)
        forwards |= self._weighed(same, SYNONYM) | {index: 1}
        return forwards, self._weighed(converses, CONVERSE)

    def _with_synonyms(self, names: Iterable[str]) -> set[str]:
        found = set(names)
        return found.union(*(each for each in PREDICATES.synonyms if found.intersection(each)))

    def _weighed(self, names: Iterable[str], weight: float) -> dict[int, float]:
        indices = set(map(self._vocabulary.predicate_index, self._with_synonyms(names)))
        return dict.fromkeys(indices - {UNKNOWN}, weight)


class TextModels:
    """The networks that read a query. One that needs neither does not wait for OpenVINO."""

    def __init__(self, runtime: "Runtime | None") -> None:
        self._runtime = runtime
        self._tower, self._embedder = once(self._load_tower), once(self._load_embedder)
        self._embedded = lru_cache(REMEMBERED_TEXTS)(lambda text: self._tower()(text))

    def look_of(self, query: Query) -> FloatArray:
        """SigLIP's vector of the query's text, turned away from its unwanted phrases."""
        look = self._embedded(query.text or NEUTRAL_TEXT)
        # Each phrase counts by how it differs from any photo, so that the scores keep their level.
        for phrase in query.unwanted:
            look = look - UNWANTED_WEIGHT * (self._embedded(phrase) - self._embedded(NEUTRAL_TEXT))
        return look

    def nearest(self, word: str, class_vectors: FloatArray) -> frozenset[int]:
        """The class that a word stands for. ANY is added if that is in doubt."""
        cosines = class_vectors @ self._embedder()([word])[0]
        near = frozenset([int(cosines.argmax())] if cosines.max() >= POSSIBLE_COSINE else [])
        return near if cosines.max() >= SURE_COSINE else near | {ANY}

    def _load_tower(self) -> "TextTower":
        from scenelens.runtime.backbones import TextTower
        from scenelens.runtime.network import Runtime

        return TextTower(self._runtime or Runtime())

    def _load_embedder(self) -> "Embedder":
        from scenelens.runtime.backbones import Embedder
        from scenelens.runtime.network import Runtime

        return Embedder(self._runtime or Runtime())
