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
# Where a box is looked at again, in shares of it: outside and inside 3 points of each side.
ACROSS, ALONG = (-0.05, 0.08, 0.92, 1.05), (0.2, 0.5, 0.8)
EDGE_POINTS = [point for a in ACROSS for b in ALONG for point in ((a, b), (b, a))]
EDGE_WIDTH = 16

CELLS_PER_OBJECT = 7
BOX_WEIGHT, FOCAL_GAIN = 1.0, 3.0
# A fixed divisor, so that an object counts the same in a crowded photo as in an empty one.
USUAL_TARGET_SUM = 30.0
AT_BORDER = 0.01


class ObjectHead(nn.Module):
    """Every cell scores every class, with a box for each: a shirt and its wearer share cells.

    A cell sees far edges only dimly, so each box is refined by the features along its sides.
    """

    def __init__(self, classes: int, width: int = 192) -> None:
        super().__init__()
        self.classes = classes
        self.trunk = Trunk(width, dilations=(2, 4, 1))
        self.classifier = nn.Linear(width + WIDTH, classes)
        nn.init.constant_(self.classifier.bias, EMPTY_LOGIT)
        self.box_features = nn.Sequential(nn.Linear(width, width // 2), nn.GELU())
        self.shared_sides = nn.Linear(width // 2, 4)
        self.class_sides = nn.Parameter(torch.zeros(classes, 4, width // 2))
        self.edge_features = nn.Linear(width, EDGE_WIDTH)
        self.edge_query = nn.Linear(width // 2, EDGE_WIDTH)
        self.class_queries = nn.Parameter(torch.zeros(classes, 1, EDGE_WIDTH))
        self.edge_hidden = nn.Linear(len(EDGE_POINTS) * EDGE_WIDTH + 2, width // 2)
        self.edge_moves = nn.Linear(width // 2, 4)
        nn.init.zeros_(self.edge_moves.weight)

    def cells(self, patches: Tensor) -> tuple[Tensor, Tensor, Tensor, Tensor]:
        """Logits (cells, classes), box features (cells, width / 2), centres (cells, 2), and the
        map that edges are refined on, (1, EDGE_WIDTH, rows, columns)."""
        hidden = self.trunk(patches)
        logits = self.classifier(torch.cat([hidden, WIDE_LAYER_GAIN * patches[..., -WIDTH:]], -1))
        return (
            logits.flatten(0, 2).float(),
            self.box_features(hidden).flatten(0, 2).float(),
            cell_positions(patches).flatten(0, 2),
            self.edge_features(hidden).permute(0, 3, 1, 2).float(),
        )

    def boxes(self, features: Tensor, centres: Tensor, classes: Tensor) -> Tensor:
        """(K, M, width / 2), (K, M, 2), (K,) -> M boxes for each class, (K, M, 4), in shares."""
        weights = self.shared_sides.weight + WIDE_LAYER_GAIN * self.class_sides[classes]
        sides = features @ weights.transpose(1, 2) + self.shared_sides.bias
        reach = CELL_SIDE * ((sides + 1).clamp(max=4).exp() - 0.5)
        return torch.cat([centres - reach[..., :2], centres + reach[..., 2:]], dim=-1)

    def refined(self, boxes: Tensor, features: Tensor, classes: Tensor, edges: Tensor) -> Tensor:
        """The same (K, M, 4) boxes, with each side moved."""
        boxes = boxes.detach().clamp(0, 1)
        low, size = boxes[..., :2], (boxes[..., 2:] - boxes[..., :2]).clamp(min=CELL_SIDE / 4)
        points = low[:, :, None] + size[:, :, None] * torch.tensor(EDGE_POINTS)
        seen = functional.grid_sample(
            edges, 2 * points.flatten(0, 1)[None] - 1, align_corners=False
        )
        query = self.edge_query(features) + self.class_queries[classes] + 1
        seen = seen[0].permute(1, 2, 0) * query.flatten(0, 1)[:, None]
        hidden = self.edge_hidden(torch.cat([seen.flatten(1), size.flatten(0, 1).log() / 2], 1))
        moves = self.edge_moves(functional.gelu(hidden.reshape_as(features) + features))
        return torch.add(boxes, 0.2 * moves * torch.cat([size, size], -1))

    def forward(self, patches: Tensor) -> tuple[Tensor, Tensor, Tensor]:
        """Boxes, classes and scores of the CANDIDATES best, best first."""
        logits, features, centres, edges = self.cells(patches)
        # A grid has at least half of PATCHES, whatever the photo's shape.
        best, indices = logits.flatten().topk(min(CANDIDATES, self.classes * PATCHES // 2))
        cells, classes = indices // self.classes, indices % self.classes
        boxes = self.boxes(features[cells][:, None], centres[cells][:, None], classes)
        boxes = self.refined(boxes, features[cells][:, None], classes, edges)
        return boxes[:, 0].clamp(0, 1), classes, best.sigmoid()


@dataclass(frozen=True, eq=False)
class ObjectExample:
    """`absence` (classes,) is how far a missing box shows that a class is absent, from 0 to 1.

    `chances` are those that each box is right, where a teacher gave it.
    """

    features: StoredFeatures
    boxes: Boxes
    classes: IntArray
    absence: FloatArray
    chances: FloatArray | None = None


def object_loss(head: ObjectHead, example: ObjectExample) -> Tensor:
    outputs = head.cells(patch_tensor(example.features))
    with torch.autocast("cpu", enabled=False):
        return _loss(head, example, *outputs)


def _loss(
    head: ObjectHead,
    example: ObjectExample,
    logits: Tensor,
    features: Tensor,
    centres: Tensor,
    edges: Tensor,
) -> Tensor:
    truth = torch.as_tensor(example.boxes, dtype=torch.float32)[:, None]
    classes, absence = torch.as_tensor(example.classes), torch.as_tensor(example.absence)
    chances = 1.0 if example.chances is None else torch.as_tensor(example.chances)[:, None]
    with torch.no_grad():
        overlaps, _ = _overlaps(head.boxes(features[None], centres[None], classes), truth)
        cells, shares = _assigned(logits.T[classes].sigmoid(), overlaps, centres, truth)

    chosen = functional.embedding(cells, features)
    first = head.boxes(chosen, centres[cells], classes)
    both = torch.stack([first, head.refined(first, chosen, classes, edges)])
    overlaps, giou = _overlaps(both, truth)
    targets = chances * shares * overlaps[1].detach().clamp(min=0.1)
    box_loss = ((1 - giou) * (targets + 0.1 * chances) * (targets > 0)).sum()

    places = cells * head.classes + classes[:, None]
    quality = torch.zeros(logits.numel())
    quality = quality.scatter_reduce(0, places.flatten(), targets.flatten(), "amax").view_as(logits)
    errors = logits.detach().sigmoid() - quality
    slopes = FOCAL_GAIN * errors**3 * absence.maximum(quality.sign())
    # The focal loss's gradient, without the logarithms that would take a tenth of a step's time.
    focal = (slopes * (logits - logits.detach() + errors)).sum()
    return (focal + BOX_WEIGHT * box_loss) / USUAL_TARGET_SUM


def _assigned(
    scores: Tensor, overlaps: Tensor, centres: Tensor, truth: Tensor
) -> tuple[Tensor, Tensor]:
    """For each object, the cells that find it best, and how well beside the best of them."""
    halves = (truth[..., 2:] - truth[..., :2]) / 2 + CELL_SIDE / 2
    x, y = ((centres - (truth[..., :2] + truth[..., 2:]) / 2) / halves).abs().unbind(-1)
    central = (x.maximum(y) < 1.1) * (-(x**2 + y**2).clamp(max=3)).exp()
    fitness, cells = (central * scores**0.5 * (overlaps + 0.05) ** 2).topk(CELLS_PER_OBJECT)
    return cells, (fitness / fitness[:, :1].clamp(min=1e-12)) ** 0.5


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
