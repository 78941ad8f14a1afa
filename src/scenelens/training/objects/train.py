"""Train the detector head on boxed photos."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import partial
from pathlib import Path

import numpy as np
import torch

from scenelens.core.arrays import Boxes, IntArray
from scenelens.core.boxes import TINY, areas, mirrored
from scenelens.datasets.photos import opened
from scenelens.datasets.sample import OnDemand, Sample
from scenelens.evaluation.detection import Outcomes
from scenelens.media import Photo
from scenelens.objects.sources import Detections
from scenelens.training.export import export_head
from scenelens.training.features import FeatureCache, StoredFeatures
from scenelens.training.loop import Schedule, fit, shuffled
from scenelens.training.objects.network import ObjectExample, ObjectHead, object_loss
from scenelens.training.trunk import PATCH_INPUTS, patch_tensor
from scenelens.vocabulary import UNKNOWN, Vocabulary

CROP_SIDES = (0.65, 1.0)
LEAST_VISIBLE_SHARE = 0.3

# A data set says little of the classes that it never boxes.
UNBOXED_CLASS_ABSENCE = 0.05


@dataclass(frozen=True, eq=False)
class BoxedPhoto:
    """`boxes` are in shares of the photo."""

    photo: Photo
    boxes: Boxes
    classes: IntArray

    def mirrored_crop(self, random: np.random.Generator) -> "BoxedPhoto":
        full = np.array(self.photo.pixels.shape[1::-1])
        size = (full * random.uniform(*CROP_SIDES, 2)).astype(int)
        left, top = corner = random.integers(full - size + 1)
        pixels = self.photo.pixels[top : top + size[1], left : left + size[0]]
        boxes = (self.boxes * np.tile(full, 2) - np.tile(corner, 2)) / np.tile(size, 2)
        inside = boxes.clip(0, 1)
        kept = areas(inside) > LEAST_VISIBLE_SHARE * areas(boxes) + TINY
        return BoxedPhoto(Photo.of(pixels[:, ::-1]), mirrored(inside[kept]), self.classes[kept])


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
