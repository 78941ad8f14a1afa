"""With the real networks, on the sample photos."""

import json
import shutil
import subprocess
import sys
import zipfile
from dataclasses import replace

import pytest
from indexing import indexed, stems
from PIL import Image
from readers import FIXTURES

from scenelens import Index, Scene
from scenelens.cli.analyze import SAMPLES
from scenelens.cli.main import main
from scenelens.collection.scene_log import open_log


@pytest.fixture(scope="module")
def db(tmp_path_factory):
    path = str(tmp_path_factory.mktemp("real") / "photos.db")
    assert main(["index", str(SAMPLES), "--db", path]) == 0
    return path


def test_plain_words_find_relations_and_looks(db):
    index = Index(db)
    queries = ["a mug on the table", "espresso", "an astronaut", "a red motorbike"]
    best = [index.search(query)[0] for query in queries]
    assert stems(best) == ["coffee", "coffee", "astronaut", "motorcycle"]
    assert best[0].matches[0].predicate == "on"
    assert stems(index.search("a person")) == stems(index.search("a woman")) == ["astronaut"]


@pytest.mark.parametrize("query", ["fireworks", "a man riding a camel", "a blue motorbike"])
def test_what_no_photo_shows_has_no_hit(db, capsys, query):
    assert main(["search", query, "--db", db]) == 0
    assert capsys.readouterr()[0] == ""


def test_an_index_of_the_first_release_is_brought_up_to_date(tmp_path, capsys):
    """That release made the fixture from the three samples, in a folder that is gone."""
    path = zipfile.ZipFile(FIXTURES / "trip-1.zip").extract("photos.db", tmp_path)
    index = Index(path)
    astronaut, _, motorcycle = index.scenes()
    assert main(["index", shutil.copy(SAMPLES / "coffee.jpg", tmp_path), "--db", path]) == 0
    assert "1 analysed.\nKept 2 of an earlier model" in capsys.readouterr().err
    scenes = list(index.scenes())
    assert (len(scenes), astronaut in scenes, motorcycle in scenes) == (3, True, True)
    best = [index.search(each, graphs_only=True)[0] for each in ("cup on table", "a motorbike")]
    assert (stems(best), [each.missing for each in best]) == (
        ["coffee", "motorcycle"],
        [False, True],
    )
    assert main(["search", "motorcycle", "--db", path, "--graphs-only"]) == 0
    assert "motorcycle.jpg (missing)" in capsys.readouterr().out


def test_hits_are_printed_as_json_and_drawn(db, tmp_path, capsys):
    sheet, flags = str(tmp_path / "hits.jpg"), ["--db", db, "--top", "2", "--closest", "--json"]
    assert main(["search", "cup on table", *flags, "--out", sheet]) == 0
    first, second = json.loads(capsys.readouterr().out)
    assert first["source"] == str(SAMPLES.resolve() / "coffee.jpg")
    assert first["score"] > 0.5 > second["score"]
    assert (first["is_match"], second["is_match"]) == (True, False)
    assert Image.open(sheet).width > 800


def test_the_export_is_what_analyze_gives_and_keeps_an_earlier_file(db, scenes, tmp_path):
    (path := tmp_path / "out.jsonl").write_text("earlier")
    assert main(["index", "--db", db, "--jsonl", str(path)]) == 0
    exported = [Scene.from_json(line) for line in path.read_text().splitlines()]
    for name, scene in zip(stems(exported), exported, strict=True):
        assert replace(scene, source=scenes[name].source) == scenes[name]
    assert (len(exported), (tmp_path / "out.jsonl.1").read_text()) == (3, "earlier")


def test_a_second_run_says_what_it_did(db, capsys):
    assert main(["index", str(SAMPLES), "gone.jpg", "--db", db]) == 1
    assert capsys.readouterr().err.endswith(
        "no photo or video (1).\nFiles: 0 analysed, 3 unchanged, 1 failed.\n"
    )


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["index"], "Name the files"),
        (["index", "--jsonl", "DB"], "holds the index"),
        (["index", "--jsonl", "."], "is a folder"),
        (["index", ".", "--graphs-only"], "does not mix"),
        (["index", ".", "--tasks", "room"], "Add relations"),
        (["search", "x" * 501], "at most 500"),
        (["search", "cup", "--out", "hits.jpg", "--top", "201"], "200 hits"),
    ],
)
def test_wrong_usage_is_named(db, capsys, arguments, cause):
    assert main([db if each == "DB" else each for each in [*arguments, "--db", db]]) == 2
    assert cause in capsys.readouterr().err


def test_a_search_of_graphs_loads_no_network_library(tmp_path):
    script = "import sys; from scenelens.cli.main import main; main(); print(*sys.modules)"
    arguments = ["search", "cat", "on", "sofa", "--db", indexed(tmp_path, "cat").path]
    output = subprocess.check_output([sys.executable, "-c", script, *arguments], text=True)
    hit, modules = output.splitlines()
    assert hit.endswith("cat.png  cat on couch")
    assert not {"openvino", "cv2", "PIL"} & set(modules.split())


def test_an_export_is_not_added_to_a_linked_file_or_to_a_running_analysis(tmp_path, capsys):
    export = ["index", "--db", str(indexed(tmp_path, "cat").path), "--jsonl"]
    (earlier := tmp_path / "earlier.jsonl").write_text("earlier")
    (tmp_path / "link.jsonl").symlink_to(earlier)
    assert main([*export, str(tmp_path / "link.jsonl")]) == 2
    assert earlier.read_text() == "earlier"
    with open_log(tmp_path / "busy.jsonl", {}, resume=False):
        assert main([*export, str(tmp_path / "busy.jsonl")]) == 2
    assert "Another run is writing" in capsys.readouterr().err
    assert main([*export, "-"]) == 0
    assert stems([Scene.from_json(capsys.readouterr().out)]) == ["cat"]


def test_a_search_without_hits_leaves_no_sheet_of_an_earlier_one(tmp_path):
    index, sheet = indexed(tmp_path, "cat"), tmp_path / "hits.png"
    for query, is_blank in (("cat", False), ("giraffe", True)):
        assert main(["search", query, "--db", str(index.path), "--out", str(sheet)]) == 0
        with Image.open(sheet) as picture:
            assert (picture.convert("L").getextrema() == (255, 255)) == is_blank
