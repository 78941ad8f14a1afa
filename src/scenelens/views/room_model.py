"""The room and its furniture as a GLB model, and its faces and its depth as pictures.

The model has glTF's axes: y up, the floor at y = 0, the front wall towards -z.
"""

import io
import itertools
import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Any

import cv2
import numpy as np
from PIL import Image, ImageColor

from scenelens.core.arrays import FloatArray, Pixels
from scenelens.media import Photo
from scenelens.room.geometry import RIGHTWARD, RoomGeometry, clipped
from scenelens.scene import FACES, Box3D, Face, Outline, Placement, Scene, SceneObject
from scenelens.scene.camera import Camera, rotations_of
from scenelens.scene.room import OUTWARD
from scenelens.views.drawing import COLOURS, paint
from scenelens.views.phrases import printable
from scenelens.views.preview import jpeg
from scenelens.vocabulary import meaning

# A face with no wall in view to end it may run to the horizon. It is cut off at this many times
# the distance of the farthest face.
FARTHEST = 5
# In pixels: the longest side of a face's texture, and the side of an object's.
LONGEST_TEXTURE, TILE = 768, 96
# In shares of the photo's longer side: an outline leaves this much of its object on the wall.
FRINGE = 0.012
PLAIN = (200, 196, 188)
# The light on a hidden side that faces along x, y and z, so that its edges show.
SHADES = np.array([0.8, 1.0, 0.9])
# In metres: a seat or a mattress, the back behind it, and a table's top and legs.
SEAT_HEIGHT, MATTRESS_HEIGHT, BACK, BOARD = 0.45, 0.6, 0.14, 0.05

# From room axes to glTF's, and from a camera's axes to those of a glTF camera.
FLIP = np.array([1.0, -1.0, -1.0])
NEAREST_M = 0.05
UNLIT = "KHR_materials_unlit"
CLAMP_TO_EDGE = 33071

LSUN_LABELS = {"front_wall": 1, "left_wall": 2, "right_wall": 3, "floor": 4, "ceiling": 5}
# Each side of a box: its top left corner and the ends of its top and left edge, seen from outside.
BOX_SIDES = ((0, 4, 2), (5, 1, 7), (1, 0, 3), (4, 5, 6), (1, 5, 0), (2, 6, 3))


@dataclass(frozen=True, eq=False)
class Surface:
    """A rectangle in room axes. `frame` (3, 3) has its top edge, left edge and top left corner.

    The photo shows it inside the outline `shown`, but for the `hidden` ones.
    """

    name: str
    frame: FloatArray
    camera: Camera
    shown: Outline
    hidden: Sequence[Outline] = ()

    uv = np.array([[0.0, 0], [0, 1], [1, 1], [1, 0]])
    triangles = ((0, 1, 2), (0, 2, 3))

    @property
    def corners(self) -> FloatArray:
        """Counter-clockwise from its front. -> (4, 3)."""
        return np.asarray(self.uv @ self.frame[:2] + self.frame[2])

    def texture(self, photo: Photo) -> Image.Image:
        """As seen head on. What is hidden takes the colours around it."""
        metres = np.linalg.norm(self.frame[:2], axis=1)
        side = min(LONGEST_TEXTURE, 2 * max(photo.pixels.shape[:2]))
        width, height = (max(2, round(side * each / (metres.max() or 1))) for each in metres)
        return Image.fromarray(_filled_in(*self.sampled(photo, (width, height)), PLAIN))

    def sampled(self, photo: Photo, size: tuple[int, int]) -> tuple[Pixels, Pixels]:
        """Its pixels, and 255 where the photo shows them. -> (H, W, 3), (H, W)."""
        (right, down, origin), (width, height) = self.frame, size
        scale = np.divide(photo.pixels.shape[1::-1], self.camera.size)
        mask = np.zeros(photo.pixels.shape[:2], np.uint8)
        if np.cross(right, down) @ origin > 0:
            paint(mask, [ring * scale for ring in self.shown], [255])
        fringe = 1 + round(2 * FRINGE * max(mask.shape))
        for outline in self.hidden:
            rings = [ring * scale for ring in outline]
            paint(mask, rings, [0])
            cv2.polylines(mask, [np.array(each, np.int32) for each in rings], True, (0,), fringe)
        # OpenCV counts from the centre of the top left pixel.
        to_shares = [[1 / width, 0, 0.5 / width], [0, 1 / height, 0.5 / height], [0, 0, 1]]
        to_pixels = np.array([[scale[0], 0, -0.5], [0, scale[1], -0.5], [0, 0, 1]])
        warp = to_pixels @ self.camera.K @ self.camera.R @ self.frame.T @ to_shares
        flags = cv2.INTER_LINEAR | cv2.WARP_INVERSE_MAP
        pixels = cv2.warpPerspective(photo.pixels, warp, size, None, flags, cv2.BORDER_REPLICATE)
        ahead = (
            warp[2, 0] * np.arange(width) > -warp[2, 1] * np.arange(height)[:, None] - warp[2, 2]
        )
        shows = cv2.warpPerspective(mask, warp, size, None, flags) * ahead
        return np.asarray(pixels, np.uint8), np.asarray(shows, np.uint8)


