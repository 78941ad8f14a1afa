"""Box and name every cached photo: its true boxes, and the teachers' with a chance of being right.

OWL-ViT proposes boxes, but its scores are low, and lower for some kinds than for others. A logistic
model, fitted where photos have true boxes, turns them and SigLIP's opinion into chances.
"""

import logging
from collections import Counter
from dataclasses import dataclass

import numpy as np
import torch
from photo_sets import Shot, shots
from prompts import FILE, KIND_OF_NAME, KINDS, NAMES, kind_of
from recipe import Recipe
from safetensors.numpy import load_file, save_file
from scipy.special import log_softmax, softmax
from teacher_outputs import Teachers
from torch.nn import functional

from scenelens.core.arrays import Boxes, FloatArray, IntArray, calibrated, sigmoid
from scenelens.core.boxes import areas, containment, greedy_nms, iou
from scenelens.evaluation.detection import MATCH_IOU, Outcomes
from scenelens.objects.sources import COCO_NAMES, Detections, from_detr
from scenelens.vocabulary import UNKNOWN, meaning, meanings, rivalry

logger = logging.getLogger("scenelens.recipes")

LEAST_OWL_LOGIT, KINDS_A_BOX, MOST_CANDIDATES, MOST_OF_A_KIND = -4.4, 3, 130, 14
LEAST_CHANCE = 0.15
OFFSET_PENALTY = 2.0
# Offsets also tell what GQA's annotators care to box. These corrections are chosen by looking.
LEAST_OFFSET, INDOOR_OFFSET = -0.4, 0.4
CORRECTIONS = {
    1.4: ("cabinet",),
    0.7: ("counter", "shelf", "rug", "bed", "ceiling light", "pendant light", "chandelier", "lamp"),
    -0.9: ("ear", "eye", "nose", "neck", "drawer"),
}
# Indoors, OWL-ViT takes the whole room for a house or a shop.
LARGEST_INDOOR_BUILDING = 0.4
DETR_CALIBRATION, DETR_SHARE = (0.96, -2.4), 0.6
# How the teachers' logits add up when they name a box, as fitted on GQA's true boxes.
OWL_WEIGHT, SIGLIP_WEIGHT, SIGLIP_SCALE = 1.5, 0.5, 100
MEAN_SIGLIP_SHARE = 0.25
NAMES_KEPT = 12
IMAGENET_CHANCE = 0.9
RESPELT = {
    **{"tvmonitor": "monitor", "diningtable": "dining table", "pottedplant": "potted plant"},
    **{"cabinet door": "", "refrigerator door": "", "skin": "", "trunk": "", "bottoms": "pants"},
    **{"pumps": "high heel", "flats": "shoe", "loafers": "shoe", "wedges": "shoe", "top": "shirt"},
}
COCO_KINDS = np.array([KINDS.index(kind_of(meaning(x).name)) if x else UNKNOWN for x in COCO_NAMES])
# COCO boxes only dining tables, handbags and potted plants, and no screen that is not a television.
COCO_COMPLETE = set(COCO_KINDS) - {UNKNOWN, KINDS.index("table"), KINDS.index("ball")}
VOC_COMPLETE = {
    KINDS.index(name)
    for name in [
        "airplane",
        "bicycle",
        "bird",
        "boat",
        "bottle",
        "bus",
        "car",
        "cat",
        "chair",
        "cow",
        "dog",
        "horse",
        "motorcycle",
        "person",
        "sheep",
        "couch",
        "train",
    ]
}
COMPLETE = {"coco_people": COCO_COMPLETE, "coco_masks": COCO_COMPLETE, "voc": VOC_COMPLETE}
BOXES_ANY_KIND = ("gqa", "vg")
BY_KIND = np.argsort(KIND_OF_NAME, kind="stable")
KIND_STARTS = np.searchsorted(KIND_OF_NAME[BY_KIND], np.arange(len(KINDS)))
RIVALS = rivalry(KINDS)
IS_A = np.array([[broad in line for line in map(meanings.lineage, NAMES)] for broad in NAMES])
ROW_OF_NAME = {name: row for row, name in enumerate(NAMES)}


