"""Real photos through the real models."""

import io
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace

import numpy as np
import pytest
from PIL import ExifTags, Image
from rendering import camera_of, rendered

import scenelens
from scenelens import Analyzer, InputError, Options, Runtime, Scene
from scenelens.core.boxes import iou

CUP, SAUCER, SPOON, TABLE = (
    (170, 15, 412, 305),
    (75, 70, 480, 390),
    (322, 65, 425, 328),
    (0, 0, 600, 400),
)
MOTORCYCLE = (115, 75, 685, 450)


def overlap(scene, label, box):
    boxes = np.array([each.box for each in scene.objects if each.label == label]).reshape(-1, 4)
    return iou(boxes, np.array([box], float)).max(initial=0)


def triples(scene, relations):
    labels = {each.id: each.label for each in scene.objects}
    return [(labels[each.subject], each.predicate, labels[each.object]) for each in relations]


def test_the_samples_show_what_they_show(scenes):
    assert overlap(scenes["coffee"], "cup", CUP) > 0.8
    assert overlap(scenes["coffee"], "spoon", SPOON) > 0.7
    assert overlap(scenes["motorcycle"], "motorcycle", MOTORCYCLE) > 0.8
    key = triples(scenes["coffee"], scenes["coffee"].key_relations)
    assert {("cup", "on", "table"), ("cup", "on", "dining table")} & {*key}


def test_the_head_finds_what_detr_has_no_class_for(scenes):
    assert overlap(scenes["motorcycle"], "wheel", (505, 265, 685, 450)) > 0.5
    assert overlap(scenes["astronaut"], "hair", (150, 15, 300, 150)) > 0.4


def test_default_scenes_keep_the_contract(scenes):
    for scene in scenes.values():
        scores = [each.score for each in scene.relations]
        pairs = {frozenset((each.subject, each.object)) for each in scene.relations}
        assert scores == sorted(scores, reverse=True)
        assert len(pairs) == len(scores) <= 15
        assert bool(scene.key_relations) == bool(scene.relations)
        assert set(scene.key_relations) <= set(scene.relations)
        assert Scene.from_json(scene.to_json()) == scene


def test_a_portrait_and_a_close_up_have_no_room(scenes):
    assert scenes["astronaut"].room is scenes["coffee"].room is None


def test_the_garage_has_its_floor_under_the_motorcycle(analyzer, samples):
    scene = analyzer.analyze(samples["motorcycle"], objects=[], options=Options(room="always"))
    floor = np.array(scene.room.faces["floor"])
    assert {(0, 500), (741, 500)} <= set(scene.room.faces["floor"])
    assert 100 < floor[:, 1].min() < 300
    assert scene.camera.rotation[2][1] > 0.1  # It looks down.
    assert scene.camera.focal_length == pytest.approx(995, rel=0.25)


def test_each_form_of_a_photo_gives_one_scene(samples, scenes):
    path = samples["coffee"]
    for photo in (path.read_bytes(), Image.open(path), np.asarray(Image.open(path))):
        assert scenelens.analyze(photo) == replace(scenes["coffee"], source=None)


def test_a_large_turned_photo_has_boxes_in_its_upright_pixels(analyzer, samples):
    exif, file = Image.Exif(), io.BytesIO()
    exif[ExifTags.Base.Orientation] = 6
    large = Image.open(samples["coffee"]).resize((4200, 2800))
    large.transpose(Image.Transpose.ROTATE_90).save(file, "JPEG", exif=exif)
    scene = analyzer.analyze(file.getvalue())
    assert (scene.width, scene.height) == (4200, 2800)
    assert overlap(scene, "cup", np.multiply(CUP, 7)) > 0.8


def test_supplied_objects_come_back_as_given_and_no_detector_runs(samples, monkeypatch):
    monkeypatch.setattr("scenelens.objects.listing.Detector", None)
    given = [
        {"id": "t", "label": "Dining_Table", "box": TABLE},
        {"id": 9, "label": "demitasse", "box": CUP, "score": 0.9},
        {"id": 3, "label": "spoon", "box": SPOON, "score": 0.001},
        {"id": 4, "label": "spoon", "box": SPOON, "score": 0.001},
    ]
    scene = Analyzer().analyze(samples["coffee"], objects=given)
    assert [(each.id, each.label, each.box) for each in scene.objects] == [
        (each["id"], each["label"], each["box"]) for each in given
    ]
    assert ("demitasse", "on", "Dining_Table") in triples(scene, scene.relations)


def test_a_box_without_a_label_is_named(analyzer, samples):
    assert (
        analyzer.analyze(samples["motorcycle"], objects=[MOTORCYCLE]).objects[0].label
        == "motorcycle"
    )


def test_the_order_of_supplied_boxes_changes_no_relation(analyzer, samples):
    labels = {"cup": CUP, "plate": SAUCER, "spoon": SPOON, "table": TABLE}
    given = [{"id": label, "label": label, "box": box} for label, box in labels.items()]
    first, second = (
        analyzer.analyze(samples["coffee"], objects=each) for each in (given, given[::-1])
    )
    assert triples(first, first.relations) == triples(second, second.relations)


