"""Train the decision whether a photo shows a room.

Crops of panoramas and NYUv2 frames are rooms. Other photos are labelled by rule from their boxes,
or else model-labelled in room_labels.toml.
"""

import itertools
import tomllib
from pathlib import Path

import numpy as np
from graph_data import WITH_PHOTOS, read
from recipe import Recipe
from room_data import nyu_frames, panorama_crops

from scenelens.core.boxes import areas
from scenelens.datasets.sample import Sample
from scenelens.media import read_photo
from scenelens.room.estimator import GATE
from scenelens.training.logistic import fit_logistic
from scenelens.vocabulary import Vocabulary

OUTDOORS = (
    "sky, cloud, mountain, hill, street, road, sidewalk, grass, field, dirt, sand, beach, snow, "
    "wave, building, roof, tower, fence, car, bus, truck, train, boat, airplane, traffic light, "
    "fire hydrant, stop sign, parking meter, street light, horse, cow, sheep, elephant, zebra, "
    "giraffe, surfboard, skis, snowboard, kite, tennis racket, baseball bat, baseball glove"
)
FURNISHINGS = (
    "bed, couch, toilet, sink, oven, stove, microwave, refrigerator, cabinet, counter, shelf, "
    "desk, monitor, chair, lamp, floor, ceiling, curtain, mirror, pillow"
)
# A box of one of these that fills much of the photo makes it a close-up.
SUBJECTS = (
    "person, face, head, hand, shirt, cat, dog, bird, bear, teddy bear, plate, bowl, pizza, cake, "
    "sandwich, hot dog, donut, banana, apple, orange, broccoli, phone, keyboard, laptop, "
    "clock, vase"
)
CLOSE_UP_SHARE, DISTANT_SHARE = 0.35, 0.15
ONE_CROP_IN = 2
PENALTY = 0.01


def shows_room(sample: Sample, vocabulary: Vocabulary) -> bool | None:
    """None where the boxes leave it open."""
    classes = np.array([vocabulary.class_index(each.label or "") for each in sample.objects])
    outdoors, furnishings, subjects = (
        np.isin(classes, [vocabulary.class_index(name) for name in names.split(",")])
        for names in (OUTDOORS, FURNISHINGS, SUBJECTS)
    )
    closest = areas(sample.unit_boxes())[subjects].max(initial=0)
    furnished = len(set(classes[furnishings]))
    if furnished >= 3 and closest < DISTANT_SHARE and not outdoors.any():
        return True
    if furnished < 2 and (outdoors.any() or closest > CLOSE_UP_SHARE):
        return False
    return None


if __name__ == "__main__":
    recipe = Recipe.from_command_line(__doc__)
    # Crops are many and alike, and would outweigh the photos that people take.
    crops = itertools.islice(panorama_crops(recipe.data, "fit"), 0, None, ONE_CROP_IN)
    views = itertools.chain(nyu_frames(recipe.data, "fit"), crops)
    rows = [(recipe.cache.features(view.photo), True) for view in views]
    labels = tomllib.loads(Path(__file__).with_name("room_labels.toml").read_text())
    labelled = dict.fromkeys(labels["rooms"], True) | dict.fromkeys(labels["others"], False)
    for name in WITH_PHOTOS:
        for sample in read(recipe.data, name):
            answer = labelled.get(sample.photo.stem, shows_room(sample, recipe.model.vocabulary))
            if answer is not None:
                rows.append((recipe.cache.features(read_photo(sample.photo)), answer))
    summaries = np.array([features.load().summary for features, _ in rows])
    weights = fit_logistic(summaries, np.array([answer for _, answer in rows]), penalty=PENALTY)
    recipe.model.save_tables(GATE, weights=weights)
