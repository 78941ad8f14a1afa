"""A user's own PyTorch relation module."""

import hashlib
import importlib.util
import inspect
import sys
import tempfile
from collections.abc import Callable
from dataclasses import dataclass, replace
from pathlib import Path

import numpy as np
import torch
from torch import Tensor, nn

from scenelens.core.errors import InputError, ModelError
from scenelens.relations.inputs import INPUTS
from scenelens.runtime.network import Runtime
from scenelens.training.relations.network import example_inputs, export_relations

# Objects and pairs. A graph that was frozen at the size of its example fails on the others.
CHECKED_SIZES = ((3, 5), (1, 1), (2, 2), (11, 40))
# The export stores weights in fp16.
EXPORT_TOLERANCE = 0.02


class ByName(nn.Module):
    """Takes every input, and gives a module those that its `forward` names."""

    def __init__(self, module: nn.Module, asked: list[str]) -> None:
        super().__init__()
        self.module, self.asked = module, asked

    def forward(self, *in_order: Tensor, **named: Tensor) -> tuple[Tensor, ...]:
        named |= zip(INPUTS, in_order, strict=False)
        return tuple(self.module(**{name: named[name] for name in self.asked}))


@dataclass(frozen=True)
class Plugin:
    """`digest` names the code, so that a run does not resume from that of another version."""

    name: str
    build: Callable[[int, int], nn.Module]
    digest: str

    @classmethod
    def load(cls, name: str) -> "Plugin":
        """`name` is FILE.py:CLASS. An error in that file's own code keeps its traceback."""
        file, _, attribute = name.rpartition(":")
        spec = importlib.util.spec_from_file_location("scenelens_plugin", file)
        if not (spec and spec.loader and Path(file).is_file()):
            raise InputError(f"The network is {name!r}. Give an existing FILE.py:CLASS.")
        sys.modules[spec.name] = module = importlib.util.module_from_spec(spec)
        spec.loader.exec_module(module)
        if not callable(build := getattr(module, attribute, None)):
            raise InputError(f"{file} has no class {attribute!r}.")
        digest = hashlib.sha256(attribute.encode() + Path(file).read_bytes()).hexdigest()
        return cls(name, build, digest)

    def __call__(self, classes: int, predicates: int) -> nn.Module:
        module = self.build(classes, predicates)
        parameters = inspect.signature(module.forward).parameters.values()
        if any(each.kind is each.VAR_KEYWORD for each in parameters):
            return ByName(module, [*INPUTS])
        for each in parameters:
            if each.name not in INPUTS and each.default is each.empty:
                raise InputError(
                    f"{self.name} asks for the input {each.name!r}. "
                    f"Choose among: {', '.join(INPUTS)}."
                )
        return ByName(module, [each.name for each in parameters if each.name in INPUTS])

    def check(self, classes: int, predicates: int, runtime: Runtime) -> None:
        """Refuse, before any training, a module whose export would fail or give other results."""
        network = self(classes, predicates).eval()
        cases = [self._case(network, classes, predicates, *size) for size in CHECKED_SIZES]
        with tempfile.TemporaryDirectory() as folder:
            try:
                export_relations(network, predicates, path := Path(folder, "relations.onnx"))
                exported = replace(runtime, cache=Path(folder)).head(path)
                for given, outputs in cases:
                    found = exported(**{name: given[name].numpy() for name in exported.inputs})
                    for ours, theirs in zip(found, outputs, strict=True):
                        np.testing.assert_allclose(
                            ours, theirs, EXPORT_TOLERANCE, EXPORT_TOLERANCE, strict=True
                        )
            except (RuntimeError, AssertionError, ModelError) as error:
                cause = " ".join(str(error.__cause__ or error).split())
                raise InputError(
                    f"{self.name} does not export to ONNX for any number of objects and pairs. "
                    "Use operators of opset 17, and keep sizes as `x.shape[i]`, without `len`, "
                    f"`int` or loops over them. The cause: {cause}"
                ) from None

    def _case(
        self, network: nn.Module, classes: int, predicates: int, objects: int, pairs: int
    ) -> tuple[dict[str, Tensor], tuple[Tensor, ...]]:
        """Inputs of one size, and the module's outputs."""
        examples = example_inputs(predicates, objects, pairs)
        given = {name: example for name, (example, _) in examples.items()}
        with torch.no_grad():
            outputs = network(**given)
        found = [tuple(each.shape) for each in outputs]
        if found != (expected := [(1, objects, classes), (pairs,), (pairs, predicates)]):
            raise InputError(
                f"{self.name} gives the shapes {found} for {objects} objects and {pairs} pairs, "
                f"not {expected}."
            )
        return given, outputs
