"""Three orthogonal vanishing points, and from them the camera, by the votes of line segments.

A hypothesis is a rotation and a lens: the logarithm of the focal length over the assumed one, and
the shift of the principal point in x and y. Triples of segments propose hypotheses, all segments
vote, and the best few are refined. That is done under each prior on how the photo was made, and
the prior with most votes wins. A vote is a diagonal of the photo's length of agreeing segments.
"""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass

import numpy as np

from scenelens.core.arrays import FloatArray
from scenelens.scene.camera import Camera, centred_intrinsics, rotations_of, upright_turn

# In longer sides of the photo. These decide where the lines do not: a 30 mm lens, and the 22 mm of
# those who straighten their photos, which are mostly of interiors and buildings.
USUAL_FOCAL_LENGTH, SHIFTED_FOCAL_LENGTH = 0.85, 0.6
ZOOM_SPREAD = 0.35
# In focal lengths: lenses are a little off centre, and straightening a photo moves its horizon far.
CENTRE_SPREAD, SHIFT_SPREAD = 0.03, 0.25
ZOOM_LIMITS = (-1.2, 1.8)
ROLL_SPREAD, PITCH_SPREAD, SHIFTED_PITCH_SPREAD = np.radians([8, 25, 1.5])
# In votes: what the lines must outweigh to overrule EXIF.
RECORDED_VOTES = 0.2
# Lines that give a focal length within this share of a recorded one confirm that.
CONFIRMING = 0.1
# A segment's direction is good to ANGLE_NOISE, plus END_NOISE (in diagonals) over its length.
ANGLE_NOISE = np.radians(0.6)
END_NOISE = 0.0012
PROPOSAL_VOTERS = 120
# Two rounds refine this many of the best hypotheses.
KEPT = (8, 2)
# Each refinement step widens the noise by one of these, so that rough proposals find their lines.
SLACKS = ((3.0, 2.0, 1.5), (1.0, 1.0, 1.0))
PRIOR_VOTES = 0.05
# The normals assume a usual lens, so with more votes they overrule the lines of a narrow view.
NORMAL_VOTES = 2.0
PRIOR_STIFFNESS = 0.15
TURN_DAMPING = np.array([1, 1, 1, 0, 0, 0])
# A segment belongs to an axis that it misses by less than this, in units of its noise.
AGREEING_MISS = 1.2
# Lengths in diagonals of the photo.
LONG_SEGMENT, LEAST_SUPPORT = 0.035, 0.22

# From pixels to rays of any length. (..., 2) -> (..., 3).
Projection = Callable[[FloatArray], FloatArray]


@dataclass(frozen=True)
class Prior:
    """How far a lens may be from the assumed one. A spread of 0 holds that part fixed.

    A `shifted` photo has upright verticals and its horizon anywhere, as after a shift lens or a
    correction of perspective.
    """

    spreads: tuple[float, float, float] = (0, 0, 0)
    shifted: bool = False
    proposals: int = 200

    @property
    def pitch_spread(self) -> float:
        return float(SHIFTED_PITCH_SPREAD if self.shifted else PITCH_SPREAD)

    @property
    def precisions(self) -> FloatArray:
        """Of the lens's three parts."""
        return np.array([1 / each**2 if each else 1 for each in self.spreads])


class Voters:
    """Segments (N, 2, 2) in pixels, longest first, as the rays that a projection makes of them."""

    def __init__(self, segments: FloatArray, size: tuple[int, int], projection: Projection) -> None:
        middles, along = segments.mean(axis=1), segments[:, 1] - segments[:, 0]
        self.lengths = np.linalg.norm(along, axis=1) / np.hypot(*size)
        steps = np.stack([along, along[:, ::-1] * (-1, 1)]) / 2
        steps = projection(middles + steps) - projection(middles - steps)
        # Times a direction, these give how far it leads across each segment, and along it.
        planes = np.cross(projection(middles), steps)
        planes /= np.linalg.norm(planes[0], axis=1, keepdims=True)
        self.lines = planes[0]
        self._probes = planes.mT.astype(np.float32)  # (2, 3, N)
        self._noise = (ANGLE_NOISE + END_NOISE / self.lengths).astype(np.float32)

    @classmethod
    def of(cls, segments: FloatArray, size: tuple[int, int], intrinsics: FloatArray) -> "Voters":
        """Under a pinhole camera."""
        return cls(segments, size, Camera.of(intrinsics, np.eye(3), size).unproject)

    def misses(self, points: FloatArray, count: int | None = None) -> FloatArray:
        """The squared angle from the first `count` segments to vanishing points, over noise.

        (H, 3, 3), with the points as columns -> (H, 3, count).
        """
        rows = points.mT.reshape(-1, 3).astype(np.float32)
        across, along = np.square(rows @ self._probes[..., :count])
        misses = across / (across + along + 1e-12) / self._noise[:count] ** 2
        return np.asarray(misses.reshape(len(points), 3, misses.shape[-1]))

    def votes(self, points: FloatArray, slack: float = 1, count: int | None = None) -> FloatArray:
        """Length of the segments that agree with each hypothesis. (H, 3, 3) -> (H,)."""
        nearest = self.misses(points, count).min(axis=1)
        return np.asarray((1 / (1 + nearest / slack**2)) @ self.lengths[:count])

    def gradients(self, points: FloatArray) -> tuple[FloatArray, FloatArray]:
        """Each segment's signed miss of its own point, (3, H, N), and the slope in that point."""
        probes = self._probes[:, :, None]
        across, along = (probes * points).sum(axis=1)
        squared = across**2 + along**2 + 1e-12
        slopes = along / squared * (along * probes[0] - across * probes[1])
        scale = np.sqrt(squared) * self._noise
        return across / scale, slopes / scale


