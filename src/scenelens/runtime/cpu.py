"""Networks on OpenVINO: bind weights to a graph, compile it once for this CPU, and run it."""

import ctypes
import hashlib
import io
import logging
import mmap
import os
import platform
import queue
import re
import sys
import threading
import time
import weakref
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from functools import cache
from pathlib import Path
from typing import Any

import cv2
import numpy as np
import openvino as ov
import openvino.opset13 as ops
from numpy.typing import NDArray

from scenelens.core.errors import ModelError
from scenelens.core.files import replacing
from scenelens.runtime.weights import tensors_named

logger = logging.getLogger(__name__)

# Left to itself, OpenVINO picks bf16 on x86 and fp16 on Arm wherever the CPU has them.
FP32 = {"INFERENCE_PRECISION_HINT": "f32"}
BF16 = {"INFERENCE_PRECISION_HINT": "bf16"}
ON_THE_CALLING_THREAD = {"NUM_STREAMS": "0", "INFERENCE_NUM_THREADS": 1}
IS_X86 = platform.machine().lower() in ("x86_64", "amd64")
OPENCV_AVX512_VNNI = 23
# Weights are quantized to -127..127, and activations to 256 levels.
WEIGHT_LEVELS = 255
THREAD_STACKS_BYTES = 100_000_000
UNUSED_ENTRY_KEPT_S = 30 * 24 * 3600
# OpenVINO raises RuntimeError for everything, so only its words tell. A thread needs memory too.
FAILED_ALLOCATION = re.compile(
    "(failed to|can't|cannot) alloc|bad.alloc|out of memory|temporarily unavailable", re.IGNORECASE
)

# OpenVINO sets up its table of NumPy types on first use, and two threads that get there together
# wait for each other for ever.
ov.Tensor(np.zeros(1, np.float32)).element_type.to_dtype()


class OutOfMemoryError(ModelError, MemoryError):
    """A network could not be loaded or run. It is loaded again at its next call."""


@cache
def core() -> ov.Core:
    return ov.Core()


class CpuNetwork:
    """A graph that is compiled once, into the cache in `folder`. Any thread may call it.

    `build` gives the model. `variant` tells apart the models that one `graph` is built into.
    """

    def __init__(
        self,
        graph: Path,
        build: Callable[[], ov.Model],
        config: dict[str, Any],
        cores: dict[str, Any],
        folder: Path,
        variant: str = "",
    ) -> None:
        self._name, self._build, self._config = graph.name, build, config | cores
        self._lock = threading.Lock()
        with self._naming_lack_of_memory():
            self._entry = folder / f"{graph.stem}-{_cache_key(graph, config, variant)}.blob"
            self._session: _Session | None = self._load()
        self.inputs = tuple(each.get_any_name() for each in self.compiled.inputs)
        _networks.add(self)

    def __call__(self, **inputs: NDArray[Any]) -> tuple[NDArray[Any], ...]:
        with self._naming_lack_of_memory():
            while (outputs := self._sound_session().run(inputs)) is None:
                pass
            return outputs

    @property
    def compiled(self) -> ov.CompiledModel:
        return self._sound_session().compiled

    def _sound_session(self) -> "_Session":
        with self._lock:
            if self._session is None or self._session.has_failed:
                self._session = None  # Its memory is freed before more is asked for.
                self._session = self._load()
            return self._session

    def _load(self) -> "_Session":
        config = self._config | (ON_THE_CALLING_THREAD if _inherited else {})
        if self._entry.exists():
            with suppress(OSError):  # The cache may be read-only.
                os.utime(self._entry)
            try:
                with self._naming_lack_of_memory():
                    return _imported(self._entry, config)
            except (OSError, RuntimeError, ValueError):
                logger.info("Rebuilding the damaged %s.", self._entry)
        compiled = core().compile_model(self._build(), "CPU", config)
        _store(compiled, self._entry)
        return _Session(compiled)

    @contextmanager
    def _naming_lack_of_memory(self) -> Iterator[None]:
        try:
            yield
        except (MemoryError, OSError, RuntimeError) as error:
            if not (isinstance(error, MemoryError) or FAILED_ALLOCATION.search(str(error))):
                raise
            raise OutOfMemoryError(
                f"Out of memory for the network {self._name}. Free some, or use fewer threads."
            ) from error


