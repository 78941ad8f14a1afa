import os
from pathlib import Path

import numpy as np
import pytest
from footage import write_ramp, write_video
from hypothesis import given
from hypothesis import strategies as st
from PIL import Image

from scenelens import InputError
from scenelens.collection import walk
from scenelens.collection.scratch import sorted_on_disk
from scenelens.collection.walk import Walk, is_video


def names(folder):
    return [Path(path).name for path in Walk([str(folder)])]


def test_a_folder_gives_its_photos_and_videos_in_order_without_sidecars_or_results(tmp_path):
    wanted = ["a.png", "b.JPG", "b.MOV", "c.NEF", "sub/c.heic"]
    others = ["._a.png", ".DS_Store", "a.xmp", "a.scene.jpg", "@eaDir/a.jpg", ".thumbs/a.jpg"]
    for path in (tmp_path / name for name in [*others, *reversed(wanted)]):
        path.parent.mkdir(exist_ok=True)
        path.touch()
    assert names(tmp_path) == [Path(each).name for each in wanted]


def touch(folder, *names):
    for path in (folder / name for name in names):
        path.parent.mkdir(parents=True, exist_ok=True)
        path.touch()


@pytest.mark.parametrize(
    "folder",
    ["#snapshot", "@Recently-Snapshot", "~snapshot", "@GMT-2024.05.01-12.00.00", "#Recycle"],
)
def test_the_snapshots_of_a_network_drive_are_passed_over_and_counted(tmp_path, folder):
    touch(tmp_path, "snapshots/a.jpg", f"{folder}/day/b.jpg", ".zfs/snapshot/c.jpg", "notes.txt")
    found = Walk([str(tmp_path)])
    assert list(found) == list(found) == [str(tmp_path / "snapshots/a.jpg")]
    assert found.passed_over == {walk.SYSTEM: 1, walk.HIDDEN: 1, walk.OTHER: 1}


def test_a_raw_file_is_passed_over_only_beside_its_photo(tmp_path):
    wanted = ["a.JPG", "b.heic", "c.CR2.jpg", "d.nef", "e/a.dng"]
    touch(tmp_path, *wanted, "a.DNG", "B.arw", "c.CR2")
    for paths in ([tmp_path], sorted(tmp_path.iterdir())):
        found = Walk(map(str, paths))
        assert list(found) == [str(tmp_path / name) for name in wanted]
        assert found.passed_over == {walk.RAW: 3}


@pytest.mark.parametrize(
    ("shown", "seconds", "crop", "is_live"),
    [
        ("coffee", 3, (0, 0, 600, 400), True),
        ("coffee", 2, (50, 30, 560, 370), True),
        ("coffee", 2, (0, 31, 600, 369), True),
        ("coffee", 6, (0, 0, 600, 400), False),
        ("motorcycle", 3, (0, 0, 600, 400), False),
    ],
)
def test_a_short_clip_of_its_namesake_is_part_of_that_photo(
    tmp_path, samples, shown, seconds, crop, is_live
):
    Image.open(samples["coffee"]).save(tmp_path / "a.JPG")
    size = (crop[2] - crop[0]) // 8 * 2, (crop[3] - crop[1]) // 8 * 2
    frame = np.asarray(Image.open(samples[shown]).resize(size, box=crop))
    write_video(tmp_path / "a.mov", [frame] * 2 * seconds, np.arange(0, seconds, 0.5).tolist())
    assert names(tmp_path) == (["a.JPG"] if is_live else ["a.JPG", "a.mov"])


@pytest.mark.parametrize(
    ("pattern", "left"),
    [
        ("*.gif", "a c d"),
        ("private/", "a b d"),
        ("./lib/2020/*", "a b c"),
        ("lib/[x]/../2020", "a b c"),
        ("2020/private", "a b c d"),
        ("*", ""),
    ],
)
def test_excluded_files_and_folders_are_passed_over(tmp_path, monkeypatch, pattern, left):
    touch(tmp_path / "lib", "a.jpg", "b.GIF", "private/c.jpg", "2020/d.jpg")
    monkeypatch.chdir(tmp_path)
    assert sorted(Path(each).stem for each in Walk(["lib"], [pattern])) == left.split()


def test_an_empty_pattern_is_refused():
    with pytest.raises(InputError, match="no pattern"):
        Walk([], [""])


def test_content_counts_where_the_extension_is_wrong(tmp_path):
    for name in ["bare", "large.jpg_large", "photo.mov", "thumbnail.THM", "backup.jpg_original"]:
        Image.new("RGB", (8, 8)).save(tmp_path / name, "JPEG")
    write_ramp(tmp_path / "recording.ts", seconds=1)
    os.rename(write_ramp(tmp_path / "a.mp4", seconds=1), tmp_path / "video.jpg")
    (tmp_path / "script.ts").write_text("Go();" * 300)
    found = {name: is_video(str(tmp_path / name)) for name in names(tmp_path)}
    assert [name for name, video in found.items() if video] == ["recording.ts", "video.jpg"]
    assert [name for name in found if not found[name]] == ["bare", "large.jpg_large", "photo.mov"]


def test_a_folder_without_photos_is_a_failed_input(tmp_path):
    (error,) = Walk([str(tmp_path)])
    assert "holds no photos" in str(error)


def test_a_link_to_a_folder_above_is_not_followed(tmp_path):
    (tmp_path / "a.jpg").touch()
    (tmp_path / "up").symlink_to(tmp_path)
    assert names(tmp_path) == ["a.jpg"]


@pytest.mark.skipif(os.name != "posix", reason="named pipes")
def test_a_pipe_in_a_folder_is_passed_over_and_a_broken_link_is_not(tmp_path):
    os.mkfifo(tmp_path / "camera.jpg")
    (tmp_path / "gone.jpg").symlink_to(tmp_path / "nowhere")
    assert names(tmp_path) == ["gone.jpg"]


@given(st.lists(st.text(st.characters(exclude_categories=())), unique=True))
def test_sorting_on_disk_is_sorting(texts):
    assert list(sorted_on_disk(texts)) == sorted(texts)
