"""`scenelens train graphs` and `scenelens evaluate graphs`."""

import argparse
import logging
import re
from collections.abc import Sequence
from dataclasses import fields, replace
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING, get_args

import msgspec

from scenelens.cli.flags import (
    Commands,
    add_runtime_flags,
    add_training_flags,
    cache_from,
    count,
    from_zero,
    number,
    prepare_training,
    runtime_from,
    start_from,
    work_from,
)
from scenelens.core.errors import InputError
from scenelens.core.files import replacing
from scenelens.core.options import (
    PRESETS,
    Design,
    FrequencyBias,
    Gate,
    PairFilter,
    Protocol,
    Split,
    Task,
)
from scenelens.views.phrases import printable

if TYPE_CHECKING:
    from scenelens.datasets.renaming import Renaming
    from scenelens.evaluation.graphs.recall import Seen
    from scenelens.evaluation.graphs.run import Source
    from scenelens.training.graphs.data import TrainingData

logger = logging.getLogger(__name__)

REPORT_STARTS = {
    "report.json": rb'{\s*"task": "(predcls|sgcls|sgdet)",\s*"protocol": ',
    "figures.html": rb".*<title>Predicted and true graphs</title>",
}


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


def _renaming(arguments: argparse.Namespace) -> "Renaming":
    from scenelens.datasets.renaming import Renaming
    from scenelens.runtime.model_folder import ModelFolder

    if arguments.aliases:
        return Renaming.to(ModelFolder().vocabulary)
    return Renaming.read(arguments.rename) if arguments.rename else Renaming()


def _train(arguments: argparse.Namespace) -> bool:
    prepare_training(arguments)
    from scenelens.datasets.results import Results
    from scenelens.datasets.sample import joined
    from scenelens.training.graphs.data import GraphJob
    from scenelens.training.graphs.run import train_graphs
    from scenelens.training.plugins import Plugin

    if arguments.scratch and arguments.start:
        raise InputError("--scratch starts from no model. Leave it out, or --from.")
    switches = {each.name: getattr(arguments, each.name, None) for each in fields(Design)}
    design = replace(
        PRESETS[arguments.preset], **{k: v for k, v in switches.items() if v is not None}
    )
    if arguments.network and not design.context:
        raise InputError("--preset freq trains no relation network. Leave it out, or --network.")
    plugin = Plugin.load(arguments.network) if arguments.network else None
    renaming = _renaming(arguments)
    data = _training_data(arguments, renaming)
    images = joined([data.training, data.validation])
    job = GraphJob(
        out=arguments.out,
        work=work_from(arguments),
        runtime=runtime_from(arguments),
        cache=cache_from(arguments),
        start=None if arguments.scratch else start_from(arguments),
        design=design,
        plugin=plugin,
        boxes=Results(arguments.boxes, images, renaming) if arguments.boxes else None,
        epochs=arguments.epochs,
        detector_epochs=arguments.detector_epochs,
        learning_rate=arguments.learning_rate,
        crops=arguments.crops,
        seed=arguments.seed,
        device=arguments.device,
    )
    if arguments.rename and (strays := renaming.strays()):
        raise InputError(f"{arguments.rename}: {strays} Correct or remove each.")
    if job.boxes and job.boxes.used.classes.isdisjoint(data.vocabulary.classes):
        labels = ", ".join(sorted(job.boxes.used.classes)[:5]) or "none"
        raise InputError(
            f"{arguments.boxes} has no label of the data set. Its first are: {labels}. "
            "Match them with --rename."
        )
    train_graphs(job, data)
    print(printable(f"Wrote {arguments.out}. {job.work} is needed only to train again."))
    return True


def _training_data(arguments: argparse.Namespace, renaming: "Renaming") -> "TrainingData":
    from scenelens.datasets.formats import has_splits, read_data_set
    from scenelens.training.graphs.data import TrainingData

    samples = read_data_set(arguments.data, arguments.photos, "train", renaming).samples
    validation = None
    if paths := arguments.validation or list(filter(has_splits, arguments.data)):
        validation = read_data_set(paths, arguments.photos, "validation", renaming).samples
    return TrainingData.of(samples, validation, arguments.classes, arguments.predicates)


