"""Repeat the scenes of some real photos into a large index, and time queries on it.

A warm query is one that the process has not had before, with the networks and vectors loaded.
Times are CPU times, with the networks on one thread.
"""

import argparse
import hashlib
import itertools
import math
import os
import resource
import statistics
import subprocess
import sys
import time
from collections.abc import Callable
from functools import partial
from pathlib import Path

import psutil

from scenelens import Analyzer, Index, Runtime, read_photo, update_index
from scenelens.collection.files import File
from scenelens.collection.index.database import writing
from scenelens.collection.index.records import BLOCK, TERM_BITS, Record
from scenelens.collection.index.update import model_name, record_of
from scenelens.collection.index.writer import Writer

PLAIN = [
    *("person wearing shirt", "a man on his bike", "sky above building", "a laptop on a desk"),
    *("a woman holding an umbrella next to a car", "someone riding something", "a dog"),
    *("people next to a vehicle", "sunset at a beach", "an animal on furniture", "a red car"),
]
PATTERNS = ["person riding *", "* on table", "person wearing shirt", "*#1 on *; *#1 wearing *"]

# Each makes the first block of frames again, with its ids moved by `:n`.
COPIES = [
    "contents SELECT id + :n, randomblob(32), fps, model, complete FROM contents WHERE id < :block",
    "files SELECT CAST(:n || path AS BLOB), content + :n, size, stamp, drive, folder FROM files "
    "WHERE content < :block",
    "frames SELECT id + :n, content + :n, time, scene, boxes FROM frames WHERE id < :block",
    "vectors SELECT frame + :n, vector FROM vectors WHERE frame < :block",
    "facts SELECT frame + :n, subject_row, object_row, subject, predicate, object, thousandths "
    "FROM facts WHERE frame < :block",
    "words SELECT frame + :n, object_row, kind, label, thousandths FROM words WHERE frame < :block",
    f"guesses SELECT key + (:n / :block << {TERM_BITS}), entries FROM guesses "
    f"WHERE key < 1 << {TERM_BITS}",
]


def fill(path: Path, records: list[Record], count: int, model: str) -> None:
    with writing(path) as database:
        writer = Writer(database, model)
        for number, record in zip(range(BLOCK - 1), itertools.cycle(records)):
            name = os.path.abspath(f"/home/me/Pictures/{number // 1000:04}/IMG_{number:07}.jpg")
            digest = hashlib.sha256(name.encode()).digest()
            file = File(name, name, 4_000_000, f"{time.time_ns()} {time.time_ns()}", digest)
            content, _ = writer.content_of(file, math.inf)
            writer.add(content, record)
            writer.link(file, content)
        writer.commit()
        database.execute("PRAGMA journal_mode = OFF")
        database.execute("PRAGMA cache_size = -300000")
        for copy, moved in itertools.product(COPIES, range(BLOCK, count, BLOCK)):
            database.execute(f"INSERT INTO {copy}", {"n": moved, "block": BLOCK})
        database.commit()


def milliseconds(job: Callable[[], object]) -> float:
    def spent() -> float:
        return time.process_time() + sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2])

    start = spent()
    job()
    return 1000 * (spent() - start)


def show(name: str, jobs: list[Callable[[], object]]) -> None:
    times = [milliseconds(job) for job in jobs]
    print(f"{name:34} median {statistics.median(times):6.0f} ms, slowest {max(times):6.0f} ms")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("db", type=Path, help="built if it is not there")
    parser.add_argument("photos", nargs="+", type=Path)
    parser.add_argument("--count", type=int, default=100_000)
    arguments = parser.parse_args()
    path, analyzer = arguments.db, Analyzer(runtime=Runtime(threads=1))
    if not path.exists():
        update_index(path, [], analyzer)
        photos = map(read_photo, arguments.photos)
        records = [record_of(analyzer, photo, graphs_only=False) for photo in photos]
        fill(path, records, arguments.count, model_name(analyzer))

    before, index = psutil.Process().memory_info().rss, Index(path, runtime=analyzer.runtime)
    print(f"{len(index)} photos, {path.stat().st_size / len(index):.0f} bytes a photo")
    index.search("a cup at dusk")
    print(f"searching takes {(psutil.Process().memory_info().rss - before) / 1e6:.0f} MB")
    show("warm, plain words", [partial(index.search, each) for each in PLAIN])
    show("the same again, without the tower", [partial(index.search, each) for each in PLAIN])
    show("warm, graphs only", [partial(index.search, each, graphs_only=True) for each in PLAIN])
    show("warm, patterns", [partial(index.search, each, exact=True) for each in PATTERNS])
    analyzer.analyze(arguments.photos[0])
    show("one photo's analysis", [partial(analyzer.analyze, each) for each in arguments.photos[:9]])
    command = [sys.executable, "-m", "scenelens", "search", "--db", path, PLAIN[0]]
    for flags in ([], ["--graphs-only"]):
        run = partial(subprocess.check_output, command + flags)
        show(f"a whole process {' '.join(flags)}", [run] * 3)


if __name__ == "__main__":
    main()
