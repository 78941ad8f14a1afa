"""What every reader of a data-set file does alike."""

import json
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path
from typing import Any, TypeVar

import msgspec

from scenelens.errors import InputError

Layout = TypeVar("Layout")


@contextmanager
def reading(path: Path, expected: str) -> Iterator[None]:
    """Turn what goes wrong in the block into an error that names the file and what it should be."""
    try:
        yield
    except OSError as error:
        raise InputError(f"{path}: {error.strerror or error}.") from None
    except InputError as error:
        raise InputError(f"{path}: {error}") from None
    except (ValueError, RecursionError) as error:
        raise InputError(f"{path}: not {expected}: {error}.") from None


def load_json(path: Path) -> Any:
    return json.loads(path.read_bytes())


def shaped(content: Any, layout: type[Layout]) -> Layout:
    """Numbers may be written as text."""
    return msgspec.convert(content, layout, strict=False)


def read_json(path: Path, layout: type[Layout], expected: str) -> Layout:
    with reading(path, expected):
        return shaped(load_json(path), layout)


def name_at(names: Mapping[int, str], number: int, owner: str, listed_in: str) -> str:
    if number not in names:
        raise InputError(f"{owner} {number}, which is not in {listed_in}.")
    return names[number]
