"""Train the head that gives the mask of whatever a box holds."""

from dataclasses import replace
from functools import cache, partial

import numpy as np
import torch
from photo_sets import Shot, shots
from recipe import Recipe
from safetensors.numpy import load_file
from teacher_masks import PHOTOS as TAUGHT_BY_SAM
from teacher_masks import SIDE as SAM_SIDE
from torch import Tensor, nn
from torch.nn import functional

from scenelens.core.arrays import Boxes, Pixels
from scenelens.core.boxes import jittered, sizes
from scenelens.media import read_photo
from scenelens.objects.outlines import HEAD, SIDE, framed, frames_of
from scenelens.runtime.encoder import CHANNELS
from scenelens.training.export import export_head
from scenelens.training.loop import Schedule, checkpoint_path, fit, shuffled
from scenelens.training.trunk import PATCH_INPUTS

SCHEDULE = Schedule(14, 8, learning_rate=4e-3, weight_decay=0.1, optimizer="muon", bf16=True)
# Then it goes on with SAM's masks too, and with fewer of the people that most true masks show.
WITH_SAM = replace(SCHEDULE, epochs=4, learning_rate=2e-3, weight_decay=0.3)
TRUE_PHOTOS_WITH_SAM, CHANNEL_DROPOUT = 900, 0.25
WIDTH, CELLS = 64, SIDE // 4
SMALLEST_SIDE_PX = 14
MASKS_A_PHOTO = 8
# All its photos look alike.
CLOTHES_PHOTOS = 250
BOX_NOISE = 0.025
# The names of COCO's stuff that are things to us start with these.
COUNTABLE_STUFF = (
    *("tree", "bush", "building", "house", "table", "desk", "cabinet", "counter", "shelf", "door"),
    *("window", "mirror", "curtain", "rug", "towel", "blanket", "pillow", "fence", "rock", "roof"),
    *("bridge", "stairs", "flower", "light", "banner", "tent", "napkin", "cupboard"),
)


def convolution(inputs: int, outputs: int, dilation: int = 1) -> nn.Module:
    return nn.Sequential(
        nn.Conv2d(inputs, outputs, 3, padding=dilation, dilation=dilation, bias=False),
        nn.BatchNorm2d(outputs),
        nn.ReLU(),
    )


class OutlineHead(nn.Module):
    """The patches in a frame say what belongs to the object, and its pixels where the edge is."""

    def __init__(self) -> None:
        super().__init__()
        self.project = nn.Linear(CHANNELS, WIDTH)
        self.place = nn.Parameter(torch.zeros(1, WIDTH, CELLS, CELLS))
        self.shape = nn.Linear(2, WIDTH)
        self.fine = convolution(12, 16)
        self.coarse = nn.Conv2d(16, WIDTH, 2, stride=2)
        self.first = convolution(WIDTH, WIDTH)
        self.attend = nn.ModuleList(nn.Conv2d(WIDTH, 2, 1) for _ in range(2))
        self.query = nn.ModuleList(nn.Linear(2 * WIDTH, 2 * WIDTH) for _ in range(2))
        self.blocks = nn.ModuleList(convolution(WIDTH, WIDTH, each) for each in (2, 1))
        self.narrow = nn.Conv2d(WIDTH, 16, 1)
        self.edges = nn.Sequential(convolution(32, 16), nn.Conv2d(16, 4, 3, padding=1))

    def sampled(self, patches: Tensor, frames: Tensor) -> Tensor:
        """(1, rows, columns, CHANNELS), (N, 4) -> (N, WIDTH, CELLS, CELLS)."""
        steps = (torch.arange(CELLS) + 0.5) / CELLS
        grid = torch.stack(torch.meshgrid(steps, steps, indexing="xy"), -1).reshape(1, -1, 2)
        points = frames[:, None, :2] + grid * (frames[:, None, 2:] - frames[:, None, :2])
        kept = functional.dropout(torch.ones(CHANNELS), CHANNEL_DROPOUT, self.training)
        cells = functional.linear(patches, self.project.weight * kept, self.project.bias)
        cells = cells.permute(0, 3, 1, 2).float()
        found = functional.grid_sample(
            cells, 2 * points[None] - 1, padding_mode="border", align_corners=False
        )
        return found[0].permute(1, 0, 2).reshape(-1, WIDTH, CELLS, CELLS)

    def logits(self, cells: Tensor, frames: Tensor, pixels: Tensor) -> Tensor:
        """With pixels (N, SIDE, SIDE, 3). -> (N, SIDE, SIDE)."""
        colours = functional.pixel_unshuffle(pixels.permute(0, 3, 1, 2).float() / 64 - 2, 2)
        fine = self.fine(colours.contiguous(memory_format=torch.channels_last))
        size = self.shape((frames[:, 2:] - frames[:, :2]).log() / 4)[:, :, None, None]
        hidden = self.first(self.coarse(fine) + cells + self.place + size)
        for attend, query, block in zip(self.attend, self.query, self.blocks, strict=True):
            # What the object and its background look like, for each cell to be compared with.
            weights = attend(hidden).flatten(2).softmax(-1)
            looks = (weights @ cells.flatten(2).transpose(1, 2)).flatten(1)
            gain, offset = query(looks)[:, :, None, None].chunk(2, 1)
            hidden = hidden + block(hidden + gain * cells + offset)
        wide = functional.interpolate(self.narrow(hidden), scale_factor=2, mode="bilinear")
        return functional.pixel_shuffle(self.edges(torch.cat([wide, fine], 1)), 2)[:, 0]

    def forward(self, patches: Tensor, frames: Tensor, pixels: Tensor) -> Tensor:
        return self.logits(self.sampled(patches, frames), frames, pixels).sigmoid()


