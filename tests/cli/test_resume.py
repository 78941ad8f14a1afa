"""A run that is stopped and resumed ends with the files of one that was not."""

import json
import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
from footage import write_ramp
from PIL import Image

from scenelens import Analyzer, Relation, Scene, SceneObject
from scenelens.cli.main import main
from scenelens.collection.scene_log import open_log

COMMAND = ["analyze", "photos", "--jsonl", "all.jsonl", "--out", "out", "--format", "txt,coco,csv"]
SCENES = 7
# Runs the command, until its fourth scene is written or a file reaches 1,500 bytes.
STOPPED = """
import os, resource, signal, sys
from test_resume import COMMAND, Analyzer, main, quick
from scenelens.cli import analyze

Analyzer.analyze = quick
signal.signal(signal.SIGINT, signal.default_int_handler)

def stopping(text, stream):
    if "at 0:01" in text:
        os.kill(os.getpid(), getattr(signal, sys.argv[1]))

if sys.argv[1] == "full":
    resource.setrlimit(resource.RLIMIT_FSIZE, (1500, 1500))
else:
    analyze._print = stopping
sys.exit(main(COMMAND))
"""


def quick(_, photo):
    """In place of the networks: a scene that tells the photo by its brightness."""
    objects = tuple(SceneObject(n, f"{photo.pixels.mean():.0f}", 1.0, (0, 0, 1, 1)) for n in (0, 1))
    return Scene(
        source=photo.source,
        time=photo.time,
        width=photo.width,
        height=photo.height,
        objects=objects,
        relations=(Relation(0, "on", 1, 1.0),),
    )


def results():
    paths = [*Path().glob("all.jsonl*"), *Path("out").iterdir()]
    return {path.name: path.read_bytes() for path in paths if path.is_file()}


def lines(path="all.jsonl"):
    return Path(path).read_bytes().splitlines(keepends=True)


@pytest.fixture
def analysed(monkeypatch):
    photos = []
    monkeypatch.setattr(Analyzer, "analyze", lambda _, p: photos.append(p) or quick(_, p))
    return photos


@pytest.fixture
def whole(tmp_path, monkeypatch, analysed):
    """The results of a run that was not stopped, which are left in place."""
    (tmp_path / "work/photos/sub").mkdir(parents=True)
    monkeypatch.chdir(tmp_path / "work")
    for level, name in enumerate(["a.png", "b 猫.png", "sub/a.png"]):
        Image.new("L", (8, 8), level).save(f"photos/{name}")
    write_ramp("photos/clip.mp4")
    assert main(COMMAND) == 0
    assert len(lines()) == len(analysed) == SCENES
    analysed.clear()
    return results()


def keep(count, ending=b"", path="all.jsonl"):
    Path(path).write_bytes(b"".join(lines(path)[:count]) + ending)


@pytest.mark.skipif(os.name != "posix", reason="signals and limits")
@pytest.mark.parametrize(("stop", "status"), [("SIGINT", 130), ("SIGKILL", -9), ("full", 1)])
def test_after_a_stop_nothing_is_lost_or_doubled(whole, analysed, stop, status):
    shutil.rmtree("out")
    os.remove("all.jsonl")
    tests = Path(__file__).parents[1]
    paths = os.pathsep.join([str(tests), str(tests / "cli"), *sys.path])
    environment = os.environ | {"PYTHONPATH": paths, "PYTHONDONTWRITEBYTECODE": "1"}
    run = subprocess.run(
        [sys.executable, "-c", STOPPED, stop], env=environment, capture_output=True
    )
    assert run.returncode == status
    assert b"Traceback" not in run.stderr
    assert (b"cannot write all.jsonl" in run.stderr) == (stop == "full")
    done = len([json.loads(line) for line in lines()])
    assert 2 < done < SCENES - 1, "The run is to stop within the video."

    assert main([*COMMAND, "--resume"]) == 0
    assert results() == whole
    assert len(analysed) == SCENES - done


@pytest.mark.parametrize("count", range(SCENES + 1))
@pytest.mark.parametrize("torn", [b'{"sch', b'{"schema": 1, "source": "pho\0\0\0'])
def test_a_torn_last_line_is_written_again(whole, analysed, count, torn):
    keep(count, torn)
    assert main([*COMMAND, "--resume"]) == 0
    assert results() == whole
    assert len(analysed) == SCENES - count


def test_the_folder_may_lag_behind_the_lines_or_lack_files(whole):
    keep(3, path="out/.scenelens/scenes")
    for name in ("a.scene.txt", "clip-00000.000s.scene.json", "clip-00000.000s.scene.txt"):
        os.remove(f"out/{name}")
    assert main([*COMMAND, "--resume"]) == 0
    assert results() == whole


