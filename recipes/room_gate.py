"""Train the decisions whether a photo shows a room, and whether it is sideways or upside down.

Crops of panoramas, NYUv2 frames and the houses' interiors are rooms. The houses' fronts, details
of outdoor photos and drawn pages are not. Other photos are labelled by rule from their boxes, or
else model-labelled in room_labels.toml.
"""

import itertools
import json
import string
import tomllib
from collections.abc import Iterator
from pathlib import Path

import cv2
import numpy as np
from graph_data import WITH_PHOTOS, read
from recipe import Recipe
from room_data import nyu_frames, panorama_crops

from scenelens.core.arrays import Pixels
from scenelens.core.boxes import areas
from scenelens.datasets.sample import Sample
from scenelens.media import Photo, read_photo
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
# Each of these sets has many photos that are alike, which would outweigh the others.
ONE_CROP_IN, ONE_FRAME_IN, ONE_HOUSE_IN = 7, 3, 5
PAGES = 100
# The share of the photos that are also shown turned.
TURNED_ROOMS, TURNED_OTHERS = 0.4, 0.1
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


def everyday_photos(recipe: Recipe) -> Iterator[tuple[Photo, bool]]:
    labels = tomllib.loads(Path(__file__).with_name("room_labels.toml").read_text())
    labelled = dict.fromkeys(labels["rooms"], True) | dict.fromkeys(labels["others"], False)
    for name in WITH_PHOTOS:
        for sample in read(recipe.data, name):
            answer = labelled.get(sample.photo.stem, shows_room(sample, recipe.model.vocabulary))
            if answer is not None:
                yield read_photo(sample.photo), answer


def house_photos(data: Path, random: np.random.Generator) -> Iterator[tuple[Photo, bool]]:
    """With each front come details of it: lawns, drives, outside walls and porches."""
    folder = data / "more" / "houses"
    for image in json.loads((folder / "fit.json").read_bytes())["images"][::ONE_HOUSE_IN]:
        photo = read_photo(folder / "fit_photos" / image["file_name"])
        yield photo, image["place"] != "outdoors"
        if image["place"] == "outdoors":
            for middle in (0.5, 0.6, 0.85):
                yield detail(photo.pixels, middle, random), False


def detail(pixels: Pixels, middle: float, random: np.random.Generator) -> Photo:
    """A small part of a photo, about `middle` of the way down."""
    share = random.uniform(0.15, 0.35)
    corner = min(middle - share / 2, 1 - share), random.uniform(0, 1 - share)
    (top, left), (height, width) = (np.array([corner, [share] * 2]) * pixels.shape[:2]).astype(int)
    return Photo.of(pixels[top : top + height, left : left + width])


def page(random: np.random.Generator) -> Photo:
    """Text in one or two columns, perhaps ruled, as a scan or lying aslant on a table."""
    width, height = ((620, 850), (850, 620), (900, 510))[random.integers(3)]
    paper, ink = random.integers(215, 256, 3).tolist(), random.integers(0, 90, 3).tolist()
    if random.random() < 0.15:
        paper, ink = ink, paper
    pixels = np.full((height, width, 3), paper, np.uint8)
    margin, step, columns, font = random.integers((20, 12, 1, 0), (90, 44, 3, 5)).tolist()
    span, ruled = (width - margin) // columns, random.random() < 0.3
    for left, y in itertools.product(range(margin, width, span), range(2 * margin, height, step)):
        column = pixels[: height - margin, left : left + span - margin]
        text = "".join(random.choice(list(string.ascii_lowercase + " " * 6), 140))
        if column.size and random.random() < 0.9:
            cv2.putText(column, text, (0, y), font, step / 42, ink, 1, cv2.LINE_AA)
        if column.size and ruled:
            cv2.rectangle(column, (0, 2 * margin - step), (span - margin - 1, y + 3), ink)
    if random.random() < 0.5:
        frame = np.array([[0, 0], [width, 0], [width, height], [0, height]], np.float32)
        moved = frame + (frame.mean(axis=0) - frame) * random.uniform(-0.1, 0.4, (4, 2))
        warp = cv2.getPerspectiveTransform(frame, moved.astype(np.float32))
        table = random.integers(40, 190, 3).tolist()
        pixels = cv2.warpPerspective(pixels, warp, (width, height), borderValue=table)
    return Photo.of(pixels)


def examples(recipe: Recipe) -> Iterator[tuple[Photo, bool, bool]]:
    """Each photo, whether it shows a room, and whether it is turned."""
    random = np.random.default_rng(0)
    views = itertools.chain(
        itertools.islice(panorama_crops(recipe.data, "fit"), 0, None, ONE_CROP_IN),
        itertools.islice(nyu_frames(recipe.data, "fit"), 0, None, ONE_FRAME_IN),
    )
    for photo, is_room in itertools.chain(
        ((view.photo, True) for view in views),
        house_photos(recipe.data, random),
        everyday_photos(recipe),
    ):
        yield photo, is_room, False
        if random.random() < (TURNED_ROOMS if is_room else TURNED_OTHERS):
            yield Photo.of(np.rot90(photo.pixels, random.integers(1, 4))), is_room, True
    for _ in range(PAGES):
        yield page(random), False, False


if __name__ == "__main__":
    recipe = Recipe.from_command_line(__doc__)
    rows = [
        (recipe.cache.features(photo).load().summary, *answers)
        for photo, *answers in examples(recipe)
    ]
    summaries, rooms, turned = map(np.array, zip(*rows, strict=True))
    recipe.model.save_tables(
        GATE,
        weights=fit_logistic(summaries[~turned], rooms[~turned], penalty=PENALTY),
        sideways=fit_logistic(summaries, turned, penalty=PENALTY),
    )
