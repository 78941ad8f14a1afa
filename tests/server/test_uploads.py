import pytest
from serving import PHOTO, SCENE, FixedAnalyzer, serving

from scenelens import export
from scenelens.server import scenes, uploads
from scenelens.server.recent import Recent


def add(client, photo=PHOTO):
    answer = client.post("/v1/uploads", params={"name": "a/b.png"}, content=photo)
    return f"/v1/uploads/{answer.raise_for_status().json()['id']}"


def test_an_upload_is_analysed_once_for_any_options_until_it_is_removed():
    with serving(analyzer := FixedAnalyzer()) as client:
        path = add(client)
        assert client.get(f"{path}/scene?format=dot").content == export(SCENE, "dot")
        scene = client.get(f"{path}/scene?min_score=0.9").json()
        assert (scene["source"], len(scene["objects"]), analyzer.photos) == ("b.png", 1, 1)
        assert client.get(f"{path}/scene?min_score=9").status_code == 422
        assert client.delete(path).status_code == 204
        assert client.get(f"{path}/picture").status_code == 404


def test_the_oldest_uploads_lose_their_prediction_and_then_their_place(monkeypatch):
    monkeypatch.setattr(uploads, "KEPT_UPLOADS", 2)
    monkeypatch.setattr(scenes, "KEPT_PREDICTIONS", 1)
    with serving(analyzer := FixedAnalyzer()) as client:
        paths = [add(client) for _ in range(3)]
        assert [client.get(f"{each}/scene").status_code for each in paths[::-1]] == [200, 200, 404]
    assert analyzer.photos == 4


@pytest.mark.parametrize(
    ("method", "path"),
    [
        ("POST", ""),
        ("DELETE", "/x"),
        ("GET", "/x/scene"),
        ("GET", "/x/page"),
        ("GET", "/x/picture"),
    ],
)
def test_the_token_guards_every_route(method, path):
    with serving(FixedAnalyzer(), token="secret") as client:
        assert client.request(method, f"/v1/uploads{path}").status_code == 401


def test_what_was_used_longest_ago_makes_room():
    recent = Recent(count=9, size=10)
    recent.put("a", 1, 4)
    recent.put("b", 2, 4)
    recent.get("a")
    recent.put("c", 3, 4)
    assert [recent.get(key) for key in "abc"] == [1, None, 3]
