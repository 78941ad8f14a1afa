"""What every reader of a data-set file does alike."""

import json
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path
from typing import Annotated, Any, TypeVar

import msgspec

from scenelens.core.errors import InputError
from scenelens.media.reading import LONGEST_SIDE

Layout = TypeVar("Layout")
Value = TypeVar("Value")
KnownSide = Annotated[int, msgspec.Meta(ge=1, le=LONGEST_SIDE)]
# Tools write 0 for a width or height that they do not know.
Side = Annotated[int, msgspec.Meta(ge=0, le=LONGEST_SIDE)]
# A file is held in memory whole.
MOST_FILE_BYTES = 2_000_000_000


@contextmanager
def reading(path: Path, expected: str) -> Iterator[None]:
    """Turn what goes wrong in the block into an error that names the file and what it should be."""
    try:
        yield
    except OSError as error:
        raise InputError(f"{path}: {error.strerror or error}.") from None
    except InputError as error:
        raise InputError(f"{path}: {error}") from None
    except MemoryError:
        raise InputError(f"{path}: there is too little memory to read it.") from None
    except UnicodeDecodeError as error:
        line = error.object.count(b"\n", 0, error.start) + 1
        raise InputError(f"{path}: line {line} is not UTF-8 text. Save it as UTF-8.") from None
    except json.JSONDecodeError as error:
        raise InputError(
            f"{path}: not valid JSON at line {error.lineno}, column {error.colno}: {error.msg}. "
            "JSON has no comments, and no comma before a closing bracket."
        ) from None
    except (ValueError, RecursionError) as error:
        raise InputError(f"{path}: not {expected}: {error}.") from None


@contextmanager
def by_library() -> Iterator[None]:
    """Turn any error of a file library into a ValueError, since damage can raise many kinds."""
    try:
        yield
    except (InputError, OSError, MemoryError):
        raise
    except Exception as error:
        raise ValueError(error) from error


def load_text(path: Path) -> str:
    """UTF-8, or UTF-16 as Windows writes it."""
    if path.stat().st_size > MOST_FILE_BYTES:
        raise InputError(f"the file is over {MOST_FILE_BYTES / 1e9:g} GB. Split it into several.")
    if not (content := path.read_bytes()):
        raise InputError("the file is empty.")
    return content.decode(json.detect_encoding(content))


def load_annotations(path: Path) -> str:
    """The text of a JSON file of boxes. Other tools' formats are refused with the way out."""
    text = "" if path.is_dir() else load_text(path)
    start = text.lstrip()[:1]
    if start == "<" or (start not in ("{", "[") and "json" not in path.suffix.lower()):
        raise InputError(
            "not a JSON file. Convert YOLO or Pascal VOC annotations to COCO JSON with the package "
            "supervision: `DetectionDataset.from_yolo(...)` or `.from_pascal_voc(...)`, and then "
            '`.as_coco(annotations_path="boxes.json")`.'
        )
    return text


def load_json(path: Path) -> Any:
    return json.loads(load_text(path))


def shaped(content: Any, layout: type[Layout]) -> Layout:
    """Numbers may be written as text."""
    return msgspec.convert(content, layout, strict=False)


def read_json(path: Path, layout: type[Layout], expected: str) -> Layout:
    with reading(path, expected):
        return shaped(load_json(path), layout)


def stated(width: int | None, height: int | None) -> tuple[int, int] | None:
    return (width, height) if width and height else None


def find(table: Mapping[str, Value], key: int | str, section: str, owner: str) -> Value:
    """The entry of one of COCO's sections."""
    if str(key) not in table:
        raise InputError(
            f'{owner} {key}, which is not in "{section}". Add it, or remove the entry.'
        )
    return table[str(key)]


def name_at(names: Mapping[int, str], number: int, owner: str, listed_in: str) -> str:
    if number not in names:
        raise InputError(f"{owner} {number}, which is not in {listed_in}.")
    return names[number]
