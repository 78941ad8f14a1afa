"""Train the head that maps a room's depth up to scale, on NYUv2 frames and their mirror images."""

import json
from collections.abc import Iterator
from functools import partial

import cv2
import numpy as np
import torch
from PIL import Image
from recipe import Recipe
from room_data import FRAMES_A_ROOM
from torch import Tensor, nn
from torch.nn import functional

from scenelens.media import Photo, read_photo
from scenelens.room.estimator import DEPTH
from scenelens.runtime.encoder import CHANNELS
from scenelens.training.export import export_head
from scenelens.training.loop import Schedule, checkpoint_path, fit, shuffled
from scenelens.training.trunk import PATCH_INPUTS, Neighbours, cell_positions

SCHEDULE = Schedule(16, 12, learning_rate=6e-3, weight_decay=0.3, optimizer="muon", bf16=True)
# The rooms that are held out serve to choose how the map is made to agree with the box.
HELD_OUT_ONE_IN = 14
WIDTH, UPSCALE, GAIN, CHANNEL_DROPOUT = 64, 4, 0.3, 0.1
# In cells: the step over which the map's differences are compared with the truth's.
STEP, STEP_WEIGHT = 3, 0.6
# In cells: the frames have a white border, under which the depth is made up.
BORDER, BORDER_WEIGHT = 4, 0.2
# Patches, and the true log depth.
Example = tuple[Tensor, Tensor]


class DepthHead(nn.Module):
    """Patches -> log depth plus any constant, (N, UPSCALE * rows, UPSCALE * columns).

    Most of its layers work on a grid half as fine, where they reach across the photo cheaply.
    """

    def __init__(self) -> None:
        super().__init__()
        self.patches, self.position = nn.Linear(CHANNELS, WIDTH), nn.Linear(2, WIDTH)
        self.whole = nn.Linear(WIDTH, WIDTH)
        self.far = nn.Sequential(*(Neighbours(WIDTH, 1) for _ in range(4)))
        self.near = nn.Sequential(Neighbours(WIDTH, 1), Neighbours(WIDTH, 1), nn.LayerNorm(WIDTH))
        self.rough, self.detail = nn.Linear(WIDTH, 1), nn.Linear(WIDTH, UPSCALE**2)

    def forward(self, patches: Tensor) -> Tensor:
        kept = functional.dropout(torch.ones(CHANNELS), CHANNEL_DROPOUT, self.training)
        cells = functional.linear(patches, self.patches.weight * kept, self.patches.bias).float()
        cells = cells + self.position(2 * cell_positions(cells[:1]) - 1)
        coarse = cells[:, ::2, ::2]
        coarse = self.far(coarse + self.whole(functional.gelu(coarse).mean((1, 2), keepdim=True)))
        spread = functional.interpolate(
            coarse.permute(0, 3, 1, 2), cells.shape[1:3], mode="bilinear"
        )
        cells = self.near(cells + spread.permute(0, 2, 3, 1))
        rough, detail = (x(cells).permute(0, 3, 1, 2).float() for x in (self.rough, self.detail))
        smooth = functional.interpolate(rough, scale_factor=UPSCALE, mode="bilinear")
        return GAIN * (smooth + GAIN * functional.pixel_shuffle(detail, UPSCALE))[:, 0]


def depth_examples(recipe: Recipe) -> Iterator[Example]:
    folder = recipe.data / "rooms" / "nyuv2"
    for name, frame in json.loads((folder / "index.json").read_bytes())["frames"].items():
        if frame["split"] == "fit" and int(name) // FRAMES_A_ROOM % HELD_OUT_ONE_IN:
            pixels = read_photo(folder / "photos" / f"{name}.jpg").pixels
            depth = np.asarray(Image.open(folder / "depth" / f"{name}.png"), np.float32).clip(1)
            for order in (1, -1):
                photo = Photo.of(np.ascontiguousarray(pixels[:, ::order]))
                patches = recipe.cache.features(photo).load().patches
                size = [UPSCALE * side for side in patches.shape[1::-1]]
                log_depth = cv2.resize(np.log(depth[:, ::order]), size)
                yield torch.as_tensor(patches).bfloat16(), torch.as_tensor(log_depth)


def loss(head: DepthHead, batch: list[Example]) -> Tensor:
    patches, truth = map(torch.stack, zip(*batch, strict=True))
    misses = head(patches) - truth
    inner = misses[:, BORDER:-BORDER, BORDER:-BORDER]
    offsets = inner.mean((1, 2), keepdim=True)
    steps = sum((x[:, STEP:] - x[:, :-STEP]).abs().mean() for x in (inner, inner.mT))
    whole = BORDER_WEIGHT * (misses - offsets).abs().mean()
    return (inner - offsets).abs().mean() + whole + STEP_WEIGHT * steps


if __name__ == "__main__":
    recipe = Recipe.from_command_line(__doc__)
    examples = list(depth_examples(recipe))
    head = fit(
        DepthHead,
        partial(shuffled, examples, SCHEDULE.batch_size),
        loss,
        SCHEDULE,
        checkpoint_path(recipe.work, DEPTH, SCHEDULE, len(examples)),
    )
    export_head(head, PATCH_INPUTS, ["log_depth"], recipe.model.graph(DEPTH))
