"""Neural Motifs, with the paper's spatial gate and pair filter as switches."""

from pathlib import Path

import numpy as np
import torch
from torch import Tensor, nn

from scenelens.core.arrays import Calibration, FloatArray
from scenelens.core.options import Design
from scenelens.relations.inputs import (
    APPEARANCE_WIDTH,
    INPUTS,
    OBJECT_FEATURES,
    OBJECT_INPUTS,
    PAIR_FEATURES,
    PairedObjects,
)
from scenelens.relations.predictor import HEAD
from scenelens.relations.prior import PAIR_PRIORS, PairCounts, RelationPrior
from scenelens.runtime.backbones import EMBEDDING_WIDTH
from scenelens.runtime.encoder import WIDTH
from scenelens.runtime.model_folder import ModelFolder, RelationEntry
from scenelens.training.export import Inputs, export_head

DROPOUT = 0.3
APPEARANCE_DROPOUT = 0.4
# Embeddings are unit vectors, whose entries are small beside the other inputs.
LABEL_GAIN = 10.0
PAPER_CUES = 3


class HighwayLstm(nn.Module):
    """A bidirectional LSTM layer, and a gate that lets its input pass by it."""

    def __init__(self, width: int) -> None:
        super().__init__()
        self.lstm = nn.LSTM(width, width // 2, batch_first=True, bidirectional=True)
        self.gate = nn.Linear(width, width)
        self.dropout = nn.Dropout(DROPOUT)

    def forward(self, objects: Tensor) -> Tensor:
        gate = torch.sigmoid(self.gate(objects) - 1)
        return torch.add(gate * self.dropout(self.lstm(objects)[0]), (1 - gate) * objects)


class PaperGate(nn.Module):
    """Relative size, centre distance and IoU, each from 0 to 1, through a 1x1 convolution."""

    def __init__(self, width: int) -> None:
        super().__init__()
        self.convolution = nn.Linear(PAPER_CUES, width)

    def forward(self, product: Tensor, geometry: Tensor, priors: Tensor) -> Tensor:
        log_ratio, distance, overlap = geometry[:, :PAPER_CUES].unbind(dim=1)
        cues = torch.stack([torch.sigmoid(3 * log_ratio), distance / 8**0.5, overlap / 2], dim=1)
        return product * torch.sigmoid(self.convolution(cues))


class FullGate(nn.Module):
    """Signed geometry and the pair prior both gate the product and add to it."""

    def __init__(self, width: int, pair_width: int) -> None:
        super().__init__()
        self.cues = nn.Sequential(
            nn.Linear(PAIR_FEATURES + PAIR_PRIORS, width),
            nn.GELU(),
            nn.Linear(width, 2 * pair_width),
        )
        self.mix = nn.Sequential(
            nn.GELU(), nn.Dropout(DROPOUT), nn.Linear(pair_width, pair_width), nn.GELU()
        )

    def forward(self, product: Tensor, geometry: Tensor, priors: Tensor) -> Tensor:
        measures = torch.cat([geometry, priors[:, -PAIR_PRIORS:] / 3], dim=1)
        gate, shift = self.cues(measures).chunk(2, dim=1)
        mixed: Tensor = self.mix(product * gate.sigmoid() + shift)
        return mixed


class RelationNetwork(nn.Module):
    """docs/training.md gives the inputs and outputs, which a user's own module has too."""

    def __init__(self, classes: int, predicates: int, class_pairs: int, design: Design) -> None:
        super().__init__()
        self.design, width, pair_width = design, design.width, design.pair_width
        self.appearance = nn.Sequential(
            nn.Dropout(APPEARANCE_DROPOUT), nn.Linear(APPEARANCE_WIDTH, width, bias=False)
        )
        self.word = nn.Sequential(nn.Dropout(DROPOUT / 2), nn.Linear(EMBEDDING_WIDTH, width))
        self.box = nn.Linear(OBJECT_FEATURES, width)
        # Doubt about a box has no effect until detections have taught one.
        nn.init.zeros_(self.box.weight[:, -1])
        self.object_context = _highway(width, design.object_layers)

        self.label_decoder = nn.LSTM(width, width // 2, batch_first=True)
        self.label = nn.Linear(width // 2 + width, classes)

        self.edge_input = nn.Sequential(nn.Linear(2 * width, width), nn.Dropout(DROPOUT))
        self.edge_context = _highway(width, design.edge_layers)
        self.roles = nn.Linear(width, 2 * pair_width)
        self.union = nn.Sequential(
            nn.Dropout(APPEARANCE_DROPOUT), nn.Linear(WIDTH, pair_width, bias=False)
        )
        self.gate: nn.Module | None = None
        if design.gate == "paper":
            self.gate = PaperGate(pair_width)
        elif design.gate == "full":
            self.gate = FullGate(width, pair_width)

        self.related = nn.Linear(pair_width, 1)
        self.predicate = nn.Linear(pair_width, predicates)
        self.soft_filter = nn.Parameter(torch.zeros(PAIR_PRIORS))
        self.bias_weights = nn.Parameter(torch.full((predicates,), 0.7))
        trained = class_pairs if design.frequency_bias == "trained" else 0
        self.bias_changes = nn.Embedding(1 + trained, 1 + predicates, padding_idx=0)
        nn.init.zeros_(self.bias_changes.weight)

    def forward(
        self,
        labels: Tensor,
        boxes: Tensor,
        appearances: Tensor,
        pairs: Tensor,
        geometry: Tensor,
        unions: Tensor,
        priors: Tensor,
        class_pairs: Tensor,
    ) -> tuple[Tensor, Tensor, Tensor]:
        words = self.word(LABEL_GAIN * labels)
        objects = words + self.box(boxes)
        if self.design.pixels:
            objects = objects + self.appearance(appearances / 2)
        context = self.object_context(objects)
        classes = self.label(torch.cat([self.label_decoder(context)[0], context], dim=-1))
        if not self.design.context:
            return classes, priors[:, -PAIR_PRIORS], priors[:, :-PAIR_PRIORS]

        edges = self.edge_context(self.edge_input(torch.cat([context, words], dim=-1)))
        subjects, objects = (1 + self.roles(edges).flatten(0, 1)).chunk(2, dim=-1)
        product = subjects.index_select(0, pairs[:, 0]) * objects.index_select(0, pairs[:, 1])
        if self.design.pixels and self.design.union:
            product = product * (1 + self.union(unions / 4))
        if self.gate:
            product = self.gate(product, geometry, priors)
        related, predicates = self._bias(priors, class_pairs)
        if self.design.pair_filter == "soft":
            related = related + priors[:, -PAIR_PRIORS:] @ self.soft_filter
        return classes, related + self.related(product)[:, 0], predicates + self.predicate(product)

    def _bias(self, priors: Tensor, class_pairs: Tensor) -> tuple[Tensor | float, Tensor | float]:
        odds, frequencies = priors[:, -PAIR_PRIORS], priors[:, :-PAIR_PRIORS]
        if self.design.frequency_bias == "off":
            return 0.0, 0.0
        if self.design.frequency_bias == "counted":
            return odds, self.bias_weights * frequencies
        changes = self.bias_changes(class_pairs)
        return odds + changes[:, 0], frequencies + changes[:, 1:]


def _highway(width: int, layers: int) -> nn.Module:
    return nn.Sequential(*(HighwayLstm(width) for _ in range(layers)))


def example_inputs(predicates: int, objects: int = 3, pairs: int = 5) -> Inputs:
    """Made-up inputs of one image."""
    random = np.random.default_rng(objects)

    def noise(*shape: int) -> FloatArray:
        return random.normal(0, 0.1, shape).astype(np.float32)

    nothing = np.zeros((0, 3), int), np.zeros(0)
    counts = PairCounts.of(*nothing, predicates), PairCounts.of(*nothing, 2)
    paired = PairedObjects(
        noise(objects, EMBEDDING_WIDTH),
        boxes=np.sort(random.random((objects, 2, 2)), axis=1).reshape(-1, 4),
        scores=random.random(objects),
        classes=np.zeros(objects, int),
        pairs=random.integers(objects, size=(pairs, 2)),
        prior=RelationPrior(noise(1, EMBEDDING_WIDTH), *counts),
        appearances=lambda: noise(objects, APPEARANCE_WIDTH),
        unions=lambda: noise(pairs, WIDTH),
    )
    return {
        name: (torch.as_tensor(each), {1: "objects"} if name in OBJECT_INPUTS else {0: "pairs"})
        for name, each in paired.inputs(INPUTS).items()
    }


def export_relations(network: nn.Module, predicates: int, path: Path) -> None:
    """The graph takes only the inputs that the network uses."""
    export_head(network, example_inputs(predicates), ["classes", "related", "predicates"], path)


def save_relations(
    network: nn.Module,
    prior: RelationPrior,
    design: Design,
    model: ModelFolder,
    calibration: Calibration,
    min_score: float,
    *,
    blind: bool = False,
) -> None:
    """If `blind`, it will be shown the photo to name objects, but not to relate them."""
    export_relations(network, len(model.vocabulary.predicates), model.graph(HEAD))
    model.save_tables(HEAD, **prior.tables())
    entry = RelationEntry(
        model.vocabulary.classes,
        min_score,
        calibration,
        names_from_pixels=design.pixels,
        relates_from_pixels=not blind,
        hard_filter=design.pair_filter == "hard",
    )
    model.save_entries(relations=entry)
