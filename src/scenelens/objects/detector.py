"""A model folder's detectors, merged into one list with comparable scores."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace

import numpy as np

from scenelens.core.arrays import Calibration, calibrated
from scenelens.core.boxes import mirrored
from scenelens.core.errors import ModelError
from scenelens.core.options import Listing, Profile
from scenelens.media import Photo
from scenelens.objects.sources import COCO_NAMES, Detections, from_detr, from_head, fused
from scenelens.runtime import once
from scenelens.runtime.backbones import CELLS, Detr, Queries
from scenelens.runtime.encoder import Features
from scenelens.runtime.labels import class_rows
from scenelens.runtime.model_folder import ModelFolder
from scenelens.runtime.network import Runtime
from scenelens.scene.instances import Instances
from scenelens.vocabulary import UNKNOWN

HEAD = "objects"
MOST_DETECTIONS = 300
# How DETR sees the photo under each profile: in how many cells, and whether mirrored.
DETR_VIEWS: dict[Profile, tuple[tuple[int, bool], ...]] = {
    "fast": (),
    "balanced": ((CELLS, False),),
    "accurate": ((432, False), (432, True)),
}
# VRD calls drinking glasses `glasses` too, and the built-in head has learnt that.
MISNOMER, RIGHT_NAMES = "glasses", ("cup", "wine glass")


@dataclass(frozen=True, eq=False)
class Candidates:
    """With raw scores: the head's candidates, and DETR's list for each view that it had."""

    head: Detections
    detr: Sequence[Detections]


class Detector:
    """The single-shot head, and DETR too where the folder gives it classes.

    `detr` may stand in for that network, to give its outputs from a cache.
    """

    def __init__(
        self,
        model: ModelFolder,
        runtime: Runtime,
        detr: Callable[[Photo, int], Queries] | None = None,
    ) -> None:
        if not model.has(HEAD):
            raise ModelError(f"{model.path} has no detector. Supply the objects' boxes.")
        self._entry = entry = model.manifest.objects or model.lacks(HEAD)
        self._head = runtime.head(model.graph(HEAD))
        self._detr = once(lambda: detr or Detr(runtime))
        self._vocabulary = model.vocabulary
        # Both networks' outputs become classes of the vocabulary, in which their lists are merged.
        self._head_classes = class_rows(model.vocabulary, entry.classes)
        self._detr_classes = np.full(len(COCO_NAMES), UNKNOWN)
        named = [*entry.detr_classes.values()]
        self._detr_classes[[*entry.detr_classes]] = class_rows(model.vocabulary, named)

    def head_finds(self, features: Features) -> Detections:
        boxes, outputs, scores = self._head(patches=features.patches[None])
        return Detections(boxes, self._head_classes[outputs], scores)

    def detr_finds(self, photo: Photo, profile: Profile) -> list[Detections]:
        views = DETR_VIEWS[profile] if self._entry.detr_classes else ()
        return [self._view(photo, cells, mirror) for cells, mirror in views]

    def _view(self, photo: Photo, cells: int, mirror: bool) -> Detections:
        queries = self._detr()(photo.mirrored() if mirror else photo, cells)
        found = from_detr(*queries, self._detr_classes)
        return replace(found, boxes=mirrored(found.boxes)) if mirror else found

    def chosen(self, seen: Candidates, size: tuple[int, int], listing: Listing) -> Instances:
        """Best first, in a photo of `size`. For recall, a box may stand under several names."""
        least = listing.threshold(self._entry.min_score)
        found = self._merged(seen, least)
        found = found[found.scores >= least][:MOST_DETECTIONS]
        if listing.mode == "reading":
            if self._entry.detr_classes:
                index = self._vocabulary.class_index
                found = found[~found.misnamed(index(MISNOMER), [*map(index, RIGHT_NAMES)])]
            # DETR finds each object once. The head also finds parts of a wall, or two trees as one.
            classes = np.arange(len(self._vocabulary.classes))
            suppress_nested = ~np.isin(classes, self._detr_classes if seen.detr else ())
            found = found[found.distinct(self._vocabulary.class_kinds, suppress_nested)]
        labels = [self._vocabulary.classes[index] for index in found.classes]
        boxes = found.boxes.clip(0, 1) * (size * 2)
        return Instances.from_arrays(
            size, labels, found.scores.astype(float).round(4), boxes.round(2)
        )

    def _merged(self, seen: Candidates, least: float) -> Detections:
        """Where DETR ran, the head's finds of its classes are left out, as they lower AP."""
        calibrations = self._entry.calibrations
        taught = np.isin(seen.head.classes, self._detr_classes)
        own = _of_head(seen.head[~taught], calibrations.head, least)
        if seen.detr:
            return Detections.joined([own, _calibrated(fused(seen.detr), calibrations.detr)])
        on_coco = _of_head(seen.head[taught], calibrations.head_on_coco, least)
        return Detections.joined([own, on_coco])


def _of_head(candidates: Detections, calibration: Calibration, least: float) -> Detections:
    """No time is spent on a class of which nothing reaches `least`."""
    listed = candidates.classes[calibrated(candidates.scores, calibration) >= least]
    return _calibrated(from_head(candidates[np.isin(candidates.classes, listed)]), calibration)


def _calibrated(found: Detections, calibration: Calibration) -> Detections:
    return replace(found, scores=calibrated(found.scores, calibration))
