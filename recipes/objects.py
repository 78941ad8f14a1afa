"""Train the single-shot detector head, with DETR as a teacher, and calibrate both."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np
from graph_data import WITH_PHOTOS, is_held_out, read
from recipe import Recipe

from scenelens.core.boxes import iou
from scenelens.datasets.sample import Sample
from scenelens.evaluation.detection import MATCH_IOU, Outcomes
from scenelens.media import read_photo
from scenelens.objects.detector import HEAD
from scenelens.objects.sources import detr_classes, from_detr, from_head
from scenelens.runtime.model_folder import DetectorCalibrations, DetectorEntry
from scenelens.scene import SceneObject
from scenelens.training.loop import Schedule, checkpoint_path
from scenelens.training.objects import train
from scenelens.training.objects.calibration import calibrate, calibrate_beside_detr
from scenelens.training.objects.network import ObjectHead
from scenelens.vocabulary import UNKNOWN

SCHEDULE = Schedule(epochs=5, batch_size=4, learning_rate=2.5e-3, weight_decay=0.1)
# The only data set that boxes every object of its classes, all of which DETR knows.
COMPLETE = "coco/fit"
# It boxes only the objects that take part in a relation, so DETR adds the others.
SPARSE = "vrd/fit"
CROPS = 3
TEACHER_SCORE = 0.85
LEAST_SCORE = 0.4


def completed(recipe: Recipe, sample: Sample) -> Sample:
    """With DETR's sure finds that the annotators skipped."""
    vocabulary, boxed = recipe.model.vocabulary, train.boxed_photo(sample, recipe.model.vocabulary)
    found = from_detr(*recipe.cache.queries(boxed.photo), detr_classes(vocabulary))
    same = vocabulary.class_kinds[found.classes, None] == vocabulary.class_kinds[boxed.classes]
    known = (same & (iou(found.boxes, boxed.boxes) > MATCH_IOU)).any(axis=1)
    found = found[(found.scores >= TEACHER_SCORE) & ~known]
    added = [
        SceneObject(f"found-{row}", vocabulary.classes[index], 1.0, tuple(box * boxed.photo.extent))
        for row, (box, index) in enumerate(zip(found.boxes, found.classes, strict=True))
    ]
    return replace(sample, objects=(*sample.objects, *added))


def trained(recipe: Recipe) -> ObjectHead:
    vocabulary, examples = recipe.model.vocabulary, []
    for name in WITH_PHOTOS:
        samples = [each for each in read(recipe.data, name) if not is_held_out(each)]
        if name == SPARSE:
            samples = [completed(recipe, each) for each in samples]
        views = train.object_examples(samples, vocabulary, recipe.cache, CROPS)
        examples += [each for each in views if len(each.boxes)]
    checkpoint = checkpoint_path(recipe.work, HEAD, SCHEDULE, vocabulary, len(examples))
    return train.train_objects(
        lambda: ObjectHead(len(vocabulary.classes)), examples, SCHEDULE, checkpoint
    )


def outcomes(
    recipe: Recipe, head: ObjectHead, samples: Sequence[Sample], *, taught: bool
) -> tuple[Outcomes, Outcomes]:
    """The head's, on its own classes or on those that DETR `taught` it, and DETR's."""
    vocabulary, of_head, of_detr = recipe.model.vocabulary, [], []
    examples = train.object_examples(samples, vocabulary, recipe.cache, crops=0)
    known = detr_classes(vocabulary)
    for sample, example in zip(samples, examples, strict=True):
        found = train.candidates(head, example.features)
        found = from_head(found[np.isin(found.classes, known) == taught])
        of_head.append(train.outcomes(found, example))
        queries = recipe.cache.queries(read_photo(sample.photo))
        of_detr.append(train.outcomes(from_detr(*queries, known), example))
    return Outcomes.joined(of_head), Outcomes.joined(of_detr)


def save(recipe: Recipe, head: ObjectHead) -> None:
    """DETR is calibrated where every object is boxed, and the head on held-out photos."""
    data_sets = {name: read(recipe.data, name) for name in WITH_PHOTOS}
    complete = data_sets.pop(COMPLETE)
    detr = calibrate(outcomes(recipe, head, complete, taught=True)[1])
    held_out = [list(filter(is_held_out, samples)) for samples in data_sets.values()]
    rows = []
    for taught in (False, True):
        found = zip(*(outcomes(recipe, head, x, taught=taught) for x in held_out), strict=True)
        rows.append(calibrate_beside_detr(*map(Outcomes.joined, found), detr))
    train.export_objects(head, recipe.model.graph(HEAD))
    classes, known = recipe.model.vocabulary.classes, detr_classes(recipe.model.vocabulary)
    of_detr = {key: classes[index] for key, index in enumerate(known) if index != UNKNOWN}
    entry = DetectorEntry(classes, LEAST_SCORE, DetectorCalibrations(*rows, detr), of_detr)
    recipe.model.save_entries(objects=entry)


if __name__ == "__main__":
    recipe = Recipe.from_command_line(__doc__)
    save(recipe, trained(recipe))
