"""Measure `scenelens serve`. Needs the `dev` extra.

under-load  Many clients send photos. Answers and throughput are compared with the library's.
uploads     Different photos are added as the web app adds them, and the server's memory is watched.
library     The server's CPU time for the app's first screen and for a search, on a large index.
"""

import argparse
import itertools
import statistics
import subprocess
import sys
import time
from collections.abc import Iterable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor, wait
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from pathlib import Path

import httpx2
import psutil

from scenelens import Analyzer, Scene
from scenelens.cli.analyze import SAMPLES
from scenelens.core.options import TASKS
from scenelens.server.intake import WORKERS
from scenelens.server.settings import Settings
from scenelens.views.templates import WEB

HEALTH_EVERY_S = 0.5
MOST_TRIES = 300
TOKEN = "benchmark"
# The photos that the app asks for at once, and the thumbnails that a laptop's screen shows.
PAGE, IN_SIGHT = 48, 15
TIMED_PHOTOS = 5
QUERIES = ("a person at a table", "a kitchen", "a bed next to a window", "a cow", "a white sink")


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


def under_load(arguments: argparse.Namespace) -> None:
    """The library does half of the photos before the server's turn, and half after it."""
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


def uploads(arguments: argparse.Namespace) -> None:
    paths = sorted(arguments.folder.glob("*.jpg"))[: arguments.photos]
    megabytes = []
    with started_server("--tasks", arguments.tasks) as (client, process):
        for path in paths:
            client.post("/v1/uploads", content=path.read_bytes()).raise_for_status()
            megabytes.append(process.memory_info().rss / 1e6)
    medians = [statistics.median(megabytes[n : n + 100]) for n in range(0, len(paths), 100)]
    print(f"MB in each hundred of {len(paths)} uploads: {', '.join(f'{x:.0f}' for x in medians)}")


def library(arguments: argparse.Namespace) -> None:
    """The files of a made-up index do not exist, so uploads stand in for its thumbnails."""
    photos = [each.read_bytes() for each in sorted(arguments.folder.glob("*.jpg"))[:TIMED_PHOTOS]]
    flags = "--db", str(arguments.db), "--token", TOKEN, "--threads", "1"
    with started_server(*flags) as (client, process):
        client.headers["Authorization"] = f"Bearer {TOKEN}"

        def milliseconds(paths: Iterable[str], method: str = "GET", **request: object) -> float:
            start = sum(process.cpu_times()[:2])
            for path in paths:
                client.request(method, path, **request).raise_for_status()
            return 1000 * (sum(process.cpu_times()[:2]) - start)

        analysis = [milliseconds(["/v1/analyze"], "POST", files={"file": x}) for x in photos]
        ids = [client.post("/v1/uploads", content=each).json()["id"] for each in photos]
        pictures = itertools.cycle(f"/v1/uploads/{each}/picture?side=400" for each in ids)
        scripts = [f"/web/{each.relative_to(WEB).as_posix()}" for each in WEB.rglob("*.js")]
        grid = ["/", *scripts, "/v1/commonest", f"/v1/photos?limit={PAGE}"]
        searches = [[f"/v1/search?q={query}&top={PAGE}"] for query in QUERIES]
        print(f"{client.get('/v1/photos?limit=0').json()['total']} photos")
        print(f"one analysis  median {statistics.median(analysis):.0f} ms")
        for name, screens in (("first screen", [grid] * 3), ("a search", searches)):
            times = [milliseconds([*x, *itertools.islice(pictures, IN_SIGHT)]) for x in screens]
            print(
                f"{name:13} median {statistics.median(times):.0f} ms, slowest {max(times):.0f} ms"
            )


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    commands, add = parser.add_subparsers(required=True), {}
    for run in (under_load, uploads, library):
        command = commands.add_parser(run.__name__.replace("_", "-"))
        command.set_defaults(run=run)
        command.add_argument("folder", type=Path, help="of JPEG photos")
        add[run] = command.add_argument
    add[under_load]("--photos", type=int, default=50, help="different ones, sent in turn")
    add[under_load]("--requests", type=int, default=200, help="4 or more")
    add[under_load]("--clients", type=int, default=16)
    add[under_load]("--queue", type=int, default=Settings.queue)
    add[uploads]("--photos", type=int, default=500)
    add[uploads]("--tasks", default=",".join(TASKS))
    add[library]("db", type=Path, help="as search_speed.py builds it")
    arguments = parser.parse_args()
    arguments.run(arguments)


if __name__ == "__main__":
    main()
