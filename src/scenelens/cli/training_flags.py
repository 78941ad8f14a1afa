"""The flags that every `scenelens train` command has."""

import argparse
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING

from scenelens.cli.flags import add_runtime_flags, runtime_from
from scenelens.core.errors import InputError, require_extra

if TYPE_CHECKING:
    from scenelens.runtime.model_folder import ModelFolder
    from scenelens.training.features import FeatureCache

CACHE_LIMIT_GB = 20.0


def number(
    kind: Callable[[str], float], wanted: str, fits: Callable[[float], bool]
) -> Callable[[str], float]:
    """An argument's type, whose error says what is `wanted`."""

    def parsed(text: str) -> float:
        with suppress(ValueError):
            if fits(value := kind(text)):
                return value
        raise argparse.ArgumentTypeError(f"{text!r} is not {wanted}")

    return parsed


count = number(int, "a whole number from 1", lambda value: value >= 1)
from_zero = number(int, "a whole number from 0", lambda value: value >= 0)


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
    add("--seed", type=from_zero, default=0)
    add("--device", default="cpu", help="cpu, cuda or cuda:N")
    add_runtime_flags(command)


def prepare_training(arguments: argparse.Namespace) -> None:
    """Call this before importing `scenelens.training`."""
    require_extra("train", "Training, with PyTorch,", "torch", "onnx")
    from scenelens.training.loop import cap_threads, check_device

    check_device(arguments.device)
    cap_threads(runtime_from(arguments))
    if work_from(arguments).resolve().is_relative_to(arguments.out.resolve()):
        raise InputError(f"{arguments.work} lies in {arguments.out}. Give --work another folder.")


def work_from(arguments: argparse.Namespace) -> Path:
    return arguments.work or Path(f"{arguments.out.resolve()}.work")


def cache_from(arguments: argparse.Namespace, encoder: str) -> "FeatureCache":
    from scenelens.training.features import FeatureCache

    folder = work_from(arguments) / "features"
    return FeatureCache(folder, runtime_from(arguments), arguments.cache_limit * 1e9, encoder)


def start_from(arguments: argparse.Namespace) -> "ModelFolder":
    from scenelens.runtime.model_folder import BUILT_IN, ModelFolder

    return ModelFolder(arguments.start or BUILT_IN)