class _Session:
    """A compiled model with a request for each stream. One failed call breaks it for good."""

    def __init__(self, compiled: ov.CompiledModel, blob: mmap.mmap | None = None) -> None:
        self.compiled = compiled
        self._blob = blob  # An imported network reads its weights from this memory.
        self.has_failed = self._has_run = False
        self._release_blob()
        self._idle: queue.LifoQueue[ov.InferRequest] = queue.LifoQueue()
        for _ in range(compiled.get_property("OPTIMAL_NUMBER_OF_INFER_REQUESTS")):
            self._idle.put(compiled.create_infer_request())

    def run(self, inputs: dict[str, NDArray[Any]]) -> tuple[NDArray[Any], ...] | None:
        """None if another thread's call has broken the model."""
        request = self._idle.get()
        try:
            if self.has_failed:
                return None
            # On one thread, `infer` swallows errors and returns the previous call's outputs.
            request.start_async(inputs, share_inputs=True)
            request.wait()
            return None if self.has_failed else tuple(request.results.to_tuple())
        except BaseException:
            self.has_failed = True
            raise
        finally:
            self._idle.put(request)
            if not self._has_run:
                self._has_run = True
                self._release_blob()

    def _release_blob(self) -> None:
        """OpenVINO copies most weights as it loads and first runs. The rest are read in again."""
        if self._blob and sys.platform != "win32":
            self._blob.madvise(mmap.MADV_DONTNEED)


_networks = weakref.WeakSet[CpuNetwork]()
_inherited: list[object] = []


def _after_fork() -> None:
    """A child has none of OpenVINO's threads, so it loads each network again, to run without."""
    if not core.cache_info().currsize:
        return
    # Freeing the parent's objects, even at exit, would wait for those threads.
    ctypes.pythonapi.Py_IncRef(ctypes.py_object(_inherited))
    _inherited.append(core())
    for network in _networks:
        _inherited.append(network._session)
        network._session, network._lock = None, threading.Lock()


if sys.platform != "win32":
    os.register_at_fork(after_in_child=_after_fork)


def sharing(threads: int | None, streams: int) -> dict[str, Any]:
    """How a network takes the cores. Pinned, two networks or processes would take the same ones."""
    return {
        "INFERENCE_NUM_THREADS": threads or 0,
        "NUM_STREAMS": str(streams),
        "ENABLE_CPU_PINNING": False,
    }


def bind(graph: ov.Model, weights: Path) -> ov.Model:
    """Turn each input of `graph` that is named after a tensor of `weights` into that tensor.

    The others take a batch of one: a CPU gains nothing from more, and loses by not knowing.
    """
    parameters = {each.get_friendly_name(): each for each in graph.get_parameters()}
    for name, tensor in tensors_named(parameters, weights):
        parameter, constant = parameters.pop(name), ops.constant(tensor, name=name)
        for target in parameter.output(0).get_target_inputs():
            target.replace_source_output(constant.output(0))
        graph.remove_parameter(parameter)
    for parameter in parameters.values():
        _, *others = parameter.get_partial_shape()
        parameter.set_partial_shape(ov.PartialShape([ov.Dimension(1), *others]))
    graph.validate_nodes_and_infer_types()
    return graph


def with_7_bit_weights(graph: ov.Model) -> ov.Model:
    """An int8 graph whose sums cannot overflow without VNNI, where two products share 16 bits.

    Doubling the range of each weight's quantizer leaves the weight within -64..64.
    """
    for node in graph.get_ops():
        if node.get_type_name() == "FakeQuantize" and node.get_levels() == WEIGHT_LEVELS:
            for limit in node.inputs()[1:]:
                doubled = ops.constant(2 * limit.get_source_output().get_node().get_data())
                limit.replace_source_output(doubled.output(0))
    return graph


