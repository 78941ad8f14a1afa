"""A model folder's detectors, merged into one list of named boxes with comparable scores."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace

import numpy as np

from scenelens.core.arrays import BoolArray, Boxes, FloatArray, IntArray, logit, sigmoid
from scenelens.core.boxes import TINY, mirrored
from scenelens.core.errors import ModelError
from scenelens.core.options import Profile
from scenelens.media import Photo
from scenelens.objects.names import Namer
from scenelens.objects.outlines import Mask
from scenelens.objects.sources import (
    COCO_NAMES,
    LEAST_RAW_SCORE,
    Detections,
    from_detr,
    from_head,
    fused,
)
from scenelens.runtime import once
from scenelens.runtime.backbones import CELLS, Detr
from scenelens.runtime.encoder import Features
from scenelens.runtime.model_folder import Agreement, ModelFolder
from scenelens.runtime.network import Runtime
from scenelens.vocabulary import UNKNOWN, meaning

HEAD = "objects"
MOST_DETECTIONS = 300
# How DETR sees the photo under each profile: in how many cells, and whether mirrored.
DETR_VIEWS: dict[Profile, tuple[tuple[int, bool], ...]] = {
    "fast": (),
    "balanced": ((CELLS, False),),
    "accurate": ((432, False), (432, True)),
}
# DETR knows only dining tables and some balls, so its silence on these says little.
PARTLY_KNOWN_TO_DETR = ("table", "ball")
SAME_FIND_IOU = 0.5
# The namer's word against a class counts only down to this chance.
LEAST_SUPPORT = 0.01
# The map knows few kinds of ground. The namer may choose another, at these odds.
OTHER_GROUND_ODDS = 0.15
# Cells are too sure: a region with a mean chance of 0.8 is often wrong. This is chosen by looking.
MAP_SCORE_POWER = 3
# Without a namer, the head's finds of DETR's classes only lower AP.
NO_AGREEMENT = Agreement(0, 0, 0, missed_by_detr=-np.inf)


@dataclass(frozen=True, eq=False)
class Candidates:
    """With raw scores: the head's candidates, and DETR's list for each view that it had."""

    head: Detections
    detr: Sequence[Detections]


@dataclass(frozen=True, eq=False)
class Evidence:
    """For each find: whether it is DETR's or one that DETR missed, and the head's raw score."""

    found: Detections
    of_detr: BoolArray
    missed: BoolArray
    head_scores: FloatArray

    def __getitem__(self, rows: IntArray | BoolArray) -> "Evidence":
        return Evidence(*(each[rows] for each in vars(self).values()))


@dataclass(frozen=True, eq=False)
class Named:
    """A box in shares of the photo, and the chance that it holds a thing of that label.

    `kind` is the detector's class for it.
    `names` is the chance of each of the namer's names if it does. DETR finds each thing `once`,
    where the head also finds the pieces of one. Surroundings come with their `mask`.
    """

    label: str
    score: float
    box: Boxes
    once: bool = False
    names: FloatArray | None = field(default=None, repr=False)
    mask: Mask | None = None
    kind: str = ""


class Detector:
    """The single-shot head, and DETR and the namer where the folder's entry has a use for them."""

    def __init__(
        self,
        model: ModelFolder,
        runtime: Runtime,
    ) -> None:
        if not model.has(HEAD):
            raise ModelError(f"{model.path} has no detector. Supply the objects' boxes.")
        self.entry = entry = model.manifest.objects or model.lacks(HEAD)
        self._head = runtime.head(model.graph(HEAD))
        self._detr = once(lambda: Detr(runtime))
        self.classes = classes = tuple(
            dict.fromkeys([*entry.classes, *entry.detr_classes.values()])
        )
        self._detr_classes = np.full(len(COCO_NAMES), UNKNOWN)
        self._detr_classes[[*entry.detr_classes]] = [
            *map(classes.index, entry.detr_classes.values())
        ]
        partly = PARTLY_KNOWN_TO_DETR if entry.agreement else ()
        self._detrs_own = np.isin(classes, [*{*entry.detr_classes.values()} - {*partly}])
        self._offsets = np.array([entry.class_offsets.get(name, 0) for name in classes])
        self.namer = Namer(model, runtime) if model.manifest.has_namer else None
        if self.namer:
            self._class_names = self.namer.class_names(classes).astype(np.float32)
            self._grounds = self.namer.under("ground") & ~self.namer.under("floor")

    def head_finds(self, features: Features) -> Detections:
        return Detections(*self._head(patches=features.patches[None]))

    def detr_finds(self, photo: Photo, profile: Profile) -> list[Detections]:
        views = DETR_VIEWS[profile] if self.entry.detr_classes else ()
        return [self._view(photo, cells, mirror) for cells, mirror in views]

    def _view(self, photo: Photo, cells: int, mirror: bool) -> Detections:
        queries = self._detr()(photo.mirrored() if mirror else photo, cells)
        found = from_detr(*queries, self._detr_classes)
        return replace(found, boxes=mirrored(found.boxes)) if mirror else found

    def named(
        self, seen: Candidates, features: Features, least: float, *, reading: bool = True
    ) -> list[Named]:
        """The finds that reach the score `least`, best first.

        For `reading`, that is the chance that a person accepts a find. Otherwise it is the chance
        that it fits an annotator's box, by which relations are ranked better.
        """
        evidence = self.evidence(seen, least)
        found, scores = evidence.found, self._scores(evidence, 1.0, reading)
        rows = np.argsort(-scores, kind="stable")[: min(MOST_DETECTIONS, (scores >= least).sum())]
        evidence, found, scores = evidence[rows], found[rows], scores[rows]
        labels = [self.classes[index] for index in found.classes]
        if not self.namer:
            return list(map(Named, labels, scores.tolist(), found.boxes, evidence.of_detr))

        chances = self.namer.chances(features, found.boxes) + TINY
        supports = self.supports(chances)
        # Where the namer is sure of another class, the box is a find of that one too.
        others = (supports * ~self._detrs_own).argmax(axis=1)
        sure = supports[np.arange(len(others)), others] * (others != found.classes)
        doubled = np.flatnonzero(sure >= self.namer.entry.sure)
        rows = np.r_[np.arange(len(others)), doubled]
        classes = np.r_[found.classes, others[doubled]]
        own = self._scores(evidence, supports[np.arange(len(others)), found.classes], reading)
        scores = np.r_[own, (scores * sure)[doubled]]

        finds = []
        for index in np.flatnonzero(scores >= least):
            row, kind = rows[index], classes[index]
            names = chances[row] * self._class_names[kind] / max(supports[row, kind], TINY)
            label, chance = self.namer.label(names, self.classes[kind])
            # A narrower name is said only when sure, and takes the score of its class.
            score = scores[index].item() * (1.0 if chance >= self.namer.entry.sure else chance)
            if label and score >= least:
                finds.append(
                    Named(
                        label,
                        score,
                        found.boxes[row],
                        evidence.of_detr[row],
                        names,
                        kind=self.classes[kind],
                    )
                )
        return sorted(finds, key=lambda each: -each.score)

    def named_surroundings(self, masks: dict[str, Mask], features: Features) -> list[Named]:
        """Only a model with a namer has them, as another lists its own classes alone."""
        if not self.namer:
            return []
        boxes = np.reshape([mask.box() for mask in masks.values()], (-1, 4))
        finds: dict[str, Named] = {}
        for (name, mask), chances in zip(
            masks.items(), self.namer.chances(features, boxes), strict=True
        ):
            others = self._grounds & (meaning(name).role == "ground" and name != "floor")
            odds = (chances + 1e-6) * np.maximum(self.namer.under(name), OTHER_GROUND_ODDS * others)
            label, chance = self.namer.label(odds / odds.sum(), name)
            if not label or chance < self.namer.entry.sure or meaning(name).is_a(label):
                label = name
            if label in finds and (namesake := finds[label].mask):
                mask = replace(mask, chances=(mask.chances + namesake.chances).clip(max=1))
            score = mask.chances[mask.chances > 0.5].mean().item() ** MAP_SCORE_POWER
            finds[label] = Named(label, score, mask.box(), False, odds / odds.sum(), mask)
        return [*finds.values()]

    def supports(self, chances: FloatArray) -> FloatArray:
        """From the namer's chances, (N, names), to those of the classes, (N, classes)."""
        return chances @ self._class_names.T

    def evidence(self, seen: Candidates, least: float = 0.0) -> Evidence:
        """DETR's finds, and then those of the head that are not the same."""
        detr = fused(seen.detr) if seen.detr else seen.head[:0]
        # No time is spent on a class of which nothing can reach `least`.
        unmatched = np.zeros(len(seen.head.scores), bool)
        at_best = self._scores(Evidence(seen.head, unmatched, unmatched, seen.head.scores), 1.0)
        head = from_head(seen.head[np.isin(seen.head.classes, seen.head.classes[at_best >= least])])
        agreeing = np.where(detr.class_iou(seen.head) > SAME_FIND_IOU, seen.head.scores, 0)
        head = head[head.class_iou(detr).max(axis=1, initial=0) <= SAME_FIND_IOU]
        parts = zip(vars(detr).values(), vars(head).values(), strict=True)
        found = Detections(*map(np.concatenate, parts))
        of_detr = np.arange(len(found.scores)) < len(detr.scores)
        missed = ~of_detr & self._detrs_own[found.classes] & bool(seen.detr)
        head_scores = np.r_[agreeing.max(axis=1, initial=LEAST_RAW_SCORE), head.scores]
        return Evidence(found, of_detr, missed, head_scores)

    def _scores(
        self, evidence: Evidence, support: FloatArray | float, reading: bool = True
    ) -> FloatArray:
        found, of_detr = evidence.found, evidence.of_detr
        agreement, calibrations = self.entry.agreement or NO_AGREEMENT, self.entry.calibrations
        slope, offset = np.select(
            [of_detr[:, None], np.isin(found.classes, self._detr_classes)[:, None]],
            [calibrations.detr, calibrations.head_on_coco],
            calibrations.head,
        ).T
        named = np.where(of_detr, agreement.names_with_detr, agreement.names_with_head)
        logits = slope * logit(found.scores) + offset + named * np.log(support + LEAST_SUPPORT)
        logits += np.where(
            of_detr,
            agreement.head_with_detr * logit(evidence.head_scores),
            self._offsets[found.classes] * reading,
        )
        scores = sigmoid(logits + np.where(evidence.missed, agreement.missed_by_detr, 0))
        return np.where(scores > 0, scores, -1)
