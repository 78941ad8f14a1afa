"""How well a list of key relations agrees with the pairs that matter in a photo."""

from collections.abc import Collection, Hashable, Sequence

RANKS = (1, 5)


def agreement(listed: Sequence[Hashable], truth: Collection[Hashable]) -> dict[str, float]:
    """In percent, of the first k that are listed: P@k is the share of them that are true, and R@k
    the share of the true ones that are among them. An empty list scores 0."""
    hits = {k: [each in truth for each in listed[:k]] for k in RANKS}
    precisions = {f"P@{k}": 100 * sum(found) / max(len(found), 1) for k, found in hits.items()}
    return precisions | {f"R@{k}": 100 * sum(found) / len(truth) for k, found in hits.items()}
