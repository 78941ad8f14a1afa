import io
from dataclasses import replace

import numpy as np
import pytest
from PIL import Image
from playwright.sync_api import expect
from showcase import HOSTILE, RIDERS, SIZE, hostile_scene, room_scene

from scenelens import Scene, export
from scenelens.collection.results import ResultFolder

ROOM, PHOTO = room_scene()


@pytest.fixture
def report(visit, tmp_path):
    def report(scene, **device):
        (tmp_path / "report.html").write_bytes(export(scene, "html", PHOTO))
        return visit((tmp_path / "report.html").as_uri(), **device)

    return report


def lit(page, kind):
    return page.locator(f".graph .{kind}.lit text").all_text_contents()


def lit_boxes(page):
    return sorted(int(each.get_attribute("data-object")) for each in page.locator(".box.lit").all())


def view_of(page):
    picture = Image.open(io.BytesIO(page.locator("canvas").screenshot()))
    return np.asarray(picture.convert("RGB").resize(SIZE), float)


def test_pointing_at_the_photo_or_the_graph_lights_up_the_other(report):
    page = report(RIDERS)
    photo, graph = (page.locator(each).bounding_box() for each in (".photo", ".graph"))
    assert photo["x"] + photo["width"] <= graph["x"]

    page.hover('.box[data-object="3"]')
    assert (lit(page, "node"), lit(page, "edge")) == (["person 2", "hat"], ["wearing"])
    page.hover(".graph text:text-is('next to')")
    assert lit_boxes(page) == [1, 2]
    expect(page.locator(".status")).to_have_text("person 2 next to horse · score 0.30")
    page.hover("h1")
    assert lit_boxes(page) == []


def test_the_keyboard_reaches_the_slider_and_the_graph(report):
    page = report(RIDERS)
    page.keyboard.press("Tab")
    page.keyboard.press("ArrowRight")
    expect(page.locator(".counts")).to_contain_text("0.01")
    for key in ("Tab", "Tab"):
        page.keyboard.press(key)
    assert lit_boxes(page) == [0, 1]
    for key in ("Enter", "Shift+Tab"):
        page.keyboard.press(key)
    assert lit_boxes(page) == [0, 1]
    page.keyboard.press("Escape")
    assert lit_boxes(page) == []


def test_the_slider_hides_what_scores_less_and_the_relations_of_that(report):
    page = report(RIDERS)
    page.fill(".least-score", "0.58")
    shown = page.locator(".graph text:visible").all_text_contents()
    assert shown == ["person 1", "horse", "person 2", "riding"]
    assert page.locator(".box:visible").count() == 3


def test_a_key_relations_attention_is_shown_on_request(report):
    page = report(RIDERS)
    page.select_option(".attention", "subject")
    expect(page.locator(".status")).to_contain_text("subject: person 1 (75%), person 2 (25%)")
    expect(page.locator('.box[data-object="2"]')).to_have_css("fill-opacity", "0.175")


def test_the_room_lines_up_with_the_photo_and_can_be_turned(report):
    page = report(replace(ROOM, placements=()))
    page.get_by_role("button", name="From the camera").click()
    assert abs(view_of(page) - PHOTO).mean() < 2
    page.press("canvas", "ArrowLeft")
    assert abs((turned := view_of(page)) - PHOTO).mean() > 10
    page.locator("canvas").drag_to(page.locator("canvas"), target_position={"x": 50, "y": 50})
    assert abs(view_of(page) - turned).mean() > 10


def test_without_webgl_it_says_so_and_the_rest_works(report):
    page = report(ROOM)
    page.add_init_script("HTMLCanvasElement.prototype.getContext = () => null")
    page.reload()
    expect(page.locator(".room-panel")).to_contain_text("no WebGL")
    page.hover(".plan circle")
    assert lit_boxes(page) == [0, 1, 2]


def test_on_a_phone_it_fits_its_labels_are_legible_and_a_tap_points(report):
    page = report(ROOM, viewport={"width": 360, "height": 740}, is_mobile=True, has_touch=True)
    assert page.evaluate("document.documentElement.scrollWidth") == 360
    assert page.locator(".photo text:visible").first.bounding_box()["height"] >= 11
    page.tap(".graph text:text-is('horse')")
    assert lit_boxes(page) == [0, 1, 2]
    assert page.locator(".plan .lit text").all_text_contents() == ["horse", "person 2"]


def test_labels_and_file_names_stay_text(report):
    scene = hostile_scene()
    page = report(scene)
    assert page.title().startswith(scene.source)
    assert page.locator("h1").text_content() == scene.description
    assert page.locator(".graph text").all_text_contents() == HOSTILE * 2
    assert set(page.locator(".photo text").all_text_contents()) == set(HOSTILE)
    page.hover(".graph .node")
    expect(page.locator(".status")).to_contain_text(HOSTILE[0])
    assert page.locator("img").count() == 0


def test_an_empty_scene_says_so(report):
    expect(report(Scene(width=400, height=300)).locator("h1")).to_contain_text("No objects")


def test_the_gallery_shows_each_picture_and_leads_to_its_report(visit, tmp_path):
    source = tmp_path / '<script>"; 猫 #1.png'
    Image.fromarray(PHOTO).save(source)
    with ResultFolder(tmp_path, ["html"], gallery=True) as results:
        results.add(replace(RIDERS, source=str(source)))
    page = visit((tmp_path / "index.html").as_uri(), within=tmp_path.as_uri())
    expect(page.locator("img")).to_have_js_property("naturalWidth", 1280)
    page.get_by_text(source.name).click()
    expect(page.locator("h1")).to_have_text(RIDERS.description)
