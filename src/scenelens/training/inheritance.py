"""Start a network from the weights of a trained head that has another vocabulary."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import TypeVar

import numpy as np
import onnx
import torch
from onnx import numpy_helper
from torch import nn

from scenelens.core.arrays import IntArray
from scenelens.runtime.backbones import Embedder
from scenelens.runtime.labels import LabelCoder
from scenelens.runtime.model_folder import ModelFolder
from scenelens.runtime.network import Runtime
from scenelens.training.export import HALVED_SUFFIX
from scenelens.vocabulary import UNKNOWN, Vocabulary

Module = TypeVar("Module", bound=nn.Module)
# The weights that have an entry for each class or predicate, and along which axis.
CLASS_AXES = {
    "classifier.weight": 0,
    "classifier.bias": 0,
    "class_sides": 0,
    "label.weight": 0,
    "label.bias": 0,
}
PREDICATE_AXES = {"predicate.weight": 0, "predicate.bias": 0}


@dataclass(frozen=True, eq=False)
class Inheritance:
    """For each new class and predicate, the one of `source` that is nearest in meaning.

    Without them, the vocabulary is the same.
    """

    source: ModelFolder
    classes: IntArray | None = None
    predicates: IntArray | None = None

    @classmethod
    def of(cls, source: ModelFolder, vocabulary: Vocabulary, runtime: Runtime) -> "Inheritance":
        classes = LabelCoder(source, runtime)(vocabulary.classes).classes
        predicates = _nearest(vocabulary.predicates, source.vocabulary, Embedder(runtime))
        return cls(source, classes, predicates)

    def __call__(self, network: Module, head: str) -> Module:
        """Fill in each weight that the source's `head` has in the same shape."""
        if not self.source.has(head):
            return network
        weights = network.state_dict()
        for tensor in onnx.load(self.source.graph(head)).graph.initializer:
            name, values = tensor.name.removesuffix(HALVED_SUFFIX), numpy_helper.to_array(tensor)
            for axes, rows in ((CLASS_AXES, self.classes), (PREDICATE_AXES, self.predicates)):
                if name in axes and rows is not None:
                    values = values.take(rows, axes[name])
            if name in weights and weights[name].shape == values.shape:
                weights[name].copy_(torch.tensor(values))
        return network


def _nearest(predicates: Sequence[str], source: Vocabulary, embed: Embedder) -> IntArray:
    named = np.array([source.predicate_index(name) for name in predicates])
    alike = embed(predicates) @ embed(source.predicates).T
    return np.where(named == UNKNOWN, alike.argmax(axis=1), named)
