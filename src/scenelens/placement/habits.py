"""Where things of each kind are usually found. Other labels are placed by the photo alone."""

from dataclasses import dataclass
from typing import Literal

Role = Literal["ground", "backdrop", "part", "furniture", "hung", "walker", "thing"]


@dataclass(frozen=True)
class Habit:
    """A `bearer` has a top to put things on. Furniture is up to `reach` metres deep."""

    role: Role = "thing"
    bearer: bool = False
    reach: float = 0.0


_HABITS = {
    "floor, ground, street, road, sidewalk, grass, field, dirt, sand, beach, snow, water, wave, "
    "rug, carpet": Habit("ground", bearer=True),
    "wall, ceiling, sky, cloud, mountain, hill, building, house, tower, roof, bridge, "
    "stairs": Habit("backdrop"),
    "face, head, hair, hand, arm, leg, tail, wing, wheel, engine, shirt, jacket, coat, sweater, "
    "suit, dress, wetsuit, pants, jeans, shorts, shoe, sock, glove, hat, helmet, glasses, "
    "sunglasses, tie, watch, faucet": Habit("part"),
    "bed": Habit("furniture", bearer=True, reach=2.3),
    "couch, sofa, table, desk": Habit("furniture", bearer=True, reach=1.2),
    "chair, armchair, stool, bench, counter, dresser, nightstand": Habit(
        "furniture", bearer=True, reach=0.9
    ),
    "refrigerator, fridge, oven, stove, toilet, wardrobe, bookcase, bookshelf, trash can": Habit(
        "furniture", reach=1.0
    ),
    # These stand on the floor in one room and hang on the wall in the next.
    "shelf, cabinet": Habit(bearer=True, reach=0.9),
    "plate, tray": Habit(bearer=True),
    "window, door, mirror, picture, painting, poster, curtain, whiteboard": Habit("hung"),
    "person, man, woman, child, bicycle, motorcycle, car, van, truck, bus": Habit("walker"),
}
_BY_NAME = {name: habit for names, habit in _HABITS.items() for name in names.split(", ")}


def habit_of(label: str | None) -> Habit:
    """A `coffee table` has the habit of a `table`."""
    name = (label or "").lower()
    return _BY_NAME.get(name) or _BY_NAME.get(name.rpartition(" ")[2], Habit())
