"""What a photo shows of a room, as flat polygons in metres, and the pictures to cover them with."""

from dataclasses import dataclass

import cv2
import numpy as np
from PIL import Image

from scenelens.core.arrays import FloatArray
from scenelens.media import Photo
from scenelens.room.geometry import RoomGeometry, clipped
from scenelens.scene import Face, Scene

# A face with no wall in view to end it may run to the horizon. It is cut off at this many times
# the distance of the farthest face.
FARTHEST = 5
LONGEST_TEXTURE = 1280


@dataclass(frozen=True, eq=False)
class Surface:
    """`corners` is (N, 3) in room axes, counter-clockwise to the camera. `uv` is (N, 2) on the
    texture, in shares of it from its top left, and `to_photo` takes those to homogeneous pixels.
    """

    face: Face
    corners: FloatArray
    uv: FloatArray
    to_photo: FloatArray
    metres: tuple[float, float]

    @property
    def triangles(self) -> list[tuple[int, int, int]]:
        return [(0, index, index + 1) for index in range(1, len(self.corners) - 1)]

    def texture(self, photo: Photo) -> Image.Image:
        """The face as seen head on."""
        rows, columns = photo.pixels.shape[:2]
        side = min(LONGEST_TEXTURE, 2 * max(rows, columns))
        width, height = (max(2, round(side * each / max(self.metres))) for each in self.metres)
        # OpenCV counts from the centre of the top left pixel.
        to_shares = np.array(
            [[1 / width, 0, 0.5 / width], [0, 1 / height, 0.5 / height], [0, 0, 1]]
        )
        to_pixels = [[columns / photo.width, 0, -0.5], [0, rows / photo.height, -0.5], [0, 0, 1]]
        pixels = cv2.warpPerspective(
            photo.pixels,
            np.array(to_pixels) @ self.to_photo @ to_shares,
            (width, height),
            flags=cv2.INTER_LINEAR | cv2.WARP_INVERSE_MAP,
            borderMode=cv2.BORDER_REPLICATE,
        )
        return Image.fromarray(pixels)


def surfaces(scene: Scene) -> list[Surface]:
    geometry = RoomGeometry.of(scene)
    assert scene.room is not None
    least_nearness = geometry.nearness[geometry.nearness > 0].min() / FARTHEST
    found = []
    for face, polygon in scene.room.faces.items():
        homography = geometry.homography(face)
        to_face = np.linalg.inv(homography)
        pixels = np.column_stack([polygon, np.ones(len(polygon))])
        points = clipped(pixels, to_face[2] - [0, 0, least_nearness]) @ to_face.T
        points = points / points[:, 2:]
        if len(points := _counter_clockwise(points)) < 3:
            continue
        (left, top), (width, height) = points[:, :2].min(axis=0), np.ptp(points[:, :2], axis=0)
        found.append(
            Surface(
                face,
                corners=points @ (geometry.camera.to_room @ homography).T,
                uv=(points[:, :2] - [left, top]) / [width, height],
                to_photo=homography @ [[width, 0, left], [0, height, top], [0, 0, 1]],
                metres=(width, height),
            )
        )
    return found


def _counter_clockwise(points: FloatArray) -> FloatArray:
    """A convex polygon's corners, each once. OpenCV's y points up, so its clockwise is not ours."""
    if not len(points):
        return points
    flat = points[:, :2].round(4).astype(np.float32)
    order = cv2.convexHull(flat, clockwise=True, returnPoints=False).ravel().astype(int)
    return np.asarray(points[order])


def object_positions(scene: Scene) -> dict[int, FloatArray]:
    """In room axes, by row of the scene's objects: where each rests, or else its own position."""
    assert scene.camera is not None
    resting = {each.object: each.position for each in scene.placements if each.position}
    positions = {}
    for row, each in enumerate(scene.objects):
        if each.id in resting:
            positions[row] = np.array(resting[each.id])
        elif each.position:
            positions[row] = np.array(each.position) @ scene.camera.R
    return positions
