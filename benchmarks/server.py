"""Send photos to `scenelens serve` from many clients, and compare with the library in-process.

Needs the `dev` extra. The library gets as many threads as the server has, and does half of the
photos before the server's turn and half after it. The server keeps no results, so sending a photo
again costs it a whole analysis.
"""

import argparse
import itertools
import statistics
import subprocess
import sys
import time
from collections.abc import Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor, wait
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from pathlib import Path

import httpx2
import psutil

from scenelens import Analyzer, Scene
from scenelens.cli.analyze import SAMPLES
from scenelens.server.intake import WORKERS
from scenelens.server.settings import Settings

HEALTH_EVERY_S = 0.5
MOST_TRIES = 300


@dataclass
class Load:
    """`megabytes` is the server's resident memory after each answer."""

    seconds: float = 0
    scenes: list[Scene] = field(default_factory=list)
    statuses: list[int] = field(default_factory=list)
    megabytes: list[float] = field(default_factory=list)
    health_seconds: list[float] = field(default_factory=list)


def through_library(analyzer: Analyzer, paths: Sequence[Path]) -> tuple[list[Scene], float]:
    start = time.perf_counter()
    with ThreadPoolExecutor(WORKERS) as threads:
        scenes = list(threads.map(analyzer.analyze, paths))
    return scenes, time.perf_counter() - start


@contextmanager
def started_server(*flags: str) -> Iterator[tuple[httpx2.Client, psutil.Process]]:
    command = [sys.executable, "-m", "scenelens", "serve", "--port", "0", *flags]
    with subprocess.Popen(command, stderr=subprocess.PIPE, text=True) as server:
        try:
            url = next(line.split()[2] for line in server.stderr if line.startswith("Serving on"))
            with httpx2.Client(base_url=url, timeout=600, trust_env=False) as client:
                yield client, psutil.Process(server.pid)
        finally:
            server.terminate()


def through_server(paths: Sequence[Path], clients: int, queue: int) -> Load:
    load = Load()

    def send(path: Path) -> Scene:
        for _ in range(MOST_TRIES):
            answer = client.post("/v1/analyze", files={"file": (path.name, path.read_bytes())})
            load.statuses.append(answer.status_code)
            if answer.status_code != 503:
                break
            time.sleep(float(answer.headers["Retry-After"]))
        load.megabytes.append(process.memory_info().rss / 1e6)
        return Scene.from_json(answer.raise_for_status().text)

    with (
        started_server("--queue", str(queue)) as (client, process),
        ThreadPoolExecutor(clients) as threads,
    ):
        start = time.perf_counter()
        jobs = [threads.submit(send, path) for path in paths]
        while wait(jobs, HEALTH_EVERY_S).not_done:
            load.health_seconds.append(client.get("/healthz").elapsed.total_seconds())
        load.seconds = time.perf_counter() - start
        load.scenes = [job.result() for job in jobs]
    return load


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path, help="of JPEG photos")
    parser.add_argument("--photos", type=int, default=50, help="different ones, sent in turn")
    parser.add_argument("--requests", type=int, default=200, help="4 or more")
    parser.add_argument("--clients", type=int, default=16)
    parser.add_argument("--queue", type=int, default=Settings.queue)
    arguments = parser.parse_args()

    paths = sorted(arguments.folder.glob("*.jpg"))[: arguments.photos]
    sent = list(itertools.islice(itertools.cycle(paths), arguments.requests))
    analyzer = Analyzer()
    analyzer.analyze(SAMPLES / "coffee.jpg")
    first, before = through_library(analyzer, paths[: len(paths) // 2])
    load = through_server(sent, arguments.clients, arguments.queue)
    second, after = through_library(analyzer, paths[len(paths) // 2 :])

    expected = dict(zip(paths, first + second, strict=True))
    equal = sum(
        scene == replace(expected[path], source=path.name)
        for path, scene in zip(sent, load.scenes, strict=True)
    )
    library, server = len(paths) / (before + after), len(sent) / load.seconds
    quarter = len(sent) // 4
    memory = [statistics.median(load.megabytes[n * quarter :][:quarter]) for n in range(4)]
    print(f"{arguments.clients} clients, {len(sent)} requests, {len(paths)} different photos")
    print(f"equal to the library's  {equal} of {len(sent)}, after {load.statuses.count(503)} 503s")
    print(f"photos a second         {server:.2f}, library {library:.2f}: {server / library:.0%}")
    print(f"MB in each quarter      {', '.join(f'{each:.0f}' for each in memory)}")
    print(f"slowest health check    {1000 * max(load.health_seconds, default=0):.0f} ms")
    sys.exit(equal < len(sent))


if __name__ == "__main__":
    main()
