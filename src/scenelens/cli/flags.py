"""The flags that several commands share, and what they build."""

import argparse
import sys
from collections.abc import Callable
from contextlib import AbstractContextManager, nullcontext, suppress
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING, TextIO, TypeAlias, get_args

from scenelens.core.errors import InputError, require_extra
from scenelens.core.options import TASKS, Options, Precision, Profile, RoomMode

if TYPE_CHECKING:
    from scenelens.collection.batch import Workers
    from scenelens.pipeline.analyzer import Analyzer
    from scenelens.runtime.model_folder import ModelFolder
    from scenelens.runtime.network import Runtime
    from scenelens.training.features import FeatureCache

Commands: TypeAlias = "argparse._SubParsersAction[argparse.ArgumentParser]"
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


def add_runtime_flags(command: argparse.ArgumentParser) -> None:
    add = command.add_argument
    add("--weights", type=Path, metavar="DIR", help="read the backbones here, not from the hub")
    add("--precision", choices=get_args(Precision), default="auto", help="auto: chosen by CPU")
    add("--threads", type=int, metavar="N", help="use at most this many cores")


def add_analysis_flags(command: argparse.ArgumentParser) -> None:
    add = command.add_argument
    add(
        "--profile", choices=get_args(Profile), default=Options.profile, help="default: %(default)s"
    )
    add(
        "--tasks",
        default=Options.tasks,
        metavar="NAME,...",
        help=f"find only these, and what they are made from: {', '.join(TASKS)}",
    )
    add("--find", default=(), metavar="WORD,...", help="also look for these things")
    add("--room", choices=get_args(RoomMode), default="auto", help="auto: if the photo shows one")
    add("--fov", type=float, metavar="DEGREES", help="across the width; default: EXIF, else lines")
    add("--camera-height", type=float, metavar="METRES", help="scales the room; 1.5 is assumed")
    add("--ceiling-height", type=float, metavar="METRES", help="scales a room whose ceiling shows")
    add("--min-score", type=float, metavar="X", help="for objects and relations; 0 keeps all")
    add(
        "--max-relations",
        type=int,
        metavar="N",
        default=Options.max_relations,
        help="default: %(default)s",
    )
    add("--model", type=Path, metavar="DIR", help="a model folder, in place of the built-in one")
    add("--device", default="cpu", help="for the backbones: cpu, cuda or cuda:N")
    add_runtime_flags(command)


def runtime_from(arguments: argparse.Namespace, device: str = "cpu") -> "Runtime":
    from scenelens.runtime.network import Runtime

    runtime = Runtime(precision=arguments.precision, device=device, threads=arguments.threads)
    runtime.cap_libraries()
    return replace(runtime, weights=arguments.weights or runtime.weights)


def analyzer_from(arguments: argparse.Namespace) -> "Analyzer":
    from scenelens.pipeline.analyzer import Analyzer
    from scenelens.runtime.model_folder import BUILT_IN

    options = Options(
        room=arguments.room,
        min_score=arguments.min_score,
        max_relations=arguments.max_relations,
        find=arguments.find,
        fov=arguments.fov,
        camera_height=arguments.camera_height,
        ceiling_height=arguments.ceiling_height,
        profile=arguments.profile,
        tasks=arguments.tasks,
    )
    runtime = runtime_from(arguments, arguments.device)
    return Analyzer(options, runtime=runtime, model=arguments.model or BUILT_IN)


def add_batch_flags(command: argparse.ArgumentParser) -> None:
    add = command.add_argument
    add("--fps", type=_fps, default=1.0, metavar="N", help="frames a second of a video; default: 1")
    add(
        "--exclude",
        action="append",
        default=[],
        metavar="PATTERN",
        help="pass over the files and folders that match, such as '*.gif'; may be repeated",
    )
    add("--scheduler", metavar="ADDRESS", help="run on this Dask cluster, such as tcp://host:8786")


def workers_from(
    arguments: argparse.Namespace, analyzer: "Analyzer"
) -> AbstractContextManager["Workers"]:
    from scenelens.collection.batch import ThisMachine

    if arguments.scheduler is None:
        return nullcontext(ThisMachine(analyzer))
    require_extra("cluster", "A cluster", "distributed")
    from scenelens.collection.cluster import connect

    return connect(arguments.scheduler, analyzer)


def _fps(text: str) -> float:
    from fractions import Fraction

    from scenelens.media.video import check_fps

    try:
        fps = float(Fraction(text))
    except (ValueError, ArithmeticError):
        raise argparse.ArgumentTypeError(f"{text!r} is not a number like 2, 0.5 or 1/60") from None
    try:
        check_fps(fps)
    except ValueError as error:
        raise argparse.ArgumentTypeError(str(error)) from None
    return fps


def check_jsonl(name: str | None, in_use: Path | None, content: str) -> None:
    """Refuse the name of a photo, of a folder, or of the file `in_use`, which holds `content`."""
    from scenelens.collection.walk import MEDIA_SUFFIXES

    if name and name.lower().endswith(MEDIA_SUFFIXES):
        raise InputError(
            f"{name} is the name of a photo or video. Give --jsonl a name such as out.jsonl."
        )
    if name and Path(name).is_dir():
        raise InputError(f"{name} is a folder. Give --jsonl a name such as out.jsonl.")
    if name and in_use and Path(name).resolve() == in_use.resolve():
        raise InputError(f"{in_use} holds {content}. Give --jsonl another name.")


def jsonl_is_file(name: str | None) -> bool:
    """If not, `--jsonl` names standard output, a pipe or a device."""
    if name is None or name in ("-", "/dev/stdout") or Path(name).is_relative_to("/dev/fd"):
        return False
    return Path(name).is_file() or not Path(name).exists()


def jsonl_stream(name: str) -> AbstractContextManager[TextIO]:
    if name == "-":
        return nullcontext(sys.stdout)
    return Path(name).open("a", encoding="utf-8", newline="\n")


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


def cache_from(arguments: argparse.Namespace) -> "FeatureCache":
    from scenelens.training.features import FeatureCache

    folder = work_from(arguments) / "features"
    return FeatureCache(folder, runtime_from(arguments), arguments.cache_limit * 1e9)


def start_from(arguments: argparse.Namespace) -> "ModelFolder":
    from scenelens.runtime.model_folder import BUILT_IN, ModelFolder

    return ModelFolder(arguments.start or BUILT_IN)
