"""What captions say of a photo's boxes: their colours, their actions, and the verbs between them.

Flickr's phrases are linked to boxes. Any other noun is taken to mean the one large box of its name,
which may be that of the surroundings, such as grass.
"""

import json
import re
import tomllib
from collections import defaultdict
from dataclasses import dataclass, field, replace
from functools import cached_property
from itertools import pairwise
from pathlib import Path

import numpy as np
from photo_sets import ANNOTATIONS, Shot, shots
from recipe import Recipe
from safetensors.numpy import load_file
from tqdm import tqdm

from scenelens.core.boxes import areas, greedy_nms, iou
from scenelens.media import read_photo
from scenelens.objects import attributes
from scenelens.objects.outlines import TOLERANCE, Segmenter
from scenelens.relations import verbs
from scenelens.relations.inputs import appearances
from scenelens.runtime.labels import LabelCoder
from scenelens.scene.instances import Instances, column
from scenelens.scene.outlines import mask_to_outline
from scenelens.vocabulary import meaning
from scenelens.vocabulary.meanings import singular

WORDS = tomllib.loads(Path(__file__).with_name("caption_words.toml").read_text())
COLOUR_OF, VERB_OF, PREDICATE_OF = (
    {word: entry.split("/")[0] for entry in WORDS[kind] for word in entry.split("/")}
    for kind in ("colours", "verbs", "predicates")
)
COLOURS, PREDICATES = (tuple(dict.fromkeys(x.values())) for x in (COLOUR_OF, PREDICATE_OF))
ACTIONS = tuple(WORDS["actions"])
# How many photos of each set are used: those whose captions say most.
PHOTOS = {"flickr": 3200, "coco_people": 1100}
MOST_BOXES = 12
# Of several boxes with one name, a noun means the largest if it is this many times the next.
DOMINANCE = 2.0
DETERMINERS = {"a", "an", "the", "some", "his", "her", "its", "their", "two"}
LONGEST_PHRASE = 4
LINKING = {word for predicate in PREDICATE_OF for word in predicate.split()[1:]}
LINKING |= {"near", "next", "to", "by", "of", "behind", "under", "beside", "while", "as", "for"}


@dataclass(frozen=True)
class Mention:
    """Words `start` to `end` of a caption, and the rows of the boxes that they stand for."""

    start: int
    end: int
    rows: tuple[int, ...]
    acts: bool


@dataclass
class Facts:
    """By row of the boxes. `named` has, for each caption, the rows of each phrase in its order."""

    colours: set[tuple[int, str]] = field(default_factory=set)
    actions: set[tuple[int, str]] = field(default_factory=set)
    verbs: set[tuple[int, int, str]] = field(default_factory=set)
    named: list[list[tuple[int, ...]]] = field(default_factory=list)


@dataclass(frozen=True, eq=False)
class Captioned:
    """`relations` are V-COCO's, between the ids of annotations."""

    shot: Shot
    captions: list[dict]
    relations: list[tuple[int, int, str]]

    @cached_property
    def annotated(self) -> Instances:
        labels = [meaning(each["label"]).name or each["label"] for each in self.shot.annotations]
        boxes = self.shot.boxes() * (self.shot.size * 2)
        return Instances.from_arrays(self.shot.size, labels, np.ones(len(labels)), boxes)

    def facts(self, instances: Instances) -> Facts:
        """`instances` are the annotated ones, and may go on with others."""
        rows = {each["id"]: row for row, each in enumerate(self.shot.annotations)}
        facts = Facts(verbs={(rows[s], rows[o], verb) for s, o, verb in self.relations})
        for caption in self.captions:
            words = list(re.finditer(r"[a-z]+", caption["caption"].lower()))
            starts, mentions = [each.start() for each in words], []
            for link in caption.get("links", ()):
                ends = tuple(rows[each] for each in link["ids"])
                span = np.searchsorted(starts, link["span"]).tolist()
                mentions.append(Mention(*span, ends, meaning(instances.labels[ends[0]]).acts))
            text = [each[0] for each in words]
            mentions += _nouns(text, mentions, instances)
            _read(text, sorted(mentions, key=lambda each: each.start), instances, facts)
        return facts


