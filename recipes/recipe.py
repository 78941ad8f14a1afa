"""What every recipe is given: the data, a folder for work in progress, and the model to write."""

import argparse
import logging
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from scenelens.runtime.model_folder import BUILT_IN, ModelFolder
from scenelens.runtime.network import Runtime
from scenelens.training.features import FeatureCache


@dataclass(frozen=True)
class Recipe:
    data: Path
    work: Path
    out: Path
    runtime: Runtime

    @classmethod
    def from_command_line(cls, description: str | None) -> "Recipe":
        parser = argparse.ArgumentParser(description=description)
        parser.add_argument("data", type=Path, help="the data folder, as in docs/recipes.md")
        parser.add_argument("--work", type=Path, default=Path("work"), help="caches, checkpoints")
        parser.add_argument("--out", type=Path, default=BUILT_IN, help="the model folder")
        logging.basicConfig(format="%(asctime)s %(message)s", datefmt="%X")
        logging.getLogger("scenelens").setLevel(logging.INFO)
        # Heads learn from the features that most CPUs give them. The others round alike, in floats.
        return cls(**vars(parser.parse_args()), runtime=Runtime(precision="int8", threads=1))

    @cached_property
    def model(self) -> ModelFolder:
        return ModelFolder(self.out)

    @cached_property
    def cache(self) -> FeatureCache:
        return FeatureCache(self.work / "features", self.runtime)
