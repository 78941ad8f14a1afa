"""The rooms' figures in docs/benchmarks.md that `scenelens evaluate rooms` does not print.

It reads the recipes' data and feature cache: PYTHONPATH=recipes python benchmarks/rooms.py DATA
"""

import argparse
import json
import time
from pathlib import Path

import cv2
import numpy as np
from graph_data import read
from room_data import SURFACE_OF_CLASS, layout_views, nyu_frames, panorama_crops
from scipy.stats import spearmanr

from scenelens import Options, Runtime
from scenelens.core.options import CUE_GROUPS
from scenelens.datasets.rooms import find_rooms, read_rooms
from scenelens.evaluation.intervals import mean_estimate
from scenelens.evaluation.rooms import OPTIONS, pixel_error, room_errors
from scenelens.media import Photo, read_photo
from scenelens.room.cues import Evidence
from scenelens.room.estimator import RoomEstimator, Space
from scenelens.room.geometry import RoomGeometry
from scenelens.room.layout import Search, fit_box
from scenelens.room.maps import RoomMaps
from scenelens.room.segments import find_segments
from scenelens.runtime.encoder import Features
from scenelens.runtime.model_folder import BUILT_IN, ModelFolder
from scenelens.scene.room import FLOOR, UNLABELLED, WALL
from scenelens.training.features import FeatureCache
from scenelens.training.rooms.svm import SvmExample, train_svm
from scenelens.training.rooms.train import evidence_of, is_held_out

# The number of groups of cues, and the search.
ABLATION = [
    *((groups, Search("fine", refine=False)) for groups in range(2, 6)),
    (5, Search("coarse", refine=False)),
    (5, Search("dense", refine=False)),
    (5, Search("coarse")),
    (5, Search("fine")),
]
YORK_CROPS = ((480, 360), (320, 240))
PARTS = ("errors", "ablation", "focal", "gate", "masks")