def _nouns(words: list[str], linked: list[Mention], instances: Instances) -> list[Mention]:
    """The phrases outside the linked ones that end in a known noun."""
    taken = {place for each in linked for place in range(each.start, each.end)}
    found, size = [], areas(instances.boxes)
    for end in range(len(words), 0, -1):
        means = meaning(" ".join(words[max(end - 2, 0) : end]).removeprefix("of "))
        is_verb = words[end - 1] in VERB_OF and words[end - 2] not in DETERMINERS
        if end - 1 in taken or not means.name or is_verb or words[end - 1] == "of":
            continue
        start = end - 1
        while start and end - start < LONGEST_PHRASE and words[start] not in DETERMINERS:
            before = words[start - 1]
            joins = before == "and" and words[start] in COLOUR_OF
            if start - 1 in taken or before in VERB_OF or before in LINKING:
                break
            if before == "and" and not joins:
                break
            start -= 1
        taken.update(range(start, end))
        rows = [row for row in np.argsort(-size) if _is_named(instances.labels[row], means.lineage)]
        alone = len(rows) == 1 or (rows and size[rows[0]] >= DOMINANCE * size[rows[1]])
        one = singular(words[end - 1]) == words[end - 1] or len(rows) == 1
        found.append(Mention(start, end, (int(rows[0]),) if alone and one else (), means.acts))
    return found


def _is_named(label: str, lineage: tuple[str, ...]) -> bool:
    name = meaning(label).name
    return name in lineage[:2] or (name, lineage[0]) == ("grass", "field")


def _read(words: list[str], mentions: list[Mention], instances: Instances, facts: Facts) -> None:
    facts.named.append([each.rows for each in mentions])
    for each in mentions:
        colours = {COLOUR_OF[x] for x in words[each.start : each.end] if x in COLOUR_OF}
        if len(each.rows) == 1 or len(colours) == 1:
            facts.colours |= {(row, colour) for row in each.rows for colour in colours}
    if not (mentions and mentions[0].acts and mentions[0].start == 0):
        return
    # Verbs speak of the caption's subject until it names someone else.
    subjects = mentions[0].rows
    for last, each in pairwise([*mentions, Mention(len(words), len(words), (), True)]):
        between = [VERB_OF.get(word, word) for word in words[last.end : each.start]]
        facts.actions |= {(row, word) for row in subjects for word in between if word in ACTIONS}
        verb = PREDICATE_OF.get(" ".join(between[-2:])) or PREDICATE_OF.get("".join(between[-1:]))
        if verb and len(each.rows) == 1 and each.rows[0] not in subjects:
            means = meaning(instances.labels[each.rows[0]])
            if verb == "riding" and means.is_surroundings:
                verb = "surfing on" if means.role == "water" else "riding along"
            if len(subjects) == 1 or means.is_surroundings:
                facts.verbs |= {(row, each.rows[0], verb) for row in subjects}
        if each.acts:
            break


def captioned(recipe: Recipe) -> list[Captioned]:
    found = []
    for name, count in PHOTOS.items():
        data = json.loads((recipe.data / ANNOTATIONS[name][0]).read_bytes())
        files = {each["id"]: each["file_name"] for each in data["images"]}
        names = {each["id"]: each["name"] for each in data["rel_categories"]}
        captions, relations = defaultdict(list), defaultdict(list)
        for each in data["captions"]:
            captions[files[each["image_id"]]].append(each)
        for each in data["rel_annotations"]:
            if verb := PREDICATE_OF.get(names[each["predicate_id"]]):
                ends = each["subject_id"], each["object_id"]
                relations[files[each["image_id"]]].append((*ends, verb))
        photos = [
            Captioned(shot, captions[shot.path.name], relations[shot.path.name])
            for shot in shots(recipe, name)
            if shot.annotations
        ]
        found += sorted(photos, key=_worth, reverse=True)[:count]
    return sorted(found, key=_worth, reverse=True)


