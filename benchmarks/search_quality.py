"""mAP@50 of search, over each triple that a data set annotates in three photos or more.

Each is asked as it is spelled there, and once in other words.
Queries for what no photo shows should give no hit.
"""

import argparse
import random
from collections import defaultdict
from pathlib import Path

import numpy as np

from scenelens import Index
from scenelens.datasets.coco import read_coco
from scenelens.runtime.model_folder import ModelFolder

TOP, LEAST_PHOTOS = 50, 3
Triple = tuple[str, str, str]

# Written by a language model. Many of these nouns are not in the parser's lists.
NOUNS = {
    "person": ["a man", "a woman", "somebody", "a young guy", "a person", "some people", "a chap"],
    "bag": ["a purse", "a shoulder bag"],
    "bench": ["a park bench"],
    "bicycle": ["his bike", "a bike"],
    "bottle": ["a water bottle", "bottles"],
    "building": ["a tall building", "the buildings"],
    "bus": ["a city bus", "buses"],
    "car": ["a motorcar", "parked cars"],
    "chair": ["a seat"],
    "coat": ["a winter coat"],
    "cup": ["a coffee mug"],
    "desk": ["an office desk", "a workstation"],
    "glasses": ["eyewear", "reading glasses", "specs"],
    "grass": ["a grassy lawn"],
    "hat": ["a cap", "headwear"],
    "helmet": ["a safety helmet", "helmets"],
    "jeans": ["blue jeans", "denim pants"],
    "laptop": ["a notebook PC"],
    "monitor": ["a screen"],
    "motorcycle": ["a motorbike", "her motorcycle"],
    "mountain": ["a mountain range"],
    "pants": ["long trousers", "slacks"],
    "paper": ["some papers"],
    "phone": ["a cell phone"],
    "road": ["the roadway"],
    "shirt": ["a top", "a tee shirt", "shirts"],
    "shoe": ["sneakers", "a pair of shoes"],
    "sky": ["the sky", "open sky"],
    "street": ["a city street", "the street"],
    "sunglasses": ["dark glasses", "sunglasses"],
    "truck": ["a pickup truck"],
    "umbrella": ["a brolly", "an umbrella"],
    "wheel": ["tires", "a wheel"],
}
SENTENCES = {
    "above": ["{} stretching over {}", "{1} with {0} above", "{1} under {0}"],
    "behind": ["{} that is behind {}", "{1} in front of {0}", "{} at the back of {}"],
    "beside": ["{} at the side of {}"],
    "by": ["{} near {}"],
    "carrying": ["{} who carries {}"],
    "has": ["{} having {}", "{} with {}", "{1} belonging to {0}"],
    "holding": ["{} holds {}", "{1} being held by {0}"],
    "in front of": ["{} posing in front of {}", "{} ahead of {}"],
    "near": ["{} not far from {}"],
    "next to": ["{} by {}", "{} side by side with {}"],
    "on": ["{} on {}", "show me {} on {}", "{} that is on {}", "pictures where {} is on {}"],
    "over": ["{} up above {}"],
    "sitting on": ["{} sits in {}"],
    "under": ["{} beneath {}", "{} down below {}"],
    "wearing": ["{} in {}", "{} wears {}", "{} who has {} on", "{1} being worn by {0}"],
}

# Written by a language model before any threshold was chosen. No photo of VRD is known to show one.
ABSENT = [
    *("a forklift", "fireworks", "a hot air balloon", "a penguin", "a tiger"),
    *("an accordion", "a windmill", "a volcano erupting", "a submarine", "a chess board"),
    *("a kangaroo", "a harp", "an igloo", "a microscope", "a flamingo"),
    *("sushi", "a wedding cake", "an astronaut on the moon", "a coral reef", "a sewing machine"),
    *("a child on a swing", "a man riding a camel", "a dog driving a car"),
    *("a cat wearing sunglasses", "a person riding a giraffe", "an elephant on a bed"),
    *("a horse in a kitchen", "a woman playing a violin", "a man holding a snake"),
    *("a monkey on a bicycle", "a car on a table", "a bus in the water"),
    *("a laptop under an elephant", "a bear eating a pizza", "a sheep on a couch"),
    *("a man juggling torches", "a person holding a theremin", "a purple cow"),
    *("a zebra next to a train", "a dog jumping in a library"),
]


def relevant_photos(truth: Path) -> dict[Triple, set[str]]:
    vocabulary, photos = ModelFolder().vocabulary, defaultdict(set)
    for sample in read_coco(truth, None):
        names = {
            each.id: vocabulary.classes[vocabulary.class_index(each.label)]
            for each in sample.objects
        }
        for each in sample.relations:
            predicate = vocabulary.predicates[vocabulary.predicate_index(each.predicate)]
            photos[names[each.subject], predicate, names[each.object]].add(Path(sample.name).stem)
    return {triple: stems for triple, stems in sorted(photos.items()) if len(stems) >= LEAST_PHOTOS}


def paraphrase(triple: Triple) -> str:
    subject, predicate, object_ = triple
    choose = random.Random(" ".join(triple)).choice
    ends = [choose(NOUNS.get(name, [f"the {name}"])) for name in (subject, object_)]
    return choose(SENTENCES.get(predicate, [f"{{}} {predicate} {{}}"])).format(*ends)


def mean_precision(index: Index, queries: list[tuple[str, set[str]]], **options: bool) -> float:
    precisions = []
    for query, relevant in queries:
        hits = index.search(query, TOP, **options)
        ranks = 1 + np.flatnonzero([Path(hit.source).stem in relevant for hit in hits])
        precisions.append((np.arange(1, len(ranks) + 1) / ranks).sum() / len(relevant))
    return 100 * float(np.mean(precisions))


def report(index: Index, truth: Path) -> None:
    relevant = relevant_photos(truth)
    print(f"{len(relevant)} queries, {len(index)} photos\n{'':14} as spelled  in other words")
    wordings = [
        [(worded(triple), stems) for triple, stems in relevant.items()]
        for worded in (" ".join, paraphrase)
    ]
    for name, options in (
        ("closest", {"closest": True}),
        ("matches", {}),
        ("graphs alone", {"graphs_only": True}),
    ):
        figures = (f"{mean_precision(index, each, **options):10.1f}" for each in wordings)
        print(f"{name:14}", *figures)
    found = [query for query in ABSENT if index.search(query, 1)]
    print(f"{len(ABSENT) - len(found)} of {len(ABSENT)} absent queries have no hit, unlike {found}")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("db", type=Path, help="an index of the data set's photos")
    parser.add_argument("truth", type=Path, help="COCO JSON with relations, in VRD's vocabulary")
    arguments = parser.parse_args()
    report(Index(arguments.db), arguments.truth)
