"""Train a relation network on images with and without pixels."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy as np
import torch
from numpy.typing import NDArray
from torch import Tensor, nn
from torch.nn import functional

from scenelens.core.arrays import IntArray
from scenelens.core.presets import Design
from scenelens.relations.prior import RelationPrior
from scenelens.relations.scorer import RelationScorer
from scenelens.training.loop import Schedule, fit
from scenelens.training.relations.batches import Batcher, GraphBatch, mirror_images
from scenelens.training.relations.examples import GraphExample
from scenelens.training.relations.export import INPUTS
from scenelens.vocabulary import UNKNOWN

RELATIONS_PER_IMAGE = 7
NAMING_WEIGHT = 0.5
# The share of a naming step's labels that stay in view, as a user may label some boxes only.
SHOWN_SHARES = (0.0, 0.0, 0.5)


@dataclass(frozen=True, eq=False)
class _Step:
    """Rows of the examples, whose labels are either given or to be found."""

    rows: IntArray
    naming: bool
    random: np.random.Generator


@dataclass(frozen=True, eq=False)
class RelationTrainer:
    """`examples` may be made on demand: only a batch of them is held at a time."""

    examples: Sequence[GraphExample]
    prior: RelationPrior
    predicates: Sequence[str]
    design: Design

    def train(
        self,
        build: Callable[[], nn.Module],
        schedule: Schedule,
        checkpoint: Path,
        validate: Callable[[RelationScorer], Mapping[str, float]] = lambda _: {},
        device: str = "cpu",
    ) -> nn.Module:
        batcher = Batcher(self.prior, self.design, mirror_images(self.predicates))
        lengths, relating, naming = np.array([self._uses(each) for each in self.examples]).T

        def steps(random: np.random.Generator) -> list[_Step]:
            found = [
                _Step(rows, names, random)
                for used, names in ((relating, False), (naming, True))
                for rows in _of_one_length(lengths * used, schedule.batch_size, random)
            ]
            return [found[index] for index in random.permutation(len(found))]

        def loss(network: nn.Module, step: _Step) -> Tensor:
            batch = batcher([self.examples[i] for i in step.rows], step.random, naming=step.naming)
            if step.naming:
                shown = float(step.random.choice(SHOWN_SHARES))
                return _naming_loss(network, batch, shown) / schedule.batch_size
            return _relation_loss(network, batch) / schedule.batch_size

        if not (relating.any() or naming.any()):
            return build().eval()
        return fit(
            build,
            steps,
            loss,
            schedule,
            checkpoint,
            validate=lambda network: validate(self.scorer(network)),
            device=device,
        )

    def scorer(self, network: nn.Module) -> RelationScorer:
        """The network in PyTorch, behind the code that runs it once it is exported."""

        def run(**given: NDArray[Any]) -> tuple[NDArray[Any], ...]:
            with torch.no_grad():
                outputs = network(**{name: torch.as_tensor(each) for name, each in given.items()})
            return tuple(each.cpu().numpy() for each in outputs)

        return RelationScorer(run, INPUTS, self.prior, self.design.pair_filter == "hard")

    def _uses(self, example: GraphExample) -> tuple[int, bool, bool]:
        """Its number of objects, and whether it teaches relations and names."""
        relating = self.design.context and bool(example.counts.table.size or len(example.triples))
        naming = self.design.pixels and example.appearances is not None and example.known.any()
        return len(example.boxes), relating and len(example.boxes) > 1, bool(naming)


def _of_one_length(lengths: IntArray, size: int, random: np.random.Generator) -> Iterator[IntArray]:
    for length in np.unique(lengths[lengths > 0]):
        rows = random.permutation(np.flatnonzero(lengths == length))
        yield from np.array_split(rows, -(-len(rows) // size))


def _relation_loss(network: nn.Module, batch: GraphBatch) -> Tensor:
    """A pair is annotated with the chance `certainty` times sigmoid(`related`)."""
    _, related, logits = network(**batch.inputs)
    unrelated = torch.logaddexp(
        torch.log1p(-batch.certainty.clamp(max=1 - 1e-6)),
        batch.certainty.clamp(min=1e-6).log() + functional.logsigmoid(-related),
    )
    whether = -torch.where(batch.targets.any(dim=1), functional.logsigmoid(related), unrelated)
    how = -(batch.targets * logits.log_softmax(dim=1)).sum(dim=1)
    return torch.sum(batch.weights * (whether + how)) / RELATIONS_PER_IMAGE


def _naming_loss(network: nn.Module, batch: GraphBatch, shown_share: float) -> Tensor:
    labels = batch.inputs["labels"]
    shown = torch.rand(labels.shape[:2]) < shown_share
    logits, _, _ = network(**batch.inputs | {"labels": labels * shown[..., None]})
    asked = batch.classes.masked_fill(shown.flatten(), UNKNOWN)
    total = functional.cross_entropy(
        logits.flatten(0, 1), asked, ignore_index=UNKNOWN, reduction="sum"
    )
    return NAMING_WEIGHT * total / RELATIONS_PER_IMAGE
