"""The one predicate that a scene gives each pair, and its chance."""

import numpy as np
from numpy.typing import NDArray

from scenelens.core.arrays import Boxes, FloatArray, IntArray
from scenelens.core.boxes import iou
from scenelens.relations.scorer import PairScores
from scenelens.runtime.labels import LabelCodes

# Annotators say `on` for much that is `riding`, so a specific predicate replaces a general one
# already at this share of its probability.
SPECIFIC_SHARE = 0.3
MORE_SPECIFIC = {
    "on": ("riding", "sitting on", "standing on", "lying on", "parked on", "driving on"),
    "has": ("wearing", "holding", "carrying"),
    "next to": ("standing next to", "sitting next to", "parked next to"),
}
# A predicate with the share s of all relations weighs 1 + RARITY_GAIN / (s + RARITY_FLOOR).
RARITY_GAIN, RARITY_FLOOR = 0.002, 0.0003
SAME_THING_IOU = 0.5
MOST_COMPARED_PAIRS = 200


def for_reading(scores: PairScores, names: NDArray[np.str_]) -> tuple[IntArray, FloatArray]:
    """The likeliest predicate, or a more specific form of it that is nearly as likely."""
    likeliest, weights = scores.chances.argmax(axis=1), np.ones_like(scores.chances)
    for general, specific in MORE_SPECIFIC.items():
        weights[np.ix_(names[likeliest] == general, np.isin(names, specific))] = 1 / SPECIFIC_SHARE
    return (scores.chances * weights).argmax(axis=1), scores.chances.max(axis=1)


def for_recall(
    scores: PairScores, codes: LabelCodes, boxes: Boxes, shares: FloatArray
) -> tuple[IntArray, FloatArray]:
    """Rare predicates weigh more. A pair whose ends are those of a better one, boxed again, takes
    its next predicate, as saying the same twice finds nothing new."""
    weighed = scores.chances * (1 + RARITY_GAIN / (shares + RARITY_FLOOR))
    best = np.argsort(-scores.chances.max(axis=1), kind="stable")[:MOST_COMPARED_PAIRS]
    same = (iou(boxes, boxes) >= SAME_THING_IOU) & (codes.classes[:, None] == codes.classes)
    ends = scores.pairs[best]
    repeats = np.triu(same[ends[:, None], ends].all(axis=2), 1)
    for row in np.flatnonzero(repeats.any(axis=1)):
        weighed[best[repeats[row]], weighed[best[row]].argmax()] = 0
    chosen = weighed.argmax(axis=1)
    return chosen, scores.chances[np.arange(len(chosen)), chosen]
