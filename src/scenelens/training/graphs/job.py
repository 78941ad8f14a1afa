"""The settings of one run."""

from dataclasses import dataclass
from pathlib import Path

from scenelens.core.presets import Design
from scenelens.datasets.results import Results
from scenelens.runtime.model_folder import ModelFolder
from scenelens.runtime.network import Runtime
from scenelens.training.features import FeatureCache
from scenelens.training.plugins import Plugin


@dataclass(frozen=True, kw_only=True)
class GraphJob:
    """Without a `start`, nothing of another model is used. `boxes` stand in for the detector.

    What is None is chosen by the design and by the number of images.
    """

    out: Path
    work: Path
    runtime: Runtime
    cache: FeatureCache
    start: ModelFolder | None
    design: Design
    plugin: Plugin | None = None
    boxes: Results | None = None
    epochs: int | None = None
    detector_epochs: int | None = None
    learning_rate: float | None = None
    crops: int = 1
    seed: int = 0
    device: str = "cpu"
