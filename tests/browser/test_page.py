import pytest
from playwright.sync_api import expect
from serving import PHOTO, PIXELS, SCENE, FixedAnalyzer, serving

from scenelens import export

# Playwright cannot reach the system's clipboard or drag from the desktop, so the page is handed
# the events that those cause.
HAND_OVER = """([kind, bytes]) => {
  const data = new DataTransfer();
  data.items.add(new File([new Uint8Array(bytes)], `${kind}.png`));
  const Event = kind === "drop" ? DragEvent : ClipboardEvent;
  document.dispatchEvent(new Event(kind, { dataTransfer: data, clipboardData: data }));
}"""


@pytest.fixture(scope="module")
def url():
    with serving(FixedAnalyzer()) as client:
        yield str(client.base_url)


def choose(page, name, content=PHOTO):
    page.set_input_files("#files", {"name": name, "mimeType": "image/png", "buffer": content})


def test_a_real_photo_gets_its_report(visit, analyzer, samples, scenes):
    with serving(analyzer) as client:
        page = visit(str(client.base_url))
        page.set_input_files("#files", samples["coffee"])
        expect(page.locator("h1")).to_have_text(scenes["coffee"].description)
    page.hover(".graph text:text-is('cup')")
    expect(page.locator(".box.chosen")).to_have_count(1)
    expect(page.get_by_role("button", name="GLB")).to_be_hidden()


def test_an_upload_shows_the_room_and_can_be_downloaded(visit, url):
    page, name = visit(url), "<img src=x onerror=alert(1)> 猫.png"
    choose(page, name)
    expect(page.locator(".report .name")).to_have_text(name)
    expect(page.locator("#photos")).to_have_text(name)
    expect(page.locator("canvas")).to_be_visible()
    with page.expect_download() as download:
        page.get_by_role("button", name="GLB").click()
    assert download.value.suggested_filename.endswith("猫.scene.glb")
    assert download.value.path().read_bytes() == export(SCENE, "glb", PIXELS)


def test_photos_can_be_dropped_and_pasted_and_each_stays_at_hand(visit, url):
    page = visit(url)
    for kind in ("drop", "paste"):
        page.evaluate(HAND_OVER, [kind, list(PHOTO)])
        expect(page.locator(".report .name")).to_have_text(f"{kind}.png")
    page.get_by_role("button", name="drop.png").click()
    expect(page.locator(".report .name")).to_have_text("drop.png")


def test_a_bad_photo_is_named_with_the_cause(visit, url, faults):
    page = visit(url)
    choose(page, "notes.png", b"no photo")
    expect(page.get_by_role("alert")).to_contain_text("not an image")
    assert "422" in faults.pop()


def test_the_page_asks_for_the_token(visit, faults):
    with serving(FixedAnalyzer(), token="s3cret") as client:
        page = visit(str(client.base_url))
        choose(page, "a.png")
        expect(page.get_by_role("alert")).to_contain_text("token")
        assert "401" in faults.pop()
        page.get_by_label("Token").fill("s3cret")
        page.get_by_role("button", name="Try again").click()
        expect(page.locator("h1")).to_have_text(SCENE.description)


def test_the_api_docs_need_no_other_server(visit, url):
    page = visit(f"{url}/docs", within=url)
    page.get_by_text("/v1/analyze").click()
    expect(page.get_by_text("multipart/form-data")).to_be_attached()
