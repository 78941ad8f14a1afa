from dataclasses import replace

import numpy as np

from scenelens import SceneObject
from scenelens.relations.graph import Graph
from scenelens.relations.supports import with_supports
from scenelens.scene.instances import Instances, column

LEFT = (((0, 50), (50, 50), (50, 100), (0, 100)),)
RIGHT = (((50, 50), (100, 50), (100, 100), (50, 100)),)


def supports(box, actions=()):
    """Both surroundings have one box, so only their outlines tell them apart."""
    objects = [
        SceneObject(0, "dog", 1, box),
        SceneObject(1, "grass", 1, (0, 50, 100, 100), outline=LEFT),
        SceneObject(2, "water", 1, (0, 50, 100, 100), outline=RIGHT),
    ]
    instances = replace(Instances.of(objects, (100, 100)), actions=column([actions, (), ()]))
    graph = Graph(np.array([[0, 1], [0, 2]]), np.array(["near", "near"]), np.full(2, 0.1))
    graph = with_supports(graph, instances)
    sure = graph[graph.scores > 0.83].relations(instances)
    return [(each.predicate, objects[each.object].label) for each in sure]


def test_a_dog_is_on_what_lies_under_its_feet():
    assert supports((10, 40, 30, 80)) == [("on", "grass")]
    assert supports((60, 40, 80, 80)) == [("in", "water")]


def test_nothing_bears_a_dog_in_the_air():
    assert supports((10, 10, 30, 30)) == []
    assert supports((10, 40, 30, 80), actions=("jumping",)) == []
