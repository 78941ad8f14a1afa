"""Analyse each photo that a command names, and report it."""

import argparse
import os
import sys
from contextlib import AbstractContextManager, nullcontext
from pathlib import Path
from typing import TextIO

from scenelens.cli.flags import analyzer_from
from scenelens.collection.box_file import BoxFile
from scenelens.collection.results import ResultFolder, open_jsonl
from scenelens.collection.walk import photos_under
from scenelens.errors import InputError
from scenelens.media import read_photo
from scenelens.scene import Scene
from scenelens.views.formats import DEFAULT_FORMATS
from scenelens.views.phrases import printable
from scenelens.views.summary import summary


def run(arguments: argparse.Namespace) -> bool:
    """Whether every input was analysed."""
    if arguments.format and not arguments.out:
        raise InputError("--format chooses the files that --out writes. Give --out DIR too.")
    analyzer = analyzer_from(arguments)
    boxes = _box_file(arguments) if arguments.boxes else None

    succeeded = True
    with _result_folder(arguments) as results, _jsonl(arguments.jsonl) as jsonl:
        for path in photos_under(arguments.paths):
            try:
                if isinstance(path, InputError):
                    raise path
                photo = read_photo(path)
                scene = analyzer.analyze(photo, objects=boxes.objects_of(photo) if boxes else None)
                _report(scene, jsonl, results)
            except InputError as error:
                print(printable(str(error)), file=sys.stderr)
                succeeded = False
    return succeeded


def _box_file(arguments: argparse.Namespace) -> BoxFile:
    if arguments.jsonl and Path(arguments.jsonl).resolve() == arguments.boxes.resolve():
        raise InputError(f"{arguments.boxes} holds the boxes. Give --jsonl another name.")
    photos = (each for each in photos_under(arguments.paths) if isinstance(each, str))
    return BoxFile(arguments.boxes, photos)


def _result_folder(arguments: argparse.Namespace) -> AbstractContextManager[ResultFolder | None]:
    if arguments.out is None:
        return nullcontext()
    many = len(arguments.paths) > 1 or os.path.isdir(arguments.paths[0])
    return ResultFolder(arguments.out, arguments.format or DEFAULT_FORMATS, gallery=many)


def _jsonl(name: str | None) -> AbstractContextManager[TextIO | None]:
    if name is None or name == "-":
        return nullcontext(sys.stdout if name else None)
    return open_jsonl(Path(name))


def _report(scene: Scene, jsonl: TextIO | None, results: ResultFolder | None) -> None:
    text = summary(scene)
    if jsonl:
        print(scene.to_json(), file=jsonl, flush=True)
    if results:
        first, *others = results.add(scene)
        files = ", ".join([str(first), *(each.name for each in others)])
        text += f"\n  files      {printable(files)}"
    if jsonl is not sys.stdout:
        print(text, end="\n\n", flush=True)
