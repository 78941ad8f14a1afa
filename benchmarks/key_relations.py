"""Run `scenelens evaluate key-relations` on the captioned images that no recipe trains on."""

import argparse
import json
import subprocess
import sys
from pathlib import Path

sys.path.insert(0, str(Path(__file__).parents[1] / "recipes"))
from graph_data import captioned

if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__, epilog="Other flags are passed on.")
    parser.add_argument("data", type=Path)
    parser.add_argument("--work", type=Path, default=Path("work"), help="where the images go")
    arguments, flags = parser.parse_known_args()
    names = {sample.name for sample in captioned(arguments.data)[1]}
    file = json.loads((arguments.data / "graphs/coco/train_no_photos.json").read_bytes())
    file["images"] = [image for image in file["images"] if image["file_name"] in names]
    ids = {image["id"] for image in file["images"]}
    for section in ("annotations", "captions"):
        file[section] = [each for each in file[section] if each["image_id"] in ids]
    arguments.work.mkdir(parents=True, exist_ok=True)
    path = arguments.work / "set-aside.json"
    path.write_text(json.dumps(file), encoding="utf-8")
    command = [sys.executable, "-m", "scenelens", "evaluate", "key-relations", path, *flags]
    sys.exit(subprocess.call(command))
