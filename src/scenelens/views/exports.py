"""A scene as the bytes of a file, in any of FORMATS."""

from collections.abc import Callable, Iterable, Iterator

from scenelens.core.errors import InputError
from scenelens.media import Photo, PhotoSource
from scenelens.scene import Scene
from scenelens.views.floor_plan import floor_plan_svg
from scenelens.views.formats import format_named
from scenelens.views.graph_drawing import scene_svg
from scenelens.views.interchange import coco_json, dot, graphml, triples_csv
from scenelens.views.phrases import prompt_text
from scenelens.views.picture import SIDE, draw
from scenelens.views.preview import jpeg, photo_of
from scenelens.views.report import report_html
from scenelens.views.room_model import glb, mask_png
from scenelens.views.sheets import attention_sheet

OF_SCENE: dict[str, Callable[[Scene], str | bytes]] = {
    "json": lambda scene: f"{scene.to_json()}\n",
    "svg": scene_svg,
    "dot": dot,
    "graphml": graphml,
    "txt": prompt_text,
    "masks": mask_png,
    "plan": floor_plan_svg,
}
OF_SCENE_AND_PHOTO: dict[str, Callable[[Scene, Photo], str | bytes]] = {
    "jpg": lambda scene, photo: jpeg(draw(photo, scene)),
    "html": report_html,
    "attention": lambda scene, photo: jpeg(attention_sheet(scene, photo)),
    "glb": glb,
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
    if format in OF_SCENE:
        content = OF_SCENE[format](scene)
    else:
        content = OF_SCENE_AND_PHOTO[format](scene, photo_of(scene, photo, SIDE))
    return content.encode() if isinstance(content, str) else content