@dataclass(frozen=True, eq=False)
class Truth:
    """`names` are rows of NAMES. A box may hold `several` things of its name."""

    boxes: Boxes
    names: IntArray
    several: np.ndarray

    @classmethod
    def of(cls, shot: Shot) -> "Truth":
        labels = [RESPELT.get(each["label"], each["label"]) for each in shot.annotations]
        names = np.array([ROW_OF_NAME.get(_name(label), UNKNOWN) for label in labels], int)
        several = np.array(list(_several(shot)), bool)
        is_stuff = np.array([bool(each.get("stuff")) for each in shot.annotations], bool)
        kept = (names != UNKNOWN) & (areas(shot.boxes()) > 0) & ~is_stuff
        boxes, names, several = shot.boxes()[kept], names[kept], several[kept]
        same = KIND_OF_NAME[names, None] == KIND_OF_NAME[names]
        once = greedy_nms(same & (iou(boxes, boxes) > (0.9 if shot.set in COMPLETE else 0.6)))
        return cls(boxes[once], names[once], several[once])

    @property
    def kinds(self) -> IntArray:
        return KIND_OF_NAME[self.names]


def _name(label: str) -> str:
    """A caption's single word often has another sense than the name that it is loosely like."""
    return meaning(label).name if " " in label else next(iter(meanings.lineage(label)), "")


def _several(shot: Shot) -> list[bool]:
    """Flickr gives each thing of a plural phrase a box if it can. Clothes come as one of a kind."""
    repeats = Counter(str(each.get("phrases")) for each in shot.annotations)
    several = []
    for each in shot.annotations:
        word = each.get("nouns", [each["label"]])[0]
        plural = word in ("people", "group", "crowd") or meanings.singular(word) != word
        name = _name(word)
        plural &= meanings.said(name) == "counted" and not meaning(name).is_surroundings
        several.append(plural and (shot.set != "flickr" or repeats[str(each["phrases"])] == 1))
    return several


def candidates(teachers: Teachers, shot: Shot) -> dict[str, np.ndarray]:
    """OWL-ViT's likeliest boxes and kinds, with the evidence for each."""
    if shot.file("candidates").exists():
        return load_file(shot.file("candidates"))
    boxes, logits = teachers.owl(shot)
    logits = np.maximum.reduceat(logits[:, BY_KIND], KIND_STARTS, axis=1)
    floor = np.partition(logits, -KINDS_A_BOX, axis=1)[:, -KINDS_A_BOX, None]
    least = min(LEAST_OWL_LOGIT, logits.max())
    rows, kinds = np.nonzero((logits >= np.maximum(floor, least)) & (areas(boxes) > 0)[:, None])
    order = np.argsort(-logits[rows, kinds])[: 4 * MOST_CANDIDATES]
    rows, kinds = rows[order], kinds[order]
    same = kinds[:, None] == kinds
    kept = greedy_nms(same & (iou(boxes[rows], boxes[rows]) > MATCH_IOU))
    rank = np.tril(same[np.ix_(kept, kept)], -1).sum(1)
    kept = kept[rank < MOST_OF_A_KIND][:MOST_CANDIDATES]
    rows, kinds, same = rows[kept], kinds[kept], same[np.ix_(kept, kept)]

    distinct, which = np.unique(rows, return_inverse=True)
    siglip = log_softmax(siglip_logits(teachers, teachers.siglip(shot, boxes[distinct])), 1)
    siglip = np.maximum.reduceat(siglip[:, BY_KIND], KIND_STARTS, axis=1)[which, kinds]
    own, boxes, size = logits[rows, kinds], boxes[rows], np.log(areas(boxes[rows])) / 4 + 1
    better, inside = np.tril(same, -1), containment(boxes)
    rival = RIVALS[np.ix_(kinds, kinds)] & ~same & (iou(boxes, boxes) > 0.6)
    evidence = [
        own,
        np.maximum(own + 2, 0),
        own - logits[rows].max(1),
        own - logits.max(0)[kinds],
        np.minimum(own - np.where(rival, own, -9).max(1), 1.5),
        np.full(len(own), np.sort(logits.max(1))[-10:].mean()),
        siglip / 4,
        siglip / 4 * size,
        size,
        size**2,
        np.where(better, inside, 0).max(1),
        np.where(better, inside.T, 0).max(1),
    ]
    found = {"boxes": boxes, "kinds": kinds, "evidence": np.stack(evidence, 1).astype(np.float32)}
    shot.store("candidates", **found)
    return found


