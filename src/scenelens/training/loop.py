"""One seeded, resumable training loop for every head."""

import hashlib
import logging
import math
import time
from collections.abc import Callable, Mapping, Sequence
from contextlib import nullcontext
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, Literal, TypeVar

import msgspec
import numpy as np
import torch
from safetensors import SafetensorError
from safetensors.torch import load_file, save_file
from torch import Tensor, nn
from tqdm import tqdm

from scenelens.core.errors import InputError, ModelError
from scenelens.core.files import replacing
from scenelens.runtime.network import Runtime
from scenelens.training.muon import Muon

logger = logging.getLogger(__name__)


Module = TypeVar("Module", bound=nn.Module)
Batch = TypeVar("Batch")
WARM_UP_SHARE = 0.04
GRADIENT_NORM_LIMIT = 5.0
MOMENTUM = 0.9
# Narrower matrices are inputs or outputs, which Muon leaves to AdamW.
NARROWEST_HIDDEN = 16
SECONDS_BETWEEN_SAVES = 300
FEWEST_EPOCHS, MOST_EPOCHS = 5, 30


def check_device(name: str) -> None:
    found = ["cpu", *(f"cuda:{index}" for index in range(torch.cuda.device_count()))]
    if (f"{name}:0" if name == "cuda" else name) not in found:
        raise InputError(f"PyTorch has no device {name!r} here. It has: {', '.join(found)}.")


def cap_threads(runtime: Runtime) -> None:
    """PyTorch has one setting for the whole process."""
    if runtime.threads:
        torch.set_num_threads(runtime.cores)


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


@dataclass(frozen=True)
class Schedule:
    """The learning rate warms up and decays as a cosine.

    With a `plateau_divisor` it is constant instead, and is divided by that after each epoch that
    does not better the first validation figure. `bf16` is faster on a CPU that has it.
    """

    epochs: int
    batch_size: int
    learning_rate: float
    weight_decay: float
    seed: int = 0
    optimizer: Literal["adamw", "muon", "sgd", "rmsprop"] = "adamw"
    plateau_divisor: float | None = None
    bf16: bool = False

    def rate_at(self, share: float, plateaus: int) -> float:
        if self.plateau_divisor:
            return self.learning_rate / self.plateau_divisor**plateaus
        decay = (1 + math.cos(math.pi * share)) / 2
        return self.learning_rate * min(share / WARM_UP_SHARE, decay)


def epochs_for(examples: int, to_see: int) -> int:
    """Enough passes to see about `to_see` examples, within reason."""
    return int(np.clip(round(to_see / examples), FEWEST_EPOCHS, MOST_EPOCHS))


def shuffled(
    examples: Sequence[Batch], size: int, random: np.random.Generator
) -> list[list[Batch]]:
    order = [examples[index] for index in random.permutation(len(examples))]
    return [order[start : start + size] for start in range(0, len(order), size)]


def checkpoint_path(folder: Path, head: str, *made_from: object) -> Path:
    """Named by the data and settings, so that a run with others does not resume from it."""
    return (
        folder / f"{head}-{hashlib.sha256(repr(made_from).encode()).hexdigest()[:12]}.safetensors"
    )


def fit(
    build: Callable[[], Module],
    batches: Callable[[np.random.Generator], Sequence[Batch]],
    loss: Callable[[Module, Batch], Tensor],
    schedule: Schedule,
    checkpoint: Path,
    *,
    validate: Callable[[Module], Mapping[str, float]] = lambda _: {},
    device: str = "cpu",
) -> Module:
    """Train, saving now and then. A resumed run ends with the weights of an unbroken one.

    `loss` and `validate` run with `device` as the default, so `torch.as_tensor` puts arrays there.
    """
    torch.manual_seed(schedule.seed)
    network = build().to(device)
    optimizer = _optimizer(network, schedule)
    progress = restore(network, optimizer, checkpoint) if checkpoint.exists() else Progress()
    on_device = nullcontext() if device == "cpu" else torch.device(device)
    if progress.epoch or progress.step:
        logger.info("Resuming from %s.", checkpoint)

    for epoch in range(progress.epoch, schedule.epochs):
        title, saved = f"epoch {epoch + 1} of {schedule.epochs}", time.monotonic()
        random = np.random.default_rng([schedule.seed, epoch])
        steps = batches(random)
        if progress.step:
            random.bit_generator.state = progress.random
        network.train()
        for step in tqdm(range(progress.step, len(steps)), title, leave=False, disable=None):
            share = (epoch + (step + 1) / len(steps)) / schedule.epochs
            for group in optimizer.param_groups:
                group["lr"] = schedule.rate_at(share, progress.plateaus)
            torch.manual_seed(int(random.integers(2**31)))
            with on_device, torch.autocast("cpu", enabled=schedule.bf16):
                value = loss(network, steps[step])
            progress.loss += _descend(network, optimizer, value, schedule.bf16) / len(steps)
            if time.monotonic() - saved >= SECONDS_BETWEEN_SAVES:
                progress.step, progress.random = step + 1, dict(random.bit_generator.state)
                save(network, optimizer, progress, checkpoint)
                saved = time.monotonic()

        with on_device, torch.no_grad():
            figures = validate(network.eval())
        shown = "".join(f", validation {name} {value:.1f}" for name, value in figures.items())
        logger.info("%s: loss %.4f%s", title, progress.loss, shown)
        progress = progress.after_epoch(next(iter(figures.values()), None))
        save(network, optimizer, progress, checkpoint)
    return network.cpu().eval()


def _descend(
    network: nn.Module, optimizer: torch.optim.Optimizer, loss: Tensor, bf16: bool
) -> float:
    if not math.isfinite(value := loss.item()):
        raise InputError(f"Training diverged: the loss is {value}. Lower the learning rate.")
    optimizer.zero_grad()
    torch.autograd.backward(loss)
    nn.utils.clip_grad_norm_(network.parameters(), GRADIENT_NORM_LIMIT, foreach=True)
    with torch.autocast("cpu", enabled=bf16):
        optimizer.step()
    return value


def _optimizer(network: nn.Module, schedule: Schedule) -> torch.optim.Optimizer:
    groups: list[dict[str, Any]] = [
        {"params": [each for each in network.parameters() if each.ndim > 1]},
        {"params": [each for each in network.parameters() if each.ndim <= 1], "weight_decay": 0.0},
    ]
    decay = schedule.weight_decay
    if schedule.optimizer == "muon":
        matrices = groups[0]["params"]
        hidden = [each for each in matrices if min(each.flatten(1).shape) >= NARROWEST_HIDDEN]
        groups[0]["params"] = [each for each in matrices if all(each is not x for x in hidden)]
        return Muon([*groups, {"params": hidden, "orthogonal": True}], weight_decay=decay)
    if schedule.optimizer == "sgd":
        return torch.optim.SGD(groups, momentum=MOMENTUM, weight_decay=decay, fused=True)
    if schedule.optimizer == "rmsprop":
        return torch.optim.RMSprop(groups, weight_decay=decay, foreach=True)
    return torch.optim.AdamW(groups, weight_decay=decay, fused=True)
