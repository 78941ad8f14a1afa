"""Export SigLIP's two towers as graphs that hold no weights."""

from collections.abc import Sequence
from pathlib import Path

import numpy as np
import torch
import transformers
from torch import Tensor
from torch.nn import functional

from scenelens.relations.predictor import HEAD
from scenelens.runtime.backbones import SIDE, TOKENS, text_tokenizer
from scenelens.runtime.model_folder import ModelFolder
from scenelens.runtime.network import Runtime
from scenelens.runtime.weights import SIGLIP
from scenelens.training.backbones import Pretrained, export_without_weights
from scenelens.training.export import Inputs

USUAL_QUERIES = 100


class ImageTower(Pretrained):
    def __init__(self) -> None:
        super().__init__(transformers.SiglipVisionModel, SIGLIP)

    def forward(self, pixels: Tensor) -> Tensor:
        values = pixels.float().permute(0, 3, 1, 2) / 127.5 - 1
        return functional.normalize(self.model(values).pooler_output)


class TextTower(Pretrained):
    """Some photos are near every text. Taking off the mean of usual queries evens that out."""

    def __init__(self, usual: Sequence[str]) -> None:
        super().__init__(transformers.SiglipTextModel, SIGLIP)
        tokens = torch.tensor([each.ids for each in text_tokenizer(Runtime()).encode_batch(usual)])
        with torch.no_grad():
            self.mean = functional.normalize(self.model(tokens).pooler_output).mean(dim=0)

    def forward(self, tokens: Tensor) -> Tensor:
        return functional.normalize(self.model(tokens).pooler_output) - self.mean


def _commonest_triples(model: ModelFolder) -> list[str]:
    classes, predicates = model.vocabulary.classes, model.vocabulary.predicates
    tables = model.tables(HEAD)
    seen = tables["seen"][np.argsort(tables["counts"], kind="stable")[-USUAL_QUERIES:]]
    triples = zip(
        *np.unravel_index(seen, (len(classes), len(classes), len(predicates))), strict=True
    )
    return [f"{classes[s]} {predicates[p]} {classes[o]}" for s, o, p in triples]


def export_siglip(folder: Path) -> None:
    image = {"pixels": (torch.zeros(2, SIDE, SIDE, 3, dtype=torch.uint8), {0: "batch"})}
    export_without_weights(ImageTower(), image, ["embedding"], folder / "siglip_image.onnx")
    text = TextTower(_commonest_triples(ModelFolder()))
    tokens: Inputs = {"tokens": (torch.ones(1, TOKENS, dtype=torch.int64), {})}
    export_without_weights(text, tokens, ["embedding"], folder / "siglip_text.onnx")
