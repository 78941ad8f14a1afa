"""`train graphs` and `evaluate graphs`, on the sample photos and on boxes without photos."""

import json
import subprocess
import sys

import numpy as np
import pytest

from scenelens import Analyzer, ModelError, Options
from scenelens.cli.analyze import SAMPLES
from scenelens.cli.graphs import _check_reports
from scenelens.cli.main import main
from scenelens.runtime.model_folder import ModelFolder

CUP, TABLE, BIKE, WHEEL = (
    (170, 15, 242, 290),
    (0, 0, 600, 400),
    (115, 75, 570, 375),
    (505, 265, 180, 185),
)
PLUGIN = """
from torch import nn

class Geometry(nn.Module):
    def __init__(self, classes, predicates):
        super().__init__()
        self.classes, self.pairs = nn.Linear(384, classes), nn.Linear(39, 1 + predicates)

    def forward(self, labels, boxes, appearances, pairs, geometry, unions, priors, class_pairs):
        logits = self.pairs(geometry)
        return self.classes(labels), logits[:, 0], logits[:, 1:]
"""


def coco(path, images):
    """`images` maps a name to its subject, predicate and object, or to None."""
    file = {key: [] for key in ("images", "annotations", "rel_annotations")}
    for name, triple in images.items():
        file["images"].append({"id": name, "file_name": name})
        if triple:
            (subject, predicate, object_), image = triple, {"image_id": name}
            for id_, (label, box) in enumerate([subject, object_]):
                file["annotations"].append({"id": id_, "category_id": label, "bbox": box} | image)
            file["rel_annotations"].append(
                {"subject_id": 0, "object_id": 1, "predicate_id": predicate} | image
            )
    for key, section, field in (
        ("categories", "annotations", "category_id"),
        ("rel_categories", "rel_annotations", "predicate_id"),
    ):
        file[key] = [{"id": name, "name": name} for name in {x[field] for x in file[section]}]
    path.write_text(json.dumps(file))
    return path


def stacks(path, count, seed=0, predicates=("atop", "beneath")):
    random, images = np.random.default_rng(seed), {"empty.jpg": None}
    for index in range(count):
        x, y = random.integers(40, size=2).tolist()
        boxes = [[x, y, 30, 20], [x, y + 20, 40, 25]][:: -1 if index % 2 else 1]
        images[f"{index}.jpg"] = ("crate", boxes[0]), predicates[index % 2], ("pallet", boxes[1])
    return coco(path, images)


def run(*arguments):
    return main([str(each) for each in arguments])


def evaluated(capsys, *arguments):
    capsys.readouterr()
    assert run("evaluate", "graphs", *arguments, "--json") == 0
    return json.loads(capsys.readouterr().out)


def recall(report, source=0):
    return report["scores"][source]["constrained"]["R@20"]["value"]


@pytest.fixture(scope="module")
def blind(tmp_path_factory):
    """Models of `crate atop pallet` and `crate beneath pallet`, trained without photos."""
    folder = tmp_path_factory.mktemp("blind")
    data = stacks(folder / "train.json", 80)
    for name, flags in {"ours": ["--width", 32, "--epochs", 8], "freq": []}.items():
        flags += ["--scratch", "--preset", name, "--learning-rate", 0.02]
        assert run("train", "graphs", data, "--out", folder / name, *flags) == 0
    stacks(folder / "test.json", 20, seed=1)
    return folder


def test_geometry_beats_frequency_by_a_paired_difference(blind, capsys, tmp_path):
    models = "--model", blind / "ours", "--against", blind / "freq"
    report = evaluated(capsys, blind / "test.json", "--task", "predcls", *models, "--out", tmp_path)
    assert [recall(report, each) for each in range(3)] == [100, 50, 50]
    assert (report["images"], report["images_without_relations"]) == (20, 1)
    assert report["scores"][1]["outcomes"]["predicate"]["value"] == 50
    assert json.loads((tmp_path / "report.json").read_text()) == report
    page = (tmp_path / "figures.html").read_text("utf-8")
    assert page.count("<svg") == 60
    assert "✓ atop" in page
    assert "✗ atop" in page or "✗ beneath" in page
    _check_reports(tmp_path)


@pytest.mark.parametrize("name", ["report.json", "figures.html"])
def test_another_programs_report_is_left_alone(tmp_path, capsys, name):
    (tmp_path / name).write_text('{"task": "mine"}')
    data = stacks(tmp_path / "data.json", 4)
    command = ["evaluate", "graphs", data, "--predictions", data, "--out", tmp_path]
    assert main(list(map(str, command))) == 2
    assert f"{name} is another program's" in capsys.readouterr().err
    assert (tmp_path / name).read_text() == '{"task": "mine"}'


def test_a_model_from_scratch_holds_nothing_shipped_and_says_what_it_lacks(blind, samples):
    assert {each.stem for each in (blind / "ours").iterdir()} == {"model", "labels", "relations"}
    analyzer = Analyzer(model=blind / "ours")
    boxes = {"crate": (100, 50, 400, 200), "pallet": (100, 200, 500, 390)}
    objects = [{"label": label, "box": box} for label, box in boxes.items()]
    scene = analyzer.analyze(samples["coffee"], objects=objects, options=Options(min_score=0))
    assert (scene.relations[0].predicate, scene.room) == ("atop", None)
    with pytest.raises(ModelError, match="has no detector"):
        analyzer.analyze(samples["coffee"])
    with pytest.raises(ModelError, match="cannot name a box"):
        analyzer.analyze(samples["coffee"], objects=[(0, 0, 50, 50)])


