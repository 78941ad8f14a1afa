"""Words for the whole photo: its place, and tags for events, weather, time and kind of picture."""

from dataclasses import dataclass

import numpy as np

from scenelens.core.arrays import FloatArray
from scenelens.core.options import Listing
from scenelens.runtime.encoder import CHANNELS, WIDTH, Features
from scenelens.runtime.model_folder import ModelFolder
from scenelens.runtime.network import Runtime
from scenelens.scene import Tag
from scenelens.scene.parts import SUREST_GUESS

HEAD = "places"
OVERVIEW_WIDTH = WIDTH + CHANNELS
SURELY_INDOORS = 0.85


def overview(features: Features) -> FloatArray:
    """The class token and the mean patch. -> (OVERVIEW_WIDTH,)."""
    return np.concatenate([features.summary, features.patches.mean(axis=(0, 1))], dtype=np.float32)


@dataclass(frozen=True)
class Setting:
    """The chance of each place and of each tag, and that the photo shows the inside of a room."""

    places: dict[str, float]
    tags: dict[str, float]
    indoors: float

    @property
    def is_graphic(self) -> bool:
        """Such a picture has no surroundings, though its white looks like a wall or like snow."""
        return sum(self.tags.get(kind, 0) for kind in ("document", "screenshot", "diagram")) > 0.5


class PlaceClassifier:
    def __init__(self, model: ModelFolder, runtime: Runtime) -> None:
        self._entry = model.manifest.places or model.lacks(HEAD)
        self._head = runtime.head(model.graph(HEAD))

    def __call__(self, features: Features) -> Setting:
        places, tags, indoors = (
            x[0].tolist() for x in self._head(overview=overview(features)[None])
        )
        entry = self._entry
        return Setting(
            dict(zip(entry.places, places, strict=True)),
            dict(zip(entry.tags, tags, strict=True)),
            indoors,
        )

    def listed(self, setting: Setting, listing: Listing) -> tuple[Tag | None, tuple[Tag, ...]]:
        """The narrowest sure place, and the sure tags. `min_score` can only make them fewer."""
        least_place, least_tag = (
            max(least, listing.threshold(0))
            for least in (self._entry.min_place, self._entry.min_tag)
        )
        tags = sorted(_tags(setting.tags, least_tag), key=lambda tag: -tag.score)
        return next(iter(_tags(setting.places, least_place)), None), tuple(tags)


def _tags(chances: dict[str, float], least: float) -> list[Tag]:
    return [
        Tag(label, round(min(x, SUREST_GUESS), 4)) for label, x in chances.items() if x >= least
    ]
