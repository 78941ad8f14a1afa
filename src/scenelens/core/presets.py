"""The switches of the relation network, and the settings that give each published model."""

from dataclasses import dataclass, replace
from typing import Literal

Gate = Literal["off", "paper", "full"]
PairFilter = Literal["off", "hard", "soft"]
FrequencyBias = Literal["off", "counted", "trained"]
Task = Literal["predcls", "sgcls", "sgdet"]
Protocol = Literal["motifs", "lu"]
Split = Literal["train", "validation", "test"]


@dataclass(frozen=True)
class Design:
    """Without `context`, the counts alone score a pair.

    `published_training` is that of Neural Motifs and the paper: SGD on 256 pairs an image, at most
    a quarter of them related, and no augmentation.
    """

    context: bool = True
    width: int = 128
    pair_width: int = 256
    object_layers: int = 1
    edge_layers: int = 1
    pixels: bool = True
    union: bool = False
    gate: Gate = "full"
    pair_filter: PairFilter = "soft"
    frequency_bias: FrequencyBias = "off"
    published_training: bool = False


MOTIFS = Design(
    width=512,
    pair_width=4096,
    object_layers=2,
    edge_layers=4,
    union=True,
    gate="off",
    pair_filter="off",
    frequency_bias="trained",
    published_training=True,
)
PRESETS = {
    "ours": Design(),
    "paper": replace(MOTIFS, gate="paper", pair_filter="hard"),
    "motifs": MOTIFS,
    "freq": Design(context=False, gate="off", pair_filter="off", frequency_bias="counted"),
}
