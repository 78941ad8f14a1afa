"""The state of a training run, on disk."""

from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

import msgspec
import torch
from safetensors import SafetensorError
from safetensors.torch import load_file, save_file
from torch import nn

from scenelens.core.errors import ModelError
from scenelens.core.files import replacing


@dataclass
class Progress:
    """`step`, `loss` and `random`, a generator's state, are those within the unfinished `epoch`."""

    epoch: int = 0
    best: float | None = None
    plateaus: int = 0
    step: int = 0
    loss: float = 0.0
    random: dict[str, Any] = field(default_factory=dict)

    def after_epoch(self, figure: float | None) -> "Progress":
        if figure is not None and self.best is not None and figure <= self.best:
            return Progress(self.epoch + 1, self.best, self.plateaus + 1)
        return Progress(self.epoch + 1, figure, self.plateaus)


def save(
    network: nn.Module, optimizer: torch.optim.Optimizer, progress: Progress, path: Path
) -> None:
    tensors = {"progress": torch.tensor(list(msgspec.json.encode(progress)), dtype=torch.uint8)}
    tensors |= {f"network/{name}": value for name, value in network.state_dict().items()}
    for index, state in optimizer.state_dict()["state"].items():
        tensors |= {f"optimizer/{index}/{name}": value for name, value in state.items()}
    with replacing(path) as partial:
        # Copies, as an LSTM's weights share one buffer on CUDA.
        save_file({k: v.to("cpu", copy=True).contiguous() for k, v in tensors.items()}, partial)


def restore(network: nn.Module, optimizer: torch.optim.Optimizer, path: Path) -> Progress:
    try:
        tensors, weights, saved = load_file(path), {}, optimizer.state_dict()
        for key, value in tensors.items():
            match key.split("/"):
                case ["network", name]:
                    weights[name] = value
                case ["optimizer", index, name]:
                    saved["state"].setdefault(int(index), {})[name] = value
        network.load_state_dict(weights)
        optimizer.load_state_dict(saved)
        return msgspec.json.decode(tensors["progress"].numpy().tobytes(), type=Progress)
    except (SafetensorError, RuntimeError, KeyError) as error:
        raise ModelError(
            f"{path} is damaged, or is the checkpoint of another network. Delete it to start anew."
        ) from error
