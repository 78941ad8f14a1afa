"""What an index keeps of one photo or frame, in the form that it is stored in."""

import zlib
from dataclasses import dataclass, replace
from typing import Any

import numpy as np
from numpy.typing import NDArray

from scenelens.collection.index.database import DamageError
from scenelens.core.arrays import FloatArray
from scenelens.scene import Scene, SceneObject
from scenelens.vocabulary import Vocabulary

# In place of a class or a predicate: whichever. An object by itself has it for both of the others.
ANY = -1
BOX = np.dtype([("class", "<u2"), ("score", "<f2"), ("corners", "<u2", 4)])
BOX_STEPS = 2**16 - 1
VECTOR = np.dtype([("step", "<f4"), ("values", "i1", 768)])

# Subject row, object row, subject, predicate, object, and the score in thousandths.
Fact = tuple[int, int, int, int, int, int]
Table = NDArray[Any]


@dataclass(frozen=True, eq=False)
class Record:
    """Exact patterns match `facts`, which are what the scene lists.

    Plain words match `guesses`, which reach further, and refer to rows of `boxes`.
    """

    time: float | None
    scene: bytes
    facts: list[Fact]
    boxes: bytes
    guesses: Table
    vector: bytes | None


def unpacked(stored: object, kind: np.dtype[Any]) -> Table:
    if not isinstance(stored, bytes) or len(stored) % kind.itemsize:
        raise DamageError("a table is cut short")
    return np.frombuffer(stored, kind)


def packed_scene(scene: Scene) -> bytes:
    """Without its source, since several files may have one content."""
    return zlib.compress(replace(scene, source=None).to_json().encode())


def unpacked_scene(stored: bytes, source: str) -> Scene:
    return replace(Scene.from_json(zlib.decompress(stored)), source=source)


def facts_of(scene: Scene, vocabulary: Vocabulary) -> list[Fact]:
    rows = {each.id: row for row, each in enumerate(scene.objects)}
    classes = [vocabulary.class_index(each.label or "") for each in scene.objects]
    facts = [
        (row, ANY, classes[row], ANY, ANY, round(1000 * each.score))
        for row, each in enumerate(scene.objects)
    ]
    for each in scene.relations:
        subject, object_ = rows[each.subject], rows[each.object]
        names = classes[subject], vocabulary.predicate_index(each.predicate), classes[object_]
        facts.append((subject, object_, *names, round(1000 * each.score)))
    return facts


def box_table(objects: tuple[SceneObject, ...], scene: Scene, vocabulary: Vocabulary) -> Table:
    table = np.zeros(len(objects), BOX)
    table["class"] = [vocabulary.class_index(each.label or "") for each in objects]
    table["score"] = [each.score for each in objects]
    corners = np.reshape([each.box for each in objects], (-1, 4))
    table["corners"] = np.rint(corners * BOX_STEPS / ([scene.width, scene.height] * 2))
    return table


def boxed_object(table: Table, row: int, scene: Scene, vocabulary: Vocabulary) -> SceneObject:
    if row >= len(table) or table["class"][row] >= len(vocabulary.classes):
        raise DamageError("a box is missing")
    index, score, corners = table[row]
    box = (corners / BOX_STEPS * ([scene.width, scene.height] * 2)).round(1).tolist()
    return SceneObject(row, vocabulary.classes[index], round(float(score), 3), tuple(box))


def packed_vector(vector: FloatArray) -> bytes:
    step = np.abs(vector).max() / 127
    return np.array((step, np.rint(vector / step)), VECTOR).tobytes()
