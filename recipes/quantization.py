"""Calibrate int8 forms of the image backbones, and save them without their weights."""

import os
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray
from safetensors.numpy import load_file

from scenelens.core.arrays import Pixels
from scenelens.runtime.cpu import bind, core
from scenelens.runtime.weights import DETR, DINOV2, HubFile, fetch

# isort: split
# These come after the runtime, which turns OpenVINO's telemetry off. NNCF's has its own switch.
os.environ["NNCF_CI"] = "1"

import nncf
import openvino as ov
import openvino.opset13 as ops

# SmoothQuant moves this share of each channel's range from a linear layer's input to its weights.
SMOOTHING = 0.5


def quantize_encoder(folder: Path, inputs: Sequence[Pixels]) -> None:
    """Its linear layers, and queries times keys. Most weights of attention would round to 0."""
    floats = nncf.IgnoredScope(patterns=[".*/attention/MatMul_1", ".*/embeddings/.*"])
    _quantize(folder / "dinov2.onnx", DINOV2, inputs, floats, nncf.ModelType.TRANSFORMER)


def quantize_detr(folder: Path, inputs: Sequence[Pixels]) -> None:
    """Its ResNet. The transformer stays in floats."""
    floats = nncf.IgnoredScope(patterns=["^(?!.*/backbone/model/).*"])
    _quantize(folder / "detr.onnx", DETR, inputs, floats, None)


def _quantize(
    graph: Path,
    weights: HubFile,
    inputs: Sequence[Pixels],
    floats: nncf.IgnoredScope,
    kind: nncf.ModelType | None,
) -> None:
    model = _with_transposes_folded(bind(core().read_model(graph), fetch(weights)))
    options = nncf.AdvancedQuantizationParameters(
        # Compressed weights could not be made from the checkpoint's.
        backend_params={"compress_weights": False},
        smooth_quant_alphas=nncf.AdvancedSmoothQuantParameters(matmul=SMOOTHING),
        # int8 runs only on CPUs with VNNI, where sums of products cannot overflow.
        overflow_fix=nncf.OverflowFix.DISABLE,
    )
    model = nncf.quantize(
        model,
        nncf.Dataset(inputs),
        preset=nncf.QuantizationPreset.MIXED,
        subset_size=len(inputs),
        model_type=kind,
        ignored_scope=floats,
        advanced_parameters=options,
    )
    _unbind(model, load_file(fetch(weights)))
    ov.save_model(model, graph.with_suffix(".int8.xml"), compress_to_fp16=False)


def _with_transposes_folded(model: ov.Model) -> ov.Model:
    """A linear layer whose weights pass through a Transpose would silently stay in floats."""
    for node in model.get_ordered_ops():
        if node.get_type_name() == "MatMul":
            transpose = node.input_value(1).get_node()
            if transpose.get_type_name() == "Transpose":
                weight = transpose.input_value(0)
                if weight.get_node().get_type_name() == "Constant":
                    node.input(1).replace_source_output(weight)
                    node.set_attribute("transpose_b", True)
    return model.clone()


def _unbind(model: ov.Model, tensors: Mapping[str, NDArray[Any]]) -> None:
    """Undo `bind`. A smoothed matrix becomes the checkpoint's, times a factor for each column."""
    for node in model.get_ordered_ops():
        if (name := node.get_friendly_name()) not in tensors:
            continue
        original, calibrated = tensors[name], node.get_data()
        source = parameter = ops.parameter(original.shape, original.dtype, name=name)
        if not np.array_equal(calibrated, original):
            if original.ndim == 1:  # A corrected bias stays in the graph.
                continue
            factors = np.abs(calibrated).sum(axis=0) / np.abs(original).sum(axis=0)
            np.testing.assert_allclose(original * factors, calibrated, rtol=1e-4)
            source = ops.multiply(parameter, factors)
        for target in node.output(0).get_target_inputs():
            target.replace_source_output(source.output(0))
        model.add_parameters([parameter])
    model.validate_nodes_and_infer_types()
