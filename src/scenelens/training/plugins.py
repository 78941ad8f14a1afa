"""A user's own PyTorch relation module."""

import hashlib
import importlib.util
import sys
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

import torch
from torch import nn

from scenelens.core.errors import InputError
from scenelens.training.export import Inputs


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
            raise InputError(f"--network is {name!r}. Give an existing FILE.py:CLASS.")
        sys.modules[spec.name] = module = importlib.util.module_from_spec(spec)
        spec.loader.exec_module(module)
        if not callable(build := getattr(module, attribute, None)):
            raise InputError(f"{file} has no class {attribute!r}.")
        digest = hashlib.sha256(Path(file).read_bytes() + attribute.encode()).hexdigest()
        return cls(name, build, digest)

    def __call__(self, classes: int, predicates: int, inputs: Inputs) -> nn.Module:
        """Build the module, and check the shapes of its outputs on 3 objects and 5 pairs."""
        network = self.build(classes, predicates)
        with torch.no_grad():
            outputs = network.eval()(**{name: example for name, (example, _) in inputs.items()})
        found = [tuple(each.shape) for each in outputs]
        if found != (expected := [(1, 3, classes), (5,), (5, predicates)]):
            raise InputError(
                f"{self.name} gives the shapes {found} for 3 objects and 5 pairs, not {expected}."
            )
        return network
