"""What an index keeps of one photo or frame, and the inverted index of its guesses.

That lists, for each triple of classes and predicate, the frames that may show it. A row holds one
triple's entries for a block of frames. So a search reads a few rows a block, and new frames change
only the last block.
"""

import json
import sqlite3
import zlib
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Self

import msgspec
import numpy as np
from numpy.typing import ArrayLike

from scenelens.collection.index.database import LABEL_BITS, DamageError, Table, unpacked
from scenelens.core.arrays import FloatArray, IntArray
from scenelens.core.boxes import iou
from scenelens.scene import Scene, SceneObject
from scenelens.vocabulary import Vocabulary

# Raise it when records come to hold something else, and indexes will analyse their files again.
RECORD_VERSION = 2
# In place of a class or a predicate: whichever. An object by itself has it for both of the others.
ANY = -1
BOX = np.dtype([("class", "<u2"), ("score", "<f2"), ("corners", "<u2", 4)])
BOX_STEPS = 2**16 - 1
VECTOR = np.dtype([("step", "<f4"), ("values", "i1", 768)])

BLOCK = 1024
TERM_BITS = 3 * LABEL_BITS
# `subject` and `object` are rows of the frame's boxes. A credible object or pair has its own entry.
# The others of a triple share one, with the likeliest's rows and a negative sign on its chance.
ENTRY = np.dtype([("frame", "<u2"), ("subject", "u1"), ("object", "u1"), ("chance", "<f2")])
GUESS = np.dtype([("term", "<i8"), ("entry", ENTRY)])
LEAST_CHANCE, LEAST_PRESENCE = 0.001, 0.03
MOST_GUESSES, MOST_BOXES = 500, 256
# The least score of a credible object, and the least chance of a credible relation between two.
CREDIBLE_SCORE, CREDIBLE_CHANCE = 0.2, 0.01
# A relation that the scene lists has a chance of at least this times its score.
LISTED_CHANCE = 0.05
LEAST_SETTING = 0.1
SAME_OBJECT_IOU = 0.7

# The object's row in the scene or ANY, the kind of word, the word, and its score in thousandths.
Word = tuple[int, str, str, int | None]


@dataclass(frozen=True, eq=False)
class Record:
    """Exact patterns match `facts`, which are what the scene lists.

    Plain words match `guesses`, which reach further, and refer to rows of `boxes`. Those start with
    the scene's objects. A fact is a subject row, an object row, a subject, a predicate, an object,
    and a score in thousandths.
    Classes and predicates are places in the record's own two lists of labels.
    """

    time: float | None
    scene: bytes
    classes: tuple[str, ...]
    predicates: tuple[str, ...]
    facts: IntArray
    words: tuple[Word, ...]
    boxes: Table
    guesses: Table
    vector: bytes | None

    @classmethod
    def of(
        cls,
        scene: Scene,
        candidates: Sequence[SceneObject],
        pairs: IntArray,
        chances: FloatArray,
        predicates: Sequence[str],
        settings: Mapping[str, float],
        vector: FloatArray | None,
    ) -> Self:
        """`chances` (P, predicates) are those of `pairs` (P, 2) of rows of `candidates`.

        `settings` has the chance of each place and tag.
        """
        classes = (*dict.fromkeys(each.label or "" for each in (*scene.objects, *candidates)),)
        predicates = (*dict.fromkeys([*predicates, *(each.predicate for each in scene.relations)]),)
        rows = listed_rows(candidates, scene)
        (unlisted,) = np.nonzero(rows == ANY)
        rows[unlisted] = len(scene.objects) + np.arange(len(unlisted))
        objects = [*scene.objects, *(candidates[row] for row in unlisted.tolist())]
        boxes = _box_table(objects[:MOST_BOXES], scene, classes)
        facts = _facts_of(scene, classes, predicates)
        return cls(
            time=scene.time,
            scene=packed_scene(scene),
            classes=classes,
            predicates=predicates,
            facts=facts,
            words=tuple(_words_of(scene, settings)),
            boxes=boxes,
            guesses=np.concatenate(
                [_relation_guesses(boxes, rows[pairs], chances, facts), _object_guesses(boxes)]
            ),
            vector=None if vector is None else _packed_vector(vector),
        )

    def renumbered(self, classes: IntArray, predicates: IntArray) -> Self:
        """With an index's numbers for its labels."""
        # As the last item, ANY maps to itself.
        lookups = np.r_[classes, ANY], np.r_[predicates, ANY], np.r_[classes, ANY]
        facts, boxes, guesses = self.facts.copy(), self.boxes.copy(), self.guesses.copy()
        facts[:, 2:5] = np.transpose(list(map(np.take, lookups, facts[:, 2:5].T)))
        boxes["class"] = classes[boxes["class"]]
        guesses["term"] = term(*map(np.take, lookups, _triples(guesses["term"]).T))
        return replace(self, facts=facts, boxes=boxes, guesses=guesses)


