"""A model folder's detectors, merged into one list with comparable scores."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace

import numpy as np

from scenelens.core.arrays import FloatArray, calibrated
from scenelens.core.boxes import mirrored
from scenelens.core.errors import ModelError
from scenelens.core.options import Options, Profile
from scenelens.media import Photo
from scenelens.objects.sources import Detections, from_detr, from_head, fused
from scenelens.runtime import once
from scenelens.runtime.backbones import CELLS, Detr, Queries
from scenelens.runtime.encoder import Features
from scenelens.runtime.model_folder import ModelFolder
from scenelens.runtime.network import Runtime
from scenelens.scene import SceneObject

HEAD = "objects"
MOST_DETECTIONS = 300
# How DETR sees the photo under each profile: in how many cells, and whether mirrored.
DETR_VIEWS: dict[Profile, tuple[tuple[int, bool], ...]] = {
    "fast": (),
    "balanced": ((CELLS, False),),
    "accurate": ((432, False), (432, True)),
}
# The rows of the calibration: the head on its own classes, the head on DETR's classes, and DETR.
OWN, TAUGHT, TEACHER = 0, -2, -1
# VRD calls drinking glasses `glasses` too, and the built-in head has learnt that.
MISNOMER, RIGHT_NAMES = "glasses", ("cup", "wine glass")


@dataclass(frozen=True, eq=False)
class Sightings:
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
            raise ModelError(f"{model.path} has no detector. Supply objects, as with --boxes.")
        self._head, self._tables = runtime.head(model.graph(HEAD)), model.tables(HEAD)
        self._detr_classes = self._tables["detr_classes"]
        self._detr = once(lambda: detr or Detr(runtime))
        self._vocabulary = model.vocabulary

    def __call__(
        self, photo: Photo, features: Features, options: Options
    ) -> tuple[SceneObject, ...]:
        seen = Sightings(self.head_finds(features), self.detr_finds(photo, options.profile))
        return self.chosen(seen, photo, options)

    def head_finds(self, features: Features) -> Detections:
        return Detections(*self._head(patches=features.patches[None]))

    def detr_finds(self, photo: Photo, profile: Profile) -> list[Detections]:
        views = DETR_VIEWS[profile] if len(self._detr_classes) else ()
        return [self._view(photo, cells, mirror) for cells, mirror in views]

    def _view(self, photo: Photo, cells: int, mirror: bool) -> Detections:
        queries = self._detr()(photo.mirrored() if mirror else photo, cells)
        found = from_detr(*queries, self._detr_classes)
        return replace(found, boxes=mirrored(found.boxes)) if mirror else found

    def chosen(self, seen: Sightings, photo: Photo, options: Options) -> tuple[SceneObject, ...]:
        """Best first. Unless the options are `tidy`, a box may stand under several names."""
        least = options.threshold(self._tables["least_score"].item())
        found = self._merged(seen, least)
        found = found[found.scores >= least][:MOST_DETECTIONS]
        if options.tidy:
            if len(self._detr_classes):
                index = self._vocabulary.class_index
                found = found[~found.misnamed(index(MISNOMER), [*map(index, RIGHT_NAMES)])]
            # DETR finds each object once. The head also finds parts of a wall, or two trees as one.
            classes = np.arange(len(self._vocabulary.classes))
            suppress_nested = ~np.isin(classes, self._detr_classes if seen.detr else ())
            found = found[found.distinct(self._vocabulary.class_kinds, suppress_nested)]
        boxes = (found.boxes.clip(0, 1) * photo.extent).round(2).tolist()
        return tuple(
            SceneObject(row, self._vocabulary.classes[index], round(float(score), 4), tuple(box))
            for row, (box, index, score) in enumerate(
                zip(boxes, found.classes, found.scores, strict=True)
            )
        )

    def _merged(self, seen: Sightings, least: float) -> Detections:
        """Where DETR ran, the head's finds of its classes are left out, as they lower AP."""
        calibration = self._tables["calibration"]
        taught = np.isin(seen.head.classes, self._detr_classes)
        own = _of_head(seen.head[~taught], calibration[OWN], least)
        if not len(self._detr_classes):
            return own
        if seen.detr:
            return Detections.joined([own, _calibrated(fused(seen.detr), calibration[TEACHER])])
        return Detections.joined([own, _of_head(seen.head[taught], calibration[TAUGHT], least)])


def _of_head(candidates: Detections, calibration: FloatArray, least: float) -> Detections:
    """No time is spent on a class of which nothing reaches `least`."""
    listed = candidates.classes[calibrated(candidates.scores, calibration) >= least]
    return _calibrated(from_head(candidates[np.isin(candidates.classes, listed)]), calibration)


def _calibrated(found: Detections, calibration: FloatArray) -> Detections:
    return replace(found, scores=calibrated(found.scores, calibration))
