from dataclasses import replace

from showcase import BOX, RIDERS, room_scene

from scenelens import Scene, SceneObject, Tag, export
from scenelens.views.phrases import printable, room_phrases, summary


def test_a_label_cannot_send_commands_to_the_terminal():
    objects = (SceneObject(0, "\x1b[2Jcat", 1, (0, 0, 1, 1)),)
    text = summary(Scene(source="a\x1b]0;b.jpg", width=1, height=1, objects=objects))
    assert "\x1b" not in text
    assert "\\x1b[2Jcat" in text


def test_the_spaces_of_other_scripts_and_of_screenshot_names_are_kept():
    assert printable("9.41\u202fAM 猫\u3000犬\n") == "9.41\u202fAM 猫\u3000犬\\n"


def test_the_summary_gives_each_relation_once_the_rooms_size_and_the_places():
    text = summary(room_scene()[0])
    assert text.count("0.80  person 1 riding horse") == 1
    assert "3.2 m wide, 2.5 m high, 4.0 m to the front wall (scale from the camera's" in text
    assert "horse on floor, against left wall, 3.2 m away" in text


def test_a_size_is_not_given_where_a_face_is_out_of_view():
    room = replace(room_scene()[0].room, box=replace(BOX, left_wall=None, scale="assumed"))
    assert room_phrases(room)[1] == (
        "2.0 m to the right wall, 2.5 m high, 4.0 m to the front wall (scale assumed)"
    )


def test_the_text_for_a_prompt_has_one_line_for_each_kind_of_fact():
    assert export(RIDERS, "txt").decode().splitlines() == [
        "Photo of 400x300 pixels. A person is riding a horse.",
        "Objects [x0,y0,x1,y1]: person 1 [40,30,120,150]; horse [20,120,200,280]; "
        "person 2 [260,90,340,270]; hat [280,60,320,88]",
        "Key relations (score first): 0.80 person 1 riding horse",
        "Other relations (score first): 0.60 person 2 wearing hat; 0.30 person 2 next to horse",
    ]


def test_the_summary_has_the_place_tags_colours_and_actions_and_no_empty_heading():
    cat = SceneObject(0, "cat", 1, (0, 0, 1, 1), colours=("black", "white"), actions=("sleeping",))
    cups = [SceneObject(row, "cup", 1, (0, 0, 1, 1)) for row in (1, 2)]
    scene = Scene(width=1, height=1, place=Tag("kitchen", 0.9), tags=(Tag("night", 0.7),))
    assert summary(replace(scene, objects=(cat, *cups))).splitlines()[1:] == [
        "  place      kitchen",
        "  tags       night",
        "  objects    black and white cat sleeping, cup (2)",
    ]
    assert summary(Scene(width=1, height=1)).splitlines()[1:] == ["  Nothing was found."]


def test_the_summary_says_why_a_room_could_not_be_measured():
    assert "is a panorama" in summary(Scene(width=1, height=1, why_no_room="panorama"))
    assert "room" not in summary(Scene(width=1, height=1, why_no_room="not_a_room"))