def packed_scene(scene: Scene) -> bytes:
    """Without its source, since several files may have one content."""
    return zlib.compress(replace(scene, source=None).to_json().encode())


def unpacked_scene(stored: bytes, source: str) -> Scene:
    """Without the checks of `Scene.from_json`, which would take most of a query's time."""
    scene = msgspec.json.decode(zlib.decompress(stored), type=Scene, strict=False)
    return replace(scene, source=source)


def listed_rows(objects: Sequence[SceneObject], scene: Scene) -> IntArray:
    """Each one's row among the scene's objects, or ANY if the scene does not list it."""
    boxes = (np.reshape([each.box for each in them], (-1, 4)) for them in (objects, scene.objects))
    ours, theirs = (np.array([x.label for x in them], str) for them in (objects, scene.objects))
    overlaps = iou(*boxes) * (ours[:, None] == theirs)
    return np.asarray(np.c_[np.full(len(objects), SAME_OBJECT_IOU), overlaps].argmax(axis=1) - 1)


def _facts_of(scene: Scene, labels: Sequence[str], predicates: Sequence[str]) -> IntArray:
    rows = {each.id: row for row, each in enumerate(scene.objects)}
    classes = [labels.index(each.label or "") for each in scene.objects]
    facts = [
        (row, ANY, classes[row], ANY, ANY, round(1000 * each.score))
        for row, each in enumerate(scene.objects)
    ]
    for each in scene.relations:
        subject, object_ = rows[each.subject], rows[each.object]
        names = classes[subject], predicates.index(each.predicate), classes[object_]
        facts.append((subject, object_, *names, round(1000 * each.score)))
    return np.array(facts, np.int64).reshape(-1, 6)


def _words_of(scene: Scene, settings: Mapping[str, float]) -> Iterator[Word]:
    """A `setting` is any place or tag that may hold. A colour or an action has no score."""
    likely = (each for each in settings.items() if each[1] >= LEAST_SETTING)
    yield from ((ANY, "setting", label, round(1000 * chance)) for label, chance in likely)
    for kind, tags in (("place", [scene.place] if scene.place else []), ("tag", scene.tags)):
        yield from ((ANY, kind, each.label, round(1000 * each.score)) for each in tags)
    for row, each in enumerate(scene.objects):
        yield from ((row, "colour", label, None) for label in each.colours)
        yield from ((row, "action", label, None) for label in each.actions)


def _box_table(objects: Sequence[SceneObject], scene: Scene, classes: Sequence[str]) -> Table:
    table = np.zeros(len(objects), BOX)
    table["class"] = [classes.index(each.label or "") for each in objects]
    table["score"] = [each.score for each in objects]
    corners = np.reshape([each.box for each in objects], (-1, 4))
    table["corners"] = np.rint(corners * BOX_STEPS / ([scene.width, scene.height] * 2))
    return table


