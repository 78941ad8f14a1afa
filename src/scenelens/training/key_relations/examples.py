"""Annotated images as examples: their objects, and the pairs that matter."""

import hashlib
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from tqdm import tqdm

from scenelens.core.arrays import Boxes, FloatArray
from scenelens.core.errors import InputError
from scenelens.datasets.photos import opened
from scenelens.datasets.sample import Sample
from scenelens.key_relations.importance import Importance, KeyPairs
from scenelens.relations.inputs import appearances
from scenelens.training.features import FeatureCache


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
