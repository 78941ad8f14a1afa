"""What is evaluated: a model folder, or a file of predictions."""

from collections.abc import Callable, Collection
from dataclasses import dataclass, replace
from pathlib import Path

import numpy as np

from scenelens.core.arrays import FloatArray
from scenelens.core.errors import InputError
from scenelens.core.options import Options, Task
from scenelens.datasets.results import Results
from scenelens.datasets.sample import DataSet, Sample
from scenelens.evaluation.graphs.recall import Triples, listed_triples, scored_triples
from scenelens.media import Photo
from scenelens.objects.detector import Detector
from scenelens.relations.graph import PairScores
from scenelens.relations.predictor import MOST_RELATED_DETECTIONS, RelationPredictor, RelationScorer
from scenelens.runtime.encoder import Features
from scenelens.runtime.labels import LabelCoder
from scenelens.runtime.model_folder import BUILT_IN, ModelFolder
from scenelens.runtime.network import Runtime
from scenelens.scene import SceneObject

LONG_LISTS = Options(min_score=0)
MOST_NAMED = 20


@dataclass(frozen=True, eq=False)
class Image:
    """`within` is the truth where the annotated pairs are given, as in Lu's predicate task.

    `features` gives those of a version of the encoder.
    """

    sample: Sample
    photo: Photo | None
    features: Callable[[str], Features | None]
    within: Triples | None


def detections(
    detector: Detector, photo: Photo, features: Features, sample: Sample
) -> list[SceneObject]:
    """The long list, in the sample's pixels."""
    assert sample.size
    scale = sample.size * 2 / photo.extent
    found = detector(photo, features, LONG_LISTS)
    return [replace(each, box=tuple((each.box * scale).tolist())) for each in found]


def pair_scores(
    scorer: RelationScorer,
    labels: LabelCoder,
    sample: Sample,
    features: Features | None,
    scores: FloatArray | None = None,
) -> PairScores:
    """Of the sample's objects. `scores` stand in for their own."""
    codes = labels([each.label for each in sample.objects])
    own = np.array([each.score for each in sample.objects])
    return scorer(codes, sample.unit_boxes(), own if scores is None else scores, features)


class ModelSource:
    """In SGDet, `boxes` stand in for the model's detector."""

    def __init__(self, path: Path, runtime: Runtime, task: Task, boxes: Results | None) -> None:
        model = ModelFolder(path)
        self._task, self._boxes, self._vocabulary = task, boxes, model.vocabulary
        self.name = "the built-in model" if path == BUILT_IN else str(path)
        self._labels = LabelCoder(model, runtime)
        self._predictor = RelationPredictor(model, runtime, self._labels)
        self._detector = Detector(model, runtime) if task == "sgdet" and not boxes else None
        self._seen = set(map(tuple, self._predictor.scorer.prior.seen().tolist()))
        self._names = task == "sgcls" or bool(self._detector)
        self._encoder, self._sees = model.encoder, self._names or self._predictor.scorer.sees

    def has_seen(self, triple: tuple[str, str, str]) -> bool:
        """Whether it counted the triple in training, under any of its words for it."""
        (subject, predicate, object_), known = triple, self._vocabulary
        ends = map(known.class_index, (subject, object_))
        return (*ends, known.predicate_index(predicate)) in self._seen

    def misfits(self, used: DataSet, declared: DataSet) -> list[str]:
        """Given labels may be any, as they enter as embeddings."""
        classes = used.classes - {*self._vocabulary.classes} if self._names else ()
        predicates = used.predicates - {*self._vocabulary.predicates}
        found = _misfits("The data set", self.name, classes, predicates)
        if self._boxes:
            strays = self._boxes.used.classes - declared.classes
            found += _misfits(self._boxes.path, "the data set", strays, ())
        return found

    def __call__(self, image: Image) -> Triples:
        sample, features = image.sample, image.features(self._encoder) if self._sees else None
        if self._names and not features:
            raise InputError(
                f"{sample.name}: {self._task} needs its photo. Give --photos, or --task predcls."
            )
        if self._boxes:
            objects = self._boxes.of(sample).objects
        elif self._detector and image.photo and features:
            objects = tuple(detections(self._detector, image.photo, features, sample))
        else:
            objects = tuple(replace(each, score=1.0) for each in sample.objects)

        scores = None
        if self._task == "sgcls" and features:
            unnamed = [replace(each, label=None) for each in objects]
            objects, scores = self._predictor.named(unnamed, sample.unit_boxes(), features)
        related = objects[:MOST_RELATED_DETECTIONS] if self._task == "sgdet" else objects
        given = replace(sample, objects=related)
        found = pair_scores(self._predictor.scorer, self._labels, given, features, scores)
        return scored_triples(objects, found, self._vocabulary.predicates, image.within)


class FileSource:
    def __init__(self, results: Results) -> None:
        self.name, self.results = str(results.path), results
        if not results.used.predicates:
            raise InputError(
                f'{self.name} has no relations. In COCO JSON they are "rel_annotations". '
                "A file of boxes alone is for --boxes."
            )

    def misfits(self, used: DataSet, declared: DataSet) -> list[str]:
        return _misfits(
            self.name,
            "the data set",
            self.results.used.classes - declared.classes,
            self.results.used.predicates - declared.predicates,
        )

    def __call__(self, image: Image) -> Triples:
        result = self.results.of(image.sample)
        return listed_triples(result.objects, result.relations)


def _misfits(
    owner: object, other: object, classes: Collection[str], predicates: Collection[str]
) -> list[str]:
    lines = []
    for kind, names in (("classes", classes), ("predicates", predicates)):
        more = f" and {len(names) - MOST_NAMED} more" if len(names) > MOST_NAMED else ""
        if names:
            first = ", ".join(sorted(names)[:MOST_NAMED])
            lines.append(f"{owner} has {kind} that {other} lacks: {first}{more}.")
    return lines
