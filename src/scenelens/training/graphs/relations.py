"""Train and calibrate the relation network for a user's predicates."""

import logging
from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import lru_cache
from itertools import islice

from torch import nn

from scenelens.core.options import Design
from scenelens.datasets.photos import opened
from scenelens.datasets.sample import OnDemand, Sample, joined
from scenelens.evaluation.graphs.recall import Record, scored_triples, true_triples
from scenelens.evaluation.graphs.sources import detections
from scenelens.objects import detector
from scenelens.objects.listing import ObjectLister
from scenelens.relations.predictor import HEAD, RelationScorer
from scenelens.runtime.encoder import Features
from scenelens.runtime.labels import LabelCoder
from scenelens.runtime.model_folder import UNCALIBRATED, ModelFolder
from scenelens.scene import SceneObject
from scenelens.training.folders import Inheritance
from scenelens.training.graphs.data import GraphJob, TrainingData, encoded, with_pixels
from scenelens.training.loop import Schedule, checkpoint_path, epochs_for
from scenelens.training.objects.calibration import break_even
from scenelens.training.relations.examples import (
    MOST_DETECTED,
    ExampleMaker,
    GraphExample,
    count_prior,
)
from scenelens.training.relations.network import RelationNetwork, save_relations
from scenelens.training.relations.train import RelationTrainer

logger = logging.getLogger(__name__)

OURS = Schedule(epochs=0, batch_size=32, learning_rate=4e-3, weight_decay=0.15)
OURS_INHERITED = replace(OURS, learning_rate=1.5e-3)
# The paper's. Its weight decay of 0.999 would erase the weights, so this is that of Neural Motifs.
PUBLISHED = Schedule(0, 2, 1e-3, 1e-4, optimizer="sgd", plateau_divisor=5)
PUBLISHED_ON_DETECTIONS = replace(PUBLISHED, learning_rate=1e-4, plateau_divisor=10)
# For a network that starts from a trained one, and for one that does not.
IMAGES_TO_SEE = {True: 1500, False: 90_000}
MOST_FOR_THRESHOLD = 100
# A small data set is made once, and a large one takes no more memory than that.
REMEMBERED_EXAMPLES = 1000


def train_relations(
    job: GraphJob,
    data: TrainingData,
    inherit: Inheritance | None,
    model: ModelFolder,
    made_from: object,
) -> None:
    vocabulary, labels = data.vocabulary, LabelCoder(model, job.runtime)
    design = replace(job.design, pixels=job.design.pixels and bool(with_pixels(data.training)))
    if job.plugin or job.design != Design():
        inherit = None  # The weights are those of our design.
    maker, find = ExampleMaker(vocabulary, labels), _finder(job, model)
    blind = (opened(replace(each, photo=None))[0] for each in data.training)
    prior = count_prior((maker.annotated(each).counts for each in blind), labels)

    def annotated(sample: Sample) -> GraphExample:
        return maker.annotated(*encoded(sample, job.cache))

    def detected(sample: Sample) -> GraphExample:
        return maker.detected(*find(sample))

    def examples(
        samples: Sequence[Sample], make: Callable[[Sample], GraphExample]
    ) -> Sequence[GraphExample]:
        return OnDemand(len(samples), lru_cache(REMEMBERED_EXAMPLES)(lambda i: make(samples[i])))

    parts = [examples(data.training, annotated)]
    if job.boxes or (model.has(detector.HEAD) and not design.published_training):
        parts.append(examples(data.training if job.boxes else with_pixels(data.training), detected))
    trainer = RelationTrainer(joined(parts), prior, vocabulary.predicates, design)

    def build() -> nn.Module:
        sizes = len(vocabulary.classes), len(vocabulary.predicates)
        if job.plugin:
            return job.plugin(*sizes)
        network = RelationNetwork(*sizes, len(prior.related.pairs), design)
        return inherit(network, HEAD) if inherit else network

    def validate(scorer: RelationScorer) -> dict[str, float]:
        record = Record("motifs")
        for sample, features in (encoded(x, job.cache) for x in data.validation if x.relations):
            scores = scorer(labels.embedded(sample.instances()), features)
            record.add(
                true_triples(sample), scored_triples(sample.objects, scores, vocabulary.predicates)
            )
        recalls = record.recalls(constrained=True) if record.photos else {}
        return {f"PredCls {k}": recalls[k].percentage() for k in ("R@50", "mR@50") if recalls}

    schedule = _schedule(job, len(data.training), bool(inherit))
    boxes = job.boxes and [job.boxes.used.samples]
    settings = design, schedule, job.plugin and job.plugin.digest, job.detector_epochs, job.crops
    checkpoint = checkpoint_path(job.work, HEAD, made_from, settings, boxes)
    logger.info("Training the relation network on %d images.", len(data.training))
    network = trainer.train(build, schedule, checkpoint, validate, job.device)

    checks = data.validation or data.training
    checks = [each for each in islice(checks, MOST_FOR_THRESHOLD) if each.relations]
    scorer, best = trainer.scorer(network), list[float]()
    for sample, found, features in map(find, checks):
        instances = replace(sample, objects=tuple(found)).instances()
        scores = scorer(labels.embedded(instances), features)
        best.extend(scores.chances.max(axis=1))
    min_score = break_even(best, sum(len(each.relations) for each in checks))
    save_relations(network, prior, design, model, UNCALIBRATED, min_score)


def _finder(
    job: GraphJob, model: ModelFolder
) -> Callable[[Sample], tuple[Sample, Sequence[SceneObject], Features | None]]:
    """What gives a sample's best detections, or its own objects where nothing detects any."""
    head = ObjectLister(model, job.runtime) if model.has(detector.HEAD) else None

    def find(sample: Sample) -> tuple[Sample, Sequence[SceneObject], Features | None]:
        sample, photo = opened(sample)
        features = job.cache.features(photo).load() if photo else None
        if job.boxes:
            return sample, job.boxes.of(sample).objects[:MOST_DETECTED], features
        if head and photo and features:
            return (
                sample,
                detections(head, photo, features, sample, ()).objects[:MOST_DETECTED],
                features,
            )
        return sample, sample.objects, features

    return find


def _schedule(job: GraphJob, images: int, inherited: bool) -> Schedule:
    schedule = OURS_INHERITED if inherited else OURS
    if job.design.published_training:
        schedule = PUBLISHED_ON_DETECTIONS if job.boxes else PUBLISHED
    return replace(
        schedule,
        epochs=job.epochs or epochs_for(images, IMAGES_TO_SEE[inherited]),
        learning_rate=job.learning_rate or schedule.learning_rate,
        seed=job.seed,
    )
