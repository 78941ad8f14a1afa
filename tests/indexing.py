"""Small collections whose every scene is known: a photo's grey level says what it shows."""

from pathlib import Path
from typing import NamedTuple

import numpy as np
from footage import grey, write_video
from PIL import Image

from scenelens import Index, Options, Relation, Runtime, Scene, SceneObject, update_index
from scenelens.objects.places import Setting
from scenelens.relations.graph import PairScores
from scenelens.runtime.model_folder import ModelFolder
from scenelens.scene.instances import Instances

LEVELS_APART = 16
# A digit tells two objects of one class apart.
SHOWN = {
    "nothing": [],
    "rider": [("person", "riding", "horse")],
    "groom": [("person", "next to", "horse")],
    "clock-up": [("clock", "above", "shelf")],
    "clock-down": [("shelf", "above", "clock")],
    "cyclist": [("person", "riding", "bicycle"), ("person", "wearing", "helmet")],
    "two-people": [("person1", "riding", "bicycle"), ("person2", "wearing", "helmet")],
    "bareheaded": [("person", "riding", "bicycle")],
    "cat": [("cat", "on", "couch")],
    "dog": [("dog", "under", "table")],
}


def pixels(name):
    return grey(LEVELS_APART * list(SHOWN).index(name))


def write_photos(folder, *names):
    """Each as `NAME.png`."""
    Path(folder).mkdir(parents=True, exist_ok=True)
    for name in names or SHOWN:
        Image.fromarray(pixels(name)).save(Path(folder, f"{name}.png"))
    return Path(folder)


def write_film(path, names):
    """A second of each, at two frames a second."""
    frames = [pixels(name) for name in names for _ in range(2)]
    return write_video(path, frames, [number / 2 for number in range(len(frames))])


class Seen(NamedTuple):
    scene: Scene
    objects: tuple
    related: PairScores
    setting: Setting | None = None


class GreyAnalyzer:
    """Sees what SHOWN says, with object n in the box (8 n, 4, 8 n + 16, 40)."""

    workers, runtime = 1, Runtime()

    def __init__(self, **options):
        self.options, self.model, self.seen = Options(**options), ModelFolder(), []

    def for_many(self):
        return self

    def select(self, prediction):
        return prediction[0]

    def guesses(self, prediction):
        scene, objects, related, _ = prediction
        return Instances.of(objects, (scene.width, scene.height)), related

    def predict(self, photo):
        self.seen.append((Path(photo.source).name, photo.time))
        triples = list(SHOWN.values())[round(photo.pixels.mean() / LEVELS_APART)]
        names = list(dict.fromkeys(name for each in triples for name in each[::2]))
        objects = tuple(
            SceneObject(row, name.rstrip("12"), 0.9, (8 * row, 4, 8 * row + 16, 40))
            for row, name in enumerate(names)
        )
        relations = tuple(Relation(names.index(s), p, names.index(o), 0.8) for s, p, o in triples)
        predicates = self.model.vocabulary.predicates
        pairs = np.array([(each.subject, each.object) for each in relations], int).reshape(-1, 2)
        chances = 0.5 * np.eye(len(predicates))[[predicates.index(p) for _, p, _ in triples]]
        scene = Scene(
            source=photo.source,
            time=photo.time,
            width=photo.width,
            height=photo.height,
            objects=objects,
            relations=relations,
        )
        return Seen(scene, objects, PairScores(pairs, chances))


def update(index, paths, analyzer=None, **options):
    return update_index(index, paths, analyzer or GreyAnalyzer(), graphs_only=True, **options)


def indexed(folder, *names):
    """An index of new photos in `folder`."""
    update(folder / "photos.db", write_photos(folder / "photos", *names))
    return Index(folder / "photos.db")


def stems(found):
    """Of hits or scenes."""
    return [Path(each.source).stem for each in found]
