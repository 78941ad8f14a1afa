"""Cross-entropy of the decoder's choices, and of the pair ranking."""

from collections.abc import Mapping

import torch
from torch import Tensor
from torch.nn import functional

from scenelens.training.key_relations.network import KeyNetwork, ObjectEncoder

PREDICATE_WEIGHT = 0.3
PREDICATE_SMOOTHING = 0.1
RANKING_WEIGHT = 0.15
# Users read the first key relation most, so each step counts this share of the one before it.
STEP_DECAY = 0.6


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
