"""Which finds are of one and the same thing. Of those, the first is kept."""

from collections.abc import Sequence

import numpy as np

from scenelens.core.arrays import BoolArray
from scenelens.core.boxes import TINY, containment, greedy_nms, iou
from scenelens.objects.detector import Named
from scenelens.objects.outlines import shared_areas
from scenelens.vocabulary import meaning, rivalry

# Two boxes are of one thing from these overlaps: under any names, and under rival names.
SAME_THING_IOU, RIVALS_IOU = 0.85, 0.5
# Of two of the head's boxes of one class: when one is a piece of the other's thing.
PIECES_IOU, PIECE_CONTAINMENT = 0.35, 0.75
# Of two masks with rival names: how much of the smaller lies in the larger, and how large it is.
MASK_CONTAINMENT, MASK_RATIO = 0.8, 0.3


def same_boxes(finds: Sequence[Named]) -> BoolArray:
    """(N, N)."""
    boxes, labels = np.reshape([each.box for each in finds], (-1, 4)), [x.label for x in finds]
    overlaps, inside = iou(boxes, boxes), containment(boxes)
    alike = np.array(labels, str)[:, None] == np.array(labels, str)
    kinds = np.array([each.kind or each.label for each in finds], str)
    once = np.array([each.once for each in finds], bool)
    overlaid = _either([_is_overlaid(label) for label in labels])

    rival_names = rivalry(labels)
    rivals = rival_names & ~(alike & once[:, None] & once) & (overlaps > RIVALS_IOU)
    nested = (overlaps > PIECES_IOU) | (np.maximum(inside, inside.T) > PIECE_CONTAINMENT)
    same = rivals | ((kinds[:, None] == kinds) & rival_names & ~_either(once) & nested)
    same |= (overlaps > SAME_THING_IOU) & (alike | ~overlaid)
    # The box of a lawn says little of where it is, so surroundings are told apart by their masks.
    return np.asarray(same & ~_either([each.mask is not None for each in finds]))


def distinct_boxes(finds: Sequence[Named]) -> list[Named]:
    return [finds[row] for row in greedy_nms(same_boxes(finds))]


def distinct_masks(finds: Sequence[Named]) -> list[Named]:
    """Two boxes of one man overlap no more than those of two men, but their masks do."""
    shared = shared_areas([each.mask for each in finds if each.mask])
    areas = np.diag(shared) + TINY
    smaller, larger = np.minimum(areas[:, None], areas), np.maximum(areas[:, None], areas)
    nested = (shared > MASK_CONTAINMENT * smaller) & (smaller > MASK_RATIO * larger)
    # Nothing is known of a word that was asked for, so it may be a name for anything.
    unknown = _either([not meaning(each.label).name for each in finds])
    rivals = rivalry([each.label for each in finds]) | (unknown & (shared > RIVALS_IOU * larger))
    return [finds[row] for row in greedy_nms(nested & rivals)]


def _is_overlaid(label: str) -> bool:
    """Such a thing lies on another, and may fill its box."""
    return meaning(label).role in ("worn", "part") or meaning(label).is_a("blanket", "tablecloth")


def _either(flags: Sequence[bool] | BoolArray) -> BoolArray:
    return np.asarray(np.array(flags, bool)[:, None] | np.array(flags, bool))
