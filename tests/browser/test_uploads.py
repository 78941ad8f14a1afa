import pytest
from playwright.sync_api import expect
from serving import PHOTO, SCENE, FixedAnalyzer, serving

from scenelens import Options, Scene

# Playwright cannot reach the system's clipboard or drag from the desktop, so the page is handed
# the events that those cause.
HAND_OVER = """([kind, bytes]) => {
  const data = new DataTransfer();
  data.items.add(new File([new Uint8Array(bytes)], `${kind}.png`));
  const Event = kind === "drop" ? DragEvent : ClipboardEvent;
  document.dispatchEvent(new Event(kind, { dataTransfer: data, clipboardData: data }));
}"""


@pytest.fixture(scope="module")
def fixed():
    return FixedAnalyzer()


@pytest.fixture(scope="module")
def url(fixed):
    with serving(fixed) as client:
        yield str(client.base_url)


def choose(page, files):
    listed = [{"name": name, "mimeType": "image/png", "buffer": files[name]} for name in files]
    page.set_input_files("#files", listed)


def download(page, title):
    page.get_by_text("Download", exact=True).click()
    page.get_by_role("button", name=title, exact=True).click()


def test_a_real_photo_gets_its_scene(visit, analyzer, samples, scenes, check_accessibility):
    with serving(analyzer) as client:
        page = visit(str(client.base_url))
        expect(page.get_by_text("Drop or paste photos here")).to_be_visible()
        check_accessibility(page)
        page.set_input_files("#files", samples["coffee"])
        expect(page.locator("h1")).to_have_text(scenes["coffee"].description)
        page.hover(".objects button")
        expect(page.locator(".shape.chosen")).to_have_count(1)
        expect(page.get_by_label("Camera's height")).to_be_hidden()
        page.get_by_label("Fit a room anyway").check()
        expect(page.get_by_role("button", name="Reset")).to_be_visible()
        assert "room=always" in page.url


def test_controls_shape_the_screen_and_the_download_alike_and_outlast_a_reload(
    visit, url, fixed, check_accessibility
):
    page, name, before = visit(url), '<img src=x onerror=alert(1)> "猫".png', fixed.photos
    choose(page, {name: PHOTO})
    expect(page.locator(".name")).to_have_text(name)
    check_accessibility(page)
    for label, text in (("Camera's height", "1.2"), ("Words to find", "kite, ball")):
        page.get_by_label(label).fill(text)
        page.keyboard.press("Enter")
    page.get_by_label("Minimum score").fill("0.85")
    expect(page.locator("h1")).to_have_text("A person.")
    page.reload()
    expect(page.locator(".shape")).to_have_count(1)
    expect(page.get_by_label("Words to find")).to_have_value("kite, ball")
    with page.expect_download() as saved:
        download(page, "JSON")
    scene = Scene.from_json(saved.value.path().read_bytes())
    assert (scene.source, scene.description, len(scene.objects)) == (name, "A person.", 1)
    wanted = Options(max_relations=7, min_score=0.85, camera_height=1.2, find=["kite", "ball"])
    assert (fixed.calls[-1], fixed.photos) == (wanted, before + 1)
    page.get_by_role("button", name="Reset").click()
    expect(page.locator("h1")).to_have_text(SCENE.description)


def test_dropped_and_pasted_photos_stay_at_hand_until_they_are_removed(visit, url):
    page = visit(url)
    for kind in ("drop", "paste"):
        page.evaluate(HAND_OVER, [kind, list(PHOTO)])
        expect(page.locator(".name")).to_have_text(f"{kind}.png")
    page.reload()
    page.get_by_role("link", name="drop.png").click()
    expect(page.locator(".name")).to_have_text("drop.png")
    page.get_by_role("button", name="Remove drop.png").click()
    expect(page.locator(".name")).to_have_text("paste.png")
    expect(page.locator("#strip img")).to_have_count(1)
    page.go_back()
    expect(page.locator("h1")).to_have_text("This photo is not here")


def test_each_bad_file_has_its_reason_beside_it(visit, url):
    page = visit(url)
    choose(page, {"a.png": b"", "b.png": b"notes", "good.png": PHOTO, "c.png": PHOTO[:2000]})
    reasons = ["a.png The file is empty", "b.png Truncated, or not an image", "c.png Truncated or"]
    expect(page.locator("#failures li")).to_contain_text(reasons)
    expect(page.locator("#failures li").last).to_be_in_viewport()
    expect(page.locator(".name")).to_have_text("good.png")


def test_neither_a_renamed_file_nor_a_lost_connection_loses_anything(visit, url, tmp_path):
    page = visit(url)
    (tmp_path / "a.png").write_bytes(PHOTO)
    page.set_input_files("#files", tmp_path / "a.png")
    expect(page.locator("h1")).to_have_text(SCENE.description)
    (tmp_path / "a.png").rename(tmp_path / "b.png")
    page.route("**/scene?*", lambda route: route.abort())
    download(page, "Picture")
    expect(page.get_by_role("alert")).to_contain_text("The server cannot be reached")
    page.unroute("**/scene?*")
    with page.expect_download() as saved:
        page.get_by_role("button", name="Try again").click()
    assert saved.value.suggested_filename == "a.scene.jpg"
    expect(page.locator("#notice")).to_be_empty()


def test_the_page_asks_for_the_token_and_then_goes_on(visit, check_accessibility):
    with serving(FixedAnalyzer(), token="s3cret") as client:
        page = visit(str(client.base_url))
        choose(page, {"a.png": PHOTO})
        page.get_by_label("Token").fill("guess")
        check_accessibility(page)
        page.keyboard.press("Enter")
        expect(page.get_by_text("is wrong")).to_be_visible()
        page.get_by_label("Token").fill("s3cret")
        page.keyboard.press("Enter")
        expect(page.locator("h1")).to_have_text(SCENE.description)


def test_the_api_docs_need_no_other_server(visit, url):
    page = visit(f"{url}/docs", within=url)
    page.get_by_text("/v1/analyze").click()
    expect(page.get_by_text("multipart/form-data")).to_be_attached()
