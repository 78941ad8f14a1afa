"""The flags that several commands share, and what they build."""

import argparse
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING, TypeAlias, get_args

from scenelens.core.options import TASKS, Options, Precision, Profile, RoomMode

if TYPE_CHECKING:
    from scenelens.pipeline.analyzer import Analyzer
    from scenelens.runtime.network import Runtime

Commands: TypeAlias = "argparse._SubParsersAction[argparse.ArgumentParser]"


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
        fov=arguments.fov,
        camera_height=arguments.camera_height,
        ceiling_height=arguments.ceiling_height,
        profile=arguments.profile,
        tasks=arguments.tasks,
    )
    runtime = runtime_from(arguments, arguments.device)
    return Analyzer(options, runtime=runtime, model=arguments.model or BUILT_IN)