def boxed_object(table: Table, row: int, scene: Scene, vocabulary: Vocabulary) -> SceneObject:
    if row >= len(table) or table["class"][row] >= len(vocabulary.classes):
        raise DamageError("a box is missing")
    index, score, corners = table[row]
    box = (corners / BOX_STEPS * ([scene.width, scene.height] * 2)).round(1).tolist()
    # The id is none of the scene's own, which count from 0.
    label, id_ = vocabulary.classes[index], len(scene.objects) + row
    return SceneObject(id_, label, round(float(score), 3), tuple(box))


def _packed_vector(vector: FloatArray) -> bytes:
    step = np.abs(vector).max() / 127
    return np.array((step, np.rint(vector / step)), VECTOR).tobytes()


def term(subject: ArrayLike, predicate: ArrayLike, object_: ArrayLike) -> IntArray:
    """One number for a triple."""
    first, second, third = (
        np.int64(1) + np.asarray(each) for each in (subject, predicate, object_)
    )
    return np.asarray(first << 2 * LABEL_BITS | second << LABEL_BITS | third)


def _triples(terms: IntArray) -> IntArray:
    """(N,) -> (N, 3), the inverse of `term`."""
    return np.asarray((terms[:, None] >> LABEL_BITS * np.array([2, 1, 0])) % 2**LABEL_BITS - 1)


def _relation_guesses(boxes: Table, pairs: IntArray, chances: FloatArray, facts: IntArray) -> Table:
    """Each relation also counts with ANY for one of its parts."""
    rows, predicates = np.nonzero(chances >= LEAST_CHANCE / 20)
    listed = facts[facts[:, 3] != ANY]
    # A listed relation gains what its guess lacks of the least chance for one of its score.
    guessed = [chances[(pairs == x[:2]).all(axis=1), x[3] : x[3] + 1].sum() for x in listed]
    lacking = LISTED_CHANCE * listed[:, 5] / 1000 - np.array(guessed)
    chances = np.r_[lacking.clip(0), chances[rows, predicates]]
    pairs, predicates = np.r_[listed[:, :2], pairs[rows]], np.r_[listed[:, 3], predicates]
    kept = (pairs < len(boxes)).all(axis=1) & (pairs[:, 0] != pairs[:, 1])
    pairs, predicates, chances = pairs[kept], predicates[kept], chances[kept]

    subjects, objects = boxes["class"][pairs].T
    terms = np.r_[
        term(subjects, predicates, objects),
        term(ANY, predicates, objects),
        term(subjects, ANY, objects),
        term(subjects, predicates, ANY),
    ]
    pairs, chances = np.tile(pairs, (4, 1)), np.tile(chances, 4)
    _, firsts, groups = np.unique(
        terms * MOST_BOXES**2 + pairs @ [MOST_BOXES, 1], return_index=True, return_inverse=True
    )
    terms, pairs, chances = terms[firsts], pairs[firsts], np.bincount(groups, chances).astype(float)
    credible = (chances >= CREDIBLE_CHANCE) & (boxes["score"][pairs] >= CREDIBLE_SCORE).all(axis=1)
    rest = _pooled(terms[~credible], pairs[~credible], chances[~credible], np.add)
    rest = rest[np.argsort(rest["entry"]["chance"], kind="stable")[:MOST_GUESSES]]
    own = _guesses(terms[credible], pairs[credible], chances[credible])
    return np.concatenate([own, rest[-rest["entry"]["chance"] >= LEAST_CHANCE]])


def _object_guesses(boxes: Table) -> Table:
    rows, scores = np.arange(len(boxes)), boxes["score"]
    terms, pairs = term(boxes["class"], ANY, ANY), np.c_[rows, rows]
    own = scores >= CREDIBLE_SCORE
    rest = (scores >= LEAST_PRESENCE) & ~np.isin(terms, terms[own])
    pooled = _pooled(terms[rest], pairs[rest], scores[rest], np.maximum)
    return np.concatenate([_guesses(terms[own], pairs[own], scores[own]), pooled])


