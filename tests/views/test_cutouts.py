import io
import zipfile
from dataclasses import replace

import numpy as np
from PIL import Image

from scenelens import Scene, SceneObject, export
from scenelens.collection.results import ResultFolder

PHOTO = np.random.default_rng(0).integers(1, 256, (300, 4000, 3), np.uint8)
RINGS = (
    ((100, 50), (300, 50), (300, 250), (100, 250)),
    ((150, 99), (250, 99), (250, 200), (150, 200)),
)
FRAME = SceneObject("a", "../picture frame", 1, (100, 50, 300, 250), outline=RINGS)
BOXED = SceneObject("b", "cup", 1, (3990, 280, 4100, 400))
SCENE = Scene(width=4000, height=300, objects=(FRAME, BOXED))


def test_a_cutout_holds_its_objects_pixels_and_no_others():
    archive = zipfile.ZipFile(io.BytesIO(export(SCENE, "cutouts", PHOTO)))
    assert archive.namelist() == ["0-picture-frame.scene.cutout.png", "1-cup.scene.cutout.png"]
    frame, cup = (np.asarray(Image.open(archive.open(name))) for name in archive.namelist())
    opaque = np.dstack([PHOTO, np.full(PHOTO.shape[:2], 255)])
    assert np.array_equal(frame, (opaque * SCENE.mask("a")[..., None])[50:250, 100:300])
    assert np.array_equal(cup, opaque[280:, 3990:])


def test_a_folder_of_results_gets_the_latest_cutouts_at_full_size(tmp_path):
    Image.fromarray(PHOTO).save(photo := tmp_path / "a.jpg")
    for objects in (SCENE.objects[::-1], SCENE.objects[:1]):
        with ResultFolder(tmp_path / "out", ["cutouts"]) as results:
            results.add(replace(SCENE, source=str(photo), objects=objects))
    (path,) = (tmp_path / "out/a.scene.cutouts").iterdir()
    assert Image.open(path).size == (200, 200)
