import io
import logging

import pytest
import uvicorn
from indexing import indexed, pixels
from PIL import Image
from serving import PHOTO, FixedAnalyzer, serving

from scenelens.server.app import listen, serve
from scenelens.server.settings import Settings

TOKEN = {"Authorization": "Bearer secret"}


@pytest.fixture(scope="module")
def index(tmp_path_factory):
    return indexed(tmp_path_factory.mktemp("served"))


@pytest.fixture(scope="module")
def client(index):
    with serving(FixedAnalyzer(), index, token="secret") as client:
        yield client


def test_it_gives_the_librarys_hits_and_their_pictures(client, index):
    (hit,) = client.get("/v1/search?q=man riding horse&top=1", headers=TOKEN).json()
    picture = Image.open(io.BytesIO(client.get(hit.pop("picture"), headers=TOKEN).content))
    assert hit == index.search("man riding horse")[0].to_dict()
    assert picture.getpixel((0, 0)) == pytest.approx(pixels("rider")[0, 0], abs=2)


def test_it_counts_the_matches_names_unchecked_words_and_gives_the_closest(client):
    answer = client.get("/v1/search?q=two süß cats&top=3&closest=true", headers=TOKEN)
    assert [each["is_match"] for each in answer.json()] == [True, False, False]
    assert answer.headers["X-Total-Count"] == "1"
    assert answer.headers["X-Passed-Over"] == "two,s%C3%BC%C3%9F"


@pytest.mark.parametrize("path", ["/v1/search?q=cat", "/v1/pictures/1"])
def test_neither_strangers_nor_other_sites_pages_get_anything(client, path):
    assert client.get(path).status_code == 401
    assert client.get(path, headers=TOKEN | {"Sec-Fetch-Site": "cross-site"}).status_code == 403


@pytest.mark.parametrize(
    ("path", "status", "cause"),
    [
        (f"/v1/search?q={'x' * 501}", 422, "at most 500"),
        ("/v1/search?q=cat&top=501", 422, "top"),
        ("/v1/search?q=unicorn&exact=true", 422, "knows no 'unicorn'"),
        ("/v1/pictures/999", 404, "out of reach"),
        (f"/v1/pictures/{2**63}", 422, "frame"),
    ],
)
def test_a_wrong_request_is_explained(client, path, status, cause):
    answer = client.get(path, headers=TOKEN)
    assert answer.status_code == status
    assert cause in answer.json()["detail"]


def test_without_an_index_there_is_no_search():
    with serving(FixedAnalyzer()) as client:
        assert client.get("/search").status_code == 404
        assert 'id="search"' not in client.get("/").text


def test_without_a_token_of_the_users_an_index_has_its_own(index):
    with serving(FixedAnalyzer(), index) as client:
        for path in ("/v1/search?q=cat", "/v1/pictures/1"):
            assert client.get(path).status_code == 401
        assert client.post("/v1/analyze", files={"file": PHOTO}).status_code == 200


@pytest.mark.parametrize("token", [None, "secret"])
def test_the_printed_address_has_only_a_token_that_the_user_lacks(
    index, token, caplog, monkeypatch
):
    monkeypatch.setattr(uvicorn.Server, "run", lambda *_: None)
    caplog.set_level(logging.INFO, "scenelens")
    settings = Settings(port=0, token=token)
    with listen(settings) as listener:
        serve(FixedAnalyzer(), settings, listener, index)
    assert (f"/#token={settings.search_token} " in caplog.text) == (token is None)
    assert "secret" not in caplog.text
    assert settings.search_token != Settings().search_token
