"""The model folder that a training command writes."""

import shutil
from collections.abc import Collection, Iterator
from contextlib import contextmanager
from pathlib import Path

import numpy as np

from scenelens.core.errors import InputError
from scenelens.runtime.backbones import Embedder
from scenelens.runtime.labels import TABLES
from scenelens.runtime.model_folder import ModelFolder
from scenelens.runtime.network import Runtime
from scenelens.vocabulary import Vocabulary

HEAD_SUFFIXES = (".onnx", ".safetensors")


def labelled_folder(path: Path, vocabulary: Vocabulary, runtime: Runtime) -> ModelFolder:
    """A folder with a vocabulary and the embeddings of its classes, and no head yet."""
    folder = ModelFolder.create(path, vocabulary)
    folder.save_tables(TABLES, vectors=Embedder(runtime)(vocabulary.classes).astype(np.float16))
    return folder


def copy_heads(source: ModelFolder, target: ModelFolder, without: Collection[str] = ()) -> None:
    for path in source.path.iterdir():
        if path.suffix in HEAD_SUFFIXES and path.stem not in without:
            shutil.copyfile(path, target.path / path.name)


@contextmanager
def new_folder(out: Path) -> Iterator[Path]:
    """Yield a folder to write a model in, which becomes `out` if the block succeeds."""
    if out.exists() and (not out.is_dir() or any(out.iterdir())):
        raise InputError(f"{out} is in use. Give --out a new folder, or remove it.")
    out = out.resolve()
    partial = out.with_name(f".{out.name}.scenelens-partial")
    shutil.rmtree(partial, ignore_errors=True)  # A run that was killed leaves it.
    partial.mkdir(parents=True)
    try:
        yield partial
        if out.exists():
            out.rmdir()
        partial.rename(out)
    finally:
        shutil.rmtree(partial, ignore_errors=True)


@contextmanager
def derived_folder(
    out: Path, source: ModelFolder, without: Collection[str] = ()
) -> Iterator[ModelFolder]:
    """`new_folder`, begun as a copy of `source` that lacks the heads named in `without`."""
    with new_folder(out) as partial:
        folder = ModelFolder.create(partial, source.vocabulary, source.encoder)
        copy_heads(source, folder, without)
        yield folder
