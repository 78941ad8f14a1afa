"""Where things of each kind are usually found. Other labels are placed by the photo alone."""

from dataclasses import dataclass
from typing import Literal

from scenelens.vocabulary import plain

Role = Literal["ground", "backdrop", "part", "furniture", "hung", "walker", "thing"]


@dataclass(frozen=True)
class Habit:
    """Things are put on a `top`, but an `upright` one neither on a soft top nor on a wall.

    Furniture is up to `reach` metres deep, and its back is at least `back` metres high.
    """

    role: Role = "thing"
    top: Literal["hard", "soft"] | None = None
    upright: bool = False
    reach: float = 0.0
    back: float | None = None


_HABITS = {
    "floor, ground, street, road, sidewalk, grass, field, dirt, sand, beach, snow, rug, "
    "carpet": Habit("ground", "hard"),
    "water, wave": Habit("ground"),
    "wall, ceiling, sky, cloud, mountain, hill, building, house, tower, roof, bridge, "
    "stairs": Habit("backdrop"),
    "face, head, hair, hand, arm, leg, tail, wing, wheel, engine, shirt, jacket, coat, sweater, "
    "suit, dress, wetsuit, pants, jeans, shorts, shoe, sock, glove, hat, helmet, glasses, "
    "sunglasses, tie, watch, faucet": Habit("part"),
    "bed": Habit("furniture", "soft", reach=2.4, back=0.55),
    "couch, sofa": Habit("furniture", "soft", reach=1.4, back=0.65),
    "chair, armchair, stool, bench": Habit("furniture", "soft", reach=0.8),
    "table, desk, counter, dresser, nightstand": Habit("furniture", "hard", reach=1.0),
    "refrigerator, fridge, oven, stove, toilet, wardrobe, bookcase, bookshelf, trash can": Habit(
        "furniture", reach=1.0
    ),
    # These stand on the floor in one room and hang on the wall in the next.
    "shelf, cabinet": Habit(top="hard", reach=0.9),
    "plate, tray": Habit(top="hard"),
    "lamp, plant, tree, flower, vase, bottle, cup, glass, bowl, pot, sink": Habit(upright=True),
    "window, door, mirror, picture, painting, poster, curtain, whiteboard": Habit("hung"),
    "person, man, woman, child, bicycle, motorcycle, car, van, truck, bus": Habit("walker"),
}
_BY_NAME = {name: habit for names, habit in _HABITS.items() for name in names.split(", ")}


def habit_of(label: str | None) -> Habit:
    """A `coffee table` has the habit of a `table`."""
    name = plain(label or "")
    return _BY_NAME.get(name) or _BY_NAME.get(name.rpartition(" ")[2], Habit())
