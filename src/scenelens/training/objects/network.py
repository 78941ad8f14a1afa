"""The single-shot detector head, and its loss: task-aligned assignment, quality focal and GIoU."""

from dataclasses import dataclass

import torch
from torch import Tensor, nn
from torch.nn import functional

from scenelens.core.arrays import Boxes, FloatArray, IntArray
from scenelens.runtime.encoder import PATCHES, WIDTH
from scenelens.training.features import StoredFeatures
from scenelens.training.trunk import Trunk, cell_positions, patch_tensor

CELL_SIDE = PATCHES**-0.5
CANDIDATES = 1000
EMPTY_LOGIT = -5.0
# Keeps the wide layers from outrunning the rest under Adam.
WIDE_LAYER_GAIN = 0.25

CELLS_PER_OBJECT = 9
BOX_WEIGHT = 2.0
# A fixed divisor, so that an object counts the same in a crowded photo as in an empty one.
USUAL_TARGET_SUM = 30.0
AT_BORDER = 0.01


class ObjectHead(nn.Module):
    """Every cell scores every class, with a box for each: a shirt and its wearer share cells."""

    def __init__(self, classes: int, width: int = 128) -> None:
        super().__init__()
        self.classes = classes
        self.trunk = Trunk(width, dilations=(2, 4, 1))
        self.classifier = nn.Linear(width + WIDTH, classes)
        nn.init.constant_(self.classifier.bias, EMPTY_LOGIT)
        self.box_features = nn.Sequential(nn.Linear(width, width), nn.GELU())
        self.shared_sides = nn.Linear(width, 4)
        self.class_sides = nn.Parameter(torch.zeros(classes, 4, width))

    def cells(self, patches: Tensor) -> tuple[Tensor, Tensor, Tensor]:
        """Logits (cells, classes), box features (cells, width) and centres (cells, 2)."""
        hidden = self.trunk(patches)
        logits = self.classifier(torch.cat([hidden, WIDE_LAYER_GAIN * patches[..., -WIDTH:]], -1))
        positions = cell_positions(patches)
        return (
            logits.flatten(0, 2),
            self.box_features(hidden).flatten(0, 2),
            positions.flatten(0, 2),
        )

    def boxes(self, features: Tensor, centres: Tensor, classes: Tensor) -> Tensor:
        """(K, M, width), (K, M, 2), (K,) -> M boxes for each class, (K, M, 4), in shares."""
        weights = self.shared_sides.weight + WIDE_LAYER_GAIN * self.class_sides[classes]
        sides = features @ weights.transpose(1, 2) + self.shared_sides.bias
        reach = CELL_SIDE * ((sides + 1).clamp(max=4).exp() - 0.5)
        return torch.cat([centres - reach[..., :2], centres + reach[..., 2:]], dim=-1)

    def forward(self, patches: Tensor) -> tuple[Tensor, Tensor, Tensor]:
        """Boxes, classes and scores of the CANDIDATES best, best first."""
        logits, features, centres = self.cells(patches)
        # A grid has at least half of PATCHES, whatever the photo's shape.
        best, indices = logits.flatten().topk(min(CANDIDATES, self.classes * PATCHES // 2))
        cells, classes = indices // self.classes, indices % self.classes
        boxes = self.boxes(features[cells][:, None], centres[cells][:, None], classes)
        return boxes[:, 0].clamp(0, 1), classes, best.sigmoid()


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