def _worth(photo: Captioned) -> float:
    words = {word for each in photo.captions for word in each["caption"].lower().split()}
    told = 2 * len(photo.relations) + len(words & {*COLOUR_OF}) + len(words & {*VERB_OF}) / 2
    return told + 3 * photo.shot.file("enc").exists()


class Examples:
    """For each photo, the heads' inputs and targets, which are computed once and kept."""

    def __init__(self, recipe: Recipe) -> None:
        self._segmenter = Segmenter(recipe.model, recipe.runtime)
        self._labels = LabelCoder(recipe.model, recipe.runtime)

    def __call__(self, photo: Captioned) -> dict[str, np.ndarray]:
        if not photo.shot.file("told").exists():
            photo.shot.store("told", **self._computed(photo))
        return load_file(photo.shot.file("told"))

    def _computed(self, captioned: Captioned) -> dict[str, np.ndarray]:
        photo, features = read_photo(captioned.shot.path, 640), captioned.shot.load()
        surroundings, instances = self._segmenter.surroundings(features), captioned.annotated
        boxes = np.reshape([mask.box() for mask in surroundings.values()], (-1, 4)) * photo.extent
        instances = instances.joined(
            Instances.from_arrays(instances.size, [*surroundings], np.ones(len(boxes)), boxes)
        )
        # Surroundings that are annotated stand once.
        mapped = np.array([meaning(label).is_surroundings for label in instances.labels])
        twice = (iou(instances.boxes, instances.boxes) > 0.6) & mapped & mapped[:, None]
        twice[:, : len(captioned.annotated)] = False
        instances = instances[greedy_nms(twice)]

        facts = captioned.facts(instances)
        told = {row for row, _ in facts.colours | facts.actions}
        told |= {row for *ends, _ in facts.verbs for row in ends}
        apart = [meaning(label).role not in ("part", "worn") for label in instances.labels]
        order = np.argsort(-areas(instances.boxes))
        rows = np.array(sorted(told | {*order[np.array(apart)[order]][:MOST_BOXES]}), int)
        instances = self._labels.embedded(instances[rows])
        masks = self._segmenter.masks(
            photo, features, instances.normalized_boxes, [*instances.labels], surroundings
        )
        outlines = (mask_to_outline(x.chances, x.frame * photo.extent, TOLERANCE) for x in masks)
        instances = replace(instances, outlines=column(outlines))

        pairs = np.argwhere(~np.eye(len(rows), dtype=bool))
        pairs = pairs[verbs.may_act_on(instances, pairs)]
        inputs = attributes.inputs(instances, photo, features)
        inputs |= verbs.inputs(instances, features, pairs)
        inputs["appearances"] = appearances(features, instances.normalized_boxes)
        targets = {
            "colours": [[(row, x) in facts.colours for x in COLOURS] for row in rows],
            "actions": [[(row, x) in facts.actions for x in ACTIONS] for row in rows],
            "verbs": [[(s, o, x) in facts.verbs for x in PREDICATES] for s, o in rows[pairs]],
            "coloured": list(map(attributes.has_colours, instances.labels)),
            "acts": [meaning(label).acts for label in instances.labels],
            "named": [[any(row in x for x in each) for each in facts.named] for row in rows],
        }
        stored = {name: each.astype(np.float16) for name, each in inputs.items()}
        stored |= {name: np.array(each, bool) for name, each in targets.items()}
        stored["verbs"] = stored["verbs"].reshape(-1, len(PREDICATES))
        stored["names"] = np.frombuffer("\n".join(instances.labels).encode(), np.uint8)
        return stored | {"pairs": pairs, "boxes": instances.normalized_boxes, "rows": rows}


if __name__ == "__main__":
    recipe = Recipe.from_command_line(__doc__)
    examples = Examples(recipe)
    for each in tqdm(captioned(recipe)):
        examples(each)
