"""`scenelens train key-relations` and `scenelens evaluate key-relations`."""

import argparse
from pathlib import Path
from typing import TYPE_CHECKING, Any

import msgspec

from scenelens.cli.flags import (
    Commands,
    add_runtime_flags,
    add_training_flags,
    cache_from,
    count,
    prepare_training,
    runtime_from,
    start_from,
    work_from,
)
from scenelens.core.errors import InputError
from scenelens.views.phrases import printable

if TYPE_CHECKING:
    from scenelens.datasets.sample import Sample

BEAM_WIDTHS = (1, 3, 5)
WIDEST_BEAM = 100


def add_commands(train: Commands, evaluate: Commands) -> None:
    training = train.add_parser("key-relations", help="the decoder that picks key relations")
    scoring = evaluate.add_parser("key-relations", help="ways of picking key relations")
    for command in (training, scoring):
        add = command.add_argument
        add("data", nargs="+", type=Path, metavar="DATA", help="COCO JSON with boxes and captions")
        repeated: dict[str, Any] = {"action": "append", "default": [], "type": Path}
        add("--photos", metavar="DIR", help="its photos, if at hand; may be repeated", **repeated)
        add = command.add_mutually_exclusive_group().add_argument
        add("--captions", metavar="FILE", help="a COCO caption file; may be repeated", **repeated)
        add(
            "--ranked",
            action="store_true",
            help="use each image's relations, most important first, in place of captions",
        )

    add_training_flags(training)
    training.add_argument("--scratch", action="store_true", help="start from random weights")
    training.set_defaults(run=_train)

    add = scoring.add_argument
    add("--model", type=Path, metavar="DIR", help="default: the built-in one")
    add("--beam", type=count, nargs="+", default=BEAM_WIDTHS, metavar="N", help="default: 1 3 5")
    add("--json", action="store_true", help="print the figures as JSON")
    add_runtime_flags(scoring)
    scoring.set_defaults(run=_evaluate)


def _samples(arguments: argparse.Namespace) -> "list[Sample]":
    from scenelens.datasets.coco import with_captions
    from scenelens.datasets.formats import read_data_set

    samples = read_data_set(arguments.data, arguments.photos).samples
    return with_captions(samples, arguments.captions)


def _train(arguments: argparse.Namespace) -> bool:
    prepare_training(arguments)
    from scenelens.key_relations.decoder import DECODER, ENCODER
    from scenelens.key_relations.importance import Importance
    from scenelens.runtime.labels import LabelCoder
    from scenelens.training.folders import derived_folder
    from scenelens.training.key_relations.examples import KeyData
    from scenelens.training.key_relations.train import KeyTraining

    start, samples = start_from(arguments), _samples(arguments)
    training = KeyTraining(
        labels=LabelCoder(start, runtime_from(arguments)),
        work=work_from(arguments),
        start=None if arguments.scratch else start,
        in_view=start.manifest.key_decoder.in_view if start.manifest.key_decoder else {},
        epochs=arguments.epochs,
        seed=arguments.seed,
        device=arguments.device,
    )
    importance = Importance(samples, start.vocabulary, ranked=arguments.ranked)
    with derived_folder(arguments.out, start, without=(ENCODER, DECODER)) as model:
        data = KeyData.of(samples, importance, cache_from(arguments))
        training(data, model)
    print(
        printable(
            f"Wrote {arguments.out}, from the {len(data.examples)} of {len(samples)} images that "
            f"have a pair that matters. {training.work} is needed only to train again."
        )
    )
    return True


def _evaluate(arguments: argparse.Namespace) -> bool:
    from scenelens.evaluation.key_relations import KeyEvaluation
    from scenelens.key_relations.importance import Importance
    from scenelens.runtime.model_folder import BUILT_IN, ModelFolder

    if max(arguments.beam) > WIDEST_BEAM:
        raise InputError(f"--beam is {max(arguments.beam)}. Give at most {WIDEST_BEAM}.")
    model, samples = ModelFolder(arguments.model or BUILT_IN), _samples(arguments)
    evaluation = KeyEvaluation(model, runtime_from(arguments), arguments.beam)
    report = evaluation(samples, Importance(samples, model.vocabulary, ranked=arguments.ranked))
    as_json = msgspec.json.format(msgspec.json.encode(report), indent=1).decode()
    print(as_json if arguments.json else report)
    return True
