"""Playwright cannot drive a stock Firefox, so this speaks Marionette, Firefox's own protocol."""

import json
import shutil
import socket
import subprocess
import time

import pytest
from serving import PHOTO, SCENE, FixedAnalyzer, serving

PREFERENCES = {
    "marionette.port": 0,
    # Whatever Firefox would fetch for itself ends at a proxy that is the test's own server.
    "network.proxy.type": 1,
    "network.proxy.ssl": "127.0.0.1",
    "network.proxy.http": "127.0.0.1",
    "network.dns.disablePrefetch": True,
}
PATIENCE_S = 120


def connected(profile):
    port = profile / "MarionetteActivePort"
    for _ in range(10 * PATIENCE_S):
        if port.exists() and port.read_text():
            return socket.create_connection(("127.0.0.1", int(port.read_text())), 2 * PATIENCE_S)
        time.sleep(0.1)
    pytest.fail("Firefox did not start.")


@pytest.fixture
def client():
    with serving(FixedAnalyzer()) as client:
        yield client


@pytest.fixture
def send(tmp_path, client):
    firefox = shutil.which("firefox-esr") or pytest.skip("this test needs `firefox-esr` on PATH")
    ports = {f"network.proxy.{each}_port": client.base_url.port for each in ("http", "ssl")}
    lines = (f'user_pref("{key}", {json.dumps(x)});\n' for key, x in (PREFERENCES | ports).items())
    (tmp_path / "user.js").write_text("".join(lines))
    command = [firefox, "--headless", "--marionette", "--no-remote", "--profile", tmp_path]

    def receive():
        length = b"".join(iter(lambda: stream.read(1) or b":", b":"))
        return json.loads(stream.read(int(length)))

    def send(name, **parameters):
        message = json.dumps([0, 1, f"WebDriver:{name}", parameters]).encode()
        connection.sendall(b"%d:%s" % (len(message), message))
        _, _, error, result = receive()
        assert not error, error["message"]
        return result.get("value")

    with subprocess.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL) as process:
        try:
            with connected(tmp_path) as connection, connection.makefile("rb") as stream:
                receive()
                send("NewSession", timeouts={"implicit": 1000 * PATIENCE_S})
                yield send
        finally:
            process.terminate()


def test_a_photo_is_added_drawn_and_lit_up(send, client, tmp_path):
    def find(selector):
        (element,) = send("FindElement", using="css selector", value=selector).values()
        return element

    (tmp_path / "a.png").write_bytes(PHOTO)
    send("Navigate", url=str(client.base_url))
    find(".welcome")
    send("ElementSendKeys", id=find("#files"), text=str(tmp_path / "a.png"))
    assert send("GetElementText", id=find(".scene h1")) == SCENE.description
    send("ElementClick", id=find('.objects [data-object="3"]'))
    assert send("GetElementText", id=find('.label[data-object="3"].chosen')) == "hat"