def _pooled(terms: IntArray, pairs: IntArray, chances: FloatArray, pool: np.ufunc) -> Table:
    order = np.lexsort((-chances, terms))
    distinct, firsts = np.unique(terms[order], return_index=True)
    return _guesses(distinct, pairs[order[firsts]], -pool.reduceat(chances[order], firsts))


def _guesses(terms: IntArray, pairs: IntArray, chances: FloatArray) -> Table:
    guesses = np.zeros(len(terms), GUESS)
    guesses["term"], entries = terms, guesses["entry"]
    (entries["subject"], entries["object"]), entries["chance"] = pairs.T, chances
    return guesses


def add_guesses(database: sqlite3.Connection, by_frame: Mapping[int, Table]) -> None:
    if not by_frame:
        return
    guesses = np.frombuffer(b"".join(each.tobytes() for each in by_frame.values()), GUESS).copy()
    frames = np.repeat(list(by_frame), [len(each) for each in by_frame.values()])
    blocks, guesses["entry"]["frame"] = np.divmod(frames, BLOCK)
    keys = blocks << TERM_BITS | guesses["term"]
    order = np.argsort(keys, kind="stable")
    distinct, firsts = np.unique(keys[order], return_index=True)
    entries = guesses["entry"][order].tobytes()
    edges = (np.r_[firsts, len(keys)] * ENTRY.itemsize).tolist()
    stored = dict(_rows(database, distinct))
    rows = (
        (key, stored.get(place, b"") + entries[edges[place] : edges[place + 1]])
        for place, key in enumerate(distinct.tolist())
    )
    database.executemany("REPLACE INTO guesses VALUES (?, ?)", rows)


def remove_guesses(database: sqlite3.Connection, frames: Iterable[int]) -> None:
    blocks, places = np.divmod(np.fromiter(frames, np.int64), BLOCK)
    for block in np.unique(blocks).tolist():
        stays = np.ones(2**16, bool)
        stays[places[blocks == block]] = False
        span = block << TERM_BITS, (block + 1) << TERM_BITS
        query = "SELECT key, entries FROM guesses WHERE key >= ? AND key < ?"
        for key, stored in database.execute(query, span).fetchall():
            entries = unpacked(stored, ENTRY)
            left = entries[stays[entries["frame"]]].tobytes()
            if not left:
                database.execute("DELETE FROM guesses WHERE key = ?", [key])
            elif left != stored:
                database.execute("REPLACE INTO guesses VALUES (?, ?)", (key, left))


@dataclass(frozen=True, eq=False)
class Found:
    """For each of `entries`: its frame, and which of the keys that were looked up it is of."""

    entries: Table
    frames: IntArray
    keys: IntArray


def look_up(database: sqlite3.Connection, blocks: IntArray, triples: IntArray) -> Found:
    """Each of the `triples` (N, 3) in its one of the `blocks` (N,)."""
    rows = _rows(database, blocks << TERM_BITS | term(*triples.T))
    entries = unpacked(b"".join(stored for _, stored in rows), ENTRY)
    lengths = np.array([len(stored) for _, stored in rows], np.int64) // ENTRY.itemsize
    keys = np.repeat(np.array([place for place, _ in rows], np.int64), lengths)
    if len(keys) != len(entries) or (entries["frame"] >= BLOCK).any():
        raise DamageError("a guess is broken")
    return Found(entries, blocks[keys] * BLOCK + entries["frame"], keys)


def _rows(database: sqlite3.Connection, keys: IntArray) -> list[tuple[int, bytes]]:
    """The entries of those keys that have any, each after the key's place."""
    # As JSON, because a statement takes only so many parameters.
    query = (
        "SELECT wanted.key, CAST(entries AS BLOB) FROM json_each(?) AS wanted "
        "CROSS JOIN guesses ON guesses.key = wanted.value"
    )
    return database.execute(query, [json.dumps(keys.tolist())]).fetchall()
