"""What the key-relation networks keep beside their weights, so that they suit any vocabulary."""

import json
from dataclasses import dataclass

import numpy as np

from scenelens.core.arrays import FloatArray
from scenelens.runtime.model_folder import ModelFolder

ENCODER, DECODER = "key_objects", "key_decoder"


@dataclass(frozen=True, eq=False)
class KeyTables:
    """`predicates` are the decoder's outputs, and `boxless` embeds the classes whose boxes it never
    saw. `in_view` is the share of photos that show each class, for training on other data.

    Networks that are `blind` have trained on no pixels, so those have no effect on them.
    """

    predicates: tuple[str, ...]
    boxless: FloatArray
    in_view: dict[str, float]
    blind: bool

    @classmethod
    def load(cls, model: ModelFolder) -> "KeyTables":
        tables = model.tables(DECODER)
        predicates, in_view = json.loads(tables["names"].tobytes())
        boxless = tables["boxless"].astype(np.float32)
        return cls(tuple(predicates), boxless, in_view, bool(tables.get("blind")))

    def save(self, model: ModelFolder) -> None:
        names = np.frombuffer(json.dumps([self.predicates, self.in_view]).encode(), np.uint8)
        boxless, blind = self.boxless.astype(np.float16), np.array([self.blind])
        model.save_tables(DECODER, names=names, boxless=boxless, blind=blind)
