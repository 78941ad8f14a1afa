"""The half of the pipeline that finds objects and relates them."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace

import numpy as np

from scenelens.core.arrays import Boxes, FloatArray
from scenelens.core.boxes import normalized_boxes
from scenelens.core.options import Options
from scenelens.core.parallel import Sideline
from scenelens.key_relations.selector import KeySelector
from scenelens.media import Photo
from scenelens.objects.detector import Detector, Sightings
from scenelens.objects.sources import Detections
from scenelens.relations.graph import PairScores
from scenelens.relations.predictor import MOST_RELATED_DETECTIONS, RelationPredictor
from scenelens.runtime import once
from scenelens.runtime.encoder import Features
from scenelens.runtime.labels import LabelCoder
from scenelens.runtime.model_folder import ModelFolder
from scenelens.runtime.network import Runtime
from scenelens.scene import Relation, SceneObject

Objects = tuple[SceneObject, ...]
DetrFinds = Callable[[], Sequence[Detections]]


@dataclass(frozen=True)
class Found:
    """Relations were sought among the first `related` objects, and are sure from `least_score`.

    There are `sightings` if the detector ran.
    """

    objects: Objects
    sightings: Sightings | None = None
    related: int = 0
    relations: tuple[Relation, ...] = ()
    key_relations: tuple[Relation, ...] = ()
    least_score: float = 1.0

    @property
    def sure_relations(self) -> list[Relation]:
        return [each for each in self.relations if each.score >= self.least_score]


class GraphStage:
    def __init__(self, model: ModelFolder, runtime: Runtime) -> None:
        self._labels = labels = LabelCoder(model, runtime)
        self._detector = once(lambda: Detector(model, runtime))
        self._relations = once(lambda: RelationPredictor(model, runtime, labels))
        self._key_selector = once(lambda: KeySelector(model, runtime))
        self._runtime = runtime

    def needs_features(self, supplied: Objects | None, options: Options) -> bool:
        if supplied is None or any(each.label is None for each in supplied):
            return "objects" in options.tasks
        heads_see = "relations" in options.tasks and self._relations().scorer.sees
        return heads_see or ("key_relations" in options.tasks and self._key_selector().sees)

    def load_ahead(self, options: Options) -> None:
        if "relations" in options.tasks:
            self._relations()
        if "key_relations" in options.tasks:
            self._key_selector()

    def start_detr(self, photo: Photo, options: Options, side: Sideline) -> DetrFinds:
        """A first download is left to the caller's thread, where Ctrl-C can stop it."""

        def finds() -> Sequence[Detections]:
            return self._detector().detr_finds(photo, options.profile)

        return side.start(finds) if self._runtime.has_compiled("detr") else finds

    def detect(self, photo: Photo, features: Features, detr: DetrFinds, options: Options) -> Found:
        sightings = Sightings(self._detector().head_finds(features), detr())
        found = Found(self._detector().chosen(sightings, photo, options), sightings)
        related = found.objects[:MOST_RELATED_DETECTIONS]
        scores = np.array([each.score for each in related])
        return self._related(found, scores, photo, features, options)

    def relate(
        self, photo: Photo, features: Features | None, supplied: Objects, options: Options
    ) -> Found:
        named, scores = self._relations().named(supplied, _shares(supplied, photo), features)
        return self._related(Found(named), scores, photo, features, options)

    def _related(
        self,
        found: Found,
        scores: FloatArray,
        photo: Photo,
        features: Features | None,
        options: Options,
    ) -> Found:
        """With the relations among its first objects, those that have `scores`."""
        if "relations" not in options.tasks:
            return found
        related = found.objects[: len(scores)]
        boxes, codes = _shares(related, photo), self._labels([each.label for each in related])
        graph = self._relations()(codes, boxes, scores, features, options.tidy).candidates(options)
        found = replace(found, related=len(related), least_score=graph.least_score)
        if "key_relations" not in options.tasks:
            listed = graph[graph.listed(np.zeros(0, np.int64), options)]
            return replace(found, relations=listed.relations(related))
        relations, key = self._key_selector()(graph, related, codes, boxes, features, options)
        return replace(found, relations=relations, key_relations=key)

    def guesses(
        self, sightings: Sightings, photo: Photo, features: Features
    ) -> tuple[Objects, PairScores]:
        """The best detections however doubtful, and each predicate's chance for each pair."""
        objects = self._detector().chosen(sightings, photo, Options(min_score=0))
        objects = objects[:MOST_RELATED_DETECTIONS]
        codes = self._labels([each.label for each in objects])
        scores = np.array([each.score for each in objects])
        return objects, self._relations().scorer(codes, _shares(objects, photo), scores, features)


def _shares(objects: Sequence[SceneObject], photo: Photo) -> Boxes:
    return normalized_boxes([each.box for each in objects], (photo.width, photo.height))