def fit_camera(
    segments: FloatArray,
    size: tuple[int, int],
    intrinsics: FloatArray | None = None,
    recorded: Sequence[float] = (),
    normals: FloatArray | None = None,
) -> Camera:
    """`segments` is (N, 2, 2) in pixels, longest first.

    Given `intrinsics` are kept as they are, but the lines can overrule `recorded` focal lengths.
    `normals` (M, 3), of a room's faces in camera axes, vote too, and decide where lines are few.
    """

    def best(priors: Iterable[tuple[FloatArray, Prior]]) -> tuple[float, Camera]:
        fits = []
        for assumed, prior in priors:
            voters = Voters.of(segments, size, assumed)
            votes, rotation, lens = best_hypothesis(voters, prior, normals)
            fits.append((votes, Camera.of(assumed @ lens, rotation @ upright_turn(rotation), size)))
        return max(fits, key=lambda fit: fit[0])

    if intrinsics is not None:
        return best([(intrinsics, Prior())])[1]
    votes, camera = best(_free_priors(size))
    if not recorded:
        return camera
    recorded_votes, recorded_camera = best(_recorded_priors(size, recorded))
    confirmed = abs(camera.focal_length / recorded_camera.focal_length - 1) < CONFIRMING
    return recorded_camera if confirmed or votes < recorded_votes + RECORDED_VOTES else camera


def _free_priors(size: tuple[int, int]) -> Iterator[tuple[FloatArray, Prior]]:
    """Each with the intrinsics that it assumes."""
    centred = Prior((ZOOM_SPREAD, CENTRE_SPREAD, CENTRE_SPREAD), proposals=600)
    shifted = Prior((ZOOM_SPREAD, 0, SHIFT_SPREAD), shifted=True)
    yield centred_intrinsics(USUAL_FOCAL_LENGTH * max(size), size), centred
    yield centred_intrinsics(SHIFTED_FOCAL_LENGTH * max(size), size), shifted


def _recorded_priors(
    size: tuple[int, int], focal_lengths: Sequence[float]
) -> Iterator[tuple[FloatArray, Prior]]:
    for focal_length in focal_lengths:
        intrinsics = centred_intrinsics(focal_length, size)
        yield intrinsics, Prior()
        yield intrinsics, Prior((0, 0, SHIFT_SPREAD), shifted=True)


def best_hypothesis(
    voters: Voters, prior: Prior, normals: FloatArray | None = None
) -> tuple[float, FloatArray, FloatArray]:
    """Its votes, its rotation, and what its lens multiplies the assumed intrinsics by."""
    rotations, lenses = _proposals(voters, prior)

    def scored(slack: float = 1, count: int | None = None) -> FloatArray:
        votes = voters.votes(_matrices(lenses) @ rotations, slack, count)
        return votes + _plausibility(rotations, lenses, prior, normals)

    scores = scored(SLACKS[0][1], PROPOSAL_VOTERS)
    for kept, slacks in zip(KEPT, SLACKS, strict=True):
        best = np.argsort(-scores)[:kept]
        rotations, lenses = rotations[best], lenses[best]
        for slack in slacks:
            rotations, lenses = _refined(voters, rotations, lenses, slack, prior)
        scores = scored()
    winner = scores.argmax()
    return float(scores[winner]), rotations[winner], _matrices(lenses)[winner]


