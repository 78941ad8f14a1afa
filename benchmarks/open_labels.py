"""How well labels outside the vocabulary are related, on GQA's `dev` boxes.

For each annotated pair whose predicate the model knows: is it the likeliest, or among three?
"""

import argparse
from collections import defaultdict
from dataclasses import replace
from pathlib import Path

import numpy as np

from scenelens import Runtime
from scenelens.datasets.coco import read_coco
from scenelens.relations.predictor import RelationPredictor
from scenelens.runtime.labels import LabelCoder
from scenelens.runtime.model_folder import ModelFolder
from scenelens.vocabulary import UNKNOWN

if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path)
    folder = parser.parse_args().data / "graphs/gqa"
    model, runtime = ModelFolder(), Runtime()
    vocabulary, labels = model.vocabulary, LabelCoder(model, runtime)
    scorer, ranks = RelationPredictor(model, runtime, labels).scorer, defaultdict(list)
    for sample in read_coco(folder / "dev.json", None):
        names = np.array([each.label for each in sample.objects])
        known = np.array([vocabulary.class_index(name) != UNKNOWN for name in names])
        rows = {each.id: row for row, each in enumerate(sample.objects)}
        for how, said in {
            "as given": names,
            "as 'object'": np.where(known, names, "object"),
        }.items():
            scores = scorer(labels.embedded(replace(sample.instances(), labels=said)), None)
            chances = dict(zip(map(tuple, scores.pairs.tolist()), scores.chances, strict=True))
            for each in sample.relations:
                pair = rows[each.subject], rows[each.object]
                if (
                    index := vocabulary.predicate_index(each.predicate)
                ) != UNKNOWN and pair in chances:
                    ends = "both ends known" if known[[*pair]].all() else "an end unknown"
                    ranks[f"{ends}, {how}"].append((chances[pair] > chances[pair][index]).sum())
    for name, found in sorted(ranks.items()):
        first, three = (100 * np.mean(np.array(found) < k) for k in (1, 3))
        print(f"{name}: {len(found)} relations, likeliest {first:.1f} %, among three {three:.1f} %")
