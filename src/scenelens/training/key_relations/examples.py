"""Annotated images as examples: their objects, and the pairs that matter."""

import hashlib
from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

import numpy as np
from tqdm import tqdm

from scenelens.core.arrays import Boxes, FloatArray
from scenelens.core.boxes import areas
from scenelens.core.errors import InputError
from scenelens.datasets.photos import opened
from scenelens.datasets.sample import Sample
from scenelens.key_relations.importance import Importance, KeyPairs, class_names
from scenelens.key_relations.inputs import SMALLEST_AREA
from scenelens.relations.inputs import appearances
from scenelens.training.features import FeatureCache
from scenelens.vocabulary import Vocabulary

# The share of photos taken to show a class that no data set has counted.
USUAL_IN_VIEW = 0.02
# Annotators box about this share of the classes in a photo.
ANNOTATED_SHARE = 0.5
# How many images the overall rate of naming a class is worth beside those with some other class.
PRIOR_IMAGES = 5.0
# A class is in view at least this many times as often as it is named.
LEAST_GAIN = 1.5
# To save time, only this share of the guesses is drawn, and each counts for the others too.
DRAWN_SHARE = 0.35


@dataclass(frozen=True, eq=False)
class KeyExample:
    """`boxes` (in shares) and `appearances` are those of the first of `truth.labels`."""

    truth: KeyPairs
    boxes: Boxes
    appearances: FloatArray | None = None

    @property
    def boxed(self) -> tuple[str, ...]:
        return self.truth.labels[: len(self.boxes)]

    @property
    def unboxed(self) -> tuple[str, ...]:
        return self.truth.labels[len(self.boxes) :]


@dataclass(frozen=True)
class KeyData:
    """The images that have a pair that matters, and the predicates that such a pair may have."""

    examples: list[KeyExample]
    predicates: tuple[str, ...]

    @classmethod
    def of(
        cls, samples: Sequence[Sample], importance: Importance, cache: FeatureCache
    ) -> "KeyData":
        examples = []
        for each in tqdm(samples, "reading", leave=False, disable=None):
            if not (each.objects and importance.is_told(each)):
                continue
            sample, photo = opened(each)
            truth, boxes, looks = importance(sample), sample.unit_boxes(), None
            if not len(truth.pairs):
                continue
            if photo:
                looks = appearances(cache.features(photo).load(), boxes).astype(np.float16)
            examples.append(KeyExample(truth, boxes, looks))
        if not examples:
            raise InputError(importance.nothing_found)
        return cls(examples, importance.vocabulary.predicates)

    def digest(self) -> str:
        """Changes with the data, so that a run never resumes from one on other data."""
        digest = hashlib.sha256(repr(self.predicates).encode())
        for each in self.examples:
            truth = each.truth
            digest.update(repr((truth.labels, truth.predicates)).encode())
            for array in (truth.pairs, truth.weights, each.boxes, each.appearances):
                digest.update(b"" if array is None else array.tobytes())
        return digest.hexdigest()


def shares_in_view(samples: Sequence[Sample], vocabulary: Vocabulary) -> dict[str, float]:
    """The share of photos that show each class, from images in which all classes are boxed."""
    counts = Counter(name for each in samples for name in set(class_names(each, vocabulary)))
    return {
        name: round(min(1.0, counts[name] / len(samples) / ANNOTATED_SHARE), 4)
        for name in vocabulary.classes
        if counts[name]
    }


class Surroundings:
    """Guesses what an image shows that has no box and that no caption names.

    If only named classes joined an image without a box, a missing box would give the answer away.
    With these guesses, the network learns how often captions name grass *when it is in view*.
    """

    def __init__(self, examples: Sequence[KeyExample], in_view: Mapping[str, float]) -> None:
        self.classes = sorted({name for each in examples for name in each.unboxed})
        self._in_view = np.array([in_view.get(name, USUAL_IN_VIEW) for name in self.classes])
        named = np.array([[name in each.unboxed for name in self.classes] for each in examples])
        self._overall = named.mean(axis=0)
        rows: dict[str, list[int]] = {}
        for row, example in enumerate(examples):
            for name in set(example.boxed):
                rows.setdefault(name, []).append(row)
        self._beside = {
            name: (named[each].sum(axis=0) + PRIOR_IMAGES * self._overall)
            / (len(each) + PRIOR_IMAGES)
            for name, each in rows.items()
        }

    def draw(self, example: KeyExample, random: np.random.Generator) -> list[str]:
        """A class is in view more often beside those with which captions name it more often."""
        weights = np.sqrt(areas(example.boxes) + SMALLEST_AREA)
        named = np.average([self._beside[name] for name in example.boxed], axis=0, weights=weights)
        shown = np.maximum(self._in_view * np.sqrt(named / self._overall), LEAST_GAIN * named)
        shown = shown.clip(max=1)
        drawn = random.random(len(named)) * (1 - named) < DRAWN_SHARE * (shown - named)
        return [
            self.classes[index]
            for index in np.flatnonzero(drawn)
            if self.classes[index] not in example.unboxed
        ]
