"""The key-relation paper's test, on VRD `dev`: recall of three predicates, with given boxes.

Each pair has the relation network's best predicate of all 70. The pairs are ordered by its scores,
or by the decoder: its key relations, and then the rest by their weights at its first step.
"""

import argparse
from collections import Counter, defaultdict
from pathlib import Path

import numpy as np

from scenelens import Runtime
from scenelens.core.options import FOR_RECALL
from scenelens.datasets.coco import read_coco
from scenelens.datasets.photos import opened
from scenelens.key_relations.decoder import KeyDecoder
from scenelens.key_relations.selector import BEAM_WIDTH
from scenelens.relations.predictor import RelationPredictor
from scenelens.runtime.labels import LabelCoder
from scenelens.runtime.model_folder import ModelFolder
from scenelens.training.features import FeatureCache

PREDICATES = ("riding", "on", "wearing")
RANKS = (50, 100)

if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path)
    parser.add_argument("--work", type=Path, default=Path("work"), help="the feature cache")
    arguments = parser.parse_args()
    model, runtime = ModelFolder(), Runtime(precision="fp32")
    vocabulary, labels = model.vocabulary, LabelCoder(model, runtime)
    relate, decode = RelationPredictor(model, runtime, labels), KeyDecoder(model, runtime)
    cache, folder = (
        FeatureCache(arguments.work / "features", runtime),
        arguments.data / "graphs/vrd",
    )

    totals, hits = Counter[str](), defaultdict[str, Counter[tuple[str, int]]](Counter)
    for each in read_coco(folder / "dev.json", folder / "dev_photos"):
        spelled = (
            vocabulary.predicates[vocabulary.predicate_index(r.predicate)] for r in each.relations
        )
        truth = {
            (r.subject, name, r.object) for r, name in zip(each.relations, spelled, strict=True)
        }
        if not (truth := {triple for triple in truth if triple[1] in PREDICATES}):
            continue
        totals.update(name for _, name, _ in truth)
        sample, photo = opened(each)
        features, instances = cache.features(photo).load(), labels.embedded(sample.instances())
        graph = relate(instances, features, FOR_RECALL)
        decoding = decode(graph, instances, features)
        rest = np.argsort(-decoding.steps([()])[0].weights[:-1], kind="stable")
        order = list(dict.fromkeys([*decoding.search(BEAM_WIDTH, may_stop=True), *rest]))
        for method, ranked in (("by score", graph), ("decoder", decoding.candidates.graph[order])):
            for place, found in enumerate(ranked[: max(RANKS)].relations(instances)):
                if (found.subject, found.predicate, found.object) in truth:
                    hits[method].update((found.predicate, k) for k in RANKS if place < k)

    for name in PREDICATES:
        for method, counts in hits.items():
            cells = (
                f"R@{k} {100 * counts[name, k] / totals[name]:.1f} ({counts[name, k]})"
                for k in RANKS
            )
            print(f"{name} ({totals[name]}), {method}:", *cells)
