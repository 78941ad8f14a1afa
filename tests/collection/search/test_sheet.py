import numpy as np
import pytest
from indexing import indexed, pixels, update, write_film
from PIL import Image, ImageColor

from scenelens import InputError
from scenelens.collection.results import write_sheet
from scenelens.collection.walk import RESULT
from scenelens.views.drawing import ORANGE
from scenelens.views.sheets import BLANK, GAP, SIDE


def test_a_sheet_shows_photos_and_frames_with_their_boxes(tmp_path):
    index = indexed(tmp_path, "cyclist", "groom")
    update(index.path, write_film(tmp_path / "film.mp4", ["cat", "rider"]))
    (tmp_path / "photos/groom.png").unlink()
    hits = [index.search(query)[0] for query in ("bicycle", "riding a horse", "man beside horse")]
    for _ in range(2):
        write_sheet(tmp_path / "hits.png", hits, index)
    sheet = np.asarray(Image.open(tmp_path / "hits.png"), int)
    photo, frame = sheet[GAP + 5, [SIDE, 2 * SIDE]]
    assert photo == pytest.approx(pixels("cyclist")[0, 0])
    assert frame == pytest.approx(pixels("rider")[0, 0], abs=3)
    assert tuple(sheet[-100, GAP + 5]) == ImageColor.getrgb(BLANK)
    assert (abs(sheet - ImageColor.getrgb(ORANGE)).max(axis=2) < 20).sum() > 500


@pytest.mark.parametrize(
    ("name", "cause"), [("photos/cat.png", "no contact sheet"), ("hits.html", "hits.jpg")]
)
def test_a_sheet_takes_the_place_of_no_photo(tmp_path, name, cause):
    index = indexed(tmp_path, "cat")
    with pytest.raises(InputError, match=cause):
        write_sheet(tmp_path / name, index.search("cat"), index)


@pytest.mark.parametrize("name", ["hits.jpg", "hits.png"])
def test_a_sheet_among_the_photos_is_not_indexed(tmp_path, name):
    index = indexed(tmp_path, "cat")
    write_sheet(tmp_path / "photos" / name, index.search("cat"), index)
    assert update(index.path, tmp_path / "photos").passed_over == {RESULT: 1}
    assert len(index) == 1
