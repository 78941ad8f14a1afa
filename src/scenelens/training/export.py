"""PyTorch modules to ONNX files."""

import io
import warnings
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from pathlib import Path
from unittest import mock

import numpy as np
import onnx
import torch
from onnx import helper, numpy_helper
from torch import Tensor, nn

from scenelens.core.files import replacing

# An example of each input, and names for its axes of variable length.
Inputs = Mapping[str, tuple[Tensor, Mapping[int, str]]]
# Smaller tensors take no room, and some are constants that fp16 would spoil.
HALVED_FROM_SIZE = 1024
HALVED_SUFFIX = ".fp16"


@contextmanager
def _exportable_attention() -> Iterator[None]:
    """PyTorch's attention layers have a fused path without an ONNX operator. Their other path calls
    `unflatten`, whose export fixes every length at that of the example, as `reshape` does not."""

    def unflatten(tensor: Tensor, dim: int, sizes: Sequence[int]) -> Tensor:
        dim %= tensor.ndim
        return tensor.reshape(*tensor.shape[:dim], *sizes, *tensor.shape[dim + 1 :])

    with (
        mock.patch.object(torch.backends.mha, "get_fastpath_enabled", return_value=False),
        mock.patch.object(Tensor, "unflatten", unflatten),
    ):
        yield


def to_onnx(module: nn.Module, inputs: Inputs, outputs: Sequence[str]) -> onnx.ModelProto:
    file = io.BytesIO()
    with warnings.catch_warnings(), torch.no_grad(), _exportable_attention():
        warnings.simplefilter("ignore")  # The tracer warns of every shape check in the libraries.
        torch.onnx.export(
            module.eval(),
            tuple(example for example, _ in inputs.values()),
            file,  # type: ignore[arg-type]
            input_names=list(inputs),
            output_names=list(outputs),
            dynamic_axes={name: dict(axes) for name, (_, axes) in inputs.items()},
            dynamo=False,
            do_constant_folding=False,
            opset_version=17,
        )
    return onnx.load_from_string(file.getvalue())


def save(model: onnx.ModelProto, path: Path) -> None:
    with replacing(path) as partial:
        partial.write_bytes(model.SerializeToString())


def export_head(module: nn.Module, inputs: Inputs, outputs: Sequence[str], path: Path) -> None:
    """Write a network with its weights, which are stored in fp16 and computed with in fp32."""
    model = to_onnx(module, inputs, outputs)
    for tensor in model.graph.initializer:
        values = numpy_helper.to_array(tensor)
        if values.dtype == np.float32 and values.size >= HALVED_FROM_SIZE:
            name, stored = tensor.name, tensor.name + HALVED_SUFFIX
            tensor.CopyFrom(numpy_helper.from_array(values.astype(np.float16), stored))
            cast = helper.make_node("Cast", [stored], [name], to=onnx.TensorProto.FLOAT)
            model.graph.node.insert(0, cast)
    save(model, path)
