"""The detector's loss: task-aligned assignment, quality focal loss and GIoU."""

from dataclasses import dataclass

import torch
from torch import Tensor
from torch.nn import functional

from scenelens.core.arrays import Boxes, FloatArray, IntArray
from scenelens.training.features import StoredFeatures
from scenelens.training.objects.network import CELL_SIDE, ObjectHead
from scenelens.training.trunk import patch_tensor

CELLS_PER_OBJECT = 9
BOX_WEIGHT = 2.0
# A fixed divisor, so that an object counts the same in a crowded photo as in an empty one.
USUAL_TARGET_SUM = 30.0
AT_BORDER = 0.01


@dataclass(frozen=True, eq=False)
class ObjectExample:
    """`absence` (classes,) is how far a missing box shows that a class is absent, from 0 to 1."""

    features: StoredFeatures
    boxes: Boxes
    classes: IntArray
    absence: FloatArray


def object_loss(head: ObjectHead, example: ObjectExample) -> Tensor:
    logits, features, centres = head.cells(patch_tensor(example.features))
    truth = torch.as_tensor(example.boxes, dtype=torch.float32)[:, None]
    classes, absence = torch.as_tensor(example.classes), torch.as_tensor(example.absence)
    with torch.no_grad():
        overlaps, _ = _overlaps(head.boxes(features[None], centres[None], classes), truth)
        cells, targets = _assigned(logits.sigmoid().T[classes], overlaps, centres, truth)
        places = cells * head.classes + classes[:, None]
        quality = (
            torch.zeros(logits.numel())
            .scatter_reduce(0, places.flatten(), targets.flatten(), "amax")
            .view_as(logits)
        )

    _, giou = _overlaps(head.boxes(features[cells], centres[cells], classes), truth)
    box_loss = ((1 - giou) * (targets + 0.1) * (targets > 0)).sum()
    weights = (logits.sigmoid() - quality) ** 2 * absence.maximum((quality > 0).float())
    entropy = functional.binary_cross_entropy_with_logits(logits, quality, reduction="none")
    return ((weights * entropy).sum() + BOX_WEIGHT * box_loss) / USUAL_TARGET_SUM


def _assigned(
    scores: Tensor, overlaps: Tensor, centres: Tensor, truth: Tensor
) -> tuple[Tensor, Tensor]:
    """For each object, the cells that find it best and the score that each should give."""
    halves = (truth[..., 2:] - truth[..., :2]) / 2 + CELL_SIDE / 2
    offsets = ((centres - (truth[..., :2] + truth[..., 2:]) / 2) / halves).abs()
    central = (offsets.amax(-1) < 1.1) * (-(offsets**2).sum(-1)).exp()
    fitness, cells = (central * scores**0.5 * (overlaps + 0.05) ** 2).topk(CELLS_PER_OBJECT)
    relative = (fitness / fitness[:, :1].clamp(min=1e-12)) ** 0.5
    return cells, relative * overlaps.gather(1, cells).clamp(min=0.1)


def _overlaps(boxes: Tensor, truth: Tensor) -> tuple[Tensor, Tensor]:
    """IoU and GIoU. A box may run past the border where the true box is cut by it."""
    boxes = torch.where((truth - 0.5).abs() > 0.5 - AT_BORDER, boxes.clamp(0, 1), boxes)

    def area(low: Tensor, high: Tensor) -> Tensor:
        size = (high - low).clamp(min=0)
        return size[..., 0] * size[..., 1]

    (low, high), (true_low, true_high) = boxes.chunk(2, -1), truth.chunk(2, -1)
    shared = area(low.maximum(true_low), high.minimum(true_high))
    union = area(low, high) + area(true_low, true_high) - shared + 1e-9
    hull = area(low.minimum(true_low), high.maximum(true_high)) + 1e-9
    return shared / union, shared / union - 1 + union / hull