def _filled_in(pixels: Pixels, shows: Pixels, default: Sequence[float] | FloatArray) -> Pixels:
    """Holes take the mean of ever wider surroundings, down a pyramid and up again."""
    known = np.where(shows > 100, np.uint8(255), np.uint8(0))
    small = cv2.merge([cv2.copyTo(pixels, known), known])
    levels = [cv2.pyrDown(small).astype(np.float32)]
    while max(levels[-1].shape[:2]) > 1:
        levels.append(np.asarray(cv2.pyrDown(levels[-1]), np.float32))
    fill = np.array([[default]], np.float32)
    for level in reversed(levels):
        weights = level[..., 3:] / 255
        trust = (4 * weights).clip(max=1) ** 2 if level.size > 4 else weights > 0
        around = cv2.resize(fill, level.shape[1::-1])
        fill = around + trust * (level[..., :3] / (weights + 1e-9) - around)
    return np.asarray(
        cv2.copyTo(pixels, known, cv2.resize(cv2.convertScaleAbs(fill), known.shape[::-1])),
        np.uint8,
    )


def seen_parts(scene: Scene) -> dict[Face, FloatArray]:
    """The polygon of each face that lies in the photo, in room axes. -> (N, 3) each."""
    geometry = RoomGeometry.of(scene)
    assert scene.room is not None
    least_nearness = geometry.nearness[geometry.nearness > 0].min() / FARTHEST
    found: dict[Face, FloatArray] = {}
    for face, polygon in scene.room.faces.items():
        homography = geometry.homography(face)
        to_face = np.linalg.inv(homography)
        pixels = np.column_stack([polygon, np.ones(len(polygon))])
        points = clipped(pixels, to_face[2] - [0, 0, least_nearness]) @ to_face.T
        if len(points) >= 3:
            found[face] = points / points[:, 2:] @ (geometry.camera.to_room @ homography).T
    return found


def corners_of(box: Box3D) -> FloatArray:
    """The bits of a corner's row say whether it is at the far end of x, y and z. -> (8, 3)."""
    offsets = np.array([*itertools.product((-0.5, 0.5), repeat=3)]) * box.size
    return np.asarray(offsets @ rotations_of(np.radians([0, box.yaw, 0])).T + box.centre)


def _floor(scene: Scene) -> float | None:
    """Metres down to it. Where it is out of view, what stands on it tells."""
    box = scene.room.box if scene.room else None
    assert box is not None
    feet = (x.position[1] for x in scene.placements if x.face == "floor" and x.position)
    return box.floor or next(feet, None)


def surfaces(scene: Scene) -> list[Surface]:
    """The room's faces without the furniture, as rectangles that meet and reach the camera."""
    parts, floor, camera = seen_parts(scene), _floor(scene), RoomGeometry.of(scene).camera
    assert scene.room is not None
    solids = [corners_of(each.box3d) for each in scene.objects if each.box3d]
    points = np.vstack([np.zeros(3), [0, floor or 0, 0], *parts.values(), *solids])
    bounds = np.array([points.min(axis=0), points.max(axis=0)])
    hidden = [x.rings() for x in scene.objects if x.box3d and meaning(x.label).rests != "wall"]
    found = []
    for index, face in enumerate(FACES):
        if face in parts or (face == "floor" and floor):
            right, outward = RIGHTWARD[index], OUTWARD[index]
            axes = np.array([right, np.cross(outward, right), outward])
            (left, top, _), (far_right, bottom, distance) = np.sort(bounds @ axes.T, axis=0)
            frame = [[far_right - left, 0, 0], [0, bottom - top, 0], [left, top, distance]] @ axes
            shown = (scene.room.faces[face],) if face in parts else ()
            found.append(Surface(face, frame, camera, shown, hidden))
    return found


