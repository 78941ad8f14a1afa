import shutil
from unittest import mock

import pytest
from indexing import indexed, update, write_film
from playwright.sync_api import expect
from serving import FixedAnalyzer, serving

from scenelens import Index, Runtime

AWKWARD_NAME = "<img src=x onerror=alert(1)> 猫.png"
PAGE, CATS = 48, 60


@pytest.fixture(scope="module")
def url(tmp_path_factory):
    folder = tmp_path_factory.mktemp("page")
    path = indexed(folder, "cat", "dog", "groom").path
    (folder / "photos/groom.png").rename(folder / "photos" / AWKWARD_NAME)
    for number in range(CATS - 1):
        shutil.copy(folder / "photos/cat.png", folder / f"photos/cat-{number}.png")
    write_film(folder / "photos/film.mp4", ["nothing", "rider", "rider"])
    update(path, folder / "photos")
    (folder / "photos/dog.png").unlink()
    # Nothing is compiled in this cache, so a query that needs a network has to fetch it.
    index = Index(path, runtime=Runtime(cache=folder / "cache", weights=None))
    with serving(FixedAnalyzer(), index, token="secret") as client:
        yield str(client.base_url).rstrip("/")


@pytest.fixture
def page(visit, url):
    page = visit(f"{url}/#token=secret", within=url)
    expect(page.locator("h1")).to_have_text("Library")
    return page


def search(page, query):
    page.get_by_role("searchbox").fill(query)
    page.keyboard.press("Enter")


def test_the_grid_shows_everything_and_filters_by_things(page, check_accessibility):
    assert "secret" not in page.url
    expect(page.locator(".library header")).to_contain_text("63 photos and videos")
    expect(page.locator(".tile img").first).to_have_js_property("naturalWidth", 64)
    page.get_by_role("link", name="horse 2").click()
    expect(page.locator(".file")).to_have_text([f"photos/{AWKWARD_NAME}", "photos/film.mp4"])
    check_accessibility(page)


def test_a_hit_rings_its_match_and_opens_its_video_at_that_moment(page):
    search(page, "person riding *")
    expect(page.locator(".caption")).to_contain_text(["person riding horse, 0:01"])
    picture = page.locator(".tile img").bounding_box()
    horse = page.locator(".ring.object").bounding_box()
    assert horse["x"] - picture["x"] == pytest.approx(picture["width"] * 8 / 64 - 4, abs=1)
    page.locator(".tile a").press("Enter")
    expect(page.locator(".name")).to_have_text("film.mp4 at 0:01")
    expect(page.locator("h1")).to_be_focused()
    page.get_by_role("button", name="Play from 0:01").click()
    expect(page.locator("video")).to_have_js_property("ended", True)
    assert page.locator("video").evaluate("video => video.played.start(0)") == pytest.approx(1, 0.1)


def test_a_reload_and_back_keep_the_hits_and_the_scroll_position(page):
    search(page, "cat on *")
    expect(page.locator("h1")).to_contain_text("cat on *")
    page.keyboard.press("Tab")
    page.mouse.wheel(0, 9000)
    expect(page.locator(".tile")).to_have_count(CATS)
    last = page.locator(".tile a").last
    last.click()
    expect(page.locator(".scene")).to_be_visible()
    for act in (page.go_back, page.reload):
        act()
        expect(page.locator(".tile")).to_have_count(CATS)
        expect(last).to_be_in_viewport()


def test_a_lost_connection_keeps_the_photos_and_its_message_clears(page):
    page.route("**/v1/photos?*", lambda route: route.abort())
    page.mouse.wheel(0, 9000)
    expect(page.get_by_role("alert")).to_contain_text("The server cannot be reached")
    expect(page.locator(".tile")).to_have_count(PAGE)
    page.unroute("**/v1/photos?*")
    page.get_by_role("button", name="More").click()
    expect(page.locator(".tile")).to_have_count(63)
    expect(page.locator("#notice")).to_be_empty()


def test_no_match_a_wrong_pattern_and_a_missing_file_are_explained(page):
    search(page, "giraffe")
    expect(page.locator(".library header")).to_contain_text("Nothing matches.")
    search(page, "<b>dgo</b> under *")
    expect(page.get_by_role("alert")).to_contain_text("knows no '<b>dgo</b>'")
    search(page, "dog under *")
    page.locator("[data-state='File not found']").click()
    expect(page.locator(".absence")).to_contain_text("out of reach")
    expect(page.locator(".objects")).to_contain_text("dog")


def test_a_download_of_weights_that_fails_at_the_first_query_is_said_and_tried_again(page):
    with (
        mock.patch("huggingface_hub.try_to_load_from_cache", return_value=None),
        mock.patch("huggingface_hub.hf_hub_download", side_effect=OSError("no route")) as fetch,
    ):
        search(page, "a zorse")
        expect(page.get_by_role("alert")).to_contain_text("Could not download")
        expect(page.locator("h1")).to_have_text("Library")
        page.get_by_role("button", name="Try again").click()
        expect(page.get_by_role("alert")).to_contain_text("no route")
        assert fetch.call_count == 2
    search(page, "cat on *")
    expect(page.locator("h1")).to_contain_text("cat on *")
    expect(page.locator("#notice")).to_be_empty()
