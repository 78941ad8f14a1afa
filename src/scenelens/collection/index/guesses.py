"""The inverted index: for each triple of classes and predicate, the frames that may show it.

A row holds one triple's entries for a block of frames. So a search reads a few rows a block, and
new frames change only the last block.
"""

import json
import sqlite3
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import ArrayLike

from scenelens.collection.index.records import ANY, Table, unpacked
from scenelens.core.arrays import FloatArray, IntArray

BLOCK = 1024
NAME_BITS = 14
TERM_BITS = 3 * NAME_BITS
# `subject` and `object` are the rows, among the frame's boxes, of the likeliest pair.
ENTRY = np.dtype([("frame", "<u2"), ("subject", "u1"), ("object", "u1"), ("chance", "<f2")])
GUESS = np.dtype([("term", "<i8"), ("entry", ENTRY)])
LEAST_CHANCE, LEAST_PRESENCE = 0.001, 0.03
MOST_GUESSES = 500

Triple = tuple[int, int, int]


def term(subject: ArrayLike, predicate: ArrayLike, object_: ArrayLike) -> IntArray:
    """One number for a triple."""
    first, second, third = (
        np.int64(1) + np.asarray(each) for each in (subject, predicate, object_)
    )
    return np.asarray(first << 2 * NAME_BITS | second << NAME_BITS | third)


def guesses_of(boxes: Table, pairs: IntArray, chances: FloatArray) -> Table:
    """`chances` (P, predicates) are those of `pairs` (P, 2) of rows of `boxes`.

    A triple's chance is summed over its pairs. Each also counts with ANY for one of its parts.
    """
    rows, predicates = np.nonzero(chances >= LEAST_CHANCE / 20)
    subjects, objects = boxes["class"][pairs[rows]].T
    terms = np.r_[
        term(subjects, predicates, objects),
        term(ANY, predicates, objects),
        term(subjects, ANY, objects),
        term(subjects, predicates, ANY),
    ]
    related = _by_term(
        terms, np.tile(pairs[rows], (4, 1)), np.tile(chances[rows, predicates], 4), np.add
    )
    related = related[related["entry"]["chance"] >= LEAST_CHANCE]
    related = related[np.argsort(-related["entry"]["chance"], kind="stable")[:MOST_GUESSES]]
    (rows,) = np.nonzero(boxes["score"] >= LEAST_PRESENCE)
    terms = term(boxes["class"][rows], ANY, ANY)
    present = _by_term(terms, np.c_[rows, rows], boxes["score"][rows], np.maximum)
    return np.concatenate([related, present])


def _by_term(terms: IntArray, pairs: IntArray, chances: FloatArray, pool: np.ufunc) -> Table:
    order = np.lexsort((-chances, terms))
    distinct, firsts = np.unique(terms[order], return_index=True)
    guesses = np.zeros(len(distinct), GUESS)
    guesses["term"], entries = distinct, guesses["entry"]
    entries["subject"], entries["object"] = pairs[order[firsts]].T
    entries["chance"] = pool.reduceat(chances[order], firsts)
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
        (key, stored.get(key, b"") + entries[start:end])
        for key, start, end in zip(distinct.tolist(), edges, edges[1:], strict=False)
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
    """For each of `entries`: its frame, and which of the triples that were looked up it is of."""

    entries: Table
    frames: IntArray
    triples: IntArray


def look_up(database: sqlite3.Connection, triples: Sequence[Triple], last_frame: int) -> Found:
    terms = term(*np.reshape(triples, (-1, 3)).T)
    keys = np.arange(last_frame // BLOCK + 1)[:, None] << TERM_BITS | terms
    rows = _rows(database, keys.ravel())
    entries = unpacked(b"".join(stored for _, stored in rows), ENTRY)
    lengths = np.array([len(stored) for _, stored in rows], np.int64) // ENTRY.itemsize
    blocks, found = np.divmod(np.array([key for key, _ in rows], np.int64), 1 << TERM_BITS)
    order = np.argsort(terms)
    places = order[np.searchsorted(terms, found, sorter=order)]
    frames = np.repeat(blocks * BLOCK, lengths) + entries["frame"]
    return Found(entries, frames, np.repeat(places, lengths))


def _rows(database: sqlite3.Connection, keys: IntArray) -> list[tuple[int, bytes]]:
    # As JSON, because a statement takes only so many parameters.
    query = (
        "SELECT guesses.key, CAST(entries AS BLOB) FROM json_each(?) AS wanted "
        "CROSS JOIN guesses ON guesses.key = wanted.value"
    )
    return database.execute(query, [json.dumps(keys.tolist())]).fetchall()
