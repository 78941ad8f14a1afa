"""`scenelens index` and `scenelens search`."""

import argparse
import json
import logging
from pathlib import Path

from scenelens.cli.flags import (
    Commands,
    add_analysis_flags,
    add_batch_flags,
    add_runtime_flags,
    analyzer_from,
    check_jsonl,
    jsonl_is_file,
    jsonl_stream,
    runtime_from,
    workers_from,
)
from scenelens.core.errors import InputError
from scenelens.views.phrases import printable

logger = logging.getLogger(__name__)


def add_commands(commands: Commands) -> None:
    index = commands.add_parser("index", help="analyse new and changed files into an index")
    add = index.add_argument
    add("paths", nargs="*", metavar="PATH", help="a photo, a video or a folder")
    add("--db", type=Path, required=True, metavar="FILE", help="the index; made if it is not there")
    add("--graphs-only", action="store_true", help="do without SigLIP and its 800 MB")
    add("--prune", action="store_true", help="drop the files that were deleted from these folders")
    add("--jsonl", metavar="FILE", help="export all of the index's scenes; - is standard output")
    add("--xmp", action="store_true", help="write keywords to an XMP sidecar beside each photo")
    add_batch_flags(index)
    add_analysis_flags(index)
    index.set_defaults(run=_index)

    search = commands.add_parser("search", help="find photos and moments in an index")
    add = search.add_argument
    add("query", nargs="+", metavar="QUERY", help='plain words, or a pattern: "person riding *"')
    add("--db", type=Path, required=True, metavar="FILE", help="what `scenelens index` built")
    add("--top", type=int, default=10, metavar="N", help="so many hits; default: %(default)s")
    add("--closest", action="store_true", help="after the matches, list what comes nearest")
    add("--exact", action="store_true", help="take the query for a pattern, also without a *")
    add("--graphs-only", action="store_true", help="leave SigLIP out, which is quicker")
    add("--json", action="store_true", help="print the hits as a JSON list")
    add("--out", type=Path, metavar="FILE", help="write a contact sheet, as .jpg or .png")
    add_runtime_flags(search)
    search.set_defaults(run=_search)


def _index(arguments: argparse.Namespace) -> bool:

    if not arguments.paths and (arguments.prune or not (arguments.jsonl or arguments.xmp)):
        raise InputError(
            "Name the files or folders to index, or only export with --jsonl or --xmp."
        )
    check_jsonl(arguments.jsonl, arguments.db, "the index")
    succeeded = _update(arguments) if arguments.paths else True
    if arguments.jsonl:
        _export(arguments.db, arguments.jsonl)
    if arguments.xmp:
        succeeded &= _write_sidecars(arguments.db)
    return succeeded


def _write_sidecars(path: Path) -> bool:
    from scenelens.collection.search.index import Index

    written = failed = 0
    for outcome in Index(path).write_sidecars():
        if isinstance(outcome, InputError):
            logger.error("%s", printable(str(outcome)))
            failed += 1
        else:
            written += 1
    logger.info("Sidecars: %d up to date, %d failed.", written, failed)
    return not failed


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
            exclude=arguments.exclude,
            workers=workers,
        )
    logger.info("%s", changes)
    return not changes.errors


def _export(path: Path, name: str) -> None:
    from scenelens.collection.scene_log import open_log
    from scenelens.collection.search.index import Index

    index = Index(path)
    if jsonl_is_file(name):
        with open_log(Path(name), index.settings, resume=False) as log:
            for scene in index.scenes():
                log.add(scene)
    else:
        with jsonl_stream(name) as stream:
            stream.writelines(f"{scene.to_json()}\n" for scene in index.scenes())


def _search(arguments: argparse.Namespace) -> bool:
    from scenelens.collection.search.index import Index

    if arguments.out:
        from scenelens.collection.results import check_sheet, write_sheet

        check_sheet(arguments.out, arguments.top)
    # Making a runtime loads OpenVINO, which many queries do without.
    is_custom = arguments.weights or arguments.threads is not None or arguments.precision != "auto"
    index = Index(arguments.db, runtime=runtime_from(arguments) if is_custom else None)
    query = " ".join(arguments.query)
    hits = index.search(
        query,
        arguments.top,
        exact=arguments.exact,
        graphs_only=arguments.graphs_only,
        closest=arguments.closest,
    )
    if arguments.json:
        print(json.dumps([hit.to_dict() for hit in hits]))
    else:
        for hit in hits:
            mark = " (missing)" if hit.missing else ""
            print(printable(f"{hit.score:.2f}  {hit.source}{mark}  {hit.why}"))
    if hits.passed_over:
        logger.warning("Not checked in the photos: %s.", printable(", ".join(hits.passed_over)))
    if hits.total == 0:
        is_plain = not (arguments.exact or "*" in query or arguments.closest)
        logger.info("Nothing matches.%s", " --closest lists what comes nearest." * is_plain)
    elif hits.total:
        logger.info("Matches: %d.", hits.total)
    if arguments.out:
        write_sheet(arguments.out, hits, index)
    return True
