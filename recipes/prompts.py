"""The names that the heads learn, how they group into kinds, and the teachers' words for them."""

import tomllib
from pathlib import Path

import numpy as np

from scenelens.vocabulary import meanings

FILE = tomllib.loads(Path(__file__).with_name("prompts.toml").read_text())
NAMES = [name for name in meanings.NAMES if name not in FILE["abstract"]]
# The narrower names of these look too unlike each other to be found as one kind.
SPLIT = ("plant", "ground", "bag", "computer", "paper")
APART = ("stop sign", "teddy bear", "kite", "forest")


def labelled(entries: list[str]) -> list[tuple[str, str]]:
    """Each entry's label and prompt."""
    return [(entry.partition("/")[0], entry.rpartition("/")[2]) for entry in entries]


def kind_of(name: str) -> str:
    """The broadest name that a detector can find it under: a `mug` is found as a `cup`."""
    line = [each for each in meanings.lineage(name) if each in NAMES and each not in SPLIT]
    return line[-1] if line and name not in APART else name


NAME_PROMPTS = [dict(labelled(FILE["reworded"])).get(name, name) for name in NAMES]
KINDS = list(dict.fromkeys(map(kind_of, NAMES)))
KIND_OF_NAME = np.array([KINDS.index(kind_of(name)) for name in NAMES])
