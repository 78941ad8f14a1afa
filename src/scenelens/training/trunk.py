"""The body that the detector head and the room head each put over the encoder's patches."""

from collections.abc import Sequence

import torch
from torch import Tensor, nn
from torch.nn import functional

from scenelens.runtime.encoder import CHANNELS
from scenelens.training.export import Inputs
from scenelens.training.features import StoredFeatures

PATCH_INPUTS: Inputs = {"patches": (torch.zeros(1, 24, 32, CHANNELS), {1: "rows", 2: "columns"})}
CHANNEL_DROPOUT = 0.1
HEADS, HEAD_WIDTH = 3, 32
MOMENTS = 4


def patch_tensor(features: StoredFeatures) -> Tensor:
    """(1, rows, columns, CHANNELS)."""
    return torch.as_tensor(features.load().patches)[None].float()


def cell_positions(cells: Tensor) -> Tensor:
    """x and y of each cell's centre, in shares of the photo. (1, R, C, any) -> (1, R, C, 2)."""
    ones = torch.ones_like(cells[..., :1])
    x = (ones.cumsum(2) - 0.5) / ones.sum(2, keepdim=True)
    y = (ones.cumsum(1) - 0.5) / ones.sum(1, keepdim=True)
    return torch.cat([x, y], dim=-1)


class Neighbours(nn.Module):
    """A residual, dilated 3x3 convolution through a bottleneck."""

    def __init__(self, width: int, dilation: int) -> None:
        super().__init__()
        self.norm = nn.LayerNorm(width)
        self.convolution = nn.Conv2d(width, width // 2, 3, padding=dilation, dilation=dilation)
        self.output = nn.Linear(width // 2, width)

    def forward(self, cells: Tensor) -> Tensor:
        mixed = self.convolution(self.norm(cells).permute(0, 3, 1, 2)).permute(0, 2, 3, 1)
        return torch.add(cells, self.output(functional.gelu(mixed)))


class Lookalikes(nn.Module):
    """Each cell attends to the cells that resemble it, and learns their centre and spread.

    Those tell how far an object or a wall reaches, which convolutions learn slowly from few photos.
    """

    def __init__(self, width: int) -> None:
        super().__init__()
        self.norm = nn.LayerNorm(width)
        self.keys = nn.Linear(width, HEADS * HEAD_WIDTH)
        self.values = nn.Linear(width, HEADS * (HEAD_WIDTH - MOMENTS))
        self.log_sharpness = nn.Parameter(torch.linspace(2.0, 3.0, HEADS))
        self.output = nn.Linear(HEADS * HEAD_WIDTH, width)

    def forward(self, cells: Tensor, positions: Tensor) -> Tensor:
        flat = self.norm(cells).flatten(1, 2)
        keys = self.keys(flat).reshape(1, -1, HEADS, HEAD_WIDTH).transpose(1, 2)
        keys = functional.normalize(keys, dim=-1)
        values = self.values(flat).reshape(1, -1, HEADS, HEAD_WIDTH - MOMENTS).transpose(1, 2)
        # Centred, as a spread is a small difference of two means, and these may be in bf16.
        places = positions.reshape(1, 1, -1, 2).repeat(1, HEADS, 1, 1) - 0.5
        queries = keys * self.log_sharpness.exp().view(HEADS, 1, 1)
        # Written out, as PyTorch's fused attention trains several times slower on a CPU.
        attention = (queries @ keys.transpose(2, 3)).softmax(-1)
        means = (attention @ torch.cat([places, places**2, values], dim=-1)).float()
        centres, squares = means[..., :2], means[..., 2:MOMENTS]
        log_spreads = ((squares - centres**2).relu() + 1e-4).log() / 2
        found = torch.cat([10 * (centres - places), log_spreads + 2.5, means[..., MOMENTS:]], -1)
        return torch.add(cells, self.output(found.transpose(1, 2).flatten(2)).reshape_as(cells))


class Trunk(nn.Module):
    """(1, rows, columns, CHANNELS) -> (1, rows, columns, width)."""

    def __init__(self, width: int, dilations: Sequence[int]) -> None:
        super().__init__()
        self.patches = nn.Linear(CHANNELS, width)
        self.position = nn.Linear(2, width)
        self.near = Neighbours(width, 1)
        self.lookalikes = Lookalikes(width)
        self.whole = nn.Linear(width, width)
        self.far = nn.Sequential(
            *(Neighbours(width, each) for each in dilations), nn.LayerNorm(width)
        )

    def forward(self, patches: Tensor) -> Tensor:
        positions = cell_positions(patches)
        kept = functional.dropout(torch.ones(CHANNELS), CHANNEL_DROPOUT, self.training)
        cells = functional.linear(patches, self.patches.weight * kept, self.patches.bias)
        cells = self.near(cells + self.position(2 * positions - 1))
        cells = self.lookalikes(cells, positions) + self.whole(cells.mean((1, 2), keepdim=True))
        result: Tensor = self.far(cells)
        return result
