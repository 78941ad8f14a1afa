"""Train the head of colours and actions on what captions say of boxes."""

from functools import partial

import numpy as np
import torch
from captions import ACTIONS, COLOURS, Examples, captioned
from recipe import Recipe
from torch import Tensor, nn
from torch.nn import functional

from scenelens.objects.attributes import HEAD, HISTOGRAM_WIDTH
from scenelens.runtime.backbones import EMBEDDING_WIDTH
from scenelens.runtime.encoder import CHANNELS, WIDTH
from scenelens.runtime.model_folder import AttributeEntry
from scenelens.training.export import export_head
from scenelens.training.loop import Schedule, checkpoint_path, fit, shuffled

SCHEDULE = Schedule(12, 256, learning_rate=2e-3, weight_decay=0.5, optimizer="muon", bf16=True)
WIDTHS = {
    "labels": EMBEDDING_WIDTH,
    "looks": CHANNELS,
    "summaries": WIDTH,
    "shapes": 3,
    "histograms": HISTOGRAM_WIDTH,
}
MIN_COLOUR, MIN_ACTION = 0.6, 0.6
# Captions give no action for most people, though many of them stand or sit.
UNTOLD_WEIGHT = 0.1
# Captions colour few kinds of thing, so the histogram must often do alone.
HIDDEN_SHARE = 0.4
LABEL_GAIN, HISTOGRAM_GAIN = 8.0, 6.0


class AttributeHead(nn.Module):
    def __init__(self) -> None:
        super().__init__()
        self.tint = nn.Linear(HISTOGRAM_WIDTH, 192)
        self.thing = nn.Sequential(nn.Dropout(0.3), nn.Linear(EMBEDDING_WIDTH + CHANNELS, 192))
        self.colour = nn.Sequential(
            nn.GELU(), nn.Linear(192, 128), nn.GELU(), nn.Linear(128, len(COLOURS))
        )
        self.action = nn.Sequential(
            nn.Dropout(0.3),
            nn.Linear(EMBEDDING_WIDTH + CHANNELS + WIDTH + 3, 256),
            nn.GELU(),
            nn.Dropout(0.3),
            nn.Linear(256, len(ACTIONS)),
        )

    def logits(
        self, labels: Tensor, looks: Tensor, summaries: Tensor, shapes: Tensor, histograms: Tensor
    ) -> tuple[Tensor, Tensor]:
        both = torch.cat([LABEL_GAIN * labels, looks], 1)
        thing = self.thing(both / 2)
        if self.training:
            thing = thing * (torch.rand(len(thing), 1) > HIDDEN_SHARE)
        colours = self.colour(self.tint(HISTOGRAM_GAIN * histograms) + thing)
        actions = self.action(torch.cat([both, summaries / 2, 4 * shapes], 1))
        return colours.float() - 2, actions.float() - 3

    def forward(self, *inputs: Tensor) -> tuple[Tensor, ...]:
        return tuple(each.sigmoid() for each in self.logits(*inputs))


def trained(recipe: Recipe) -> AttributeHead:
    photos, parts = captioned(recipe), []
    for photo, example in zip(photos, map(Examples(recipe), photos), strict=True):
        example["colours"] &= example["coloured"][:, None]
        example["held_out"] = np.full(len(example["acts"]), photo.shot.is_held_out)
        useful = example["colours"].any(1) | example["acts"]
        keys = (*WIDTHS, "colours", "actions", "acts", "held_out")
        parts.append({key: example[key][useful] for key in keys})
    rows = {key: torch.as_tensor(np.concatenate([x[key] for x in parts])) for key in parts[0]}
    weights = {
        "colours": rows["colours"].any(1).float(),
        "actions": torch.where(rows["actions"].any(1), 1, UNTOLD_WEIGHT) * rows["acts"],
    }

    def logits(head: AttributeHead, batch: list[int] | Tensor) -> dict[str, Tensor]:
        found = head.logits(*(rows[key][batch].float() for key in WIDTHS))
        return dict(zip(weights, found, strict=True))

    def loss(head: AttributeHead, batch: list[int]) -> Tensor:
        return sum(
            functional.binary_cross_entropy_with_logits(
                found, rows[kind][batch].float(), weights[kind][batch, None], reduction="sum"
            )
            for kind, found in logits(head, batch).items()
        ) / len(batch)

    def validate(head: AttributeHead) -> dict[str, float]:
        figures = {}
        for kind, found in logits(head, rows["held_out"]).items():
            truth = rows[kind][rows["held_out"]]
            right = truth.gather(1, found.argmax(1, keepdim=True))[:, 0].float()
            told, sure = truth.any(1), found.amax(1).sigmoid() >= MIN_COLOUR
            figures[kind] = 100 * right[told].mean().item()
            figures[f"listed {kind}"] = 100 * right[told & sure].mean().item()
        return figures

    training = np.flatnonzero(~rows["held_out"].numpy()).tolist()
    return fit(
        AttributeHead,
        partial(shuffled, training, SCHEDULE.batch_size),
        loss,
        SCHEDULE,
        checkpoint_path(recipe.work, HEAD, SCHEDULE, len(training)),
        validate=validate,
    )


if __name__ == "__main__":
    recipe = Recipe.from_command_line(__doc__)
    inputs = {name: (torch.zeros(2, width), {0: "objects"}) for name, width in WIDTHS.items()}
    export_head(trained(recipe), inputs, ["colours", "actions"], recipe.model.graph(HEAD))
    recipe.model.save_entries(attributes=AttributeEntry(COLOURS, ACTIONS, MIN_COLOUR, MIN_ACTION))
