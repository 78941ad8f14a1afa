"""The result of an evaluation: its figures, and a page of predicted graphs beside the truth."""

from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field

import numpy as np
from numpy.typing import ArrayLike

from scenelens.core.arrays import BoolArray
from scenelens.evaluation.graphs.recall import USUAL_RANK, Record, Triples, overlaps, pair_overlaps
from scenelens.evaluation.graphs.sources import Image
from scenelens.evaluation.intervals import Estimate, Tally
from scenelens.scene import Scene, SceneObject
from scenelens.views.drawing import GREEN, SKY_BLUE, VERMILION
from scenelens.views.graph_drawing import FAINT_INK, Edge, Node, graph_svg
from scenelens.views.phrases import printable
from scenelens.views.picture import draw
from scenelens.views.preview import jpeg
from scenelens.views.templates import rendered

COLUMN = 22
Figures = dict[str, Estimate | None]

FEWEST_DRAWN, MOST_DRAWN = 5, 25
PICTURE_SIDE = 640


@dataclass(frozen=True)
class Scores:
    """Percentages with 95 % intervals. A figure with nothing to count is None."""

    name: str
    constrained: Figures
    unconstrained: Figures
    outcomes: Figures
    predicates: Figures


@dataclass(frozen=True)
class Report:
    """With two sources, `scores` ends with the paired difference: the first less the second.

    `average_precisions` has the AP50 of each class for each source, in SGDet.
    """

    task: str
    protocol: str
    images: int
    images_without_relations: int
    relations: dict[str, int]
    unseen_relations: int | None
    scores: list[Scores]
    average_precisions: list[dict[str, float]]

    def __str__(self) -> str:
        unseen = "" if self.unseen_relations is None else f"({self.unseen_relations} zero-shot) "
        lines = [
            f"{self.task}, {self.protocol} protocol: {sum(self.relations.values())} relations "
            f"{unseen}in {self.images} images; "
            f"{self.images_without_relations} more images have none",
            *(f"{letter}: {each.name}" for letter, each in zip("AB", self.scores, strict=False)),
        ]
        named = [
            {f"{name} ({count})": each.predicates[name] for name, count in self.relations.items()}
            for each in self.scores
        ]
        tables = {
            "with the graph constraint": [each.constrained for each in self.scores],
            "without it": [each.unconstrained for each in self.scores],
            f"outcomes at {USUAL_RANK}": [each.outcomes for each in self.scores],
            f"R@{USUAL_RANK} by predicate": named,
        }
        for title, columns in tables.items():
            lines += ["", _row(title, ["A", "B", "A - B"][: len(columns)])]
            lines += [_row(f"  {k}", [each[k] or "-" for each in columns]) for k in columns[0]]
        if means := [f"{sum(each.values()) / len(each):.1f}" for each in self.average_precisions]:
            lines += ["", _row("objects: mean AP50", means)]
        return "\n".join(map(printable, lines))


def _row(name: str, cells: Sequence[object]) -> str:
    return f"{name:<32}" + "".join(f"{cell!s:>{COLUMN}}" for cell in cells)


def relation_counts(record: Record) -> dict[str, int]:
    return dict(Counter(record["predicate"].tolist()).most_common())


def compared(names: Sequence[str], records: Sequence[Record]) -> list[Scores]:
    tables = [
        (each.recalls(True), each.recalls(False), each.by_outcome(), each.by_predicate())
        for each in records
    ]
    scores = [
        Scores(name, *(_figures(Tally.estimate, table) for table in found))
        for name, found in zip(names, tables, strict=True)
    ]
    if len(tables) == 2:
        gains = (_figures(Tally.gain_over, *both) for both in zip(*tables, strict=True))
        scores.append(Scores("difference", *gains))
    return scores


def _figures(figure: Callable[..., Estimate | None], *tables: Mapping[str, Tally]) -> Figures:
    return {name: figure(*(table[name] for table in tables)) for name in tables[0]}


@dataclass(frozen=True)
class _Figure:
    name: str
    picture: bytes | None
    graphs: list[str]


@dataclass
class ComparisonPage:
    """Watches an evaluation, and draws its first `count` images."""

    sources: Sequence[str]
    count: int
    _drawn: list[_Figure] = field(default_factory=list)

    def __call__(self, image: Image, truth: Triples, found: Sequence[Triples]) -> None:
        if len(self._drawn) < self.count:
            lists = [each.constrained() for each in found]
            shown = min(max(len(truth.pairs), FEWEST_DRAWN), MOST_DRAWN)
            graphs = [
                _true_graph(truth, lists[0][:USUAL_RANK]),
                *(_predicted_graph(truth, each[:shown]) for each in lists),
            ]
            self._drawn.append(_Figure(image.sample.name, _picture(image), graphs))

    def page(self) -> str:
        titles = ["The truth", *self.sources]
        return rendered("comparison.html", figures=self._drawn, titles=titles, rank=USUAL_RANK)


def _picture(image: Image) -> bytes | None:
    if not (image.photo and image.sample.size):
        return None
    photo = image.photo
    scale = photo.extent / (image.sample.size * 2)
    objects = tuple(
        SceneObject(row, each.label, 1.0, tuple((each.box * scale).tolist()))
        for row, each in enumerate(image.sample.objects)
    )
    scene = Scene(width=photo.width, height=photo.height, objects=objects)
    return jpeg(draw(photo, scene, PICTURE_SIDE))


def _hits(truth: Triples, found: Triples) -> BoolArray:
    return np.asarray(
        (pair_overlaps(truth, found) > 0) & (truth.predicates[:, None] == found.predicates)
    )


def _true_graph(truth: Triples, found: Triples) -> str:
    truth = truth[:MOST_DRAWN]
    hits = _hits(truth, found).any(axis=1)
    return _graph(truth, _names(truth), overlaps(truth, found).any(axis=1), hits, ~hits)


def _predicted_graph(truth: Triples, found: Triples) -> str:
    """An object that is right has the name of its true one."""
    fits = overlaps(truth, found)
    right = fits.any(axis=0)
    names = np.where(right, np.array(_names(truth))[fits.argmax(axis=0)], found.labels).tolist()
    hits, related = _hits(truth, found).any(axis=0), pair_overlaps(truth, found).any(axis=0)
    return _graph(found, names, right, hits, related & ~hits)


def _names(truth: Triples) -> list[str]:
    objects = (
        SceneObject(row, label, 1.0, (0, 0, 0, 0))
        for row, label in enumerate(truth.labels.tolist())
    )
    return list(Scene(width=1, height=1, objects=tuple(objects)).names().values())


def _graph(
    triples: Triples,
    names: Sequence[str],
    objects_right: ArrayLike,
    right: ArrayLike,
    wrong: ArrayLike,
) -> str:
    if not len(triples.pairs):
        return ""
    objects_right, right, wrong = map(np.asarray, (objects_right, right, wrong))
    rows, ends = np.unique(triples.pairs, return_inverse=True)
    nodes = [
        Node(names[row], SKY_BLUE) if objects_right[row] else Node(f"✗ {names[row]}", VERMILION)
        for row in rows
    ]
    marks = np.select([right, wrong], ["✓ ", "✗ "], "")
    colours = np.select([right, wrong], [GREEN, VERMILION], FAINT_INK)
    edges = [
        Edge(tail, head, f"{marks[i]}{triples.predicates[i]}", str(colours[i]), right[i], wrong[i])
        for i, (tail, head) in enumerate(ends.reshape(-1, 2).tolist())
    ]
    return graph_svg(nodes, edges)
