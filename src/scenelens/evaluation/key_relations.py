"""Compare ways of choosing key relations, on images with given boxes."""

from collections import defaultdict
from collections.abc import Collection, Hashable, Sequence
from dataclasses import dataclass

import numpy as np
from tqdm import tqdm

from scenelens.core.arrays import IntArray
from scenelens.core.boxes import areas
from scenelens.core.errors import InputError
from scenelens.datasets.photos import opened
from scenelens.datasets.sample import Sample
from scenelens.evaluation.intervals import Estimate, mean_estimate
from scenelens.key_relations.decoder import DECODER, KeyDecoder
from scenelens.key_relations.importance import Importance
from scenelens.key_relations.selector import BEAM_WIDTH, distinct
from scenelens.media import Photo
from scenelens.relations.predictor import RelationPredictor
from scenelens.runtime import once
from scenelens.runtime.encoder import Encoder
from scenelens.runtime.labels import LabelCoder
from scenelens.runtime.model_folder import ModelFolder
from scenelens.runtime.network import Runtime

CONFIDENT, LARGEST, RANKING, LISTED = "most confident", "largest pair", "pair ranking", "as listed"
NAME_WIDTH, COLUMN_WIDTH = 18, 20

KEY_RANKS = (1, 5)


@dataclass(frozen=True)
class KeyReport:
    """Each method's figures are means over the `images`, with 95 % intervals.

    `skipped` images have no pair that matters among their boxed objects. `ceiling` is the share of
    the images in which any relation that a scene may list is of such a pair.
    """

    images: int
    skipped: int
    pairs: int
    ceiling: float
    methods: dict[str, dict[str, Estimate | None]]

    def __str__(self) -> str:
        rows = {"": [*self.methods[CONFIDENT]]} | {
            name: [*map(str, figures.values())] for name, figures in self.methods.items()
        }
        lines = [
            name.ljust(NAME_WIDTH) + "".join(cell.rjust(COLUMN_WIDTH) for cell in cells)
            for name, cells in rows.items()
        ]
        opening = (
            f"{self.pairs} pairs that matter in {self.images} images; {self.skipped} more images "
            f"have none. P@1 can reach {self.ceiling:.1f} at most."
        )
        return "\n".join([opening, "", *lines])


class KeyEvaluation:
    """Every method chooses among the same relations, one for each two classes.

    The decoder is made to list five, except `as listed`, where it stops as it does in a scene.
    """

    def __init__(self, model: ModelFolder, runtime: Runtime, widths: Sequence[int]) -> None:
        self._labels = LabelCoder(model, runtime)
        self._encoder = once(lambda: Encoder(runtime))
        self._relations = RelationPredictor(model, runtime, self._labels)
        self._decoder = KeyDecoder(model, runtime) if model.has(DECODER) else None
        self._sees = self._relations.sees or bool(self._decoder and self._decoder.sees)
        self._beams = {f"decoder, beam {width}": width for width in widths}

    def __call__(self, samples: Sequence[Sample], importance: Importance) -> KeyReport:
        figures: dict[str, list[dict[str, float]]] = defaultdict(list)
        counts, reachable = [], []
        for each in tqdm(samples, "scoring", leave=False, disable=None):
            if not importance.is_told(each):
                continue
            sample, photo = opened(each)
            truth = importance(sample)
            if not (wanted := truth.among(len(sample.objects))):
                continue
            pairs, choices = self._choices(sample, photo)
            classes = [frozenset(truth.labels[end] for end in pair) for pair in pairs]
            for method, rows in choices.items():
                figures[method].append(agreement([classes[row] for row in rows], wanted))
            counts.append(len(wanted))
            reachable.append(not wanted.isdisjoint(classes))
        if not counts:
            raise InputError(importance.nothing_found)
        methods = {
            method: {k: mean_estimate(np.array([each[k] for each in found])) for k in found[0]}
            for method, found in figures.items()
        }
        ceiling = 100 * float(np.mean(reachable))
        return KeyReport(len(counts), len(samples) - len(counts), sum(counts), ceiling, methods)

    def _choices(self, sample: Sample, photo: Photo | None) -> tuple[IntArray, dict[str, IntArray]]:
        """The pairs of objects that a scene may relate, and the rows that each method picks."""
        instances = self._labels.embedded(sample.instances())
        features = self._encoder()(photo) if photo and self._sees else None
        graph = self._relations(instances, features)
        sizes = areas(instances.normalized_boxes)[graph.pairs].prod(axis=1)
        choices = {
            CONFIDENT: distinct(np.arange(len(sizes)), graph, instances.embeddings),
            LARGEST: distinct(np.argsort(-sizes, kind="stable"), graph, instances.embeddings),
        }
        if self._decoder is None:
            return graph.pairs, choices
        if not len(sizes):
            return graph.pairs, dict.fromkeys(
                [*choices, RANKING, *self._beams, LISTED], graph.pairs
            )
        decoding = self._decoder(graph, instances, features)
        rows = decoding.candidates.rows
        choices[RANKING] = rows[decoding.ranked()]
        for name, width in self._beams.items():
            choices[name] = rows[list(decoding.search(width))]
        return graph.pairs, choices | {
            LISTED: rows[list(decoding.search(BEAM_WIDTH, may_stop=True))]
        }


def agreement(listed: Sequence[Hashable], truth: Collection[Hashable]) -> dict[str, float]:
    """In percent, of the first k that are listed: P@k is the share of them that are true, and R@k
    the share of the true ones that are among them. An empty list scores 0."""
    hits = {k: [each in truth for each in listed[:k]] for k in KEY_RANKS}
    precisions = {f"P@{k}": 100 * sum(found) / max(len(found), 1) for k, found in hits.items()}
    return precisions | {f"R@{k}": 100 * sum(found) / len(truth) for k, found in hits.items()}
