"""`scenelens train rooms` and `scenelens evaluate rooms`."""

import argparse
import json
import logging
import shutil
from dataclasses import asdict, replace
from pathlib import Path
from typing import get_args

from scenelens.cli.flags import (
    Commands,
    add_runtime_flags,
    add_training_flags,
    cache_from,
    prepare_training,
    runtime_from,
    start_from,
    work_from,
)
from scenelens.core.errors import InputError
from scenelens.core.options import CUE_GROUPS, Sampling
from scenelens.views.phrases import printable

logger = logging.getLogger(__name__)


def add_commands(train: Commands, evaluate: Commands) -> None:
    training = train.add_parser("rooms", help="the room's layout head and its SVM")
    scoring = evaluate.add_parser("rooms", help="pixel and corner error of rooms")
    for command, split in ((training, "fit"), (scoring, "dev")):
        add = command.add_argument
        add("data", type=Path, metavar="DATA", help="a folder of photos and labels, or LSUN's list")
        add(
            "--split", metavar="NAME", help=f"of DATA/split.json, if there is one; default: {split}"
        )
        command.set_defaults(usual_split=split)

    add_training_flags(training)
    add = training.add_argument
    add("--scratch", action="store_true", help="a new layout head; the other heads are copied")
    add("--cues", nargs="+", choices=CUE_GROUPS, default=CUE_GROUPS, help="default: all")
    training.set_defaults(run=_train)

    add = scoring.add_argument
    add("--model", type=Path, metavar="DIR", help="default: the built-in one")
    add("--rays", choices=get_args(Sampling), default="fine", help="default: %(default)s")
    add("--no-refinement", action="store_true", help="keep the best candidate as it is")
    add("--json", action="store_true", help="print the figures as JSON")
    add_runtime_flags(scoring)
    scoring.set_defaults(run=_evaluate)


def _train(arguments: argparse.Namespace) -> bool:
    prepare_training(arguments)
    from tqdm import tqdm

    from scenelens.datasets.rooms import find_rooms, read_rooms
    from scenelens.room.estimator import LAYOUT
    from scenelens.runtime.model_folder import BUILT_IN
    from scenelens.training.folders import derived_folder
    from scenelens.training.rooms.train import FINE_TUNING, FROM_NOTHING, RoomTraining

    files = find_rooms(arguments.data, arguments.split, arguments.usual_split)
    schedule = FROM_NOTHING if arguments.scratch else FINE_TUNING
    schedule = replace(schedule, epochs=arguments.epochs or schedule.epochs, seed=arguments.seed)
    start = start_from(arguments)
    if arguments.scratch and not start.has(LAYOUT):
        raise InputError(
            f"{start.path} has no room heads, and layouts alone cannot train those that find "
            "clutter and tell a room from another place. Without --scratch the built-in ones are "
            "added, and their terms then apply to your model."
        )
    with derived_folder(arguments.out, start) as model:
        if not model.has(LAYOUT):
            logger.warning("Starting from the built-in room heads. Their terms apply to the model.")
            for head in BUILT_IN.glob("room_*"):
                shutil.copyfile(head, model.path / head.name)
        RoomTraining(
            model,
            cache_from(arguments),
            runtime_from(arguments),
            work_from(arguments),
            schedule,
            warm=not arguments.scratch,
            groups=arguments.cues,
            device=arguments.device,
        ).run(read_rooms(tqdm(files, "reading", leave=False, disable=None)))
    out = printable(str(arguments.out))
    print(f"Wrote {out}. Use it with: scenelens analyze PHOTO --model {out}")
    return True


def _evaluate(arguments: argparse.Namespace) -> bool:
    from tqdm import tqdm

    from scenelens.datasets.rooms import find_rooms, read_rooms
    from scenelens.evaluation.rooms import evaluate_rooms
    from scenelens.room.estimator import LAYOUT, RoomEstimator
    from scenelens.room.layout import Search
    from scenelens.runtime.encoder import Encoder
    from scenelens.runtime.model_folder import BUILT_IN, ModelFolder

    files = find_rooms(arguments.data, arguments.split, arguments.usual_split)
    model, runtime = ModelFolder(arguments.model or BUILT_IN), runtime_from(arguments)
    if not model.has(LAYOUT):
        raise InputError(f"{model.path} has no room heads. Add them with `scenelens train rooms`.")
    estimator = RoomEstimator(model, runtime, Search(arguments.rays, not arguments.no_refinement))
    rooms = read_rooms(tqdm(files, "scoring", leave=False, disable=None))
    report = evaluate_rooms(rooms, Encoder(runtime), estimator)
    if arguments.json:
        print(json.dumps({name: asdict(errors) for name, errors in report.items()}))
    else:
        print(f"{'percent':34} {'count':>6} {'median':>7}  mean [95 % interval]")
        for name, errors in report.items():
            print(
                f"{name.replace('_', ' '):34} {errors.count:6} {errors.median:7.1f}  {errors.mean}"
            )
    return True
