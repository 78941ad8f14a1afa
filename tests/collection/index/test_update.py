import os
import shutil
import sqlite3
import subprocess
import sys
from contextlib import closing
from dataclasses import replace
from pathlib import Path

import indexing
import numpy as np
import pytest
from indexing import SHOWN, GreyAnalyzer, Seen, stems, update, write_film, write_photos

from scenelens import Index, InputError, read_photo, update_index
from scenelens.collection import files, walk
from scenelens.collection.index import records, writer
from scenelens.collection.index.update import Changes
from scenelens.scene import Tag
from scenelens.vocabulary import Vocabulary

DB = "photos.db"


@pytest.fixture(autouse=True)
def _in_an_empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


@pytest.fixture
def photos():
    folder = write_photos("photos", "cat", "dog", "rider")
    assert update(DB, folder) == Changes(analysed=3)
    return folder


@pytest.fixture
def _each_change_committed(monkeypatch):
    monkeypatch.setattr(writer, "LONGEST_PAUSE_S", 0)


def held():
    return [Path(os.path.relpath(each.source)).as_posix() for each in Index(DB).scenes()]


def found(query):
    return stems(Index(DB).search(query, 50))


def count(table):
    with closing(sqlite3.connect(DB)) as database:
        return database.execute(f"SELECT count(*) FROM {table}").fetchone()[0]


def test_it_holds_whole_scenes_in_one_file(photos):
    paths = sorted(photos.resolve().iterdir())
    scenes = [GreyAnalyzer().predict(read_photo(each))[0] for each in paths]
    assert list(Index(DB).scenes()) == scenes
    assert sorted(path.name for path in Path().glob("[!.]*")) == ["photos", DB]


def test_a_second_run_does_only_new_and_changed_files(photos):
    write_photos(photos, "groom")
    shutil.copy(write_photos("other", "cyclist") / "cyclist.png", photos / "cat.png")
    os.utime(photos / "dog.png", (0, 0))
    analyzer = GreyAnalyzer()
    assert update(DB, photos.resolve(), analyzer) == Changes(analysed=2, unchanged=2)
    assert analyzer.seen == [("cat.png", None), ("groom.png", None)]
    assert (found("cat"), found("helmet"), count("frames")) == ([], ["cat"], 4)


def test_moved_swapped_and_copied_files_are_known_by_their_content(photos):
    moved = photos.rename("moved")
    for old, new in (("cat", "spare"), ("dog", "cat"), ("spare", "dog")):
        (moved / f"{old}.png").rename(moved / f"{new}.png")
    shutil.copy(moved / "rider.png", moved / "twin.png")
    assert update(DB, moved) == Changes(moved=3, copied=1)
    assert held() == [f"moved/{name}.png" for name in ("cat", "dog", "rider", "twin")]
    assert (found("couch"), found("horse")) == (["dog"], ["rider", "twin"])


def test_copies_within_a_run_are_analysed_once():
    shutil.copytree(write_photos("a", "cat"), "b")
    assert update(DB, ["a", "b"]) == Changes(analysed=1, copied=1)
    assert held() == ["a/cat.png", "b/cat.png"]


def test_a_deleted_file_goes_only_on_prune_and_leaves_nothing(photos):
    rows = count("guesses")
    update(DB, write_photos(photos / "sub", "clock-up"))
    shutil.rmtree(photos / "sub")
    assert (update(DB, photos), found("clock")) == (Changes(unchanged=3), ["clock-up"])
    assert update(DB, photos, prune=True) == Changes(unchanged=3, pruned=1)
    assert (found("clock"), count("guesses"), count("frames"), count("facts")) == ([], rows, 3, 9)


def test_prune_keeps_to_the_folders_that_are_named(photos):
    update(DB, write_photos("photos-2", "groom", "cyclist"))
    Path("photos-2/groom.png").unlink()
    assert update(DB, photos, prune=True).pruned == 0


@pytest.mark.parametrize("leaves_its_folder", [True, False])
def test_prune_keeps_a_named_drive_that_is_away(photos, leaves_its_folder):
    photos.rename("away")
    if leaves_its_folder:
        photos.mkdir()
    assert len(update(DB, photos, prune=True).errors) == 1
    assert len(held()) == 3


def test_prune_keeps_a_drive_within_the_folder_while_it_is_not_mounted(photos, monkeypatch):
    drive = write_photos(photos / "drive", "groom").resolve()
    with monkeypatch.context() as mounted:
        mounted.setattr(files, "drive_of", lambda _: str(drive))
        update(DB, drive)
    shutil.rmtree(drive)
    assert update(DB, photos, prune=True) == Changes(unchanged=3, out_of_reach=1)
    update(DB, write_photos("backup", "groom"))
    assert {"photos/drive/groom.png", "backup/groom.png"} <= set(held())


