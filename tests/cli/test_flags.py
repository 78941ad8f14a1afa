import pytest
import torch

from scenelens import Runtime
from scenelens.cli.main import main


@pytest.mark.parametrize(
    ("flag", "text", "wanted"),
    [
        ("--crops", "-1", "a whole number from 0"),
        ("--epochs", "2.5", "a whole number from 1"),
        ("--width", "33", "an even number"),
        ("--learning-rate", "nan", "a number above 0"),
    ],
)
def test_a_wrong_number_is_told_what_it_should_be(flag, text, wanted, capsys):
    with pytest.raises(SystemExit):
        main(["train", "graphs", "data.json", "--out", "model", flag, text])
    assert f"{flag}: '{text}' is not {wanted}" in capsys.readouterr().err


def test_a_cap_on_threads_reaches_pytorch(tmp_path, monkeypatch):
    caps = []
    monkeypatch.setattr(torch, "set_num_threads", caps.append)
    monkeypatch.setattr(Runtime, "cap_libraries", lambda _: None)
    main(["train", "rooms", str(tmp_path), "--out", str(tmp_path / "model"), "--threads", "1"])
    assert caps == [1]
