"""A run's settings, and a user's data set made ready to train on."""

import hashlib
import logging
import zlib
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path

import numpy as np
from tqdm import tqdm

from scenelens.core.errors import InputError
from scenelens.core.options import Design
from scenelens.datasets.photos import opened
from scenelens.datasets.results import Results
from scenelens.datasets.sample import DataSet, Sample, mapped
from scenelens.runtime.encoder import Features
from scenelens.runtime.model_folder import ModelFolder
from scenelens.runtime.network import Runtime
from scenelens.training.features import FeatureCache
from scenelens.training.plugins import Plugin
from scenelens.vocabulary import Vocabulary

logger = logging.getLogger(__name__)


MOST_CLASSES, MOST_PREDICATES = 2000, 500
HELD_OUT_ONE_IN = 10


@dataclass(frozen=True, kw_only=True)
class GraphJob:
    """Without a `start`, nothing of another model is used. `boxes` stand in for the detector.

    What is None is chosen by the design and by the number of images.
    """

    out: Path
    work: Path
    runtime: Runtime
    cache: FeatureCache
    start: ModelFolder | None
    design: Design
    plugin: Plugin | None = None
    boxes: Results | None = None
    epochs: int | None = None
    detector_epochs: int | None = None
    learning_rate: float | None = None
    crops: int = 1
    seed: int = 0
    device: str = "cpu"


@dataclass(frozen=True)
class TrainingData:
    """Every sample has objects, and only labels of the vocabulary. `digest` names their content."""

    vocabulary: Vocabulary
    training: Sequence[Sample]
    validation: Sequence[Sample]
    digest: str

    @classmethod
    def of(
        cls,
        samples: Sequence[Sample],
        validation: Sequence[Sample] | None,
        classes: int | None = None,
        predicates: int | None = None,
    ) -> "TrainingData":
        """Keep the commonest `classes` and `predicates`. A tenth is the default `validation`."""
        given = validation is not None
        # A label that only the held-out tenth has is still the user's, so the model must know it.
        vocabulary, digest = _vocabulary(samples, classes, predicates), hashlib.sha256()
        if validation is None:
            order = np.argsort([zlib.crc32(each.name.encode()) for each in samples], kind="stable")
            held, rest = np.split(order, [len(samples) // HELD_OUT_ONE_IN])
            validation, samples = _chosen(samples, held.tolist()), _chosen(samples, rest.tolist())
        parts = []
        for part in (samples, validation):
            within = mapped(lambda sample: _within(sample, vocabulary), part)
            rows = []
            for row, sample in enumerate(within):
                digest.update(repr((row, replace(sample, photo=None), not sample.photo)).encode())
                rows += [row] * bool(sample.objects)
            parts.append(_chosen(within, rows))
        if not any(each.relations for each in parts[0]):
            raise InputError("The training images have no relation between two objects to learn.")
        if not any(each.relations for each in parts[1]):
            if given and len(validation):
                labels = sorted(DataSet.of(validation).classes)[:5]
                raise InputError(
                    "No relation of the validation data has the training data's labels. "
                    f"Its first classes are: {', '.join(labels)}. Rename them to match."
                )
            logger.warning(
                "No relation is left to validate, so training images set the thresholds."
            )
            parts[1] = []
        return cls(vocabulary, parts[0], parts[1], digest.hexdigest())

    def encode(self, cache: FeatureCache) -> str:
        """Check every photo and fill the cache before training. Gives a digest of the pixels."""
        digest = hashlib.sha256()
        for title, samples in (("training", self.training), ("validation", self.validation)):
            if pictured := with_pixels(samples):
                logger.info("Encoding %d %s photos.", len(pictured), title)
            for sample in tqdm(pictured, title, leave=False, disable=None):
                _, photo = opened(sample)
                assert photo
                digest.update(cache.features(photo).patches.name.encode())
        return digest.hexdigest()


def with_pixels(samples: Sequence[Sample]) -> Sequence[Sample]:
    return _chosen(samples, [row for row, each in enumerate(samples) if each.photo])


def encoded(sample: Sample, cache: FeatureCache) -> tuple[Sample, Features | None]:
    sample, photo = opened(sample)
    return sample, cache.features(photo).load() if photo else None


def _chosen(samples: Sequence[Sample], rows: Sequence[int]) -> Sequence[Sample]:
    return mapped(samples.__getitem__, rows)


def _vocabulary(
    samples: Sequence[Sample], classes: int | None, predicates: int | None
) -> Vocabulary:
    labels = Counter[str]()
    for sample in samples:
        sample.check_count()
        sample.check_labels()
        labels.update(each.label for each in sample.objects if each.label)
    kinds = tuple((name,) for name in _commonest(labels, classes, MOST_CLASSES, "classes"))
    boxed, verbs = Vocabulary(kinds, ()), Counter[str]()
    for sample in samples:
        verbs.update(each.predicate for each in _among(sample, boxed).relations)
    return Vocabulary(kinds, _commonest(verbs, predicates, MOST_PREDICATES, "predicates"))


def _commonest(counts: Counter[str], kept: int | None, limit: int, kind: str) -> tuple[str, ...]:
    names = sorted(counts, key=lambda name: (-counts[name], name))[:kept]
    if len(names) > limit:
        raise InputError(
            f"The data has {len(counts)} {kind}, and the limit is {limit}. "
            f"Keep only the commonest {kind}."
        )
    return tuple(sorted(names))


def _among(sample: Sample, vocabulary: Vocabulary) -> Sample:
    """With the objects of the vocabulary, and the relations between two of them."""
    classes = set(vocabulary.classes)
    objects = tuple(each for each in sample.objects if each.label in classes)
    ids = {each.id for each in objects}
    relations = (each for each in sample.relations if len({each.subject, each.object} & ids) == 2)
    return replace(sample, objects=objects, relations=tuple(relations))


def _within(sample: Sample, vocabulary: Vocabulary) -> Sample:
    sample = _among(sample, vocabulary)
    relations = (each for each in sample.relations if each.predicate in vocabulary.predicates)
    return replace(sample, relations=tuple(relations))
