"""Which of a scene's objects and relations are worth a reader's time."""

import math
from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from scenelens.pipeline.description.grammar import head, is_english, words
from scenelens.scene import ObjectId, Relation, SceneObject
from scenelens.vocabulary import plain

# A label is looked up in these by its last word. Any other label is a thing that a photo is of.
BACKDROP = words("ceiling cloud floor ground sky wall")
SCENERY = BACKDROP | words(
    "beach building bush dirt door fence field grass hill mountain pole post road rock sand "
    "sidewalk snow street tree water wave window"
)
PARTS = words("engine face hair hand head roof tail wheel wing")
WORN = words(
    "coat dress glasses glove hat helmet jacket jeans pants shirt shoe shorts sock suit sunglasses "
    "sweater watch wetsuit"
)
# What lies on these is smaller than they are, and matters more.
SUPPORTS = words("cabinet counter desk plate shelf table")
# A detector finds these in any reflection, or in the photo's own frame.
FRAMES = words("mirror picture")
# How much the size of each counts, beside that of a thing. The first that fits applies.
WEIGHTS = ((PARTS | WORN, 0.02), (BACKDROP, 0.06), (SCENERY | FRAMES, 0.17), (SUPPORTS, 0.4))
# A reader cannot see scores, so a sentence needs more than a list does. Each object that it names
# may make it false, so the lower score is only for the main ones, and for scenery, whose
# scores are low because its boxes are loose.
SURE_OBJECT, LIKELY_OBJECT = 0.8, 0.55
# Someone far behind a portrait does not make it a photo of two people.
LEAST_AREA_SHARE = 0.04


@dataclass(frozen=True)
class Topic:
    """The objects of one label that a reader would count. `score` is that of the surest."""

    noun: str
    ids: tuple[ObjectId, ...]
    score: float
    prominence: float


def topics(objects: Sequence[SceneObject]) -> list[Topic]:
    """The most prominent first."""
    groups = defaultdict(list)
    for each in objects:
        groups[noun_of(each)].append(each)
    found = [_topic(noun, group) for noun, group in groups.items()]
    return sorted(found, key=lambda topic: -topic.prominence)


def _topic(noun: str, objects: Sequence[SceneObject]) -> Topic:
    weights = [_area(each) * each.score**2 for each in objects]
    least = LEAST_AREA_SHARE * _area(objects[weights.index(max(weights))])
    near = sorted((each for each in objects if _area(each) >= least), key=lambda x: -x.score)
    # Scores are chances, so their sum is the number to expect.
    many = sum(each.score for each in near) >= 1.5
    weight = next((value for kind, value in WEIGHTS if head(noun) in kind), 1.0)
    ids = tuple(each.id for each in (near if many else near[:1]))
    return Topic(noun, ids, near[0].score, weight * math.sqrt(sum(weights)))


def _area(thing: SceneObject) -> float:
    x0, y0, x1, y1 = thing.box
    return (x1 - x0) * (y1 - y0)


def noun_of(thing: SceneObject) -> str:
    return plain(thing.label or "") or "object"


def is_scenery(noun: str) -> bool:
    return head(noun) in SCENERY


def is_support(noun: str) -> bool:
    return head(noun) in SUPPORTS


def is_detail(noun: str) -> bool:
    return any(head(noun) in kind for kind in (PARTS, WORN, BACKDROP))


def is_nameable(noun: str, score: float, *, main: bool) -> bool:
    return score >= (LIKELY_OBJECT if main or is_scenery(noun) else SURE_OBJECT)


def is_telling(relation: Relation, objects: Mapping[ObjectId, SceneObject]) -> bool:
    """Not so `person has hair` or `sky above dog`, nor what English grammar cannot join."""
    ends = [head(noun_of(objects[end])) for end in (relation.subject, relation.object)]
    if any(end in PARTS for end in ends) and not relation.predicate.endswith("ing"):
        return False
    dull = ends[0] in BACKDROP or all(end in SCENERY for end in ends)
    return is_english(relation.predicate) and not dull
