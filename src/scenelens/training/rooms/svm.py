"""The structured SVM that weighs a box's cues, with pixel error as its loss."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from scenelens.core.arrays import FloatArray, IntArray
from scenelens.core.options import CUE_GROUPS
from scenelens.datasets.panoramas import RoomView
from scenelens.room.candidates import Candidates, Integrals, total
from scenelens.room.cues import GROUP_OF_CUE, OF_SHAPE, Evidence, weighed_maps, weights_in
from scenelens.scene.room import OUTWARD, face_names, faces_met

PENALTY = 0.001
PASSES = 30


@dataclass(frozen=True, eq=False)
class SvmExample:
    """Each quadrant's `sums` of the cues, (2, 2, N, N, cues), and of the wrong pixels, `errors`."""

    candidates: Candidates
    sums: FloatArray
    errors: FloatArray

    @classmethod
    def of(cls, evidence: Evidence, view: RoomView) -> "SvmExample":
        names = face_names(view.camera.R, evidence.camera.R)
        truth = names[faces_met(view.nearness, view.camera.rays(*evidence.maps.size))]
        # The last kind of sum is the error, which adds up over the faces like any cue.
        count = len(GROUP_OF_CUE)
        on_faces, on_edges = weighed_maps(evidence, np.eye(count, count + 1, dtype=np.float32))
        on_faces[..., -1] = (truth[..., None] != np.arange(len(OUTWARD))) / truth.size
        candidates = Candidates.of(evidence, "fine")
        integrals = Integrals(evidence.camera, on_faces, on_edges)
        sums = integrals.sums(candidates.sides, candidates.levels)
        return cls(candidates, np.ascontiguousarray(sums[..., :-1]), sums[..., -1].copy())

    def cues(self, choice: IntArray) -> FloatArray:
        cues = total(self.sums, choice)
        cues[OF_SHAPE] = self.candidates.shape(choice)
        return cues

    def error(self, choice: IntArray) -> float:
        return float(total(self.errors, choice))

    def best(self, weights: FloatArray, error_weight: float) -> IntArray:
        """With an `error_weight` of 1, this is loss-augmented inference."""
        weights = weights.astype(np.float32)
        return self.candidates.best(self.sums @ weights + error_weight * self.errors, weights)


def train_svm(
    examples: Sequence[SvmExample], groups: Sequence[str] = CUE_GROUPS, seed: int = 0
) -> FloatArray:
    """Margin rescaling, by block-coordinate Frank-Wolfe (Lacoste-Julien et al., 2013). -> (cues,).

    The truth that each example is held to is its candidate of least error.
    """
    count, used = len(examples), weights_in(groups)
    truths = [each.best(0 * used, -1) for each in examples]
    true_cues = [each.cues(truth) for each, truth in zip(examples, truths, strict=True)]
    shares, losses = np.zeros((count, len(used))), np.zeros(count)
    weights, mean = np.zeros(len(used)), np.zeros(len(used))
    random = np.random.default_rng(seed)
    for step, at in enumerate(random.integers(count, size=PASSES * count)):
        example = examples[at]
        rival = example.best(weights, 1)
        share = (true_cues[at] - example.cues(rival)) * used / (PENALTY * count)
        loss = (example.error(rival) - example.error(truths[at])) / count
        move = share - shares[at]
        gap = loss - losses[at] - PENALTY * move @ weights
        rate = np.clip(gap / (PENALTY * move @ move + 1e-18), 0, 1)
        weights += rate * move
        shares[at] += rate * move
        losses[at] += rate * (loss - losses[at])
        mean += 2 / (step + 2) * (weights - mean)
    return mean.astype(np.float32)
