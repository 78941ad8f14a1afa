"""Annotated images, and data sets that make them on demand."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Literal, TypeVar

from scenelens.core.arrays import Boxes
from scenelens.core.boxes import normalized_boxes
from scenelens.core.errors import InputError
from scenelens.scene import Relation, SceneObject
from scenelens.scene.instances import Instances
from scenelens.scene.parts import MOST_OBJECTS

Entry = TypeVar("Entry")
Source = TypeVar("Source")


@dataclass(frozen=True)
class Sample:
    """`photo` is None where only the annotations are at hand, and `size` where none is stated.

    `crowds` box many of a class at once. They are not objects, and only AP takes them into account.
    `segmentations` are COCO's, undecoded, one for each object; only a box file keeps them.
    `if_size_differs` says what the boxes are for if the photo has another shape than `size`.
    """

    name: str
    size: tuple[int, int] | None
    objects: tuple[SceneObject, ...]
    relations: tuple[Relation, ...] = ()
    captions: tuple[str, ...] = ()
    photo: Path | None = None
    crowds: tuple[SceneObject, ...] = ()
    segmentations: tuple[object, ...] = ()
    if_size_differs: Literal["another photo", "its pixels", "its long side"] = "another photo"

    def check_count(self) -> None:
        if len(self.objects) > MOST_OBJECTS:
            raise InputError(
                f"{self.name} has {len(self.objects)} objects; the limit is {MOST_OBJECTS}."
            )

    def check_labels(self) -> None:
        for each in self.objects:
            if not each.label:
                raise InputError(f"{self.name}: object {each.id} has no label. Give it a category.")

    def instances(self) -> Instances:
        assert self.size is not None
        return Instances.of(self.objects, self.size)

    def unit_boxes(self) -> Boxes:
        """The boxes, normalized to 0..1 by the image's size."""
        assert self.size is not None
        return normalized_boxes([each.box for each in self.objects], self.size)


@dataclass(frozen=True)
class DataSet:
    """`classes` and `predicates` are all that its files declare, used or not."""

    samples: Sequence[Sample]
    classes: frozenset[str]
    predicates: frozenset[str]

    @classmethod
    def of(cls, samples: Sequence[Sample]) -> "DataSet":
        """For a format that declares no vocabulary."""
        classes = {each.label for sample in samples for each in sample.objects if each.label}
        predicates = {each.predicate for sample in samples for each in sample.relations}
        return cls(samples, frozenset(classes), frozenset(predicates))


class OnDemand(Sequence[Entry]):
    """Makes each entry when it is asked for, so that its length costs no memory."""

    def __init__(self, length: int, make: Callable[[int], Entry]) -> None:
        self._rows, self._make = range(length), make

    def __len__(self) -> int:
        return len(self._rows)

    def __getitem__(self, index: Any) -> Any:
        return self._make(self._rows[index])


def mapped(change: Callable[[Source], Entry], entries: Sequence[Source]) -> OnDemand[Entry]:
    return OnDemand(len(entries), lambda row: change(entries[row]))


def joined(parts: Sequence[Sequence[Entry]]) -> OnDemand[Entry]:
    def entry(row: int) -> Entry:
        for part in parts:
            if row < len(part):
                break
            row -= len(part)
        return part[row]

    return OnDemand(sum(map(len, parts)), entry)
