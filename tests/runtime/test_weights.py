"""Downloads, against a stand-in for the hub on this machine."""

import hashlib
import os
import subprocess
import sys
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest

from scenelens import ModelError
from scenelens.runtime.weights import HubFile, fetch

CONTENT = bytes(range(256)) * 100_000
FILE = HubFile("maker/tiny", "a" * 40, len(CONTENT), hashlib.sha256(CONTENT).hexdigest())
# The client is imported first, as in a program that uses `transformers`.
FETCH = f"""
import huggingface_hub.constants
from scenelens.runtime.weights import *
print(fetch({FILE!r}).stat().st_size)
"""


class Hub(BaseHTTPRequestHandler):
    def do_HEAD(self):
        self.server.requests.append((self.path, self.headers))
        self.send_response(200 if self.server.up else 404)
        self.send_header("X-Repo-Commit", FILE.revision)
        self.send_header("ETag", FILE.sha256)
        self.send_header("Content-Length", str(len(CONTENT)))
        self.end_headers()

    def do_GET(self):
        self.do_HEAD()
        self.wfile.write(CONTENT[: len(CONTENT) // 2])
        self.server.halfway.set()
        if self.server.finish.wait(60):
            self.wfile.write(CONTENT[len(CONTENT) // 2 :])

    def log_message(self, *_):
        pass


@pytest.fixture
def hub(tmp_path):
    server = ThreadingHTTPServer(("127.0.0.1", 0), Hub)
    server.requests, server.up = [], True
    server.halfway, server.finish = threading.Event(), threading.Event()
    server.handle_error = lambda *_: None
    environment = {name: value for name, value in os.environ.items() if not name.startswith("HF_")}
    environment |= {
        "HF_ENDPOINT": f"http://127.0.0.1:{server.server_port}",
        "HF_HOME": str(tmp_path),
        "HF_TOKEN": "hf_secret",
        "NO_PROXY": "127.0.0.1",
    }
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "text": True}
    server.client = lambda: subprocess.Popen(
        [sys.executable, "-c", FETCH], env=environment, **pipes
    )
    threading.Thread(target=server.serve_forever, daemon=True).start()
    yield server
    server.finish.set()
    server.shutdown()
    server.server_close()


def test_a_killed_download_and_two_at_once_leave_a_sound_cache(hub):
    killed = hub.client()
    assert hub.halfway.wait(60)
    killed.kill()
    killed.communicate()
    hub.finish.set()
    for client in [hub.client(), hub.client()]:
        assert client.communicate()[0].strip() == str(len(CONTENT))


def test_only_the_pinned_file_is_asked_for_without_a_token_and_only_once(hub):
    hub.finish.set()
    hub.client().communicate()
    assert {path for path, _ in hub.requests} == {
        f"/maker/tiny/resolve/{'a' * 40}/model.safetensors"
    }
    assert not any("Authorization" in headers for _, headers in hub.requests)
    assert not any("torch" in headers["User-Agent"] for _, headers in hub.requests)
    hub.requests.clear()
    assert hub.client().communicate()[0].strip() == str(len(CONTENT))
    assert not hub.requests


def test_a_damaged_copy_in_the_cache_is_downloaded_again(hub, tmp_path):
    hub.finish.set()
    hub.client().communicate()
    next(tmp_path.rglob("model.safetensors")).write_bytes(b"damaged")
    assert hub.client().communicate()[0].strip() == str(len(CONTENT))


def test_without_the_hub_the_error_says_what_to_fetch_and_where_to_put_it(hub):
    hub.up = False
    message = hub.client().communicate()[1]
    assert f"{FILE.url} -> DIR/tiny/model.safetensors" in message
    assert "SCENELENS_WEIGHTS=DIR" in message
    assert "404" in message.rpartition("Could not download")[2].splitlines()[0]


def test_a_named_folder_must_hold_the_very_file(tmp_path):
    path = tmp_path / "tiny" / "model.safetensors"
    with pytest.raises(ModelError, match=f"missing. Save {FILE.url}"):
        fetch(FILE, tmp_path)
    path.parent.mkdir()
    path.write_bytes(CONTENT[:-1])
    with pytest.raises(ModelError, match="damaged"):
        fetch(FILE, tmp_path)
    path.write_bytes(CONTENT)
    assert fetch(FILE, tmp_path) == path
