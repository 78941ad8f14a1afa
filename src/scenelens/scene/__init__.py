"""The result types and their JSON."""

from scenelens.scene.parts import Attention, ObjectId, Relation, SceneObject
from scenelens.scene.scene import SCHEMA, Scene
from scenelens.scene.space import FACES, Camera, Face, Placement, Room, RoomBox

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
