"""Time each feature through each interface, beside the baseline. Needs `dev` and `export`.

Every figure starts from the file unless it says otherwise, and caches are warm. In Python, the
jobs take turns on each photo, and a figure is the median over the photos.
"""

import argparse
import statistics
import tempfile
from collections import defaultdict
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import get_args

import numpy as np
import workloads
from server import started_server
from timing import Cost, milliseconds, process, stage_clocks

import scenelens.pipeline.analyzer as pipeline
from scenelens import Analyzer, Options, Runtime, export
from scenelens.core.options import Precision, Profile
from scenelens.key_relations.selector import KeySelector
from scenelens.objects.detector import Detector
from scenelens.objects.outlines import Mask, Segmenter
from scenelens.pipeline import prediction
from scenelens.relations.predictor import RelationPredictor
from scenelens.room.estimator import RoomEstimator
from scenelens.runtime.backbones import Detr
from scenelens.runtime.cpu import core
from scenelens.runtime.encoder import Encoder

STAGES = {
    "read": (pipeline, "read_photo"),
    "encoder": (Encoder, "__call__"),
    "DETR": (Detr, "__call__"),
    "detector head": (Detector, "head_finds"),
    "names": (Detector, "named"),
    "masks": (Segmenter, "masks"),
    "outlines": (Mask, "outline"),
    "surroundings": (Segmenter, "surroundings"),
    "relations": (RelationPredictor, "__call__"),
    "key relations": (KeySelector, "__call__"),
    "words": (prediction, "describe"),
    "placements": (prediction, "find_placements"),
    "lines": (pipeline, "find_segments"),
    "camera, room": (RoomEstimator, "predict"),
    "preview": (pipeline, "preview_of"),
}
TAIL_RUNS, PROCESS_RUNS, FEW, VIDEO_S = 40, 3, 10, 10
QUERY = "a person wearing a shirt"


@dataclass(frozen=True)
class Bench:
    photos: Sequence[Path]
    work: Path
    runtime: Runtime
    many: int

    def scenelens(self, *arguments: object, repeats: int = 1) -> Cost:
        return process("-m", "scenelens", *arguments, repeats=repeats)

    @property
    def flags(self) -> list[str]:
        return ["--precision", self.runtime.precision, "--device", self.runtime.device]

    def folder(self, count: int) -> Path:
        path = self.work / f"photos-{count}"
        return path if path.exists() else workloads.folder_of(self.photos, count, path)


def show(name: str, cost: Cost, count: int = 1, note: str = "") -> None:
    each = f"{cost.milliseconds / count:7.0f} ms each" if count > 1 else ""
    print(
        f"{name:44} {cost.milliseconds:8.0f} ms {cost.megabytes:6.0f} MB {each}{note}", flush=True
    )


def in_python(bench: Bench) -> None:
    from baseline import baseline

    analyzer, boxes_alone = Analyzer(runtime=bench.runtime), baseline()
    encoder, detr = Encoder(bench.runtime), Detr(bench.runtime)
    relations = Options(tasks=["relations"])

    def jobs(path: Path) -> dict[str, Callable[[], object]]:
        analyze, array = analyzer.analyze, workloads.pixels_of(path)
        photo, scene = pipeline.read_photo(path), analyze(path)
        return {
            "baseline, boxes alone": partial(boxes_alone, path),
            **{
                f"whole scene, {each}": partial(analyze, path, options=Options(profile=each))
                for each in get_args(Profile)
            },
            "whole scene, room always": partial(analyze, path, options=Options(room="always")),
            "no camera or room": partial(analyze, path, options=Options(tasks="description")),
            "the two backbones alone": lambda: (encoder(photo), detr(photo)),
            **{
                f"JPEG of {each} MP": partial(analyze, workloads.jpeg_of(path, each, bench.work))
                for each in workloads.MEGAPIXELS
            },
            **{
                f"array, {count} boxes, relations only": partial(
                    analyze, array, objects=workloads.boxes(count), options=relations
                )
                for count in (2, 30, 300)
            },
            **{f"export {each}": partial(export, scene, each, path) for each in ("jpg", "html")},
        }

    for job in jobs(bench.photos[0]).values():
        job()
    times = defaultdict(list)
    for path in bench.photos:
        for name, job in jobs(path).items():
            times[name].append(milliseconds(job))
    medians = {name: statistics.median(each) for name, each in times.items()}
    twenty = partial(analyzer.analyze, objects=workloads.boxes(20), options=relations)
    arrays = [workloads.pixels_of(path) for path in bench.photos]
    tail = [milliseconds(partial(twenty, arrays[n % len(arrays)])) for n in range(TAIL_RUNS)]
    medians["array, 20 boxes, relations only, p95"] = np.percentile(tail, 95)

    base = medians["baseline, boxes alone"]
    for name, median in medians.items():
        print(f"{name:44} {median:8.0f} ms {base / median:6.1f}x")
    for name in ("whole scene, balanced", "whole scene, room always"):
        outside = np.median(np.subtract(times[name], times["the two backbones alone"]))
        print(f"{name + ', outside them':44} {outside:8.0f} ms {outside / base:7.1%}")
    added = np.median(np.subtract(times["whole scene, room always"], times["no camera or room"]))
    print(f"{'what camera and room add':44} {added:8.0f} ms {added / base:7.1%}")
    for each in (12, 48):
        ratio = np.median(np.divide(times[f"JPEG of {each} MP"], times["JPEG of 0.3 MP"]))
        print(f"{f'{each} MP against 0.3 MP':44} {ratio:18.2f}x", flush=True)