def test_a_file_as_an_editor_saves_it_is_resumed(whole, analysed):
    saved = b"\xef\xbb\xbf" + b"\r\n\r\n".join(line.strip() for line in lines()[:4])
    Path("copy.jsonl").write_bytes(saved)
    assert main(["analyze", "photos", "--jsonl", "copy.jsonl", "--resume"]) == 0
    assert Path("copy.jsonl").read_bytes() == saved + b"\n" + b"".join(lines()[4:])


def test_a_run_is_resumed_from_another_working_directory(whole, analysed, monkeypatch):
    work = Path.cwd()
    for count, (folder, way) in enumerate([(work / "photos", ".."), (work.parent, work)], start=3):
        keep(count, path=work / "all.jsonl")
        keep(count, path=work / "out/.scenelens/scenes")
        monkeypatch.chdir(folder)
        moved = [f"{way}/{each}" if each in COMMAND[1:6:2] else each for each in COMMAND]
        analysed.clear()
        assert main([*moved, "--resume"]) == 0
        assert len(analysed) == SCENES - count
    monkeypatch.chdir(work)
    assert main([*COMMAND, "--resume"]) == 0
    sources = [Path(json.loads(line)["source"]) for line in lines()]
    assert len(sources) == SCENES
    assert all(each.exists() for each in sources)
    assert results()["coco.json"] == whole["coco.json"]


def test_a_project_that_was_moved_as_a_whole_is_resumed(whole, analysed, monkeypatch):
    keep(4)
    monkeypatch.chdir(shutil.copytree(".", "../moved"))
    assert main([*COMMAND[:4], "--resume"]) == 0
    assert results()["all.jsonl"] == whole["all.jsonl"]


@pytest.mark.parametrize(
    ("flags", "cause"),
    [
        ("--fps 2", "--fps was 1.0 and is now 2.0"),
        ("--min-score 0", "--min-score was unset and is now 0.0"),
        ("--jsonl notes.txt", "notes.txt, line 1"),
        ("--jsonl damaged.jsonl", "damaged.jsonl, line 2"),
        ("--jsonl joined.jsonl", "joined.jsonl, line 1"),
        ("--jsonl elsewhere.jsonl", "is found from here"),
    ],
)
def test_what_cannot_be_resumed_is_refused_and_left_alone(whole, capsys, flags, cause):
    first = lines()[0]
    files = {
        "notes.txt": b"my notes",
        "damaged.jsonl": first + first[:20] + b"\n" + first,
        "joined.jsonl": first.replace(b"\n", b"\r") * 2,
        "elsewhere.jsonl": first.replace(b"photos", b"others"),
    }
    for name, content in files.items():
        Path(name).write_bytes(content)
    assert main([*COMMAND, "--resume", *flags.split()]) == 2
    assert cause in capsys.readouterr().err
    assert results() == whole
    assert {name: Path(name).read_bytes() for name in files} == files


def test_two_runs_do_not_write_one_file(whole, capsys):
    with open_log(Path("all.jsonl"), {}, resume=True):
        assert main([*COMMAND, "--resume"]) == 2
    assert "Another run is writing all.jsonl" in capsys.readouterr().err


def test_without_resume_earlier_scenes_are_kept_and_can_be_resumed(whole, analysed):
    keep(3)
    assert main(["analyze", "photos/a.png", "--jsonl", "all.jsonl", "--fps", "5"]) == 0
    assert main(["analyze", "photos", "--jsonl", "all.jsonl.1", "--resume"]) == 0
    assert (len(lines()), results()["all.jsonl.1"]) == (1, whole["all.jsonl"])


def test_a_photo_named_as_the_output_is_left_alone(whole):
    assert main(["analyze", "photos", "--jsonl", "photos/a.png"]) == 2
    assert Image.open("photos/a.png").size == (8, 8)


def test_each_frame_has_its_time_and_its_own_files(whole, capsys):
    assert main(["analyze", "photos/clip.mp4", "--fps", "2/3", "--out", "frames"]) == 0
    assert "photos/clip.mp4 at 0:01.5  64x48" in capsys.readouterr().out
    assert Scene.from_json(Path("frames/clip-00001.500s.scene.json").read_bytes()).time == 1.5
    assert Image.open("frames/clip-00003.000s.scene.jpg").convert("L").getpixel((600, 600)) > 170
    assert "clip.mp4 at 0:03" in Path("frames/index.html").read_text()
    names = [each["file_name"] for each in json.loads(whole["coco.json"])["images"]]
    assert names == ["a.png", "b 猫.png", "sub/a.png"]
    assert len(whole["triples.csv"].splitlines()) == 1 + SCENES


def test_a_video_without_the_extra_is_reported_and_resumed_later(whole, capsys, monkeypatch):
    with monkeypatch.context() as without:
        without.setitem(sys.modules, "av", None)
        assert main(["analyze", "photos", "--jsonl", "b.jsonl"]) == 1
    assert 'pip install ".[video]"' in capsys.readouterr().err
    assert main(["analyze", "photos", "--jsonl", "b.jsonl", "--resume"]) == 0
    assert sorted(lines("b.jsonl")) == sorted(lines())
