"""Which pairs of an annotated image matter, and how much: by its captions, or by their order."""

import re
from collections import Counter, defaultdict
from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass, replace
from itertools import combinations, pairwise

import numpy as np

from scenelens.core.arrays import Boxes, FloatArray, IntArray
from scenelens.core.boxes import TINY, areas, centres, sizes
from scenelens.datasets.sample import Sample
from scenelens.vocabulary import UNKNOWN, Vocabulary, plain
from scenelens.vocabulary.meanings import singular

# The photo itself, or one that is being taken, is no object in it.
NO_OBJECT = re.compile(r"\b(?:the|this|(?:tak(?:e|es|ing)|took)(?: a| her| his)?) pictures?\b")
# These are the photo itself too, if no object is named before them.
FRAMING = re.compile(r"(?:picture|painting) of\b")
# `A man in a hat riding a horse`: a verb speaks of the caption's subject, not of the last noun.
VERB = re.compile(r"\w+(?:ing|ed|s)\b")

# A caption that only names two things says less of them than one that relates them.
UNLINKED_VOTE = 0.8
# Each ranked relation weighs this share of the one before it.
RANK_DECAY = 0.25
# In the unit of the weights: a pair that weighs less is not worth listing.
CAPTIONS_STOP_WEIGHT = 0.25
NO_RANKS = 'No image has a relation. List them in "rel_annotations", or use captions.'
NO_CAPTIONS = (
    "No image has a caption that names two of its objects, in English and by their labels. "
    'List them in "captions", give a file of captions, or use ranked relations.'
)


@dataclass(frozen=True)
class Statement:
    """Two classes that a caption names, in its order. `predicate` is None unless it links them."""

    subject: str
    predicate: str | None
    object: str


class CaptionReader:
    def __init__(self, vocabulary: Vocabulary) -> None:
        self.vocabulary = vocabulary
        self._words = vocabulary.class_words
        noun, predicate = _any_of(self._words), _any_of(vocabulary.predicate_words)
        self._pattern = re.compile(noun)
        self._predicate = re.compile(predicate)

    def statements(self, caption: str) -> list[Statement]:
        """One for each two classes that the caption names, and for each that it names in plural."""
        text = NO_OBJECT.sub("", plain(caption))
        nouns = self._nouns(text)
        if nouns and FRAMING.match(text, nouns[0].start()):
            del nouns[0]
        names = [self.vocabulary.classes[self._words[noun[0]]] for noun in nouns]
        found: dict[frozenset[str], Statement] = {}

        def state(subject: str, predicate: str | None, object_: str) -> None:
            found.setdefault(frozenset((subject, object_)), Statement(subject, predicate, object_))

        for place, (last, noun) in enumerate(pairwise(nouns), 1):
            if predicate := self._link(text[last.end() : noun.start()]):
                state(names[0], predicate, names[place])
                if not VERB.match(predicate):
                    state(names[place - 1], predicate, names[place])
        counts = Counter(names)
        for first, second in combinations(counts, 2):
            state(first, None, second)
        for noun, name in zip(nouns, names, strict=True):
            if counts[name] > 1 or self._is_plural(noun[0]):
                state(name, None, name)
        return list(found.values())

    def _nouns(self, text: str) -> list[re.Match[str]]:
        """Without those that only describe the next, as in `baby elephant`.

        Of two names for one kind of thing, as in `laptop computer`, the first is the exact one.
        """
        nouns: list[re.Match[str]] = []
        for noun in self._pattern.finditer(text):
            if not nouns or text[nouns[-1].end() : noun.start()] not in (" ", "-"):
                nouns.append(noun)
            elif self._kind(noun[0]) != self._kind(nouns[-1][0]):
                nouns[-1] = noun
        return nouns

    def _kind(self, word: str) -> int:
        return int(self.vocabulary.class_kinds[self._words[word]])

    def _link(self, between: str) -> str | None:
        """The predicate that stands last in the words between two nouns."""
        if not (words := self._predicate.findall(between)):
            return None
        return self.vocabulary.predicates[self.vocabulary.predicate_words[words[-1]]]

    def _is_plural(self, word: str) -> bool:
        """Not so `jeans` or `skis`, which are the name of one thing."""
        one = singular(word)
        return one != word and word not in self.vocabulary.classes and one in self._words


def _any_of(words: Iterable[str]) -> str:
    return rf"\b(?:{'|'.join(map(re.escape, sorted(words, key=len, reverse=True)))})\b"


@dataclass(frozen=True, eq=False)
class KeyPairs:
    """The pairs that matter in one image, the weightiest first, one for each pair of classes.

    `labels` has the class of each of its objects, then the classes that are named without a box.
    `pairs` (M, 2) holds rows of them. A predicate is None where nothing tells it.
    """

    labels: tuple[str, ...]
    pairs: IntArray
    predicates: tuple[str | None, ...]
    weights: FloatArray
    stop_weight: float

    def among(self, objects: int) -> set[frozenset[str]]:
        """The classes of each pair whose ends are both among so many first rows."""
        pairs = self.pairs[(self.pairs < objects).all(axis=1)]
        return {frozenset((self.labels[first], self.labels[last])) for first, last in pairs}


