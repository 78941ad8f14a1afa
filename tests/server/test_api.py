import select
import socket
import tempfile
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from dataclasses import replace
from unittest import mock

import pytest
from serving import PHOTO, SCENE, FixedAnalyzer, serving

from scenelens import InputError, Options, Scene, export
from scenelens.server.settings import Settings

FORM_START = b'--x\r\nContent-Disposition: form-data; name="file"; filename="a.jpg"\r\n\r\n'


@pytest.fixture(scope="module")
def fixed():
    return FixedAnalyzer()


@pytest.fixture(scope="module")
def client(fixed):
    with serving(fixed, max_upload_mb=0.5, queue=3) as client:
        yield client


def upload(client, photo=PHOTO, name="a.png", **request):
    return client.post("/v1/analyze", files={"file": (name, photo)}, **request)


def begin_upload(client, length_header, body):
    """A connection on which a request has begun, and has not ended."""
    connection = socket.create_connection((client.base_url.host, client.base_url.port), 60)
    lines = ["POST /v1/analyze HTTP/1.1", "Host: localhost", length_header]
    lines.append("Content-Type: multipart/form-data; boundary=x\r\n\r\n")
    connection.sendall("\r\n".join(lines).encode() + body)
    return connection


def wait_until_queued(client, count):
    for _ in range(3000):
        if client.get("/healthz").json() == {"status": "ok", "queued": count}:
            return
        time.sleep(0.01)
    pytest.fail(f"The queue never held {count}.")


def test_photos_sent_at_once_get_the_librarys_scenes(analyzer, samples, scenes):
    with serving(analyzer) as client, ThreadPoolExecutor() as threads:
        answers = threads.map(lambda each: upload(client, each.read_bytes()), samples.values())
        for name, answer in zip(samples, answers, strict=True):
            assert Scene.from_json(answer.text) == replace(scenes[name], source="a.png")


def test_options_in_the_query_replace_the_servers_own(client, fixed):
    upload(client, params={"room": "never", "min_score": 0})
    assert fixed.calls[-1] == Options(room="never", min_score=0, max_relations=7)


def test_another_format_comes_as_a_download_whose_name_stays_text(client):
    answer = upload(client, name="C:\\a/../猫; x.png", params={"format": "dot"})
    assert answer.content == export(SCENE, "dot")
    assert answer.headers["Content-Disposition"] == (
        "attachment; filename*=utf-8''%E7%8C%AB%3B%20x.scene.dot"
    )
    assert answer.headers["X-Content-Type-Options"] == "nosniff"


@pytest.mark.parametrize(
    ("request_", "cause"),
    [
        ({"files": {"file": ("a.jpg", b"")}}, "empty"),
        ({"files": {"file": ("a.jpg", b"no photo")}}, "not an image"),
        ({"files": {"file": ("a.png", PHOTO[:2000])}}, "truncated"),
        ({"files": {"photo": ("a.png", PHOTO)}}, "field `file`"),
        ({"content": PHOTO}, "field `file`"),
        ({"data": {"file": __file__}}, "field `file`"),
        ({"files": {"file": ("a.png", PHOTO)}, "data": {"room": "never"}}, "query"),
        ({"params": {"min_score": 50}}, "from 0 to 1"),
        ({"params": {"minscore": 0}}, "minscore"),
        ({"params": {"room": "yes"}}, "room"),
        ({"params": {"format": "pdf"}}, "not a format"),
    ],
)
def test_a_bad_request_gets_422_with_the_cause(client, request_, cause):
    answer = client.post("/v1/analyze", **request_)
    assert answer.status_code == 422
    assert cause in answer.json()["detail"]


@pytest.mark.parametrize(
    ("length_header", "body"),
    [
        ("Content-Length: 9000000000", b""),
        ("Transfer-Encoding: chunked", b"ffffff\r\n" + FORM_START + bytes(600_000)),
    ],
    ids=["declared", "streamed"],
)
def test_a_large_upload_is_refused_before_it_ends(client, length_header, body):
    with begin_upload(client, length_header, body) as connection:
        assert connection.recv(12) == b"HTTP/1.1 413"
    assert "over 0.5 MB" in upload(client, bytes(600_000)).json()["detail"]


@pytest.mark.parametrize("limit", ["upload_seconds", "stall_seconds"])
def test_an_upload_that_stalls_is_ended(limit):
    with (
        serving(FixedAnalyzer(), **{limit: 0.1}) as client,
        begin_upload(client, "Content-Length: 900", FORM_START) as connection,
    ):
        assert connection.recv(12) == b"HTTP/1.1 408"


def test_stalled_uploads_hold_up_nobody(client):
    with ExitStack() as stalled:
        for _ in range(16):
            stalled.enter_context(begin_upload(client, "Content-Length: 900", FORM_START))
        assert upload(client).status_code == 200


