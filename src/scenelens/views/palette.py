"""Okabe and Ito's colours, which people with colour blindness can tell apart.

All of them take black text.
"""

import itertools

from scenelens.scene import Scene

ORANGE, SKY_BLUE, GREEN, PURPLE, VERMILION = "#E69F00", "#56B4E9", "#009E73", "#CC79A7", "#D55E00"
COLOURS = (ORANGE, SKY_BLUE, GREEN, PURPLE, VERMILION)
ROOM_COLOUR = "#F0E442"


def object_colours(scene: Scene) -> list[str]:
    """One for each object. Those with the same label share it."""
    labels = dict.fromkeys(each.label for each in scene.objects)
    colours = dict(zip(labels, itertools.cycle(COLOURS), strict=False))
    return [colours[each.label] for each in scene.objects]
