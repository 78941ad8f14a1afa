"""Write a model folder for a user's classes and predicates."""

import logging

from scenelens.objects import detector
from scenelens.relations import predictor
from scenelens.runtime import labels
from scenelens.training.folders import copy_heads, labelled_folder, new_folder
from scenelens.training.graphs.data import TrainingData, with_pixels
from scenelens.training.graphs.detector import train_detector
from scenelens.training.graphs.job import GraphJob
from scenelens.training.graphs.relations import train_relations
from scenelens.training.inheritance import Inheritance

logger = logging.getLogger(__name__)


def train_graphs(job: GraphJob, data: TrainingData) -> None:
    """The heads for rooms and key relations are those of the folder that the job starts from."""
    vocabulary = data.vocabulary
    with new_folder(job.out) as path:
        logger.info(
            "%d classes and %d predicates; %d images train and %d validate.",
            *map(len, (vocabulary.classes, vocabulary.predicates, data.training, data.validation)),
        )
        model, inherit = labelled_folder(path, vocabulary, job.runtime), None
        if job.start:
            copy_heads(job.start, model, without=(labels.TABLES, detector.HEAD, predictor.HEAD))
            inherit = Inheritance.of(job.start, vocabulary, job.runtime)
        made_from = data.digest, data.encode(job.cache), job.start and job.start.digest()
        if with_pixels(data.training) and not job.boxes:
            train_detector(job, data, inherit, model, made_from)
        else:
            logger.info("No detector is trained, so the model needs supplied boxes.")
        train_relations(job, data, inherit, model, made_from)