def _proposals(voters: Voters, prior: Prior) -> tuple[FloatArray, FloatArray]:
    """Level cameras, and cameras in which two segments meet on one axis and a third on the next."""
    level = rotations_of(np.outer(np.radians(np.arange(0, 90, 5)), [0, 1, 0]))
    if len(voters.lengths) < 3:
        return level, np.zeros((len(level), 3))
    random = np.random.default_rng(0)
    lenses = np.outer(random.normal(0, prior.spreads[0], prior.proposals), [1, 0, 0])
    chances = voters.lengths**2 / (voters.lengths**2).sum()
    lines = voters.lines[random.choice(len(chances), (3, prior.proposals), p=chances)]
    if prior.shifted:
        # The first two segments meet on the horizon, and the third is taken as upright.
        _, y, w = np.cross(lines[0], lines[1]).T
        lenses[:, 2] = (y * w / (w * w + 1e-12)).clip(-1, 1)
    planes = (lines[..., None, :] @ _matrices(lenses))[..., 0, :]
    first = np.cross(planes[0], planes[1])
    second = np.cross(first, np.cross(first, (0, -1, 0)) if prior.shifted else planes[2])
    axes = np.stack([first, second, np.cross(first, second)], axis=-1)
    norms = np.linalg.norm(axes, axis=1, keepdims=True)
    sound = norms.min(axis=(1, 2)) > 1e-12
    rotations = np.concatenate([level, axes[sound] / norms[sound]])
    return rotations, np.concatenate([np.zeros((len(level), 3)), lenses[sound]])


def _down(rotations: FloatArray) -> FloatArray:
    """The axis nearest to the photo's own down. (H, 3, 3) -> (H, 3)."""
    axes = rotations[np.arange(len(rotations)), :, np.abs(rotations[:, 1]).argmax(axis=1)]
    return np.asarray(axes * np.sign(axes[:, 1:2]))


def _plausibility(
    rotations: FloatArray, lenses: FloatArray, prior: Prior, normals: FloatArray | None
) -> FloatArray:
    """In votes: people hold cameras nearly level, with usual lenses, and faces follow the axes."""
    x, y, z = _down(rotations).T
    roll, pitch = np.arctan2(x, y) / ROLL_SPREAD, np.arcsin(z) / prior.pitch_spread
    surprise = roll**2 + pitch**2 + (lenses**2 * [1, 0, prior.shifted]) @ prior.precisions
    votes = -PRIOR_VOTES * surprise
    if normals is not None:
        facing = rotations.mT.reshape(-1, 3).astype(np.float32) @ normals.T
        votes += NORMAL_VOTES * np.abs(facing).reshape(len(lenses), 3, -1).max(axis=1).mean(axis=1)
    return np.asarray(votes)


def _refined(
    voters: Voters, rotations: FloatArray, lenses: FloatArray, slack: float, prior: Prior
) -> tuple[FloatArray, FloatArray]:
    """One reweighted Gauss-Newton step for every hypothesis."""
    axes = voters.misses(_matrices(lenses) @ rotations).argmin(axis=1)
    x, y, z = rotations.transpose(1, 0, 2)[:, np.arange(len(lenses))[:, None], axes]  # (H, N)
    zoom, right, down = np.exp(lenses[:, :1]), lenses[:, 1:2], lenses[:, 2:]
    misses, (a, b, c) = voters.gradients(np.stack([zoom * x + right * z, zoom * y + down * z, z]))
    u, v, w = zoom * a, zoom * b, right * a + down * b + c
    of_turn, of_lens = [y * w - z * v, z * u - x * w, x * v - y * u], [u * x + v * y, a * z, b * z]
    free = np.array([1, 1, 1, *prior.spreads]) > 0
    slopes = np.stack([*of_turn, *of_lens], axis=1) * free[:, None]
    weighted = slopes * (voters.lengths / (1 + (misses / slack) ** 2) ** 2)[:, None]
    stiffness = PRIOR_STIFFNESS * np.r_[1 / prior.pitch_spread**2, 0, 0, prior.precisions]
    offsets = np.hstack([_down(rotations)[:, 2:] * [1, 0, 0], lenses])
    curvature = weighted @ slopes.mT + np.diag(stiffness + TURN_DAMPING)
    gradient = weighted @ misses[..., None] + (stiffness * offsets)[..., None]
    steps = -np.linalg.solve(curvature, gradient)[..., 0]
    lenses = lenses + steps[:, 3:]
    lenses[:, 0] = lenses[:, 0].clip(*ZOOM_LIMITS)
    return rotations_of(steps[:, :3]) @ rotations, lenses


def is_supported(segments: FloatArray, camera: Camera) -> bool:
    """False where the lines are too few or disagree, so that the camera is a guess.

    Two axes fix a rotation, so two need long lines: the more, the more lines fit no axis.
    """
    axes = segment_axes(segments, camera).T
    lengths = np.linalg.norm(segments[:, 0] - segments[:, 1], axis=1) / np.hypot(*camera.size)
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
    misses = Voters.of(segments, camera.size, camera.K).misses(camera.R[None])[0].T
    return np.asarray(np.eye(3)[misses.argmin(axis=1)] * (misses < AGREEING_MISS**2))
