"""The raw outputs of the two detectors, as lists without repeats."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from scenelens.core.arrays import BoolArray, Boxes, FloatArray, IntArray, softmax
from scenelens.core.boxes import TINY, areas, from_centres, greedy_nms, iou
from scenelens.vocabulary import UNKNOWN

# By category id, as DETR numbers them. Eleven ids are unused.
COCO_NAMES = (
    "", "person", "bicycle", "car", "motorcycle", "airplane", "bus", "train", "truck", "boat",
    "traffic light", "fire hydrant", "", "stop sign", "parking meter", "bench", "bird", "cat",
    "dog", "horse", "sheep", "cow", "elephant", "bear", "zebra", "giraffe", "", "backpack",
    "umbrella", "", "", "handbag", "tie", "suitcase", "frisbee", "skis", "snowboard", "sports ball",
    "kite", "baseball bat", "baseball glove", "skateboard", "surfboard", "tennis racket", "bottle",
    "", "wine glass", "cup", "fork", "knife", "spoon", "bowl", "banana", "apple", "sandwich",
    "orange", "broccoli", "carrot", "hot dog", "pizza", "donut", "cake", "chair", "couch",
    "potted plant", "bed", "", "dining table", "", "", "toilet", "", "tv", "laptop", "mouse",
    "remote", "keyboard", "cell phone", "microwave", "oven", "toaster", "sink", "refrigerator", "",
    "book", "clock", "vase", "scissors", "teddy bear", "hair drier", "toothbrush",
)  # fmt: skip

LEAST_RAW_SCORE = 0.02
DETR_REPEAT_IOU = 0.75
HEAD_REPEAT_IOU = 0.45
VOTING_IOU = 0.55
FUSED_IOU = 0.7


@dataclass(frozen=True, eq=False)
class Detections:
    """`boxes` are in shares of the photo, and `classes` are indices into a detector's."""

    boxes: Boxes
    classes: IntArray
    scores: FloatArray

    def __getitem__(self, rows: IntArray | BoolArray | slice) -> "Detections":
        return Detections(self.boxes[rows], self.classes[rows], self.scores[rows])

    @classmethod
    def joined(cls, parts: Sequence["Detections"]) -> "Detections":
        """All of them, best first."""
        scores = np.concatenate([part.scores for part in parts])
        boxes = np.concatenate([part.boxes for part in parts])
        classes = np.concatenate([part.classes for part in parts])
        return cls(boxes, classes, scores)[np.argsort(-scores, kind="stable")]

    def class_iou(self, others: "Detections") -> FloatArray:
        """IoU between boxes of one class, and 0 between the rest. -> (len(self), len(others))."""
        return np.where(self.classes[:, None] == others.classes, iou(self.boxes, others.boxes), 0)


def from_detr(logits: FloatArray, boxes: FloatArray, classes: IntArray) -> Detections:
    chances = softmax(logits)[:, :-1]
    queries, outputs = np.nonzero((chances >= LEAST_RAW_SCORE) & (classes != UNKNOWN))
    corners = from_centres(boxes).clip(0, 1)
    found = Detections.joined(
        [Detections(corners[queries], classes[outputs], chances[queries, outputs])]
    )
    return found[greedy_nms(found.class_iou(found) > DETR_REPEAT_IOU)]


def from_head(candidates: Detections) -> Detections:
    """Many cells find each object. The best stands for them, with the mean of their boxes."""
    candidates = candidates[(candidates.scores >= LEAST_RAW_SCORE) & (areas(candidates.boxes) > 0)]
    found = [candidates[:0]]
    for index in np.unique(candidates.classes):
        rivals = candidates[candidates.classes == index]
        overlaps = rivals.class_iou(rivals)
        kept = greedy_nms(overlaps > HEAD_REPEAT_IOU)
        votes = np.where(overlaps[kept] > VOTING_IOU, rivals.scores**2, 0)
        boxes = votes @ rivals.boxes / votes.sum(axis=1, keepdims=True)
        found.append(Detections(boxes, rivals.classes[kept], rivals.scores[kept]))
    return Detections.joined(found)


def fused(views: Sequence[Detections]) -> Detections:
    """One list from those of several views: each object once, with its mean score and box."""
    if len(views) == 1:
        return views[0]
    every = Detections.joined(views)
    leaders = every[greedy_nms(every.class_iou(every) > FUSED_IOU)]
    scores, boxes = np.zeros_like(leaders.scores), np.zeros_like(leaders.boxes)
    for view in (each for each in views if len(each.scores)):
        nearest = view.class_iou(leaders).argmax(axis=1)
        _, best = np.unique(nearest, return_index=True)
        scores[nearest[best]] += view.scores[best]
        boxes[nearest[best]] += view.scores[best, None] * view.boxes[best]
    means = boxes / np.maximum(scores, TINY)[:, None]
    return Detections(means, leaders.classes, scores / len(views))
