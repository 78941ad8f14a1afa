"""Turn a detector's raw scores into the probability of being right."""

from collections.abc import Iterable, Sequence

import numpy as np

from scenelens.arrays import FloatArray
from scenelens.metrics.detection import Outcomes
from scenelens.probability import calibrated, logit
from scenelens.training.logistic import fit_logistic

UNCHANGED = np.array([1, 0], np.float32)
# Keeps the slope finite where a few detections split cleanly into right and wrong.
PENALTY = 1e-4


def calibrate(outcomes: Outcomes, marked_share: float = 1.0) -> FloatArray:
    """A slope and an offset on the logit. Outcomes that teach no order leave scores unchanged."""
    if outcomes.hits.all() or not outcomes.hits.any():
        return UNCHANGED
    inputs = logit(outcomes.scores)[:, None]
    found = fit_logistic(inputs, outcomes.hits, penalty=PENALTY, marked_share=marked_share)
    return found if found[0] > 0 else UNCHANGED


def calibrate_with_detr(complete: Sequence[Outcomes], partial: Sequence[Outcomes]) -> FloatArray:
    """Each has the head's outcomes, then DETR's. -> (2, 2).

    DETR is calibrated where every object is boxed. The head's classes are boxed only in data sets
    that skip many objects, and DETR's results there tell how many.
    """
    detr, (head, skipped) = calibrate(complete[1]), partial
    boxed_share = min(1.0, skipped.hits.sum() / calibrated(skipped.scores, detr).sum())
    return np.stack([calibrate(head, boxed_share), detr])


def break_even(scores: Iterable[float], annotated: int) -> float:
    """The least score at which a model lists as many things as the annotators did."""
    return min(sorted(scores, reverse=True)[: max(annotated, 1)], default=0.5)
