"""What an index was made with. It holds all that a search needs to know of the model."""

import sqlite3
from typing import Any

import msgspec
import numpy as np

from scenelens.collection.index.database import value
from scenelens.collection.index.records import unpacked
from scenelens.core.arrays import FloatArray
from scenelens.vocabulary import Vocabulary

CLASS_VECTOR = np.dtype(("<f2", 384))


class Origin(msgspec.Struct, frozen=True):
    """`identity` tells this index from one that later takes its place.

    `settings` are named after their flags, and `backbones` gives the revision of each network.
    """

    identity: str
    settings: dict[str, Any]
    backbones: dict[str, str]
    vocabulary: Vocabulary

    @property
    def graphs_only(self) -> bool:
        return bool(self.settings.get("graphs_only"))


def read_origin(database: sqlite3.Connection) -> Origin:
    return msgspec.json.decode(value(database, "SELECT description FROM origin"), type=Origin)


def read_class_vectors(database: sqlite3.Connection) -> FloatArray:
    """The sentence embedding of each class."""
    stored = value(database, "SELECT class_vectors FROM origin")
    return unpacked(stored, CLASS_VECTOR).astype(np.float32)


def write_origin(database: sqlite3.Connection, origin: Origin, class_vectors: FloatArray) -> None:
    row = msgspec.json.encode(origin), class_vectors.astype("<f2").tobytes()
    database.execute("DELETE FROM origin")
    database.execute("INSERT INTO origin VALUES (?, ?)", row)
