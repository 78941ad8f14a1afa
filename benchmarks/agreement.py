"""R@K of one file of scenes on VRD's `dev`, by `scenelens evaluate`, by SCORER and by sgbench.

Their rules agree once no true triple is repeated, no two true boxes of a label overlap by half,
and boxes are so large that their last pixel does not count.

sgbench pins an old NumPy that it does not need: `pip install --no-deps sgbench`.
"""

import argparse
import json
import subprocess
import sys
import tempfile
from dataclasses import replace
from pathlib import Path

import numpy as np
import sgbench

from scenelens import Scene, to_coco
from scenelens.datasets.formats import read_data_set
from scenelens.datasets.renaming import Renaming
from scenelens.datasets.results import Results
from scenelens.datasets.sample import Sample
from scenelens.evaluation.graphs.recall import RANKS, overlaps, true_triples
from scenelens.runtime.model_folder import ModelFolder

SCALE = 10_000


def enlarged(sample: Sample) -> Scene:
    objects = (replace(x, box=tuple(SCALE * side for side in x.box)) for x in sample.objects)
    return Scene(
        source=sample.name,
        width=SCALE * sample.size[0],
        height=SCALE * sample.size[1],
        objects=tuple(objects),
        relations=tuple(dict.fromkeys(sample.relations)),
    )


def second_opinion(truth: Sample, found: Sample, rank: int) -> float:
    true, listed = true_triples(truth), true_triples(found)
    rows = [
        np.column_stack([x.pairs, [*map(vocabulary.predicate_index, x.predicates)]]).astype(int)
        for x in (true, listed)
    ]
    places = sgbench.match_instances(true.boxes, true.labels, listed.boxes, listed.labels)
    return sgbench.recall(rank, False, rows[0], sgbench.remap_triplets(places, rows[1]), 0)


def printed(*command: object) -> dict:
    return json.loads(subprocess.check_output([sys.executable, *map(str, command)]))


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    for name in ("data", "scorer", "scenes"):
        parser.add_argument(name, type=Path)
    arguments, vocabulary = parser.parse_args(), ModelFolder().vocabulary
    renaming = Renaming.to(vocabulary)
    dev = read_data_set([arguments.data / "graphs/vrd/dev.json"], renaming=renaming).samples
    truths = [
        each
        for each in dev
        if each.relations
        and np.count_nonzero(overlaps(*[true_triples(each)] * 2)) == len(each.objects)
    ]
    found = list(map(Results(arguments.scenes, dev, renaming).of, truths))
    with tempfile.TemporaryDirectory() as folder:
        truth, scenes = Path(folder, "truth.json"), Path(folder, "scenes.jsonl")
        truth.write_text(json.dumps(to_coco(list(map(enlarged, truths)))))
        scenes.write_text("\n".join(enlarged(each).to_json() for each in found))
        flags = "--predictions", scenes, "--allow-unknown", "--json"
        ours = printed("-m", "scenelens", "evaluate", "graphs", truth, *flags)["scores"][0]
        theirs = printed(arguments.scorer, "graphs", scenes, truth)
    for rank in RANKS:
        second = np.mean([second_opinion(*each, rank) for each in zip(truths, found, strict=True)])
        first = ours["constrained"][f"R@{rank}"]["value"]
        print(
            f"R@{rank} on {len(truths)} photos: evaluate {first:.2f}, "
            f"scorer {theirs[f'R@{rank}']:.2f}, sgbench {100 * second:.2f}"
        )
