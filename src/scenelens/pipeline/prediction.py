"""What the networks make of a photo, and the scene that is selected from it."""

from dataclasses import dataclass, replace

import numpy as np

from scenelens.core.options import FOR_RECALL, Listing, Options
from scenelens.key_relations.selector import KeySelector
from scenelens.media import Photo
from scenelens.objects.attributes import AttributeClassifier
from scenelens.objects.listing import ObjectLister, Sight
from scenelens.objects.places import PlaceClassifier, Setting
from scenelens.pipeline.description import describe
from scenelens.pipeline.measurements import Measurements, known_intrinsics
from scenelens.relations.graph import PairScores
from scenelens.relations.predictor import MOST_RELATED_DETECTIONS, RelationPredictor
from scenelens.room.depth import placed
from scenelens.room.estimator import RoomPrediction
from scenelens.room.placement import by_geometry, find_placements
from scenelens.runtime import once
from scenelens.runtime.encoder import Features
from scenelens.runtime.labels import LabelCoder
from scenelens.runtime.model_folder import ModelFolder
from scenelens.runtime.network import Runtime
from scenelens.scene import Placement, Relation, Scene, Tag
from scenelens.scene.depth import packed_depth
from scenelens.scene.instances import Instances


@dataclass(frozen=True, eq=False)
class Prediction:
    """The costly part of an analysis, from which scenes can be selected with any options.

    `supplied` has the given objects, all named. A part is missing only if the `options` that it
    was predicted with have no use for it.
    """

    photo: Photo
    given: Measurements
    options: Options
    features: Features | None
    sight: Sight | None
    supplied: Instances | None
    setting: Setting | None
    room: RoomPrediction
    preview: bytes


class Selector:
    """Makes scenes of predictions. The relation heads run here, as what they say of a pair depends
    on which other objects are listed. Each head is loaded when it is first needed."""

    def __init__(self, model: ModelFolder, runtime: Runtime) -> None:
        self._encoder_version = model.encoder
        self._labels = labels = LabelCoder(model, runtime)
        self.objects = ObjectLister(model, runtime)
        self.places = once(lambda: PlaceClassifier(model.or_built_in("places"), runtime))
        self._attributes = once(
            lambda: AttributeClassifier(model.or_built_in("attributes"), runtime)
        )
        self.relations = once(lambda: RelationPredictor(model, runtime, labels))
        self._key_relations = once(lambda: KeySelector(model, runtime))

    def load(self, options: Options) -> None:
        if "relations" in options.tasks:
            self.relations()
        if "key_relations" in options.tasks:
            self._key_relations()

    def scene(self, prediction: Prediction, options: Options) -> Scene:
        photo, given = prediction.photo, prediction.given
        instances, num_related = self._instances(prediction, options.listing)
        if sight := prediction.sight:
            instances = self._labels.embedded(instances)
            instances = self._attributes()(instances, photo, sight.features, options.listing)
        relations, key_relations = self._related(instances[:num_related], prediction, options)

        objects = instances.objects()
        space = prediction.room.space(
            given.depth, options, objects[:num_related], self._labels.meaning
        )
        if space.depth is not None:
            intrinsics = known_intrinsics(given.intrinsics, photo, options.fov)
            objects = placed(objects, photo, space.depth, intrinsics, space.camera)
        placements: tuple[Placement, ...] = ()
        if "placements" in options.tasks:
            sure = [each for each in relations if each.score >= self.relations().entry.min_score]
            boxed, placements = find_placements(
                objects[:num_related], sure, space, self._labels.meaning
            )
            objects = boxed + objects[num_related:]
            if space.camera and options.listing.mode == "reading":
                relations = by_geometry(relations, objects, space.camera)
                key_relations = by_geometry(key_relations, objects, space.camera)
        place, tags = None, tuple[Tag, ...]()
        if prediction.setting and "place" in options.tasks:
            place, tags = self.places().listed(prediction.setting, options.listing)
        scene = Scene(
            source=photo.source,
            time=photo.time,
            width=photo.width,
            height=photo.height,
            place=place,
            tags=tags,
            objects=objects,
            relations=relations,
            key_relations=key_relations,
            camera=space.camera,
            room=space.room,
            why_no_room=space.why_no_room,
            placements=placements,
            encoder=self._encoder_version,
            preview=prediction.preview,
            depth=None if space.depth is None else packed_depth(space.depth),
        )
        if "description" not in options.tasks:
            return scene
        return replace(scene, description=describe(scene, self.relations().entry.min_score))

    def guesses(self, prediction: Prediction) -> tuple[Instances, PairScores]:
        instances, num_related = self._instances(prediction, FOR_RECALL, outlined=False)
        related = self._labels.embedded(instances[:num_related])
        return related, self.relations().scorer(related, prediction.features)

    def _instances(
        self, prediction: Prediction, listing: Listing, *, outlined: bool = True
    ) -> tuple[Instances, int]:
        """The objects to list, and among how many of the first relations are sought."""
        sight, supplied, photo = prediction.sight, prediction.supplied, prediction.photo
        if not sight:
            return supplied or Instances.of([], (photo.width, photo.height)), 0
        if supplied is None:
            return self.objects.detected(sight, listing, outlined=outlined), MOST_RELATED_DETECTIONS
        instances = self.objects.completed(supplied, sight, listing)
        return instances, len(supplied) + MOST_RELATED_DETECTIONS

    def _related(
        self, instances: Instances, prediction: Prediction, options: Options
    ) -> tuple[tuple[Relation, ...], tuple[Relation, ...]]:
        """The relations to list, and the key ones among them."""
        if "relations" not in options.tasks:
            return (), ()
        listing = options.listing
        graph = self.relations()(instances, prediction.features, listing)
        if "key_relations" in options.tasks:
            return self._key_relations()(graph, instances, prediction.features, listing)
        return graph[graph.listed(np.zeros(0, np.int64), listing)].relations(instances), ()
