"""Without a room. Placements in one are in test_furniture.py."""

from rendering import SIZE

from scenelens import Relation, SceneObject
from scenelens.room.estimator import Space
from scenelens.room.placement import find_placements


def placements(boxes, relations=()):
    objects = [SceneObject(name, name, 0.9, box) for name, box in boxes.items()]
    _, found = find_placements(objects, [Relation(*x, 0.5) for x in relations], Space(SIZE, None))
    return {each.object: each for each in found}
