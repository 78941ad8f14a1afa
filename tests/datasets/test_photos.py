import pytest
from hypothesis import given
from hypothesis import strategies as st

from scenelens import InputError
from scenelens.datasets.photos import NameMatches

PATHS = st.lists(st.sampled_from("xyz"), max_size=3).map(lambda folders: [*folders, "a.jpg"])
TREES = st.lists(PATHS.map("/".join), min_size=1, max_size=6, unique=True)


def rows(photos, entries):
    matches = NameMatches(photos, entries)
    return [matches.row_of(each) for each in photos]


@given(TREES)
def test_a_file_that_lists_the_photos_as_they_are_named_fits_them_all(names):
    assert rows(names, [each.replace("/", "\\") for each in names]) == [*range(len(names))]


@given(TREES)
def test_paths_from_the_photos_own_folder_fit_them_all(names):
    assert rows([f"/home/photos/{each}" for each in names], names) == [*range(len(names))]


@given(TREES, TREES)
def test_no_entry_goes_to_two_photos(photos, entries):
    matches, taken = NameMatches(photos, entries), []
    for photo in photos:
        try:
            taken.append(matches.row_of(photo))
        except InputError:
            continue
    assert all(taken.count(row) == 1 for row in taken if row is not None)


def test_a_photo_does_not_get_what_is_left_over_from_another_folder():
    assert rows(["day/a.jpg", "dusk/a.jpg"], ["day/a.jpg"]) == [0, None]
    with pytest.raises(InputError, match="dusk"):
        rows(["day/a.jpg", "dusk/a.jpg"], ["day/a.jpg", "night/a.jpg"])


def test_an_entry_without_an_extension_fits_one_photo_only():
    assert rows(["007.jpg", "b.jpg.png", "c.png"], ["7", "b.jpg", "c.jpg"]) == [0, None, None]
    with pytest.raises(InputError, match="several photos"):
        rows(["a.jpg", "a.png"], ["a"])


def test_names_that_differ_only_in_spelling_keep_their_own_entries():
    names = ["a.jpg", "A.jpg", "b c.jpg", "b%20c.jpg"]
    assert rows(names, names) == [0, 1, 2, 3]
    assert rows(["A.jpg", "b c.jpg"], names) == [1, 2]
    assert rows(["Day/a.jpg", "My night/a.jpg"], ["my%20night/a.jpg", "day/A.JPG"]) == [1, 0]
