"""Train the head that tells bare floor, ceiling and wall from clutter, on NYUv2's classes."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np
import torch
from recipe import Recipe
from room_data import SURFACE_OF_CLASS, nyu_frames
from torch import Tensor, nn
from torch.nn import functional

from scenelens.core.arrays import IntArray
from scenelens.room.estimator import CONTEXT
from scenelens.runtime.encoder import CHANNELS
from scenelens.scene.camera import sampled
from scenelens.scene.room import CLUTTER, UNLABELLED
from scenelens.training.export import export_head
from scenelens.training.features import StoredFeatures
from scenelens.training.loop import Schedule, checkpoint_path, fit, shuffled
from scenelens.training.trunk import PATCH_INPUTS, Neighbours, cell_positions, patch_tensor

UPSCALE, KINDS = 4, CLUTTER + 1
CHANNEL_DROPOUT = 0.25
SCHEDULE = Schedule(epochs=14, batch_size=2, learning_rate=2e-3, weight_decay=0.2)


class ContextHead(nn.Module):
    """Patches -> logits, (1, KINDS, UPSCALE * rows, UPSCALE * columns)."""

    def __init__(self, width: int = 64) -> None:
        super().__init__()
        self.patches = nn.Linear(CHANNELS, width)
        self.position = nn.Linear(2, width)
        self.body = nn.Sequential(*(Neighbours(width, each) for each in (1, 3, 1)))
        self.output = nn.Sequential(nn.LayerNorm(width), nn.Linear(width, KINDS * UPSCALE**2))
        self.rough = nn.Linear(width, KINDS)

    def forward(self, patches: Tensor) -> Tensor:
        kept = functional.dropout(torch.ones(CHANNELS), CHANNEL_DROPOUT, self.training)
        cells = functional.linear(patches, self.patches.weight * kept, self.patches.bias)
        cells = self.body(cells + self.position(2 * cell_positions(patches) - 1))
        rough, detail = (part(cells).permute(0, 3, 1, 2) for part in (self.rough, self.output))
        smooth = functional.interpolate(rough, scale_factor=UPSCALE, mode="bilinear")
        return torch.add(smooth, functional.pixel_shuffle(detail, UPSCALE))


@dataclass(frozen=True, eq=False)
class ContextExample:
    features: StoredFeatures
    kinds: IntArray

    @classmethod
    def of(cls, kinds: IntArray, features: StoredFeatures) -> "ContextExample":
        """`kinds` is a map of any size over the photo, and may be UNLABELLED in places."""
        rows, columns = features.load().patches.shape[:2]
        return cls(features, sampled(kinds, UPSCALE * columns, UPSCALE * rows).astype(np.int8))


def train_context(
    examples: Sequence[ContextExample], schedule: Schedule, checkpoint: Path, graph: Path
) -> None:
    def loss(head: ContextHead, example: ContextExample) -> Tensor:
        logits, kinds = head(patch_tensor(example.features)), torch.as_tensor(example.kinds).long()
        losses = functional.cross_entropy(
            logits, kinds[None], ignore_index=UNLABELLED, reduction="none"
        )
        return losses.mean()

    head = fit(
        ContextHead,
        lambda random: shuffled(examples, schedule.batch_size, random),
        lambda head, batch: torch.stack([loss(head, each) for each in batch]).mean(),
        schedule,
        checkpoint,
    )
    export_head(head, PATCH_INPUTS, ["context"], graph)


if __name__ == "__main__":
    recipe = Recipe.from_command_line(__doc__)
    examples = [
        ContextExample.of(SURFACE_OF_CLASS[frame.classes], recipe.cache.features(frame.photo))
        for frame in nyu_frames(recipe.data, "fit")
    ]
    checkpoint = checkpoint_path(recipe.work, CONTEXT, SCHEDULE, len(examples))
    train_context(examples, SCHEDULE, checkpoint, recipe.model.graph(CONTEXT))
