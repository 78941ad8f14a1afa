"""What the key-relation networks keep beside their weights, so that they suit any vocabulary."""

import json
from dataclasses import dataclass

import numpy as np

from scenelens.arrays import FloatArray
from scenelens.runtime.model_folder import ModelFolder

ENCODER, DECODER = "key_objects", "key_decoder"


@dataclass(frozen=True, eq=False)
class KeyTables:
    """`predicates` are the decoder's outputs, and `boxless` embeds the classes whose boxes it never
    saw. `in_view` is the share of photos that show each class, for training on other data."""

    predicates: tuple[str, ...]
    boxless: FloatArray
    in_view: dict[str, float]

    @classmethod
    def load(cls, model: ModelFolder) -> "KeyTables":
        tables = model.tables(DECODER)
        predicates, in_view = json.loads(tables["names"].tobytes())
        return cls(tuple(predicates), tables["boxless"].astype(np.float32), in_view)

    def save(self, model: ModelFolder) -> None:
        names = np.frombuffer(json.dumps([self.predicates, self.in_view]).encode(), np.uint8)
        model.save_tables(DECODER, names=names, boxless=self.boxless.astype(np.float16))
