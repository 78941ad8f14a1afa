import shutil
from dataclasses import replace

import pytest
from indexing import GreyAnalyzer, stems, update, write_film, write_photos

from scenelens import Index, InputError
from scenelens.scene import Tag


class Placing(GreyAnalyzer):
    """A horse is in a stable."""

    def select(self, prediction):
        scene = super().select(prediction)
        is_stable = any(each.label == "horse" for each in scene.objects)
        return replace(scene, place=Tag("stable", 0.9) if is_stable else None)


@pytest.fixture
def index(tmp_path):
    photos = write_photos(tmp_path / "photos", "cat", "cyclist", "rider")
    shutil.copy(photos / "cat.png", photos / "copy.png")
    write_film(photos / "film.mp4", ["dog", "rider", "rider"])
    update(tmp_path / "db", photos, Placing())
    return Index(tmp_path / "db")


def test_pages_give_each_file_once_and_by_path(index):
    pages = [index.entries(offset, 2) for offset in (0, 2, 4, 10**30)]
    assert [*map(stems, pages)] == [["cat", "copy"], ["cyclist", "film"], ["rider"], []]
    assert {each.total for each in pages} == {5}
    assert (pages[1][1].time, pages[0][0].width, pages[0][0].missing) == (0, 64, False)


def test_a_filter_gives_as_many_files_as_it_was_counted_for(index):
    commonest = index.commonest(3)
    assert commonest["places"] == [("stable", 2)]
    assert commonest["things"][0] == ("person", 3)
    assert stems(index.entries(thing="person")) == ["cyclist", "film", "rider"]
    film, rider = index.entries(place="stable", thing="person")
    assert (film.time, rider.time) == (1, None)
    assert index.entries(thing="unicorn") == index.entries(place="stable", thing="cat") == []


def test_pages_follow_the_index(index, tmp_path):
    assert index.entries().total == 5
    (tmp_path / "photos/copy.png").unlink()
    assert index.entries()[1].missing
    update(index.path, tmp_path / "photos", Placing(), prune=True)
    assert (index.entries().total, dict(index.commonest()["things"])["cat"]) == (4, 1)


def test_an_entry_leads_to_its_scene(index):
    (entry,) = index.entries(thing="bicycle")
    assert index.scene(entry.frame) in index.scenes()
    assert stems([index.scene(entry.frame)]) == ["cyclist"]
    with pytest.raises(InputError, match="no frame 99"):
        index.scene(99)
