"""The one pipeline: a photo in, a scene out."""

import os
from collections.abc import Sequence
from pathlib import Path

import numpy as np
from numpy.typing import ArrayLike

from scenelens.arrays import Boxes, FloatArray
from scenelens.description import describe
from scenelens.geometry.boxes import box_shares
from scenelens.key_relations.selector import KeySelector
from scenelens.labels import LabelCoder
from scenelens.measurements import checked_depth, known_intrinsics
from scenelens.media import Photo, PhotoSource, read_photo
from scenelens.objects.detector import Detector
from scenelens.objects.supplied import SuppliedObjects, supplied_objects
from scenelens.options import Options
from scenelens.placement import find_placements, placed
from scenelens.relations.predictor import MOST_RELATED_DETECTIONS, RelationPredictor
from scenelens.room.estimator import RoomEstimator
from scenelens.room.geometry import RoomGeometry
from scenelens.runtime.encoder import ENCODER_VERSION, Encoder, Features
from scenelens.runtime.loading import once
from scenelens.runtime.model_folder import BUILT_IN, ModelFolder
from scenelens.runtime.network import Runtime
from scenelens.scene import Face, Relation, Scene, SceneObject
from scenelens.views.preview import preview_of


class Analyzer:
    """Holds the loaded models. Make one a process; any number of threads may share it.

    Weights are fetched and compiled when a photo first needs them.
    """

    def __init__(
        self,
        options: Options | None = None,
        *,
        runtime: Runtime | None = None,
        model: str | os.PathLike[str] = BUILT_IN,
    ) -> None:
        self.options = options or Options()
        runtime, folder = runtime or Runtime(), ModelFolder(Path(model))
        self._labels = labels = LabelCoder(folder, runtime)
        self._encoder = once(lambda: Encoder(runtime))
        self._detector = once(lambda: Detector(folder, runtime))
        self._relations = once(lambda: RelationPredictor(folder, runtime, labels))
        self._key_selector = once(lambda: KeySelector(folder, runtime))
        self._room = once(lambda: RoomEstimator(folder, runtime))

    def analyze(
        self,
        photo: PhotoSource,
        *,
        objects: SuppliedObjects | None = None,
        intrinsics: ArrayLike | None = None,
        depth: ArrayLike | None = None,
        options: Options | None = None,
    ) -> Scene:
        """`photo` is a path, bytes, a PIL image or an RGB array.

        `objects` are used in place of the detector's, and `intrinsics` (3x3, in pixels) in place of
        the estimated ones. `depth` (metres, aligned with the photo) gives objects a position.
        """
        options = options or self.options
        photo = read_photo(photo)
        supplied = None if objects is None else supplied_objects(objects, photo)
        intrinsics = known_intrinsics(intrinsics, photo, options.fov)
        depth = None if depth is None else checked_depth(depth, photo)

        features = self._encoder()(photo)
        if supplied is None:
            found = self._detector()(photo, features, options)
            related = found[:MOST_RELATED_DETECTIONS]
            scores = np.array([each.score for each in related])
        else:
            found, scores = self._relations().named(supplied, _shares(supplied, photo), features)
            related = found
        relations, key_relations = self._related(related, scores, photo, features, options)
        space = self._room().estimate(photo, features, intrinsics, depth, options)
        if depth is not None:
            found = placed(found, photo, depth, intrinsics, space.camera)

        # A room that was asked for is no sign that the photo shows one.
        in_room = space.room is not None and options.room == "auto"
        least_score = self._relations().least_score
        description = describe(
            found, relations, key_relations, in_room=in_room, least_score=least_score
        )
        return Scene(
            source=photo.source,
            width=photo.width,
            height=photo.height,
            encoder=ENCODER_VERSION,
            objects=found,
            relations=relations,
            key_relations=key_relations,
            description=description,
            camera=space.camera,
            room=space.room,
            preview=preview_of(photo),
            placements=find_placements(found[: len(related)], relations, space),
        )

    def surfaces(self, photo: PhotoSource, scene: Scene) -> dict[Face, FloatArray]:
        """For each face of the scene's room, how bare it is at each pixel of the photo: 0 to 1."""
        geometry = RoomGeometry.of(scene)
        photo = read_photo(photo, side=max(scene.width, scene.height))
        return self._room().surfaces(photo, self._encoder()(photo), geometry)

    def _related(
        self,
        objects: Sequence[SceneObject],
        scores: FloatArray,
        photo: Photo,
        features: Features,
        options: Options,
    ) -> tuple[tuple[Relation, ...], tuple[Relation, ...]]:
        """The relations, and the key ones among them."""
        boxes = _shares(objects, photo)
        codes = self._labels([each.label for each in objects])
        graph = self._relations()(codes, boxes, scores, features, options.tidy).candidates(options)
        return self._key_selector()(graph, objects, codes, boxes, features, options)


def _shares(objects: Sequence[SceneObject], photo: Photo) -> Boxes:
    return box_shares([each.box for each in objects], (photo.width, photo.height))


_shared_analyzer = once(Analyzer)


def analyze(
    photo: PhotoSource,
    *,
    objects: SuppliedObjects | None = None,
    intrinsics: ArrayLike | None = None,
    depth: ArrayLike | None = None,
    options: Options | None = None,
) -> Scene:
    """`Analyzer.analyze`, on an analyzer that the process shares."""
    return _shared_analyzer().analyze(
        photo, objects=objects, intrinsics=intrinsics, depth=depth, options=options
    )
