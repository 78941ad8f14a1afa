"""Train the head that says what a person or an animal does with a thing, on captions and V-COCO."""

import numpy as np
import torch
from captions import PREDICATES, Examples, captioned
from recipe import Recipe
from torch import Tensor, nn
from torch.nn import functional

from scenelens.relations.verbs import CUES, HEAD
from scenelens.runtime.backbones import EMBEDDING_WIDTH
from scenelens.runtime.encoder import CHANNELS, WIDTH
from scenelens.runtime.model_folder import VerbEntry
from scenelens.training.export import export_head
from scenelens.training.loop import Schedule, checkpoint_path, fit, shuffled
from scenelens.vocabulary.meanings import verb_of

SCHEDULE = Schedule(12, 256, learning_rate=2e-3, weight_decay=0.5, optimizer="muon", bf16=True)
HIDDEN, LABEL_GAIN = 256, 12.0
# Captions relate few of the pairs that act on each other, so only this share of the rest is drawn.
UNTOLD_SHARE = 0.25
# Chosen by looking at photos that the head did not train on.
CALIBRATION = (0.7, 2.3)


class VerbHead(nn.Module):
    def __init__(self) -> None:
        super().__init__()

        def seeing(width: int) -> nn.Module:
            return nn.Sequential(nn.Dropout(0.4), nn.Linear(width, HIDDEN, bias=False))

        self.subject, self.object = (seeing(EMBEDDING_WIDTH + CHANNELS) for _ in range(2))
        self.meeting = seeing(WIDTH)
        self.cues = nn.Sequential(nn.Linear(CUES, HIDDEN), nn.GELU(), nn.Linear(HIDDEN, HIDDEN))
        self.mix = nn.Sequential(
            nn.GELU(), nn.Dropout(0.2), nn.Linear(HIDDEN, HIDDEN), nn.GELU(), nn.Dropout(0.1)
        )
        self.acting, self.verb = nn.Linear(HIDDEN, 1), nn.Linear(HIDDEN, len(PREDICATES))

    def logits(
        self, subjects: Tensor, objects: Tensor, cues: Tensor, meetings: Tensor
    ) -> tuple[Tensor, Tensor]:
        seen = self.subject(subjects) + self.object(objects) + self.meeting(meetings / 2)
        hidden = self.mix(seen / 2 + self.cues(2 * cues))
        return self.acting(hidden)[:, 0].float(), self.verb(hidden).float()

    def forward(
        self, labels: Tensor, looks: Tensor, pairs: Tensor, cues: Tensor, meetings: Tensor
    ) -> tuple[Tensor, Tensor]:
        things = described(labels, looks)
        acting, verbs = self.logits(things[pairs[:, 0]], things[pairs[:, 1]], cues, meetings)
        return acting.sigmoid(), verbs.softmax(1)


def described(labels: Tensor, looks: Tensor) -> Tensor:
    return torch.cat([LABEL_GAIN * labels, looks], 1)


def trained(recipe: Recipe) -> VerbHead:
    photos, parts, first = captioned(recipe), [], 0
    for photo, example in zip(photos, map(Examples(recipe), photos), strict=True):
        example["held_out"] = np.full(len(example["pairs"]), photo.shot.is_held_out)
        example["pairs"], first = example["pairs"] + first, first + len(example["labels"])
        parts.append(example)
    keys = ("labels", "looks", "pairs", "cues", "meetings", "verbs", "held_out")
    rows = {key: torch.as_tensor(np.concatenate([x[key] for x in parts])) for key in keys}
    things, told = described(rows["labels"], rows["looks"]), rows["verbs"].any(1)
    verbs = np.array(list(map(verb_of, PREDICATES)))
    same_verb = torch.tensor(verbs[:, None] == verbs).float()

    def logits(head: VerbHead, batch: list[int] | Tensor) -> tuple[Tensor, Tensor]:
        inputs = *things[rows["pairs"][batch].T], rows["cues"][batch], rows["meetings"][batch]
        return head.logits(*(each.float() for each in inputs))

    def loss(head: VerbHead, batch: list[int]) -> Tensor:
        (acting, found), truth = logits(head, batch), rows["verbs"][batch].float()
        naming = (found.log_softmax(1) * truth).sum(1) / truth.sum(1).clamp(min=1)
        return functional.binary_cross_entropy_with_logits(acting, truth.amax(1)) - naming.mean()

    def batches(random: np.random.Generator) -> list[list[int]]:
        drawn = (told.numpy() | (random.random(len(told)) < UNTOLD_SHARE)) & ~rows[
            "held_out"
        ].numpy()
        return shuffled(np.flatnonzero(drawn).tolist(), SCHEDULE.batch_size, random)

    def validate(head: VerbHead) -> dict[str, float]:
        checked = told & rows["held_out"]
        chosen = (logits(head, checked)[1].softmax(1) @ same_verb).argmax(1, keepdim=True)
        right = (rows["verbs"][checked].float() @ same_verb).gather(1, chosen) > 0
        return {"verbs": 100 * right.float().mean().item()}

    checkpoint = checkpoint_path(recipe.work, HEAD, SCHEDULE, len(told))
    return fit(VerbHead, batches, loss, SCHEDULE, checkpoint, validate=validate)


if __name__ == "__main__":
    recipe = Recipe.from_command_line(__doc__)
    inputs = {
        "labels": (torch.zeros(2, EMBEDDING_WIDTH), {0: "objects"}),
        "looks": (torch.zeros(2, CHANNELS), {0: "objects"}),
        "pairs": (torch.zeros(3, 2, dtype=torch.int64), {0: "pairs"}),
        "cues": (torch.zeros(3, CUES), {0: "pairs"}),
        "meetings": (torch.zeros(3, WIDTH), {0: "pairs"}),
    }
    export_head(trained(recipe), inputs, ["acting", "verbs"], recipe.model.graph(HEAD))
    recipe.model.save_entries(verbs=VerbEntry(PREDICATES, CALIBRATION))
