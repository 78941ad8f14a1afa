"""Train on annotated images, and write the networks to a model folder."""

import math
from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path

import numpy as np
import torch
from torch import Tensor

from scenelens.core.arrays import IntArray
from scenelens.key_relations.inputs import same_label
from scenelens.key_relations.tables import DECODER, ENCODER, KeyTables
from scenelens.runtime.labels import LabelCoder
from scenelens.runtime.model_folder import ModelFolder
from scenelens.training.export import export_head
from scenelens.training.inheritance import Inheritance
from scenelens.training.key_relations.batches import BatchMaker
from scenelens.training.key_relations.examples import KeyData
from scenelens.training.key_relations.loss import key_loss
from scenelens.training.key_relations.network import KeyNetwork
from scenelens.training.key_relations.surroundings import Surroundings
from scenelens.training.loop import Schedule, checkpoint_path, fit

EPOCHS, BATCH_SIZE, LEAST_BATCH_SIZE = 10, 32, 4
# A small data set gets smaller batches and more epochs, so as to take about this many steps.
LEAST_STEPS, MOST_EPOCHS = 400, 60
LEARNING_RATE, TUNING_RATE, WEIGHT_DECAY = 1.5e-3, 7e-4, 1e-5
# Images of about one size share a batch, which saves padding. This blurs the sizes.
SIZE_NOISE = 2.0

Batch = tuple[IntArray, np.random.Generator]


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
        tables = self._tables(data, KeyTables.load(start) if start else None)
        schedule = self._schedule(len(data.examples), TUNING_RATE if start else LEARNING_RATE)
        names = sorted({name for each in data.examples for name in each.truth.labels})
        vectors = self.labels([name or None for name in names]).vectors
        make = BatchMaker(
            dict(zip(names, vectors, strict=True)),
            tables.predicates,
            Surroundings(data.examples, tables.in_view),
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
            lambda: _network(len(tables.predicates), start),
            batches,
            loss,
            schedule,
            checkpoint_path(self.work, DECODER, schedule, tables.in_view, origin, data.digest()),
            device=self.device,
        )
        export_key_relations(network, model)
        tables.save(model)

    def _tables(self, data: KeyData, before: KeyTables | None) -> KeyTables:
        """A class stays boxless until some data has boxes for it."""
        boxless = self.labels(sorted({name for each in data.examples for name in each.unboxed}))
        blind = all(each.appearances is None for each in data.examples)
        if before is None:
            return KeyTables(data.predicates, boxless.vectors, dict(self.in_view), blind)
        named = {name for each in data.examples for name in each.truth.labels if name}
        unseen = ~same_label(before.boxless, self.labels(sorted(named)).vectors).any(axis=1)
        return KeyTables(
            tuple(dict.fromkeys(before.predicates + data.predicates)),
            np.vstack([boxless.vectors, before.boxless[unseen]]),
            {**before.in_view, **self.in_view},
            blind and before.blind,
        )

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
