"""Train the head that names a box, on the teachers' names for their own and the true boxes."""

from functools import partial

import numpy as np
import torch
from objects import labelled
from photo_sets import Shot, shots
from prompts import NAMES
from recipe import Recipe
from safetensors.numpy import load_file
from teacher_outputs import Teachers
from torch import Tensor, nn
from torch.nn import functional

from scenelens.core.boxes import jittered
from scenelens.objects.names import REGION_WIDTH, regions
from scenelens.training.loop import Schedule, checkpoint_path, fit

SCHEDULE = Schedule(7, 768, learning_rate=2e-3, weight_decay=0.3, optimizer="muon", bf16=True)
LEAST_CHANCE, BOX_NOISE = 0.2, 0.04
# A common name's boxes are drawn less often, by this power of how many more than this they are.
USUAL_COUNT, EVENNESS = 300, 0.6
TEXT_SCALE, VECTOR_WEIGHT = 0.4, 2.0


class Student(nn.Module):
    """From the encoder's features to SigLIP's space, where the texts of its outputs start out."""

    def __init__(self, inputs: int, texts: Tensor, hidden: int) -> None:
        super().__init__()
        width = texts.shape[1]
        self.project = nn.Sequential(nn.Dropout(0.15), nn.Linear(inputs, width))
        self.residual = nn.Sequential(
            nn.LayerNorm(width), nn.Linear(width, hidden), nn.GELU(), nn.Linear(hidden, width)
        )
        # With an axis of one, which keeps Muon from it: rare names must stay near their texts.
        self.texts = nn.Parameter(functional.normalize(texts - texts.mean(0))[None])
        self.bias = nn.Parameter(torch.zeros(len(texts)))

    def outputs(self, inputs: Tensor) -> tuple[Tensor, Tensor]:
        """Logits, and the vector that they are made from."""
        vectors = self.project(inputs)
        vectors = vectors + self.residual(vectors)
        return functional.linear(vectors, TEXT_SCALE * self.texts[0], self.bias).float(), vectors

    def forward(self, inputs: Tensor) -> Tensor:
        return self.outputs(inputs)[0].softmax(-1)


def examples(photos: list[Shot]) -> dict[str, Tensor]:
    """A row for each box."""
    random, parts = np.random.default_rng(0), []
    for shot in photos:
        stored = load_file(shot.file("labels"))
        del stored["photo"]
        part = {name: each[stored["chances"] >= LEAST_CHANCE] for name, each in stored.items()}
        if not shot.file("regions").exists():
            boxes = jittered(part["boxes"], BOX_NOISE, random)
            shot.store("regions", regions=regions(shot.load(), boxes).astype(np.float16))
        parts.append(part | load_file(shot.file("regions")))
    return {key: torch.as_tensor(np.concatenate([x[key] for x in parts])) for key in parts[0]}


def support(rows: dict[str, Tensor]) -> Tensor:
    """For each name, about how many boxes show it."""
    shares = rows["name_chances"] * rows["chances"][:, None]
    return torch.zeros(len(NAMES)).index_add(0, rows["names"].flatten(), shares.flatten())


def trained(recipe: Recipe) -> tuple[Student, Tensor]:
    """And each name's support."""
    photos, texts = labelled(shots(recipe)), Teachers(recipe).texts
    rows = examples([each for each in photos if not each.is_held_out])
    checks = examples([each for each in photos if each.is_held_out and each.set == "gqa"])
    counts = support(rows)
    rates = (USUAL_COUNT / counts[rows["names"][:, 0]]).clamp(max=1) ** EVENNESS
    rates = (rates * (0.3 + 0.7 * rows["chances"])).numpy()

    def batches(random: np.random.Generator) -> list[np.ndarray]:
        drawn = random.permutation(np.flatnonzero(random.random(len(rates)) < rates))
        return list(drawn[len(drawn) % SCHEDULE.batch_size :].reshape(-1, SCHEDULE.batch_size))

    def loss(student: Student, batch: np.ndarray) -> Tensor:
        logits, vectors = student.outputs(rows["regions"][batch].float())
        named = logits.log_softmax(1).gather(1, rows["names"][batch]) * rows["name_chances"][batch]
        taught = rows["vectors"][batch] - torch.as_tensor(texts["mean_region"])
        return (
            -named.sum(1).mean()
            - VECTOR_WEIGHT * functional.cosine_similarity(vectors, taught).mean()
        )

    def validate(student: Student) -> dict[str, float]:
        true = checks["chances"] == 1
        best = student(checks["regions"][true].float()).topk(5).indices == checks["names"][true, :1]
        return {f"top {k}": 100 * best[:, :k].any(1).float().mean().item() for k in (1, 5)}

    build = partial(Student, REGION_WIDTH, torch.as_tensor(texts["siglip"]), hidden=768)
    checkpoint = checkpoint_path(recipe.work, "names", SCHEDULE, len(rates))
    return fit(build, batches, loss, SCHEDULE, checkpoint, validate=validate), counts


if __name__ == "__main__":
    recipe = Recipe.from_command_line(__doc__)
    trained(recipe)
