"""Train on annotated images, and write the networks to a model folder."""

import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

import numpy as np
import torch
from numpy.typing import NDArray
from torch import Tensor

from scenelens.core.arrays import FloatArray, IntArray
from scenelens.core.boxes import areas, jittered, mirrored
from scenelens.key_relations.decoder import (
    DECODER,
    ENCODER,
    MOST_KEY_RELATIONS,
    boxless_classes,
)
from scenelens.key_relations.inputs import ObjectSet, label_groups, pair_kinds, same_label
from scenelens.relations.inputs import APPEARANCE_WIDTH
from scenelens.runtime.labels import LabelCoder
from scenelens.runtime.model_folder import KeyEntry, ModelFolder
from scenelens.training.export import export_head
from scenelens.training.folders import Inheritance
from scenelens.training.key_relations.examples import DRAWN_SHARE, KeyData, KeyExample, Surroundings
from scenelens.training.key_relations.network import KeyNetwork, key_loss
from scenelens.training.loop import Schedule, checkpoint_path, fit

MOST_OBJECTS = 16
MOST_TARGETS = 12
BOX_JITTER = 0.04
MISSED_SHARE = 0.15
HIDDEN_PIXELS_SHARE = 0.25

Arrays = dict[str, NDArray[Any]]

EPOCHS, BATCH_SIZE, LEAST_BATCH_SIZE = 10, 32, 4
# A small data set gets smaller batches and more epochs, so as to take about this many steps.
LEAST_STEPS, MOST_EPOCHS = 400, 60
LEARNING_RATE, TUNING_RATE, WEIGHT_DECAY = 1.5e-3, 7e-4, 1e-5
# Images of about one size share a batch, which saves padding. This blurs the sizes.
SIZE_NOISE = 2.0

Batch = tuple[IntArray, np.random.Generator]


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


@dataclass(frozen=True, kw_only=True)
class KeyTraining:
    """Training goes on from the decoder of `start`, if it has one. `work` holds the checkpoint.

    `in_view` is the share of photos that show each class, as `shares_in_view` counts it.
    """

    labels: LabelCoder
    work: Path
    start: ModelFolder | None = None
    in_view: Mapping[str, float] = field(default_factory=dict)
    epochs: int | None = None
    seed: int = 0
    device: str = "cpu"

    def __call__(self, data: KeyData, model: ModelFolder) -> None:
        start = self.start if self.start and self.start.has(DECODER) else None
        entry, boxless = self._described(data, start)
        schedule = self._schedule(len(data.examples), TUNING_RATE if start else LEARNING_RATE)
        names = sorted({name for each in data.examples for name in each.truth.labels})
        vectors = self.labels([name or None for name in names])
        make = BatchMaker(
            dict(zip(names, vectors, strict=True)),
            entry.predicates,
            Surroundings(data.examples, entry.in_view),
        )
        sizes = np.array([len(each.truth.labels) for each in data.examples])

        def batches(random: np.random.Generator) -> list[Batch]:
            order = np.argsort(sizes + random.normal(0, SIZE_NOISE, len(sizes)))
            parts = np.array_split(order, math.ceil(len(order) / schedule.batch_size))
            return [(parts[index], random) for index in random.permutation(len(parts))]

        def loss(network: KeyNetwork, batch: Batch) -> Tensor:
            arrays = make([data.examples[row] for row in batch[0]], batch[1])
            return key_loss(network, {name: torch.as_tensor(each) for name, each in arrays.items()})

        origin = start.graph(DECODER).read_bytes() if start else None
        network = fit(
            lambda: _network(len(entry.predicates), start),
            batches,
            loss,
            schedule,
            checkpoint_path(self.work, DECODER, schedule, entry.in_view, origin, data.digest()),
            device=self.device,
        )
        export_key_relations(network, model)
        model.save_tables(DECODER, boxless=boxless.astype(np.float16))
        model.save_entries(key_decoder=entry)

    def _described(self, data: KeyData, start: ModelFolder | None) -> tuple[KeyEntry, FloatArray]:
        """The new decoder's entry, and its boxless classes: those that no data has boxed yet."""
        boxless = self.labels(sorted({name for each in data.examples for name in each.unboxed}))
        uses_pixels = any(each.appearances is not None for each in data.examples)
        if start is None:
            return KeyEntry(data.predicates, uses_pixels, dict(self.in_view)), boxless
        before, earlier = start.manifest.key_decoder or start.lacks(DECODER), boxless_classes(start)
        named = {name for each in data.examples for name in each.truth.labels if name}
        unseen = ~same_label(earlier, self.labels(sorted(named))).any(axis=1)
        entry = KeyEntry(
            tuple(dict.fromkeys(before.predicates + data.predicates)),
            uses_pixels or before.uses_pixels,
            {**before.in_view, **self.in_view},
        )
        return entry, np.vstack([boxless, earlier[unseen]])

    def _schedule(self, images: int, rate: float) -> Schedule:
        size = int(np.clip(images * EPOCHS // LEAST_STEPS, LEAST_BATCH_SIZE, BATCH_SIZE))
        epochs = int(np.clip(LEAST_STEPS * size // images, EPOCHS, MOST_EPOCHS))
        return Schedule(self.epochs or epochs, size, rate, WEIGHT_DECAY, self.seed, "rmsprop")


def _network(predicates: int, start: ModelFolder | None) -> KeyNetwork:
    """With more predicates than `start` has, the layers that read and name them begin anew."""
    network = KeyNetwork(predicates)
    if start:
        inherit = Inheritance(start)
        inherit(network.encoder, ENCODER)
        inherit(network.decoder, DECODER)
    return network


def export_key_relations(network: KeyNetwork, model: ModelFolder) -> None:
    encoder, decoder = network.encoder, network.decoder
    encoded = ["opening", "pairs", "real", "ranking"]
    export_head(encoder, encoder.example_inputs(), encoded, model.graph(ENCODER))
    decoded = ["subjects", "objects", "named", "next_states"]
    export_head(decoder, decoder.example_inputs(), decoded, model.graph(DECODER))
