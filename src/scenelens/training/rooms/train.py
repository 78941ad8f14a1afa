"""Train the layout head, then the SVM and the confidence on rooms that the head has not seen."""

import itertools
import logging
import zlib
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np

from scenelens.core.arrays import FloatArray, IntArray
from scenelens.core.errors import InputError
from scenelens.core.options import CUE_GROUPS
from scenelens.datasets.panoramas import RoomView
from scenelens.datasets.rooms import LabelledRoom
from scenelens.evaluation.rooms import pixel_error
from scenelens.media import Photo
from scenelens.room.candidates import Candidates, Integrals
from scenelens.room.cues import GROUP_OF_CUE, Evidence, weights_in
from scenelens.room.estimator import LAYOUT, RoomEstimator
from scenelens.room.geometry import in_view
from scenelens.room.layout import Search, doubts, fit_box
from scenelens.room.segments import find_segments
from scenelens.room.vanishing import fit_camera
from scenelens.runtime.model_folder import ModelFolder
from scenelens.runtime.network import Runtime
from scenelens.scene.camera import Camera, sampled
from scenelens.scene.room import FLOOR, LEFT, OUTWARD, RIGHT, UNLABELLED, faces_met
from scenelens.training.export import export_head
from scenelens.training.features import FeatureCache
from scenelens.training.folders import Inheritance
from scenelens.training.logistic import fit_logistic
from scenelens.training.loop import Schedule, checkpoint_path, fit, shuffled
from scenelens.training.rooms.layout_head import LayoutExample, LayoutHead, layout_loss
from scenelens.training.rooms.svm import SvmExample, train_svm
from scenelens.training.trunk import PATCH_INPUTS

logger = logging.getLogger(__name__)

FROM_NOTHING = Schedule(epochs=9, batch_size=4, learning_rate=2.5e-3, weight_decay=0.1)
FINE_TUNING = Schedule(epochs=4, batch_size=4, learning_rate=4e-4, weight_decay=0.1)
HELD_OUT_ONE_IN = 10
# The SVM and the confidence have few weights. Fewer photos cannot fix them, and more add nothing.
LEAST_HELD_OUT, MOST_HELD_OUT = 30, 500
GOOD_ERROR = 0.1
CONFIDENCE_PENALTY = 0.01
CELLS = 96 * 72
LARGEST_ERROR = 0.08
# A mask's own names for its faces stand unless others fit this share of the photo better.
NAMING_TOLERANCE = 0.005
# The share of a floor that lies below the horizon, and of a ceiling above it.
ON_ITS_SIDE = 0.95
# The mask's edges are the room's own, so they outvote the lines of skewed furniture.
EDGE_VOTES = 3


def is_held_out(view: RoomView) -> bool:
    return zlib.crc32(view.room.encode(errors="surrogateescape")) % HELD_OUT_ONE_IN == 0


@dataclass(frozen=True)
class RoomTraining:
    """Trains into `model`, which has a context head. A layout head in it is the start if `warm`."""

    model: ModelFolder
    cache: FeatureCache
    runtime: Runtime
    work: Path
    schedule: Schedule
    warm: bool
    groups: Sequence[str] = CUE_GROUPS
    device: str = "cpu"

    def run(self, rooms: Iterable[LabelledRoom | RoomView]) -> None:
        examples, held_out = list[LayoutExample](), list[RoomView]()
        for view in _views(rooms):
            if is_held_out(view) and len(held_out) < MOST_HELD_OUT:
                held_out.append(view)
            else:
                examples.append(self._example(view))
        if len(held_out) < LEAST_HELD_OUT:
            examples, held_out = examples + [self._example(view) for view in held_out], []
        if not examples:
            raise InputError("No photo's labels fit a box, so there is nothing to train on.")
        logger.info("Photos to train on: %d. Held out: %d.", len(examples), len(held_out))
        self._train_head(examples)
        if held_out:
            self._train_weights(held_out)
        else:
            logger.info("Too few photos to train the SVM. It keeps the weights that it had.")
            tables = self.model.tables(LAYOUT)
            tables["cues"] *= weights_in(self.groups)
            self.model.save_tables(LAYOUT, **tables)

    def _example(self, view: RoomView) -> LayoutExample:
        return LayoutExample.of(view, self.cache.features(lambda: view.photo))

    def _train_head(self, examples: Sequence[LayoutExample]) -> None:
        graph = self.model.graph(LAYOUT)
        data = [(each.features.patches.name, zlib.crc32(each.faces.tobytes())) for each in examples]
        start = self.warm and zlib.crc32(graph.read_bytes())
        head = fit(
            lambda: Inheritance(self.model)(LayoutHead(), LAYOUT) if self.warm else LayoutHead(),
            lambda random: shuffled(examples, self.schedule.batch_size, random),
            layout_loss,
            self.schedule,
            checkpoint_path(self.work, LAYOUT, self.schedule, start, data),
            device=self.device,
        )
        export_head(head, PATCH_INPUTS, ["maps"], graph)

    def _train_weights(self, views: Sequence[RoomView]) -> None:
        cases = evidence_of(views, RoomEstimator(self.model, self.runtime), self.cache)
        examples = [SvmExample.of(evidence, view) for evidence, view in cases]
        cues = train_svm(examples, self.groups, self.schedule.seed)
        self.model.save_tables(LAYOUT, cues=cues, confidence=_confidence(cases, cues))


