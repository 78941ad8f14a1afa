import pytest
from indexing import update, write_film, write_photos
from serving import FixedAnalyzer, serving

from scenelens import Index, Scene

TOKEN = {"Authorization": "Bearer secret"}


@pytest.fixture(scope="module")
def index(tmp_path_factory):
    folder = write_photos(tmp_path_factory.mktemp("library"), "cat", "rider")
    write_film(folder / "zoo.mp4", ["dog"])
    update(folder / "photos.db", folder)
    return Index(folder / "photos.db")


@pytest.fixture(scope="module")
def client(index):
    with serving(FixedAnalyzer(), index, token="secret") as client:
        yield client


def frames(client, query=""):
    page = client.get(f"/v1/photos?{query}", headers=TOKEN).json()
    return [each["frame"] for each in page["entries"]]


def test_a_photo_has_its_stored_scene_until_an_option_is_given(client, index):
    (frame,) = frames(client, "thing=horse")
    path = f"/v1/photos/{frame}/scene"
    assert Scene.from_json(client.get(path, headers=TOKEN).text) == index.scene(frame)
    assert client.get(f"{path}?min_score=0.9", headers=TOKEN).json()["description"] == "A person."
    assert client.get(f"{path}?format=jpg", headers=TOKEN).content.startswith(b"\xff\xd8")
    assert client.get("/v1/photos/999/scene", headers=TOKEN).status_code == 404


def test_only_a_video_is_sent_whole_and_only_by_the_path_that_the_token_got(client, index):
    photo, _, video = frames(client)
    assert client.post(f"/v1/photos/{photo}/video", headers=TOKEN).status_code == 404
    assert client.post(f"/v1/photos/{video}/video").status_code == 401
    path = client.post(f"/v1/photos/{video}/video", headers=TOKEN).json()["path"]
    assert client.get(path).content == index.path.with_name("zoo.mp4").read_bytes()
    assert client.get(path, headers={"Sec-Fetch-Site": "cross-site"}).status_code == 403
    assert client.get(f"/v1/videos/{video}").status_code == 404


@pytest.mark.parametrize("path", ["photos", "commonest", "photos/1/scene", "photos/1/page"])
def test_the_library_needs_a_token_even_where_uploads_need_none(index, path):
    with serving(FixedAnalyzer(), index) as client:
        assert client.get(f"/v1/{path}").status_code == 401
