from dataclasses import replace

import numpy as np

from scenelens import SceneObject
from scenelens.scene.instances import Instances

OBJECTS = (
    SceneObject("a", "cup", 0.5, (0, 10, 50, 20)),
    SceneObject(7, None, 1, (50, 0, 300, 40)),
)


def test_objects_come_back_as_they_went_in():
    assert Instances.of(OBJECTS, (100, 40)).objects() == OBJECTS
    assert Instances.of([], (100, 40)).objects() == ()


def test_slicing_keeps_the_rows_of_every_array_together():
    instances = replace(Instances.of(OBJECTS, (100, 40)), embeddings=np.eye(2))
    unnamed = instances[instances.unlabelled]
    assert unnamed.objects() == OBJECTS[1:]
    assert unnamed.embeddings.tolist() == [[0, 1]]
    assert unnamed.normalized_boxes.tolist() == [[0.5, 0, 1, 1]]