def evidence_of(
    views: Iterable[RoomView], estimator: RoomEstimator, cache: FeatureCache
) -> list[tuple[Evidence, RoomView]]:
    def evidence(view: RoomView) -> Evidence:
        maps = estimator.maps(cache.features(view.photo).load())
        return Evidence.of(maps, view.photo, find_segments(view.photo))

    return [(evidence(view), view) for view in views]


def _views(rooms: Iterable[LabelledRoom | RoomView]) -> Iterator[RoomView]:
    for room in rooms:
        if isinstance(room, RoomView):
            yield room
        elif view := boxed(room):
            yield view
        else:
            logger.warning("%s is left out, as no box fits its labels.", room.photo.source)


def _confidence(cases: Sequence[tuple[Evidence, RoomView]], cues: FloatArray) -> FloatArray:
    inputs, errors = [], []
    for evidence, view in cases:
        nearness = fit_box(evidence, cues, Search())
        truth = faces_met(view.nearness, view.camera.rays(*evidence.maps.size))
        inputs.append(doubts(evidence, nearness))
        errors.append(pixel_error(faces_met(nearness, evidence.rays), truth))
    logger.info("Pixel error on the held-out photos: %.1f %%.", 100 * np.mean(errors))
    return fit_logistic(
        np.array(inputs), np.array(errors) <= GOOD_ERROR, penalty=CONFIDENCE_PENALTY
    )


def boxed(room: LabelledRoom) -> RoomView | None:
    """None where no box comes near the mask, as for a room that is no cuboid."""
    photo = room.photo
    shades = np.repeat(((room.faces + 1) * 51.0).astype(np.uint8)[..., None], 3, axis=-1)
    edges = find_segments(Photo(shades, photo.width, photo.height))
    segments = np.concatenate([*[edges] * EDGE_VOTES, find_segments(photo)])
    camera = fit_camera(segments, (photo.width, photo.height), recorded=photo.focal_lengths)
    faces = sampled(room.faces, *photo.grid(CELLS))
    stated = _best_box(_wall_namings(faces), camera)
    guessed = _best_box(_namings(faces, camera), camera)
    error, nearness = guessed if guessed[0] < stated[0] - NAMING_TOLERANCE else stated
    if error > LARGEST_ERROR:
        return None
    return RoomView(room.name, photo, camera, nearness / (nearness[FLOOR] or 1))


def _namings(regions: IntArray, camera: Camera) -> Iterator[IntArray]:
    """LSUN numbers regions, not faces. Any below the horizon may be the floor, or none is."""
    below = camera.rays(*regions.shape[::-1])[..., 1] > 0
    labels = np.unique(regions[regions != UNLABELLED]).tolist()
    floors = [each for each in labels if below[regions == each].mean() >= ON_ITS_SIDE]
    ceilings = [each for each in labels if (~below)[regions == each].mean() >= ON_ITS_SIDE]
    for floor, ceiling in itertools.product([None, *floors], [None, *ceilings]):
        walls = [each for each in labels if each not in (floor, ceiling)]
        if len(walls) <= RIGHT - LEFT + 1:
            masks = [regions == each for each in (floor, ceiling, *walls)]
            yield from _wall_namings(np.select(masks, range(len(masks)), UNLABELLED))


def _wall_namings(faces: IntArray) -> Iterator[IntArray]:
    """Data sets name walls by their place in the photo. Try each naming that keeps their order."""
    walls = [wall for wall in range(LEFT, RIGHT + 1) if (faces == wall).any()]
    walls.sort(key=lambda wall: np.nonzero(faces == wall)[1].mean())
    for names in itertools.combinations(range(LEFT, RIGHT + 1), len(walls)):
        renamed = faces.copy()
        for wall, name in zip(walls, names, strict=True):
            renamed[faces == wall] = name
        yield renamed


def _best_box(namings: Iterable[IntArray], camera: Camera) -> tuple[float, FloatArray]:
    fits = (_box_of(faces, camera) for faces in namings)
    return min(fits, key=lambda fit: fit[0], default=(1.0, np.zeros(len(OUTWARD))))


def _box_of(faces: IntArray, camera: Camera) -> tuple[float, FloatArray]:
    """The least share of wrong cells that a box can have, and that box."""
    right = (faces[..., None] == np.arange(len(OUTWARD)))[..., None].astype(np.float32)
    integrals = Integrals(camera, right, np.zeros((2, 3, *faces.shape, 1)))
    candidates = Candidates.spaced(1)
    sums = integrals.sums(candidates.sides, candidates.levels)[..., 0]
    nearness = in_view(
        candidates.nearness(candidates.best(sums, np.zeros(len(GROUP_OF_CUE)))), camera
    )
    wrong = faces_met(nearness, camera.rays(*faces.shape[::-1])) != faces
    return float(wrong[faces != UNLABELLED].mean()), nearness
