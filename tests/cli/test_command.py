import json
import os
import shutil
import subprocess
import sys

import pytest
from PIL import Image

from scenelens import Scene
from scenelens.cli.main import main

# Runs the demo, and fails if it looks up a host, opens a connection, forks or loads PyTorch.
WATCHED_DEMO = """
import os, sys

def watch(event, arguments):
    if event in ("socket.connect", "socket.getaddrinfo", "os.fork", "urllib.Request"):
        print(event, arguments, file=sys.stderr, flush=True)
        os._exit(99)

sys.addaudithook(watch)
from scenelens.cli.main import main
sys.exit(main(["demo"]) or "torch" in sys.modules)
"""


def test_the_demo_writes_a_summary_and_the_files_of_each_sample(tmp_path, capsys, scenes):
    assert main(["demo", "--out", str(tmp_path)]) == 0
    assert "cup on dining table" in capsys.readouterr().out
    for name, scene in scenes.items():
        assert Scene.from_json((tmp_path / f"{name}.scene.json").read_bytes()) == scene
        assert max(Image.open(tmp_path / f"{name}.scene.jpg").size) == 1280
        assert scene.description in (tmp_path / f"{name}.scene.html").read_text()
        assert f"{name}.scene.html" in (tmp_path / "index.html").read_text()


def test_the_coco_export_can_be_given_back_as_boxes(tmp_path, capsys, samples, scenes):
    command = ["analyze", str(samples["coffee"]), "--jsonl", "-"]
    assert main([*command, "--out", str(tmp_path), "--format", "coco,DOT", "--format", "txt"]) == 0
    written = {path.name for path in tmp_path.iterdir() if path.is_file()}
    assert written == {"coco.json", *(f"coffee.scene.{end}" for end in ("json", "dot", "txt"))}
    assert main([*command, "--boxes", str(tmp_path / "coco.json")]) == 0
    again = Scene.from_json(capsys.readouterr().out.splitlines()[-1])
    for each, first in zip(again.objects, scenes["coffee"].objects, strict=True):
        assert (each.label, each.box) == (first.label, pytest.approx(first.box))


def test_each_bad_file_gets_one_line_and_the_rest_are_written(tmp_path, capsys, samples):
    (tmp_path / "empty.jpg").touch()
    (tmp_path / "text.jpg").write_text("no photo")
    (tmp_path / "cut.jpg").write_bytes(samples["coffee"].read_bytes()[:20_000])
    shutil.copy(samples["coffee"], tmp_path / "猫 photo.PNG")
    causes = {
        "gone": "no such file",
        "empty": "empty",
        "text": "not an image",
        "cut": "truncated or",
    }
    paths = [str(tmp_path / name) for name in [*(f"{n}.jpg" for n in causes), "猫 photo.PNG"]]

    assert main(["analyze", *paths, "--jsonl", "-"]) == 1
    output = capsys.readouterr()
    assert json.loads(output.out)["source"] == paths[-1]
    for line, path, cause in zip(output.err.splitlines(), paths[:-1], causes.values(), strict=True):
        assert line.startswith(f"{path}: ")
        assert cause in line.removeprefix(path)


def test_boxes_replace_the_detector_and_an_unlisted_photo_fails(tmp_path, capsys, samples):
    boxes = {
        "images": [{"id": 1, "file_name": "coffee.jpg"}, {"id": 2, "file_name": "motorcycle.jpg"}],
        "categories": [{"id": 5, "name": "Mug"}],
        "annotations": [{"id": 41, "image_id": 1, "category_id": 5, "bbox": [170, 15, 240, 290]}],
    }
    (tmp_path / "boxes.json").write_text(json.dumps(boxes))
    flags = ["--boxes", str(tmp_path / "boxes.json"), "--jsonl", str(tmp_path / "out.jsonl")]

    assert main(["analyze", str(samples["coffee"].parent), *flags]) == 1
    assert "astronaut.jpg: " in capsys.readouterr().err
    coffee, motorcycle = map(Scene.from_json, (tmp_path / "out.jsonl").read_text().splitlines())
    assert [(o.id, o.label, o.box) for o in coffee.objects] == [(41, "Mug", (170, 15, 410, 305))]
    assert motorcycle.objects == ()


@pytest.mark.parametrize(
    "flags",
    ["--min-score 50", "--max-relations -1", "--boxes gone.json", "--format csv", "--resume"],
)
def test_wrong_usage_is_one_line_and_status_2(capsys, flags):
    assert main(["analyze", "photo.jpg", *flags.split()]) == 2
    assert len(capsys.readouterr().err.splitlines()) == 1


def test_missing_weights_are_named_with_their_address(tmp_path, capsys, monkeypatch):
    monkeypatch.setenv("SCENELENS_CACHE", str(tmp_path))
    assert main(["demo", "--weights", str(tmp_path)]) == 1
    message = capsys.readouterr().err
    assert str(tmp_path / "dinov2-small" / "model.safetensors") in message
    assert "https://huggingface.co/facebook/dinov2-small/" in message


@pytest.mark.usefixtures("scenes")
def test_a_warm_run_uses_neither_the_network_nor_pytorch():
    # OpenVINO keeps quiet under CI and under its opt-out, either of which would hide a fault.
    quiet = ("CI", "OPENVINO_TELEMETRY_OPTOUT", "HF_HUB_DISABLE_TELEMETRY")
    environment = {name: value for name, value in os.environ.items() if name not in quiet}
    run = subprocess.run([sys.executable, "-c", WATCHED_DEMO], env=environment, capture_output=True)
    assert (run.returncode, run.stderr) == (0, b"")


def test_importing_the_package_loads_no_heavy_library():
    code = "import sys, scenelens.cli.main; print({'openvino', 'cv2', 'PIL'} & set(sys.modules))"
    assert subprocess.check_output([sys.executable, "-c", code], text=True).strip() == "set()"