def siglip_logits(teachers: Teachers, vectors: FloatArray) -> FloatArray:
    centred = vectors - MEAN_SIGLIP_SHARE * teachers.texts["mean_region"]
    return (
        SIGLIP_SCALE
        * (torch.as_tensor(centred) @ torch.as_tensor(teachers.texts["siglip"]).T).numpy()
    )


def fit_chances(teachers: Teachers, photos: list[Shot]) -> dict[str, FloatArray]:
    """Weights of the evidence, and each kind's offset, which it shares with its broader names.

    GQA boxes only a share of what is there, which is fitted too, by size.
    """
    parts = []
    for shot in photos:
        found, truth = candidates(teachers, shot), Truth.of(shot)
        kinds, overlaps = found["kinds"], iou(found["boxes"], truth.boxes)
        same = overlaps * (kinds[:, None] == truth.kinds)
        hits = Outcomes.of(kinds, found["evidence"][:, 0], same, truth.kinds).hits
        sparse = shot.set in BOXES_ANY_KIND
        judged = sparse | np.isin(kinds, [*COCO_COMPLETE])
        parts.append(
            (found["evidence"][judged], kinds[judged], hits[judged], judged[judged] & sparse)
        )
    evidence, kinds, hits, sparse = (
        torch.as_tensor(np.concatenate(x)) for x in zip(*parts, strict=True)
    )
    lines = map(meanings.lineage, KINDS)
    lineages = torch.tensor([[name in line for name in meanings.NAMES] for line in lines]).float()
    weights, shared, marking = parameters = [
        torch.zeros(size, requires_grad=True)
        for size in (evidence.shape[1] + 1, lineages.shape[1], 2)
    ]
    optimizer = torch.optim.LBFGS(parameters, max_iter=150, line_search_fn="strong_wolfe")

    def loss() -> torch.Tensor:
        optimizer.zero_grad()
        chances = (evidence @ weights[:-1] + weights[-1] + (lineages @ shared)[kinds]).sigmoid()
        marked = torch.where(
            sparse, 0.8 * (marking[0] + marking[1] * evidence[:, 8]).sigmoid(), 0.97
        )
        value = functional.binary_cross_entropy(chances * marked, hits.float(), reduction="sum")
        (value := (value + OFFSET_PENALTY * shared.square().sum()) / len(hits)).backward()
        return value

    optimizer.step(loss)
    logger.info("Weights of the evidence: %s; marking: %s", weights.detach(), marking.detach())
    offsets = (lineages @ shared + weights[-1]).detach().numpy()
    return {"weights": weights[:-1].detach().numpy(), "offsets": offsets}


def with_detr(found: Detections, shot: Shot) -> Detections:
    """Where DETR has seen the photo, its boxes of COCO's kinds replace those that they overlap."""
    stored = shot.encoded()
    if "logits" not in stored:
        return found
    detr = from_detr(stored["logits"].astype(np.float32), stored["boxes"], COCO_KINDS)
    detr = detr[detr.scores > 0.3]
    overlaps = detr.class_iou(found) > MATCH_IOU
    agreeing = np.where(overlaps, found.scores, 0).max(1, initial=0)
    scores = DETR_SHARE * calibrated(detr.scores, DETR_CALIBRATION) + (1 - DETR_SHARE) * agreeing
    doubted = np.where(np.isin(found.classes, [*COCO_COMPLETE]), 0.6, 1) * found.scores
    others = Detections(found.boxes, found.classes, doubted)[~overlaps.any(0)]
    return Detections.joined([Detections(detr.boxes, detr.classes, scores), others])


