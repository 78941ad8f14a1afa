import numpy as np
import pytest
from rendering import SIZE, camera_of, scene_of

from scenelens import Relation, SceneObject
from scenelens.room.estimator import Space
from scenelens.room.geometry import RoomGeometry
from scenelens.room.placement import find_placements
from scenelens.scene.room import CLUTTER, SURFACE_OF_FACE

# The front wall is the rectangle from (80, 80) to (240, 180).
ROOM = RoomGeometry.of(scene_of((1.5, 1.0, 2.0, 5.0, 2.0), camera_of(200, 0, 0, 0)))


def placements(boxes, relations=(), room=True, **fields):
    objects = [SceneObject(name, name, 0.9, box, **fields) for name, box in boxes.items()]
    kinds = SURFACE_OF_FACE[ROOM.face_mask()]
    for left, top, right, bottom in boxes.values():
        kinds[top:bottom, left:right] = CLUTTER
    space = Space(SIZE, None, None, ROOM, np.eye(4)[kinds]) if room else Space(SIZE, None)
    found = find_placements(objects, [Relation(*each, 0.5) for each in relations], space)
    return {each.object: each for each in found}


def test_a_couch_at_the_wall_stands_against_it_and_a_chair_further_in_does_not():
    found = placements({"couch": (110, 150, 200, 192), "chair": (185, 195, 225, 220)})
    couch, chair = found["couch"], found["chair"]
    assert (couch.face, couch.against) == ("floor", ("front_wall",))
    assert couch.position == pytest.approx((-7.5 / 72, 1.5, 300 / 72), abs=1e-3)
    assert (chair.face, chair.position, chair.against) == ("floor", (0.675, 1.5, 3), ())


def test_a_bed_that_the_frame_cuts_is_on_the_floor_at_no_known_place():
    bed = placements({"bed": (100, 170, 300, 240)})["bed"]
    assert (bed.face, bed.position, bed.against) == ("floor", None, ())


def test_things_hang_on_walls_and_from_the_ceiling():
    found = placements({"clock": (30, 110, 50, 130), "lamp": (150, 40, 170, 70)})
    assert (found["clock"].face, found["clock"].position) == ("left_wall", (-2, 0, 3.333))
    assert (found["lamp"].predicate, found["lamp"].position) == ("hanging from", (0, -1, 2.5))


@pytest.mark.parametrize("room", [True, False])
def test_a_cake_is_on_its_plate_and_the_plate_on_the_table(room):
    boxes = {
        "table": (100, 160, 220, 220),
        "plate": (130, 162, 170, 180),
        "cake": (140, 158, 160, 172),
    }
    found = placements(boxes, room=room)
    assert (found["cake"].support, found["plate"].support) == ("plate", "table")
    assert found["cake"].position is None


def test_depth_gives_a_thing_on_a_table_its_position():
    boxes = {"table": (100, 160, 220, 220), "cup": (150, 150, 170, 170)}
    assert placements(boxes, position=(0, 0.4, 2))["cup"].position == (0, 0.5, 2)


def test_outdoors_relations_and_the_ground_give_the_supports():
    boxes = {
        "grass": (0, 150, 320, 240),
        "horse": (100, 100, 220, 210),
        "person": (140, 50, 180, 160),
    }
    boxes |= {"hat": (150, 45, 170, 60), "cup": (170, 100, 180, 115)}
    relations = [("person", "riding", "horse"), ("horse", "standing on", "grass")]
    relations += [("hat", "on", "person"), ("person", "holding", "cup")]
    found = placements(boxes, relations, room=False)
    assert {name: (each.predicate, each.support) for name, each in found.items()} == {
        "person": ("riding", "horse"),
        "horse": ("standing on", "grass"),
    }


def test_furniture_is_not_on_the_table_in_front_of_it_whatever_a_relation_says():
    boxes = {"table": (100, 160, 220, 220), "refrigerator": (130, 100, 170, 170)}
    found = placements(boxes, [("refrigerator", "on top of", "table")])["refrigerator"]
    assert (found.face, found.support, found.position) == ("floor", None, None)


def test_two_things_are_not_each_on_the_other():
    boxes = {"book": (100, 100, 200, 200), "box": (105, 100, 200, 201)}
    assert len(placements(boxes, [("book", "on", "box"), ("box", "on", "book")], room=False)) == 1


def test_a_box_without_area_or_outside_the_photo_is_no_error():
    boxes = {"chair": (320, 240, 320, 240), "dot": (0, 0, 0, 0), "couch": (400, 300, 500, 400)}
    assert all(each.position is None for each in placements(boxes).values())


def test_a_couch_that_the_frame_cuts_is_against_a_wall_that_its_back_is_high_on():
    high, low = (placements({"couch": (0, top, 60, 240)})["couch"] for top in (150, 190))
    assert (high.against, low.against) == (("left_wall",), ())


def test_a_pillow_lies_on_a_couch_but_the_lamp_behind_it_does_not():
    boxes = {
        "couch": (100, 150, 220, 200),
        "pillow": (110, 155, 130, 170),
        "lamp": (190, 120, 205, 155),
    }
    found = placements(boxes)
    assert found["pillow"].support == "couch"
    assert "lamp" not in found
