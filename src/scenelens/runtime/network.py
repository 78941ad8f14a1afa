"""Bind weights to a graph, compile it once for this CPU, and run it."""

import hashlib
import io
import logging
import os
import threading
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path
from typing import Any, get_args

import numpy as np
import openvino as ov
import openvino.opset13 as ops
import platformdirs
from numpy._core._multiarray_umath import __cpu_features__  # type: ignore[import-not-found]
from numpy.typing import NDArray
from safetensors.numpy import load_file

from scenelens.errors import InputError, ModelError
from scenelens.files import replacing
from scenelens.options import Precision
from scenelens.runtime.weights import HubFile, fetch

logger = logging.getLogger(__name__)

GRAPHS = Path(__file__).with_name("graphs")


@cache
def core() -> ov.Core:
    return ov.Core()


def _folder_in(variable: str) -> Path | None:
    return Path(value).expanduser() if (value := os.environ.get(variable)) else None


def _default_cache() -> Path:
    return _folder_in("SCENELENS_CACHE") or platformdirs.user_cache_path("scenelens")


class Network:
    """A compiled network that any number of threads may call."""

    def __init__(self, compiled: ov.CompiledModel, blob: ov.Tensor | None = None) -> None:
        self._blob = blob  # An imported network reads its weights from this memory.
        self.compiled = compiled
        self.inputs = tuple(each.get_any_name() for each in compiled.inputs)
        self._request = compiled.create_infer_request()
        # One call uses every core already, and a request for each thread would only cost memory.
        self._lock = threading.Lock()

    def __call__(self, **inputs: NDArray[Any]) -> tuple[NDArray[Any], ...]:
        with self._lock:
            return tuple(self._request.infer(inputs).to_tuple())


@dataclass(frozen=True)
class Runtime:
    """Where networks come from and how they run.

    `weights` is a folder to read the backbones from in place of the hub, `cache` holds the compiled
    networks, and `precision` is that of the backbones: "auto" is int8 on CPUs with VNNI.
    """

    weights: Path | None = field(default_factory=lambda: _folder_in("SCENELENS_WEIGHTS"))
    cache: Path = field(default_factory=_default_cache)
    precision: Precision = "auto"

    def __post_init__(self) -> None:
        if self.precision not in get_args(Precision):
            raise InputError(f"precision is {self.precision!r}. Give auto, fp32 or int8.")

    @property
    def int8(self) -> bool:
        return _has_vnni() if self.precision == "auto" else self.precision == "int8"

    def fetch(self, file: HubFile) -> Path:
        return fetch(file, None if self.weights is None else Path(self.weights))

    def backbone(self, name: str, weights: HubFile, *, quantized: bool = False) -> Network:
        """A shipped graph with its pretrained weights. A `quantized` one has an int8 form."""
        graph, config = GRAPHS / f"{name}.onnx", {"INFERENCE_PRECISION_HINT": "f32"}
        if quantized and self.int8:
            graph = GRAPHS / f"{name}.int8.xml"
            if not _has_vnni():
                # Sums of int8 products overflow here, so the same rounding is done in floats.
                config["LP_TRANSFORMS_MODE"] = "NO"
            elif "BF16" in core().get_property("CPU", "OPTIMIZATION_CAPABILITIES"):
                config["INFERENCE_PRECISION_HINT"] = "bf16"

        def build() -> ov.Model:
            return bind(core().read_model(graph), load_file(self.fetch(weights)))

        return self._compiled(graph, build, config, weights.sha256)

    def head(self, graph: Path) -> Network:
        """A network whose ONNX file holds its weights."""
        try:
            config = {"INFERENCE_PRECISION_HINT": "f32"}
            return self._compiled(graph, lambda: core().read_model(graph), config)
        except (OSError, RuntimeError) as error:
            raise ModelError(f"{graph} is missing or damaged. Restore the model folder.") from error

    def _compiled(
        self, graph: Path, build: Callable[[], ov.Model], config: dict[str, str], weights: str = ""
    ) -> Network:
        # OpenVINO's own cache would have every start read and hash the weights to find its entry.
        machine = [core().get_property("CPU", "FULL_DEVICE_NAME"), __cpu_features__, _isa_limit()]
        key = hashlib.sha256(repr([ov.get_version(), machine, config, weights]).encode())
        for part in (graph, graph.with_suffix(".bin")) if graph.suffix == ".xml" else (graph,):
            key.update(part.read_bytes())
        entry = Path(self.cache, f"{graph.stem}-{key.hexdigest()[:20]}.blob")
        if entry.exists():
            try:
                blob = ov.Tensor(np.memmap(entry, np.uint8, "c"), shared_memory=True)
                return Network(core().import_model(blob, "CPU", config), blob)
            except (RuntimeError, ValueError):
                logger.info("Rebuilding the damaged %s.", entry)
        compiled = core().compile_model(build(), "CPU", config)
        _store(compiled, entry)
        return Network(compiled)


def bind(graph: ov.Model, weights: Mapping[str, NDArray[Any]]) -> ov.Model:
    """Turn each input of `graph` that is named after a tensor of `weights` into that tensor."""
    for parameter in graph.get_parameters():
        name = parameter.get_friendly_name()
        if name in weights:
            constant = ops.constant(weights[name], name=name)
            for target in parameter.output(0).get_target_inputs():
                target.replace_source_output(constant.output(0))
            graph.remove_parameter(parameter)
    graph.validate_nodes_and_infer_types()
    return graph


def _store(compiled: ov.CompiledModel, entry: Path) -> None:
    blob = io.BytesIO()
    compiled.export_model(blob)
    try:
        with replacing(entry) as partial:
            partial.write_bytes(blob.getbuffer())
    except OSError as error:
        logger.warning("Cannot cache %s: %s. Set SCENELENS_CACHE.", entry, error.strerror)


def _isa_limit() -> str:
    return os.environ.get("ONEDNN_MAX_CPU_ISA", "").upper()


def _has_vnni() -> bool:
    limited = _isa_limit() in ("SSE41", "AVX", "AVX2", "AVX512_CORE")
    return bool(__cpu_features__.get("AVX512VNNI")) and not limited
