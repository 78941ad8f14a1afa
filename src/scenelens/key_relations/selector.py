"""Choose a scene's key relations, and with them the relations that it lists."""

from dataclasses import replace

import numpy as np

from scenelens.core.arrays import FloatArray, IntArray
from scenelens.core.options import Listing
from scenelens.key_relations.decoder import (
    DECODER,
    MOST_KEY_RELATIONS,
    Choices,
    Decoding,
    KeyDecoder,
)
from scenelens.key_relations.inputs import first_of_each, label_groups, pair_kinds
from scenelens.relations.graph import Graph
from scenelens.runtime.encoder import Features
from scenelens.runtime.model_folder import ModelFolder
from scenelens.runtime.network import Runtime
from scenelens.scene import Attention, ObjectId, Relation
from scenelens.scene.instances import Instances

BEAM_WIDTH = 1
LEAST_LISTED_WEIGHT = 0.01


class KeySelector:
    """With a model folder that has no decoder, the most confident relations are the key ones."""

    def __init__(self, model: ModelFolder, runtime: Runtime) -> None:
        self._decoder = KeyDecoder(model, runtime) if model.has(DECODER) else None
        self.sees = bool(self._decoder and self._decoder.sees)

    def __call__(
        self, graph: Graph, instances: Instances, features: Features | None, listing: Listing
    ) -> tuple[tuple[Relation, ...], tuple[Relation, ...]]:
        """The relations to list, of the sure ones in `graph`, and the key ones among them."""
        if not len(graph.pairs):
            return (), ()
        attention: dict[int, Attention] = {}
        if self._decoder is None:
            key = distinct(np.arange(len(graph.pairs)), graph, instances.embeddings)
        else:
            decoding = self._decoder(graph, instances, features)
            choices = decoding.search(BEAM_WIDTH, may_stop=True)
            key = decoding.candidates.rows[list(choices)]
            for length, row in enumerate(key, 1):
                attention[row] = _attention(decoding, choices[:length], instances)
        key = key[: listing.max_relations]
        rows = graph.listed(key, listing)
        listed = {
            row: replace(relation, attention=attention.get(row)) if row in key else relation
            for row, relation in zip(rows, graph[rows].relations(instances), strict=True)
        }
        return tuple(listed.values()), tuple(listed[row] for row in key)


def distinct(order: IntArray, graph: Graph, vectors: FloatArray) -> IntArray:
    """Of rows of the graph, the first few that each relate another two classes."""
    kinds = pair_kinds(label_groups(vectors))[tuple(graph.pairs[order].T)]
    return first_of_each(order, kinds)[:MOST_KEY_RELATIONS]


def _attention(decoding: Decoding, choices: Choices, instances: Instances) -> Attention:
    """Where the decoder looked as it made the last of the choices."""
    candidates, ids = decoding.candidates, instances.ids.tolist()
    (step,) = decoding.steps([choices[:-1]])
    ends = candidates.graph.pairs[choices[-1]]
    # Of objects that were shown as one, the weight goes to the chosen one, or else to the first.
    order = np.r_[ends, np.flatnonzero(candidates.places >= 0)]
    rows = first_of_each(order, candidates.places[order])

    def by_id(weights: FloatArray, chosen: int) -> tuple[tuple[ObjectId, float], ...]:
        shares = dict(zip(rows, weights[candidates.places[rows]].tolist(), strict=True))
        shares.setdefault(chosen, 0.0)
        return tuple(
            (ids[row], round(share, 3))
            for row, share in sorted(shares.items(), key=lambda each: -each[1])
            if share >= LEAST_LISTED_WEIGHT or row == chosen
        )

    subjects = step.subjects / max(step.subjects.sum(), np.finfo(np.float32).tiny)
    return Attention(
        by_id(subjects, ends[0]), by_id(step.objects[candidates.places[ends[0]]], ends[1])
    )
