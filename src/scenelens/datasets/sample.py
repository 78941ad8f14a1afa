"""One annotated image, and a data set of them."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from scenelens.core.arrays import Boxes
from scenelens.core.boxes import box_shares
from scenelens.core.errors import InputError
from scenelens.scene import Relation, SceneObject
from scenelens.scene.parts import MOST_OBJECTS


@dataclass(frozen=True)
class Sample:
    """`photo` is None where only the annotations are at hand, and `size` where none is stated."""

    name: str
    size: tuple[int, int] | None
    objects: tuple[SceneObject, ...]
    relations: tuple[Relation, ...] = ()
    captions: tuple[str, ...] = ()
    photo: Path | None = None

    def check_count(self) -> None:
        if len(self.objects) > MOST_OBJECTS:
            raise InputError(
                f"{self.name} has {len(self.objects)} objects; the limit is {MOST_OBJECTS}."
            )

    def check_labels(self) -> None:
        for each in self.objects:
            if not each.label:
                raise InputError(f"{self.name}: object {each.id} has no label. Give it a category.")

    def unit_boxes(self) -> Boxes:
        """The boxes in shares of the image."""
        assert self.size is not None
        return box_shares([each.box for each in self.objects], self.size)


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
