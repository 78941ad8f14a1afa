"""Train the single-shot detector head on true boxes and the teachers' boxes."""

import json
from dataclasses import dataclass
from functools import cache, partial

import numpy as np
import torch
from photo_sets import Shot, shots
from prompts import KINDS
from recipe import Recipe
from safetensors.numpy import load_file
from teacher_labels import COCO_KINDS
from torch import Tensor

from scenelens.core.boxes import mirrored
from scenelens.evaluation.detection import Outcomes
from scenelens.objects.sources import from_head
from scenelens.runtime.encoder import Features
from scenelens.training.loop import Schedule, checkpoint_path, fit, shuffled
from scenelens.training.objects.network import ObjectExample, ObjectHead, object_loss
from scenelens.training.objects.train import candidates, outcomes
from scenelens.vocabulary import meanings

SCHEDULE = Schedule(8, 8, learning_rate=2.5e-3, weight_decay=0.05, optimizer="muon", bf16=True)
# A kind with fewer boxes a photo is found under a broader name, or as ANY_OBJECT.
LEAST_BOXES_A_PHOTO = 0.005
ANY_OBJECT = "object"
# Their boxes are true, so they are seen more often.
REPEATS = {"gqa": 2, "vg": 2, "coco_masks": 2}
MOST_BOXES = 60


@dataclass(frozen=True)
class Mirrored:
    """The patches in mirrored order, which are nearly those of the mirrored photo."""

    shot: Shot

    def load(self) -> Features:
        features = self.shot.load()
        return Features(np.ascontiguousarray(features.patches[:, ::-1]), features.summary)


def labelled(photos: list[Shot]) -> list[Shot]:
    return [shot for shot in photos if shot.file("labels").exists()]


def class_of_kinds(recipe: Recipe) -> list[str]:
    """For each kind, the head's class for it. It is kept, so that training can resume."""
    path = recipe.work / "object_classes.json"
    if not path.exists():
        labels = [load_file(shot.file("labels")) for shot in labelled(shots(recipe))]
        counts = sum(np.bincount(x["kinds"], x["chances"], len(KINDS)) for x in labels)
        common = (counts >= LEAST_BOXES_A_PHOTO * len(labels)) | np.isin(
            range(len(KINDS)), COCO_KINDS
        )
        broader = ([*meanings.lineage(kind), ANY_OBJECT][1] for kind in KINDS)
        classes = [k if own else b for k, own, b in zip(KINDS, common, broader, strict=True)]
        path.write_text(json.dumps(classes))
    return json.loads(path.read_text())


class Examples:
    def __init__(self, recipe: Recipe) -> None:
        of_kinds = class_of_kinds(recipe)
        self.classes = tuple(dict.fromkeys(of_kinds))
        self._rows = np.array([self.classes.index(name) for name in of_kinds])
        self._absence = np.ones(len(self.classes), np.float32)

    def __call__(self, shot: Shot, mirror: bool = False, least: float = 0.0) -> ObjectExample:
        stored = load_file(shot.file("labels"))
        kept = np.flatnonzero(stored["chances"] >= least)[:MOST_BOXES]
        boxes, classes = stored["boxes"][kept], self._rows[stored["kinds"][kept]]
        view = (Mirrored(shot), mirrored(boxes)) if mirror else (shot, boxes)
        return ObjectExample(*view, classes, self._absence, stored["chances"][kept])


def trained(recipe: Recipe) -> tuple[ObjectHead, tuple[str, ...]]:
    examples, photos = Examples(recipe), shots(recipe)
    checks = [x for x in labelled(photos) if x.is_held_out and x.set in ("coco_people", "gqa")][:80]
    photos = [x for x in photos if not x.is_held_out for _ in range(REPEATS.get(x.set, 1))]
    has_boxes = cache(lambda shot: len(examples(shot).boxes) > 0)

    def batches(random: np.random.Generator) -> list[list[Shot]]:
        """Of the photos that are labelled so far, so that training need not wait for all."""
        return shuffled(list(filter(has_boxes, labelled(photos))), SCHEDULE.batch_size, random)

    def loss(head: ObjectHead, batch: list[Shot]) -> Tensor:
        views = (examples(shot, mirror=bool(torch.rand(()) < 0.5)) for shot in batch)
        return torch.stack([object_loss(head, each) for each in views]).mean()

    def validate(head: ObjectHead) -> dict[str, float]:
        sure = map(partial(examples, least=0.6), checks)
        found = Outcomes.joined(outcomes(from_head(candidates(head, x.features)), x) for x in sure)
        return {"AP50": float(np.mean([*found.average_precisions().values()]))}

    checkpoint = checkpoint_path(recipe.work, "objects", SCHEDULE, examples.classes)
    build = partial(ObjectHead, len(examples.classes))
    return fit(build, batches, loss, SCHEDULE, checkpoint, validate=validate), examples.classes


if __name__ == "__main__":
    recipe = Recipe.from_command_line(__doc__)
    trained(recipe)
