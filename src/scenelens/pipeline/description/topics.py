"""Which of a scene's objects are worth a reader's time."""

import math
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass

from scenelens.scene import ObjectId, Scene, SceneObject
from scenelens.vocabulary.meanings import Meaning, meaning, plain

# A reader cannot see scores, so a sentence needs more than a list does. Each object that it names
# may make it false, so the lower score is only for what it is about, and for that thing's partner.
SURE, LIKELY = 0.6, 0.45
# A long vanity is often boxed in two parts, so a plural needs more.
SURE_SECOND = 0.8
# Someone far behind a portrait does not make it a photo of two people.
LEAST_AREA_SHARE = 0.2
# How much a thing's size counts by its role, beside that of any other thing.
ROLE_WEIGHTS = {
    "person": 2.2, "animal": 2.6, "vehicle": 1.5, "food": 1.5, "fixture": 1.1, "furniture": 0.8,
    "scenery": 0.3, "landscape": 0.3, "water": 0.3, "ground": 0.15,
    "worn": 0.05, "part": 0.02, "backdrop": 0.02,
}  # fmt: skip
# What lies on a table or a plate is smaller than it is, and matters more. What hangs on a
# wall or decorates a room tells little of it.
SUPPORT_WEIGHT, DECOR_WEIGHT = 0.6, 0.35


@dataclass(frozen=True)
class Topic:
    """The `members` of one noun that a reader would count, the most prominent first.

    The scene has so many `others`. `prominence` is about its share of the photo's side.
    """

    noun: str
    members: tuple[SceneObject, ...]
    others: int = 0
    prominence: float = 0.0

    @property
    def ids(self) -> set[ObjectId]:
        return {each.id for each in self.members}

    @property
    def score(self) -> float:
        return max(each.score for each in self.members)

    @property
    def meaning(self) -> Meaning:
        return meaning(self.noun)

    @property
    def is_detail(self) -> bool:
        return self.meaning.role in ("part", "worn", "backdrop") or self.meaning.name == "floor"

    @property
    def is_scenery(self) -> bool:
        return self.meaning.is_surroundings or self.meaning.role == "scenery"


def topics(scene: Scene) -> list[Topic]:
    """The most prominent first."""
    groups = defaultdict(list)
    for each in scene.objects:
        groups[noun_of(each)].append(each)
    found = [_topic(noun, group, scene.width * scene.height) for noun, group in groups.items()]
    return sorted(found, key=lambda topic: -topic.prominence)


def _topic(noun: str, objects: Sequence[SceneObject], photo_area: float) -> Topic:
    first, *others = sorted(objects, key=lambda each: -area(each) * each.score**2)
    least = LEAST_AREA_SHARE * area(first)
    sure = SURE if meaning(noun).acts or meaning(noun).role == "scenery" else SURE_SECOND
    members = first, *(each for each in others if area(each) >= least and each.score >= sure)
    covered = sum(area(each) * each.score**2 for each in members) / photo_area
    return Topic(noun, members, len(objects) - len(members), _weight(noun) * math.sqrt(covered))


def _weight(noun: str) -> float:
    means = meaning(noun)
    if means.is_a("building"):
        return 1.0 if means.role == "thing" else 0.5
    if means.rests == "wall" or means.is_a("potted plant", "textile", "faucet"):
        return DECOR_WEIGHT
    if means.top == "hard" and means.rests != "flat":
        return SUPPORT_WEIGHT
    return ROLE_WEIGHTS.get(means.role, 1.0)


def area(thing: SceneObject) -> float:
    x0, y0, x1, y1 = thing.box
    return (x1 - x0) * (y1 - y0)


def noun_of(thing: SceneObject) -> str:
    """A breed is guessed from too little to be published, unless it was supplied."""
    if thing.score < 1 and "dog" in thing.broader:
        return "dog"
    return plain(thing.label or "") or "object"
