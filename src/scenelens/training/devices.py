"""Where PyTorch trains."""

import torch

from scenelens.core.errors import InputError
from scenelens.runtime.network import Runtime


def check_device(name: str) -> None:
    found = ["cpu", *(f"cuda:{index}" for index in range(torch.cuda.device_count()))]
    if (f"{name}:0" if name == "cuda" else name) not in found:
        raise InputError(f"PyTorch has no device {name!r} here. It has: {', '.join(found)}.")


def cap_threads(runtime: Runtime) -> None:
    """PyTorch has one setting for the whole process."""
    if runtime.threads:
        torch.set_num_threads(runtime.cores)
