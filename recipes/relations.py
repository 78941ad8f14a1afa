"""Train the relation network, and count its pair prior."""

from dataclasses import replace
from pathlib import Path

import numpy as np
from graph_data import actions, is_held_out, read
from recipe import Recipe

from scenelens.core.arrays import Calibration, logit
from scenelens.core.options import Design
from scenelens.datasets.photos import opened
from scenelens.evaluation.graphs.sources import detections
from scenelens.objects.listing import ObjectLister
from scenelens.relations.predictor import HEAD
from scenelens.runtime.labels import LabelCoder
from scenelens.training.graphs.data import encoded
from scenelens.training.logistic import fit_logistic
from scenelens.training.loop import Schedule, checkpoint_path
from scenelens.training.relations.examples import (
    MOST_DETECTED,
    ExampleMaker,
    GraphExample,
    count_prior,
)
from scenelens.training.relations.network import RelationNetwork, save_relations
from scenelens.training.relations.train import RelationTrainer

DESIGN = Design()
SCHEDULE = Schedule(epochs=26, batch_size=32, learning_rate=4e-3, weight_decay=0.15)
# GQA and Visual Genome relate fewer of their pairs than VRD. The last two only teach naming.
WEIGHTS = {
    "vrd/train_no_photos": 1.0,
    "vrd/fit": 1.0,
    "gqa/fit": 0.3,
    "vg/fit": 0.3,
    "gqa/fit_boxes_only": 1.0,
    "coco/fit": 1.0,
}
ACTION_WEIGHT = 0.5
# Model-labelled verdicts on relations that a network of this recipe found in held-out photos.
INSPECTED = Path(__file__).with_name("inspected_relations.csv")
LEAST_SCORE = 0.83


def detected_examples(recipe: Recipe, maker: ExampleMaker) -> list[GraphExample]:
    """VRD's photos as the detector sees them: the long list, or its sure start."""
    detector, examples = ObjectLister(recipe.model, recipe.runtime), []
    for index, sample in enumerate(read(recipe.data, "vrd/fit")):
        if sample.relations and not is_held_out(sample.name):
            _, photo = opened(sample)
            features = recipe.cache.features(photo).load()
            length = MOST_DETECTED // (1, 1, 2, 4)[index % 4]
            found = detections(detector, photo, features, sample, maker.vocabulary.classes).objects[
                :length
            ]
            examples.append(maker.detected(sample, found, features))
    return examples


def calibration() -> Calibration:
    """From the chance that an annotator lists a relation to the chance that it is true."""
    scores, verdicts = np.loadtxt(INSPECTED, delimiter=",", skiprows=1, usecols=(2, 3), unpack=True)
    return tuple(fit_logistic(logit(scores)[:, None], verdicts == 1).tolist())


if __name__ == "__main__":
    recipe = Recipe.from_command_line(__doc__)
    model, vocabulary = recipe.model, recipe.model.vocabulary
    maker = ExampleMaker(vocabulary, LabelCoder(model, recipe.runtime))
    data_sets = [(read(recipe.data, name), weight) for name, weight in WEIGHTS.items()]
    examples = [
        maker.annotated(*encoded(sample, recipe.cache), weight)
        for samples, weight in [*data_sets, (actions(recipe.data, vocabulary), ACTION_WEIGHT)]
        for sample in samples
        if sample.objects and not (sample.photo and is_held_out(sample.name))
    ]
    prior = count_prior((each.counts for each in examples), maker.labels)
    examples += detected_examples(recipe, maker)

    sizes = len(vocabulary.classes), len(vocabulary.predicates), len(prior.related.pairs)
    checkpoint = checkpoint_path(recipe.work, HEAD, DESIGN, SCHEDULE, vocabulary, len(examples))
    trainer = RelationTrainer(examples, prior, vocabulary.predicates, DESIGN)
    network = trainer.train(lambda: RelationNetwork(*sizes, DESIGN), SCHEDULE, checkpoint)
    # So few graphs come with pixels that the network relates better without them.
    save_relations(network, prior, DESIGN, model, calibration(), LEAST_SCORE, blind=True)
    model.save_entries(relations=replace(model.manifest.relations, hide_filler=True))