def _blocks(thing: SceneObject, box: Box3D, placement: Placement | None) -> Iterator[FloatArray]:
    """The parts of a piece of furniture, each as its corners (2, 3) in shares of its box."""
    meant, size = meaning(thing.label), np.maximum(box.size, 1e-3)
    if meant.top == "soft" and placement and placement.against:
        seat = MATTRESS_HEIGHT if meant.is_a("bed") else SEAT_HEIGHT
        walls = [OUTWARD[FACES.index(each)] for each in placement.against]
        # In a corner, a bed has its short side as its head, and a couch its long side as its back.
        outward = (max if meant.is_a("bed") else min)(walls, key=lambda x: abs(x @ size))
        level, back = max(1 - seat / size[1], 0), (BACK / size).clip(max=0.5)
        yield np.array([[0, level, 0], [1, 1, 1]])
        if level > 0:
            low, high = (
                np.where(outward > 0, 1 - back, 0),
                np.where(outward < 0, back, [1, level, 1]),
            )
            yield np.array([low, high])
    elif meant.is_a("table") and not meant.is_a("nightstand"):
        board = (BOARD / size).clip(max=0.3)
        yield np.array([[0, 0, 0], [1, board[1], 1]])
        for x, z in itertools.product((0, 1 - board[0]), (0, 1 - board[2])):
            yield np.array([[x, board[1], z], [x + board[0], 1, z + board[2]]])
    else:
        yield np.array([[0, 0, 0], [1, 1, 1]])


def _solid(
    thing: SceneObject, box: Box3D, placement: Placement | None, camera: Camera, photo: Photo
) -> tuple[list[Surface], Image.Image]:
    """The sides of its blocks, and their textures in a row. Hidden sides have its mean colour."""
    corners = corners_of(box)
    edges, sides = corners[[4, 2, 1]] - corners[0], []
    for block in _blocks(thing, box, placement):
        points = np.array([*itertools.product(*block.T)]) @ edges + corners[0]
        for origin, right, down in points[np.array(BOX_SIDES)]:
            frame = np.array([right - origin, down - origin, origin])
            sides.append(Surface("", frame, camera, thing.rings()))
    samples = [each.sampled(photo, (TILE, TILE)) for each in sides]
    pixels, shows = (np.hstack(each) for each in zip(*samples, strict=True))
    colour = np.array(cv2.mean(pixels, shows)[:3] if shows.any() else PLAIN)
    tiles = []
    for side, (pixels, shows) in zip(sides, samples, strict=True):
        plain = colour * SHADES[np.abs(np.cross(*side.frame[:2])).argmax()]
        tiles.append(
            _filled_in(pixels, shows, plain) if shows.any() else np.full_like(pixels, plain)
        )
    # trimesh keeps a texture as JPEG only if it was one.
    return sides, Image.open(io.BytesIO(jpeg(Image.fromarray(np.hstack(tiles)))))


def _card(
    thing: SceneObject, box: Box3D, camera: Camera, photo: Photo
) -> tuple[list[Surface], Image.Image]:
    """A lamp or a plant is nothing like a box, so it is a cut-out that faces the camera."""
    x, _, z = box.centre
    right = np.array([z, 0, -x]) / (np.hypot(x, z) or 1) * np.hypot(*box.size[::2])
    down = np.array([0, box.size[1], 0])
    card = Surface(
        "", np.array([right, down, box.centre - (right + down) / 2]), camera, thing.rings()
    )
    pixels, shows = card.sampled(photo, (TILE, TILE))
    return [card], Image.fromarray(np.dstack([pixels * (shows[..., None] > 0), shows]))


def _meshes(scene: Scene, photo: Photo) -> Iterator[tuple[str, list[Surface], Image.Image]]:
    for each in surfaces(scene):
        yield each.name, [each], Image.open(io.BytesIO(jpeg(each.texture(photo))))
    camera, names = RoomGeometry.of(scene).camera, scene.names()
    placements = {each.object: each for each in scene.placements}
    for thing in scene.objects:
        meant, name = meaning(thing.label), printable(names[thing.id])
        if thing.box3d and (meant.size or meant.rests in ("floor", "wall", "flat")):
            yield name, *_solid(thing, thing.box3d, placements.get(thing.id), camera, photo)
        elif thing.box3d:
            yield name, *_card(thing, thing.box3d, camera, photo)