@pytest.fixture
def plug_in(monkeypatch):
    """Makes the folder `card` a mount point, whose drive has the number that is given."""
    point, is_mount = os.path.realpath("card"), os.path.ismount
    monkeypatch.setattr(os.path, "ismount", lambda path: path == point or is_mount(path))
    return lambda number: monkeypatch.setattr(files, "_volume_id", lambda _: number)


def test_prune_keeps_a_drive_while_another_is_in_its_place(plug_in):
    plug_in(1)
    update(DB, write_photos("card", "cat", "dog"))
    Path("card").rename("away")
    plug_in(2)
    write_photos("card", "rider", "groom")
    assert update(DB, "card", prune=True) == Changes(analysed=2, out_of_reach=2)
    Path("card/groom.png").unlink()
    assert update(DB, "card", prune=True) == Changes(unchanged=1, pruned=1, out_of_reach=2)
    assert held() == ["card/cat.png", "card/dog.png", "card/rider.png"]


def test_a_drive_that_comes_back_with_another_number_is_pruned(plug_in):
    plug_in(1)
    update(DB, write_photos("card", "cat", "dog"))
    plug_in(2)
    Path("card/cat.png").unlink()
    assert update(DB, "card", prune=True) == Changes(unchanged=1, pruned=1)


@pytest.mark.parametrize("is_mounted", [True, False])
def test_a_second_card_with_the_same_names_leaves_the_first_ones_entries(plug_in, is_mounted):
    def insert(number, name):
        if is_mounted:
            plug_in(number)
        folder = write_photos("card/DCIM", name)
        (folder / f"{name}.png").replace(folder / "IMG_0001.png")
        return update(DB, "card", prune=is_mounted)

    insert(1, "cat")
    if not is_mounted:
        Path("card").rename("away")
    assert insert(2, "dog").analysed == 1
    assert [Index(DB).search(each)[0].missing for each in ("cat", "dog")] == [True, False]
    insert(2, "rider")
    assert [len(found(each)) for each in ("cat", "dog", "horse")] == [1, 0, 1]
    assert update(DB, "card", prune=True).pruned == (0 if is_mounted else 1)


@pytest.mark.parametrize("at_once", [True, False])
def test_photos_deleted_after_their_folder_was_renamed_are_pruned_there(photos, at_once):
    update(DB, write_photos(photos / "sub", "groom"))
    renamed = photos.rename("renamed")
    for name in ("cat.png", "dog.png", "sub/groom.png"):
        (renamed / name).unlink()
    (renamed / "sub").rmdir()
    if not at_once:
        assert update(DB, renamed) == Changes(moved=1)
    assert update(DB, renamed, prune=True).pruned == 3
    assert held() == ["renamed/rider.png"]


def test_one_copy_from_a_folder_that_is_away_does_not_make_it_renamed(photos):
    update(DB, write_photos("other", "groom"))
    shutil.copy(photos.rename("away") / "cat.png", "other")
    assert update(DB, "other", prune=True) == Changes(unchanged=1, moved=1)
    assert {"photos/dog.png", "photos/rider.png"} <= set(held())


def test_prune_drops_what_is_no_shot_of_its_own_but_not_what_is_excluded(photos):
    update(DB, write_photos(photos / "#snapshot", "cat"))
    changes = update(DB, photos, prune=True, exclude="dog.*")
    assert (changes.pruned, changes.passed_over) == (1, {walk.SYSTEM: 1, walk.EXCLUDED: 1})
    assert held() == [f"photos/{name}.png" for name in ("cat", "dog", "rider")]


def test_a_live_photo_is_looked_into_once(photos, monkeypatch):
    looks = []
    monkeypatch.setattr(walk.Walk, "is_live_photo", lambda *pair: looks.append(pair) or True)
    write_film(photos / "cat.mov", ["cat"])
    assert [update(DB, photos).passed_over for _ in range(2)] == [{walk.CLIP: 1}] * 2
    assert len(looks) == 1


def test_bad_files_are_reported_each_time_and_the_rest_go_on(caplog):
    (write_photos("photos", "cat") / "bad.jpg").write_text("no photo")
    for expected in ({"analysed": 1}, {"unchanged": 1}):
        changes = update(DB, ["photos", "gone.jpg"])
        assert changes == Changes(**expected, errors=changes.errors)
        assert sorted(Path(each.split(":")[0]).name for each in changes.errors) == [
            "bad.jpg",
            "gone.jpg",
        ]
    assert "bad.jpg" in caplog.text
    assert (held(), count("contents")) == (["photos/cat.png"], 1)