def masked_rows(shot: Shot) -> list[int]:
    large = (sizes(shot.boxes()) * shot.size).prod(1) >= SMALLEST_SIDE_PX**2
    return [
        row
        for row, each in enumerate(shot.annotations)
        if each.get("segmentation") and large[row] and each["label"] != "skin"
        if not each.get("stuff") or each["label"].startswith(COUNTABLE_STUFF)
    ]


@cache
def decoded(shot: Shot) -> tuple[Pixels, Boxes, list[np.ndarray]]:
    """The photo, its boxes, and their masks as bits."""
    if shot.set in TAUGHT_BY_SAM:
        stored = load_file(shot.file("masks"))
        return read_photo(shot.path, 640).pixels, stored["boxes"], list(stored["masks"])
    rows = masked_rows(shot)
    masks = [np.packbits(shot.mask(shot.annotations[row])) for row in rows]
    return read_photo(shot.path, 640).pixels, shot.boxes()[rows], masks


def batch_logits(
    head: OutlineHead, batch: list[Shot], random: np.random.Generator | None
) -> tuple[Tensor, Tensor]:
    """And the true masks. With `random`, boxes are moved a little and some are mirrored."""
    parts = []
    for shot in batch:
        pixels, boxes, masks = decoded(shot)
        rows = np.arange(len(boxes))
        if random:
            rows = random.permutation(rows)[:MASKS_A_PHOTO]
            boxes = jittered(boxes, BOX_NOISE * random.integers(2), random)
        frames = frames_of(boxes[rows])
        width, height = (SAM_SIDE, SAM_SIDE) if shot.set in TAUGHT_BY_SAM else shot.size
        whole = (np.unpackbits(masks[row])[: width * height].reshape(height, width) for row in rows)
        truth = np.stack([framed(255 * m, frame) for m, frame in zip(whole, frames, strict=True)])
        crops = torch.as_tensor(np.stack([framed(pixels, frame) for frame in frames]))
        frames, truth = torch.as_tensor(frames), torch.as_tensor(truth) / 255
        cells = head.sampled(torch.as_tensor(shot.load().patches)[None], frames)
        if random and random.integers(2):
            cells, crops, truth = cells.flip(3), crops.flip(2), truth.flip(2)
        parts.append((cells, frames, crops, truth))
    cells, frames, crops, truth = map(torch.cat, zip(*parts, strict=True))
    # Few different batch sizes, as each costs a compilation of the kernels.
    kept = slice(len(cells) // 4 * 4 or None) if random else slice(None)
    return head.logits(cells[kept], frames[kept], crops[kept]).float(), truth[kept]


def loss(head: OutlineHead, batch: list[Shot]) -> Tensor:
    logits, truth = batch_logits(
        head, batch, np.random.default_rng(torch.randint(2**31, ()).item())
    )
    shared = (logits.sigmoid() * truth).sum((1, 2))
    soft_iou = shared / (logits.sigmoid().sum((1, 2)) + truth.sum((1, 2)) - shared + 1)
    return functional.binary_cross_entropy_with_logits(logits, truth) + 1 - soft_iou.mean()


def validate(held_out: list[Shot], head: OutlineHead) -> dict[str, float]:
    logits, truth = batch_logits(head, held_out, None)
    found, true = logits > 0, truth > 0.5
    return {"IoU": 100 * ((found & true).sum((1, 2)) / (found | true).sum((1, 2))).nanmean().item()}


def trained(recipe: Recipe) -> OutlineHead:
    photos = shots(recipe, "coco_masks", "coco_people", "voc")
    photos = list(filter(masked_rows, photos + shots(recipe, "clothes")[:CLOTHES_PHOTOS]))
    held_out = [each for each in photos if each.is_held_out and each.set == "coco_masks"]
    names = {each.path.name for each in held_out}
    # COCO's masks are of the most kinds, so they are seen twice as often.
    photos += [each for each in photos if each.set == "coco_masks"]
    photos = [each for each in photos if each.path.name not in names]

    def stage(start: OutlineHead | None, photos: list[Shot], schedule: Schedule) -> OutlineHead:
        return fit(
            lambda: start or OutlineHead(),
            partial(shuffled, photos, schedule.batch_size),
            loss,
            schedule,
            checkpoint_path(recipe.work, HEAD, schedule, len(photos)),
            validate=partial(validate, held_out),
        )

    taught = [each for each in shots(recipe, *TAUGHT_BY_SAM) if each.file("masks").exists()]
    taught = [each for each in taught if len(load_file(each.file("masks"))["boxes"])]
    first = stage(None, photos, SCHEDULE)
    return stage(first, 2 * taught + photos[-TRUE_PHOTOS_WITH_SAM:], WITH_SAM)


if __name__ == "__main__":
    recipe = Recipe.from_command_line(__doc__)
    frames = torch.tensor([[0.1, 0.1, 0.6, 0.7]] * 2)
    pixels = torch.zeros(2, SIDE, SIDE, 3, dtype=torch.uint8)
    inputs = {**PATCH_INPUTS, "frames": (frames, {0: "boxes"}), "pixels": (pixels, {0: "boxes"})}
    export_head(trained(recipe), inputs, ["chances"], recipe.model.graph(HEAD))
