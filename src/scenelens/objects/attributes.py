"""The colours of things, and the actions of people and animals."""

from collections.abc import Sequence
from dataclasses import replace

import cv2
import numpy as np

from scenelens.core.arrays import FloatArray, at_odds
from scenelens.core.boxes import sizes
from scenelens.core.options import Listing
from scenelens.media import Photo
from scenelens.runtime.encoder import Features
from scenelens.runtime.model_folder import ModelFolder
from scenelens.runtime.network import Runtime
from scenelens.runtime.silhouettes import Silhouettes
from scenelens.scene.instances import Instances, column
from scenelens.vocabulary import meaning
from scenelens.vocabulary.meanings import rival_actions

HEAD = "attributes"
MOST_LISTED = 3
# Captions seldom call a road or a wall grey, so the head takes many for white, and needs more odds.
SURROUNDINGS_ODDS = 4.0
# A histogram has a bin for each hue at each saturation and value, and then the greys.
HUES, SATURATIONS, VALUES, GREYS = 18, (70, 150), (90, 170), 10
LEAST_CHROMA = 16
TINTS = HUES * (len(SATURATIONS) + 1) * (len(VALUES) + 1)
HISTOGRAM_WIDTH = TINTS + GREYS


def histograms(silhouettes: Silhouettes, photo: Photo) -> FloatArray:
    """The root of the share of each colour under each outline. -> (N, HISTOGRAM_WIDTH)."""
    hsv = cv2.cvtColor(silhouettes.sampled(photo.pixels), cv2.COLOR_RGB2HSV_FULL).astype(np.int32)
    hue, saturation, value = np.moveaxis(hsv, -1, 0)
    tints = hue * HUES // 256 * (len(SATURATIONS) + 1) + np.digitize(saturation, SATURATIONS)
    tints = tints * (len(VALUES) + 1) + np.digitize(value, VALUES)
    bins = np.where(saturation * value >= 255 * LEAST_CHROMA, tints, TINTS + value * GREYS // 256)
    return np.sqrt(silhouettes.shares(bins, HISTOGRAM_WIDTH))


def inputs(instances: Instances, photo: Photo, features: Features) -> dict[str, FloatArray]:
    """What the head is told of embedded instances. Each array has a row for each."""
    silhouettes = Silhouettes.of(instances)
    extents = sizes(silhouettes.boxes) * instances.size / max(instances.size)
    shapes = np.column_stack([np.log(extents + 0.01), silhouettes.masks.mean(axis=1)])
    return {
        "labels": instances.embeddings,
        "looks": silhouettes.pooled(features),
        "summaries": np.tile(features.summary, (len(instances), 1)).astype(np.float32),
        "shapes": shapes.astype(np.float32),
        "histograms": histograms(silhouettes, photo),
    }


def has_colours(label: str | None) -> bool:
    """A person's colour, or that of their skin, would be a guess at their origin."""
    means = meaning(label)
    return means.is_a("hair", "beard") or not means.is_a("person", "body part")


class AttributeClassifier:
    def __init__(self, model: ModelFolder, runtime: Runtime) -> None:
        self._entry = model.manifest.attributes or model.lacks(HEAD)
        self._head = runtime.head(model.graph(HEAD))

    def __call__(
        self, instances: Instances, photo: Photo, features: Features, listing: Listing
    ) -> Instances:
        """Embedded instances, with those colours and actions that are sure enough."""
        if not len(instances):
            return instances
        entry, labels = self._entry, instances.labels
        colours, actions = self._head(**inputs(instances, photo, features))
        least_colour, least_action = map(listing.threshold, (entry.min_colour, entry.min_action))
        return replace(
            instances,
            colours=column(
                _likeliest(entry.colours, chances, _least_for(label, least_colour))
                if has_colours(label)
                else ()
                for label, chances in zip(labels, colours, strict=True)
            ),
            actions=column(
                _at_once(_likeliest(entry.actions, chances, least_action))
                if meaning(label).acts
                else ()
                for label, chances in zip(labels, actions, strict=True)
            ),
        )


def _least_for(label: str | None, least: float) -> float:
    return at_odds(least, SURROUNDINGS_ODDS) if meaning(label).is_surroundings else least


def _likeliest(names: Sequence[str], chances: FloatArray, least: float) -> tuple[str, ...]:
    return tuple(names[i] for i in np.argsort(-chances)[:MOST_LISTED] if chances[i] >= least)


def _at_once(actions: Sequence[str]) -> tuple[str, ...]:
    """Without those that a likelier one rules out."""
    return tuple(
        action
        for place, action in enumerate(actions)
        if not any(rival_actions(action, other) for other in actions[:place])
    )