def test_labels_that_do_not_line_up_are_named(blind, capsys, tmp_path):
    data = stacks(tmp_path / "other.json", 4, predicates=("atop", "below"))
    command = data, "--task", "predcls", "--model", blind / "ours"
    assert run("evaluate", "graphs", *command) == 2
    assert "lacks: below." in capsys.readouterr().err
    assert recall(evaluated(capsys, *command, "--allow-unknown")) == 50
    (tmp_path / "names.json").write_text('{"predicates": {"below": "beneath"}}')
    assert recall(evaluated(capsys, *command, "--rename", tmp_path / "names.json")) == 100
    assert run("evaluate", "graphs", blind / "test.json", "--predictions", data) == 2
    assert "has predicates that the data set lacks: below." in capsys.readouterr().err


def test_a_name_to_rename_that_the_data_lacks_is_told(blind, capsys, tmp_path):
    (tmp_path / "names.json").write_text('{"predicates": {"benaeth": null}}')
    data = blind / "test.json", "--rename", tmp_path / "names.json"
    assert run("train", "graphs", *data, "--out", tmp_path / "model") == 2
    assert '"benaeth" among its predicates (but "beneath")' in capsys.readouterr().err
    assert run("evaluate", "graphs", *data, "--predictions", blind / "test.json") == 0
    assert '"benaeth"' in capsys.readouterr().err


def test_an_image_with_too_many_objects_is_not_evaluated(capsys, tmp_path):
    file = json.loads((path := stacks(tmp_path / "data.json", 1)).read_text())
    file["annotations"] += [file["annotations"][0] | {"id": 2 + each} for each in range(999)]
    path.write_text(json.dumps(file))
    assert run("evaluate", "graphs", path, "--predictions", path) == 2
    assert "1001 objects; the limit is 1000" in capsys.readouterr().err


def test_another_word_for_a_seen_triple_is_not_zero_shot(capsys, tmp_path):
    triple = ("man", (10, 10, 30, 60)), "wearing", ("hat", (15, 10, 15, 10))
    data = coco(tmp_path / "data.json", {"a.jpg": triple})
    assert evaluated(capsys, data, "--task", "predcls")["unseen_relations"] == 0


def test_validation_under_other_labels_is_refused(blind, capsys, tmp_path):
    other = "--validation", stacks(tmp_path / "other.json", 4, predicates=("over", "below"))
    assert run("train", "graphs", blind / "train.json", "--out", tmp_path / "model", *other) == 2
    assert "No relation of the validation data" in capsys.readouterr().err


def test_a_file_of_predictions_counts_the_images_that_it_lacks_as_missed(blind, capsys, tmp_path):
    half = stacks(tmp_path / "half.json", 10, seed=1)
    report = evaluated(capsys, blind / "test.json", "--predictions", half, "--protocol", "lu")
    assert recall(report) == 50
    assert report["average_precisions"] == [{"crate": 50, "pallet": 50}]
    assert run("evaluate", "graphs", blind / "test.json", "--predictions", half) == 0
    assert "mR@50" in capsys.readouterr().out


def test_a_plugin_trains_and_is_scored_on_another_detectors_boxes(blind, capsys, tmp_path):
    (tmp_path / "mine.py").write_text(PLUGIN)
    flags = "--network", f"{tmp_path}/mine.py:Geometry", "--learning-rate", 0.1, "--epochs", 4
    train, test, model = blind / "train.json", blind / "test.json", tmp_path / "model"
    assert run("train", "graphs", train, "--boxes", train, "--scratch", "--out", model, *flags) == 0
    assert recall(evaluated(capsys, test, "--model", model, "--boxes", test)) == 100


@pytest.mark.parametrize(
    ("flags", "cause"),
    [
        (["--device", "cuda:99"], "no device 'cuda:99'"),
        (["--network", "none.py:Net"], "existing FILE.py:CLASS"),
        (["--photos", SAMPLES], "such as empty.jpg, are not in"),
        (["--classes", 1], "no relation between two objects"),
        ([], "is in use"),
    ],
)
def test_training_that_cannot_work_is_refused_and_loses_nothing(blind, capsys, flags, cause):
    before = ModelFolder(blind / "ours").digest()
    assert run("train", "graphs", blind / "train.json", "--out", blind / "ours", *flags) == 2
    assert cause in capsys.readouterr().err
    assert ModelFolder(blind / "ours").digest() == before


def test_a_new_vocabulary_goes_from_photos_to_scenes_without_pytorch(tmp_path, capsys, samples):
    images = {
        "coffee.jpg": (("espresso", CUP), "served on", ("tabletop", TABLE)),
        "motorcycle.jpg": (("tyre", WHEEL), "fitted to", ("motorbike", BIKE)),
    }
    data, model = (coco(tmp_path / "data.json", images), "--photos", SAMPLES), tmp_path / "model"
    flags = "--crops", 0, "--detector-epochs", 25, "--epochs", 40
    assert run("train", "graphs", *data, "--out", model, *flags) == 0
    for task in ("sgcls", "sgdet"):
        assert recall(evaluated(capsys, *data, "--model", model, "--task", task)) == 100

    script = "import sys; sys.modules['torch'] = None; import scenelens.__main__"
    analyze = "analyze", samples["coffee"], "--model", model, "--jsonl", "-"
    scene = json.loads(subprocess.check_output([sys.executable, "-c", script, *analyze]))
    assert {each["label"] for each in scene["objects"]} == {"espresso", "tabletop"}
    assert scene["relations"][0]["predicate"] == "served on"
