"""From a photo and its features to the camera and the room."""

from dataclasses import dataclass

import numpy as np

from scenelens.arrays import FloatArray
from scenelens.geometry.pinhole import Pinhole
from scenelens.media import Photo
from scenelens.options import Options, RoomMode
from scenelens.room.fitting import fit_box
from scenelens.room.geometry import RoomGeometry
from scenelens.room.maps import RoomMaps
from scenelens.room.outline import corners_of, face_polygons, in_view, room_type
from scenelens.room.scale import in_metres
from scenelens.room.segments import find_segments
from scenelens.room.vanishing import fit_camera
from scenelens.runtime.encoder import Features
from scenelens.runtime.loading import once
from scenelens.runtime.model_folder import ModelFolder
from scenelens.runtime.network import Runtime
from scenelens.scene import FACES, Camera, Room, RoomBox
from scenelens.scene.parts import Vector

MAPS, GATE = "room_maps", "room_gate"
# With fewer lines than this, a photo is blank, dark or tiny, and has no room to find.
LEAST_SEGMENTS = 10


@dataclass(frozen=True, eq=False)
class Space:
    """A photo's camera and room. With a room, also its `geometry` and the geometric `context`."""

    size: tuple[int, int]
    camera: Camera | None
    room: Room | None = None
    geometry: RoomGeometry | None = None
    context: FloatArray | None = None


class RoomEstimator:
    def __init__(self, model: ModelFolder, runtime: Runtime) -> None:
        self._has_rooms = model.has(MAPS)
        self._maps = once(lambda: runtime.head(model.graph(MAPS)))
        self._gate = once(lambda: model.tables(GATE)["weights"])

    def __call__(
        self, photo: Photo, features: Features, intrinsics: FloatArray | None, mode: RoomMode
    ) -> tuple[Camera | None, Room | None]:
        space = self.estimate(photo, features, intrinsics, None, Options(room=mode))
        return space.camera, space.room

    def estimate(
        self,
        photo: Photo,
        features: Features,
        intrinsics: FloatArray | None,
        depth: FloatArray | None,
        options: Options,
    ) -> Space:
        """The camera is None unless lines or a room's faces fix it."""
        segments, size = find_segments(photo), (photo.width, photo.height)
        if len(segments) < LEAST_SEGMENTS or not self._wants_room(features, options.room):
            fit = fit_camera(segments, size, intrinsics)
            return Space(size, _described(fit.camera) if fit.supported else None)
        maps = RoomMaps(self._maps()(patches=features.patches[None])[0][0])
        camera = fit_camera(segments, size, intrinsics, maps.normals()).camera
        nearness = in_view(fit_box(maps, camera), camera)
        nearness, scale = in_metres(nearness, camera, maps, depth, options)
        faces = face_polygons(nearness, camera)
        metres = {face: round(1 / nearness[FACES.index(face)].item(), 4) for face in faces}
        box = RoomBox(**dict.fromkeys(FACES) | metres, scale=scale)
        room = Room(faces, corners_of(faces), room_type(faces), None, box)
        return Space(size, _described(camera), room, RoomGeometry(camera, nearness), maps.context)

    def _wants_room(self, features: Features, mode: RoomMode) -> bool:
        if mode == "never" or not self._has_rooms:
            return False
        return mode == "always" or bool(np.r_[features.summary, 1] @ self._gate() > 0)


def _described(camera: Pinhole) -> Camera:
    (focal_length, _, x), (_, _, y), _ = camera.intrinsics.tolist()
    points = (camera.intrinsics @ camera.rotation).T
    return Camera(focal_length, (x, y), _rows(camera.rotation), _rows(points))


def _rows(matrix: FloatArray) -> tuple[Vector, Vector, Vector]:
    first, second, third = map(tuple, matrix.tolist())
    return first, second, third
