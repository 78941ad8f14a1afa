import io
import itertools
from dataclasses import replace

import numpy as np
import pytest
from PIL import Image
from playwright.sync_api import expect
from showcase import HOSTILE, RIDERS, SIZE, hostile_scene, room_scene

from scenelens import Scene, SceneObject, export, read_photo
from scenelens.collection.results import ResultFolder

ROOM, PHOTO = room_scene()


@pytest.fixture
def report(visit, tmp_path):
    def report(scene, **device):
        (tmp_path / "report.html").write_bytes(export(scene, "html", PHOTO))
        page = visit((tmp_path / "report.html").as_uri(), **device)
        page.wait_for_selector(".scene")
        return page

    return report


def lit(page, kind):
    return page.locator(f".graph .{kind}.lit text").all_text_contents()


def lit_shapes(page):
    return sorted(int(x.get_attribute("data-object")) for x in page.locator(".shape.lit").all())


def room_of(page):
    page.locator(".room-view").scroll_into_view_if_needed()
    expect(page.locator("[data-state=shown]")).to_be_visible()
    picture = Image.open(io.BytesIO(page.locator(".room-view").screenshot()))
    return np.asarray(picture.convert("RGB").resize(SIZE), float)


def corners(locator):
    boxes = (each.bounding_box() for each in locator.all())
    return np.array([[b["x"], b["y"], b["x"] + b["width"], b["y"] + b["height"]] for b in boxes])


def test_pointing_at_the_photo_or_the_graph_lights_up_the_other(report):
    page = report(RIDERS)
    page.hover('.shape[data-object="3"]')
    assert (lit(page, "node"), lit(page, "edge")) == (["person 2", "hat"], ["wearing"])
    expect(page.locator(".photo .label")).to_have_text(["person 2", "wearing", "hat"])
    page.hover(".graph text:text-is('next to')")
    assert lit_shapes(page) == [1, 2]
    expect(page.locator(".status")).to_have_text("person 2 next to horse · score 30%")
    page.hover("h1")
    assert lit_shapes(page) == []
    page.uncheck("text=Labels")
    expect(page.locator(".photo .label:visible")).to_have_count(0)


def test_no_label_hides_a_small_thing_a_face_or_another_label(report):
    key = SceneObject("key", "key", 0.9, (220, 40, 232, 50))
    page = report(replace(RIDERS, objects=(*RIDERS.objects, key)))
    expect(page.locator(".label", has_text="key")).to_be_visible()
    labels = corners(page.locator(".photo .label"))
    face, small = (corners(page.locator(f'.shape[data-object="{n}"]'))[0] for n in (0, 4))
    face[3] = face[1] + 0.3 * (face[3] - face[1])
    for one, other in itertools.combinations([*labels, face, small], 2):
        assert (one[2:] <= other[:2]).any() or (other[2:] <= one[:2]).any()


def test_the_keyboard_lights_pins_and_lets_go(report):
    page = report(RIDERS)
    page.get_by_label("Minimum score").press("Tab")
    assert lit_shapes(page) == [0, 1]
    for key in ("Enter", "Shift+Tab"):
        page.keyboard.press(key)
    assert lit_shapes(page) == [0, 1]
    page.keyboard.press("Escape")
    assert lit_shapes(page) == []


def test_the_slider_hides_what_scores_less_and_the_sentence_that_could_name_it(report):
    page = report(RIDERS)
    page.get_by_label("Minimum score").fill("0.58")
    shown = page.locator(".graph text:visible").all_text_contents()
    assert shown == ["person 1", "horse", "person 2", "riding"]
    assert page.locator(".shape").count() == 3
    expect(page.locator("h1")).to_have_text("What scores at least 58%")


def test_a_key_relations_attention_is_shown_on_request(report):
    page = report(RIDERS)
    page.get_by_label("Attention").select_option("subject")
    expect(page.locator(".status")).to_contain_text("looked at person 1 75%, person 2 25%")
    expect(page.locator('.shape[data-object="2"]')).to_have_css("fill-opacity", "0.175")