def test_a_file_that_changes_as_it_is_read_is_done_again():
    class Overtaken(GreyAnalyzer):
        def predict(self, photo):
            with open(photo.source, "ab") as file:
                file.write(b"more")
            return super().predict(photo)

    assert (
        "changed as it was read" in update(DB, write_photos("photos", "cat"), Overtaken()).errors[0]
    )
    assert update(DB, "photos") == Changes(analysed=1)


@pytest.mark.parametrize("name", ["猫 #1?.png", "100%'; --.png", os.fsdecode(b"caf\xe9.png")])
def test_any_file_name_comes_back(name):
    (write_photos("photos", "cat") / "cat.png").rename(Path("photos", name))
    update(":memory:", "photos")
    assert Path(Index(":memory:").search("cat")[0].source).name == name


@pytest.mark.parametrize(
    ("options", "graphs_only", "cause"),
    [
        ({"profile": "fast"}, True, "profile was balanced and is now fast"),
        ({"max_relations": 3}, True, "max_relations was 15"),
        ({}, False, "graphs_only was"),
    ],
)
def test_other_options_are_not_mixed_in(photos, options, graphs_only, cause):
    with pytest.raises(InputError, match=cause):
        update_index(DB, photos, GreyAnalyzer(**options), graphs_only=graphs_only)


class Successor(GreyAnalyzer):
    """A later built-in model, whose labels have other numbers. To it a cat is an orange lynx."""

    def __init__(self):
        super().__init__()
        earlier = self.model.vocabulary
        kinds = (("lynx",), *((name,) for name in reversed(earlier.classes) if name != "lynx"))
        self.model.vocabulary = Vocabulary(kinds, earlier.predicates[::-1])
        self.model.tables = lambda _: {"vectors": np.zeros((len(kinds), 384))}
        self.model.digest = lambda: "later"

    def predict(self, photo):
        scene, objects, related, _ = super().predict(photo)
        lynx = {"label": "lynx", "colours": ("orange",)}
        objects = tuple(replace(each, **lynx) if each.label == "cat" else each for each in objects)
        return Seen(replace(scene, objects=objects, place=Tag("den", 0.5)), objects, related)


@pytest.mark.usefixtures("_each_change_committed")
def test_a_later_model_updates_it_in_place_and_keeps_what_is_offline(photos, monkeypatch):
    update(DB, write_photos("card", "groom", "cat"))
    Path("card").rename("away")
    index, add, seen = Index(DB), writer.Writer.add, []

    def search_and_add(self, content, record):
        seen.append([stems(index.search(each)) for each in ("* under table", "man riding horse")])
        if len(seen) == 2:
            raise KeyboardInterrupt
        add(self, content, record)

    monkeypatch.setattr(writer.Writer, "add", search_and_add)
    with pytest.raises(KeyboardInterrupt):
        update(DB, photos, Successor())
    assert update(DB, photos, Successor()) == Changes(analysed=2, unchanged=1, outdated=1)
    assert seen == [[["dog"], ["rider"]]] * 4
    assert [each.why for each in index.search("lynx on couch")] == ["lynx on couch"] * 2
    assert stems(index.search("person * horse")) == ["groom", "rider"]
    assert count("frames") == 4


def test_a_later_model_keeps_a_videos_rate_and_its_entry_if_it_fails():
    class Failing(Successor):
        def predict(self, photo):
            assert not photo.time
            return super().predict(photo)

    update(DB, write_film("film.mp4", ["cat", "dog"]), fps=2)
    assert update(DB, "film.mp4", Failing()).outdated == 1
    assert len(held()) == 4
    assert update(DB, "film.mp4", Successor()) == Changes(analysed=1)
    assert (len(held()), found("lynx")) == (4, ["film"])


def test_places_and_colours_are_stored_as_words():
    update(DB, write_photos("photos", "cat"), Successor())
    with closing(sqlite3.connect(DB)) as database:
        words = database.execute("SELECT * FROM words").fetchall()
    assert words == [(1, -1, "place", "den", 500), (1, 0, "colour", "orange", None)]


