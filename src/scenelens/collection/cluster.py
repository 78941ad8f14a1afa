"""Run a batch's jobs on the workers of a Dask cluster.

Photos and the model folder are sent to them, so they need to see none of this machine's files.
"""

# mypy: allow-untyped-calls

import hashlib
import logging
import os
import threading
import time
import uuid
from collections.abc import Iterator
from concurrent.futures import CancelledError, Executor, ThreadPoolExecutor
from contextlib import contextmanager, suppress
from dataclasses import replace
from functools import lru_cache
from pathlib import Path
from typing import Any

import dask.config
from distributed import Client, Future, KilledWorker, Worker, WorkerPlugin, get_worker

from scenelens.collection.batch import Job, Value
from scenelens.core.errors import InputError, ScenelensError
from scenelens.core.files import replacing
from scenelens.core.options import Options
from scenelens.media import Photo
from scenelens.pipeline.analyzer import Analyzer
from scenelens.runtime.network import Runtime

logger = logging.getLogger(__name__)

# Each job holds a thread and a photo of about 2 MB on this machine.
MOST_JOBS = 256
COUNT_WORKERS_EVERY_S = 5
SAME_VERSION = "Install this version of Scenelens, with its cluster extra, on all of its machines."


class ClusterError(ScenelensError):
    """The cluster cannot be reached, or cannot run Scenelens."""


@contextmanager
def connect(address: str, analyzer: Analyzer) -> Iterator["Cluster"]:
    """Workers that analyse as `analyzer` would. It loads no model itself."""
    try:
        client = Client(address, set_as_default=False)
    except (OSError, ValueError) as error:
        raise ClusterError(
            f"No Dask scheduler answers at {address} ({error}). Give the address that it printed."
        ) from None
    plugin = _Analysis(analyzer)
    # A job carries its photo, which Dask would warn of from 10 MB.
    with client, dask.config.set({"distributed.admin.large-graph-warning-threshold": "100MB"}):
        try:
            _install(client, plugin)
            yield Cluster(analyzer, client, address, plugin.name)
        finally:
            if client.status == "running":
                with suppress(Exception):  # A worker where it failed, or a scheduler that is gone.
                    client.unregister_worker_plugin(plugin.name)


def _install(client: Client, plugin: "_Analysis") -> None:
    try:
        client.register_plugin(plugin)
    except ScenelensError:
        raise
    except Exception as error:  # Whatever a worker raises as it imports Scenelens.
        raise ClusterError(f"The cluster cannot load Scenelens: {error}. {SAME_VERSION}") from None


class Cluster:
    """The scheduler gives a lost worker's jobs to the others, and uses workers that join later."""

    def __init__(self, analyzer: Analyzer, client: Client, address: str, plugin: str) -> None:
        self.analyzer, self._client, self._plugin = analyzer, client, plugin
        self._lost = f"The connection to {address} was lost."
        self._threads, self._next_count = 1, 0.0
        self._submitting, self._is_stopped = threading.Lock(), False
        self._futures: set[Future[Any]] = set()

    def __call__(self, job: Job[Value], photo: Photo) -> Value:
        with self._submitting:
            if self._is_stopped or self._client.status != "running":
                raise ClusterError(self._lost)
            future = self._client.submit(_run, self._plugin, job, photo, pure=False)
            self._futures.add(future)
        try:
            value: Value = future.result()
        except KilledWorker:
            raise InputError("each worker that took it died. Give them more memory.") from None
        except (CancelledError, OSError) as error:
            if future.status == "error":
                raise ClusterError(f"A worker failed: {error}.") from None
            raise ClusterError(self._lost) from None
        finally:
            with self._submitting:
                self._futures.remove(future)
            future.release()
        return value

    @contextmanager
    def threads(self) -> Iterator[Executor]:
        """A batch that ends early takes its jobs back, so that no thread is left waiting."""
        self._is_stopped = False
        with ThreadPoolExecutor(2 * MOST_JOBS) as threads:
            try:
                yield threads
            finally:
                with self._submitting:
                    self._is_stopped = True
                    if self._futures and self._client.status == "running":
                        self._client.cancel(list(self._futures))

    def capacity(self) -> int:
        if time.monotonic() >= self._next_count:
            try:
                threads = sum(self._client.nthreads().values())
            except (OSError, RuntimeError, AttributeError):
                raise ClusterError(self._lost) from None
            if self._threads and not threads:
                logger.info("The cluster has no workers. Waiting for one.")
            self._threads, self._next_count = threads, time.monotonic() + COUNT_WORKERS_EVERY_S
        return min(max(1, self._threads), MOST_JOBS)


class _Analysis(WorkerPlugin):
    """What the scheduler hands each worker, now and whenever one joins."""

    def __init__(self, analyzer: Analyzer) -> None:
        self.name = f"scenelens-{uuid.uuid4().hex}"
        self._code = _code_digest()
        self._options, runtime = analyzer.options, analyzer.runtime
        self._precision, self._device = runtime.precision, runtime.device
        # As text, since a Path of one operating system cannot be unpickled on another.
        self._weights = os.path.abspath(runtime.weights) if runtime.weights else None
        self._model = {
            path.name: path.read_bytes()
            for path in sorted(analyzer.model.path.iterdir())
            if path.suffix in (".onnx", ".safetensors") or path.name == "model.json"
        }

    def setup(self, worker: Worker) -> None:
        if _code_digest() != self._code:
            raise ClusterError(f"The worker {worker.address} has other code. {SAME_VERSION}")
        digest = hashlib.sha256(b"".join(self._model.values())).hexdigest()
        folder = Path(worker.local_directory, f"scenelens-{digest[:16]}")
        for name, content in self._model.items():
            if not (folder / name).exists():
                with replacing(folder / name) as partial:
                    partial.write_bytes(content)
        runtime = Runtime(
            precision=self._precision, device=self._device, threads=worker.state.nthreads
        )
        if self._weights and not runtime.weights:
            runtime = replace(runtime, weights=Path(self._weights))
        self.arguments = self._options, runtime.for_many(), folder


_loading = threading.Lock()


def _run(plugin: str, job: Job[Value], photo: Photo) -> Value:
    analysis = get_worker().plugins[plugin]
    assert isinstance(analysis, _Analysis)
    with _loading:
        analyzer = _analyzer(*analysis.arguments)
    return job(analyzer, photo)


# The models stay loaded for the next run. There is room for two runs side by side.
@lru_cache(maxsize=2)
def _analyzer(options: Options, runtime: Runtime, model: Path) -> Analyzer:
    return Analyzer(options, runtime=runtime, model=model)


def _code_digest() -> str:
    sources = sorted(each.read_text("utf-8") for each in Path(__file__).parents[1].rglob("*.py"))
    return hashlib.sha256("".join(sources).encode()).hexdigest()
