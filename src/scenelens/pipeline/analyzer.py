"""The one pipeline: a photo in, a scene out."""

import os
from collections.abc import Iterable, Iterator
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from pathlib import Path

from numpy.typing import ArrayLike

from scenelens.core.arrays import FloatArray
from scenelens.core.errors import InputError
from scenelens.core.options import Options
from scenelens.core.parallel import Sideline, in_order
from scenelens.media import Photo, PhotoSource, read_photo
from scenelens.objects.supplied import SuppliedObjects, supplied_objects
from scenelens.pipeline.description import describe
from scenelens.pipeline.graph_stage import Found, GraphStage, Objects
from scenelens.pipeline.measurements import checked_depth, known_intrinsics
from scenelens.relations.graph import PairScores
from scenelens.room.estimator import RoomEstimator, Space
from scenelens.room.geometry import RoomGeometry
from scenelens.room.placement import find_placements, placed
from scenelens.room.segments import find_segments
from scenelens.runtime import once
from scenelens.runtime.encoder import Encoder, Features
from scenelens.runtime.model_folder import BUILT_IN, ModelFolder
from scenelens.runtime.network import Runtime, one_blas_thread
from scenelens.scene import Face, Placement, Scene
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
        self._encoder = once(lambda: Encoder(runtime, folder.encoder))
        self._graph = GraphStage(folder, runtime)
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
        the estimated ones. `depth` (metres, aligned with the photo) gives objects a position.
        """
        options = options or self.options
        photo = read_photo(photo, options.photo_side)
        return self._pass(photo, options, objects, intrinsics, depth)[0]

    def _pass(
        self,
        photo: Photo,
        options: Options,
        objects: SuppliedObjects | None = None,
        intrinsics: ArrayLike | None = None,
        depth: ArrayLike | None = None,
    ) -> tuple[Scene, Found, Features | None]:
        supplied = None if objects is None else supplied_objects(objects, photo)
        intrinsics = known_intrinsics(intrinsics, photo, options.fov)
        depth = None if depth is None else checked_depth(depth, photo)
        size, tasks = (photo.width, photo.height), options.tasks

        def space_of(segments: FloatArray) -> Space:
            return self._room.predict(photo, segments, features, intrinsics, options).space(
                depth, options
            )

        # Under a cap, the networks take every core that is allowed.
        spare_core = not self.runtime.threads and self.runtime.cores > self.runtime.streams
        detects = supplied is None and "objects" in tasks
        sees = self._graph.needs_features(supplied, options) or self._room.needs_features(options)
        with one_blas_thread(), Sideline(spare_core) as side, Sideline(spare_core) as other_side:
            detr = self._graph.start_detr(photo, options, other_side) if detects else None
            side.start(lambda: self._graph.load_ahead(options))
            lines = side.start(lambda: find_segments(photo)) if "camera" in tasks else None
            preview = side.start(lambda: preview_of(photo))
            features = self._encoder()(photo) if sees else None
            space = side.start(lambda: space_of(lines()) if lines else Space(size, None))
            found = Found(supplied or ())
            if detr and features:
                found = self._graph.detect(photo, features, detr, options)
            elif supplied and "objects" in tasks:
                found = self._graph.relate(photo, features, supplied, options)
            scene = _scene(photo, found, space(), depth, intrinsics, options)
            return replace(scene, encoder=self.model.encoder, preview=preview()), found, features

    def analyze_with_guesses(self, photo: Photo) -> tuple[Scene, Objects, PairScores]:
        """For search: the scene, and from the same pass all that the heads hold possible."""
        scene, found, features = self._pass(photo, self.options)
        assert features
        assert found.sightings
        with one_blas_thread():
            return scene, *self._graph.guesses(found.sightings, photo, features)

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
        return self._room.surfaces(photo, self._encoder()(photo), geometry)


def _scene(
    photo: Photo,
    found: Found,
    space: Space,
    depth: FloatArray | None,
    intrinsics: FloatArray | None,
    options: Options,
) -> Scene:
    if depth is not None:
        located = placed(found.objects, photo, depth, intrinsics, space.camera)
        found = replace(found, objects=located)
    description = ""
    placements: tuple[Placement, ...] = ()
    if "description" in options.tasks:
        description = describe(
            found.objects,
            found.relations,
            found.key_relations,
            # A room that was asked for is no sign that the photo shows one.
            in_room=space.room is not None and options.room == "auto",
            least_score=found.least_score,
        )
    if "placements" in options.tasks:
        placements = find_placements(found.objects[: found.related], found.sure_relations, space)
    return Scene(
        source=photo.source,
        time=photo.time,
        width=photo.width,
        height=photo.height,
        objects=found.objects,
        relations=found.relations,
        key_relations=found.key_relations,
        description=description,
        camera=space.camera,
        room=space.room,
        why_no_room=space.why_no_room,
        placements=placements,
    )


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
