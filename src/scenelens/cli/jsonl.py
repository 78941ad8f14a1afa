"""What `--jsonl` names: a file, or else standard output, a pipe or a device."""

import sys
from contextlib import AbstractContextManager, nullcontext
from pathlib import Path
from typing import TextIO

from scenelens.collection.walk import MEDIA_SUFFIXES
from scenelens.core.errors import InputError


def check_name(name: str | None, in_use: Path | None, content: str) -> None:
    """Refuse the name of a photo, of a folder, or of the file `in_use`, which holds `content`."""
    if name and name.lower().endswith(MEDIA_SUFFIXES):
        raise InputError(
            f"{name} is the name of a photo or video. Give --jsonl a name such as out.jsonl."
        )
    if name and Path(name).is_dir():
        raise InputError(f"{name} is a folder. Give --jsonl a name such as out.jsonl.")
    if name and in_use and Path(name).resolve() == in_use.resolve():
        raise InputError(f"{in_use} holds {content}. Give --jsonl another name.")


def is_file(name: str | None) -> bool:
    if name is None or name in ("-", "/dev/stdout") or Path(name).is_relative_to("/dev/fd"):
        return False
    return Path(name).is_file() or not Path(name).exists()


def open_stream(name: str) -> AbstractContextManager[TextIO]:
    if name == "-":
        return nullcontext(sys.stdout)
    return Path(name).open("a", encoding="utf-8", newline="\n")
