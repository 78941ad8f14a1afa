"""Three orthogonal vanishing points, and from them the camera, by the votes of line segments.

A hypothesis is a rotation and a lens: the logarithm of the focal length over the assumed one, and
the shift of the principal point in x and y. Triples of segments propose hypotheses, all segments
vote, and the best few are refined.
"""

from dataclasses import dataclass

import numpy as np

from scenelens.core.arrays import FloatArray
from scenelens.scene.camera import Camera, centred_intrinsics, rotations_of, upright_turn

# In longer sides of the photo: a 30 mm lens. It decides where the lines do not.
USUAL_FOCAL_LENGTH = 0.85
ZOOM_SPREAD = 0.35
# In focal lengths: lenses are a little off centre, and photos get cropped.
CENTRE_SPREAD = 0.03
ZOOM_LIMITS = (-1.2, 1.8)
ROLL_SPREAD = np.radians(8)
PITCH_SPREAD = np.radians(25)
# A segment's direction is good to ANGLE_NOISE, plus END_NOISE (in diagonals) over its length.
ANGLE_NOISE = np.radians(0.6)
END_NOISE = 0.0012
PROPOSALS = 600
PROPOSAL_VOTERS = 120
# Two rounds refine this many of the best hypotheses.
KEPT = (8, 2)
# Each refinement step widens the noise by one of these, so that rough proposals find their lines.
SLACKS = ((3.0, 2.0, 1.5), (1.0, 1.0, 1.0))
PRIOR_VOTES = 0.05
# The normals assume a usual lens, so with more votes they overrule the lines of a narrow view.
NORMAL_VOTES = 2.0
LENS_STIFFNESS = 0.15
# A segment belongs to an axis that it misses by less than this, in units of its noise.
AGREEING_MISS = 1.2
# Lengths in diagonals of the photo.
LONG_SEGMENT, LEAST_SUPPORT = 0.035, 0.22


@dataclass(frozen=True, eq=False)
class CameraFit:
    """`supported` is false where the lines are too few or disagree, so that `camera` is a guess."""

    camera: Camera
    supported: bool


class _Voters:
    """Segments, in the coordinates that the assumed intrinsics normalise to."""

    def __init__(self, segments: FloatArray, intrinsics: FloatArray, diagonal: float) -> None:
        inverse = np.linalg.inv(intrinsics)
        starts, ends = (segments @ inverse[:, :2].T + inverse[:, 2]).transpose(1, 0, 2)
        lines = np.cross(starts, ends)
        self.lengths = np.linalg.norm(segments[:, 0] - segments[:, 1], axis=1) / diagonal
        noise = ANGLE_NOISE + END_NOISE / self.lengths
        self.lines = lines / (np.linalg.norm(lines[:, :2], axis=1) * noise)[:, None]
        # Times a point, these give its offset from each segment's middle: across, in x and in y.
        steps = np.eye(3)[:2, None] - np.eye(3)[2] * (starts + ends).T[:2, :, None] / 2
        self._probes = np.stack([self.lines, *steps]).astype(np.float32)

    def misses(self, rotations: FloatArray, lenses: FloatArray) -> FloatArray:
        """The squared angle from each segment to each vanishing point, over noise. -> (H, 3, N)."""
        points = (_matrices(lenses) @ rotations).mT.reshape(-1, 3).astype(np.float32)
        across, x, y = np.square(points @ self._probes.mT)
        return np.asarray((across / (x + y + 1e-12)).reshape(len(lenses), 3, len(self.lengths)))

    def votes(self, rotations: FloatArray, lenses: FloatArray, slack: float) -> FloatArray:
        """Length of the segments that agree with each hypothesis. -> (H,)."""
        nearest = self.misses(rotations, lenses).min(axis=1)
        return np.asarray((1 / (1 + nearest / slack**2)) @ self.lengths)

    def gradients(self, points: FloatArray) -> tuple[FloatArray, FloatArray]:
        """Each segment's signed miss of its own point, (3, H, N), and the slope in that point."""
        probes = self._probes.mT[:, :, None]
        across, x, y = (probes * points).sum(axis=1)
        squared = x * x + y * y + 1e-12
        slopes = probes[0] - across / squared * (x * probes[1] + y * probes[2])
        return across / np.sqrt(squared), slopes / np.sqrt(squared)


def fit_camera(
    segments: FloatArray,
    size: tuple[int, int],
    intrinsics: FloatArray | None = None,
    normals: FloatArray | None = None,
) -> CameraFit:
    """`segments` is (N, 2, 2) in pixels, longest first. Given `intrinsics` are kept as they are.

    `normals` (M, 3), of a room's faces in camera axes, vote too, and decide where lines are few.
    """
    free_lens = intrinsics is None
    if intrinsics is None:
        intrinsics = centred_intrinsics(USUAL_FOCAL_LENGTH * max(size), size)
    diagonal = float(np.hypot(*size))
    voters = _Voters(segments, intrinsics, diagonal)

    rotations, lenses = _proposals(voters, free_lens)
    longest = _Voters(segments[:PROPOSAL_VOTERS], intrinsics, diagonal)
    scores = longest.votes(rotations, lenses, SLACKS[0][1]) + _plausibility(
        rotations, lenses, normals
    )
    for kept, slacks in zip(KEPT, SLACKS, strict=True):
        best = np.argsort(-scores)[:kept]
        rotations, lenses = rotations[best], lenses[best]
        for slack in slacks:
            rotations, lenses = _refined(voters, rotations, lenses, slack, free_lens)
        scores = voters.votes(rotations, lenses, 1.0) + _plausibility(rotations, lenses, normals)

    winner = scores.argmax()
    rotation = rotations[winner] @ upright_turn(rotations[winner])
    camera = Camera.of(intrinsics @ _matrices(lenses)[winner], rotation, size)
    return CameraFit(camera, _is_supported(segment_axes(segments, camera).T, voters.lengths))


