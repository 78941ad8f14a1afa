import numpy as np
import pytest

from scenelens import Runtime
from scenelens.core.boxes import iou
from scenelens.media import Photo, read_photo
from scenelens.runtime.encoder import CHANNELS, ENCODER_VERSION
from scenelens.training.features import FeatureCache, StoredFeatures
from scenelens.training.loop import Schedule
from scenelens.training.objects.calibration import break_even
from scenelens.training.objects.network import ObjectExample, ObjectHead
from scenelens.training.objects.train import BoxedPhoto, export_objects, train_objects

SCHEDULE = Schedule(epochs=2, batch_size=1, learning_rate=3e-3, weight_decay=0)
PATCHES = np.random.default_rng(0).normal(size=(9, 12, CHANNELS)).astype(np.float32)


@pytest.fixture
def stored(tmp_path):
    np.save(tmp_path / "patches.npy", PATCHES)
    np.save(tmp_path / "summary.npy", PATCHES[0, 0])
    return StoredFeatures(tmp_path / "patches.npy", tmp_path / "summary.npy")


def test_the_object_head_learns_two_boxes_that_share_their_cells(tmp_path, stored):
    truth = np.array([[0.2, 0.1, 0.7, 0.9], [0.3, 0.3, 0.6, 0.6]])
    example = ObjectExample(stored, truth, np.array([3, 7]), np.ones(12, np.float32))
    empty = ObjectExample(stored, truth[:0], example.classes[:0], 0 * example.absence)
    examples = [empty, *[example] * 80]
    head = train_objects(lambda: ObjectHead(12), examples, SCHEDULE, tmp_path / "checkpoint")
    export_objects(head, tmp_path / "head.onnx")
    network = Runtime(cache=tmp_path).head(tmp_path / "head.onnx")
    boxes, classes, _ = network(patches=PATCHES[None])
    best = boxes[[list(classes).index(each) for each in (3, 7)]]
    assert set(classes[:5]) <= {3, 7}
    assert iou(best, truth).diagonal().min() > 0.8


def test_a_mirrored_crop_keeps_each_box_on_its_object():
    pixels = np.zeros((100, 200, 3), np.uint8)
    pixels[40:60, 70:110] = 255
    whole = BoxedPhoto(Photo.of(pixels), np.array([[0.35, 0.4, 0.55, 0.6]]), np.array([0]))
    crop = whole.mirrored_crop(np.random.default_rng(0))
    rows, columns = np.nonzero(crop.photo.pixels[..., 0])
    corners = [columns.min(), rows.min(), columns.max() + 1, rows.max() + 1]
    np.testing.assert_allclose(crop.boxes[0] * crop.photo.extent, corners)


def test_features_are_computed_once_and_filed_under_the_encoders_version(tmp_path, samples):
    photo = read_photo(samples["coffee"])
    first = FeatureCache(tmp_path, Runtime()).features(photo)
    unable = Runtime(weights=tmp_path / "none", cache=tmp_path / "none")
    assert FeatureCache(tmp_path, unable).features(photo) == first
    assert f"format-1/{ENCODER_VERSION}" in first.patches.as_posix()
    assert first.load().patches.shape == (19, 28, CHANNELS)


def test_a_full_cache_stores_nothing_more_and_gives_the_same_features(tmp_path, samples):
    cache, photo = FeatureCache(tmp_path / "small", Runtime(), 2.0e6), read_photo(samples["coffee"])
    cache.features(read_photo(samples["astronaut"]))
    recomputed = cache.features(photo).load()
    assert len(list((tmp_path / "small").rglob("*.patches.npy"))) == 1
    kept = FeatureCache(tmp_path / "large", Runtime()).features(photo).load()
    np.testing.assert_array_equal(recomputed.patches, kept.patches)


@pytest.mark.parametrize(
    ("scores", "annotated", "threshold"),
    [([0.2, 0.9, 0.8], 2, 0.5), ([0.9, 0.8], 5, 0.4), ([0.9, 0.5], 0, 0.7), ([], 3, 0.5)],
)
def test_the_threshold_lies_between_what_is_listed_and_what_is_not(scores, annotated, threshold):
    assert break_even(scores, annotated) == pytest.approx(threshold)
