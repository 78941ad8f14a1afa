"""From a photo and its features to the camera and the room."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace

import cv2
import numpy as np

from scenelens.core.arrays import FloatArray, logit, sigmoid, softmax
from scenelens.core.errors import ModelError
from scenelens.core.options import Options
from scenelens.media import Photo
from scenelens.room.cues import Evidence
from scenelens.room.depth import Sighting, filled, fitted_depth, sightings
from scenelens.room.geometry import RoomGeometry, corners_of, face_polygons, room_type
from scenelens.room.layout import Search, doubts, fit_box
from scenelens.room.maps import RoomMaps
from scenelens.room.scale import size_of
from scenelens.room.segments import curvature
from scenelens.room.surfaces import bare_surfaces
from scenelens.room.vanishing import fit_camera, is_supported
from scenelens.runtime import once
from scenelens.runtime.encoder import Features
from scenelens.runtime.model_folder import ModelFolder
from scenelens.runtime.network import Runtime
from scenelens.scene import FACES, Face, Room, RoomBox, SceneObject
from scenelens.scene.camera import Camera
from scenelens.scene.room import WhyNoRoom
from scenelens.vocabulary import Meaning, meaning

LAYOUT, CONTEXT, GATE, DEPTH = "room_layout", "room_context", "room_gate", "room_depth"
# With fewer lines than this, a photo is blank, dark or tiny, and has no room to find.
LEAST_SEGMENTS = 3
# Far fewer photos are sideways than the gate learnt from, so it must be sure.
SIDEWAYS_LOGIT = 1.0


@dataclass(frozen=True, eq=False)
class Layout:
    """A room's box, as the `nearness` of each face up to scale, and the maps that it fits.

    `depth` is that of the photo with its furniture, in the same unit.
    """

    nearness: FloatArray
    maps: RoomMaps
    confidence: float
    depth: FloatArray


@dataclass(frozen=True, eq=False)
class Space:
    """A photo's camera and room. With a room, also its `geometry` and the objects `seen` in it.

    `floor` is the metres down to it, even out of view. Supplied `depth` is kept without a room too.
    """

    size: tuple[int, int]
    camera: Camera | None
    room: Room | None = None
    geometry: RoomGeometry | None = None
    depth: FloatArray | None = None
    floor: float = 0.0
    seen: Sequence[Sighting] = ()
    why_no_room: WhyNoRoom | None = None


@dataclass(frozen=True, eq=False)
class RoomPrediction:
    """What the lines and the heads give: a camera, and a `layout` that has no size in metres yet.

    With only a `size`, it is that of a photo in which neither was sought.
    """

    size: tuple[int, int]
    camera: Camera | None = None
    layout: Layout | None = None
    why_no_room: WhyNoRoom | None = None

    def space(
        self,
        depth: FloatArray | None,
        options: Options,
        objects: Sequence[SceneObject] = (),
        meaning_of: Callable[[str | None], Meaning] = meaning,
    ) -> Space:
        """The room in metres, by supplied `depth`, `options` or usual heights. No network runs."""
        camera, layout = self.camera, self.layout
        if camera is None or layout is None:
            return Space(self.size, camera, depth=depth, why_no_room=self.why_no_room)
        meanings = [meaning_of(each.label) for each in objects]
        seen = sightings(objects, meanings, camera, layout.depth)
        size = size_of(layout.nearness, camera, layout.maps, seen, depth, options)
        nearness, estimated = layout.nearness / size.unit, layout.depth * size.unit
        if depth is None:
            depth, seen = estimated, [replace(x, points=x.points * size.unit) for x in seen]
        else:
            seen = sightings(objects, meanings, camera, filled(depth, estimated))
        faces = face_polygons(nearness, camera)
        metres = {face: round(1 / nearness[FACES.index(face)].item(), 4) for face in faces}
        uncertainty = round(size.uncertainty, 3)
        box = RoomBox(**dict.fromkeys(FACES) | metres, scale=size.scale, uncertainty=uncertainty)
        room = Room(faces, corners_of(faces), room_type(faces), layout.confidence, box)
        geometry = RoomGeometry(camera, nearness)
        return Space(self.size, camera, room, geometry, depth, size.floor, seen)


class RoomEstimator:
    """A model without the room's heads gives no room, and a camera from lines alone."""

    def __init__(self, model: ModelFolder, runtime: Runtime, search: Search | None = None) -> None:
        self._model, self._search = model, search or Search()
        self._has_rooms = model.has(LAYOUT)
        self._layout = once(lambda: runtime.head(model.graph(LAYOUT)))
        self._context = once(lambda: runtime.head(model.graph(CONTEXT)))
        self._depth = once(lambda: runtime.head(model.or_built_in(DEPTH).graph(DEPTH)))
        self._weights = once(lambda: model.tables(LAYOUT))
        self._gate = once(lambda: model.tables(GATE))

    def predict(
        self,
        photo: Photo,
        segments: FloatArray,
        features: Features | None,
        intrinsics: FloatArray | None,
        options: Options,
        indoors: float = 1.0,
    ) -> RoomPrediction:
        """The camera is None unless lines or a room's faces fix it. A room needs `features`.

        Of `options`, this reads only `room` and `tasks`. `indoors` is the place's chance.
        """
        size = photo.width, photo.height
        sought = features if self.needs_features(options) else None
        why = self._why_no_room(photo, segments, sought, options, indoors)
        if why not in (None, "not_a_room"):
            return RoomPrediction(size, why_no_room=why)

        evidence = None
        if sought and why is None:
            evidence = Evidence.of(self.maps(sought), photo, segments, intrinsics)
            camera = evidence.camera
        else:
            camera = fit_camera(segments, size, intrinsics, photo.focal_lengths)
            if not is_supported(segments, camera):
                return RoomPrediction(size, why_no_room=why)
        # Supplied intrinsics say that the camera is a pinhole.
        if intrinsics is None and (curved := curvature(segments, camera)):
            return RoomPrediction(size, why_no_room=curved)
        layout = self._fitted(evidence, sought) if evidence and sought else None
        return RoomPrediction(size, camera, layout, why)

    def needs_features(self, options: Options) -> bool:
        return options.room != "never" and "room" in options.tasks and self._has_rooms

    def _why_no_room(
        self,
        photo: Photo,
        segments: FloatArray,
        features: Features | None,
        options: Options,
        indoors: float,
    ) -> WhyNoRoom | None:
        """What can be told before a camera is fitted."""
        if photo.is_panorama:
            return "panorama"
        if len(segments) < LEAST_SEGMENTS:
            return "no_lines"
        if features is None:
            return None
        logits = {name: np.r_[features.summary, 1] @ each for name, each in self._gate().items()}
        # The gate of a model folder from version 0.1 cannot tell a sideways photo.
        if logits.get("sideways", -np.inf) > SIDEWAYS_LOGIT:
            return "sideways"
        # The place can only speak against a room, as a close-up of a meal is indoors too.
        is_room = logits["weights"] + min(logit(np.array(indoors)).item(), 0) > 0
        return None if options.room == "always" or is_room else "not_a_room"

    def _fitted(self, evidence: Evidence, features: Features) -> Layout:
        weights = self._weights()
        nearness = fit_box(evidence, weights["cues"], self._search)
        confidence = sigmoid(np.r_[doubts(evidence, nearness), 1] @ weights["confidence"])
        log_depth = self._depth()(patches=features.patches[None])[0][0]
        depth = fitted_depth(log_depth, nearness, evidence.camera, evidence.maps)
        return Layout(nearness, evidence.maps, round(confidence.item(), 3), depth)

    def maps(self, features: Features) -> RoomMaps:
        layout = self._layout()(patches=features.patches[None])[0][0]
        context = cv2.resize(self._context_logits(features), layout.shape[1::-1])
        return RoomMaps(layout, softmax(np.asarray(context, np.float32)))

    def surfaces(
        self,
        photo: Photo,
        features: Features,
        geometry: RoomGeometry,
        objects: Sequence[SceneObject] = (),
    ) -> dict[Face, FloatArray]:
        if not self._has_rooms:
            raise ModelError(f"{self._model.path} has no room heads. Use the built-in model.")
        photo.check_is_of_scene(geometry.camera.size)
        return bare_surfaces(photo, self._context_logits(features), geometry, objects)

    def _context_logits(self, features: Features) -> FloatArray:
        (logits,) = self._context()(patches=features.patches[None])
        return np.asarray(logits[0].transpose(1, 2, 0))
