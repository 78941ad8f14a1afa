"""The result types and their JSON."""

from scenelens.scene.camera import Camera
from scenelens.scene.parts import Attention, Box3D, ObjectId, Outline, Relation, SceneObject, Tag
from scenelens.scene.room import FACES, Face, Placement, Room, RoomBox
from scenelens.scene.scene import SCHEMA, Scene

__all__ = [
    "FACES",
    "SCHEMA",
    "Attention",
    "Box3D",
    "Camera",
    "Face",
    "ObjectId",
    "Outline",
    "Placement",
    "Relation",
    "Room",
    "RoomBox",
    "Scene",
    "SceneObject",
    "Tag",
]
