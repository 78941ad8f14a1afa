"""A scene as the bytes of a file, in any of FORMATS."""

import io
import re
import zipfile
from collections.abc import Callable, Collection, Iterable, Iterator

import cv2
import numpy as np
from PIL import Image

from scenelens.core.errors import InputError
from scenelens.media import Photo, PhotoSource
from scenelens.scene import Scene
from scenelens.scene.outlines import outline_to_mask
from scenelens.views.floor_plan import floor_plan_svg
from scenelens.views.formats import FORMATS, format_named
from scenelens.views.graph_drawing import scene_svg
from scenelens.views.interchange import coco_json, dot, graphml, triples_csv
from scenelens.views.phrases import prompt_text
from scenelens.views.picture import SIDE, draw
from scenelens.views.preview import jpeg, photo_of
from scenelens.views.report import report_html
from scenelens.views.room_model import depth_png, glb, mask_png
from scenelens.views.sheets import attention_sheet
from scenelens.views.xmp import xmp

LONGEST_NAME = 40

OF_SCENE: dict[str, Callable[[Scene], str | bytes]] = {
    "json": lambda scene: f"{scene.to_json()}\n",
    "svg": scene_svg,
    "dot": dot,
    "graphml": graphml,
    "txt": prompt_text,
    "masks": mask_png,
    "depth": depth_png,
    "plan": floor_plan_svg,
}
OF_SCENE_AND_PHOTO: dict[str, Callable[[Scene, Photo], str | bytes]] = {
    "jpg": lambda scene, photo: jpeg(draw(photo, scene)),
    "html": report_html,
    "attention": lambda scene, photo: jpeg(attention_sheet(scene, photo)),
    "glb": glb,
    "cutouts": lambda scene, photo: _zipped(cutouts(scene, photo)),
}
# These give a file piece by piece, and may go through the scenes several times.
OF_SCENES: dict[str, Callable[[Iterable[Scene]], Iterator[bytes]]] = {
    "csv": lambda scenes: (triples_csv([each], header=not n) for n, each in enumerate(scenes)),
    "coco": coco_json,
}


def export(scene: Scene, format: str, photo: PhotoSource | None = None) -> bytes:
    """Formats that show the photo take it from `photo`, or else from the scene's small preview."""
    if not (wanted := format_named(format)).suits(scene):
        name = scene.source or "The scene"
        raise InputError(f"{name} has no {wanted.needs}, which the format {format} shows.")
    if format in OF_SCENES:
        return b"".join(OF_SCENES[format]([scene]))
    if format == "xmp":
        return xmp(scene, photo)
    if format in OF_SCENE:
        content = OF_SCENE[format](scene)
    else:
        content = OF_SCENE_AND_PHOTO[format](
            scene, photo_of(scene, photo, side_for(scene, [format]))
        )
    return content.encode() if isinstance(content, str) else content


def side_for(scene: Scene, formats: Collection[str]) -> int:
    """The longer side that these formats need the photo to have."""
    return max(SIDE, scene.width, scene.height) if "cutouts" in formats else SIDE


def cutouts(scene: Scene, photo: Photo) -> Iterator[tuple[str, bytes]]:
    """A file's name and a PNG for each object: its own pixels, and transparent around them."""
    size = np.array(photo.pixels.shape[1::-1])
    scale = size / (scene.width, scene.height)
    for row, each in enumerate(scene.objects):
        rings = [ring * scale for ring in each.rings()]
        left, top = np.floor(np.vstack(rings).min(axis=0)).clip(0, size - 1).astype(int)
        right, bottom = (
            np.ceil(np.vstack(rings).max(axis=0)).clip((left + 1, top + 1), size).astype(int)
        )
        width, height = right - left, bottom - top
        # Four samples a pixel smooth the edge.
        fine = outline_to_mask(rings, (2 * width, 2 * height), (left, top, right, bottom))
        alpha = cv2.resize(fine * np.uint8(255), (width, height), interpolation=cv2.INTER_AREA)
        # What is cut away must not stay in the file, hidden.
        pixels = photo.pixels[top:bottom, left:right] * (alpha[..., None] > 0)
        file = io.BytesIO()
        Image.fromarray(np.dstack([pixels, alpha])).save(file, "PNG", compress_level=1)
        label = "-".join(re.findall(r"\w+", each.label or "object"))[:LONGEST_NAME]
        yield f"{row}-{label}{FORMATS['cutouts'].ending}", file.getvalue()


def _zipped(files: Iterable[tuple[str, bytes]]) -> bytes:
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w") as archive:
        for name, content in files:
            archive.writestr(name, content)
    return file.getvalue()
