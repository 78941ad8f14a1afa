"""What a query's words stand for: the classes and predicates that count, and text embeddings."""

from collections.abc import Iterable, Iterator
from functools import lru_cache
from typing import TYPE_CHECKING, NamedTuple

from scenelens.collection.index.records import ANY
from scenelens.collection.search.lexicon import Lexicon, Thing, Words
from scenelens.collection.search.query import Link, Look, Query
from scenelens.core.arrays import FloatArray
from scenelens.runtime import once
from scenelens.vocabulary import UNKNOWN, meaning
from scenelens.vocabulary.meanings import PREDICATES, TABLES

if TYPE_CHECKING:
    from scenelens.runtime.backbones import Embedder, TextTower
    from scenelens.runtime.network import Runtime

# The weights of related predicates. The one that was asked for weighs 1.
SYNONYM, MORE_SPECIFIC, MORE_GENERAL, CONVERSE = 0.5, 0.3, 0.03, 0.1
# The weights of a class that people mix up with the asked one, and of the next broader one.
SIMILAR_CLASS, BROADER_CLASS = 0.125, 0.0625
# A converse is looser than the relation itself: not all that is `on` a person is worn.
CONVERSE_PROOF = 0.5
# A thing is so related to the place that its photo shows.
LOCATING = ("in", "inside", "on", "at")

REMEMBERED_TEXTS = 256
NEUTRAL_TEXT = "a photo"
UNWANTED_WEIGHT = 0.5
# The least cosine between a word and a class at which the word is taken to name it.
SURE_COSINE = 0.69


class Reading(NamedTuple):
    """A stored predicate that counts for an asked one, with its `weight` in the ranking.

    Its chance times `proof` decides whether the asked one holds.
    """

    predicate: int
    is_converse: bool
    weight: float
    proof: float


class Meanings:
    def __init__(self, lexicon: Lexicon) -> None:
        self._lexicon, self.vocabulary = lexicon, lexicon.vocabulary

    def classes(self, thing: Thing) -> dict[Words, dict[int, float]]:
        """For each set of traits, the classes that count. Those that are only near weigh less."""
        weights: dict[Words, dict[int, float]] = {}
        for sort in (each for each in thing if not each.setting):
            own = weights.setdefault(sort.traits, {})
            if sort.is_anything:
                own |= dict.fromkeys(range(len(self.vocabulary.classes)), 1.0)
            else:
                own |= self._near(sort.class_) | own
                own |= dict.fromkeys(self._lexicon.with_narrower([sort.class_]), 1.0)
        return weights

    def _near(self, index: int) -> dict[int, float]:
        """The broader name counts because it is said in place of a narrower one that is unsure."""
        name = self.vocabulary.classes[index]
        similar = (each for pair in TABLES.names.similar if name in pair for each in pair)
        weights = dict.fromkeys(meaning(name).fallbacks[:1], BROADER_CLASS)
        weights |= dict.fromkeys(similar, SIMILAR_CLASS)
        indices = zip(map(self.vocabulary.class_index, weights), weights.values(), strict=True)
        return {each: weight for each, weight in indices if each != UNKNOWN}

    def settings(self, thing: Thing) -> list[str]:
        """The places and tags that count. `street` is a class and a place."""
        plain = [each for each in thing if not (each.traits or each.is_anything)]
        names = (each.setting or self.vocabulary.classes[each.class_] for each in plain)
        return sorted({each for name in names for each in self._lexicon.settings.get(name, ())})

    def placings(self, link: Link) -> Iterator[tuple[Thing, Thing]]:
        """Each end that may be in the other as in its photo's place, with that other."""
        locates = link.predicate != ANY and self.vocabulary.predicates[link.predicate] in LOCATING
        if self.settings(link.object) and (locates or all(each.setting for each in link.object)):
            yield link.subject, link.object
        elif all(each.setting for each in link.subject):
            yield link.object, link.subject

    def with_action(self, link: Link) -> Link | None:
        """`a man sitting on a bench` is also a man who is sitting, on a bench."""
        name = "" if link.predicate == ANY else self.vocabulary.predicates[link.predicate]
        verb, _, rest = name.partition(" ")
        predicate = self.vocabulary.predicate_index(rest)
        if predicate == UNKNOWN or verb not in self._lexicon.seen.get("action", ()):
            return None
        subject = frozenset(each._replace(traits=(*each.traits, verb)) for each in link.subject)
        return Link(subject, predicate, link.object)

    def readings(self, index: int) -> list[Reading]:
        if index == ANY:
            return [Reading(ANY, False, 1, 1), Reading(ANY, True, CONVERSE, 1)]
        forwards, backwards = self._predicates(index)
        readings = [Reading(each, False, x, x > MORE_GENERAL) for each, x in forwards.items()]
        readings += [Reading(each, True, x, CONVERSE_PROOF) for each, x in backwards.items()]
        # `a man with a dog` allows any relation.
        is_vague = self.vocabulary.predicates[index] == "with"
        return readings + is_vague * [Reading(ANY, False, CONVERSE, 1)]

    def _predicates(self, index: int) -> tuple[dict[int, float], dict[int, float]]:
        """Those that count from the subject to the object, and from the object to the subject."""
        name = self.vocabulary.predicates[index]
        same = self._with_synonyms([name])
        implied_by = {
            each: (*PREDICATES.narrower.get(each, ()), *others)
            for each, others in PREDICATES.implied_by.items()
        }
        specific = [each for general in same for each in implied_by.get(general, ())]
        # `running on` is a way of being `on`.
        endings = tuple(f"ing {each}" for each in same)
        specific += [each for each in self.vocabulary.predicates if each.endswith(endings)]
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
        indices = set(map(self.vocabulary.predicate_index, self._with_synonyms(names)))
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

    def contrast(self, look: Look) -> FloatArray:
        """Its product with a photo's vector is how much better the phrase fits than its base."""
        phrase = self._embedded(look.phrase)
        return phrase - self._embedded(look.base) if look.base else phrase

    def nearest(self, word: str, class_vectors: FloatArray) -> int | None:
        """The class that a word surely stands for."""
        cosines = class_vectors @ self._embedder()([word])[0]
        return int(cosines.argmax()) if cosines.max() >= SURE_COSINE else None

    def _load_tower(self) -> "TextTower":
        from scenelens.runtime.backbones import TextTower
        from scenelens.runtime.network import Runtime

        return TextTower(self._runtime or Runtime())

    def _load_embedder(self) -> "Embedder":
        from scenelens.runtime.backbones import Embedder
        from scenelens.runtime.network import Runtime

        return Embedder(self._runtime or Runtime())
