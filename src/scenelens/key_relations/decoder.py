"""Run the attention decoder over a scene's relations, with a beam search."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

import numpy as np

from scenelens.core.arrays import FloatArray, IntArray, sigmoid
from scenelens.key_relations.inputs import Candidates, first_of_each
from scenelens.relations.graph import Graph
from scenelens.runtime.encoder import Features
from scenelens.runtime.model_folder import ModelFolder
from scenelens.runtime.network import Network, Runtime
from scenelens.scene.instances import Instances

ENCODER, DECODER = "key_objects", "key_decoder"

Choices = tuple[int, ...]

MOST_KEY_RELATIONS = 5
STATE_WIDTH = 128
# Captions give a predicate for few pairs, so the decoder's opinion of it counts little.
PREDICATE_POWER = 0.05
# The candidates' weights are lowered by scores and areas, so that of stopping is too.
STOP_FACTOR = 0.008


def boxless_classes(model: ModelFolder) -> FloatArray:
    """The embeddings of the classes whose boxes the decoder never saw in training."""
    return model.tables(DECODER)["boxless"].astype(np.float32)


def beam_search(
    following: Callable[[Sequence[Choices]], FloatArray], width: int, longest: int
) -> Choices:
    """`following` gives each sequence the log probability of each choice, and then of stopping.

    A sequence of `longest` choices ends at no cost. A `width` of 1 is greedy.
    """
    beam: list[Choices] = [()]
    totals = np.zeros(1)
    best: tuple[float, Choices] = (-np.inf, ())
    for _ in range(longest):
        scores = totals[:, None] + following(beam)
        kept = np.argsort(-scores, axis=None, kind="stable")[:width]
        grown = []
        for row, choice in zip(*np.unravel_index(kept, scores.shape), strict=True):
            # Probabilities only fall, so what is behind an ended sequence stays behind it.
            if scores[row, choice] <= best[0]:
                break
            if choice == scores.shape[1] - 1:
                best = scores[row, choice], beam[row]
            else:
                grown.append((scores[row, choice], (*beam[row], int(choice))))
        if not grown:
            return best[1]
        totals, beam = np.array([total for total, _ in grown]), [choices for _, choices in grown]
    return beam[0]


@dataclass(frozen=True, eq=False)
class Step:
    """The decoder after some choices. `subjects` (N,) and `objects` (N, N, by subject) are its
    attention, and `weights` (P + 1,) are the log weights of the candidates and of stopping."""

    state: FloatArray
    subjects: FloatArray
    objects: FloatArray
    weights: FloatArray


class KeyDecoder:
    def __init__(self, model: ModelFolder, runtime: Runtime) -> None:
        self._encoder = runtime.head(model.graph(ENCODER))
        self._step = runtime.head(model.graph(DECODER))
        entry = model.manifest.key_decoder or model.lacks(DECODER)
        self._boxless, self.sees = boxless_classes(model), entry.uses_pixels
        self._predicates = {name: index for index, name in enumerate(entry.predicates)}

    def __call__(self, graph: Graph, instances: Instances, features: Features | None) -> "Decoding":
        """`graph` must have a relation, and `instances` must be embedded."""
        candidates = Candidates(graph, instances, features if self.sees else None, self._boxless)
        inputs = {name: array[None] for name, array in candidates.objects.inputs().items()}
        unknown = len(self._predicates)
        predicates = [self._predicates.get(name, unknown) for name in candidates.graph.predicates]
        encoded = self._encoder(**inputs)
        return Decoding(candidates, encoded, np.array([*predicates, unknown]), self._step)


class Decoding:
    """One photo, encoded. A choice is an index into `candidates`.

    `predicates` has the decoder's index for each candidate's predicate, and last that for none.
    """

    def __init__(
        self,
        candidates: Candidates,
        encoded: Sequence[FloatArray],
        predicates: IntArray,
        network: Network,
    ) -> None:
        self.candidates, self._predicates, self._network = candidates, predicates, network
        opening, self._pairs, self._real, self._ranking = encoded
        # What the LSTM reads after each choice, and last, before any.
        self._readings = np.vstack([self._pairs[0][tuple(candidates.pairs.T)], opening])
        self._steps: dict[Choices, Step] = {}

    def search(self, width: int, *, may_stop: bool = False) -> Choices:
        """The most probable sequence that the beam finds, with one relation for each two classes.

        It is as long as may be, unless the decoder `may_stop` after the first when it sees fit.
        """

        def following(beam: Sequence[Choices]) -> FloatArray:
            weights = np.array([step.weights for step in self.steps(beam)])
            if not (may_stop and beam[0]):
                weights[np.isfinite(weights[:, :-1]).any(axis=1), -1] = -np.inf
            return np.asarray(weights - np.logaddexp.reduce(weights, axis=1, keepdims=True))

        return beam_search(following, width, MOST_KEY_RELATIONS)

    def ranked(self) -> IntArray:
        """The pair ranking's choices: each is scored alone, whatever comes before it."""
        (weights,) = self.candidates.log_weights(sigmoid(self._ranking) * np.exp(self._real))
        order = np.argsort(-weights, kind="stable")
        return first_of_each(order, self.candidates.kinds[order])[:MOST_KEY_RELATIONS]

    def steps(self, beam: Sequence[Choices]) -> list[Step]:
        """The decoder after each sequence. All but their last choices must have been stepped."""
        if new := [choices for choices in beam if choices not in self._steps]:
            self._steps.update(zip(new, self._run(new), strict=True))
        return [self._steps[choices] for choices in beam]

    def _run(self, beam: Sequence[Choices]) -> list[Step]:
        candidates, start = self.candidates, np.zeros((2, STATE_WIDTH), np.float32)
        last = [choices[-1] if choices else -1 for choices in beam]
        states = [self._steps[choices[:-1]].state if choices else start for choices in beam]
        taken = candidates.kinds[np.array(beam, int)]
        open_pairs = (candidates.all_kinds != taken[..., None, None]).all(axis=1)
        subjects, objects, named, after = self._network(
            last=self._readings[last],
            predicates=self._predicates[last],
            states=np.stack(states, axis=1),
            pairs=self._pairs,
            real=self._real,
            open_pairs=open_pairs * (1 - np.eye(len(candidates.all_kinds), dtype=np.float32)),
            asked=self._readings[:-1],
        )
        stop = subjects[:, -1] + np.log(STOP_FACTOR)
        subjects, objects = np.exp(subjects[:, :-1]), np.exp(objects)
        # A predicate that the decoder does not know is as likely as the average one.
        named = np.dstack([named, np.full(named.shape[:2], -np.log(named.shape[2]))])
        naming = named[:, np.arange(len(candidates.rows)), self._predicates[:-1]]
        weights = candidates.log_weights(subjects[..., None] * objects) + PREDICATE_POWER * naming
        weights[~open_pairs[:, *candidates.pairs.T]] = -np.inf
        steps = zip(after.swapaxes(0, 1), subjects, objects, np.c_[weights, stop], strict=True)
        return [Step(*each) for each in steps]
