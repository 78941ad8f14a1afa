"""Each reader with a sound file, and how to damage it. Whatever the file, none may crash."""

import json
import os
import shutil
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

import numpy as np
from data_sets import FILES, write, write_vg150
from footage import write_video
from indexing import indexed
from PIL import ExifTags, Image, ImageCms
from scipy.io import savemat

from scenelens import Scene, ScenelensError
from scenelens.collection.box_file import BoxFile
from scenelens.collection.files import look_at, with_digest
from scenelens.collection.scene_log import open_log
from scenelens.datasets.coco import with_captions
from scenelens.datasets.formats import read_data_set
from scenelens.datasets.panoramas import read_panorama
from scenelens.datasets.photos import opened
from scenelens.datasets.renaming import Renaming
from scenelens.datasets.results import Results
from scenelens.datasets.rooms import lsun_names, read_mask
from scenelens.datasets.sample import Sample
from scenelens.evaluation.graphs.recall import Record, true_triples
from scenelens.media import Photo, read_photo
from scenelens.media.video import expected_frames, frame_at, read_video
from scenelens.objects.supplied import supplied_objects
from scenelens.runtime.model_folder import ModelFolder
from scenelens.views.phrases import summary

FIXTURES = Path(__file__).with_name("fixtures")
PIXELS = np.random.default_rng(0).integers(256, size=(12, 16, 3), dtype=np.uint8)
PHOTO, IMAGE = Photo(PIXELS, 128, 96, "7.jpg"), Sample("7.jpg", (128, 96), ())
AWKWARD = json.loads(
    r'[null, true, 0, 1, -1, 0.5, 1e308, -1e308, NaN, Infinity, 99999999999999999999, "", " ", '
    r'"7", "nan", "\u0000", "\ud800", "..", "C:\\", "猫", [], {}, [[]], [0, 0, 0, 0]]'
)


@dataclass(frozen=True)
class Case:
    path: Path
    read: Callable[[Path], object]

    def attempt(self, content):
        """Read `content` in place of the sound file."""
        sound = self.path.read_bytes()
        self.path.write_bytes(content)
        try:
            with suppress(ScenelensError):
                self.read(self.path)
        finally:
            self.path.write_bytes(sound)


def damaged(content, random):
    """JSON with one value replaced or removed, or else other bytes with a few changed or cut."""
    try:
        root = [json.loads(content)]
    except (ValueError, RecursionError):
        start = random.randrange(len(content) + 1)
        end = start + random.choice([1, 1, 2, 4, len(content)])
        return content[:start] + random.randbytes(random.choice([0, 1, 1, 2, 4])) + content[end:]
    places = [(root, 0)]
    for parent, key in places:
        if isinstance(node := parent[key], dict | list):
            places += [(node, each) for each in (node if type(node) is dict else range(len(node)))]
    parent, key = random.choice(places)
    if parent is not root and random.random() < 0.15:
        del parent[key]
    else:
        parent[key] = random.choice(AWKWARD)
    return json.dumps(root[0]).encode()


def photos(folder):
    def read(path):
        photo = read_photo(path, side=6)
        assert (photo.pixels.dtype, photo.pixels.shape[2:]) == (np.uint8, (3,))

    exif = Image.Exif()
    exif[ExifTags.Base.Orientation] = 6
    exif[ExifTags.IFD.Exif] = {ExifTags.Base.FocalLengthIn35mmFilm: 24}
    profile = ImageCms.ImageCmsProfile(ImageCms.createProfile("sRGB")).tobytes()
    modes = {"jpg": "RGB CMYK", "png": "RGBA P I;16", "tif": "RGB F", "webp": "RGBA", "gif": "P"}
    for suffix, names in (modes | dict.fromkeys(["avif", "bmp", "ppm", "jp2"], "RGB")).items():
        for number, mode in enumerate(names.split()):
            path, image = folder / f"{number}.{suffix}", Image.fromarray(PIXELS).convert(mode)
            image.save(path, exif=exif.tobytes(), icc_profile=profile)
            yield Case(path, read)
    yield Case(Path(shutil.copy(FIXTURES / "turned.heic", folder)), read)


def _score(truth, found):
    truth.unit_boxes()
    if len(true_triples(truth).pairs):
        Record("lu").add(true_triples(truth), true_triples(found))


def data_sets(folder):
    def read(path):
        main = next(each for each in path.parent.iterdir() if each.name in ("a.json", "VG-SGG.h5"))
        for sample in read_data_set([main], [folder], "test").samples:
            _score(opened(sample)[0], sample)

    Image.new("RGB", (128, 96)).save(folder / "7.jpg")
    for name in (*FILES, "vg150"):
        (folder / name).mkdir()
        write(folder / name, FILES[name]) if name in FILES else write_vg150(folder / name, [2])
        yield from (Case(path, read) for path in sorted((folder / name).iterdir()))


