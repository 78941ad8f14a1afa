"""Files that earlier versions wrote. A new format gets a new fixture, and the old ones stay."""

import json
import shutil
from dataclasses import replace

import numpy as np
import pytest
from PIL import Image, ImageDraw
from readers import FIXTURES
from safetensors.numpy import save_file

from scenelens import Analyzer, InputError, ModelError, Scene
from scenelens.runtime.model_folder import ModelFolder
from scenelens.training.folders import derived_folder
from scenelens.vocabulary import Vocabulary


def test_a_scene_of_schema_1_opens():
    scene = Scene.from_json((FIXTURES / "scene-1.json").read_bytes())
    assert scene.names() == {0: "cup", "t": "table"}
    assert scene.key_relations[0].attention.object == (("t", 1),)
    assert (scene.camera.focal_length, scene.room.box.front_wall) == (500, 5)
    assert scene.placements[0].support == "t"


@pytest.mark.parametrize(
    ("sound", "damaged"),
    [
        ('"focal_length": 500.0', '"focal_length": NaN'),
        ('"focal_length": 500.0', '"focal_length": 0'),
        ('"front_wall": 5.0', '"front_wall": 1e999'),
        ('"front_wall": 5.0', '"front_wall": "nan"'),
        ('"support": "t"', '"support": "gone"'),
        ('[["t", 1.0]]', '[["gone", 1.0]]'),
        ('"width": 640', '"width": 0'),
    ],
)
def test_a_scene_that_could_not_be_shown_or_written_again_is_refused(sound, damaged):
    with pytest.raises(InputError):
        Scene.from_json((FIXTURES / "scene-1.json").read_text().replace(sound, damaged))


def melon_on_crate():
    """As the photos that `model-1` was trained on, by version 0.1.0."""
    photo = Image.new("RGB", (320, 240), "white")
    ImageDraw.Draw(photo).ellipse((70, 40, 200, 110), "red")
    ImageDraw.Draw(photo).rectangle((60, 110, 230, 190), "blue")
    return photo


def test_a_model_folder_of_format_1_runs_unchanged_and_as_a_copy_in_format_2(tmp_path):
    old = ModelFolder(FIXTURES / "model-1")
    before = old.digest()
    with derived_folder(tmp_path / "new", old):
        pass
    scene, again = (
        Analyzer(model=path).analyze(melon_on_crate()) for path in (old.path, tmp_path / "new")
    )
    first, names = scene.relations[0], scene.names()
    assert (names[first.subject], first.predicate, names[first.object]) == (
        "melon",
        "atop",
        "crate",
    )
    assert again == scene
    assert json.loads((tmp_path / "new/model.json").read_bytes())["format"] == 2
    assert old.digest() == before


def test_format_1_gives_its_rows_and_its_packed_text_their_names(tmp_path):
    path = shutil.copytree(FIXTURES / "model-1", tmp_path / "model")
    detector = {
        "calibration": np.array([[1.0, 2], [3, 4], [5, 6]]),
        "least_score": np.array([0.4]),
        "detr_classes": np.array([-1, 1, 0]),
    }
    names = np.frombuffer(b'[["on"], {"sky": 0.5}]', np.uint8)
    decoder = {"names": names, "boxless": np.ones((1, 384)), "blind": np.array([True])}
    save_file(detector, path / "objects.safetensors")
    save_file(decoder, path / "key_decoder.safetensors")
    ModelFolder(path).save_entries()
    model = ModelFolder(path)
    objects, key = model.manifest.objects, model.manifest.key_decoder
    assert vars(objects.calibrations) == {"head": (1, 2), "head_on_coco": (3, 4), "detr": (5, 6)}
    assert objects.detr_classes == {1: "melon", 2: "crate"}
    assert (key.predicates, key.in_view, key.uses_pixels) == (("on",), {"sky": 0.5}, False)
    assert list(model.tables("key_decoder")) == ["boxless"]


def test_heads_keep_their_own_classes_in_a_larger_vocabulary(tmp_path):
    model = ModelFolder(shutil.copytree(FIXTURES / "model-1", tmp_path / "model"))
    scene = Analyzer(model=model.path).analyze(melon_on_crate())
    vectors, kinds = model.tables("labels")["vectors"], model.vocabulary.kinds
    model.save_entries(vocabulary=replace(model.vocabulary, kinds=(("gnu",), *kinds[::-1])))
    model.save_tables("labels", vectors=np.vstack([-vectors[:1], vectors[::-1]]))
    assert Analyzer(model=model.path).analyze(melon_on_crate()) == scene


def test_the_digest_covers_the_manifest(tmp_path):
    first, second = (
        ModelFolder.create(tmp_path / name, Vocabulary(((name,),), ())) for name in ("cat", "dog")
    )
    assert first.digest() != second.digest()


@pytest.mark.parametrize(
    ("manifest", "cause"),
    [
        ({"format": 3, "vocabulary": "changed"}, "format 3, .* Upgrade"),
        ({"encoder": "another/1"}, "another/1, .* Upgrade"),
    ],
)
def test_a_model_folder_of_another_version_is_refused(tmp_path, manifest, cause):
    path = shutil.copytree(FIXTURES / "model-1", tmp_path / "model") / "model.json"
    path.write_text(json.dumps(json.loads(path.read_bytes()) | manifest))
    with pytest.raises(ModelError, match=cause):
        Analyzer(model=path.parent)
