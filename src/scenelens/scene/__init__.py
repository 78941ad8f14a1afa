"""The result types and their JSON."""

from scenelens.scene.camera import Camera
from scenelens.scene.parts import Attention, ObjectId, Relation, SceneObject
from scenelens.scene.room import FACES, Face, Placement, Room, RoomBox
from scenelens.scene.scene import SCHEMA, Scene

__all__ = [
    "FACES",
    "SCHEMA",
    "Attention",
    "Camera",
    "Face",
    "ObjectId",
    "Placement",
    "Relation",
    "Room",
    "RoomBox",
    "Scene",
    "SceneObject",
]
