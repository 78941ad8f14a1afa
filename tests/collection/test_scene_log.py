import json
import math

import pytest

from scenelens import InputError, Scene
from scenelens.collection.scene_log import open_log

SETTINGS = {"tasks": ["objects"]}


@pytest.fixture
def path(tmp_path, monkeypatch):
    """A log of the photo `a.jpg`."""
    monkeypatch.chdir(tmp_path)
    (tmp_path / "a.jpg").touch()
    with open_log(tmp_path / "log", SETTINGS, resume=False) as log:
        log.add(Scene(source="a.jpg", width=4, height=3))
    return tmp_path / "log"


@pytest.mark.parametrize("folder", ["\0", "\ud800", None])
def test_a_damaged_record_counts_as_none(path, folder):
    path.with_name(".log.resume").write_text(json.dumps({"folder": folder, "settings": SETTINGS}))
    with open_log(path, SETTINGS, resume=True) as log:
        assert log.reached("a.jpg") == math.inf


def test_recorded_settings_of_another_type_are_a_difference(path):
    path.with_name(".log.resume").write_text('{"folder": ".", "settings": {"tasks": [1]}}')
    with (
        pytest.raises(InputError, match="tasks was 1 and is now objects"),
        open_log(path, SETTINGS, resume=True),
    ):
        pass


def test_a_line_whose_source_is_no_path_is_refused(path):
    line = path.read_text()
    path.write_text(line + line.replace("a.jpg", r"\u0000/b.jpg"))
    with pytest.raises(InputError, match="line 2"), open_log(path, SETTINGS, resume=True):
        pass
