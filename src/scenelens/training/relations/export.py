"""Write a relation network and its prior into a model folder."""

import numpy as np
import torch
from torch import nn

from scenelens.core.arrays import FloatArray
from scenelens.core.presets import Design
from scenelens.relations.inputs import APPEARANCE_WIDTH, OBJECT_FEATURES
from scenelens.relations.pairs import PAIR_FEATURES
from scenelens.relations.predictor import HEAD
from scenelens.relations.prior import PAIR_PRIORS, RelationPrior
from scenelens.runtime.backbones import EMBEDDING_WIDTH
from scenelens.runtime.encoder import WIDTH
from scenelens.runtime.model_folder import ModelFolder
from scenelens.training.export import Inputs, export_head


def example_inputs(predicates: int) -> Inputs:
    objects, pairs = {1: "objects"}, {0: "pairs"}
    return {
        "labels": (torch.zeros(1, 3, EMBEDDING_WIDTH), objects),
        "boxes": (torch.zeros(1, 3, OBJECT_FEATURES), objects),
        "appearances": (torch.zeros(1, 3, APPEARANCE_WIDTH), objects),
        "pairs": (torch.zeros(5, 2, dtype=torch.int64), pairs),
        "geometry": (torch.zeros(5, PAIR_FEATURES), pairs),
        "unions": (torch.zeros(5, WIDTH), pairs),
        "priors": (torch.zeros(5, predicates + PAIR_PRIORS), pairs),
        "class_pairs": (torch.zeros(5, dtype=torch.int64), pairs),
    }


INPUTS = tuple(example_inputs(1))


def save_relations(
    network: nn.Module,
    prior: RelationPrior,
    design: Design,
    model: ModelFolder,
    calibration: FloatArray,
    least_score: float,
    *,
    blind: bool = False,
) -> None:
    """The graph takes only the inputs that the network uses. `RelationScorer` explains `blind`."""
    inputs = example_inputs(len(model.vocabulary.predicates))
    export_head(network, inputs, ["classes", "related", "predicates"], model.graph(HEAD))
    model.save_tables(
        HEAD,
        **prior.tables(),
        hard_filter=np.array([design.pair_filter == "hard"]),
        calibration=calibration,
        least_score=np.array([least_score]),
        pixels=np.array([design.pixels]),
        blind=np.array([blind]),
    )
