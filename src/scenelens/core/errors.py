"""The errors that Scenelens raises. Each message names the input, the cause and the way out."""

from importlib.util import find_spec


class ScenelensError(Exception):
    """Base of every error that a caller is expected to handle."""


class InputError(ScenelensError, ValueError):
    """A photo, a box file, a scene or an option cannot be used."""


class ModelError(ScenelensError):
    """Weights or a model folder are missing, damaged or made for another version."""


def require_extra(
    extra: str, purpose: str, *modules: str, error: type[ScenelensError] = InputError
) -> None:
    """Refuse with the install command, unless the extra's `modules` are there."""
    if not all(map(find_spec, modules)):
        raise error(f'{purpose} needs an extra. In a clone, run: pip install ".[{extra}]"')