def _evaluate(arguments: argparse.Namespace) -> bool:
    from scenelens.datasets.formats import has_splits, read_data_set
    from scenelens.datasets.results import Results
    from scenelens.evaluation.graphs.report import ComparisonPage
    from scenelens.evaluation.graphs.run import Evaluation
    from scenelens.evaluation.graphs.sources import FileSource, ModelSource
    from scenelens.runtime.encoder import Encoder
    from scenelens.runtime.model_folder import BUILT_IN

    if arguments.boxes and arguments.task != "sgdet":
        raise InputError(f"{arguments.task} is given the true boxes. --boxes is for --task sgdet.")
    if arguments.split and not any(map(has_splits, arguments.data)):
        raise InputError("--split is for VG150, whose one file holds every split.")
    if arguments.out:
        _check_reports(arguments.out)
    runtime = runtime_from(arguments)
    renaming = _renaming(arguments)
    data = read_data_set(arguments.data, arguments.photos, arguments.split or "test", renaming)

    boxes = Results(arguments.boxes, data.samples, renaming) if arguments.boxes else None

    def source(path: Path, is_model: bool) -> "Source":
        if is_model:
            return ModelSource(path, runtime, arguments.task, boxes)
        return FileSource(Results(path, data.samples, renaming))

    sources = [
        source(arguments.predictions or arguments.model or BUILT_IN, not arguments.predictions)
    ]
    if arguments.against:
        sources.append(source(arguments.against, arguments.against.is_dir()))
    if boxes and not any(isinstance(each, ModelSource) for each in sources):
        raise InputError("--boxes is for a model to relate. Predictions bring their own boxes.")
    encoder = cache(lambda: Encoder(runtime))
    evaluation = Evaluation(
        data,
        arguments.task,
        arguments.protocol,
        lambda photo: encoder()(photo),
        _seen(arguments.seen, sources, renaming),
    )
    # A test set may lack a rare label. One that should have been renamed fails the next check.
    if arguments.rename and (strays := renaming.strays()):
        logger.warning("%s", printable(f"{arguments.rename}: {strays}"))
    if (misfits := evaluation.misfits(sources)) and not arguments.allow_unknown:
        raise InputError(
            f"{' '.join(misfits)} Match them with --rename or --aliases, or let them count "
            "as wrong with --allow-unknown."
        )
    if arguments.out:
        arguments.out.mkdir(parents=True, exist_ok=True)
    figures = ComparisonPage(
        [each.name for each in sources], arguments.figures if arguments.out else 0
    )

    report = evaluation(sources, figures)
    as_json = msgspec.json.format(msgspec.json.encode(report), indent=1).decode()
    print(as_json if arguments.json else report)
    if arguments.out:
        for name, text in (("report.json", as_json), ("figures.html", figures.page())):
            with replacing(arguments.out / name) as partial:
                partial.write_text(text + "\n", encoding="utf-8")
    return True


def _check_reports(folder: Path) -> None:
    """A report replaces no file but an earlier report."""
    for name, start in REPORT_STARTS.items():
        if (path := folder / name).exists():
            with path.open("rb") as file:
                if not re.match(start, file.read(4096), re.DOTALL):
                    raise InputError(f"{path} is another program's. Give --out another folder.")


def _seen(
    paths: Sequence[Path] | None, sources: Sequence["Source"], renaming: "Renaming"
) -> "Seen | None":
    """The triples of the training files, or else those that any of the models counted."""
    from scenelens.datasets.formats import read_data_set
    from scenelens.evaluation.graphs.recall import true_triples
    from scenelens.evaluation.graphs.sources import ModelSource

    if paths:
        samples = read_data_set(paths, (), "train", renaming).samples
        triples = {triple for sample in samples for triple in true_triples(sample).named()}
        return triples.__contains__
    models = [each for each in sources if isinstance(each, ModelSource)]
    return (lambda triple: any(each.has_seen(triple) for each in models)) if models else None
