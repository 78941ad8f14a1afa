"""Examples as padded arrays, each with a sequence of key relations drawn from its weights."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import NDArray

from scenelens.core.arrays import FloatArray, IntArray
from scenelens.core.boxes import areas, jittered, mirrored
from scenelens.key_relations.decoder import MOST_KEY_RELATIONS
from scenelens.key_relations.inputs import ObjectSet, label_groups, pair_kinds
from scenelens.relations.inputs import APPEARANCE_WIDTH
from scenelens.training.key_relations.examples import KeyExample
from scenelens.training.key_relations.surroundings import DRAWN_SHARE, Surroundings

MOST_OBJECTS = 16
MOST_TARGETS = 12
BOX_JITTER = 0.04
MISSED_SHARE = 0.15
HIDDEN_PIXELS_SHARE = 0.25

Arrays = dict[str, NDArray[Any]]


@dataclass(frozen=True, eq=False)
class BatchMaker:
    """`vectors` embeds each class by name, and `predicates` are the decoder's outputs."""

    vectors: Mapping[str, FloatArray]
    predicates: Sequence[str]
    surroundings: Surroundings

    def __call__(self, examples: Sequence[KeyExample], random: np.random.Generator) -> Arrays:
        drawn = [self._drawn(each, random) for each in examples]
        return {name: _stacked([each[name] for each in drawn]) for name in drawn[0]}

    def _drawn(self, example: KeyExample, random: np.random.Generator) -> Arrays:
        """The network's inputs, and for the M pairs that matter, in the order of a sequence: their
        rows, predicates and weights, and which pairs are still open at each step."""
        truth = example.truth
        # An exponential race orders the pairs as drawing them one by one by weight would.
        weights = truth.weights[:MOST_TARGETS]
        order = np.argsort(random.exponential(size=len(weights)) / weights)
        rows = _kept_rows(example, truth.pairs[order], random)
        objects = self._objects(example, rows, random)
        pairs = np.searchsorted(rows, truth.pairs[order])

        kinds = pair_kinds(label_groups(objects.vectors))
        taken = kinds == kinds[tuple(pairs[: MOST_KEY_RELATIONS - 1].T)][:, None, None]
        closed = np.concatenate([np.eye(len(kinds), dtype=bool)[None], taken]).cumsum(axis=0)
        names = [truth.predicates[index] for index in order]
        predicates = [
            self.predicates.index(name) if name else len(self.predicates) for name in names
        ]
        return objects.inputs() | {
            "open": (closed == 0).astype(np.float32),
            "targets": pairs,
            "predicates": np.array(predicates),
            "weights": weights[order].astype(np.float32),
            "stop_weight": np.array([truth.stop_weight], np.float32),
        }

    def _objects(
        self, example: KeyExample, rows: IntArray, random: np.random.Generator
    ) -> ObjectSet:
        labels = [example.truth.labels[row] for row in rows]
        labels += self.surroundings.draw(example, random)
        real = rows[rows < len(example.boxes)]
        boxes, looks = np.zeros((len(labels), 4)), np.zeros((len(labels), APPEARANCE_WIDTH), "f4")
        moved = jittered(example.boxes[real], BOX_JITTER, random)
        boxes[: len(real)] = mirrored(moved) if random.random() < 0.5 else moved
        if example.appearances is not None and random.random() > HIDDEN_PIXELS_SHARE:
            looks[: len(real)] = example.appearances[real]
        vectors = np.array([self.vectors[name] for name in labels])
        boxed = np.arange(len(labels)) < len(real)
        # A score multiplies the attention that an object takes, and is not an input to learn from.
        scores = np.where(np.arange(len(labels)) < len(rows), 1, 1 / DRAWN_SHARE)
        return ObjectSet(vectors, boxes, scores, looks, boxed)


def _kept_rows(example: KeyExample, pairs: IntArray, random: np.random.Generator) -> IntArray:
    """The ends of the pairs, and the largest other objects, of which a detector misses some."""
    largest = np.argsort(-areas(example.boxes))[:MOST_OBJECTS]
    found = largest[random.random(len(largest)) > MISSED_SHARE]
    unboxed = np.arange(len(example.boxes), len(example.truth.labels))
    return np.unique(np.r_[pairs.ravel(), largest[0], found, unboxed])


def _stacked(arrays: Sequence[NDArray[Any]]) -> NDArray[Any]:
    """Padded with zeros along every axis."""
    shape = np.max([each.shape for each in arrays], axis=0)
    stack = np.zeros((len(arrays), *shape), arrays[0].dtype)
    for row, each in zip(stack, arrays, strict=True):
        row[tuple(map(slice, each.shape))] = each
    return stack
