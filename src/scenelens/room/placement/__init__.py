"""Where objects are: what they rest on, and their positions in metres."""

from scenelens.room.placement.depth import placed
from scenelens.room.placement.supports import find_placements

__all__ = ["find_placements", "placed"]