def _proposals(voters: _Voters, free_lens: bool) -> tuple[FloatArray, FloatArray]:
    """Level cameras, and cameras in which two segments meet on one axis and a third on the next."""
    level = rotations_of(np.outer(np.radians(np.arange(0, 90, 5)), [0, 1, 0]))
    if len(voters.lengths) < 3:
        return level, np.zeros((len(level), 3))
    random = np.random.default_rng(0)
    zooms = random.normal(0, ZOOM_SPREAD, PROPOSALS) * free_lens
    chances = voters.lengths**2 / (voters.lengths**2).sum()
    triples = random.choice(len(chances), (3, PROPOSALS), p=chances)
    lenses = np.outer(zooms, [1, 0, 0])
    planes = voters.lines[triples] * np.diagonal(_matrices(lenses), axis1=1, axis2=2)
    first = np.cross(planes[0], planes[1])
    second = np.cross(first, planes[2])
    axes = np.stack([first, second, np.cross(first, second)], axis=-1)
    norms = np.linalg.norm(axes, axis=1, keepdims=True)
    sound = norms.min(axis=(1, 2)) > 1e-12
    rotations = np.concatenate([level, axes[sound] / norms[sound]])
    return rotations, np.concatenate([np.zeros((len(level), 3)), lenses[sound]])


def _plausibility(
    rotations: FloatArray, lenses: FloatArray, normals: FloatArray | None
) -> FloatArray:
    """In votes: people hold cameras nearly level, with usual lenses, and faces follow the axes."""
    down = np.abs(rotations[np.arange(len(lenses)), :, np.abs(rotations[:, 1]).argmax(axis=1)])
    roll, pitch = np.arctan2(down[:, 0], down[:, 1]), np.arcsin(down[:, 2].clip(max=1))
    surprises = np.stack([roll / ROLL_SPREAD, pitch / PITCH_SPREAD, lenses[:, 0] / ZOOM_SPREAD])
    votes = -PRIOR_VOTES * (surprises**2).sum(axis=0)
    if normals is not None:
        facing = rotations.mT.reshape(-1, 3).astype(np.float32) @ normals.T
        votes += NORMAL_VOTES * np.abs(facing).reshape(len(lenses), 3, -1).max(axis=1).mean(axis=1)
    return np.asarray(votes)


def _refined(
    voters: _Voters, rotations: FloatArray, lenses: FloatArray, slack: float, free_lens: bool
) -> tuple[FloatArray, FloatArray]:
    """One reweighted Gauss-Newton step for every hypothesis."""
    axes = voters.misses(rotations, lenses).argmin(axis=1)
    x, y, z = rotations.transpose(1, 0, 2)[:, np.arange(len(lenses))[:, None], axes]  # (H, N)
    zoom, right, down = np.exp(lenses[:, :1]), lenses[:, 1:2], lenses[:, 2:]
    misses, (a, b, c) = voters.gradients(np.stack([zoom * x + right * z, zoom * y + down * z, z]))
    u, v, w = zoom * a, zoom * b, right * a + down * b + c
    of_turn, of_lens = [y * w - z * v, z * u - x * w, x * v - y * u], [u * x + v * y, a * z, b * z]
    slopes = np.stack([*of_turn, *(each * free_lens for each in of_lens)], axis=1)
    weighted = slopes * (voters.lengths / (1 + (misses / slack) ** 2) ** 2)[:, None]
    stiffness = LENS_STIFFNESS / np.array([ZOOM_SPREAD, CENTRE_SPREAD, CENTRE_SPREAD]) ** 2
    curvature = weighted @ slopes.mT + np.diag([1.0, 1.0, 1.0, *stiffness])
    gradient = weighted @ misses[..., None]
    gradient[:, 3:, 0] += stiffness * lenses
    steps = -np.linalg.solve(curvature, gradient)[..., 0]
    lenses = lenses + steps[:, 3:]
    lenses[:, 0] = lenses[:, 0].clip(*ZOOM_LIMITS)
    return rotations_of(steps[:, :3]) @ rotations, lenses


def _is_supported(axes: FloatArray, lengths: FloatArray) -> bool:
    """Two axes fix a rotation, so two need long lines: the more, the more lines fit no axis."""
    agreeing = axes.sum(axis=0) @ lengths / (lengths.sum() or 1)
    second = np.sort(axes @ (lengths * (lengths >= LONG_SEGMENT)))[1]
    return bool(second * agreeing**3 >= LEAST_SUPPORT)


def _matrices(lenses: FloatArray) -> FloatArray:
    """What the assumed intrinsics are multiplied by. (H, 3) -> (H, 3, 3)."""
    matrices = np.exp(lenses[:, :1, None] * [1, 1, 0]) * np.eye(3)
    matrices[:, :2, 2] = lenses[:, 1:]
    return np.asarray(matrices)


def segment_axes(segments: FloatArray, camera: Camera) -> FloatArray:
    """The axis that each segment runs along, as a row of one 1, or of none. -> (N, 3)."""
    voters = _Voters(segments, camera.K, float(np.hypot(*camera.size)))
    misses = voters.misses(camera.R[None], np.zeros((1, 3)))[0].T
    return np.asarray(np.eye(3)[misses.argmin(axis=1)] * (misses < AGREEING_MISS**2))