def label(teachers: Teachers, model: dict[str, FloatArray], shot: Shot) -> None:
    """Store its boxes with their kinds, chances, likeliest names and SigLIP vectors."""
    proposed, truth = candidates(teachers, shot), Truth.of(shot)
    photo, offsets = teachers.siglip_whole(shot), model["offsets"].clip(LEAST_OFFSET)
    for correction, corrected in CORRECTIONS.items():
        offsets[np.isin(KINDS, corrected)] += correction
    indoors = (teachers.texts["places"] @ photo).argmax() < len(FILE["places"]["indoor"])
    logits = proposed["evidence"] @ model["weights"] + offsets[proposed["kinds"]]
    chances = sigmoid(logits + INDOOR_OFFSET * indoors)
    is_large = areas(proposed["boxes"]) > LARGEST_INDOOR_BUILDING
    chances[indoors & is_large & (proposed["kinds"] == KINDS.index("building"))] = 0
    stated = ROW_OF_NAME.get(_imagenet_name(shot), UNKNOWN)
    if (
        stated != UNKNOWN
        and (rows := np.flatnonzero(proposed["kinds"] == KIND_OF_NAME[stated])).size
    ):
        best = rows[chances[rows].argmax()]
        same_thing = iou(proposed["boxes"], proposed["boxes"][[best]])[:, 0] > 0.7
        chances[same_thing] *= 0.3
        chances[best] = IMAGENET_CHANCE
    found = with_detr(Detections(proposed["boxes"], proposed["kinds"], chances), shot)

    single = ~truth.several | np.isin(truth.kinds, [KINDS.index("tree"), KINDS.index("bush")])
    overlaps = iou(found.boxes, truth.boxes[single])
    same = found.classes[:, None] == truth.kinds[single]
    rival = RIVALS[np.ix_(found.classes, truth.kinds[single])] & (shot.set in COMPLETE)
    known = ((same & (overlaps > 0.4)) | (rival & (overlaps > 0.7))).any(1)
    complete = np.isin(found.classes, [*COMPLETE.get(shot.set, ())])
    found = found[~known & ~complete & (found.scores >= LEAST_CHANCE)]

    boxes = np.concatenate([truth.boxes[single], found.boxes]).astype(np.float32)
    kinds = np.concatenate([truth.kinds[single], found.classes])
    vectors = teachers.siglip(shot, boxes) if len(boxes) else np.zeros((0, 768), "f")
    owl_boxes, owl = teachers.owl(shot)
    near = iou(boxes, owl_boxes)
    near = near >= np.minimum(0.7, near.max(1, keepdims=True))
    owl = np.array([owl[row].max(0) for row in near]).reshape(-1, len(NAMES))
    logits = OWL_WEIGHT * (owl + offsets[KIND_OF_NAME])
    logits += SIGLIP_WEIGHT * siglip_logits(teachers, vectors)
    # A teacher's box is of its kind with its chance, and else of whatever the teachers say of it.
    of_kind = np.concatenate([IS_A[truth.names[single]], found.classes[:, None] == KIND_OF_NAME])
    if stated != UNKNOWN:
        of_kind[kinds == KIND_OF_NAME[stated]] = IS_A[stated]
    of_kind &= kinds[:, None] == KIND_OF_NAME
    scores = np.concatenate([np.ones(single.sum()), found.scores]).astype(np.float32)
    names = scores[:, None] * softmax(np.where(of_kind, logits, -np.inf), 1)
    names += (1 - scores[:, None]) * softmax(logits, 1)
    best = np.argsort(-names, axis=1)[:, :NAMES_KEPT]
    shot.store(
        "labels",
        boxes=boxes,
        kinds=kinds,
        chances=scores,
        names=best,
        name_chances=np.take_along_axis(names, best, 1).astype(np.float32),
        vectors=vectors.astype(np.float16),
        photo=photo,
    )


def _imagenet_name(shot: Shot) -> str:
    """ImageNet's files end in their class."""
    words = [word for word in shot.path.stem.split("_")[3:] if not word.isdigit()]
    return _name(" ".join(words)) if shot.path.stem.startswith("imagenet") else ""


if __name__ == "__main__":
    recipe = Recipe.from_command_line(__doc__)
    teachers, fitted = Teachers(recipe), recipe.work / "chances.safetensors"
    photos = [shot for shot in shots(recipe) if shot.file("owl").exists()]
    if not fitted.exists():
        boxed = [shot for shot in photos if shot.set in (*BOXES_ANY_KIND, "coco_masks")]
        save_file(fit_chances(teachers, boxed), fitted)
    for shot in photos:
        if not shot.file("labels").exists():
            label(teachers, load_file(fitted), shot)
