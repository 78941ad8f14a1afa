"""Train the single-shot detector head, and calibrate its scores and DETR's."""

from collections.abc import Iterable, Sequence

import numpy as np
from graph_data import WITH_PHOTOS, is_held_out, read
from recipe import Recipe

from scenelens.datasets.sample import Sample
from scenelens.media import read_photo
from scenelens.metrics.detection import Outcomes
from scenelens.objects.detector import HEAD, merged
from scenelens.objects.sources import detr_classes
from scenelens.training.loop import Schedule, checkpoint_path
from scenelens.training.objects import train
from scenelens.training.objects.calibration import calibrate_with_detr
from scenelens.training.objects.network import ObjectHead

SCHEDULE = Schedule(epochs=7, batch_size=4, learning_rate=2.5e-3, weight_decay=0.1)
# The only data set that boxes every object of its classes, all of which DETR knows.
COMPLETE = "coco/fit"
LEAST_SCORE = 0.4


def outcomes(
    recipe: Recipe, head: ObjectHead, data_sets: Iterable[Sequence[Sample]]
) -> list[Outcomes]:
    """The head's, and DETR's."""
    vocabulary, photos = recipe.model.vocabulary, []
    for samples in data_sets:
        examples = train.object_examples(samples, vocabulary, recipe.cache, crops=0)
        for sample, example in zip(samples, examples, strict=True):
            queries = recipe.cache.queries(read_photo(sample.photo))
            found = merged(
                train.candidates(head, example.features), queries, detr_classes(vocabulary)
            )
            photos.append([train.outcomes(each, example) for each in found])
    return [Outcomes.joined(source) for source in zip(*photos, strict=True)]


if __name__ == "__main__":
    recipe = Recipe.from_command_line(__doc__)
    model, vocabulary = recipe.model, recipe.model.vocabulary
    data_sets = {name: read(recipe.data, name) for name in WITH_PHOTOS}

    examples = [
        example
        for name, samples in data_sets.items()
        for example in train.object_examples(
            [sample for sample in samples if not is_held_out(sample)],
            vocabulary,
            recipe.cache,
            crops=0 if name == COMPLETE else 1,
        )
        if len(example.boxes)
    ]
    checkpoint = checkpoint_path(recipe.work, HEAD, SCHEDULE, vocabulary, len(examples))
    head = train.train_objects(
        lambda: ObjectHead(len(vocabulary.classes)), examples, SCHEDULE, checkpoint
    )
    train.export_objects(head, model.graph(HEAD))

    complete = outcomes(recipe, head, [data_sets.pop(COMPLETE)])
    held_out = [list(filter(is_held_out, samples)) for samples in data_sets.values()]
    model.save_tables(
        HEAD,
        calibration=calibrate_with_detr(complete, outcomes(recipe, head, held_out)),
        least_score=np.array([LEAST_SCORE]),
        detr_classes=detr_classes(vocabulary),
    )
