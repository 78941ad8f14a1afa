"""The flags that every `scenelens train` command has."""

import argparse
import importlib.util
from pathlib import Path
from typing import TYPE_CHECKING

from scenelens.cli.flags import add_runtime_flags, runtime_from
from scenelens.errors import InputError, ModelError

if TYPE_CHECKING:
    from scenelens.runtime.model_folder import ModelFolder
    from scenelens.training.features import FeatureCache

CACHE_LIMIT_GB = 20.0


def count(text: str) -> int:
    """An argument's type: a whole number from 1."""
    if int(text) < 1:
        raise ValueError(text)
    return int(text)


def seed(text: str) -> int:
    """An argument's type: a whole number from 0."""
    if int(text) < 0:
        raise ValueError(text)
    return int(text)


def add_training_flags(command: argparse.ArgumentParser) -> None:
    add = command.add_argument
    add("--out", type=Path, metavar="DIR", required=True, help="the new model folder")
    add(
        "--from",
        dest="start",
        type=Path,
        metavar="DIR",
        help="the model folder to start from; default: the built-in one",
    )
    add("--work", type=Path, metavar="DIR", help="features and checkpoints; default: OUT.work")
    add(
        "--cache-limit",
        type=float,
        metavar="GB",
        default=CACHE_LIMIT_GB,
        help="features past this are computed again at each use; default: %(default)s",
    )
    add("--epochs", type=count, metavar="N", help="passes over the data")
    add("--seed", type=seed, default=0)
    add("--device", default="cpu", help="cpu, cuda or cuda:N")
    add_runtime_flags(command)


def check_training(arguments: argparse.Namespace) -> None:
    """Call this before importing `scenelens.training`."""
    if not all(map(importlib.util.find_spec, ("torch", "onnx"))):
        raise ModelError('Training needs PyTorch. In a clone, run: pip install ".[train]"')
    from scenelens.training.devices import check_device

    check_device(arguments.device)
    if work_from(arguments).resolve().is_relative_to(arguments.out.resolve()):
        raise InputError(f"{arguments.work} lies in {arguments.out}. Give --work another folder.")


def work_from(arguments: argparse.Namespace) -> Path:
    return arguments.work or Path(f"{arguments.out.resolve()}.work")


def cache_from(arguments: argparse.Namespace) -> "FeatureCache":
    from scenelens.training.features import FeatureCache

    folder = work_from(arguments) / "features"
    return FeatureCache(folder, runtime_from(arguments), arguments.cache_limit * 1e9)


def start_from(arguments: argparse.Namespace) -> "ModelFolder":
    from scenelens.runtime.model_folder import BUILT_IN, ModelFolder

    return ModelFolder(arguments.start or BUILT_IN)