def test_the_room_lines_up_with_the_photo_and_turns_but_lets_the_page_scroll(report):
    page = report(replace(ROOM, placements=()))
    room_of(page)
    page.get_by_role("button", name="From the camera").click()
    assert abs(room_of(page) - PHOTO).mean() < 3
    page.press(".room-view", "ArrowLeft")
    assert abs((turned := room_of(page)) - PHOTO).mean() > 5
    view = page.locator(".room-view")
    view.drag_to(view, target_position={"x": 50, "y": 50})
    assert abs(room_of(page) - turned).mean() > 5
    page.mouse.wheel(0, -2000)
    expect(page.locator("h1")).to_be_in_viewport()


def test_without_webgl_it_says_so_and_the_rest_works(report):
    page = report(ROOM)
    page.add_init_script("HTMLCanvasElement.prototype.getContext = () => null")
    page.reload()
    page.locator(".room-view").scroll_into_view_if_needed()
    expect(page.locator(".room")).to_contain_text("no WebGL")
    page.get_by_role("button", name="horse on floor").hover()
    assert lit_shapes(page) == [0, 1, 2]


def test_on_a_phone_it_fits_and_a_tap_lights_a_photo_that_is_in_sight(report):
    page = report(ROOM, viewport={"width": 390, "height": 740}, is_mobile=True, has_touch=True)
    page.get_by_role("button", name="horse on floor").tap()
    assert lit_shapes(page) == [0, 1, 2]
    expect(page.locator(".photo")).to_be_in_viewport(ratio=0.99)
    assert page.evaluate("document.documentElement.scrollWidth") == 390


def test_labels_and_file_names_stay_text(report):
    scene = hostile_scene()
    page = report(scene)
    assert page.locator(".name").text_content() == scene.source
    assert page.locator("h1").text_content() == scene.description
    assert page.locator(".graph text").all_text_contents() == HOSTILE * 2
    assert page.locator(".chips .named").all_text_contents() == HOSTILE
    page.hover(".chips button")
    expect(page.locator(".status")).to_contain_text(HOSTILE[0])
    assert page.locator("img").count() == 1


def test_it_keeps_the_photos_folders_to_itself():
    assert b"trips" not in export(RIDERS, "html", PHOTO)


def test_an_empty_scene_says_so(report):
    page = report(Scene(width=400, height=300))
    expect(page.locator(".scene h1")).to_contain_text("No objects")


def test_the_gallery_tells_photos_apart_in_natural_order_and_its_reports_lead_back(
    visit, tmp_path, check_accessibility
):
    names = ['2023/<script>"; 猫 #1.png', "2023/IMG_1.png", "2024/IMG_1.png", "2024/IMG_2.png"]
    shots = [*((name, None) for name in [*names, "2024/IMG_10.png"]), ("v.mp4", 2), ("v.mp4", 10)]
    with ResultFolder(tmp_path, ["html"], gallery=True) as results:
        for name, time in reversed(shots):
            scene = replace(RIDERS, source=str(tmp_path / name), time=time)
            results.add(scene, read_photo(PHOTO))
    page = visit((tmp_path / "index.html").as_uri(), within=tmp_path.as_uri())
    titles = [*names, "2024/IMG_10.png", "v.mp4 at 0:02", "v.mp4 at 0:10"]
    expect(page.locator(".note")).to_have_text(titles)
    expect(page.locator("img").first).to_have_js_property("naturalWidth", 1280)
    check_accessibility(page)
    page.get_by_text(names[0]).click()
    expect(page.locator(".scene h1")).to_have_text(RIDERS.description)
    page.get_by_role("link", name="All photos").click()
    expect(page.locator("h1")).to_have_text("5 photos and 2 frames of 1 video")