def class_names(sample: Sample, vocabulary: Vocabulary) -> list[str]:
    """Each object's label as the vocabulary spells it, if it has it."""
    labels = [plain(each.label or "") for each in sample.objects]
    return [_spelled(each, vocabulary.class_index(each), vocabulary.classes) for each in labels]


class Importance:
    """Finds the pairs that matter in each image of one data set.

    If `ranked`, they are its relations, most important first. Otherwise its captions tell.
    """

    def __init__(self, samples: Sequence[Sample], vocabulary: Vocabulary, *, ranked: bool) -> None:
        boxed = {name for each in samples for name in class_names(each, vocabulary) if name}
        used = {name for each in samples for name in _predicate_names(each, vocabulary) if ranked}
        self.vocabulary = replace(
            vocabulary,
            kinds=(*vocabulary.kinds, *((name,) for name in sorted(boxed - {*vocabulary.classes}))),
            predicates=(*vocabulary.predicates, *sorted(used - {*vocabulary.predicates})),
        )
        self.nothing_found = NO_RANKS if ranked else NO_CAPTIONS
        self._ranked, self._boxless = ranked, {*vocabulary.classes} - boxed
        self._reader = CaptionReader(self.vocabulary)

    def is_told(self, sample: Sample) -> bool:
        return bool(sample.relations if self._ranked else sample.captions)

    def __call__(self, sample: Sample) -> KeyPairs:
        if self._ranked:
            return from_ranks(sample, self.vocabulary)
        return from_captions(sample, self._reader, self._boxless)


def from_captions(sample: Sample, reader: CaptionReader, boxless: Collection[str] = ()) -> KeyPairs:
    """A pair weighs the share of the captions that relate it.

    Each end must have a box in the image, or be `boxless`: of a class that the data never boxes.
    """
    votes: dict[frozenset[str], list[Statement]] = defaultdict(list)
    for caption in sample.captions:
        for statement in reader.statements(caption):
            votes[frozenset((statement.subject, statement.object))].append(statement)
    unboxed = sorted({name for names in votes for name in names if name in boxless})
    labels = (*class_names(sample, reader.vocabulary), *unboxed)
    appeal = _appeal(sample.unit_boxes(), len(labels))

    found = []
    for statements in votes.values():
        linked = [each for each in statements if each.predicate]
        usual = Counter(linked or statements).most_common(1)[0][0]
        subjects, objects = (np.array(labels) == end for end in (usual.subject, usual.object))
        if (fitting := appeal * np.outer(subjects, objects)).any():
            weight = len(linked) + UNLINKED_VOTE * (len(statements) - len(linked))
            pair = divmod(int(fitting.argmax()), len(labels))
            found.append((pair, usual.predicate, weight / len(sample.captions)))
    return _key_pairs(labels, sorted(found, key=lambda each: -each[2]), CAPTIONS_STOP_WEIGHT)


def from_ranks(sample: Sample, vocabulary: Vocabulary) -> KeyPairs:
    """The sample's relations are its key relations, most important first."""
    labels = tuple(class_names(sample, vocabulary))
    rows = {each.id: row for row, each in enumerate(sample.objects)}
    found: dict[frozenset[str], tuple[tuple[int, int], str, float]] = {}
    for each, predicate in zip(sample.relations, _predicate_names(sample, vocabulary), strict=True):
        if each.subject != each.object:
            pair = rows[each.subject], rows[each.object]
            kind = frozenset(labels[row] for row in pair)
            found.setdefault(kind, (pair, predicate, RANK_DECAY ** len(found)))
    return _key_pairs(labels, found.values(), RANK_DECAY ** len(found))


def _key_pairs(
    labels: tuple[str, ...],
    found: Iterable[tuple[tuple[int, int], str | None, float]],
    stop_weight: float,
) -> KeyPairs:
    pairs, predicates, weights = tuple(zip(*found, strict=True)) or ((), (), ())
    rows = np.array(pairs, np.int64).reshape(-1, 2)
    return KeyPairs(labels, rows, predicates, np.array(weights), stop_weight)


def _appeal(boxes: Boxes, count: int) -> FloatArray:
    """Captions name classes, and are taken to mean the largest two objects that lie close.

    The rows past the boxes have none, and are close to everything. -> (count, count).
    """
    boxed = len(boxes)
    size = np.r_[np.sqrt(areas(boxes)) + TINY, np.ones(count - boxed)]
    offsets = centres(boxes)[:, None] - centres(boxes)
    reach = sizes(boxes)[:, None] + sizes(boxes) + TINY
    distance = np.pad(np.linalg.norm(2 * offsets / reach, axis=2), (0, count - boxed))
    return np.asarray(np.outer(size, size) / (1 + distance**2) * (1 - np.eye(count)))


def _predicate_names(sample: Sample, vocabulary: Vocabulary) -> list[str]:
    names = [plain(each.predicate) for each in sample.relations]
    return [
        _spelled(each, vocabulary.predicate_index(each), vocabulary.predicates) for each in names
    ]


def _spelled(word: str, index: int, names: Sequence[str]) -> str:
    return word if index == UNKNOWN else names[index]
