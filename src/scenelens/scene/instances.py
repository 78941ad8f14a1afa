"""The objects of one photo as arrays, as they pass from stage to stage."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from typing import Any

import numpy as np
from numpy.typing import NDArray

from scenelens.core.arrays import BoolArray, Boxes, FloatArray, IntArray
from scenelens.core.boxes import normalized_boxes
from scenelens.scene.parts import SceneObject


def column(values: Iterable[Any]) -> NDArray[np.object_]:
    """An entry for each value, even where they are tuples."""
    return np.fromiter(values, object)


@dataclass(frozen=True, eq=False)
class Instances:
    """Every array has a row for each object, and `instances[rows]` slices them all.

    A stage adds what it finds with `dataclasses.replace`, and `objects` hands it to the scene.
    """

    size: tuple[int, int]
    """The upright photo's width and height."""
    ids: NDArray[np.object_]
    labels: NDArray[np.object_]
    """Any text, or None for a box that is still to be named."""
    scores: FloatArray
    boxes: Boxes
    """In the photo's pixels."""
    label_chances: FloatArray
    """The chance that a guessed label is right. It is 1 where `scores` covers the label."""
    embeddings: FloatArray
    """Of the labels. It has no columns until `LabelCoder.embedded` fills it."""
    broader: NDArray[np.object_]
    outlines: NDArray[np.object_]
    colours: NDArray[np.object_]
    actions: NDArray[np.object_]

    @classmethod
    def from_arrays(
        cls, size: tuple[int, int], labels: Sequence[str | None], scores: FloatArray, boxes: Boxes
    ) -> "Instances":
        """Their ids are their rows."""
        count = len(labels)
        ids, names = np.arange(count).astype(object), np.array(labels, object)
        chances, embeddings, none = np.ones(count), np.zeros((count, 0)), column([()] * count)
        return cls(size, ids, names, scores, boxes, chances, embeddings, none, none, none, none)

    @classmethod
    def of(cls, objects: Sequence[SceneObject], size: tuple[int, int]) -> "Instances":
        scores = np.array([each.score for each in objects], float)
        boxes = np.array([each.box for each in objects], float).reshape(-1, 4)
        instances = cls.from_arrays(size, [each.label for each in objects], scores, boxes)
        ids, outlines = column(x.id for x in objects), column(x.outline for x in objects)
        return replace(instances, ids=ids, outlines=outlines)

    def objects(self) -> tuple[SceneObject, ...]:
        scores = np.where(self.label_chances < 1, self.joint_scores.round(4), self.scores)
        return tuple(
            SceneObject(
                id=self.ids[row],
                label=self.labels[row],
                score=scores[row].item(),
                box=tuple(self.boxes[row].tolist()),
                broader=self.broader[row],
                outline=self.outlines[row],
                colours=self.colours[row],
                actions=self.actions[row],
            )
            for row in range(len(self))
        )

    def __len__(self) -> int:
        return len(self.ids)

    def __getitem__(self, rows: IntArray | BoolArray | slice) -> "Instances":
        return replace(self, **{name: each[rows] for name, each in self._arrays().items()})

    def joined(self, others: "Instances") -> "Instances":
        both: dict[str, Any] = {
            name: np.concatenate([each, vars(others)[name]])
            for name, each in self._arrays().items()
        }
        return replace(self, **both)

    def _arrays(self) -> dict[str, Any]:
        return {name: each for name, each in vars(self).items() if isinstance(each, np.ndarray)}

    @property
    def normalized_boxes(self) -> Boxes:
        """From 0 to 1 across the photo, as the networks take them."""
        return normalized_boxes(self.boxes, self.size)

    @property
    def unlabelled(self) -> BoolArray:
        return np.array([label is None for label in self.labels], bool)

    @property
    def joint_scores(self) -> FloatArray:
        """The chance that both the box and the label are right."""
        return self.scores * self.label_chances
