"""Batches of graphs that have the same number of objects."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
import torch
from torch import Tensor

from scenelens.core.arrays import BoolArray, FloatArray, IntArray
from scenelens.core.boxes import jittered, mirrored
from scenelens.core.presets import Design
from scenelens.relations import inputs
from scenelens.relations.pairs import pair_features
from scenelens.relations.prior import RelationPrior
from scenelens.runtime.encoder import WIDTH
from scenelens.training.relations.examples import GraphExample
from scenelens.vocabulary import UNKNOWN

BOX_JITTER = 0.02
BLIND_SHARE = 0.3
# Of an image's unrelated pairs, about this many are drawn and weighted up.
UNRELATED_PAIRS = 40
PUBLISHED_PAIRS, PUBLISHED_RELATED = 256, 64


@dataclass(frozen=True, eq=False)
class GraphBatch:
    """The network's `inputs`, and each object's class or UNKNOWN.

    For each pair: its predicates, the chance that both ends are real, and its weight.
    """

    inputs: dict[str, Tensor]
    classes: Tensor
    targets: Tensor
    certainty: Tensor
    weights: Tensor


@dataclass(frozen=True, eq=False)
class Batcher:
    """`mirror_images` holds what each predicate becomes in a mirror, or UNKNOWN."""

    prior: RelationPrior
    design: Design
    mirror_images: IntArray

    def __call__(
        self, examples: Sequence[GraphExample], random: np.random.Generator, *, naming: bool
    ) -> GraphBatch:
        """A batch for `naming` has pixels throughout, and one idle pair."""
        images = [self._image(each, random, naming) for each in examples]
        for index, image in enumerate(images):
            image["pairs"] += index * len(examples[0].boxes)
        batch = {name: np.concatenate([each[name] for each in images]) for name in images[0]}
        boxes, pairs, ends = batch["boxes"], batch["pairs"], batch["classes"][batch["pairs"]]
        objects = {
            "labels": batch["labels"],
            "boxes": inputs.object_features(boxes, batch["scores"]),
            "appearances": batch["appearances"],
        }
        given = {
            name: each.reshape(len(images), -1, each.shape[1]) for name, each in objects.items()
        }
        given |= {
            "pairs": pairs,
            "geometry": pair_features(boxes, pairs),
            "unions": batch["unions"],
            "priors": self.prior(ends, batch["own"]),
            "class_pairs": self.prior.rows(ends),
        }
        return GraphBatch(
            {name: torch.as_tensor(each) for name, each in given.items()},
            torch.as_tensor(np.where(batch["known"], batch["classes"], UNKNOWN)),
            torch.as_tensor(batch["targets"]),
            torch.as_tensor(batch["scores"][pairs].prod(axis=1), dtype=torch.float32),
            torch.as_tensor(batch["weights"], dtype=torch.float32),
        )

    def _image(
        self, example: GraphExample, random: np.random.Generator, naming: bool
    ) -> dict[str, np.ndarray]:
        """One image's arrays, with its objects left to right."""
        boxes, (*ends, predicates), seeing = example.boxes, example.triples.T, True
        if not self.design.published_training:
            boxes = jittered(boxes, BOX_JITTER, random)
            seeing = naming or random.random() > BLIND_SHARE
            if random.random() < 0.5 and UNKNOWN not in self.mirror_images[predicates]:
                boxes, predicates = mirrored(boxes), self.mirror_images[predicates]
        targets = np.zeros((len(boxes), len(boxes), len(self.mirror_images)), np.float32)
        targets[*ends, predicates] = 1
        idle = np.zeros((1, 2), np.int64), np.zeros(1)
        pairs, weights = idle if naming else self._pairs(example, random)

        seen = np.zeros((len(boxes), inputs.APPEARANCE_WIDTH), np.float32)
        unions = np.zeros((len(pairs), WIDTH), np.float32)
        if seeing and example.appearances is not None and example.coarse:
            seen = example.appearances
            if self.design.union:
                unions = inputs.union_features(example.coarse, example.boxes, pairs)
        order = inputs.left_to_right(boxes)
        return {
            "boxes": boxes[order],
            "scores": example.scores[order],
            "labels": example.vectors[order],
            "appearances": seen[order],
            "classes": example.classes[order],
            "known": example.known[order],
            "pairs": np.argsort(order)[pairs],
            "unions": unions,
            "own": example.counts(example.classes[pairs]),
            "targets": targets[tuple(pairs.T)],
            "weights": example.weight * weights,
        }

    def _pairs(
        self, example: GraphExample, random: np.random.Generator
    ) -> tuple[IntArray, FloatArray]:
        """A draw of the image's pairs, and their weights."""
        pairs = np.argwhere(~np.eye(len(example.boxes), dtype=bool))
        if self.design.pair_filter == "hard":
            pairs = pairs[self.prior.rows(example.classes[pairs]) > 0]
        table = np.zeros((len(example.boxes),) * 2, bool)
        table[tuple(example.triples[:, :2].T)] = True
        related = table[tuple(pairs.T)]
        if self.design.published_training:
            drawn = _published_draw(related, random)
            return pairs[drawn], np.ones(len(drawn))
        # Pairs of doubtful detections weigh little in the loss, so few of them are needed.
        worth = example.scores[pairs].prod(axis=1) + 1e-6
        chances = np.where(related, 1, (UNRELATED_PAIRS * worth / worth.sum()).clip(max=1))
        drawn = np.flatnonzero(random.random(len(pairs)) < chances)
        return pairs[drawn], 1 / chances[drawn]


def _published_draw(related: BoolArray, random: np.random.Generator) -> IntArray:
    chosen = random.permutation(np.flatnonzero(related))[:PUBLISHED_RELATED]
    others = random.permutation(np.flatnonzero(~related))
    return np.concatenate([chosen, others])[:PUBLISHED_PAIRS]


def mirror_images(predicates: Sequence[str]) -> IntArray:
    """`left of` becomes `right of`, if there is such a predicate."""
    other, indices = {"left": "right", "right": "left"}, {p: i for i, p in enumerate(predicates)}
    images = (" ".join(other.get(word, word) for word in name.split()) for name in predicates)
    return np.array([indices.get(name, UNKNOWN) for name in images])
