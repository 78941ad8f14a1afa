"""An encoder of a photo's objects and pairs, and an LSTM that attends to one pair at each step."""

from collections.abc import Mapping

import torch
from torch import Tensor, nn
from torch.nn import functional

from scenelens.key_relations.decoder import STATE_WIDTH
from scenelens.key_relations.inputs import PLACE_FEATURES
from scenelens.relations.inputs import APPEARANCE_WIDTH, PAIR_FEATURES
from scenelens.runtime.backbones import EMBEDDING_WIDTH
from scenelens.training.export import Inputs
from scenelens.training.relations.network import LABEL_GAIN

WIDTH, PAIR_WIDTH, LOOK_WIDTH = 128, 64, 8
DROPOUT = 0.15
# Features are large beside the other inputs, and would let a few photos be learnt by heart.
APPEARANCE_GAIN = 0.1
# Few pairs matter, so the ranking starts from this logit.
USUAL_LOGIT = -4.0
CLOSED = -1e4
LEAST_SCORE = 1e-3

PREDICATE_WEIGHT = 0.3
PREDICATE_SMOOTHING = 0.1
RANKING_WEIGHT = 0.15
# Users read the first key relation most, so each step counts this share of the one before it.
STEP_DECAY = 0.6


class ObjectEncoder(nn.Module):
    """Inputs are (images, N, ...), as `ObjectSet.inputs` gives them. Padding is zeros."""

    def __init__(self) -> None:
        super().__init__()
        self.word = nn.Sequential(nn.Dropout(DROPOUT), nn.Linear(EMBEDDING_WIDTH, WIDTH))
        self.place = _perceptron(PLACE_FEATURES, WIDTH // 2, WIDTH)
        # Captioned images may lack pixels. This path is narrow, and without any it stays at zero.
        silent = nn.Linear(LOOK_WIDTH, WIDTH, bias=False)
        nn.init.zeros_(silent.weight)
        self.appearance = nn.Sequential(
            nn.Linear(APPEARANCE_WIDTH, LOOK_WIDTH, bias=False),
            nn.Tanh(),
            silent,
        )
        self.scene = nn.Sequential(nn.GELU(), nn.Linear(WIDTH, WIDTH), nn.ReLU())
        self.context = nn.Sequential(
            nn.Dropout(DROPOUT), nn.Linear(3 * WIDTH, WIDTH), nn.GELU(), nn.Dropout(DROPOUT)
        )
        self.ends = nn.Linear(WIDTH, 4 * PAIR_WIDTH)
        self.geometry = nn.Linear(PAIR_FEATURES, PAIR_WIDTH, bias=False)
        self.pair = nn.Sequential(nn.GELU(), nn.Linear(PAIR_WIDTH, PAIR_WIDTH), nn.ReLU())
        self.ranking = nn.Linear(PAIR_WIDTH, 1)
        self.opening = nn.Linear(WIDTH, PAIR_WIDTH)

    def forward(
        self, labels: Tensor, places: Tensor, scores: Tensor, appearances: Tensor, geometry: Tensor
    ) -> tuple[Tensor, Tensor, Tensor, Tensor]:
        """The decoder's first input (images, PAIR_WIDTH), each pair's vector (images, N, N,
        PAIR_WIDTH), the log chance that both its ends are real, and its logit in the ranking."""
        objects = self.word(LABEL_GAIN * labels) + self.place(places)
        objects = objects + self.appearance(APPEARANCE_GAIN * appearances)
        # Objects without a box are partly made up in training, so they are no context for others.
        scene = (self.scene(objects) * places[..., -1:] * scores[..., None]).amax(dim=1)
        around = scene[:, None].expand_as(objects)
        objects = self.context(torch.cat([objects, around, objects * around], dim=-1))
        subject, left, object_, right = self.ends(objects).split(PAIR_WIDTH, dim=-1)
        mixed = subject[:, :, None] + object_[:, None] + left[:, :, None] * right[:, None]
        pairs = self.pair(mixed + self.geometry(geometry))
        trust = scores.clamp(min=LEAST_SCORE).log()
        real = trust[:, :, None] + trust[:, None]
        return self.opening(scene), pairs, real, self.ranking(pairs)[..., 0] + USUAL_LOGIT

    @staticmethod
    def example_inputs() -> Inputs:
        return {
            "labels": (torch.zeros(1, 3, EMBEDDING_WIDTH), {1: "objects"}),
            "places": (torch.zeros(1, 3, PLACE_FEATURES), {1: "objects"}),
            "scores": (torch.ones(1, 3), {1: "objects"}),
            "appearances": (torch.zeros(1, 3, APPEARANCE_WIDTH), {1: "objects"}),
            "geometry": (torch.zeros(1, 3, 3, PAIR_FEATURES), {1: "objects", 2: "objects"}),
        }


class Decoder(nn.Module):
    """Each step reads the last relation, attends to a subject and an object, and names their link.

    The row after the last predicate stands for none, or for one that it does not know.
    """

    def __init__(self, predicates: int) -> None:
        super().__init__()
        self.said = nn.Embedding(predicates + 1, PAIR_WIDTH)
        nn.init.normal_(self.said.weight, std=0.1)
        self.lstm = nn.LSTM(PAIR_WIDTH, STATE_WIDTH, batch_first=True)
        self.query = nn.Linear(STATE_WIDTH, PAIR_WIDTH)
        self.stop = nn.Linear(STATE_WIDTH, 1)
        self.topic = nn.Linear(STATE_WIDTH, PAIR_WIDTH)
        self.predicate = _perceptron(PAIR_WIDTH, PAIR_WIDTH, predicates)

    def read(
        self, last: Tensor, predicates: Tensor, state: tuple[Tensor, Tensor] | None = None
    ) -> tuple[Tensor, tuple[Tensor, Tensor]]:
        """The vectors (B, T, PAIR_WIDTH) and predicates (B, T) of relations -> (B, T, ·)."""
        hidden, state = self.lstm(last + self.said(predicates), state)
        assert state is not None
        return hidden, state

    def attend(
        self, hidden: Tensor, pairs: Tensor, real: Tensor, open_: Tensor
    ) -> tuple[Tensor, Tensor]:
        """Log weights of each subject and then of stopping (B, T, N + 1), and of each object given
        the subject (B, T, N, N). Only the pairs where `open_` (B, T, N, N) is 1 may be chosen.

        A subject draws attention by the objects that it could be related to.
        """
        matches = self.query(hidden) @ pairs.flatten(1, 2).transpose(1, 2)
        energies = matches.reshape_as(open_) + real[:, None] + CLOSED * (1 - open_)
        objects = functional.log_softmax(energies, dim=-1)
        subjects = torch.cat([_log_sum(energies), self.stop(hidden)], dim=-1)
        return functional.log_softmax(subjects, dim=-1), objects

    def name(self, hidden: Tensor, pairs: Tensor) -> Tensor:
        """Log chances of the predicates of some pairs. (B, T, ·), (B, M, ·) -> (B, T, M, ·)."""
        logits = self.predicate(pairs[:, None] + self.topic(hidden)[:, :, None])
        return functional.log_softmax(logits, dim=-1)

    def forward(
        self,
        last: Tensor,
        predicates: Tensor,
        states: Tensor,
        pairs: Tensor,
        real: Tensor,
        open_pairs: Tensor,
        asked: Tensor,
    ) -> tuple[Tensor, Tensor, Tensor, Tensor]:
        """One step for each of K sequences about one photo. `states` is (2, K, ·)."""
        hidden, state = self.read(last[:, None], predicates[:, None], (states[:1], states[1:]))
        hidden = hidden.transpose(0, 1)
        subjects, objects = self.attend(hidden, pairs, real, open_pairs[None])
        return subjects[0], objects[0], self.name(hidden, asked[None])[0], torch.cat(state)

    @staticmethod
    def example_inputs() -> Inputs:
        square = {1: "objects", 2: "objects"}
        return {
            "last": (torch.zeros(2, PAIR_WIDTH), {0: "sequences"}),
            "predicates": (torch.zeros(2, dtype=torch.int64), {0: "sequences"}),
            "states": (torch.zeros(2, 2, STATE_WIDTH), {1: "sequences"}),
            "pairs": (torch.zeros(1, 3, 3, PAIR_WIDTH), square),
            "real": (torch.zeros(1, 3, 3), square),
            "open_pairs": (torch.ones(2, 3, 3), {0: "sequences", **square}),
            "asked": (torch.zeros(5, PAIR_WIDTH), {0: "candidates"}),
        }


class KeyNetwork(nn.Module):
    def __init__(self, predicates: int) -> None:
        super().__init__()
        self.encoder = ObjectEncoder()
        self.decoder = Decoder(predicates)


def _perceptron(inputs: int, hidden: int, outputs: int) -> nn.Module:
    return nn.Sequential(nn.Linear(inputs, hidden), nn.GELU(), nn.Linear(hidden, outputs))


def _log_sum(energies: Tensor) -> Tensor:
    """`logsumexp` over the last axis, whose export overflows."""
    top = energies.amax(dim=-1, keepdim=True).detach()
    return (energies - top).exp().sum(dim=-1).log() + top[..., 0]


def key_loss(network: KeyNetwork, batch: Mapping[str, Tensor]) -> Tensor:
    """At each step, the decoder should attend to the pairs not yet said, and to stopping, in
    proportion to their weights. It is told the batch's sequence, not its own choices."""
    opening, pairs, real, ranking = network.encoder(
        **{name: batch[name] for name in ObjectEncoder.example_inputs()}
    )
    decoder, open_, weights = network.decoder, batch["open"], batch["weights"]
    predicates, (images, steps, size, _) = batch["predicates"], open_.shape
    subjects, objects = batch["targets"].unbind(dim=-1)
    flat = subjects * size + objects
    wanted = pairs.flatten(1, 2).take_along_dim(flat[..., None], dim=1)

    unknown = decoder.said.num_embeddings - 1
    hidden, _ = decoder.read(
        torch.cat([opening[:, None], wanted[:, : steps - 1]], dim=1),
        functional.pad(predicates[:, : steps - 1], (1, 0), value=unknown),
    )
    first, second = decoder.attend(hidden, pairs, real, open_)
    chosen = (first[..., :-1, None] + second).flatten(2).take_along_dim(flat[:, None], dim=2)
    named = decoder.name(hidden, wanted)
    true_name = named.take_along_dim(predicates.clamp(max=unknown - 1)[:, None, :, None], dim=3)
    naming = torch.lerp(true_name[..., 0], named.mean(dim=3), PREDICATE_SMOOTHING)
    chosen = chosen + PREDICATE_WEIGHT * naming * (predicates < unknown)[:, None]

    step = torch.arange(steps)
    left = weights[:, None] * (torch.arange(weights.shape[1]) >= step[:, None])
    stop = batch["stop_weight"].expand(-1, steps)
    entropy = -((left * chosen).sum(dim=2) + stop * first[..., -1]) / (left.sum(dim=2) + stop)
    counted = (step <= (weights > 0).sum(dim=1, keepdim=True)) * STEP_DECAY**step

    matters = torch.zeros(images, size * size).scatter_add(1, flat, (weights > 0).float())
    ranked = functional.binary_cross_entropy_with_logits(
        ranking, matters.reshape_as(ranking), open_[:, 0] * real.exp(), reduction="sum"
    )
    return ((entropy * counted).sum() + RANKING_WEIGHT * ranked) / images
