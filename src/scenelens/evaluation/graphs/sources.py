"""What is evaluated: a model folder, or a file of predictions."""

from collections.abc import Callable, Collection
from dataclasses import dataclass, replace
from pathlib import Path

import numpy as np

from scenelens.core.errors import InputError
from scenelens.core.options import FOR_RECALL, Task
from scenelens.datasets.results import Results
from scenelens.datasets.sample import DataSet, Sample
from scenelens.evaluation.graphs.recall import Triples, listed_triples, scored_triples
from scenelens.media import Photo
from scenelens.objects.detector import Candidates
from scenelens.objects.listing import ObjectLister, Sight
from scenelens.relations.predictor import MOST_RELATED_DETECTIONS, RelationPredictor
from scenelens.runtime.encoder import Features
from scenelens.runtime.labels import LabelCoder, class_rows
from scenelens.runtime.model_folder import BUILT_IN, ModelFolder
from scenelens.runtime.network import Runtime
from scenelens.scene.instances import column

MOST_NAMED = 20


@dataclass(frozen=True, eq=False)
class Image:
    """`within` is the truth where the annotated pairs are given, as in Lu's predicate task."""

    sample: Sample
    photo: Photo | None
    features: Callable[[], Features | None]
    within: Triples | None


def detections(
    lister: ObjectLister, photo: Photo, features: Features, sample: Sample, classes: Collection[str]
) -> Sample:
    """The sample with the detector's list for recall in place of its own objects and relations.

    A find takes the nearest of its broader names that is one of `classes`, unless its label is.
    """
    detector = lister.detector()
    seen = Candidates(detector.head_finds(features), detector.detr_finds(photo, "balanced"))
    surroundings = lister.segmenter().surroundings(features) if detector.namer else {}
    found = lister.detected(Sight(photo, features, surroundings, seen), FOR_RECALL, outlined=False)
    assert sample.size
    boxes = (found.normalized_boxes * (sample.size * 2)).round(2)
    labels = (
        next(filter(classes.__contains__, (label, *broader)), label)
        for label, broader in zip(found.labels, found.broader, strict=True)
    )
    objects = replace(found, boxes=boxes, labels=column(labels)).objects()
    return replace(sample, objects=objects, relations=())


class ModelSource:
    """In SGDet, `boxes` stand in for the model's detector."""

    def __init__(self, path: Path, runtime: Runtime, task: Task, boxes: Results | None) -> None:
        model = ModelFolder(path)
        self._task, self._boxes, self._vocabulary = task, boxes, model.vocabulary
        self.name = "the built-in model" if path == BUILT_IN else str(path)
        self._labels = LabelCoder(model, runtime)
        self._predictor = RelationPredictor(model, runtime, self._labels)
        self._detector = ObjectLister(model, runtime) if task == "sgdet" and not boxes else None
        classes, triples = self._predictor.entry.classes, self._predictor.scorer.prior.seen()
        triples[:, :2] = class_rows(model.vocabulary, classes)[triples[:, :2]]
        self._known = frozenset(classes)
        if self._detector:
            self._detector.detector()
        self._seen = set(map(tuple, triples.tolist()))
        self._names = task == "sgcls" or bool(self._detector)
        self._sees = self._names or self._predictor.scorer.sees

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
        sample, features = image.sample, image.features() if self._sees else None
        if self._names and not features:
            raise InputError(
                f"{sample.name}: {self._task} needs its photo. Give the photos, or score predcls."
            )
        if self._boxes:
            objects = self._boxes.of(sample).objects
        elif self._detector and image.photo and features:
            objects = detections(self._detector, image.photo, features, sample, self._known).objects
        else:
            objects = tuple(replace(each, score=1.0) for each in sample.objects)

        instances = replace(sample, objects=objects).instances()
        if self._task == "sgcls" and features:
            unlabelled = replace(instances, labels=np.full(len(instances), None))
            instances = self._predictor.named(unlabelled, features)
        related = instances[:MOST_RELATED_DETECTIONS] if self._task == "sgdet" else instances
        found = self._predictor.scorer(self._labels.embedded(related), features)
        return scored_triples(instances.objects(), found, self._vocabulary.predicates, image.within)


class FileSource:
    def __init__(self, results: Results) -> None:
        self.name, self.results = str(results.path), results
        if not results.used.predicates:
            raise InputError(
                f'{self.name} has no relations. In COCO JSON they are "rel_annotations". '
                "Boxes alone can only stand in for a model's detector."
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
