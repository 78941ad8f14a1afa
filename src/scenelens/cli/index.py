"""`scenelens index`."""

import argparse
import logging
from pathlib import Path

from scenelens.cli.batch_flags import add_batch_flags, workers_from
from scenelens.cli.flags import Commands, add_analysis_flags, analyzer_from
from scenelens.core.errors import InputError

logger = logging.getLogger(__name__)


def add_commands(commands: Commands) -> None:
    index = commands.add_parser("index", help="analyse new and changed files into an index")
    add = index.add_argument
    add("paths", nargs="*", metavar="PATH", help="a photo, a video or a folder")
    add("--db", type=Path, required=True, metavar="FILE", help="the index; made if it is not there")
    add("--graphs-only", action="store_true", help="do without SigLIP and its 800 MB")
    add("--prune", action="store_true", help="drop the files that were deleted from these folders")
    add("--jsonl", metavar="FILE", help="export all of the index's scenes; - is standard output")
    add_batch_flags(index)
    add_analysis_flags(index)
    index.set_defaults(run=_run)


def _run(arguments: argparse.Namespace) -> bool:
    from scenelens.cli import jsonl

    if not arguments.paths and (arguments.prune or not arguments.jsonl):
        raise InputError("Name the files or folders to index, or only export with --jsonl.")
    jsonl.check_name(arguments.jsonl, arguments.db, "the index")
    succeeded = _update(arguments) if arguments.paths else True
    if arguments.jsonl:
        _export(arguments.db, arguments.jsonl)
    return succeeded


def _update(arguments: argparse.Namespace) -> bool:
    from scenelens.collection.index.update import update_index

    analyzer = analyzer_from(arguments)
    with workers_from(arguments, analyzer.for_many()) as workers:
        changes = update_index(
            arguments.db,
            arguments.paths,
            analyzer,
            graphs_only=arguments.graphs_only,
            prune=arguments.prune,
            fps=arguments.fps,
            workers=workers,
        )
    logger.info("%s", changes)
    return not changes.errors


def _export(path: Path, name: str) -> None:
    from scenelens.cli import jsonl
    from scenelens.collection.scene_log import open_log
    from scenelens.collection.search.index import Index

    index = Index(path)
    if jsonl.is_file(name):
        with open_log(Path(name), index.settings, resume=False) as log:
            for scene in index.scenes():
                log.add(scene)
    else:
        with jsonl.open_stream(name) as stream:
            stream.writelines(f"{scene.to_json()}\n" for scene in index.scenes())
