"""The figures of an evaluation, as data and as text."""

from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass

from scenelens.evaluation.graphs.record import USUAL_RANK, Record
from scenelens.evaluation.metrics.intervals import Estimate
from scenelens.evaluation.metrics.tallies import Tally
from scenelens.views.phrases import printable

COLUMN = 22
Figures = dict[str, Estimate | None]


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
