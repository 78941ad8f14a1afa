"""Train the head that maps the surroundings: sky, walls, floor, grass, road, water and the like."""

import json
from functools import partial

import cv2
import numpy as np
import torch
from photo_sets import Shot, shots
from PIL import Image
from recipe import Recipe
from torch import Tensor, nn
from torch.nn import functional

from scenelens.core.arrays import IntArray
from scenelens.objects.outlines import SURROUNDINGS
from scenelens.runtime.encoder import CHANNELS
from scenelens.runtime.model_folder import SurroundingsEntry
from scenelens.training.export import export_head
from scenelens.training.loop import Schedule, checkpoint_path, fit, shuffled
from scenelens.training.trunk import PATCH_INPUTS, Neighbours, cell_positions

SCHEDULE = Schedule(6, 8, learning_rate=3e-3, weight_decay=0.3, optimizer="muon", bf16=True)
# Each class, with how the names of COCO's stuff and NYUv2's classes for it start.
CLASSES = {
    "sky": ("sky", "clouds"),
    "wall": ("wall",),
    "ceiling": ("ceiling",),
    "floor": ("floor", "carpet"),
    "road": ("road",),
    "sidewalk": ("pavement", "platform"),
    "grass": ("grass",),
    "field": ("playingfield",),
    "dirt": ("dirt", "mud", "gravel"),
    "sand": ("sand",),
    "snow": ("snow",),
    "water": ("water", "sea", "river"),
    "mountain": ("mountain", "hill"),
    "railroad track": ("railroad",),
}
THING, UNLABELLED = len(CLASSES), -100
UNCLEAR = ("fog", "ground-other", "unlabelled")
WIDTH, CELLS_A_PATCH = 96, 2
Example = tuple[Shot, IntArray]


class SurroundingsHead(nn.Module):
    def __init__(self) -> None:
        super().__init__()
        self.patches = nn.Sequential(nn.Dropout(0.15), nn.Linear(CHANNELS, WIDTH))
        self.position = nn.Linear(2, WIDTH)
        self.whole = nn.Linear(WIDTH, WIDTH)
        self.near = nn.Sequential(Neighbours(WIDTH, 1), Neighbours(WIDTH, 2), nn.LayerNorm(WIDTH))
        self.output = nn.Linear(WIDTH, (THING + 1) * CELLS_A_PATCH**2)

    def logits(self, patches: Tensor) -> Tensor:
        """(1, rows, columns, CHANNELS) -> (1, classes + 1, 2 * rows, 2 * columns)."""
        cells = self.patches(patches) + self.position(2 * cell_positions(patches) - 1)
        cells = self.near(cells + self.whole(cells.mean((1, 2), keepdim=True)))
        return functional.pixel_shuffle(self.output(cells).permute(0, 3, 1, 2), CELLS_A_PATCH)

    def forward(self, patches: Tensor) -> Tensor:
        return self.logits(patches).softmax(1)[0, :THING]


def class_of(label: str, *, is_stuff: bool = True) -> int:
    matches = (row for row, starts in enumerate(CLASSES.values()) if label.startswith(starts))
    return UNLABELLED if label in UNCLEAR else next(matches, THING) if is_stuff else THING


def on_grid(shot: Shot, classes: IntArray) -> Example:
    size = [CELLS_A_PATCH * side for side in shot.encoded()["patches"].shape[1::-1]]
    return shot, cv2.resize(classes.astype(np.int32), size, interpolation=cv2.INTER_NEAREST_EXACT)


def of_masks(shot: Shot) -> Example:
    """Where only things are outlined, the rest is unlabelled."""
    classes = np.full(shot.size[::-1], UNLABELLED)
    for each in sorted(shot.annotations, key=lambda each: not each.get("stuff")):
        if each.get("segmentation"):
            classes[shot.mask(each)] = class_of(each["label"], is_stuff=each.get("stuff", False))
    return on_grid(shot, classes)


def of_nyuv2(recipe: Recipe) -> list[Example]:
    folder, examples = recipe.data / "rooms/nyuv2", []
    index = json.loads((folder / "index.json").read_bytes())
    table = np.array([class_of(name) for name in index["classes"]])
    for path in sorted((folder / "classes").glob("*.png")):
        if index["frames"][path.stem]["split"] == "fit":
            photo = folder / "photos" / f"{path.stem}.jpg"
            shot = Shot("nyuv2", photo, recipe.work / "cached", (640, 480))
            examples.append(on_grid(shot, table[np.asarray(Image.open(path))]))
    return examples


def loss(head: SurroundingsHead, batch: list[Example]) -> Tensor:
    losses = []
    for shot, classes in batch:
        patches, truth = torch.as_tensor(shot.load().patches)[None], torch.as_tensor(classes)[None]
        if torch.rand(()) < 0.5:
            patches, truth = patches.flip(2), truth.flip(2)
        logits = head.logits(patches).float()
        losses.append(functional.cross_entropy(logits, truth.long(), reduction="none").mean())
    return torch.stack(losses).mean()


def validate(held_out: list[Example], head: SurroundingsHead) -> dict[str, float]:
    right = [
        (head.logits(torch.as_tensor(shot.load().patches)[None])[0].argmax(0).numpy() == classes)[
            classes != UNLABELLED
        ]
        for shot, classes in held_out
    ]
    return {"accuracy": 100 * np.concatenate(right).mean().item()}


def trained(recipe: Recipe) -> SurroundingsHead:
    photos = shots(recipe, "coco_masks")
    examples = [of_masks(x) for x in photos if any(each.get("stuff") for each in x.annotations)]
    examples = 2 * examples + of_nyuv2(recipe)
    held_out = list({id(each): each for each in examples if each[0].is_held_out}.values())
    examples = [each for each in examples if not each[0].is_held_out]
    return fit(
        SurroundingsHead,
        partial(shuffled, examples, SCHEDULE.batch_size),
        loss,
        SCHEDULE,
        checkpoint_path(recipe.work, "surroundings", SCHEDULE, len(examples)),
        validate=partial(validate, held_out),
    )


if __name__ == "__main__":
    recipe = Recipe.from_command_line(__doc__)
    export_head(trained(recipe), PATCH_INPUTS, ["chances"], recipe.model.graph(SURROUNDINGS))
    recipe.model.save_entries(surroundings=SurroundingsEntry(tuple(CLASSES)))
