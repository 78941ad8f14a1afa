"""The flags of `scenelens train graphs` and `scenelens evaluate graphs`."""

import argparse
from pathlib import Path
from typing import TYPE_CHECKING, get_args

from scenelens.cli.flags import Commands, add_runtime_flags
from scenelens.cli.training_flags import (
    add_training_flags,
    count,
    from_zero,
    number,
    prepare_training,
)
from scenelens.core.options import PRESETS, FrequencyBias, Gate, PairFilter, Protocol, Split, Task

if TYPE_CHECKING:
    from scenelens.datasets.renaming import Renaming


def add_commands(train: Commands, evaluate: Commands) -> None:
    training = train.add_parser("graphs", help="a detector head and a relation network")
    scoring = evaluate.add_parser("graphs", help="recall of relations")
    for command in (training, scoring):
        add = command.add_argument
        add(
            "data",
            nargs="+",
            type=Path,
            metavar="DATA",
            help="COCO JSON, VRD, Visual Genome, GQA or VG-SGG.h5",
        )
        add(
            "--photos",
            action="append",
            default=[],
            type=Path,
            metavar="DIR",
            help="a folder of its photos; may be repeated",
        )
        add(
            "--boxes",
            type=Path,
            metavar="FILE",
            help="any detector's boxes, in place of the model's",
        )
        add = command.add_mutually_exclusive_group().add_argument
        add("--rename", type=Path, metavar="FILE", help="JSON with new names for labels")
        add("--aliases", action="store_true", help="rename as the built-in vocabulary's aliases do")
    _add_training(training)
    _add_scoring(scoring)


def _add_training(command: argparse.ArgumentParser) -> None:
    even = number(int, "an even number from 2", lambda value: value > 0 and value % 2 == 0)
    rate = number(float, "a number above 0, up to 1", lambda value: 0 < value <= 1)
    add_training_flags(command)
    add = command.add_argument
    add("--scratch", action="store_true", help="use no head, weight or count of another model")
    add("--validation", nargs="+", type=Path, metavar="DATA", help="default: a tenth of the images")
    add("--classes", type=count, metavar="N", help="keep the N commonest")
    add("--predicates", type=count, metavar="N", help="keep the N commonest")
    add("--detector-epochs", type=count, metavar="N", help="--epochs is the relation network's")
    add(
        "--crops",
        type=from_zero,
        default=1,
        metavar="N",
        help="mirrored crops of each photo; default: 1",
    )
    add("--learning-rate", type=rate, metavar="X", help="the relation network's")
    add("--network", metavar="FILE.py:CLASS", help="your own PyTorch relation module")

    add = command.add_argument_group(
        "the relation network; each switch changes the preset"
    ).add_argument
    add("--preset", choices=PRESETS, default="ours")
    add("--gate", choices=get_args(Gate))
    add("--pair-filter", choices=get_args(PairFilter))
    add("--frequency-bias", choices=get_args(FrequencyBias))
    add("--union", action=argparse.BooleanOptionalAction, help="features of each pair's union box")
    add("--width", type=even, metavar="N", help="an even number")
    for size in ("--pair-width", "--object-layers", "--edge-layers"):
        add(size, type=count, metavar="N")
    command.set_defaults(run=_train)


def _add_scoring(command: argparse.ArgumentParser) -> None:
    source = command.add_mutually_exclusive_group().add_argument
    source("--model", type=Path, metavar="DIR", help="default: the built-in one")
    source("--predictions", type=Path, metavar="FILE", help="COCO JSON, or scenes in a .jsonl")
    add = command.add_argument
    add("--against", type=Path, metavar="DIR|FILE", help="a second one, for the paired difference")
    add("--task", choices=get_args(Task), default="sgdet", help="default: %(default)s")
    add(
        "--protocol",
        choices=get_args(Protocol),
        default="motifs",
        help="default: %(default)s",
    )
    add("--split", choices=get_args(Split), help="of VG150; default: test")
    add("--seen", nargs="+", type=Path, metavar="DATA", help="training data, for zero-shot recall")
    add("--allow-unknown", action="store_true", help="labels that do not line up count as wrong")
    add("--json", action="store_true", help="print the figures as JSON")
    add("--out", type=Path, metavar="DIR", help="write report.json and figures.html")
    add("--figures", type=count, default=20, metavar="N", help="images to draw; default: 20")
    add_runtime_flags(command)
    command.set_defaults(run=_evaluate)


def renaming_from(arguments: argparse.Namespace) -> "Renaming":
    from scenelens.datasets.renaming import Renaming
    from scenelens.runtime.model_folder import ModelFolder

    if arguments.aliases:
        return Renaming.to(ModelFolder().vocabulary)
    return Renaming.read(arguments.rename) if arguments.rename else Renaming()


def _train(arguments: argparse.Namespace) -> bool:
    prepare_training(arguments)
    from scenelens.cli.graph_training import run

    return run(arguments)


def _evaluate(arguments: argparse.Namespace) -> bool:
    from scenelens.cli.graph_evaluation import run

    return run(arguments)
