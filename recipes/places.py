"""Train the head that names a photo's place and tags it, with SigLIP as its teacher."""

from functools import partial

import numpy as np
import torch
from names import Student
from objects import labelled
from photo_sets import Shot, shots
from prompts import FILE
from prompts import labelled as labelled_prompts
from recipe import Recipe
from safetensors.numpy import load_file
from teacher_outputs import Teachers
from torch import Tensor, nn
from torch.nn import functional

from scenelens.objects.places import HEAD, OVERVIEW_WIDTH, overview
from scenelens.runtime.model_folder import PlacesEntry
from scenelens.training.export import export_head
from scenelens.training.loop import Schedule, checkpoint_path, fit, shuffled

SCHEDULE = Schedule(12, 256, learning_rate=1.5e-3, weight_decay=1.0, optimizer="muon", bf16=True)
SIGLIP_SCALE, MEAN_SCORE_SHARE, VECTOR_WEIGHT = 110, 0.3, 4.0
MIN_PLACE, MIN_TAG = 0.55, 0.75
# The houses' files name their rooms, though a few of them wrongly.
STATED_PLACE_LOGIT = 4.0
PLACES = labelled_prompts([entry for group in FILE["places"].values() for entry in group])
TAGS = labelled_prompts([entry for group in FILE["tags"].values() for entry in group])
# One softmax is over the places, and one over each group of tags.
GROUPS = [len(PLACES), *map(len, FILE["tags"].values())]
BROADER = {name: broad for broad, names in FILE["narrower_places"].items() for name in names}
SAID = [label for label, _ in PLACES if label and label not in FILE["withheld_places"]]
PLACE_LABELS = sorted(SAID, key=lambda label: label not in BROADER)
TAG_LABELS = [label for label, _ in TAGS if label and label not in FILE["withheld_tags"]]


def grouped(logits: Tensor) -> Tensor:
    return torch.cat([each.log_softmax(1) for each in logits.split(GROUPS, 1)], 1)


class PlaceHead(nn.Module):
    def __init__(self, student: Student) -> None:
        super().__init__()
        self.student = student
        within = [
            [label in (name, BROADER.get(name)) for label in PLACE_LABELS] for name, _ in PLACES
        ]
        self.register_buffer("within", torch.tensor(within).float())

    def forward(self, overview: Tensor) -> tuple[Tensor, Tensor, Tensor]:
        chances = grouped(self.student.outputs(overview)[0]).exp()
        places, tags = chances[:, : len(PLACES)], chances[:, len(PLACES) :]
        shown = [row for row, (label, _) in enumerate(TAGS) if label in TAG_LABELS]
        return (
            places @ self.within,
            tags[:, shown],
            places[:, : len(FILE["places"]["indoor"])].sum(1),
        )


def example(shot: Shot) -> dict[str, np.ndarray]:
    if not shot.file("overview").exists():
        photo = load_file(shot.file("labels"))["photo"]
        shot.store("overview", overview=overview(shot.load()), photo=photo)
    return load_file(shot.file("overview"))


def trained(recipe: Recipe) -> PlaceHead:
    photos = labelled(shots(recipe))
    photos += [
        Shot("drawn", path, recipe.work / "cached", (0, 0))
        for path in sorted(recipe.work.glob("drawn/*.jpg"))
    ]
    rows = list(map(example, photos))
    inputs, vectors = (
        torch.tensor(np.stack([x[key] for x in rows])) for key in ("overview", "photo")
    )
    texts = torch.tensor(np.concatenate([Teachers(recipe).texts[x] for x in ("places", "tags")]))
    logits = SIGLIP_SCALE * (vectors - MEAN_SCORE_SHARE * vectors.mean(0)) @ texts.T
    labels = [label for label, _ in PLACES]
    for row, shot in enumerate(photos):
        if shot.set == "houses" and (stated := shot.path.stem.split("_")[1]) in labels:
            logits[row, labels.index(stated)] += STATED_PLACE_LOGIT
    targets, held_out = grouped(logits).exp(), np.array([shot.is_held_out for shot in photos])

    def loss(student: Student, batch: list[int]) -> Tensor:
        found, own = student.outputs(inputs[batch])
        likeness = functional.cosine_similarity(own, vectors[batch] - vectors.mean(0))
        return -(grouped(found) * targets[batch]).sum(1).mean() - VECTOR_WEIGHT * likeness.mean()

    def validate(student: Student) -> dict[str, float]:
        chosen = student.outputs(inputs[held_out])[0][:, : len(PLACES)].argmax(1, keepdim=True)
        best = targets[held_out, : len(PLACES)].topk(5).indices == chosen
        return {f"top {k}": 100 * best[:, :k].any(1).float().mean().item() for k in (1, 5)}

    student = fit(
        partial(Student, OVERVIEW_WIDTH, texts, hidden=256),
        partial(shuffled, np.flatnonzero(~held_out).tolist(), SCHEDULE.batch_size),
        loss,
        SCHEDULE,
        checkpoint_path(recipe.work, HEAD, SCHEDULE, len(photos)),
        validate=validate,
    )
    return PlaceHead(student)


if __name__ == "__main__":
    recipe = Recipe.from_command_line(__doc__)
    inputs = {"overview": (torch.zeros(1, OVERVIEW_WIDTH), {})}
    export_head(trained(recipe), inputs, ["places", "tags", "indoors"], recipe.model.graph(HEAD))
    entry = PlacesEntry(tuple(PLACE_LABELS), tuple(TAG_LABELS), MIN_PLACE, MIN_TAG)
    recipe.model.save_entries(places=entry)
