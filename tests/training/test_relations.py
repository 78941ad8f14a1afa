from dataclasses import replace

import numpy as np
import pytest
import torch

from scenelens import InputError, Relation, Runtime, SceneObject
from scenelens.core.options import FOR_RECALL, PRESETS, Design
from scenelens.datasets.sample import Sample
from scenelens.relations.predictor import HEAD, RelationPredictor
from scenelens.runtime.labels import TABLES, LabelCoder
from scenelens.runtime.model_folder import UNCALIBRATED, ModelFolder
from scenelens.training.export import export_head
from scenelens.training.folders import Inheritance
from scenelens.training.loop import Schedule
from scenelens.training.plugins import Plugin
from scenelens.training.relations.examples import ExampleMaker, count_prior
from scenelens.training.relations.network import (
    RelationNetwork,
    example_inputs,
    export_relations,
    save_relations,
)
from scenelens.training.relations.train import Batcher, RelationTrainer, mirror_images
from scenelens.vocabulary import UNKNOWN, Vocabulary

SCHEDULE = Schedule(epochs=2, batch_size=2, learning_rate=1e-2, weight_decay=0)
TOP, BOTTOM, WHOLE = (20, 10, 60, 50), (20, 50, 80, 90), (0, 0, 100, 100)
VOCABULARY = Vocabulary((("cat",), ("box",), ("wall",)), ("on", "under"))


def small(design):
    return replace(design, width=32, pair_width=48)


def sample(things, *relations):
    objects = tuple(SceneObject(i, label, 1, box) for i, (label, box) in enumerate(things))
    return Sample("a.jpg", (100, 100), objects, tuple(Relation(*each, 1) for each in relations))


CASES = [
    sample([("cat", TOP), ("box", BOTTOM), ("wall", WHOLE)], (0, "on", 1)),
    sample([("cat", BOTTOM), ("box", TOP), ("wall", WHOLE)], (0, "under", 1)),
]


@pytest.fixture
def runtime(tmp_path):
    return Runtime(cache=tmp_path / "compiled")


@pytest.fixture
def model(tmp_path):
    folder = ModelFolder.create(tmp_path / "model", VOCABULARY)
    folder.save_tables(TABLES, vectors=np.eye(3, 384, dtype=np.float16))
    return folder


@pytest.fixture
def maker(model, runtime):
    return ExampleMaker(VOCABULARY, LabelCoder(model, runtime))


def graphs(design, cases, model, runtime, maker):
    examples = [maker.annotated(each) for each in cases]
    prior = count_prior((each.counts for each in examples), maker.labels)
    network = RelationTrainer(examples, prior, VOCABULARY.predicates, design).train(
        lambda: RelationNetwork(3, 2, len(prior.related.pairs), design),
        SCHEDULE,
        model.path / "run",
    )
    save_relations(network, prior, design, model, UNCALIBRATED, 0.5)
    predictor = RelationPredictor(model, runtime, maker.labels)
    return [predictor(maker.labels.embedded(each.instances()), None, FOR_RECALL) for each in CASES]


@pytest.mark.parametrize("preset", ["ours", "motifs", "paper"])
def test_each_network_learns_from_boxes_without_pixels(preset, model, runtime, maker):
    found = graphs(small(PRESETS[preset]), CASES * 40, model, runtime, maker)
    assert [(each.pairs[0].tolist(), each.predicates[0]) for each in found] == [
        ([0, 1], "on"),
        ([0, 1], "under"),
    ]
    # The hard filter is directed, and leaves the one pair of classes that was ever related.
    assert len(found[0].pairs) == (1 if preset == "paper" else 6)


def test_freq_gives_the_commonest_predicate_wherever_the_boxes_are(model, runtime, maker):
    found = graphs(PRESETS["freq"], [CASES[0], *[CASES[1]] * 3], model, runtime, maker)
    assert [each.predicates[0] for each in found] == ["under", "under"]


@pytest.mark.parametrize("preset", ["ours", "paper"])
def test_the_export_equals_the_original_at_any_length(tmp_path, runtime, preset):
    torch.manual_seed(0)
    network = RelationNetwork(5, 4, 3, small(PRESETS[preset]))
    export_head(network, example_inputs(4), ["a", "b", "c"], tmp_path / "head.onnx")
    exported = runtime.head(tmp_path / "head.onnx")
    for count in (1, 2, 17):
        inputs = {
            name: torch.randn([count if axis in axes else n for axis, n in enumerate(each.shape)])
            for name, (each, axes) in example_inputs(4).items()
        } | {"pairs": torch.randint(count, (count, 2)), "class_pairs": torch.randint(4, (count,))}
        outputs = exported(**{name: inputs[name].numpy() for name in exported.inputs})
        for found, expected in zip(outputs, network.eval()(**inputs), strict=True):
            np.testing.assert_allclose(found, expected.detach(), atol=5e-3)


