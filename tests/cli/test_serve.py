import re
import signal
import socket
import subprocess
import sys
from functools import partial

import httpx2
import pytest

from scenelens.cli.main import main


def test_the_command_serves_on_loopback_until_it_is_interrupted(samples, scenes):
    command = [sys.executable, "-m", "scenelens", "serve", "--port", "0"]
    # A shell starts background jobs with SIGINT ignored, and their children inherit that.
    heed = partial(signal.signal, signal.SIGINT, signal.SIG_DFL)
    with subprocess.Popen(command, stderr=subprocess.PIPE, text=True, preexec_fn=heed) as server:
        try:
            url = re.search(r"http://127\.0\.0\.1:\d+/", server.stderr.readline())[0]
            files = {"file": samples["coffee"].read_bytes()}
            answer = httpx2.post(f"{url}v1/analyze", files=files, timeout=120, trust_env=False)
        finally:
            server.send_signal(signal.SIGINT)
        assert (server.stderr.read(), server.wait()) == ("", 130)
    assert answer.json()["description"] == scenes["coffee"].description


@pytest.mark.parametrize(
    ("flags", "cause"),
    [
        ("--allow-host photos.example", "SCENELENS_TOKEN"),
        ("--port 70000", "65535"),
        ("--queue 0", "1 or more"),
        ("--max-upload nan", "more than 0"),
    ],
)
def test_wrong_usage_is_named(capsys, monkeypatch, flags, cause):
    monkeypatch.delenv("SCENELENS_TOKEN", raising=False)
    assert main(["serve", *flags.split()]) == 2
    assert cause in capsys.readouterr().err


def test_a_port_that_is_in_use_is_named(capsys):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        assert main(["serve", "--port", str(taken.getsockname()[1])]) == 2
    assert "Give another --port" in capsys.readouterr().err


def test_a_missing_extra_is_named(capsys, monkeypatch):
    monkeypatch.setitem(sys.modules, "uvicorn", None)
    assert main(["serve"]) == 2
    assert 'pip install ".[serve]"' in capsys.readouterr().err
