"""Peak memory of `scenelens analyze` on 500 photos and on 5,000.

    python benchmarks/batch_memory.py [--replay] [--counts 500 5000] [-- FLAGS OF ANALYZE]

Each run is a new process on one flat folder, which holds the sample photos again and again. It
writes JSON lines, and a result folder with a gallery, COCO and CSV.

`--replay` runs the two backbones once on each sample and then repeats their outputs. They stay
loaded, and all else runs on every photo.
"""

import argparse
import sys
import tempfile
from collections.abc import Callable
from pathlib import Path
from typing import Any

from timing import process
from workloads import folder_of

from scenelens.cli.analyze import SAMPLES
from scenelens.cli.main import main


def peak_megabytes(count: int, flags: list[str], replay: bool) -> float:
    with tempfile.TemporaryDirectory() as work:
        photos = folder_of(sorted(SAMPLES.glob("*.jpg")), count, Path(work, "photos"))
        program = [__file__, "replayed"] if replay else ["-m", "scenelens"]
        scenes = Path(work, "scenes.jsonl")
        outputs = ["--jsonl", scenes, "--out", Path(work, "out")]
        command = ["analyze", photos, *outputs, "--format", "html,coco,csv", *flags]
        cost = process(*program, *command)
        with scenes.open() as lines:
            if sum(1 for _ in lines) != count:
                sys.exit(f"The run on {count} photos failed.")
    return cost.megabytes


def replay_backbones() -> None:
    from scenelens.runtime.backbones import Detr
    from scenelens.runtime.encoder import Encoder

    def replaying(run: Callable[..., Any]) -> Callable[..., Any]:
        outputs = {}

        def replay(network: Any, photo: Any, *others: Any) -> Any:
            # The samples differ in size.
            if (key := (photo.width, photo.height, *others)) not in outputs:
                outputs[key] = run(network, photo, *others)
            return outputs[key]

        return replay

    for backbone in (Encoder, Detr):
        backbone.__call__ = replaying(backbone.__call__)


if __name__ == "__main__":
    if sys.argv[1:2] == ["replayed"]:
        replay_backbones()
        sys.exit(main(sys.argv[2:]))

    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument("--replay", action="store_true")
    parser.add_argument("--counts", type=int, nargs=2, default=[500, 5000])
    parser.add_argument("flags", nargs="*")
    arguments = parser.parse_args()
    # Compiling the networks takes more memory than running them.
    peak_megabytes(3, arguments.flags, arguments.replay)
    peaks = []
    for count in arguments.counts:
        peaks.append(peak_megabytes(count, arguments.flags, arguments.replay))
        print(f"{count} photos: {peaks[-1]:.0f} MB", flush=True)
    print(f"ratio: {peaks[1] / peaks[0]:.3f}")
