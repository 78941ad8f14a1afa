"""Write into this folder the small inputs that `unlocked` runs the commands on."""

import json
from importlib.resources import files
from pathlib import Path

import av
import pillow_heif
from PIL import Image, ImageDraw

COUNT = 4
WIDTH, HEIGHT = 320, 240
FRONT, LEFT, RIGHT, FLOOR, CEILING = 1, 2, 3, 4, 5
BOXES = {"cup": [90, 10, 130, 170], "table": [0, 0, WIDTH, HEIGHT]}

photo = Image.open(str(files("scenelens") / "samples/coffee.jpg")).resize((WIDTH, HEIGHT))
for folder in ("shots", "photos", "masks"):
    Path(folder).mkdir()

pillow_heif.from_pillow(photo).save("shots/coffee.heic")
with av.open("shots/clip.mp4", "w") as video:
    stream = video.add_stream("libx264", rate=1, width=WIDTH, height=HEIGHT)
    video.mux(stream.encode(av.VideoFrame.from_image(photo)))
    video.mux(stream.encode())

# A room seen head on, whose front wall fills the middle of the photo.
mask = Image.new("L", (WIDTH, HEIGHT), LEFT)
pen, middle = ImageDraw.Draw(mask), (WIDTH / 2, HEIGHT / 2)
pen.rectangle([middle[0], 0, WIDTH, HEIGHT], RIGHT)
pen.polygon([(0, 0), (WIDTH, 0), middle], CEILING)
pen.polygon([(0, HEIGHT), (WIDTH, HEIGHT), middle], FLOOR)
pen.rectangle([WIDTH / 4, HEIGHT / 4, WIDTH * 3 / 4, HEIGHT * 3 / 4], FRONT)
for n in range(COUNT):
    photo.save(f"photos/{n}.jpg")
    mask.save(f"masks/{n}.png")

data = {
    "images": [{"id": n, "file_name": f"{n}.jpg"} for n in range(COUNT)],
    "categories": [{"id": row, "name": name} for row, name in enumerate(BOXES)],
    "annotations": [
        {"id": 2 * n + row, "image_id": n, "category_id": row, "bbox": box}
        for n in range(COUNT)
        for row, box in enumerate(BOXES.values())
    ],
    "rel_categories": [{"id": 0, "name": "on"}],
    "rel_annotations": [
        {"image_id": n, "subject_id": 2 * n, "object_id": 2 * n + 1, "predicate_id": 0}
        for n in range(COUNT)
    ],
    "captions": [{"image_id": n, "caption": "A cup on a table."} for n in range(COUNT)],
}
Path("data.json").write_text(json.dumps(data))
