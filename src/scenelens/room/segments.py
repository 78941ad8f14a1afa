"""Line segments of a photo, and whether its projection keeps straight lines straight."""

from functools import partial

import cv2
import numpy as np

from scenelens.core.arrays import FloatArray, Pixels
from scenelens.media import Photo
from scenelens.room.vanishing import Prior, Projection, Voters, best_hypothesis
from scenelens.scene import Camera
from scenelens.scene.room import WhyNoRoom

WORKING_PIXELS = 640 * 480
LSD_SCALE = 0.7
SHORTEST_PX = 15
MOST_SEGMENTS = 400
# A frame or a letterbox around the photo gives long lines that say nothing of the scene.
BORDER_PX = 10
# Enlarged, a smaller photo shows the edges of its own pixels.
LEAST_SIDE_PX = 48
# The projections that a pinhole competes with: degrees along a panorama, and across a fisheye's
# diagonal.
CYLINDERS, SPHERES, FISHEYES = (100, 130, 170, 220, 280, 360), (220, 360), (100, 140, 190, 250)
# Degrees across a panorama, counted at the scale along it.
TALLEST_CYLINDER, TALLEST_SPHERE = 125, 185
# A pinhole that wins this share of the votes has no rival, but a panorama if the photo is long.
CLEAR_SHARE, LONG_ASPECT = 0.53, 1.7
# The lead that a rival needs, in votes over the root of all votes. Long photos are mostly
# panoramas, so each doubling of the aspect ratio takes ASPECT_LEAD from theirs.
LEAD, ASPECT_LEAD = 0.15, 0.13
FISHEYE_PROPOSALS = 100


def find_segments(photo: Photo) -> FloatArray:
    """The longest segments, by LSD. -> (N, 2 ends, 2) in pixels of the full photo."""
    size = photo.grid(WORKING_PIXELS)
    if min(*size, photo.width, photo.height) < LEAST_SIDE_PX:
        return np.zeros((0, 2, 2))
    grey = np.asarray(cv2.cvtColor(photo.resized(*size), cv2.COLOR_RGB2GRAY), np.uint8)
    ends = _detected(grey)
    lengths = np.linalg.norm(ends[:, 0] - ends[:, 1], axis=1)
    margins = np.hstack([ends.max(axis=1), size - ends.min(axis=1)]).min(axis=1)
    usable = np.flatnonzero((lengths >= SHORTEST_PX) & (margins >= BORDER_PX))
    longest = usable[np.argsort(-lengths[usable], kind="stable")[:MOST_SEGMENTS]]
    return np.asarray(ends[longest] * photo.extent[:2] / size)


def _detected(grey: Pixels) -> FloatArray:
    found = cv2.createLineSegmentDetector(cv2.LSD_REFINE_STD, LSD_SCALE).detect(grey)[0]
    return np.zeros((0, 2, 2)) if found is None else found.reshape(-1, 2, 2) + np.float64(0.5)


def curvature(segments: FloatArray, camera: Camera) -> WhyNoRoom | None:
    """What bends the photo's lines, if they meet better that way than under the pinhole `camera`.

    A segment of a bent line is its tangent, and leads to the vanishing point along the curve.
    """
    size, aspect = camera.size, max(camera.size) / min(camera.size)
    pinhole = Voters.of(segments, size, camera.K)
    votes, total = pinhole.votes(camera.R[None])[0], pinhole.lengths.sum()
    doubtful = votes < CLEAR_SHARE * total

    def lead(projection: Projection, proposals: int) -> float:
        voters = Voters(segments - np.divide(size, 2), size, projection)
        _, rotation, _ = best_hypothesis(voters, Prior(proposals=proposals))
        return float((voters.votes(rotation[None])[0] - votes) / np.sqrt(total))

    leads: dict[WhyNoRoom | None, float] = {None: LEAD}
    if doubtful:
        fisheyes = [partial(_fisheye_rays, size, degrees) for degrees in FISHEYES]
        leads["curved_lens"] = max(lead(each, FISHEYE_PROPOSALS) for each in fisheyes)
    if doubtful or aspect >= LONG_ASPECT:
        kinds = [(each, False) for each in CYLINDERS if each / aspect <= TALLEST_CYLINDER]
        kinds += [(each, True) for each in SPHERES if each / aspect <= TALLEST_SPHERE]
        # Panoramas are nearly level, so they need no proposals but the level ones.
        best = max(lead(partial(_panorama_rays, size, *kind), 0) for kind in kinds)
        leads["panorama"] = best + ASPECT_LEAD * np.log2(aspect)
    return max(leads, key=lambda why: leads[why])


def _panorama_rays(
    size: tuple[int, int], degrees: float, spherical: bool, offsets: FloatArray
) -> FloatArray:
    """For pixels from the centre of a panorama that was swept along its longer side."""
    order = slice(None, None, 1 if size[0] >= size[1] else -1)
    along, across = np.moveaxis(offsets[..., order], -1, 0) * np.radians(degrees) / max(size)
    sideways = np.sin(along), np.tan(across) if spherical else across
    return np.stack([*sideways[order], np.cos(along)], axis=-1)


def _fisheye_rays(size: tuple[int, int], degrees: float, offsets: FloatArray) -> FloatArray:
    """For pixels from the centre of an equidistant fisheye."""
    angles = offsets * np.radians(degrees) / np.hypot(*size)
    radii = np.linalg.norm(angles, axis=-1, keepdims=True)
    return np.concatenate([angles * np.sinc(radii / np.pi), np.cos(radii)], axis=-1)
