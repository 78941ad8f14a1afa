"""The forms that a scene can be written in. The command's parser reads this, so it stays light."""

from dataclasses import dataclass
from typing import Literal

from scenelens.core.errors import InputError
from scenelens.scene import Scene


@dataclass(frozen=True)
class Format:
    """A photo's file is its name with `ending`. A `shared_name` is that of one file for a run.

    A format of many files has a `folder`, named likewise. As one piece of bytes, it is a ZIP.
    """

    ending: str
    media_type: str
    title: str
    needs: Literal["room in metres", "depth", "attention weights", "still photo"] | None = None
    shared_name: str | None = None
    folder: str | None = None

    @property
    def download_ending(self) -> str:
        return f"{self.folder}.zip" if self.folder else self.ending

    def suits(self, scene: Scene) -> bool:
        if self.needs == "attention weights":
            return any(each.attention for each in scene.key_relations)
        if self.needs == "still photo":
            return scene.time is None
        if self.needs == "depth":
            return scene.depth is not None
        return self.needs is None or has_box(scene)

    def was_due(self, stored: Scene) -> bool:
        """Whether it suited a scene before that was stored as JSON, which holds no depth."""
        return has_box(stored) if self.needs == "depth" else self.suits(stored)


def has_box(scene: Scene) -> bool:
    return bool(scene.room and scene.room.box and scene.camera)


FORMATS = {
    "json": Format(".scene.json", "application/json", "JSON"),
    "jpg": Format(".scene.jpg", "image/jpeg", "Picture"),
    "html": Format(".scene.html", "text/html", "Report"),
    "attention": Format(".scene.attention.jpg", "image/jpeg", "Attention", "attention weights"),
    "cutouts": Format(".scene.cutout.png", "application/zip", "Cut-outs", folder=".scene.cutouts"),
    "svg": Format(".scene.svg", "image/svg+xml", "SVG"),
    "dot": Format(".scene.dot", "text/vnd.graphviz", "DOT"),
    "graphml": Format(".scene.graphml", "application/graphml+xml", "GraphML"),
    "txt": Format(".scene.txt", "text/plain", "Prompt text"),
    "xmp": Format(".scene.xmp", "application/rdf+xml", "XMP sidecar", "still photo"),
    "csv": Format(".scene.csv", "text/csv", "CSV", shared_name="triples.csv"),
    "coco": Format(".scene.coco.json", "application/json", "COCO", "still photo", "coco.json"),
    "masks": Format(".scene.masks.png", "image/png", "Room masks", "room in metres"),
    "depth": Format(".scene.depth.png", "image/png", "Depth", "depth"),
    "plan": Format(".scene.plan.svg", "image/svg+xml", "Floor plan", "room in metres"),
    "glb": Format(".scene.glb", "model/gltf-binary", "GLB", "room in metres"),
}
DEFAULT_FORMATS = ("json", "jpg", "html")


def format_named(name: str) -> Format:
    if name not in FORMATS:
        raise InputError(f"{name!r} is not a format. Give one of {', '.join(FORMATS)}.")
    return FORMATS[name]
