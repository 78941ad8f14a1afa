"""A run that is stopped and resumed ends with the files of one that was not."""

import json
import os
import shutil
import subprocess
import sys
import zipfile
from pathlib import Path

import pytest
from footage import write_ramp
from PIL import Image
from readers import FIXTURES

from scenelens import Analyzer, Relation, Scene, SceneObject
from scenelens.cli.main import main
from scenelens.collection.scene_log import open_log
from scenelens.views import phrases

COMMAND = ["analyze", "photos", "--jsonl", "all.jsonl", "--out", "out", "--format", "txt,coco,csv"]
SCENES = 7
# Runs the command, until its fourth scene is written or a file reaches a given size.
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
    resource.setrlimit(resource.RLIMIT_FSIZE, (int(sys.argv[2]),) * 2)
else:
    analyze._print = stopping
sys.exit(main(COMMAND))
"""


def quick(_, photo, **supplied):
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
    monkeypatch.setattr(Analyzer, "analyze", lambda _, p, **__: photos.append(p) or quick(_, p))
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
    size = str(sum(map(len, lines()[:4])) + 9)
    shutil.rmtree("out")
    for name in ("all.jsonl", ".all.jsonl.files"):
        os.remove(name)
    tests = Path(__file__).parents[1]
    paths = os.pathsep.join([str(tests), str(tests / "cli"), *sys.path])
    environment = os.environ | {"PYTHONPATH": paths, "PYTHONDONTWRITEBYTECODE": "1"}
    run = subprocess.run(
        [sys.executable, "-c", STOPPED, stop, size], env=environment, capture_output=True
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


def names(photos):
    return [Path(each.source).name for each in photos]


def stored(name):
    return Scene.from_json(Path(f"out/{name}.scene.json").read_bytes())


@pytest.mark.parametrize("flags", [[], ["--resume"]])
@pytest.mark.parametrize("move", [shutil.move, shutil.copytree])
@pytest.mark.parametrize("spell", [str, os.path.abspath])
def test_a_project_that_was_moved_or_copied_keeps_its_results(
    whole, analysed, monkeypatch, spell, move, flags
):
    assert main(["analyze", spell("photos"), *COMMAND[2:]]) == 0
    before = results().keys()
    analysed.clear()
    monkeypatch.chdir("..")
    monkeypatch.chdir(move("work", "moved"))
    assert main(["analyze", spell("photos"), *COMMAND[2:], *flags]) == 0
    assert len(analysed) == (0 if flags else SCENES)
    assert results().keys() - {"all.jsonl.2", "triples.csv.2"} == before
    assert stored("a-2").source == os.path.realpath("photos/sub/a.png")
    sources = [Path(json.loads(line)["source"]).resolve() for line in lines()]
    assert [each.is_relative_to(Path.cwd()) for each in sources] == [True] * SCENES


def test_scenes_follow_renamed_files(whole, analysed):
    Path("photos").rename("trip")
    Path("trip/b 猫.png").rename("trip/c.png")
    os.utime("trip/a.png", (0, 0))
    assert main(["analyze", "trip", *COMMAND[2:], "--resume"]) == 0
    assert names(analysed) == ["c.png"], "Only its files in the folder need another name."
    renamed = whole["all.jsonl"].replace(b"photos/", b"trip/")
    assert [each["source"] for each in map(json.loads, lines())] == [
        each["source"].replace("b 猫", "c") for each in map(json.loads, renamed.splitlines())
    ]
    assert {name.replace("b 猫", "c") for name in whole} <= results().keys()
    assert not list(Path("out").glob("b *"))


def test_a_changed_photo_and_a_replaced_video_are_done_again(whole, analysed):
    times = os.stat("photos/a.png")
    Image.new("L", (8, 8), 9).save("photos/a.png")
    os.utime("photos/a.png", ns=(times.st_atime_ns, times.st_mtime_ns))
    write_ramp("photos/clip.mp4", seconds=2)
    for _ in range(2):
        assert main([*COMMAND, "--resume"]) == 0
    assert names(analysed) == ["a.png", "clip.mp4", "clip.mp4"]
    assert (len(lines()), len(lines("all.jsonl.1"))) == (5, 5)
    assert stored("a").objects[0].label == Scene.from_json(lines()[2]).objects[0].label == "9"
    assert len(list(Path("out").glob("clip*.json"))) == 2
    assert len(results()["triples.csv"].splitlines()) == 1 + 5


def test_a_second_card_with_the_same_names_loses_no_result(whole):
    Path("photos").rename("away")
    Path("photos").mkdir()
    Image.new("L", (8, 8), 9).save("photos/a.png")
    assert main([*COMMAND, "--resume"]) == 0
    assert stored("a").objects[0].label == "9"
    assert Path("out/replaced.1/a.scene.json").read_bytes() == whole["a.scene.json"]
    assert set(lines() + lines("all.jsonl.1")) > set(whole["all.jsonl"].splitlines(keepends=True))


def test_only_photos_whose_boxes_changed_are_done_again(whole, analysed):
    for width in (2, 2, 3):
        images = [{"id": 1, "file_name": "b 猫.png"}, {"id": 2, "file_name": "sub/a.png"}]
        boxes = [
            {"id": image, "image_id": image, "category_id": 1, "bbox": [0, 0, size, 2]}
            for image, size in ((1, width), (2, 4))
        ]
        coco = {"images": images, "annotations": boxes, "categories": [{"id": 1, "name": "cat"}]}
        Path("boxes.json").write_text(json.dumps(coco))
        flags = ["--boxes", "boxes.json", "--jsonl", "boxed.jsonl", "--resume"]
        assert main(["analyze", "photos/b 猫.png", "photos/sub", *flags]) == 0
    assert names(analysed) == ["b 猫.png", "a.png", "b 猫.png"]
    assert len(lines("boxed.jsonl")) == 2


def test_a_new_run_with_boxes_keeps_the_results_of_photos_that_fail(whole):
    coco = {"images": [{"id": 1, "file_name": "sub/a.png"}], "annotations": [], "categories": []}
    Path("boxes.json").write_text(json.dumps(coco))
    assert main(["analyze", "photos", "--out", "out", "--boxes", "boxes.json"]) == 1
    assert results().keys() >= whole.keys()


@pytest.mark.parametrize("has_changed", [False, True])
def test_a_half_finished_run_of_the_first_release_is_finished(
    tmp_path, monkeypatch, samples, analysed, has_changed
):
    """That release made the fixture from two of the three samples, in another folder."""
    monkeypatch.chdir(tmp_path)
    shutil.copytree(samples["coffee"].parent, "photos")
    zipfile.ZipFile(FIXTURES / "trip-1.zip").extractall()
    earlier = lines("scenes.jsonl")
    if has_changed:
        later = os.path.getmtime("scenes.jsonl") + 60
        os.utime(shutil.copy(samples["motorcycle"], "photos/coffee.jpg"), (later, later))
    flags = ["--jsonl", "scenes.jsonl", "--out", "results", "--format", "txt", "--resume"]
    for _ in range(2):
        assert main(["analyze", "photos", *flags]) == 0
    assert names(analysed) == ["coffee.jpg"] * has_changed + ["motorcycle.jpg"]
    first, second, _ = lines("scenes.jsonl")
    assert (first, second == earlier[1]) == (earlier[0], not has_changed)
    paths = sorted(Path("results").glob("*.json"))
    sources = [Scene.from_json(each.read_bytes()).source for each in paths]
    assert sources == [os.path.realpath(f"photos/{name}.jpg") for name in sorted(samples)]


def test_a_photo_that_is_replaced_as_it_is_analysed_gets_no_result(whole, monkeypatch, capsys):
    def overtaken(_, photo):
        if photo.source == "photos/a.png":
            Image.new("L", (8, 8), 9).save(photo.source)
        return quick(_, photo)

    monkeypatch.setattr(Analyzer, "analyze", overtaken)
    assert main(["analyze", "photos/a.png", "photos/b 猫.png", "--out", "new"]) == 1
    assert "photos/a.png: it changed as it was read" in capsys.readouterr().err
    assert [each.name for each in Path("new").glob("*.jpg")] == ["b 猫.scene.jpg"]


def test_a_frame_that_cannot_be_written_fails_its_video_alone(whole, monkeypatch, capsys):
    monkeypatch.setattr(phrases, "summary", lambda scene: str(1 / ((scene.time or 0) - 1)))
    assert main(["analyze", "photos", "--jsonl", "new.jsonl", "--exclude", "b *"]) == 1
    errors = capsys.readouterr().err.splitlines()
    assert errors[0].startswith("photos/clip.mp4: Scenelens failed on it")
    assert errors[1:] == ["Passed over: excluded (1)."]
    assert names(map(Scene.from_json, lines("new.jsonl"))) == ["a.png", "clip.mp4", "a.png"]


@pytest.mark.parametrize(
    ("flags", "cause"),
    [
        ("--fps 2", "fps was 1.0 and is now 2.0"),
        ("--min-score 0", "min_score was unset and is now 0.0"),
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
