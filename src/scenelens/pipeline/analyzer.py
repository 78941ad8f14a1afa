"""The one pipeline: a photo in, a scene out."""

import os
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path

from numpy.typing import ArrayLike

from scenelens.core.arrays import FloatArray
from scenelens.core.errors import InputError
from scenelens.core.options import Options
from scenelens.core.parallel import Sideline, in_order
from scenelens.media import Photo, PhotoSource, read_photo
from scenelens.objects.detector import Candidates
from scenelens.objects.listing import Sight
from scenelens.objects.places import SURELY_INDOORS, Setting
from scenelens.objects.sources import Detections
from scenelens.objects.supplied import SuppliedObjects
from scenelens.pipeline.measurements import Measurements, known_intrinsics
from scenelens.pipeline.prediction import Prediction, Selector
from scenelens.relations.graph import PairScores
from scenelens.room.estimator import RoomEstimator, RoomPrediction
from scenelens.room.geometry import RoomGeometry
from scenelens.room.segments import find_segments
from scenelens.runtime import once
from scenelens.runtime.encoder import Encoder, Features
from scenelens.runtime.model_folder import BUILT_IN, ModelFolder
from scenelens.runtime.network import Runtime, one_blas_thread
from scenelens.scene import Face, Scene
from scenelens.scene.instances import Instances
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
        self.runtime = runtime = runtime or Runtime()
        self.model = folder = ModelFolder(Path(model))
        runtime.cap_libraries()
        self._encoder = once(lambda: Encoder(runtime))
        self._selector = Selector(folder, runtime)
        self._room = RoomEstimator(folder, runtime)
        self._for_many = once(
            lambda: Analyzer(self.options, runtime=runtime.for_many(), model=model)
        )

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
        the estimated ones. `depth` (metres, aligned with the photo) replaces the estimated depth.
        """
        prediction = self.predict(
            photo, objects=objects, intrinsics=intrinsics, depth=depth, options=options
        )
        return self.select(prediction)

    def predict(
        self,
        photo: PhotoSource,
        *,
        objects: SuppliedObjects | None = None,
        intrinsics: ArrayLike | None = None,
        depth: ArrayLike | None = None,
        options: Options | None = None,
    ) -> Prediction:
        """The first and costly half of `analyze`, for `select` to finish."""
        options = options or self.options
        photo = read_photo(photo, options.photo_side)
        given = Measurements.checked(photo, objects, intrinsics, depth)
        with self._sidelines() as (side, detr_side):
            detr = detr_side.start(lambda: self._detr_finds(photo, given, options))
            side.start(lambda: self._selector.load(options))
            segments = side.start(lambda: _segments(photo, options))
            preview = side.start(lambda: preview_of(photo))
            sees = {"objects", "place"} & {*options.tasks} or self._room.needs_features(options)
            features = self._encoder()(photo) if sees else None
            setting = self._selector.places()(features) if features else None
            room = side.start(
                lambda: self._room_of(photo, segments(), features, setting, given, options)
            )
            sight = None
            if features and setting and "objects" in options.tasks:
                sight = self._sight(photo, features, setting, detr, given)
            supplied = self._named(given.instances, sight)
            return Prediction(
                photo, given, options, features, sight, supplied, setting, room(), preview()
            )

    def select(self, prediction: Prediction, options: Options | None = None) -> Scene:
        """The scene that `analyze` gives with `options`, by default those of the prediction.

        No backbone runs on the photo a second time. Another `room` or `fov` fits the room again.
        """
        before, options = prediction.options, options or prediction.options
        if (options.profile, options.tasks) != (before.profile, before.tasks):
            raise InputError("The photo was predicted with another profile or tasks. Predict anew.")
        with one_blas_thread():
            if (options.room, options.fov) != (before.room, before.fov):
                prediction = self._with_room_for(prediction, options)
            return self._selector.scene(prediction, options)

    def guesses(self, prediction: Prediction) -> tuple[Instances, PairScores]:
        """For search: the best objects however doubtful, and the chances of their predicates."""
        with one_blas_thread():
            return self._selector.guesses(prediction)

    def analyze_many(
        self, photos: Iterable[PhotoSource], *, options: Options | None = None
    ) -> Iterator[Scene | InputError]:
        """Each photo's scene in order, or what is wrong with that photo.

        Photos are taken a few at a time, and read and analysed side by side.
        """
        if isinstance(photos, str | bytes | os.PathLike):
            raise InputError("analyze_many takes several photos, as from Path.glob. Give a list.")
        analyzer = self.for_many()

        def outcome(photo: PhotoSource) -> Scene | InputError:
            try:
                return analyzer.analyze(photo, options=options or self.options)
            except InputError as error:
                return error

        with ThreadPoolExecutor(analyzer.workers) as pool:
            yield from in_order(pool, outcome, photos, ahead=2 * analyzer.workers)

    def for_many(self) -> "Analyzer":
        """The same analyzer with a stream a core, for `workers` threads to call at once."""
        return self if self.runtime.for_many() == self.runtime else self._for_many()

    @property
    def workers(self) -> int:
        return self.runtime.streams

    def surfaces(self, photo: PhotoSource, scene: Scene) -> dict[Face, FloatArray]:
        """For each face of the scene's room, how bare it is at each pixel of the photo: 0 to 1."""
        geometry = RoomGeometry.of(scene)
        photo = read_photo(photo, side=max(scene.width, scene.height))
        return self._room.surfaces(photo, self._encoder()(photo), geometry, scene.objects)

    @contextmanager
    def _sidelines(self) -> Iterator[tuple[Sideline, Sideline]]:
        """All concurrency within one photo: a thread for light work, and one for DETR."""
        # Under a cap, the networks take every core that is allowed.
        spare_core = not self.runtime.threads and self.runtime.cores > self.runtime.streams
        # A first download stays on the caller's thread, where Ctrl-C can stop it.
        detr_aside = spare_core and self.runtime.has_compiled("detr")
        with one_blas_thread(), Sideline(spare_core) as side, Sideline(detr_aside) as detr_side:
            yield side, detr_side

    def _detr_finds(self, photo: Photo, given: Measurements, options: Options) -> list[Detections]:
        detects = given.instances is None and "objects" in options.tasks
        return (
            self._selector.objects.detector().detr_finds(photo, options.profile) if detects else []
        )

    def _sight(
        self,
        photo: Photo,
        features: Features,
        setting: Setting,
        detr: Callable[[], list[Detections]],
        given: Measurements,
    ) -> Sight:
        objects = self._selector.objects
        surroundings = {}
        if not (photo.is_blank or setting.is_graphic):
            indoors = setting.indoors > SURELY_INDOORS
            surroundings = objects.segmenter().surroundings(features, indoors)
        if given.instances is not None:
            return Sight(photo, features, surroundings, None)
        head = objects.detector().head_finds(features)
        return Sight(photo, features, surroundings, Candidates(head, detr()))

    def _named(self, supplied: Instances | None, sight: Sight | None) -> Instances | None:
        """A model without a namer has the label decoder of its relation network."""
        if supplied is None or not sight or not supplied.unlabelled.any():
            return supplied
        if self.model.manifest.has_namer:
            return self._selector.objects.named(supplied, sight.features)
        return self._selector.relations().named(supplied, sight.features)

    def _room_of(
        self,
        photo: Photo,
        segments: FloatArray | None,
        features: Features | None,
        setting: Setting | None,
        given: Measurements,
        options: Options,
    ) -> RoomPrediction:
        if segments is None:
            return RoomPrediction((photo.width, photo.height))
        intrinsics = known_intrinsics(given.intrinsics, photo, options.fov)
        indoors = setting.indoors if setting else 1.0
        return self._room.predict(photo, segments, features, intrinsics, options, indoors)

    def _with_room_for(self, prediction: Prediction, options: Options) -> Prediction:
        photo, features = prediction.photo, prediction.features
        if not features and self._room.needs_features(options):
            features = self._encoder()(photo)
        setting = prediction.setting or (self._selector.places()(features) if features else None)
        segments = _segments(photo, options)
        room = self._room_of(photo, segments, features, setting, prediction.given, options)
        return replace(prediction, options=options, features=features, room=room)


def _segments(photo: Photo, options: Options) -> FloatArray | None:
    return find_segments(photo) if "camera" in options.tasks else None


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
