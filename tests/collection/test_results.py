import re
from dataclasses import replace
from pathlib import Path
from urllib.parse import unquote

import pytest
from PIL import Image
from showcase import RIDERS, room_scene

from scenelens.collection.results import ResultFolder
from scenelens.collection.walk import Walk
from scenelens.datasets.coco import read_coco
from scenelens.views.formats import DEFAULT_FORMATS, FORMATS

ROOM, PIXELS = room_scene()


@pytest.fixture
def write(tmp_path):
    """Writes the results of photos with these names into `out`, and lists that folder."""

    def write(*photos, formats=DEFAULT_FORMATS, scene=RIDERS, gallery=False):
        with ResultFolder(tmp_path / "out", formats, gallery=gallery) as results:
            for photo in (tmp_path / each for each in photos):
                photo.parent.mkdir(exist_ok=True)
                Image.fromarray(PIXELS).save(photo)
                results.add(replace(scene, source=str(photo)))
        return {path.name for path in (tmp_path / "out").iterdir() if path.name[0] != "."}

    return write


def test_a_photo_gets_its_json_a_picture_and_a_report(write):
    assert write("a.png") == {"a.scene.json", "a.scene.jpg", "a.scene.html"}


def test_two_photos_with_one_name_keep_their_own_results(write):
    names = write("x/a.png", "y/a.png", "x/a.png", formats=["dot"])
    assert names == {f"{stem}.scene.{end}" for stem in ("a", "a-2") for end in ("json", "dot")}


def test_a_name_that_many_photos_share_is_looked_up_once_for_each(write, monkeypatch):
    photos, reads, read = [f"{number}/a.png" for number in range(20)], [], Path.read_bytes
    write(*photos, formats=[])
    monkeypatch.setattr(Path, "read_bytes", lambda path: reads.append(path) or read(path))
    assert len(write(*reversed(photos), formats=[])) == 20
    assert len([each for each in reads if each.name.endswith(".scene.json")]) == 20


def test_somebody_elses_files_are_left_alone(write, tmp_path):
    (tmp_path / "out").mkdir()
    for name in ("index.html", "a.scene.html"):
        (tmp_path / "out" / name).write_text("mine")
    assert {"index-2.html", "a-2.scene.html"} <= write("a.png", gallery=True)
    assert {(tmp_path / "out" / n).read_text() for n in ("index.html", "a.scene.html")} == {"mine"}


def test_a_corrected_coco_file_survives_the_next_run(write, tmp_path):
    write("a.png", formats=["coco"])
    assert "coco.json.1" not in write("a.png", formats=["coco"])
    (tmp_path / "out/coco.json").write_text("corrected")
    write("a.png", "sub/b.png", formats=["coco"])
    assert (tmp_path / "out/coco.json.1").read_text() == "corrected"
    assert [each.name for each in read_coco(tmp_path / "out/coco.json")] == ["a.png", "sub/b.png"]


def test_the_gallery_links_to_the_reports_of_every_run(write, tmp_path):
    write("a#1 ?.png", "猫 100%.png", gallery=True)
    write("javascript:b.png")
    links = re.findall(
        r'(?:href|src)="(\./.*?)(?:#index.html)?"', (tmp_path / "out/index.html").read_text()
    )
    assert len(links) == 6
    assert all((tmp_path / "out" / unquote(link)).is_file() for link in links)
    assert not re.search("[#?:]", "".join(links))


def test_the_gallery_keeps_a_report_whose_json_is_damaged(write, tmp_path):
    write("a.png")
    (tmp_path / "out/a.scene.json").write_text("{")
    write("b.png", gallery=True)
    assert "a.scene.json is missing or damaged" in (tmp_path / "out/index.html").read_text()


def test_a_room_that_is_gone_takes_its_files_along(write):
    assert "a.scene.glb" in write("a.png", formats=["glb"], scene=ROOM)
    assert write("a.png", formats=["glb"]) == {"a.scene.json"}


def test_no_result_is_taken_for_a_photo_later(write, tmp_path):
    assert len(write("out/a.png", formats=FORMATS, scene=ROOM)) == 1 + len(FORMATS)
    assert [Path(each).name for each in Walk([str(tmp_path)])] == ["a.png"]


def test_the_longest_file_name_still_gets_every_format(write):
    assert len(write(f"{'猫' * 83}.png", formats=FORMATS, scene=ROOM)) == len(FORMATS)
