from itertools import permutations

import numpy as np
import pytest

from scenelens import Options, Scene, SceneObject
from scenelens.key_relations.decoder import KeyDecoder
from scenelens.key_relations.selector import KeySelector
from scenelens.relations.graph import Graph
from scenelens.runtime.labels import LabelCoder
from scenelens.runtime.model_folder import ModelFolder
from scenelens.runtime.network import Runtime
from scenelens.scene.instances import Instances
from scenelens.training.folders import copy_heads
from scenelens.vocabulary import Vocabulary

RIDER = {
    "person": (0.4, 0.1, 0.6, 0.6),
    "shirt": (0.42, 0.2, 0.58, 0.4),
    "horse": (0.2, 0.3, 0.8, 0.95),
    "sky": (0, 0, 1, 0.4),
    "bottle": (0.9, 0.9, 0.92, 0.95),
}
RIDER_RELATIONS = [
    (0, "wearing", 1, 0.95),
    (3, "above", 2, 0.9),
    (4, "near", 2, 0.85),
    (0, "riding", 2, 0.7),
]


@pytest.fixture(scope="module")
def labels():
    return LabelCoder(ModelFolder(), Runtime())


@pytest.fixture(scope="module")
def selector():
    return KeySelector(ModelFolder(), Runtime())


def graph_of(relations):
    subjects, predicates, objects, scores = map(np.array, zip(*relations, strict=True))
    return Graph(np.c_[subjects, objects], predicates, scores)


@pytest.fixture(scope="module")
def select(labels, selector):
    def run(things, relations, using=selector, **options):
        things = list(things.items() if isinstance(things, dict) else things)
        objects = tuple(SceneObject(f"{n}{row}", n, 1, box) for row, (n, box) in enumerate(things))
        instances = labels.embedded(Instances.of(objects, (1, 1)))
        listed, key = using(graph_of(relations), instances, None, Options(**options).listing)
        return Scene(width=1, height=1, objects=objects, relations=listed, key_relations=key)

    return run


def predicates(relations):
    return [each.predicate for each in relations]


def test_the_point_comes_before_surer_details(select):
    key = predicates(select(RIDER, RIDER_RELATIONS).key_relations)
    assert key[0] == "riding"
    assert "near" not in key


def test_a_surrounding_that_training_never_boxed_can_come_first(select):
    things = {
        "zebra": (0.2, 0.2, 0.8, 0.9),
        "tail": (0.75, 0.4, 0.8, 0.7),
        "sky": (0, 0, 1, 0.3),
        "grass": (0, 0.4, 1, 1),
    }
    relations = [(0, "has", 1, 0.9), (2, "above", 0, 0.9), (0, "standing on", 3, 0.7)]
    assert select(things, relations).key_relations[0].predicate == "standing on"


def test_key_relations_alone_carry_attention_and_stand_in_the_list(select):
    scene = select(RIDER, RIDER_RELATIONS)
    assert {each for each in scene.relations if each.attention} == set(scene.key_relations)
    assert Scene.from_json(scene.to_json()) == scene
    for relation in scene.key_relations:
        for end in ("subject", "object"):
            weights = dict(getattr(relation.attention, end))
            assert getattr(relation, end) in weights
            assert sum(weights.values()) == pytest.approx(1, abs=0.05)
    assert scene.key_relations[0].attention.subject[0][0] == "person0"


@pytest.mark.parametrize("most", [0, 1])
def test_a_short_list_keeps_the_first_key_relation(select, most):
    scene = select(RIDER, RIDER_RELATIONS, max_relations=most)
    assert predicates(scene.relations) == predicates(scene.key_relations) == ["riding"][:most]


def test_the_order_of_the_objects_changes_nothing(select):
    backwards = [(4 - s, predicate, 4 - o, score) for s, predicate, o, score in RIDER_RELATIONS]
    found = select(list(RIDER.items())[::-1], backwards).key_relations
    assert predicates(found) == predicates(select(RIDER, RIDER_RELATIONS).key_relations)


def test_a_lone_relation_is_key_whatever_it_links(select):
    trees = [("tree", (0, 0, 0.5, 1)), ("tree", (0.5, 0.5, 0.5, 0.5))]
    (key,) = select(trees, [(1, "在", 0, 0.5)]).key_relations
    assert "tree1" in dict(key.attention.subject)
    assert "tree0" in dict(key.attention.object)


def test_in_a_crowd_a_relation_of_the_smallest_objects_is_still_found(select):
    sides = np.linspace(0.9, 0.01, 300)
    crowd = [("person", (0, 0, side, side)) for side in sides]
    (key,) = select(crowd, [(298, "near", 299, 0.9)]).key_relations
    assert key.subject == "person298"


def test_the_heads_serve_any_vocabulary_and_may_be_absent(select, tmp_path):
    folder = ModelFolder.create(tmp_path, Vocabulary((("猫",),), ("wear",)))
    confident = select(RIDER, RIDER_RELATIONS, KeySelector(folder, Runtime())).key_relations
    assert predicates(confident) == ["wearing", "above", "near", "riding"]
    copy_heads(ModelFolder(), folder, without=("labels", "objects", "relations"))
    copied = select(RIDER, RIDER_RELATIONS, KeySelector(folder, Runtime()))
    assert copied == select(RIDER, RIDER_RELATIONS)


def test_a_wide_beam_finds_the_decoders_most_probable_order(labels):
    instances = Instances.from_arrays((1, 1), [*RIDER], np.ones(5), np.array([*RIDER.values()]))
    decoder = KeyDecoder(ModelFolder(), Runtime())
    decoding = decoder(graph_of(RIDER_RELATIONS), labels.embedded(instances), None)

    def total(order):
        steps = [decoding.steps([order[:place]])[0].weights[:-1] for place in range(4)]
        return sum(
            step[c] - np.logaddexp.reduce(step) for step, c in zip(steps, order, strict=True)
        )

    assert decoding.search(24) == max(permutations(range(4)), key=total)
