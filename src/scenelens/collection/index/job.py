"""The work that indexing does on each photo, here or on a worker of a cluster."""

from functools import lru_cache
from threading import Lock

from scenelens.collection.index.guesses import guesses_of
from scenelens.collection.index.records import (
    Record,
    box_table,
    facts_of,
    packed_scene,
    packed_vector,
)
from scenelens.media import Photo
from scenelens.pipeline.analyzer import Analyzer
from scenelens.runtime.backbones import ImageTower

_loading = Lock()
_image_tower = lru_cache(maxsize=1)(ImageTower)


def record_of(analyzer: Analyzer, photo: Photo, *, graphs_only: bool) -> Record:
    vocabulary, vector = analyzer.model.vocabulary, None
    if not graphs_only:
        with _loading:
            tower = _image_tower(analyzer.runtime)
        vector = packed_vector(tower(photo))
    prediction = analyzer.predict(photo)
    scene, (instances, related) = analyzer.select(prediction), analyzer.guesses(prediction)
    objects = instances.objects()
    boxes = box_table(objects, scene, vocabulary)
    return Record(
        time=scene.time,
        scene=packed_scene(scene),
        facts=facts_of(scene, vocabulary),
        boxes=boxes.tobytes(),
        guesses=guesses_of(boxes, related.pairs, related.chances),
        vector=vector,
    )
