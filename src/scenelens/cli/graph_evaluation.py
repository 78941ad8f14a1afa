"""`scenelens evaluate graphs`."""

import argparse
import logging
from collections.abc import Sequence
from functools import cache
from pathlib import Path

import msgspec

from scenelens.cli.flags import runtime_from
from scenelens.cli.graphs import renaming_from
from scenelens.core.errors import InputError
from scenelens.core.files import replacing
from scenelens.datasets.formats import has_splits, read_data_set
from scenelens.datasets.renaming import Renaming
from scenelens.datasets.results import Results
from scenelens.evaluation.graphs.recall import Seen, true_triples
from scenelens.evaluation.graphs.report import ComparisonPage
from scenelens.evaluation.graphs.run import Evaluation, Source
from scenelens.evaluation.graphs.sources import FileSource, ModelSource
from scenelens.runtime.encoder import Encoder
from scenelens.runtime.model_folder import BUILT_IN
from scenelens.views.phrases import printable

logger = logging.getLogger(__name__)


def run(arguments: argparse.Namespace) -> bool:
    if arguments.boxes and arguments.task != "sgdet":
        raise InputError(f"{arguments.task} is given the true boxes. --boxes is for --task sgdet.")
    if arguments.split and not any(map(has_splits, arguments.data)):
        raise InputError("--split is for VG150, whose one file holds every split.")
    runtime = runtime_from(arguments)
    renaming = renaming_from(arguments)
    data = read_data_set(arguments.data, arguments.photos, arguments.split or "test", renaming)

    boxes = Results(arguments.boxes, data.samples, renaming) if arguments.boxes else None

    def source(path: Path, is_model: bool) -> Source:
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
    encoder = cache(lambda version: Encoder(runtime, version))
    evaluation = Evaluation(
        data,
        arguments.task,
        arguments.protocol,
        lambda photo, version: encoder(version)(photo),
        _seen(arguments.seen, sources, renaming),
    )
    # A test set may lack a rare label. One that should have been renamed fails the next check.
    if arguments.rename and (strays := renaming.strays()):
        logger.warning("%s", printable(f"{arguments.rename}: {strays}"))
    evaluation.check(sources, arguments.allow_unknown)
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


def _seen(
    paths: Sequence[Path] | None, sources: Sequence[Source], renaming: Renaming
) -> Seen | None:
    """The triples of the training files, or else those that any of the models counted."""
    if paths:
        samples = read_data_set(paths, (), "train", renaming).samples
        triples = {triple for sample in samples for triple in true_triples(sample).named()}
        return triples.__contains__
    models = [each for each in sources if isinstance(each, ModelSource)]
    return (lambda triple: any(each.has_seen(triple) for each in models)) if models else None
