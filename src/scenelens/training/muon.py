"""Muon (Jordan et al., 2024), which needs fewer steps than AdamW where training is short."""

from typing import Any

import torch
from torch import Tensor

MOMENTUM = 0.93
# Of a polynomial that takes every singular value towards 1.
NEWTON_SCHULZ, ITERATIONS = (3.4445, -4.7750, 2.0315), 5
# As large as AdamW's steps usually are, so that one learning rate serves both.
STEP_RMS = 0.2


class Muon(torch.optim.AdamW):
    """Groups marked `orthogonal` step along their orthogonalised momentum. The rest use AdamW.

    PyTorch's own Muon takes no convolutions, and leaves the other parameters to a second optimizer.
    """

    @torch.no_grad()
    def step(self, closure: Any = None) -> Any:
        for group in (each for each in self.param_groups if each.get("orthogonal")):
            for weight in (each for each in group["params"] if each.grad is not None):
                state = self.state[weight]
                state.setdefault("step", torch.tensor(0.0))
                velocity = state.setdefault("velocity", torch.zeros_like(weight))
                velocity.lerp_(weight.grad, 1 - MOMENTUM)
                direction = _orthogonalised(weight.grad.lerp(velocity, MOMENTUM).flatten(1))
                rate = group["lr"] * STEP_RMS * max(direction.shape) ** 0.5
                weight.mul_(1 - group["lr"] * group["weight_decay"])
                weight.sub_(direction.reshape(weight.shape), alpha=rate)
                weight.grad = None
        return super().step(closure)


def _orthogonalised(matrix: Tensor) -> Tensor:
    if len(matrix) > matrix.shape[1]:
        return _orthogonalised(matrix.T).T
    a, b, c = NEWTON_SCHULZ
    matrix = matrix / (matrix.norm() + 1e-9)
    matrix = matrix.bfloat16() if torch.is_autocast_enabled("cpu") else matrix
    for _ in range(ITERATIONS):
        gram = matrix @ matrix.T
        matrix = a * matrix + (b * gram + c * gram @ gram) @ matrix
    return matrix.float()
