"""`scenelens train graphs`."""

import argparse
from dataclasses import fields, replace

from scenelens.cli.flags import runtime_from
from scenelens.cli.graphs import renaming_from
from scenelens.cli.training_flags import cache_from, start_from, work_from
from scenelens.core.errors import InputError
from scenelens.core.options import PRESETS, Design
from scenelens.datasets.formats import has_splits, read_data_set
from scenelens.datasets.renaming import Renaming
from scenelens.datasets.results import Results
from scenelens.datasets.sample import joined
from scenelens.runtime.encoder import ENCODER_VERSION
from scenelens.training.graphs.data import GraphJob, TrainingData
from scenelens.training.graphs.run import train_graphs
from scenelens.training.plugins import Plugin
from scenelens.views.phrases import printable


def run(arguments: argparse.Namespace) -> bool:
    if arguments.scratch and arguments.start:
        raise InputError("--scratch starts from no model. Leave it out, or --from.")
    switches = {each.name: getattr(arguments, each.name, None) for each in fields(Design)}
    design = replace(
        PRESETS[arguments.preset], **{k: v for k, v in switches.items() if v is not None}
    )
    if arguments.network and not design.context:
        raise InputError("--preset freq trains no relation network. Leave it out, or --network.")
    plugin = Plugin.load(arguments.network) if arguments.network else None
    renaming = renaming_from(arguments)
    data = _data(arguments, renaming)
    images = joined([data.training, data.validation])
    job = GraphJob(
        out=arguments.out,
        work=work_from(arguments),
        runtime=runtime_from(arguments),
        cache=cache_from(arguments, ENCODER_VERSION),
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


def _data(arguments: argparse.Namespace, renaming: Renaming) -> TrainingData:
    samples = read_data_set(arguments.data, arguments.photos, "train", renaming).samples
    validation = None
    if paths := arguments.validation or list(filter(has_splits, arguments.data)):
        validation = read_data_set(paths, arguments.photos, "validation", renaming).samples
    return TrainingData.of(samples, validation, arguments.classes, arguments.predicates)