def by_stage(bench: Bench) -> None:
    """On one core, as stages overlap on more. A room is fitted to every photo."""
    runtime = Runtime(precision=bench.runtime.precision, device=bench.runtime.device, threads=1)
    analyzer = Analyzer(Options(room="always"), runtime=runtime)
    analyzer.analyze(bench.photos[0])
    with stage_clocks(STAGES) as spent:
        for path in bench.photos:
            analyzer.analyze(path)
    for name in STAGES:
        print(f"{name:44} {spent[name] / len(bench.photos):8.1f} ms", flush=True)


def whole_processes(bench: Bench) -> None:
    photo = bench.photos[0]
    base = process(Path(__file__).with_name("baseline.py"), photo, repeats=PROCESS_RUNS)
    show("baseline", base)
    for profile in get_args(Profile):
        flags = [*bench.flags, "--profile", profile]
        cost = bench.scenelens("analyze", photo, *flags, repeats=PROCESS_RUNS)
        speed, memory = base.milliseconds / cost.milliseconds, cost.megabytes / base.megabytes
        show(f"analyze, {profile}", cost, note=f"{speed:6.1f}x, memory {memory:.2f}x")
    large = workloads.jpeg_of(photo, 48, bench.work)
    show("analyze, 48 MP", bench.scenelens("analyze", large, *bench.flags))
    numpy = process("-c", "import numpy", repeats=9)
    show("import numpy", numpy)
    for name, cost in {
        "import scenelens": process("-c", "import scenelens", repeats=9),
        "scenelens --help": bench.scenelens("--help", repeats=9),
    }.items():
        show(name, cost, note=f"{cost.milliseconds / numpy.milliseconds:6.1f}x NumPy's")


def batches(bench: Bench) -> None:
    for count in (FEW, bench.many):
        flags = [*bench.flags, "--jsonl", bench.work / f"{count}.jsonl"]
        show(f"analyze {count}", bench.scenelens("analyze", bench.folder(count), *flags), count)
    flags = [*bench.flags, "--out", bench.work / "reports"]
    show(f"analyze {FEW}, reports", bench.scenelens("analyze", bench.folder(FEW), *flags), FEW)
    video = workloads.video_of(bench.photos, VIDEO_S, bench.work / "video.mp4")
    cost = bench.scenelens("analyze", video, "--fps", 1, *bench.flags)
    show(f"analyze {VIDEO_S} s of full HD video", cost, VIDEO_S)


def index_and_search(bench: Bench) -> None:
    for count in (FEW, bench.many):
        database = ["--db", bench.work / f"{count}.db"]
        index = partial(bench.scenelens, "index", bench.folder(count), *database, *bench.flags)
        show(f"index {count}", index(), count)
        show(f"index {count}, again", index())
        show(f"search {count}", bench.scenelens("search", QUERY, *database, repeats=PROCESS_RUNS))


def server(bench: Bench) -> None:
    with started_server(*bench.flags) as (client, running):
        for each in workloads.MEGAPIXELS:
            paths = [workloads.jpeg_of(path, each, bench.work) for path in bench.photos[:3]]
            posts = [
                partial(client.post, "/v1/analyze", files={"file": path.read_bytes()})
                for path in paths
            ]
            times = [milliseconds(lambda post=post: post().raise_for_status()) for post in posts]
            cost = Cost(statistics.median(times), running.memory_info().rss / 1e6)
            show(f"POST {each} MP (memory afterwards)", cost)


def train_and_evaluate(bench: Bench) -> None:
    """On Scenelens's own graphs of the photos."""
    photos, labels, model = bench.folder(FEW), bench.work / "labels", bench.work / "model"
    bench.scenelens("analyze", photos, "--out", labels, "--format", "coco", *bench.flags)
    data = ["graphs", labels / "coco.json", "--photos", photos, *bench.flags[:2]]
    epochs = ["--epochs", 1, "--detector-epochs", 1]
    show(
        f"train on {FEW}, one epoch", bench.scenelens("train", *data, *epochs, "--out", model), FEW
    )
    show(f"evaluate on {FEW}", bench.scenelens("evaluate", *data), FEW)


# `stages` comes last, as its cap on threads holds for the rest of the process.
PARTS = {
    "python": in_python,
    "process": whole_processes,
    "batch": batches,
    "index": index_and_search,
    "server": server,
    "train": train_and_evaluate,
    "stages": by_stage,
}

if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("photos", nargs="+", type=Path, help="JPEGs of about 640x480")
    parser.add_argument("--only", nargs="+", choices=PARTS, default=list(PARTS))
    parser.add_argument("--many", type=int, default=1000, help="photos in the large folder")
    parser.add_argument("--precision", choices=get_args(Precision), default="auto")
    parser.add_argument("--device", default="cpu")
    arguments = parser.parse_args()

    runtime = Runtime(precision=arguments.precision, device=arguments.device)
    name = core().get_property("CPU", "FULL_DEVICE_NAME").strip()
    print(f"{name}, {runtime.cores} cores, {runtime.device}, {'int8' if runtime.int8 else 'fp32'}")
    with tempfile.TemporaryDirectory() as work:
        for part in filter(arguments.only.__contains__, PARTS):
            print(f"\n{part}", flush=True)
            PARTS[part](Bench(arguments.photos, Path(work), runtime, arguments.many))
