"""Thresholds that follow a model's own, since one model's scores run higher than another's."""


def at_odds(chance: float, factor: float) -> float:
    """The chance whose odds are `factor` times those of `chance`."""
    return factor * chance / (1 + (factor - 1) * chance)