class Figures:
    def __init__(self, data: Path, work: Path, model: Path) -> None:
        runtime = Runtime(precision="int8")
        self.data, self.cache = data, FeatureCache(work / "features", runtime)
        self.estimator = RoomEstimator(ModelFolder(model), runtime)
        self.nyu = list(read_rooms(find_rooms(data / "rooms/nyu303_dev", None, "dev")))
        self.sets = {"NYUv2-303": self.nyu, "crops": list(panorama_crops(data, "dev"))}

    def features(self, photo: Photo) -> Features:
        return self.cache.features(photo).load()

    def space(self, photo: Photo, options: Options = OPTIONS) -> Space:
        segments, features = find_segments(photo), self.features(photo)
        return self.estimator.predict(photo, segments, features, None, options).space(None, options)

    def errors(self) -> None:
        """Each error, and how the confidence follows the pixel error."""
        for name, rooms in self.sets.items():
            spaces = [self.space(room.photo) for room in rooms]
            rows = [room_errors(*each) for each in zip(rooms, spaces, strict=True)]
            for kind in dict.fromkeys(kind for row in rows for kind in row):
                values = 100 * np.array([value for row in rows for value in row.get(kind, ())])
                print(name, kind, len(values), mean_estimate(values), f"{np.median(values):.1f}")
            errors = 100 * np.array([row["pixel_error"][0] for row in rows])
            confidences = np.array([each.room.confidence if each.room else 0 for each in spaces])
            print(f"{name}: rank correlation {spearmanr(confidences, errors).statistic:.2f}")
            for third in np.array_split(np.argsort(confidences), 3):
                sure, good = confidences[third].mean(), (errors[third] <= 10).mean()
                print(f"  confidence {sure:.2f}, good {good:.2f}, error {errors[third].mean():.1f}")

    def ablation(self) -> None:
        """An SVM for each row, trained as the built-in one is. Times are CPU ms of the search."""
        views = filter(is_held_out, layout_views(self.data))
        examples = [SvmExample.of(*each) for each in evidence_of(views, self.estimator, self.cache)]
        weights = {count: train_svm(examples, CUE_GROUPS[:count]) for count in range(2, 6)}
        for name, rooms in self.sets.items():
            cases = [
                (self.evidence(room.photo), room.faces, room.faces.shape[::-1]) for room in rooms
            ]
            for count, search in ABLATION:
                errors, times = [], []
                for known, truth, size in cases:
                    # A fresh copy, so that no row profits from what another has cached.
                    maps = RoomMaps(known.maps.layout, known.maps.context)
                    start = time.process_time()
                    box = fit_box(
                        Evidence(maps, known.camera, known.segments), weights[count], search
                    )
                    times.append(1000 * (time.process_time() - start))
                    errors.append(
                        100 * pixel_error(RoomGeometry(known.camera, box).face_mask(size), truth)
                    )
                row = "+".join(CUE_GROUPS[:count]), search, mean_estimate(np.array(errors))
                print(name, *row, f"{np.median(times):.1f} ms", flush=True)

    def evidence(self, photo: Photo) -> Evidence:
        maps = self.estimator.maps(self.features(photo))
        return Evidence.of(maps, photo, find_segments(photo))

    def focal(self) -> None:
        """Median error, with default options. A photo without a camera counts as 100 %."""
        york = [
            read_photo(path).pixels for path in sorted(self.data.glob("rooms/york_dev/photos/*"))
        ]
        sets = {"NYUv2-303": ("nyuv2", [room.photo for room in self.nyu])}
        for width, height in ((640, 480), *YORK_CROPS):
            middle = np.s_[
                240 - height // 2 : 240 + height // 2, 320 - width // 2 : 320 + width // 2
            ]
            sets[f"York {width}x{height}"] = "york_dev", [Photo.of(each[middle]) for each in york]
        for name, (folder, photos) in sets.items():
            truth = json.loads((self.data / "rooms" / folder / "index.json").read_bytes())["K"][0][
                0
            ]
            cameras = [self.space(photo, Options()).camera for photo in photos]
            errors = [abs(each.focal_length / truth - 1) if each else 1 for each in cameras]
            print(f"{name}: median focal error {100 * np.median(errors):.1f} %", flush=True)

    def gate(self) -> None:
        outdoors = [
            read_photo(self.data / "graphs/vrd/dev_photos" / sample.name)
            for sample in read(self.data, "vrd/dev")
            if any(each.label == "sky" for each in sample.objects)
        ]
        sets = {name: [room.photo for room in rooms] for name, rooms in self.sets.items()}
        for name, photos in (sets | {"VRD with sky": outdoors}).items():
            given = sum(self.space(photo, Options()).room is not None for photo in photos)
            print(f"{name}: {given} of {len(photos)} are given a room")

    def masks(self) -> None:
        """IoU of the bare walls and floor, over all labelled pixels of NYUv2's `dev` frames."""
        counts = np.zeros((2, 3))
        for frame in nyu_frames(self.data, "dev"):
            truth, geometry = SURFACE_OF_CLASS[frame.classes], self.space(frame.photo).geometry
            bare = self.estimator.surfaces(frame.photo, self.features(frame.photo), geometry)
            for row, (kind, suffix) in zip(counts, ((WALL, "wall"), (FLOOR, "floor")), strict=True):
                masks = [cv2.resize(bare[f], truth.shape[::-1]) for f in bare if f.endswith(suffix)]
                found = (sum(masks) > 0.5) & (truth != UNLABELLED)
                row += [(found & (truth == kind)).sum(), found.sum(), (truth == kind).sum()]
        for name, (both, found, true) in zip(("wall", "floor"), counts, strict=True):
            print(f"{name}: IoU {both / (found + true - both):.1%}, precision {both / found:.1%}")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path)
    parser.add_argument("--only", nargs="+", choices=PARTS, default=PARTS)
    parser.add_argument("--work", type=Path, default=Path("work"), help="the feature cache")
    parser.add_argument("--model", type=Path, default=BUILT_IN)
    arguments = parser.parse_args()
    figures = Figures(arguments.data, arguments.work, arguments.model)
    for part in arguments.only:
        getattr(figures, part)()
