"""Networks on OpenVINO: bind weights to a graph, compile it once for this CPU, and run it."""

import hashlib
import io
import logging
import mmap
import os
import platform
import queue
import sys
import time
from collections.abc import Callable
from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import Any

import numpy as np
import openvino as ov
import openvino.opset13 as ops
from numpy._core._multiarray_umath import __cpu_features__  # type: ignore[import-not-found]
from numpy.typing import NDArray

from scenelens.core.files import replacing
from scenelens.runtime.weights import tensors_named

logger = logging.getLogger(__name__)

FP32 = {"INFERENCE_PRECISION_HINT": "f32"}
UNUSED_ENTRY_KEPT_S = 30 * 24 * 3600

# OpenVINO sets up its table of NumPy types on first use, and two threads that get there together
# wait for each other for ever.
ov.Tensor(np.zeros(1, np.float32)).element_type.to_dtype()


@cache
def core() -> ov.Core:
    return ov.Core()


class CpuNetwork:
    """Calls take turns, one at a time for each stream."""

    def __init__(self, compiled: ov.CompiledModel, blob: mmap.mmap | None = None) -> None:
        self._blob = blob  # An imported network reads its weights from this memory.
        self._has_run = False
        self._release_blob()
        self.compiled = compiled
        self.inputs = tuple(each.get_any_name() for each in compiled.inputs)
        self._idle: queue.LifoQueue[ov.InferRequest] = queue.LifoQueue()
        for _ in range(compiled.get_property("OPTIMAL_NUMBER_OF_INFER_REQUESTS")):
            self._idle.put(compiled.create_infer_request())

    def __call__(self, **inputs: NDArray[Any]) -> tuple[NDArray[Any], ...]:
        request = self._idle.get()
        try:
            return tuple(request.infer(inputs, share_inputs=True).to_tuple())
        finally:
            self._idle.put(request)
            if not self._has_run:
                self._has_run = True
                self._release_blob()

    def _release_blob(self) -> None:
        """OpenVINO copies most weights as it loads and first runs. The rest are read in again."""
        if self._blob and sys.platform != "win32":
            self._blob.madvise(mmap.MADV_DONTNEED)


def sharing(threads: int | None, streams: int) -> dict[str, Any]:
    """How a network takes the cores. Pinned, two networks or processes would take the same ones."""
    return {
        "INFERENCE_NUM_THREADS": threads or 0,
        "NUM_STREAMS": str(streams),
        "ENABLE_CPU_PINNING": False,
    }


def int8_config() -> dict[str, str]:
    if not has_vnni():
        # Sums of int8 products overflow here, so the same rounding is done in floats.
        return FP32 | {"LP_TRANSFORMS_MODE": "NO"}
    return bf16_config()


def bf16_config() -> dict[str, str]:
    """fp32 on a CPU without bf16."""
    native = "BF16" in core().get_property("CPU", "OPTIMIZATION_CAPABILITIES")
    return {"INFERENCE_PRECISION_HINT": "bf16"} if native and _has_avx512_vnni() else FP32


def compiled(
    graph: Path,
    build: Callable[[], ov.Model],
    config: dict[str, str],
    cores: dict[str, Any],
    folder: Path,
    weights: str = "",
) -> CpuNetwork:
    """The network from the cache in `folder`, where it is put if it is not there yet."""
    # OpenVINO's own cache would have every start read and hash the weights to find its entry.
    machine = [core().get_property("CPU", "FULL_DEVICE_NAME"), __cpu_features__, _isa_limit()]
    key = hashlib.sha256(repr([ov.get_version(), machine, config, weights]).encode())
    for part in (graph, graph.with_suffix(".bin")) if graph.suffix == ".xml" else (graph,):
        key.update(part.read_bytes())
    entry = folder / f"{graph.stem}-{key.hexdigest()[:20]}.blob"
    if entry.exists():
        with suppress(OSError):  # The cache may be read-only.
            os.utime(entry)
        try:
            return _imported(entry, config | cores)
        except (OSError, RuntimeError, ValueError):
            logger.info("Rebuilding the damaged %s.", entry)
    network = core().compile_model(build(), "CPU", config | cores)
    _store(network, entry)
    return CpuNetwork(network)


def _imported(entry: Path, config: dict[str, Any]) -> CpuNetwork:
    with entry.open("rb") as file:
        blob = mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_COPY)
    tensor = ov.Tensor(np.frombuffer(blob, np.uint8), shared_memory=True)
    return CpuNetwork(core().import_model(tensor, "CPU", config), blob)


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


def _isa_limit() -> str:
    return os.environ.get("ONEDNN_MAX_CPU_ISA", "").upper()


def _has_avx512_vnni() -> bool:
    limited = _isa_limit().startswith(("SSE", "AVX2")) or _isa_limit() in ("AVX", "AVX512_CORE")
    return bool(__cpu_features__.get("AVX512VNNI")) and not limited


@cache
def has_vnni() -> bool:
    """Whether int8 is exact and fast here. NumPy has no flag for AVX-VNNI, so that is tried."""
    return _has_avx512_vnni() or (
        platform.machine().lower() in ("x86_64", "amd64") and _int8_sums_are_exact()
    )


def _int8_sums_are_exact() -> bool:
    """Without VNNI, two products of 255 and 127 overflow the 16 bits that they are summed in."""
    values = ops.parameter([1, 16, 1, 1], np.float32)
    low, high = np.float32(0), np.float32(255)
    rounded = ops.fake_quantize(values, low, high, low, high, 256)
    weights = ops.convert(ops.constant(np.full((16, 16, 1, 1), 127, np.int8)), np.float32)
    scaled = ops.multiply(weights, np.full((16, 1, 1, 1), 0.5, np.float32))
    sums = ops.convolution(rounded, scaled, [1, 1], [0, 0], [0, 0], [1, 1])
    network = core().compile_model(ov.Model([sums], [values]), "CPU", FP32 | sharing(1, 1))
    return bool(network(np.full((1, 16, 1, 1), high))[0].min() == 16 * 255 * 127 / 2)