def test_a_users_model_may_be_trained_again_but_not_forgotten():
    analyzer = Successor()
    analyzer.model.path = Path("mine")
    update(DB, write_photos("photos", "cat"), analyzer)
    analyzer.model.digest = lambda: "retrained"
    assert update(DB, "photos", analyzer) == Changes(analysed=1)
    with pytest.raises(InputError, match="model was retrained and is now unset"):
        update(DB, "photos")


def test_an_index_without_a_scene_takes_any_options():
    update(DB, "gone.jpg", GreyAnalyzer(profile="fast"))
    assert found("cat") == []
    assert update(DB, write_photos("photos", "cat")) == Changes(analysed=1)


def test_a_video_is_sampled_again_only_at_a_higher_rate():
    write_film("film.mp4", ["cat", "dog"])
    assert [update(DB, "film.mp4", fps=fps).analysed for fps in (1, 1, 2, 1)] == [1, 0, 1, 0]
    assert [each.time for each in Index(DB).scenes()] == [0, 0.5, 1, 1.5]
    assert count("frames") == 4


@pytest.mark.usefixtures("_each_change_committed")
def test_it_can_be_searched_but_not_written_while_it_is_written(monkeypatch):
    add, sizes = writer.Writer.add, []

    def add_and_search(*arguments):
        add(*arguments)
        sizes.append(len(found("person")))
        with pytest.raises(InputError, match="Another run"):
            update(DB, "photos")

    monkeypatch.setattr(writer.Writer, "add", add_and_search)
    update(DB, write_photos("photos", "cyclist", "groom", "rider"))
    assert sizes == [0, 1, 2]


def test_an_interrupted_run_keeps_what_it_has_done(monkeypatch):
    class Interrupted(GreyAnalyzer):
        def predict(self, photo):
            if photo.source.endswith("rider.png"):
                raise KeyboardInterrupt
            return super().predict(photo)

    monkeypatch.setattr(writer, "PAUSE_SHARE", 100)
    with pytest.raises(KeyboardInterrupt):
        update(DB, write_photos("photos", "cat", "dog", "rider"), Interrupted())
    assert update(DB, "photos") == Changes(analysed=1, unchanged=2)
    assert found("dog under table") == ["dog"]


DYING = """
import itertools, os
from indexing import update
from scenelens.collection.index import writer

def add_and_die(database, guesses, add=writer.add_guesses, frames=itertools.count(1)):
    add(database, guesses)
    if guesses and next(frames) == 6:
        os.kill(os.getpid(), 9)

writer.LONGEST_PAUSE_S, writer.add_guesses = 0, add_and_die
update("photos.db", "photos")
"""


def test_a_run_that_is_killed_within_a_commit_is_finished_by_the_next():
    write_film(write_photos("photos", "cat", "dog", "rider") / "film.mp4", ["groom"] * 5)
    paths = os.pathsep.join([str(Path(indexing.__file__).parent), *sys.path])
    dying = subprocess.run([sys.executable, "-c", DYING], env=os.environ | {"PYTHONPATH": paths})
    assert dying.returncode == -9
    assert held() == ["photos/cat.png", "photos/dog.png"]
    analyzer = GreyAnalyzer()
    update(DB, "photos", analyzer)
    assert analyzer.seen == [("film.mp4", 3), ("film.mp4", 4), ("rider.png", None)]
    update("clean.db", "photos")
    assert list(Index(DB).scenes()) == list(Index("clean.db").scenes())
    assert Index(DB).search("person by horse") == Index("clean.db").search("person by horse")


def test_guesses_are_found_and_removed_across_blocks(monkeypatch):
    monkeypatch.setattr(records, "BLOCK", 4)
    monkeypatch.setattr("scenelens.collection.search.evidence.BLOCK", 4)
    update(DB, write_photos("photos"))
    assert set(found("person")) == {name for name in SHOWN if "person" in str(SHOWN[name])}
    for name in ("bareheaded", "two-people"):
        Path("photos", f"{name}.png").unlink()
    update(DB, "photos", prune=True)
    assert found("bicycle") == ["cyclist"]


def test_an_index_among_its_photos_keeps_its_lock(monkeypatch):
    """Or a search would take itself for the last user, and delete the log that is being written."""
    add, logs = writer.Writer.add, []
    search = "import sqlite3; sqlite3.connect('photos.db').execute('PRAGMA user_version')"

    def search_and_add(*arguments):
        subprocess.run([sys.executable, "-c", search], check=True)
        logs.append(Path("photos.db-wal").exists())
        add(*arguments)

    monkeypatch.setattr(writer.Writer, "add", search_and_add)
    assert update(DB, [write_photos(".", "cat"), DB]) == Changes(analysed=1)
    assert logs == [True]