def results(folder):
    def read(path):
        found = Results(path, [IMAGE], Renaming()).of(IMAGE)
        _score(found, found)
        objects = supplied_objects(BoxFile(path, ["7.jpg"]).objects_of(PHOTO), PHOTO)
        Scene(width=128, height=96, objects=objects).to_json()

    coco = FILES["coco"]["a.json"]
    scene = json.loads((FIXTURES / "scene-1.json").read_bytes())
    files = {
        "a.json": coco,
        "list.json": [each | {"image_id": 7, "score": 0.5} for each in coco["annotations"]],
        "scenes.jsonl": scene | {"source": "7.jpg", "width": 128, "height": 96, "room": None},
        "captions.json": coco | {"annotations": [{"image_id": 1, "caption": "A cat."}]},
        "names.json": {"classes": {"cat": "kitten"}, "predicates": {"on": None}},
    }
    boxes = {"box": [10, 20, 40, 60]}
    files["scenes.jsonl"]["objects"] = [each | boxes for each in scene["objects"]]
    write(folder, files)
    yield from (Case(folder / name, read) for name in list(files)[:3])
    yield Case(folder / "captions.json", lambda path: with_captions([IMAGE], [path]))
    yield Case(folder / "names.json", lambda path: Renaming.read(path).strays())


def scenes(folder):
    def read(path):
        scene = Scene.from_json(path.read_bytes())
        assert Scene.from_json(scene.to_json()) == scene
        summary(scene)

    def read_model(path):
        model = ModelFolder(path.parent)
        return model.vocabulary.class_words, model.vocabulary.class_kinds, model.tables("labels")

    yield Case(Path(shutil.copy(FIXTURES / "scene-1.json", folder)), read)
    model = shutil.copytree(FIXTURES / "model-1", folder / "model")
    yield from (Case(model / name, read_model) for name in ("model.json", "labels.safetensors"))


def rooms(folder):
    mask, listed = PIXELS[..., 0] % 6, np.array([("a", 4)], [("image", object), ("type", object)])
    Image.fromarray(mask).save(folder / "a.png")
    # Compressed, as MATLAB saves them. SciPy crashes on a wrong type code in one that is not.
    savemat(folder / "a.mat", {"layout": mask}, do_compression=True)
    savemat(folder / "b.mat", {"fields": mask.astype(float)})
    savemat(folder / "list.mat", {"training": listed})
    (folder / "a.txt").write_text("".join(f"{x} 40\n{x} 90\n" for x in (30, 95, 160, 225)))
    for name in ("a.png", "a.mat", "b.mat"):
        yield Case(folder / name, lambda path: read_mask(path, PHOTO))
    yield Case(folder / "list.mat", lsun_names)
    yield Case(folder / "a.txt", lambda path: read_panorama(Photo(PIXELS, 256, 128), path))


def queries(folder):
    index = indexed(folder)

    def read(path):
        return index.search(os.fsdecode(path.read_bytes()))

    (folder / "words").write_text("photos of a man's bike or pet, held by it and not on a bus")
    (folder / "pattern").write_text("person#1 riding *; *#1 next to traffic light #2, cat")
    yield from (Case(folder / name, read) for name in ("words", "pattern"))


def batches(folder):
    def read_frames(path):
        expected_frames(str(path), 2)
        for photo in read_video(path, 2, after=0.5):
            assert (photo.pixels.dtype, photo.pixels.shape[2:]) == (np.uint8, (3,))
        frame_at(path, 1)

    def resume(_):
        sound = {path: path.read_bytes() for path in (log, record, ledger)}
        try:
            with open_log(log, settings, resume=True) as resumed:
                resumed.apply(resumed.fates([scene.source]))
                resumed.add(scene)
                assert resumed.holds(scene)
                assert list(resumed)[-1].width == scene.width
        finally:
            for path, content in sound.items():
                path.write_bytes(content)

    codecs = {"mp4": "libx264", "mkv": "libx264", "ts": "libx264", "avi": "mpeg4"}
    for suffix, codec in codecs.items():
        write_video(path := folder / f"a.{suffix}", [PIXELS] * 4, [0, 0.5, 1, 1.5], codec=codec)
        yield Case(path, read_frames)

    log, record, ledger = (
        folder / name for name in ("a.jsonl", ".a.jsonl.resume", ".a.jsonl.files")
    )
    scene = Scene(source=str(folder / "a.mp4"), time=0.5, width=16, height=12)
    settings = {"fps": 2, "tasks": ["objects", "relations"]}
    with open_log(log, settings, resume=False) as started:
        started.add(scene, with_digest(look_at(scene.source)))
    yield from (Case(path, resume) for path in (log, record, ledger))


GROUPS = {
    each.__name__: each for each in (photos, data_sets, results, scenes, rooms, queries, batches)
}
