"""Where PyTorch trains."""

import torch

from scenelens.errors import InputError


def check_device(name: str) -> None:
    found = ["cpu", *(f"cuda:{index}" for index in range(torch.cuda.device_count()))]
    if (f"{name}:0" if name == "cuda" else name) not in found:
        raise InputError(f"PyTorch has no device {name!r} here. It has: {', '.join(found)}.")
