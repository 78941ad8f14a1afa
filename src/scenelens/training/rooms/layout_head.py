"""The head that maps the room's box as if it held no furniture, its targets and its loss."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
import torch
from torch import Tensor, nn
from torch.nn import functional

from scenelens.core.arrays import FloatArray, IntArray
from scenelens.datasets.panoramas import RoomView
from scenelens.room.maps import DEPTH, EDGES, NORMALS, SURFACES
from scenelens.scene.room import (
    FLOOR,
    OUTWARD,
    SURFACE_OF_FACE,
    WALLS,
    edge_closeness,
    faces_met,
    inverse_depths,
)
from scenelens.training.features import StoredFeatures
from scenelens.training.trunk import Trunk, patch_tensor

UPSCALE, LAYOUT_CHANNELS = 2, 10
EDGE_WIDTH = 0.025  # radians
NORMAL_GAIN, DEPTH_GAIN = 3.0, 0.3
NORMAL_WEIGHT, EDGE_WEIGHT, DEPTH_WEIGHT, SCALE_WEIGHT = 3.0, 4.0, 2.0, 0.5
# Where a label has no face along a ray, the depth is taken as this many camera heights.
FARTHEST = 50.0


class LayoutHead(nn.Module):
    """Patches -> the maps, (1, UPSCALE * rows, UPSCALE * columns, LAYOUT_CHANNELS)."""

    def __init__(self, width: int = 96) -> None:
        super().__init__()
        self.trunk = Trunk(width, dilations=(2, 4, 8, 2, 1))
        self.output = nn.Linear(width, LAYOUT_CHANNELS * UPSCALE**2)
        gains = torch.ones(LAYOUT_CHANNELS)
        gains[NORMALS], gains[DEPTH] = NORMAL_GAIN, DEPTH_GAIN
        self.gains = nn.Buffer(gains, persistent=False)

    def forward(self, patches: Tensor) -> Tensor:
        cells = self.output(self.trunk(patches)).permute(0, 3, 1, 2)
        return functional.pixel_shuffle(cells, UPSCALE).permute(0, 2, 3, 1) * self.gains


@dataclass(frozen=True, eq=False)
class LayoutExample:
    """The true maps, a row for each cell. `outward` (5, 3) holds the faces' normals in camera axes.

    `log_depth` is in camera heights if `scaled`, and else right only up to a constant.
    """

    features: StoredFeatures
    faces: IntArray
    edges: FloatArray
    log_depth: FloatArray
    outward: FloatArray
    scaled: bool

    @classmethod
    def of(cls, view: RoomView, features: StoredFeatures) -> "LayoutExample":
        rows, columns = features.load().patches.shape[:2]
        rays = view.camera.rays(UPSCALE * columns, UPSCALE * rows).reshape(-1, 3)
        inverse_depth = inverse_depths(view.nearness, rays).max(axis=-1).clip(1 / FARTHEST)
        return cls(
            features,
            faces_met(view.nearness, rays),
            edge_closeness(view.nearness, rays, EDGE_WIDTH).astype(np.float32),
            -np.log(inverse_depth).astype(np.float32),
            (OUTWARD @ view.camera.R.T).astype(np.float32),
            bool(view.nearness[FLOOR] > 0),
        )


def layout_loss(head: LayoutHead, batch: Sequence[LayoutExample]) -> Tensor:
    return torch.stack([_loss(head, example) for example in batch]).mean()


def _loss(head: LayoutHead, example: LayoutExample) -> Tensor:
    maps = head(patch_tensor(example.features)).flatten(0, 2)
    truths = example.faces, example.edges, example.log_depth, example.outward
    faces, edges, log_depth, outward = map(torch.as_tensor, truths)
    normals = maps[:, NORMALS]
    surface = functional.cross_entropy(maps[:, SURFACES], torch.tensor(SURFACE_OF_FACE)[faces])
    # Floor and ceiling fall below zero, where they are ignored.
    walls = (faces - WALLS.start).clamp(min=-1)
    facing = normals @ outward[WALLS].T
    wall = functional.cross_entropy(facing, walls, ignore_index=-1, reduction="sum") / len(faces)
    direction = 1 - functional.cosine_similarity(normals, outward[faces]).mean()
    edge = functional.binary_cross_entropy_with_logits(maps[:, EDGES], edges)
    misses = maps[:, DEPTH] - log_depth
    shape, scale = (misses - misses.mean()).abs().mean(), misses.mean().abs() * example.scaled
    weighted = [NORMAL_WEIGHT * direction, EDGE_WEIGHT * edge, DEPTH_WEIGHT * shape]
    return torch.stack([surface, wall, *weighted, SCALE_WEIGHT * scale]).sum()
