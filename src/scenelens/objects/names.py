"""What a box holds, among many more names than a detector can tell apart."""

from collections import Counter
from collections.abc import Sequence

import numpy as np

from scenelens.core.arrays import BoolArray, Boxes, FloatArray
from scenelens.core.boxes import centres, middles, scaled, sizes
from scenelens.runtime.encoder import CHANNELS, WIDTH, Features
from scenelens.runtime.model_folder import ModelFolder
from scenelens.runtime.network import Runtime
from scenelens.vocabulary.meanings import TABLES, lineage

HEAD = "names"
CONTEXT_SCALE = 1.7
REGION_WIDTH = CHANNELS + WIDTH + 3
# The detector's class for whatever has no broader name among its others.
ANY_OBJECT = "object"
NAMES_WEIGHED = 10


def regions(features: Features, boxes: Boxes) -> FloatArray:
    """What is in each box, with most weight on its middle; what is around it; its size and height.

    Boxes are in shares of the photo. (N, 4) -> (N, REGION_WIDTH).
    """
    weights = (features.weights(boxes) + features.weights(middles(boxes))) / 2
    inside = weights @ features.patches.reshape(-1, CHANNELS)
    shape = np.column_stack([np.log(sizes(boxes).clip(0) + 0.01), 4 * centres(boxes)[:, 1] - 2])
    around = features.pooled(scaled(boxes, CONTEXT_SCALE))
    return np.hstack([inside, around, shape], dtype=np.float32)


class Namer:
    def __init__(self, model: ModelFolder, runtime: Runtime) -> None:
        self.entry = entry = model.manifest.names or model.lacks(HEAD)
        self._head = runtime.head(model.graph(HEAD), bf16=True)
        self._lineages = [lineage(name) or (name,) for name in entry.names]
        self._unsaid = {*entry.withheld, *(TABLES.names.vague - {*entry.names})}

    def chances(self, features: Features, boxes: Boxes) -> FloatArray:
        """Of each name, for each box in shares of the photo. -> (N, names)."""
        if not len(boxes):
            return np.zeros((0, len(self.entry.names)), np.float32)
        return np.asarray(self._head(regions=regions(features, boxes))[0])

    def under(self, name: str) -> BoolArray:
        """Which of the names are this one or narrower."""
        return np.array([name in line for line in self._lineages])

    def class_names(self, classes: Sequence[str]) -> BoolArray:
        """The names that each of a detector's classes stands for. -> (classes, names)."""
        known = set(classes)
        nearest = [next(filter(known.__contains__, x), ANY_OBJECT) for x in self._lineages]
        return np.asarray(np.array(classes)[:, None] == np.array(nearest))

    def label(self, chances: FloatArray, widest: str = ANY_OBJECT) -> tuple[str | None, float]:
        """The narrowest name that is sure, up to `widest`, and its chance given these (names,).

        If none is, it is the likeliest name that tells a reader anything, if there is one.
        """
        totals, best = Counter[str](), np.argpartition(-chances, NAMES_WEIGHED)[:NAMES_WEIGHED]
        for index in best:
            totals.update(dict.fromkeys(self._lineages[index], chances[index].item()))
        line = self._lineages[max(best, key=chances.__getitem__)]
        sayable = [name for name in line if name not in self._unsaid]
        for name in sayable:
            if name == widest or totals[name] >= self.entry.sure:
                return name, 1.0 if name == widest else totals[name]
        return (sayable[-1], totals[sayable[-1]]) if sayable else (None, 0.0)
