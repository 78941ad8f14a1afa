"""The scene-graph paper's ablation, on VRD, as two Markdown tables.

Each model trains on `train_no_photos` with three seeds. PredCls is scored on `fit` and `dev`, and
SGDet on the DETECTIONS of `dev`: the scenes that accuracy.py writes for `vrd`.
"""

import argparse
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from scenelens import Runtime
from scenelens.core.options import PRESETS, Design
from scenelens.datasets.formats import read_data_set
from scenelens.datasets.renaming import Renaming
from scenelens.datasets.results import Results
from scenelens.datasets.sample import Sample
from scenelens.evaluation.graphs.recall import Record, scored_triples, true_triples
from scenelens.evaluation.intervals import Tally
from scenelens.relations.predictor import RelationScorer
from scenelens.runtime.labels import LabelCoder
from scenelens.runtime.model_folder import ModelFolder
from scenelens.training.loop import Schedule, checkpoint_path
from scenelens.training.relations.examples import MOST_DETECTED, ExampleMaker, count_prior
from scenelens.training.relations.network import RelationNetwork
from scenelens.training.relations.train import RelationTrainer

SEEDS = 3
SCHEDULE = Schedule(epochs=4, batch_size=32, learning_rate=5e-3, weight_decay=0.1)
# Narrow, so that all of it runs in minutes on a CPU.
SHARED = {"width": 64, "pair_width": 128, "pixels": False, "published_training": False}
MOTIFS = replace(PRESETS["motifs"], **SHARED)
DESIGNS = {
    "Neural Motifs": MOTIFS,
    "+ hard filter": replace(MOTIFS, pair_filter="hard"),
    "+ the paper's gate": replace(MOTIFS, gate="paper"),
    "+ both: the paper": replace(PRESETS["paper"], **SHARED),
    "ours": replace(PRESETS["ours"], **SHARED),
    "FREQ": PRESETS["freq"],
}


def figures(scorer: RelationScorer, images: Sequence[tuple[Sample, Sample]]) -> dict[str, Tally]:
    """`images` pairs each truth with the objects to relate."""
    record = Record("motifs")
    for truth, given in images:
        found = scorer(labels.embedded(given.instances()[:MOST_DETECTED]), None)
        record.add(true_triples(truth), scored_triples(given.objects, found, vocabulary.predicates))
    recalls, errors = record.recalls(constrained=True), record.by_outcome()
    return {name: recalls[name] for name in ("R@20", "R@50", "mR@50")} | {
        "R@50, no constraint": record.recalls(constrained=False)["R@50"],
        **{f"{name} errors": errors[name] for name in ("object", "predicate")},
    }


def trained(design: Design, seed: int) -> RelationScorer:
    trainer = RelationTrainer(examples, prior, vocabulary.predicates, design)
    sizes = len(vocabulary.classes), len(vocabulary.predicates), len(prior.related.pairs)
    schedule = replace(SCHEDULE, seed=seed)
    checkpoint = checkpoint_path(arguments.work, "ablation", design, schedule)
    return trainer.scorer(
        trainer.train(lambda: RelationNetwork(*sizes, design), schedule, checkpoint)
    )


def print_table(task: str, runs: dict[str, list[dict[str, Tally]]]) -> None:
    """The first row has figures, and each other its paired difference from that one."""
    means = {
        name: {k: Tally.mean([x[k] for x in each]) for k in each[0]} for name, each in runs.items()
    }
    first = next(iter(means.values()))
    print(
        f"\n| {task} | {' | '.join(first)} | R@50 of each seed |\n"
        + "|---" * (len(first) + 2)
        + "|"
    )
    for name, row in means.items():
        cells = [
            str(x.estimate() if row is first else x.gain_over(first[k])) for k, x in row.items()
        ]
        seeds = ", ".join(f"{each['R@50'].percentage():.1f}" for each in runs[name])
        print(f"| {name} | {' | '.join(cells)} | {seeds} |")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path)
    parser.add_argument("detections", type=Path)
    parser.add_argument("--work", type=Path, default=Path("work"), help="where checkpoints go")
    arguments = parser.parse_args()
    model = ModelFolder()
    vocabulary, labels = model.vocabulary, LabelCoder(model, Runtime())
    renaming = Renaming.to(vocabulary)
    train, fit, dev = (
        [x for x in read_data_set([path], renaming=renaming).samples if x.relations]
        for name in ("train_no_photos", "fit", "dev")
        for path in [arguments.data / f"graphs/vrd/{name}.json"]
    )
    examples = list(map(ExampleMaker(vocabulary, labels).annotated, train))
    prior = count_prior((each.counts for each in examples), labels)
    scorers = {
        name: [trained(design, seed) for seed in range(SEEDS if design.context else 1)]
        for name, design in DESIGNS.items()
    }
    detections = Results(arguments.detections, dev, renaming)
    tasks = {
        "PredCls": [(each, each) for each in fit + dev],
        "SGDet": [(each, detections.of(each)) for each in dev],
    }
    for task, images in tasks.items():
        print_table(
            task, {name: [figures(x, images) for x in each] for name, each in scorers.items()}
        )
