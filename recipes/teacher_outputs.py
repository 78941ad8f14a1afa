"""What the teachers say of a cached photo's regions, in terms of the vocabulary's names."""

from functools import cached_property

import numpy as np
import torch
from photo_sets import Shot
from recipe import Recipe
from safetensors.numpy import load_file
from torch.nn import functional

from scenelens.core.arrays import Boxes, FloatArray
from scenelens.runtime.encoder import box_weights

SIGLIP_GRID = 14


class Teachers:
    def __init__(self, recipe: Recipe) -> None:
        self.texts = load_file(recipe.work / "texts.safetensors")
        self._work = recipe.work

    def owl(self, shot: Shot) -> tuple[Boxes, FloatArray]:
        """OWL-ViT's boxes (N, 4), and its logits (N, names)."""
        stored = load_file(shot.file("owl"))
        scores = _product(stored["e"], self.texts["owl"] * stored["q"])
        return stored["boxes"], (scores + stored["shift"][:, None]) * stored["scale"][:, None]

    def siglip(self, shot: Shot, boxes: Boxes) -> FloatArray:
        """Its pooling head, with each box's patches in place of its attention. -> (N, 768)."""
        tokens = torch.as_tensor(load_file(shot.file("owl"))["tokens"]).float()
        means = torch.as_tensor(box_weights(boxes, SIGLIP_GRID, SIGLIP_GRID)) @ tokens
        return self._pooled(self._linear(means, "attention.in_proj_", slice(1536, None)))

    def siglip_whole(self, shot: Shot) -> FloatArray:
        """The photo's own vector, with the head's attention. -> (768,)."""
        tokens = torch.as_tensor(load_file(shot.file("owl"))["tokens"]).float()
        query = self._linear(self._head["probe"][0], "attention.in_proj_", slice(768))
        keys, values = self._linear(tokens, "attention.in_proj_", slice(768, None)).chunk(2, -1)
        heads = (each.view(-1, 12, 64).transpose(0, 1) for each in (query, keys, values))
        return self._pooled(functional.scaled_dot_product_attention(*heads).reshape(1, -1))[0]

    def _pooled(self, values: torch.Tensor) -> FloatArray:
        mixed, head = self._linear(values, "attention.out_proj."), self._head
        normed = functional.layer_norm(
            mixed, (768,), head["layernorm.weight"], head["layernorm.bias"], 1e-6
        )
        hidden = functional.gelu(self._linear(normed, "mlp.fc1."), approximate="tanh")
        return functional.normalize((mixed + self._linear(hidden, "mlp.fc2.")).float()).numpy()

    def _linear(self, inputs: torch.Tensor, name: str, rows: slice = slice(None)) -> torch.Tensor:
        weight, bias = self._head[f"{name}weight"][rows], self._head[f"{name}bias"][rows]
        return functional.linear(inputs.bfloat16(), weight, bias)

    @cached_property
    def _head(self) -> dict[str, torch.Tensor]:
        stored = load_file(self._work / "siglip_head.safetensors")
        return {name: torch.as_tensor(value).bfloat16() for name, value in stored.items()}


def _product(rows: np.ndarray, columns: FloatArray) -> FloatArray:
    """PyTorch's product is several times as fast as NumPy's."""
    return (torch.as_tensor(rows).float() @ torch.as_tensor(columns).T).numpy()
