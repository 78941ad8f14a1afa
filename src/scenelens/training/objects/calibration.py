"""Turn a detector's raw scores into the probability of being right."""

from collections.abc import Iterable

from scenelens.core.arrays import Calibration, logit
from scenelens.evaluation.detection import Outcomes
from scenelens.runtime.model_folder import UNCALIBRATED
from scenelens.training.logistic import fit_logistic

# Keeps the slope finite where a few detections split cleanly into right and wrong.
PENALTY = 1e-4


def calibrate(outcomes: Outcomes) -> Calibration:
    """A slope and an offset on the logit. Outcomes that teach no order leave scores unchanged."""
    if outcomes.hits.all() or not outcomes.hits.any():
        return UNCALIBRATED
    inputs = logit(outcomes.scores)[:, None]
    found = fit_logistic(inputs, outcomes.hits, penalty=PENALTY)
    slope, offset = found.tolist()
    return (slope, offset) if slope > 0 else UNCALIBRATED


def break_even(scores: Iterable[float], annotated: int) -> float:
    """The score from which a model lists as many things as the annotators did.

    It lies halfway to the next thing, as an exported network's scores differ a little.
    """
    *listed, following = [*sorted(scores, reverse=True), 0.0][: max(annotated, 1) + 1]
    return float(listed[-1] + following) / 2 if listed else 0.5
