"""Where networks come from, and on what they run."""

import os
import re
import threading
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass, field, replace
from functools import cache, partial
from numbers import Integral
from pathlib import Path
from typing import Any, Protocol, get_args

import cv2
import platformdirs
from numpy.typing import NDArray
from threadpoolctl import ThreadpoolController

from scenelens.core.errors import InputError, ModelError, require_extra
from scenelens.core.options import Precision
from scenelens.runtime import cpu
from scenelens.runtime.weights import HubFile, fetch

GRAPHS = Path(__file__).with_name("graphs")
# Each stream of a CPU has its own working memory. On a GPU, this is the largest batch.
MOST_CPU_STREAMS, MOST_GPU_STREAMS = 8, 16
_compiled_before = set[tuple[Path, str]]()


class Network(Protocol):
    """Any number of threads may call it, each with one photo or text."""

    inputs: tuple[str, ...]

    def __call__(self, **inputs: NDArray[Any]) -> tuple[NDArray[Any], ...]: ...


def _folder_in(variable: str) -> Path | None:
    return Path(value).expanduser() if (value := os.environ.get(variable)) else None


def _default_cache() -> Path:
    return _folder_in("SCENELENS_CACHE") or platformdirs.user_cache_path("scenelens")


@dataclass(frozen=True)
class Runtime:
    """`weights` is a folder to read the backbones from in place of the hub, and `cache` holds the
    compiled networks. `precision` and `device` are the backbones': "auto" is the quickest here.

    `threads` caps the cores used. `streams` is the number of photos that share them at a time.
    """

    weights: Path | None = field(default_factory=lambda: _folder_in("SCENELENS_WEIGHTS"))
    cache: Path = field(default_factory=_default_cache)
    precision: Precision = "auto"
    device: str = "cpu"
    threads: int | None = None
    streams: int = 1

    def __post_init__(self) -> None:
        if self.precision not in get_args(Precision):
            raise InputError(f"precision is {self.precision!r}. Give auto, fp32 or int8.")
        if not re.fullmatch(r"cpu|cuda(:[0-9]{1,3})?", str(self.device)):
            raise InputError(f"The device is {self.device!r}. Give cpu, cuda or cuda:N.")
        if self.device != "cpu" and self.precision == "int8":
            raise InputError("int8 is for CPUs, and a GPU runs in fp32. Leave the precision unset.")
        for name in ("threads", "streams"):
            count = getattr(self, name)
            if count is not None and not (isinstance(count, Integral) and int(count) > 0):
                raise InputError(f"The number of {name} is {count!r}. Give 1 or more.")

    @property
    def int8(self) -> bool:
        if self.precision == "auto":
            return self.device == "cpu" and cpu.has_vnni()
        return self.precision == "int8"

    @property
    def cores(self) -> int:
        there = cv2.getNumberOfCPUs()
        return min(int(self.threads or there), there)

    def for_many(self) -> "Runtime":
        """With a stream a core, which finishes many photos sooner and each one later."""
        most = MOST_CPU_STREAMS if self.device == "cpu" else MOST_GPU_STREAMS
        return self if self.streams > 1 else replace(self, streams=min(self.cores, most))

    def cap_libraries(self) -> None:
        """Hold NumPy, OpenCV and the decoders, which follow OpenCV, to `threads` too.

        They have one setting for the whole process.
        """
        if self.threads:
            _libraries().limit(limits=1, user_api="blas")
            cv2.setNumThreads(0)

    def has_compiled(self, name: str) -> bool:
        """Whether that backbone has run here before, so that loading it should need no download."""
        place = Path(self.cache), name
        if place not in _compiled_before and any(place[0].glob(f"{name}[.-]*blob")):
            _compiled_before.add(place)
        return place in _compiled_before

    def fetch(self, file: HubFile) -> Path:
        return fetch(file, None if self.weights is None else Path(self.weights))

    def backbone(
        self,
        name: str,
        weights: HubFile,
        *,
        quantized: bool = False,
        seven_bits: bool = False,
        bf16: bool = False,
    ) -> Network:
        """A shipped graph with its pretrained weights.

        A `quantized` one has an int8 form. With `seven_bits`, that is also used without VNNI,
        where it speeds up convolutions but not linear layers. Another graph may allow `bf16`.
        """
        graph, config = GRAPHS / f"{name}.onnx", self._floats(bf16)
        if self.device != "cpu":
            require_extra("cuda", "A GPU", "onnx", "onnxruntime", error=ModelError)
            from scenelens.runtime.cuda import CudaNetwork

            gpu = int(self.device.partition(":")[2] or 0)
            return CudaNetwork(graph, self.fetch(weights), gpu)
        seven_bits = seven_bits and self.precision == "auto" and cpu.IS_X86 and not cpu.has_vnni()
        if seven_bits:
            graph = GRAPHS / f"{name}.int8.xml"
        elif quantized and self.int8:
            graph, config = GRAPHS / f"{name}.int8.xml", cpu.int8_config()

        def build() -> Any:
            model = cpu.bind(cpu.core().read_model(graph), self.fetch(weights))
            return cpu.with_7_bit_weights(model) if seven_bits else model

        variant = f"{weights.sha256} {seven_bits=}"
        return cpu.CpuNetwork(graph, build, config, self._sharing, Path(self.cache), variant)

    def head(self, graph: Path, *, bf16: bool = False) -> Network:
        """A network whose ONNX file holds its weights. Heads are small, and run on the CPU.

        With `bf16`, it runs in that where the CPU has it, unless `precision` is "fp32".
        """
        build = partial(cpu.core().read_model, graph)
        try:
            return cpu.CpuNetwork(graph, build, self._floats(bf16), self._sharing, Path(self.cache))
        except (OSError, RuntimeError) as error:
            raise ModelError(f"{graph} is missing or damaged. Restore the model folder.") from error

    def _floats(self, bf16: bool) -> dict[str, str]:
        return cpu.bf16_config() if bf16 and self.precision != "fp32" else cpu.FP32

    @property
    def _sharing(self) -> dict[str, Any]:
        capped = self.threads or self.streams > 1
        return cpu.sharing(self.cores if capped else None, int(self.streams))


_libraries = cache(ThreadpoolController)
_lock, _limit, _inside = threading.Lock(), ExitStack(), set[object]()


@contextmanager
def one_blas_thread() -> Iterator[None]:
    """Our products are small, and BLAS threads spin after each, on cores that a network needs.

    The setting is the process's, so it is restored when the last thread leaves.
    """
    with _lock:
        if not _inside:
            _limit.enter_context(_libraries().limit(limits=1, user_api="blas"))
        _inside.add(visit := object())
    try:
        yield
    finally:
        with _lock:
            _inside.remove(visit)
            if not _inside:
                _limit.close()
