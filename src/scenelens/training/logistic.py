"""Logistic regression, for the decisions and calibrations that need no network."""

import numpy as np
import torch
from torch.nn import functional

from scenelens.core.arrays import BoolArray, FloatArray


def fit_logistic(
    inputs: FloatArray, answers: BoolArray, *, penalty: float = 0.0, marked_share: float = 1.0
) -> FloatArray:
    """Weights for (N, D) inputs, then the offset. -> (D + 1,).

    Where only `marked_share` of the true cases are marked true, the result is the probability of
    being true, marked or not (Elkan and Noto, 2008).
    """
    x, y = torch.tensor(inputs).double(), torch.tensor(answers).double()
    weights = torch.zeros(x.shape[1] + 1, dtype=torch.float64, requires_grad=True)
    optimizer = torch.optim.LBFGS([weights], max_iter=500, line_search_fn="strong_wolfe")

    def loss() -> float:
        optimizer.zero_grad()
        chances = marked_share * torch.sigmoid(x @ weights[:-1] + weights[-1])
        value = functional.binary_cross_entropy(chances, y) + penalty * weights[:-1].square().sum()
        torch.autograd.backward(value)
        return value.item()

    optimizer.step(loss)  # type: ignore[no-untyped-call]
    return weights.detach().numpy().astype(np.float32)