def test_uploads_together_take_no_more_memory_than_a_full_queue():
    with serving(FixedAnalyzer(), max_upload_mb=0.1, queue=1) as client, ExitStack() as stack:
        start = "Content-Length: 90000", FORM_START + bytes(60_000)
        both = [stack.enter_context(begin_upload(client, *start)) for _ in range(2)]
        refused, _, _ = select.select(both, [], [], 60)
        assert refused[0].recv(12) == b"HTTP/1.1 503"


def test_a_large_upload_is_not_written_to_disk(monkeypatch):
    monkeypatch.setattr(tempfile, "TemporaryFile", lambda **_: pytest.fail("A file was made."))
    with serving(FixedAnalyzer()) as client:
        assert upload(client, PHOTO + bytes(3_000_000)).status_code == 200


def test_a_quotation_mark_stays_in_the_name(client):
    assert upload(client, name='the "best".png').json()["source"] == 'the "best".png'


def test_health_fails_after_running_out_of_memory_until_an_analysis_succeeds():
    analyzer = FixedAnalyzer()
    with serving(analyzer) as client:
        with mock.patch.object(analyzer, "predict", side_effect=MemoryError):
            assert "out of memory" in upload(client).json()["detail"]
            assert client.get("/healthz").status_code == 500
        assert [client.get("/healthz").status_code for _ in range(2)] == [200, 200]
    assert analyzer.photos == 1


def test_a_full_queue_gets_503_while_health_answers(client, fixed):
    fixed.gate.clear()
    with ThreadPoolExecutor() as threads:
        waiting = [threads.submit(upload, client) for _ in range(3)]
        wait_until_queued(client, 3)
        refused = upload(client)
        fixed.gate.set()
    assert (refused.status_code, refused.headers["Retry-After"]) == (503, "2")
    assert [each.result().status_code for each in waiting] == [200] * 3
    assert upload(client).status_code == 200


def test_a_photo_whose_caller_has_left_is_not_analysed(client, fixed):
    fixed.gate.clear()
    fixed.photos = 0
    form = FORM_START + b"photo\r\n--x--\r\n"
    with ThreadPoolExecutor() as threads:
        for _ in range(2):
            threads.submit(upload, client)
        while fixed.photos < 2:
            wait_until_queued(client, 2)
        with begin_upload(client, f"Content-Length: {len(form)}", form):
            wait_until_queued(client, 3)
        wait_until_queued(client, 3)
        fixed.gate.set()
    wait_until_queued(client, 0)
    assert fixed.photos == 2


@pytest.mark.parametrize(
    ("headers", "status"),
    [
        ({"Host": "localhost:8000", "Origin": "http://localhost:8000"}, 200),
        ({"Host": "[::1]:8000"}, 200),
        ({"Host": "other.example"}, 403),
        ({"Host": "localhost.other.example"}, 403),
        ({"Host": "other.example@localhost"}, 403),
        ({"Host": "localhost:8000", "Origin": "http://localhost:3000"}, 403),
        ({"Origin": "https://other.example"}, 403),
        ({"Origin": "null"}, 403),
    ],
)
def test_other_hosts_and_sites_are_refused(client, headers, status):
    assert upload(client, headers=headers).status_code == status
    assert client.get("/", headers=headers).status_code == status


@pytest.mark.parametrize(
    "path", ["/static-offline-docs/%2e%2e/core.py", "/web/%2e%2e/report.py", f"/{__file__}"]
)
def test_no_file_is_served(client, path):
    assert client.get(path).status_code == 404


def test_with_a_token_only_its_bearer_gets_an_analysis():
    with serving(FixedAnalyzer(), token="s3cret", allowed_hosts=("Photos.example",)) as client:
        right = {"Authorization": "Bearer s3cret", "Host": "photos.example"}
        wrong = [{}, {"Authorization": "Bearer s3cre"}, {"Authorization": b"Bearer \xe9"}]
        assert [upload(client, headers=each).status_code for each in wrong] == [401] * 3
        assert upload(client, headers=right).status_code == 200
        assert client.get("/healthz").status_code == 200
        assert not any("s3cret" in client.get(each).text for each in ("/", "/openapi.json"))


def test_only_loopback_needs_no_token():
    assert Settings().host == "127.0.0.1"
    for settings in [{"host": each} for each in ("0.0.0.0", "::", "", "photos.example")]:
        with pytest.raises(InputError, match="needs a token"):
            Settings(**settings)
    with pytest.raises(InputError, match="needs a token"):
        Settings(allowed_hosts=("photos.example",))


def test_an_open_server_answers_to_addresses_but_not_to_unknown_names():
    settings = Settings(host="0.0.0.0", token="s3cret")
    assert settings.answers_to("192.0.2.1")
    assert not settings.answers_to("other.example")
    assert not Settings().answers_to("192.0.2.1")


def test_openapi_describes_each_field_of_a_scene(client):
    schemas = client.get("/openapi.json").json()["components"]["schemas"]
    assert schemas["Scene"]["properties"].keys() == upload(client).json().keys()
