"""The model folder that training writes, and the weights that it inherits from another."""

import shutil
from collections.abc import Collection, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field
from pathlib import Path
from typing import TypeVar

import numpy as np
import onnx
import torch
from onnx import numpy_helper
from torch import nn

from scenelens.core.arrays import IntArray
from scenelens.core.errors import InputError
from scenelens.runtime.backbones import Embedder
from scenelens.runtime.labels import TABLES, LabelCoder, nearest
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
    "class_queries": 0,
    "label.weight": 0,
    "label.bias": 0,
}
PREDICATE_AXES = {"predicate.weight": 0, "predicate.bias": 0}


def labelled_folder(path: Path, vocabulary: Vocabulary, runtime: Runtime) -> ModelFolder:
    """Write a vocabulary and the embeddings of its classes. Heads that are there already stay."""
    exists = (path / "model.json").exists()
    folder = ModelFolder(path) if exists else ModelFolder.create(path, vocabulary)
    folder.save_entries(vocabulary=vocabulary)
    folder.save_tables(TABLES, vectors=Embedder(runtime)(vocabulary.classes).astype(np.float16))
    return folder


def copy_heads(source: ModelFolder, target: ModelFolder, without: Collection[str] = ()) -> None:
    """A head of the source takes the place of the target's own, in the current format."""
    for path in source.path.glob("*.onnx"):
        if path.stem not in without:
            shutil.copyfile(path, target.graph(path.stem))
    for path in source.path.glob("*.safetensors"):
        if path.stem not in without and (tables := source.tables(path.stem)):
            target.save_tables(path.stem, **tables)
    entries = {name: each for name, each in vars(source.manifest).items() if source.has(name)}
    target.save_entries(**{name: each for name, each in entries.items() if name not in without})


@contextmanager
def new_folder(out: Path) -> Iterator[Path]:
    """Yield a folder to write a model in, which becomes `out` if the block succeeds."""
    if out.exists() and (not out.is_dir() or any(out.iterdir())):
        raise InputError(f"{out} is in use. Give a new folder, or remove it.")
    out = out.resolve()
    partial = out.with_name(f".{out.name}.scenelens-partial")
    shutil.rmtree(partial, ignore_errors=True)  # A run that was killed leaves it.
    partial.mkdir(parents=True)
    try:
        yield partial
        if out.exists():
            out.rmdir()
        partial.rename(out)
    finally:
        shutil.rmtree(partial, ignore_errors=True)


@contextmanager
def derived_folder(
    out: Path, source: ModelFolder, without: Collection[str] = ()
) -> Iterator[ModelFolder]:
    """`new_folder`, begun as a copy of `source` that lacks the heads named in `without`."""
    with new_folder(out) as partial:
        folder = ModelFolder.create(partial, source.vocabulary)
        copy_heads(source, folder, without)
        yield folder


@dataclass(frozen=True, eq=False)
class Inheritance:
    """For each new class, by head, and for each new predicate, the nearest one of `source`.

    Without them, the vocabulary is the same.
    """

    source: ModelFolder
    classes: Mapping[str, IntArray] = field(default_factory=dict)
    predicates: IntArray | None = None

    @classmethod
    def of(cls, source: ModelFolder, vocabulary: Vocabulary, runtime: Runtime) -> "Inheritance":
        labels, manifest = LabelCoder(source, runtime), source.manifest
        classes = {
            head: nearest(labels(vocabulary.classes), labels.of_classes(entry.classes))
            for head, entry in (("objects", manifest.objects), ("relations", manifest.relations))
            if entry
        }
        predicates = _nearest_predicates(
            vocabulary.predicates, source.vocabulary, Embedder(runtime)
        )
        return cls(source, classes, predicates)

    def __call__(self, network: Module, head: str) -> Module:
        """Fill in each weight that the source's `head` has in the same shape."""
        if not self.source.has(head):
            return network
        weights, classes = network.state_dict(), self.classes.get(head)
        for tensor in onnx.load(self.source.graph(head)).graph.initializer:
            name, values = tensor.name.removesuffix(HALVED_SUFFIX), numpy_helper.to_array(tensor)
            for axes, rows in ((CLASS_AXES, classes), (PREDICATE_AXES, self.predicates)):
                if name in axes and rows is not None:
                    values = values.take(rows, axes[name])
            if name in weights and weights[name].shape == values.shape:
                weights[name].copy_(torch.tensor(values))
        return network


def _nearest_predicates(predicates: Sequence[str], source: Vocabulary, embed: Embedder) -> IntArray:
    named = np.array([source.predicate_index(name) for name in predicates])
    return np.where(named == UNKNOWN, nearest(embed(predicates), embed(source.predicates)), named)
