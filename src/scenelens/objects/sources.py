"""The raw outputs of the two detectors, as lists without repeats."""

from collections.abc import Sequence

import numpy as np

from scenelens.core.arrays import FloatArray, IntArray
from scenelens.core.boxes import TINY, areas, from_centres, survivors
from scenelens.core.probability import softmax
from scenelens.objects.coco_names import COCO_NAMES
from scenelens.objects.detections import Detections
from scenelens.vocabulary import UNKNOWN, Vocabulary

LEAST_RAW_SCORE = 0.02
DETR_REPEAT_IOU = 0.75
HEAD_REPEAT_IOU = 0.45
VOTING_IOU = 0.55
FUSED_IOU = 0.7


def detr_classes(vocabulary: Vocabulary) -> IntArray:
    """For each of DETR's outputs, its class in the vocabulary or UNKNOWN."""
    return np.array([vocabulary.class_index(name) for name in COCO_NAMES])


def from_detr(logits: FloatArray, boxes: FloatArray, classes: IntArray) -> Detections:
    chances = softmax(logits)[:, :-1]
    queries, outputs = np.nonzero((chances >= LEAST_RAW_SCORE) & (classes != UNKNOWN))
    corners = from_centres(boxes).clip(0, 1)
    found = Detections.joined(
        [Detections(corners[queries], classes[outputs], chances[queries, outputs])]
    )
    return found[survivors(found.class_iou(found) > DETR_REPEAT_IOU)]


def from_head(candidates: Detections) -> Detections:
    """Many cells find each object. The best stands for them, with the mean of their boxes."""
    candidates = candidates[(candidates.scores >= LEAST_RAW_SCORE) & (areas(candidates.boxes) > 0)]
    found = [candidates[:0]]
    for index in np.unique(candidates.classes):
        rivals = candidates[candidates.classes == index]
        overlaps = rivals.class_iou(rivals)
        kept = survivors(overlaps > HEAD_REPEAT_IOU)
        votes = np.where(overlaps[kept] > VOTING_IOU, rivals.scores**2, 0)
        boxes = votes @ rivals.boxes / votes.sum(axis=1, keepdims=True)
        found.append(Detections(boxes, rivals.classes[kept], rivals.scores[kept]))
    return Detections.joined(found)


def fused(views: Sequence[Detections]) -> Detections:
    """One list from those of several views: each object once, with its mean score and box."""
    if len(views) == 1:
        return views[0]
    every = Detections.joined(views)
    leaders = every[survivors(every.class_iou(every) > FUSED_IOU)]
    scores, boxes = np.zeros_like(leaders.scores), np.zeros_like(leaders.boxes)
    for view in (each for each in views if len(each.scores)):
        nearest = view.class_iou(leaders).argmax(axis=1)
        _, best = np.unique(nearest, return_index=True)
        scores[nearest[best]] += view.scores[best]
        boxes[nearest[best]] += view.scores[best, None] * view.boxes[best]
    means = boxes / np.maximum(scores, TINY)[:, None]
    return Detections(means, leaders.classes, scores / len(views))
