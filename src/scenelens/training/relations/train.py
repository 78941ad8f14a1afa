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

from scenelens.core.arrays import BoolArray, FloatArray, IntArray
from scenelens.core.boxes import jittered, mirrored
from scenelens.core.options import Design
from scenelens.relations import inputs
from scenelens.relations.predictor import RelationScorer
from scenelens.relations.prior import RelationPrior
from scenelens.runtime.encoder import WIDTH
from scenelens.training.loop import Schedule, fit
from scenelens.training.relations.examples import GraphExample
from scenelens.vocabulary import UNKNOWN

BOX_JITTER = 0.02
BLIND_SHARE = 0.3
# Of an image's unrelated pairs, about this many are drawn and weighted up.
UNRELATED_PAIRS = 40
PUBLISHED_PAIRS, PUBLISHED_RELATED = 256, 64

RELATIONS_PER_IMAGE = 7
NAMING_WEIGHT = 0.5
# The share of a naming step's labels that stay in view, as a user may label some boxes only.
SHOWN_SHARES = (0.0, 0.0, 0.5)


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
        pairs = batch["pairs"]
        paired = inputs.PairedObjects(
            batch["labels"],
            batch["boxes"],
            batch["scores"],
            batch["classes"],
            pairs,
            self.prior,
            appearances=lambda: batch["appearances"],
            unions=lambda: batch["unions"],
            own_counts=batch["own"],
            images=len(images),
        )
        return GraphBatch(
            {name: torch.as_tensor(each) for name, each in paired.inputs(inputs.INPUTS).items()},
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
            pairs = pairs[self.prior.related.rows(example.classes[pairs]) > 0]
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

        return RelationScorer(run, inputs.INPUTS, self.prior, self.design.pair_filter == "hard")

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
