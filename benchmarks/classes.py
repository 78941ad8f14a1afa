"""Each built-in class's AP50 on the `dev` photos of VRD, GQA and COCO, as a Markdown table.

It reads the scenes that accuracy.py writes. A class is scored on the data sets that box it.
"""

import argparse
from collections import Counter
from pathlib import Path

from scenelens.datasets.formats import read_data_set
from scenelens.datasets.renaming import Renaming
from scenelens.datasets.results import Results
from scenelens.datasets.sample import DataSet
from scenelens.evaluation.detection import Outcomes
from scenelens.evaluation.graphs.recall import listed_triples, object_outcomes
from scenelens.runtime.model_folder import ModelFolder

FEWEST_BOXES = 5
BANDS = (70, 50, 30, 15, 0)

if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path)
    parser.add_argument("--work", type=Path, default=Path("work"), help="where the scenes are")
    arguments = parser.parse_args()
    vocabulary = ModelFolder().vocabulary
    renaming, photos = Renaming.to(vocabulary), []
    for name in ("vrd", "gqa", "coco"):
        data = read_data_set([arguments.data / f"graphs/{name}/dev.json"], renaming=renaming)
        results = Results(arguments.work / f"{name}-balanced-auto.jsonl", data.samples, renaming)
        boxed = DataSet.of(data.samples).classes
        for sample in filter(lambda each: each.objects, data.samples):
            found = listed_triples([x for x in results.of(sample).objects if x.label in boxed])
            photos.append(object_outcomes(sample, found))

    outcomes = Outcomes.joined(photos)
    areas, boxes = outcomes.average_precisions(), Counter(outcomes.true_classes.tolist())
    names = sorted(vocabulary.classes, key=lambda name: (-areas.get(name, 0), name))
    rows: dict[str, list[str]] = {f"{band} or more": [] for band in BANDS}
    rows |= {f"under {FEWEST_BOXES} boxes": [], "no boxes": []}
    for name in names:
        if not boxes[name]:
            rows["no boxes"].append(name)
            continue
        band = next(each for each in BANDS if round(areas[name]) >= each)
        row = f"{band} or more" if boxes[name] >= FEWEST_BOXES else f"under {FEWEST_BOXES} boxes"
        rows[row].append(f"{name} {areas[name]:.0f} ({boxes[name]})")
    print("| AP50 | class, AP50 (true boxes) |\n|---|---|")
    for row, cells in rows.items():
        print(f"| {row} | {', '.join(cells)} |")
