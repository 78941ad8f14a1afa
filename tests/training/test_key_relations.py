from dataclasses import replace

import numpy as np
import pytest
import torch

from scenelens import SceneObject
from scenelens.datasets.sample import Sample
from scenelens.key_relations.decoder import DECODER, ENCODER, KeyDecoder
from scenelens.key_relations.importance import Importance
from scenelens.relations.graph import Graph
from scenelens.relations.inputs import appearances
from scenelens.runtime.encoder import CHANNELS, WIDTH, Features
from scenelens.runtime.labels import LabelCoder
from scenelens.runtime.model_folder import ModelFolder
from scenelens.runtime.network import Runtime
from scenelens.scene.instances import Instances
from scenelens.training.key_relations.examples import KeyData
from scenelens.training.key_relations.network import KeyNetwork
from scenelens.training.key_relations.train import KeyTraining, export_key_relations

BOXES = np.array([[0, 0, 0.3, 1], [0.3, 0, 0.7, 1], [0.7, 0, 1, 1], [0, 0, 1, 1]])
ANIMALS = ["cat", "dog", "bird"]


@pytest.fixture(scope="module")
def labels():
    return LabelCoder(ModelFolder(), Runtime())


def data_of(vocabulary, *captions):
    """Three animals in each image, and no box for anything else."""
    objects = tuple(SceneObject(n, name, 1, tuple(BOXES[n])) for n, name in enumerate(ANIMALS))
    samples = [Sample("a.jpg", (1, 1), objects, captions=each) for each in captions]
    return KeyData.of(samples, Importance(samples, vocabulary, ranked=False), cache=None)


def trained(folder, vocabulary, labels, data, **settings):
    model = ModelFolder.create(folder / "model", vocabulary)
    KeyTraining(labels=labels, work=folder, epochs=25, **settings)(data, model)
    decoder = KeyDecoder(model, Runtime())

    def key(pairs, fourth="wall", features=None):
        graph = Graph(np.array(pairs), np.array(["near"] * len(pairs)), np.ones(len(pairs)))
        instances = Instances.from_arrays((1, 1), [*ANIMALS, fourth], np.ones(4), BOXES)
        return [
            pairs[each]
            for each in decoder(graph, labels.embedded(instances), features).search(
                3, may_stop=True
            )
        ]

    return key


def test_the_decoder_learns_the_order_and_when_to_stop(tmp_path, vocabulary, labels):
    captions = ("A cat near a wall.",) * 6 + ("A dog near a bird.",) * 2
    key = trained(tmp_path, vocabulary, labels, data_of(vocabulary, *[captions] * 24))
    assert key([(0, 1), (1, 2), (0, 2), (0, 3)]) == [(0, 3), (1, 2)]


def test_a_missing_box_does_not_give_the_answer_away(tmp_path, vocabulary, labels):
    # The sky and snow are named equally often, but the sky is always in view.
    usual = ("A dog near a bird.",)
    rare = [("A cat near the sky.",) * 5 + usual, ("A cat near snow.",) * 5 + usual]
    data = data_of(vocabulary, *rare * 4, *[usual] * 32)
    key = trained(tmp_path, vocabulary, labels, data, in_view={"sky": 1.0, "snow": 0.1})
    assert key([(0, 3), (1, 2)], "snow")[0] == (0, 3)
    assert key([(0, 3), (1, 2)], "sky")[0] == (1, 2)


def test_pixels_decide_where_labels_and_boxes_cannot(tmp_path, vocabulary, labels):
    patches = np.random.default_rng(0).normal(size=(2, 1, 3, CHANNELS))
    looks = [Features(each, np.zeros(WIDTH)) for each in patches]
    data = data_of(vocabulary, ("A cat near a dog.",), ("A dog near a bird.",))
    seen = [
        replace(example, appearances=appearances(features, example.boxes))
        for example, features in zip(data.examples, looks, strict=True)
    ]
    key = trained(tmp_path, vocabulary, labels, replace(data, examples=seen * 10))
    assert [key([(0, 1), (1, 2)], features=each)[0] for each in looks] == [(0, 1), (1, 2)]


@pytest.mark.parametrize(("objects", "sequences"), [(1, 1), (7, 4)])
def test_the_exported_networks_equal_the_originals(tmp_path, vocabulary, objects, sequences):
    torch.manual_seed(0)
    network, model = KeyNetwork(predicates=6), ModelFolder.create(tmp_path, vocabulary)
    export_key_relations(network, model)
    lengths = {"objects": objects, "sequences": sequences, "candidates": 9}
    for head, module in ((ENCODER, network.encoder), (DECODER, network.decoder)):
        inputs = {}
        for name, (example, axes) in module.example_inputs().items():
            shape = [lengths.get(axes.get(axis), size) for axis, size in enumerate(example.shape)]
            inputs[name] = (
                (torch.rand(shape) > 0.3).to(example.dtype)
                if name in ("predicates", "open_pairs")
                else torch.rand(shape) / 5
            )
        outputs = Runtime().head(model.graph(head))(**{k: v.numpy() for k, v in inputs.items()})
        for found, expected in zip(outputs, module(**inputs), strict=True):
            np.testing.assert_allclose(found, expected.detach(), rtol=1e-3, atol=5e-3)
