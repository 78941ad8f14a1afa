"""Time the camera, the room and the placements, after the encoder, beside the baseline."""

import argparse
import statistics
from pathlib import Path

from speed import baseline, milliseconds

from scenelens import Analyzer, Options, Runtime
from scenelens.media import read_photo
from scenelens.placement import find_placements
from scenelens.room.estimator import RoomEstimator
from scenelens.runtime.encoder import Encoder
from scenelens.runtime.model_folder import ModelFolder

if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("photos", nargs="+", type=Path, help="photos of rooms")
    paths = parser.parse_args().photos

    runtime = Runtime()
    encoder, estimator = Encoder(runtime), RoomEstimator(ModelFolder(), runtime)
    analyzer = Analyzer(runtime=runtime)
    inputs = {path: (photo := read_photo(path), encoder(photo), None, None) for path in paths}
    scenes = {path: analyzer.analyze(path) for path in paths}
    spaces = {path: estimator.estimate(*inputs[path], Options(room="always")) for path in paths}
    jobs = {
        "baseline, boxes alone": baseline(),
        "camera and room": lambda path: estimator.estimate(*inputs[path], Options(room="always")),
        "camera alone": lambda path: estimator.estimate(*inputs[path], Options(room="never")),
        "placements": lambda path: find_placements(
            scenes[path].objects, scenes[path].relations, spaces[path]
        ),
    }
    rounds = [[milliseconds(job, path) for job in jobs.values()] for path in [paths[0], *paths]]
    medians = [statistics.median(times) for times in zip(*rounds[1:], strict=True)]
    for name, median in zip(jobs, medians, strict=True):
        print(f"{name:24} {median:7.1f} ms {median / medians[0]:7.1%}")
