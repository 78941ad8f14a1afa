"""Backbones on ONNX Runtime, for NVIDIA GPUs."""

import threading
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy as np
import onnx
import onnxruntime
from numpy.typing import NDArray
from onnx import numpy_helper

from scenelens.core.errors import ModelError
from scenelens.runtime.weights import tensors_named

PROVIDER = "CUDAExecutionProvider"
PROVIDER_OPTIONS = {
    # Photos differ in shape, and trying every algorithm for each shape takes seconds.
    "cudnn_conv_algo_search": "HEURISTIC",
    # The GPU waits for the CPU's stages anyway, so it may as well give the CPU's numbers.
    "use_tf32": "0",
}
ERRORS_ONLY = 3


@dataclass(eq=False)
class _Call:
    inputs: dict[str, NDArray[Any]]
    outputs: tuple[NDArray[Any], ...] | None = None

    @property
    def shapes(self) -> dict[str, tuple[int, ...]]:
        return {name: array.shape for name, array in self.inputs.items()}


class CudaNetwork:
    """Calls of one shape that come while the GPU is busy run as one batch."""

    def __init__(self, graph: Path, weights: Path, gpu: int) -> None:
        self._session = _session(_bound(onnx.load(graph), weights), gpu)
        self.inputs = tuple(each.name for each in self._session.get_inputs())
        self._batches = all(each.shape[0] != 1 for each in self._session.get_inputs())
        self._waiting: list[_Call] = []
        self._busy = threading.Lock()

    def __call__(self, **inputs: NDArray[Any]) -> tuple[NDArray[Any], ...]:
        call = _Call(inputs)
        self._waiting.append(call)
        with self._busy:
            try:
                if call.outputs is None:
                    self._run(self._batch_of(call))
            finally:
                self._waiting.remove(call)
        assert call.outputs is not None
        return call.outputs

    def _batch_of(self, call: _Call) -> list[_Call]:
        waiting = list(self._waiting) if self._batches else [call]
        return [each for each in waiting if each.outputs is None and each.shapes == call.shapes]

    def _run(self, batch: list[_Call]) -> None:
        joined = {n: np.concatenate([call.inputs[n] for call in batch]) for n in self.inputs}
        parts = [np.split(output, len(batch)) for output in self._session.run(None, joined)]
        for call, *outputs in zip(batch, *parts, strict=True):
            call.outputs = tuple(outputs)


def _bound(model: onnx.ModelProto, weights: Path) -> onnx.ModelProto:
    inputs = {each.name: each for each in model.graph.input}
    for name, tensor in tensors_named(inputs, weights):
        model.graph.initializer.append(numpy_helper.from_array(tensor, name))
        model.graph.input.remove(inputs[name])
    return model


def _session(model: onnx.ModelProto, gpu: int) -> onnxruntime.InferenceSession:
    if PROVIDER not in onnxruntime.get_available_providers():
        raise ModelError(
            "This ONNX Runtime is built without CUDA. In a clone, run: "
            'pip uninstall onnxruntime onnxruntime-gpu && pip install ".[cuda]"'
        )
    onnxruntime.preload_dlls()
    options = onnxruntime.SessionOptions()
    options.log_severity_level = ERRORS_ONLY
    options.intra_op_num_threads = 1
    unusable = f"CUDA cannot run on GPU {gpu}. See `nvidia-smi`, or use the CPU."
    try:
        session = onnxruntime.InferenceSession(
            model.SerializeToString(),
            options,
            [(PROVIDER, PROVIDER_OPTIONS | {"device_id": str(gpu)})],
            enable_fallback=False,
        )
    except Exception as error:  # Its errors share no base class.
        raise ModelError(f"{unusable} ONNX Runtime says: {error}") from error
    # Without a driver, it would go on slowly on the CPU.
    if PROVIDER not in session.get_providers():
        raise ModelError(unusable)
    return session
