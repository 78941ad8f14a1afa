"""A photo in, a scene out: objects, relations, key relations, the camera and the room."""

import importlib
from typing import TYPE_CHECKING, Any

from scenelens.core.errors import InputError, ModelError, ScenelensError
from scenelens.core.options import Options
from scenelens.scene import (
    FACES,
    Attention,
    Box3D,
    Camera,
    Placement,
    Relation,
    Room,
    RoomBox,
    Scene,
    SceneObject,
    Tag,
)

if TYPE_CHECKING:
    from scenelens.collection.index.update import update_index
    from scenelens.collection.search.hits import Hit, Match
    from scenelens.collection.search.index import Index
    from scenelens.media import read_photo
    from scenelens.media.video import read_video
    from scenelens.objects.supplied import (
        from_supervision,
        from_torchvision,
        from_transformers,
        to_supervision,
    )
    from scenelens.pipeline.analyzer import Analyzer, analyze
    from scenelens.room.geometry import RoomGeometry
    from scenelens.runtime.network import Runtime
    from scenelens.views.exports import export
    from scenelens.views.interchange import to_coco, to_networkx
    from scenelens.views.picture import draw

__all__ = [
    "FACES",
    "Analyzer",
    "Attention",
    "Box3D",
    "Camera",
    "Hit",
    "Index",
    "InputError",
    "Match",
    "ModelError",
    "Options",
    "Placement",
    "Relation",
    "Room",
    "RoomBox",
    "RoomGeometry",
    "Runtime",
    "Scene",
    "SceneObject",
    "ScenelensError",
    "Tag",
    "analyze",
    "draw",
    "export",
    "from_supervision",
    "from_torchvision",
    "from_transformers",
    "read_photo",
    "read_video",
    "to_coco",
    "to_networkx",
    "to_supervision",
    "update_index",
]

# These load OpenVINO, OpenCV or Pillow, which reading scenes and `--help` do without.
_LAZY = {
    "Analyzer": "pipeline.analyzer",
    "analyze": "pipeline.analyzer",
    "update_index": "collection.index.update",
    "Index": "collection.search.index",
    "Hit": "collection.search.hits",
    "Match": "collection.search.hits",
    "read_photo": "media",
    "read_video": "media.video",
    "RoomGeometry": "room.geometry",
    "Runtime": "runtime.network",
    "draw": "views.picture",
    "export": "views.exports",
    "to_coco": "views.interchange",
    "to_networkx": "views.interchange",
    "from_supervision": "objects.supplied",
    "from_torchvision": "objects.supplied",
    "from_transformers": "objects.supplied",
    "to_supervision": "objects.supplied",
}

if not TYPE_CHECKING:

    def __getattr__(name: str) -> Any:
        if name not in _LAZY:
            raise AttributeError(f"module 'scenelens' has no attribute {name!r}")
        return getattr(importlib.import_module(f"scenelens.{_LAZY[name]}"), name)
