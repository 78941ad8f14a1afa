"""The flags of the commands that work through many files, and what they build."""

import argparse
from contextlib import AbstractContextManager, nullcontext
from typing import TYPE_CHECKING

from scenelens.core.errors import require_extra

if TYPE_CHECKING:
    from scenelens.collection.batch import Workers
    from scenelens.pipeline.analyzer import Analyzer


def add_batch_flags(command: argparse.ArgumentParser) -> None:
    add = command.add_argument
    add("--fps", type=_fps, default=1.0, metavar="N", help="frames a second of a video; default: 1")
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
