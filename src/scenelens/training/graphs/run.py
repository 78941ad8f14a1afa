"""Write a model folder for a user's classes and predicates."""

import logging
from collections.abc import Sequence

import numpy as np

from scenelens.core.arrays import calibrated
from scenelens.evaluation.detection import Outcomes
from scenelens.objects import detector
from scenelens.objects.detector import HEAD
from scenelens.objects.sources import from_head
from scenelens.relations import predictor, verbs
from scenelens.runtime import labels
from scenelens.runtime.model_folder import DetectorCalibrations, DetectorEntry, ModelFolder
from scenelens.training.folders import Inheritance, copy_heads, labelled_folder, new_folder
from scenelens.training.graphs.data import GraphJob, TrainingData, with_pixels
from scenelens.training.graphs.relations import train_relations
from scenelens.training.loop import Schedule, checkpoint_path, epochs_for
from scenelens.training.objects.calibration import break_even, calibrate
from scenelens.training.objects.network import ObjectExample, ObjectHead
from scenelens.training.objects.train import (
    candidates,
    export_objects,
    object_examples,
    outcomes,
    train_objects,
)

logger = logging.getLogger(__name__)


BATCH_SIZE, WEIGHT_DECAY = 4, 0.1
# For a head that starts from a trained one, and for one that does not.
LEARNING_RATES = {True: 1.2e-3, False: 2.5e-3}
VIEWS_TO_SEE = {True: 2000, False: 6000}
MOST_UNVALIDATED = 100
# A model that lacks these heads uses the built-in ones.
FOR_ANY_MODEL = ("names", "outlines", "surroundings", "places", "attributes")


def train_graphs(job: GraphJob, data: TrainingData) -> None:
    """The heads for rooms and key relations are those of the folder that the job starts from."""
    vocabulary = data.vocabulary
    if job.plugin:
        job.plugin.check(len(vocabulary.classes), len(vocabulary.predicates), job.runtime)
    with new_folder(job.out) as path:
        logger.info(
            "%d classes and %d predicates; %d images train and %d validate.",
            *map(len, (vocabulary.classes, vocabulary.predicates, data.training, data.validation)),
        )
        model, inherit = labelled_folder(path, vocabulary, job.runtime), None
        if job.start:
            trained = labels.TABLES, detector.HEAD, predictor.HEAD, verbs.HEAD
            copy_heads(job.start, model, without=(*trained, *FOR_ANY_MODEL))
            inherit = Inheritance.of(job.start, vocabulary, job.runtime)
        made_from = data.digest, data.encode(job.cache), job.start and job.start.digest()
        if with_pixels(data.training) and not job.boxes:
            train_detector(job, data, inherit, model, made_from)
        else:
            logger.info("No detector is trained, so the model needs supplied boxes.")
        train_relations(job, data, inherit, model, made_from)


def train_detector(
    job: GraphJob,
    data: TrainingData,
    inherit: Inheritance | None,
    model: ModelFolder,
    made_from: object,
) -> None:
    examples = object_examples(with_pixels(data.training), data.vocabulary, job.cache, job.crops)
    checks = object_examples(with_pixels(data.validation), data.vocabulary, job.cache, crops=0)
    epochs = job.detector_epochs or epochs_for(len(examples), VIEWS_TO_SEE[bool(inherit)])
    schedule = Schedule(epochs, BATCH_SIZE, LEARNING_RATES[bool(inherit)], WEIGHT_DECAY, job.seed)
    logger.info("Training the detector head on %d views.", len(examples))

    def build() -> ObjectHead:
        head = ObjectHead(len(data.vocabulary.classes))
        return inherit(head, HEAD) if inherit else head

    def validate(head: ObjectHead) -> dict[str, float]:
        areas = _outcomes(head, checks).average_precisions() if checks else {}
        return {"AP50": float(np.mean([*areas.values()]))} if areas else {}

    checkpoint = checkpoint_path(job.work, HEAD, made_from, schedule, job.crops)
    head = train_objects(build, examples, schedule, checkpoint, validate, job.device)
    export_objects(head, model.graph(HEAD))

    found = _outcomes(
        head, checks or [examples[i] for i in range(len(examples))[:MOST_UNVALIDATED]]
    )
    calibration = calibrate(found)
    min_score = break_even(calibrated(found.scores, calibration), len(found.true_classes))
    entry = DetectorEntry(data.vocabulary.classes, min_score, DetectorCalibrations(calibration))
    model.save_entries(objects=entry)


def _outcomes(head: ObjectHead, examples: Sequence[ObjectExample]) -> Outcomes:
    return Outcomes.joined(
        outcomes(from_head(candidates(head, each.features)), each) for each in examples
    )
