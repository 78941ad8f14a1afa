"""What a scene should hold, and the switches that give each published relation network."""

from collections.abc import Collection
from dataclasses import dataclass, replace
from numbers import Integral, Real
from typing import Literal, get_args

from scenelens.core.errors import InputError

RoomMode = Literal["auto", "always", "never"]
Sampling = Literal["coarse", "fine", "dense"]
# The groups of cues that score a room's box.
CUE_GROUPS = ("LM", "GC", "DP", "NV", "PW")
Precision = Literal["auto", "fp32", "int8"]
Profile = Literal["fast", "balanced", "accurate"]
# Only DETR under `accurate` looks at more than about 640x480 pixels.
WORKING_SIDE, ACCURATE_SIDE = 640, 768
MOST_WORDS, LONGEST_WORD = 200, 60
# Each part of a scene, and the parts that it is made from.
TASKS = {
    "objects": (),
    "relations": ("objects",),
    "key_relations": ("relations",),
    "place": (),
    "description": ("key_relations", "place"),
    "camera": (),
    "room": ("camera",),
    "placements": ("relations", "room"),
}


@dataclass(frozen=True)
class Listing:
    """Which of the objects and relations that the networks hold possible are listed.

    A list for `reading` says each thing once. One for `recall` keeps rival names and converses.
    """

    mode: Literal["reading", "recall"] = "reading"
    min_score: float | None = None
    max_relations: int = 15
    find: tuple[str, ...] = ()

    def threshold(self, default: float) -> float:
        return default if self.min_score is None else self.min_score


FOR_READING, FOR_RECALL = Listing(), Listing("recall", min_score=0)


@dataclass(frozen=True, kw_only=True)
class Options:
    """`room="auto"` fits a room only to photos that show one.

    `min_score` applies to objects and relations. Unset, each has a threshold that suits reading.
    At 0, rival names and converse relations stay too, as recall and AP are measured with them.

    `find` has words or short phrases to look for, besides the objects that are listed anyway.

    `fov` is the degrees across the upright photo's width, in place of its EXIF focal length.
    `camera_height` or `ceiling_height`, in metres above the floor, gives the room its scale.

    `profile` trades the detector's accuracy for speed. `tasks` are the parts of the scene to find,
    with those that they are made from. The rest stays empty.
    """

    room: RoomMode = "auto"
    min_score: float | None = None
    max_relations: int = Listing.max_relations
    find: Collection[str] = ()
    fov: float | None = None
    camera_height: float | None = None
    ceiling_height: float | None = None
    profile: Profile = "balanced"
    tasks: Collection[str] = tuple(TASKS)

    def __post_init__(self) -> None:
        object.__setattr__(self, "tasks", _with_their_needs(self.tasks))
        object.__setattr__(self, "find", _words(self.find))
        if self.find and "objects" not in self.tasks:
            raise InputError("There are words to find, but objects are not among the tasks.")
        if self.profile not in get_args(Profile):
            raise InputError(f"The profile is {self.profile!r}. Give fast, balanced or accurate.")
        if self.room not in get_args(RoomMode):
            raise InputError(f"room is {self.room!r}. Give auto, always or never.")
        if self.min_score is not None and not 0 <= self.min_score <= 1:
            raise InputError(f"The minimum score is {self.min_score}. Give one from 0 to 1.")
        if not isinstance(self.max_relations, Integral) or self.max_relations < 0:
            raise InputError(f"The most relations is {self.max_relations}. Give a count.")
        _check("field of view", self.fov, 5, 150, "degrees")
        _check("camera height", self.camera_height, 0.02, 20, "metres")
        _check("ceiling height", self.ceiling_height, 0.1, 50, "metres")
        if self.ceiling_height and self.ceiling_height <= (self.camera_height or 0):
            raise InputError(
                f"The camera height, {self.camera_height}, is not below the ceiling height, "
                f"{self.ceiling_height}. Give both in metres above the floor."
            )

    @property
    def listing(self) -> Listing:
        mode = (FOR_RECALL if self.min_score == 0 else FOR_READING).mode
        return Listing(mode, self.min_score, self.max_relations, tuple(self.find))

    @property
    def photo_side(self) -> int:
        """A large photo is reduced to this many pixels along its longer side while it is read."""
        return ACCURATE_SIDE if self.profile == "accurate" else WORKING_SIDE


def _with_their_needs(tasks: Collection[str]) -> tuple[str, ...]:
    """Of names, or of one text that lists them."""
    names = tasks.replace(",", " ").split() if isinstance(tasks, str) else tasks
    wanted = {str(name).lower().replace("-", "_") for name in names}
    if not wanted or not wanted <= TASKS.keys():
        raise InputError(f"The tasks are {tasks!r}. Give one or more of: {', '.join(TASKS)}.")
    for name in reversed(TASKS):
        wanted.update(TASKS[name] if name in wanted else ())
    return tuple(name for name in TASKS if name in wanted)


def _words(find: Collection[str]) -> tuple[str, ...]:
    """Of words, or of one text that lists them with commas."""
    given = find.split(",") if isinstance(find, str) else find
    if not (isinstance(given, Collection) and all(isinstance(word, str) for word in given)):
        raise InputError(f"The words to find are {find!r}. Give a list of texts.")
    spaced = (" ".join(word.encode(errors="replace").decode().split()) for word in given)
    words = tuple({word.lower(): word for word in spaced if word}.values())
    if len(words) > MOST_WORDS or any(len(word) > LONGEST_WORD for word in words):
        raise InputError(
            f"Give at most {MOST_WORDS} words to find, of up to {LONGEST_WORD} characters each."
        )
    return words


def _check(name: str, value: object, least: float, most: float, unit: str) -> None:
    if value is not None and not (isinstance(value, Real) and least <= float(value) <= most):
        raise InputError(f"The {name} is {value!r}. Give {unit}, from {least} to {most}.")


Gate = Literal["off", "paper", "full"]
PairFilter = Literal["off", "hard", "soft"]
FrequencyBias = Literal["off", "counted", "trained"]
Task = Literal["predcls", "sgcls", "sgdet"]
Protocol = Literal["motifs", "lu"]
Split = Literal["train", "validation", "test"]


@dataclass(frozen=True)
class Design:
    """Without `context`, the counts alone score a pair.

    `published_training` is that of Neural Motifs and the paper: SGD on 256 pairs an image, at most
    a quarter of them related, and no augmentation.
    """

    context: bool = True
    width: int = 128
    pair_width: int = 256
    object_layers: int = 1
    edge_layers: int = 1
    pixels: bool = True
    union: bool = False
    gate: Gate = "full"
    pair_filter: PairFilter = "soft"
    frequency_bias: FrequencyBias = "off"
    published_training: bool = False


MOTIFS = Design(
    width=512,
    pair_width=4096,
    object_layers=2,
    edge_layers=4,
    union=True,
    gate="off",
    pair_filter="off",
    frequency_bias="trained",
    published_training=True,
)
PRESETS = {
    "ours": Design(),
    "paper": replace(MOTIFS, gate="paper", pair_filter="hard"),
    "motifs": MOTIFS,
    "freq": Design(context=False, gate="off", pair_filter="off", frequency_bias="counted"),
}