@dataclass(frozen=True, eq=False)
class ModelCamera:
    """`pose` is 4x4, from the camera to the model. `yfov` is in radians."""

    pose: FloatArray
    yfov: float
    aspect: float

    @classmethod
    def of(cls, scene: Scene) -> "ModelCamera":
        """A glTF camera cannot shift its lens, so it is aimed at the middle of the photo."""
        camera = RoomGeometry.of(scene).camera
        pose = np.eye(4)
        pose[:3, :3] = FLIP[:, None] * _aimed_axes(camera) * FLIP
        pose[1, 3] = _floor(scene) or 0
        width, height = np.array(camera.size) / camera.K.diagonal()[:2]
        return cls(pose, 2 * math.atan(height / 2), float(width / height))

    def in_model(self, points: FloatArray) -> FloatArray:
        """From room axes. (..., 3) -> (..., 3)."""
        return np.asarray(points * FLIP + self.pose[:3, 3])


def _aimed_axes(camera: Camera) -> FloatArray:
    forward = camera.to_room @ [camera.size[0] / 2, camera.size[1] / 2, 1]
    right = np.cross(camera.R[1], forward)
    axes = np.column_stack([right, np.cross(forward, right), forward])
    return np.asarray(axes / np.linalg.norm(axes, axis=0))


def glb(scene: Scene, photo: Photo) -> bytes:
    """A named mesh for each face and each object with a `box3d`, and the camera."""
    import trimesh

    camera, model = ModelCamera.of(scene), trimesh.Scene()
    for name, sides, texture in _meshes(scene, photo):
        is_cut_out = texture.mode == "RGBA"
        material = trimesh.visual.material.PBRMaterial(
            name=name,
            baseColorTexture=texture,
            metallicFactor=0,
            doubleSided=is_cut_out,
            alphaMode="MASK" if is_cut_out else None,
        )
        # Half a pixel keeps a tile from its neighbours' colours, and trimesh counts v upwards.
        inset = 0.5 / TILE if len(sides) > 1 else 0
        tiles = Surface.uv.clip(inset, 1 - inset) + np.arange(len(sides))[:, None, None] * [1, 0]
        uv = tiles.reshape(-1, 2) / [len(sides), -1] + [0, 1]
        triangles = np.add(Surface.triangles, 4 * np.arange(len(sides))[:, None, None])
        corners = camera.in_model(np.vstack([each.corners for each in sides]))
        visual = trimesh.visual.TextureVisuals(uv, material)
        mesh = trimesh.Trimesh(corners, triangles.reshape(-1, 3), visual=visual, process=False)
        model.add_geometry(mesh, geom_name=name)

    def finish(tree: dict[str, Any]) -> None:
        # trimesh's own camera has the ratio of two angles as its aspect.
        lens = {"yfov": camera.yfov, "aspectRatio": camera.aspect, "znear": NEAREST_M}
        tree["cameras"] = [{"name": "camera", "type": "perspective", "perspective": lens}]
        tree["scenes"][0]["nodes"].append(len(tree["nodes"]))
        matrix = camera.pose.T.ravel().tolist()
        tree["nodes"].append({"name": "camera", "camera": 0, "matrix": matrix})
        # The photo has the room's light in it already.
        tree["extensionsUsed"] = [UNLIT]
        tree["samplers"] = [{"wrapS": CLAMP_TO_EDGE, "wrapT": CLAMP_TO_EDGE}]
        for each in tree.get("materials", []):
            each["extensions"] = {UNLIT: {}}
        for each in tree.get("textures", []):
            each["sampler"] = 0

    return bytes(model.export(file_type="glb", tree_postprocessor=finish))


def mask_png(scene: Scene) -> bytes:
    """Of the photo's size. Its values are LSUN's, and its palette makes them visible."""
    labels = np.array([LSUN_LABELS[face] for face in FACES], np.uint8)
    mask = Image.fromarray(labels[RoomGeometry.of(scene).face_mask()])
    mask.putpalette([value for each in ("black", *COLOURS) for value in ImageColor.getrgb(each)])
    file = io.BytesIO()
    mask.save(file, "PNG")
    return file.getvalue()


def depth_png(scene: Scene) -> bytes:
    """16-bit millimetres at the photo's size, with 0 where the depth is unknown or does not fit."""
    millimetres = (1000 * scene.depth_map()).round()
    known = np.where(millimetres <= np.iinfo(np.uint16).max, millimetres, 0)
    return cv2.imencode(".png", known.astype(np.uint16))[1].tobytes()
