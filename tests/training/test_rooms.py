import json

import numpy as np
import pytest
from PIL import Image
from rendering import camera_of, rendered, true_maps
from room_context import ContextExample, train_context

from scenelens import Analyzer, Options, Runtime
from scenelens.cli.main import main
from scenelens.datasets.panoramas import RoomView
from scenelens.datasets.rooms import LSUN_FACES, LabelledRoom
from scenelens.room.cues import GROUP_OF_CUE, Evidence
from scenelens.room.estimator import CONTEXT, LAYOUT
from scenelens.room.maps import RoomMaps
from scenelens.runtime.encoder import CHANNELS
from scenelens.runtime.model_folder import ModelFolder
from scenelens.scene.room import CLUTTER, FRONT, LEFT, RIGHT, WALL, faces_met
from scenelens.training.features import StoredFeatures
from scenelens.training.folders import copy_heads
from scenelens.training.loop import Schedule, fit
from scenelens.training.rooms.layout_head import LayoutExample, LayoutHead, layout_loss
from scenelens.training.rooms.svm import SvmExample, train_svm
from scenelens.training.rooms.train import boxed
from scenelens.training.trunk import patch_tensor

SCHEDULE = Schedule(epochs=1, batch_size=1, learning_rate=4e-3, weight_decay=0)
NEARNESS, CAMERA = np.array([1, 1, 0.5, 0.3, 0.6]), camera_of(200, 5, 20, 0)
VIEW = RoomView("room", rendered(NEARNESS, CAMERA), CAMERA, NEARNESS)


@pytest.fixture
def stored(tmp_path):
    paths = tmp_path / "patches.npy", tmp_path / "summary.npy"
    np.save(paths[0], np.random.default_rng(0).normal(size=(6, 8, CHANNELS)).astype(np.float16))
    np.save(paths[1], np.zeros(1))
    return StoredFeatures(*paths)


def test_the_layout_head_learns_a_rooms_faces_and_depth(tmp_path, stored):
    batches = [[LayoutExample.of(VIEW, stored)]] * 40
    head = fit(LayoutHead, lambda _: batches, layout_loss, SCHEDULE, tmp_path / "checkpoint")
    maps = RoomMaps(head(patch_tensor(stored))[0].detach().numpy(), None)
    found = maps.face_chances(CAMERA.rotation).argmax(axis=-1)
    assert (found == faces_met(NEARNESS, CAMERA.rays(16, 12))).mean() > 0.95
    assert np.median(maps.depth) == pytest.approx(np.median(true_maps(NEARNESS, CAMERA).depth), 0.1)


def test_the_exported_context_head_has_learnt_the_clutter(tmp_path, stored):
    kinds = np.full((24, 32), WALL)
    kinds[10:, 6:21] = CLUTTER
    examples, graph = [ContextExample.of(kinds, stored)] * 60, tmp_path / "head.onnx"
    train_context(examples, SCHEDULE, tmp_path / "checkpoint", graph)
    logits = Runtime(cache=tmp_path).head(graph)(patches=stored.load().patches[None])[0][0]
    assert (logits.argmax(axis=0) == kinds).mean() > 0.98


def test_the_svm_learns_to_find_other_rooms_from_the_cues_that_it_is_given():
    random, examples = np.random.default_rng(0), []
    for _ in range(10):
        camera = camera_of(200, *random.uniform((0, -30, -3), (15, 30, 3)))
        nearness = 1 / random.uniform((1, 0.6, 1, 2, 1), (1, 1.2, 2.5, 4, 2.5))
        evidence = Evidence(true_maps(nearness, camera), camera, np.zeros((0, 2, 2)))
        examples.append(SvmExample.of(evidence, RoomView("", None, camera, nearness)))
    every, few = train_svm(examples[:6]), train_svm(examples[:6], ["LM", "GC"])
    errors = [np.mean([e.error(e.best(w, 0)) for e in examples[6:]]) for w in (every, 0 * every)]
    assert errors[0] < 0.03 < 0.3 < errors[1]
    assert not few[np.isin(GROUP_OF_CUE, ["DP", "NV", "PW"])].any()


def test_a_mask_gives_its_box_whatever_its_walls_are_called():
    camera = camera_of(260, 10, 35, 1)
    view = RoomView("", rendered(NEARNESS, camera), camera, NEARNESS)
    assert set(np.unique(view.faces)) & {LEFT, FRONT, RIGHT} == {LEFT, FRONT}
    found = boxed(LabelledRoom("", view.photo, np.array([0, 1, FRONT, RIGHT])[view.faces]))
    assert (found.faces == view.faces).mean() > 0.97


@pytest.mark.parametrize(("pitch", "yaw"), [(5, 5), (25, 35), (-25, -10)])
def test_a_mask_that_numbers_its_regions_as_lsun_does_gives_its_box(pitch, yaw):
    camera = camera_of(200, pitch, yaw, 1)
    view = RoomView("", rendered(NEARNESS, camera), camera, NEARNESS)
    numbers = np.zeros(5, int)
    for number, face in enumerate(dict.fromkeys(view.faces.T.ravel().tolist()), start=1):
        numbers[face] = number
    found = boxed(LabelledRoom("", view.photo, LSUN_FACES[numbers[view.faces]]))
    assert (found.faces == view.faces).mean() > 0.97


def test_a_mask_of_no_box_gives_none():
    stripes = np.tile(np.arange(320) // 40 % 5, (240, 1))
    assert boxed(LabelledRoom("", VIEW.photo, stripes)) is None


def test_a_model_without_rooms_gains_them_by_training(tmp_path, capsys, vocabulary):
    data, bare, out = tmp_path / "data", tmp_path / "bare", tmp_path / "out"
    mask = np.argsort(LSUN_FACES)[1:][VIEW.faces].astype(np.uint8)
    for folder, pixels in (("photos", VIEW.photo.pixels), ("masks", mask)):
        (data / folder).mkdir(parents=True)
        Image.fromarray(pixels).save(data / folder / "a.png")
    copy_heads(ModelFolder(), ModelFolder.create(bare, vocabulary), [LAYOUT, CONTEXT, "room_gate"])
    always, photo = Options(room="always"), data / "photos/a.png"
    scene = Analyzer(always, model=bare).analyze(photo, objects=[])
    assert scene.room is None
    assert scene.camera.focal_length == pytest.approx(200, rel=0.05)

    assert main(["train", "rooms", str(data), "--from", str(bare), "--out", str(out)]) == 0
    assert ModelFolder(out).graph(LAYOUT).read_bytes() != ModelFolder().graph(LAYOUT).read_bytes()
    assert Analyzer(always, model=out).analyze(photo, objects=[]).room.type == 5
    capsys.readouterr()
    assert main(["evaluate", "rooms", str(data), "--model", str(out), "--json"]) == 0
    report = json.loads(capsys.readouterr().out)
    assert report["pixel_error"]["count"] == 1
    assert report["pixel_error"]["median"] < 5
