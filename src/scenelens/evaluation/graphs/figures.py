"""Predicted graphs beside the true one, with what is right and wrong marked."""

from collections.abc import Sequence
from dataclasses import dataclass, field

import numpy as np
from numpy.typing import ArrayLike

from scenelens.core.arrays import BoolArray
from scenelens.evaluation.graphs.record import USUAL_RANK
from scenelens.evaluation.graphs.sources import Image
from scenelens.evaluation.metrics.recall import Triples, overlaps, pair_overlaps
from scenelens.scene import Scene, SceneObject
from scenelens.views.graph_drawing import FAINT_INK, Edge, Node, graph_svg
from scenelens.views.palette import GREEN, SKY_BLUE, VERMILION
from scenelens.views.picture import draw
from scenelens.views.preview import jpeg
from scenelens.views.templates import rendered

FEWEST_DRAWN, MOST_DRAWN = 5, 25
PICTURE_SIDE = 640


@dataclass(frozen=True)
class _Figure:
    name: str
    picture: bytes | None
    graphs: list[str]


@dataclass
class Figures:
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
