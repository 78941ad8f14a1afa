"""Train the detector head on boxed photos."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import partial
from pathlib import Path

import numpy as np
import torch

from scenelens.core.boxes import areas
from scenelens.datasets.photos import opened
from scenelens.datasets.sample import OnDemand, Sample
from scenelens.evaluation.detection import Outcomes
from scenelens.objects.detections import Detections
from scenelens.training.export import export_head
from scenelens.training.features import FeatureCache, StoredFeatures
from scenelens.training.loop import Schedule, fit, shuffled
from scenelens.training.objects.loss import ObjectExample, object_loss
from scenelens.training.objects.network import ObjectHead
from scenelens.training.objects.views import BoxedPhoto
from scenelens.training.trunk import PATCH_INPUTS, patch_tensor
from scenelens.vocabulary import UNKNOWN, Vocabulary

# A data set says little of the classes that it never boxes.
UNBOXED_CLASS_ABSENCE = 0.05


def boxed_photo(sample: Sample, vocabulary: Vocabulary) -> BoxedPhoto:
    """The sample's photo, with the boxes that have an area and a class of the vocabulary."""
    sample, photo = opened(sample)
    assert photo
    classes = np.array([vocabulary.class_index(each.label or "") for each in sample.objects], int)
    boxes = sample.unit_boxes()
    kept = (classes != UNKNOWN) & (areas(boxes) > 0)
    return BoxedPhoto(photo, boxes[kept], classes[kept])


def boxed_classes(data_set: Iterable[Sample], vocabulary: Vocabulary) -> list[int]:
    labels = {each.label or "" for sample in data_set for each in sample.objects}
    return sorted({vocabulary.class_index(label) for label in labels} - {UNKNOWN})


def object_examples(
    data_set: Sequence[Sample], vocabulary: Vocabulary, cache: FeatureCache, crops: int
) -> Sequence[ObjectExample]:
    """Each photo of one data set, and then `crops` mirrored crops of each."""
    absence = np.full(len(vocabulary.classes), UNBOXED_CLASS_ABSENCE, np.float32)
    absence[boxed_classes(data_set, vocabulary)] = 1

    def example(index: int) -> ObjectExample:
        crop, row = divmod(index, len(data_set))
        view = whole = boxed_photo(sample := data_set[row], vocabulary)
        random = np.random.default_rng(list(sample.name.encode()))
        for _ in range(crop):
            view = whole.mirrored_crop(random)
        return ObjectExample(cache.features(view.photo), view.boxes, view.classes, absence)

    return OnDemand(len(data_set) * (1 + crops), example)


def train_objects(
    build: Callable[[], ObjectHead],
    examples: Sequence[ObjectExample],
    schedule: Schedule,
    checkpoint: Path,
    validate: Callable[[ObjectHead], Mapping[str, float]] = lambda _: {},
    device: str = "cpu",
) -> ObjectHead:
    return fit(
        build,
        partial(shuffled, range(len(examples)), schedule.batch_size),
        lambda head, rows: torch.stack([object_loss(head, examples[i]) for i in rows]).mean(),
        schedule,
        checkpoint,
        validate=validate,
        device=device,
    )


def export_objects(head: ObjectHead, path: Path) -> None:
    export_head(head, PATCH_INPUTS, ["boxes", "classes", "scores"], path)


def candidates(head: ObjectHead, features: StoredFeatures) -> Detections:
    with torch.no_grad():
        return Detections(*(each.cpu().numpy() for each in head(patch_tensor(features))))


def outcomes(found: Detections, truth: ObjectExample) -> Outcomes:
    """Of the classes that the example's data set boxes."""
    found = found[truth.absence[found.classes] == 1]
    true = Detections(truth.boxes, truth.classes, np.ones(len(truth.boxes)))
    return Outcomes.of(found.classes, found.scores, found.class_iou(true), true.classes)