def _cache_key(graph: Path, config: dict[str, Any], variant: str) -> str:
    """OpenVINO's own cache finds its entry by the weights, which every start would have to read."""
    facts = ("FULL_DEVICE_NAME", "OPTIMIZATION_CAPABILITIES")
    machine = [core().get_property("CPU", fact) for fact in facts]
    machine += [cv2.getCPUFeaturesLine(), _isa_limit()]
    key = hashlib.sha256(repr([ov.get_version(), machine, config, variant]).encode())
    for part in (graph, graph.with_suffix(".bin")) if graph.suffix == ".xml" else (graph,):
        key.update(part.read_bytes())
    return key.hexdigest()[:20]


def _imported(entry: Path, config: dict[str, Any]) -> _Session:
    with entry.open("rb") as file:
        blob = mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_COPY)
    # OpenVINO hangs if memory ends while it starts its threads, so lack of it must show before.
    np.empty(THREAD_STACKS_BYTES, np.uint8)
    tensor = ov.Tensor(np.frombuffer(blob, np.uint8), shared_memory=True)
    return _Session(core().import_model(tensor, "CPU", config), blob)


def _store(network: ov.CompiledModel, entry: Path) -> None:
    blob = io.BytesIO()
    network.export_model(blob)
    try:
        with replacing(entry) as partial:
            partial.write_bytes(blob.getbuffer())
    except OSError as error:
        logger.warning("Cannot cache %s: %s. Set SCENELENS_CACHE.", entry, error.strerror)
    for other in entry.parent.glob(f"*-{'[0-9a-f]' * 20}.blob"):
        with suppress(OSError):
            if time.time() - other.stat().st_mtime > UNUSED_ENTRY_KEPT_S:
                other.unlink()


def int8_config() -> dict[str, str]:
    """Without VNNI the sums of int8 products overflow, so the same rounding is done in floats."""
    return bf16_config() if has_vnni() else FP32 | {"LP_TRANSFORMS_MODE": "NO"}


def bf16_config() -> dict[str, str]:
    """fp32 on a CPU without the bf16 of AVX-512."""
    native = "BF16" in core().get_property("CPU", "OPTIMIZATION_CAPABILITIES")
    return BF16 if native and _has_avx512_vnni() else FP32


@cache
def has_vnni() -> bool:
    """Whether int8 is exact and fast here. On Arm, OpenVINO only simulates it in floats.

    Not every OpenCV has a flag for AVX-VNNI, so that is tried.
    """
    return IS_X86 and (_has_avx512_vnni() or _int8_sums_are_exact())


def _isa_limit() -> str:
    return os.environ.get("ONEDNN_MAX_CPU_ISA", "").upper()


def _has_avx512_vnni() -> bool:
    limited = _isa_limit().startswith(("SSE", "AVX2")) or _isa_limit() in ("AVX", "AVX512_CORE")
    return cv2.checkHardwareSupport(OPENCV_AVX512_VNNI) and not limited


def _int8_sums_are_exact() -> bool:
    """Without VNNI, two products of 255 and 127 overflow the 16 bits that they are summed in."""
    values = ops.parameter([1, 16, 1, 1], np.float32)
    low, high = np.float32(0), np.float32(255)
    rounded = ops.fake_quantize(values, low, high, low, high, 256)
    weights = ops.convert(ops.constant(np.full((16, 16, 1, 1), 127, np.int8)), np.float32)
    scaled = ops.multiply(weights, np.full((16, 1, 1, 1), 0.5, np.float32))
    sums = ops.convolution(rounded, scaled, [1, 1], [0, 0], [0, 0], [1, 1])
    model = ov.Model([sums], [values])
    network = core().compile_model(model, "CPU", FP32 | ON_THE_CALLING_THREAD)
    return bool(network(np.full((1, 16, 1, 1), high))[0].min() == 16 * 255 * 127 / 2)
