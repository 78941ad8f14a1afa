"""Train and calibrate the detector head for a user's classes."""

import logging
from collections.abc import Sequence

import numpy as np

from scenelens.core.probability import calibrated
from scenelens.evaluation.detection import Outcomes
from scenelens.objects.detector import HEAD
from scenelens.objects.sources import from_head
from scenelens.runtime.model_folder import ModelFolder
from scenelens.training.graphs.data import TrainingData, with_pixels
from scenelens.training.graphs.job import GraphJob
from scenelens.training.inheritance import Inheritance
from scenelens.training.loop import Schedule, checkpoint_path, epochs_for
from scenelens.training.objects.calibration import break_even, calibrate
from scenelens.training.objects.loss import ObjectExample
from scenelens.training.objects.network import ObjectHead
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
    least_score = break_even(calibrated(found.scores, calibration), len(found.true_classes))
    model.save_tables(
        HEAD,
        calibration=calibration[None],
        least_score=np.array([least_score]),
        detr_classes=np.zeros(0, np.int64),
    )


def _outcomes(head: ObjectHead, examples: Sequence[ObjectExample]) -> Outcomes:
    return Outcomes.joined(
        outcomes(from_head(candidates(head, each.features)), each) for each in examples
    )
