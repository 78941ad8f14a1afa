import itertools

import numpy as np
import pytest
from furnished import CAMERA, ROOM, corners, furnished, seen
from rendering import true_maps

from scenelens import Options, Relation, Scene, SceneObject, export
from scenelens.room.depth import sightings
from scenelens.room.estimator import Layout, RoomPrediction
from scenelens.room.placement import by_geometry, find_placements
from scenelens.vocabulary import meaning

BED = (-0.05, 0.9, 2.4), (2.0, 1.5, 3.95)
COUCH = (-1.6, 0.7, 4.1), (0.2, 1.5, 5.0)
TABLE = (-1.2, 0.75, 2.2), (0.0, 1.5, 2.9)


def test_furniture_comes_back_at_its_place_against_its_wall():
    things, placed = furnished({"bed": BED, "couch": COUCH})
    np.testing.assert_allclose(corners(things["bed"]), BED, atol=0.2)
    np.testing.assert_allclose(corners(things["couch"]), COUCH, atol=0.2)
    assert (placed["bed"].face, placed["bed"].against) == ("floor", ("right_wall",))
    assert placed["couch"].against == ("front_wall",)
    assert placed["couch"].position == pytest.approx((-0.7, 1.5, 4.55), abs=0.1)


def test_a_refrigerator_whose_foot_is_hidden_stands_on_the_floor_whatever_a_relation_says():
    fridge = (-1.4, -0.25, 4.3), (-0.6, 1.5, 5.0)
    boxes = {"table": TABLE, "refrigerator": fridge}
    things, placed = furnished(boxes, [("refrigerator", "on top of", "table")])
    np.testing.assert_allclose(corners(things["refrigerator"]), fridge, atol=0.15)
    assert (placed["refrigerator"].face, placed["table"].against) == ("floor", ())


def test_a_cake_is_on_its_plate_and_the_plate_on_the_table():
    plate, cake = ((-0.8, 0.72, 2.3), (-0.4, 0.75, 2.7)), ((-0.7, 0.6, 2.4), (-0.5, 0.72, 2.6))
    things, placed = furnished({"table": TABLE, "plate": plate, "cake": cake})
    assert (placed["cake"].support, placed["plate"].support) == ("plate", "table")
    assert corners(things["plate"])[1, 1] == pytest.approx(corners(things["table"])[0, 1], abs=2e-3)
    assert placed["cake"].position == pytest.approx((-0.6, 0.72, 2.5), abs=0.1)


def test_doors_and_pictures_are_rectangles_on_their_walls_and_a_lamp_hangs():
    door, picture = ((0.6, -0.55, 4.98), (1.4, 1.5, 5)), ((-2, -0.4, 3), (-1.98, 0.2, 3.8))
    lamp = (-0.2, -1, 3.3), (0.2, -0.7, 3.7)
    things, placed = furnished({"door": door, "picture": picture, "chandelier": lamp})
    np.testing.assert_allclose(corners(things["door"]), door, atol=0.1)
    np.testing.assert_allclose(corners(things["picture"]), picture, atol=0.1)
    assert [each.face for each in placed.values()] == ["front_wall", "left_wall", "ceiling"]
    assert placed["chandelier"].predicate == "hanging from"


def test_a_cabinet_hangs_or_stands_as_it_is_seen():
    upper, lower = ((-1, -0.7, 4.65), (1, 0.1, 5)), ((-1, 0.6, 4.4), (1, 1.5, 5))
    _, placed = furnished({"cabinet": upper, "kitchen cabinet": lower})
    assert [each.face for each in placed.values()] == ["front_wall", "floor"]


@pytest.mark.parametrize("seed", range(6))
def test_furniture_is_inside_the_room_and_not_in_other_furniture(seed):
    random = np.random.default_rng(seed)
    labels = random.permutation(["bed", "couch", "chair", "desk", "cabinet", "stove", "counter"])
    lefts = zip(labels, np.linspace(-1.9, 1.4, 7), random.uniform(3.4, 4.4, 7), strict=True)
    things, _ = furnished({str(k): ((x, 0.6, z), (x + 0.5, 1.5, z + 0.5)) for k, x, z in lefts})
    boxes = [corners(each) for each in things.values() if each.box3d]
    assert len(boxes) >= 5
    assert (np.array(boxes) >= [-2.002, -1.002, 0]).all()
    assert (np.array(boxes) <= [2.002, 1.502, 5.002]).all()
    for first, second in itertools.combinations(boxes, 2):
        assert (np.minimum(first[1], second[1]) - np.maximum(first[0], second[0])).min() < 0.003


def test_a_box_without_area_or_outside_the_photo_gets_no_box():

    boxes = (320, 240, 320, 240), (0, 0, 0, 0), (400, 300, 500, 400)
    objects = [SceneObject(row, "chair", 1, box) for row, box in enumerate(boxes)]
    _, space = seen({})
    assert sightings(objects, [meaning("chair")] * 3, CAMERA, space.depth) == []
    assert find_placements(objects, [], space) == (tuple(objects), ())


def test_the_boxes_correct_behind_in_front_of_and_next_to():
    things, _ = furnished(
        {"table": TABLE, "couch": COUCH, "stool": ((1.5, 0.9, 3), (1.9, 1.5, 3.4))}
    )
    said = [("table", "behind", "couch"), ("stool", "next to", "table"), ("stool", "by", "couch")]
    kept = by_geometry([Relation(*each, 0.5) for each in said], [*things.values()], CAMERA)
    assert [(each.subject, each.predicate) for each in kept] == [
        ("table", "in front of"),
        ("stool", "by"),
    ]


def test_a_door_in_a_mirror_is_a_reflection():
    mirror, door = ((-1, -0.8, 4.98), (1, 0.8, 5)), ((-0.3, -0.5, 4.9), (0.3, 0.5, 4.95))
    things, placed = furnished({"mirror": mirror, "door": door})
    assert (things["door"].box3d, list(placed)) == (None, ["mirror"])


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize("faces", ["11111", "10000", "00010", "01110", "10101"])
def test_any_boxes_in_any_room_give_a_scene_that_can_be_drawn(faces):
    random = np.random.default_rng(int(faces))
    labels = [
        "bed",
        "door",
        "rug",
        "cup",
        "counter",
        "person",
        "chandelier",
        "cabinet",
        "sink",
        "x",
    ]
    boxes = np.sort(random.uniform(-40, 340, (40, 2, 2)), axis=1).reshape(-1, 4).tolist()
    objects = [SceneObject(row, labels[row % 10], 1, tuple(box)) for row, box in enumerate(boxes)]
    nearness = 1 / np.array(ROOM)
    depth = random.uniform(0.5, 8, (6, 8)).astype(np.float32)
    layout = Layout(nearness * [*map(int, faces)], true_maps(nearness, CAMERA), 0.5, depth)
    space = RoomPrediction(CAMERA.size, CAMERA, layout).space(None, Options(), objects)
    objects, placements = find_placements(objects, [], space)
    parts = {"objects": objects, "placements": placements, "camera": CAMERA, "room": space.room}
    scene = Scene(width=320, height=240, **parts)
    assert sum(each.box3d is not None for each in objects) > 20
    assert b"nan" not in export(Scene.from_json(scene.to_json()), "plan")
    assert export(scene, "glb", np.zeros((240, 320, 3), np.uint8)).startswith(b"glTF")