def test_the_options_bound_the_lists(analyzer, samples, scenes):
    long = analyzer.analyze(samples["coffee"], options=Options(min_score=0, max_relations=100))
    assert len(long.relations) == 100
    assert len(long.objects) > len(scenes["coffee"].objects)
    short = analyzer.analyze(samples["coffee"], options=Options(min_score=0.2, max_relations=1))
    assert short.relations == short.key_relations
    assert min(each.score for each in (*short.objects, *short.relations)) >= 0.2


def test_supplied_intrinsics_and_depth_place_an_object(analyzer, samples):
    depth = np.full((250, 370), 2.0)
    depth[:, :100] = np.nan
    objects = [{"label": "box", "box": box} for box in [(450, 100, 550, 200), (0, 0, 100, 100)]]
    intrinsics = [[1000, 0, 300], [0, 1000, 250], [0, 0, 1]]
    given = {"objects": objects, "intrinsics": intrinsics, "depth": depth}
    scene = analyzer.analyze(samples["motorcycle"], **given, options=Options(room="always"))
    assert [each.position for each in scene.objects] == [(0.4, -0.2, 2), None]
    assert (scene.camera.focal_length, scene.camera.principal_point) == (1000, (300, 250))


@pytest.mark.parametrize(
    ("given", "cause"),
    [
        ({"intrinsics": 500}, "fx, 0, cx"),
        ({"intrinsics": [[500, 0, 0], [0, 500, 0], [300, 200, 1]]}, "fx, 0, cx"),
        ({"intrinsics": [[0.8, 0, 0.5], [0, 0.8, 0.5], [0, 0, 1]]}, "in pixels"),
        ({"depth": np.ones((600, 400))}, "aligned"),
        ({"depth": np.full((400, 600), 1500, np.uint16)}, "millimetres"),
    ],
)
def test_unusable_measurements_are_refused(analyzer, samples, given, cause):
    with pytest.raises(InputError, match=cause):
        analyzer.analyze(samples["coffee"], **given)


@pytest.mark.parametrize("shape", [(480, 640), (1, 1), (16, 16), (3, 4000)])
def test_a_blank_photo_of_any_shape_is_an_empty_scene(analyzer, shape):
    scene = analyzer.analyze(np.zeros((*shape, 3), np.uint8))
    assert (scene.objects, scene.relations, scene.camera, scene.room) == ((), (), None, None)


def test_threads_that_share_an_analyzer_get_their_own_scenes(samples, scenes):
    with ThreadPoolExecutor(3) as pool:
        assert list(pool.map(Analyzer().analyze, samples.values())) == list(scenes.values())


def test_int8_and_fp32_find_the_same_sure_objects(samples):
    analyzers = [Analyzer(runtime=Runtime(precision=each)) for each in ("fp32", "int8")]
    for path in samples.values():
        exact, rounded = (each.analyze(path, options=Options(min_score=0)) for each in analyzers)
        sure = [each for each in exact.objects if each.score > 0.75]
        assert min(overlap(rounded, each.label, each.box) for each in sure) > 0.7


def test_many_photos_come_back_in_order_with_an_error_for_a_bad_one(analyzer, samples, scenes):
    coffee, error, astronaut = analyzer.analyze_many([samples["coffee"], b"", samples["astronaut"]])
    assert (coffee, astronaut) == (scenes["coffee"], scenes["astronaut"])
    assert isinstance(error, InputError)
    with pytest.raises(InputError, match="several photos"):
        next(analyzer.analyze_many("photos"))


def test_the_fast_profile_finds_the_main_objects_without_detr(samples, monkeypatch):
    monkeypatch.setattr("scenelens.objects.detector.Detr", None)
    fast = Analyzer(Options(profile="fast"))
    assert overlap(fast.analyze(samples["coffee"]), "cup", CUP) > 0.6
    assert overlap(fast.analyze(samples["motorcycle"]), "motorcycle", MOTORCYCLE) > 0.7


def test_the_accurate_profile_finds_each_object_once(analyzer, samples):
    scene = analyzer.analyze(samples["coffee"], options=Options(profile="accurate"))
    assert [each.label for each in scene.objects].count("spoon") == 1
    assert overlap(scene, "spoon", SPOON) > 0.8


def test_tasks_give_their_parts_of_the_whole_scene_and_no_others(analyzer, samples, scenes):
    whole = scenes["motorcycle"]
    scene = analyzer.analyze(samples["motorcycle"], options=Options(tasks=["relations"]))
    assert scene.objects == whole.objects
    assert triples(scene, scene.relations) == triples(whole, whole.relations)
    assert (scene.key_relations, scene.description, scene.camera) == ((), "", None)


def test_the_camera_alone_needs_no_network(tmp_path):
    bare = Analyzer(Options(tasks="camera"), runtime=Runtime(weights=tmp_path, cache=tmp_path))
    camera = camera_of(272, 5, 25, 0)
    scene = bare.analyze(rendered(np.array([1, 1, 0.5, 0.3, 0.5]), camera))
    np.testing.assert_allclose(scene.camera.rotation, camera.rotation, atol=0.05)
    assert (scene.objects, scene.room) == ((), None)


def test_a_prediction_serves_no_other_profile_or_tasks(analyzer, samples):
    prediction = analyzer.predict(samples["coffee"], options=Options(tasks="camera"))
    with pytest.raises(InputError, match="Predict anew"):
        analyzer.select(prediction, Options())
