"""Peak memory of `train graphs` on made-up data in VG150's layout, without photos, by size."""

import json
import os
import subprocess
import sys
import tempfile
from pathlib import Path

import h5py
import numpy as np

SIZES = (2000, 20_000)
BOXES, RELATIONS, CLASSES, PREDICATES = 12, 6, 150, 50
FLAGS = ["--scratch", "--epochs", "1", "--width", "16", "--pair-width", "16"]


def write_data(folder: Path, images: int) -> Path:
    random, rows = np.random.default_rng(0), np.arange(images)
    names = {
        "idx_to_label": {1 + n: f"class {n}" for n in range(CLASSES)},
        "idx_to_predicate": {1 + n: f"predicate {n}" for n in range(PREDICATES)},
    }
    sizes = [{"image_id": row, "width": 640, "height": 640} for row in range(images)]
    (folder / "VG-SGG-dicts.json").write_text(json.dumps(names))
    (folder / "image_data.json").write_text(json.dumps(sizes))
    with h5py.File(folder / "VG-SGG.h5", "w") as file:
        for kind, count in (("box", BOXES), ("rel", RELATIONS)):
            file[f"img_to_first_{kind}"] = count * rows
            file[f"img_to_last_{kind}"] = count * rows + count - 1
        file["split"] = 0 * rows
        file["boxes_1024"] = random.integers(200, 700, (BOXES * images, 4))
        file["labels"] = 1 + random.integers(CLASSES, size=BOXES * images)
        file["predicates"] = 1 + random.integers(PREDICATES, size=RELATIONS * images)
        file["relationships"] = np.arange(BOXES * images).reshape(-1, 2)
    return folder / "VG-SGG.h5"


if __name__ == "__main__":
    for size in SIZES:
        with tempfile.TemporaryDirectory() as folder:
            data = write_data(Path(folder), size)
            command = ["-m", "scenelens", "train", "graphs", data, "--out", f"{folder}/model"]
            process = subprocess.Popen([sys.executable, *command, *FLAGS])
            _, status, usage = os.wait4(process.pid, 0)
            print(f"{size} images: {usage.ru_maxrss / 1024:.0f} MB, exit status {status}")