def test_a_network_inherits_each_class_and_predicate_by_its_row(model):
    torch.manual_seed(0)
    parent = RelationNetwork(3, 2, 0, small(Design())).eval()
    export_head(parent, example_inputs(2), ["a", "b", "c"], model.graph(HEAD))
    inherit = Inheritance(model, {HEAD: np.array([2, 2, 0, 1])}, predicates=np.array([1, 0]))
    child = inherit(RelationNetwork(4, 2, 0, small(Design())), HEAD).eval()
    inputs = {name: each for name, (each, _) in example_inputs(2).items()}
    (classes, related, predicates), found = parent(**inputs), child(**inputs)
    expected = classes[..., [2, 2, 0, 1]], related, predicates.flip(1)
    torch.testing.assert_close(found, expected, atol=5e-3, rtol=0)


def test_an_image_is_left_out_of_its_own_priors(maker):
    examples = [maker.annotated(each) for each in CASES]
    both, other = (
        count_prior((x.counts for x in part), maker.labels) for part in (examples, examples[1:])
    )
    pair = np.array([[0, 1]])
    left_out = both(pair, examples[0].counts(pair))[0]
    assert left_out[1] > left_out[0]
    np.testing.assert_allclose(left_out[2:], other(pair)[0, 2:])


def test_detections_take_the_relations_of_the_objects_that_they_match(maker):
    things = [("box", BOTTOM), ("cat", BOTTOM), ("cat", (22, 10, 60, 52)), ("wall", TOP)]
    assert maker.detected(CASES[0], sample(things).objects).triples.tolist() == [[2, 0, 0]]


def test_a_mirror_swaps_left_and_right_or_is_not_used():
    names = ["to the left of", "on", "to the right of", "left of"]
    assert mirror_images(names).tolist() == [2, 1, 0, UNKNOWN]


def test_published_training_draws_256_pairs_a_quarter_related_at_most(maker):
    related = [(subject, "on", object_) for subject in range(10) for object_ in range(10, 20)]
    example = maker.annotated(sample([("cat", TOP)] * 30, *related))
    batcher = Batcher(count_prior([example.counts], maker.labels), PRESETS["motifs"], np.arange(2))
    batch = batcher([example], np.random.default_rng(0), naming=False)
    assert (len(batch.targets), batch.targets.sum()) == (256, 64)


MODULE = """
import torch
from torch import nn

class Mine(nn.Module):
    def __init__(self, classes, predicates):
        super().__init__()
        layer = nn.TransformerEncoderLayer(16, 4, 32, batch_first=True)
        self.box, self.context = nn.Linear(9, 16), nn.TransformerEncoder(layer, 2)
        self.classes, self.pair = nn.Linear(16, classes), nn.Linear(32, 1 + predicates)

    def forward(self, pairs, boxes):
        objects = self.context(self.box(boxes))
        logits = self.pair(objects.flatten(0, 1)[pairs].flatten(1))
        return self.classes(objects), logits[:, 0], logits[:, 1:]
"""


def plugin(folder, text):
    (folder / "mine.py").write_text(text)
    return Plugin.load(f"{folder}/mine.py:Mine")


def test_a_stock_transformer_gets_its_inputs_by_name_and_exports_at_any_size(tmp_path, runtime):
    mine = plugin(tmp_path, MODULE)
    mine.check(3, 2, runtime)
    export_relations(network := mine(3, 2), 2, tmp_path / "head.onnx")
    exported = runtime.head(tmp_path / "head.onnx")
    assert set(exported.inputs) == {"boxes", "pairs"}
    given = {name: each for name, (each, _) in example_inputs(2, objects=17, pairs=30).items()}
    outputs = exported(boxes=given["boxes"].numpy(), pairs=given["pairs"].numpy())
    for found, expected in zip(outputs, network.eval()(**given), strict=True):
        np.testing.assert_allclose(found, expected.detach(), atol=5e-3)


@pytest.mark.parametrize(
    ("sound", "faulty", "cause"),
    [
        ("box(boxes)", "box(boxes.reshape(1, len(boxes[0]), 9))", "any number of objects"),
        ("box(boxes)", "box(boxes * len(boxes[0]))", "any number of objects"),
        ("box(boxes)", "box(torch.lgamma(boxes + 2))", "lgamma"),
        ("pairs, boxes)", "pairs, boxes, masks)", "asks for the input 'masks'"),
        ("logits[:, 0]", "logits[:, :1]", "gives the shapes"),
    ],
)
def test_a_module_that_cannot_be_exported_is_refused(tmp_path, runtime, sound, faulty, cause):
    with pytest.raises(InputError, match=cause):
        plugin(tmp_path, MODULE.replace(sound, faulty)).check(3, 2, runtime)
