"""Furniture of known size in a known room, with perfect outlines and depth."""

import numpy as np
from rendering import camera_of, true_maps

from scenelens import Options, Relation, SceneObject
from scenelens.room.estimator import Layout, RoomPrediction
from scenelens.room.placement import find_placements
from scenelens.scene.outlines import mask_to_outline
from scenelens.scene.room import inverse_depths

CAMERA = camera_of(200, 10, 0, 0)
# Metres to the floor, the ceiling, and the left, front and right wall.
ROOM = (1.5, 1.0, 2.0, 5.0, 2.0)
EXACT = Options(camera_height=1.5)


def seen(boxes, room=ROOM, options=EXACT):
    """`boxes` has each label's least and greatest corner. Returns the objects and their space."""
    nearness, rays = 1 / np.array(room), CAMERA.rays(*CAMERA.size) + 1e-9
    depths = [1 / inverse_depths(nearness, rays).max(axis=-1)]
    for box in boxes.values():
        ends = np.array(box)[:, None, None] / rays
        enters, leaves = ends.min(axis=0).max(axis=-1), ends.max(axis=0).min(axis=-1)
        depths.append(np.where((enters < leaves) & (enters > 0), enters, np.inf))
    objects = []
    for number, label in enumerate(boxes, 1):
        outline = mask_to_outline(np.argmin(depths, axis=0) == number)
        corners = (*np.vstack(outline).min(axis=0), *np.vstack(outline).max(axis=0))
        objects.append(SceneObject(label, label, 0.9, corners, outline=outline))
    # A photo gives the box in any unit.
    depth = np.min(depths, axis=0).astype(np.float32)
    layout = Layout(7 * nearness, true_maps(nearness, CAMERA), 0.9, depth / 7)
    return objects, RoomPrediction(CAMERA.size, CAMERA, layout).space(None, options, objects)


def furnished(boxes, relations=()):
    """The objects and their placements, by label."""
    objects, space = seen(boxes)
    objects, placements = find_placements(objects, [Relation(*x, 0.9) for x in relations], space)
    return {each.id: each for each in objects}, {each.object: each for each in placements}


def corners(thing):
    return thing.box3d.centre + np.outer([-0.5, 0.5], thing.box3d.size)
