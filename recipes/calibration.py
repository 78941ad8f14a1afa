"""Export the detector head and the namer, and fit how their scores and DETR's become chances."""

import logging
from dataclasses import replace
from functools import partial

import names
import numpy as np
import objects
import torch
from photo_sets import Shot, shots
from prompts import FILE, KINDS, NAMES
from recipe import Recipe
from safetensors.numpy import load_file
from teacher_labels import BOXES_ANY_KIND, COCO_COMPLETE, COCO_KINDS, Truth
from teacher_outputs import Teachers

from scenelens.core.arrays import FloatArray, logit
from scenelens.core.boxes import areas, greedy_nms, iou
from scenelens.evaluation.detection import MATCH_IOU, Outcomes
from scenelens.media import read_photo
from scenelens.objects import detector
from scenelens.objects import names as namer
from scenelens.objects.detector import LEAST_SUPPORT, Candidates, Detector
from scenelens.objects.finding import REPEAT_IOU, owl_evidence
from scenelens.objects.sources import from_detr
from scenelens.runtime.model_folder import (
    UNCALIBRATED,
    Agreement,
    DetectorCalibrations,
    DetectorEntry,
    ModelFolder,
    NamerEntry,
)
from scenelens.training.export import export_head
from scenelens.training.folders import labelled_folder
from scenelens.training.logistic import fit_logistic
from scenelens.training.objects.train import export_objects
from scenelens.vocabulary import UNKNOWN, meanings

logger = logging.getLogger("scenelens.recipes")

MIN_SCORE, MIN_FOUND_SCORE, SURE = 0.22, 0.4, 0.5
# A name with fewer boxes in training is never said, and one with few is looked for by OWL-ViT.
FEWEST_TO_SAY, FEWEST_TO_FIND = 2.5, 25
# GQA skips most smaller things.
LEAST_AREA = 0.005
ASKED_ROLES = ("thing", "vehicle", "animal", "furniture", "fixture", "food")
CLUTTER = ("eye", "nose", "mouth", "ear", "neck", "handle", "drawer")
CHECKED = {"coco_people": 130, "houses": 40, "unlabelled": 50, "gqa": 50}


def offset_of(name: str) -> float:
    """The teachers miss much, and scenery and clothes can be boxed in many ways that are all right.
    So finds are right more often than they fit a labelled box. These are chosen by looking."""
    meaning = meanings.meaning(name)
    if name in CLUTTER or meaning.is_surroundings:
        return 0.0
    return 1.7 if meaning.role in ("scenery", "part", "worn") else 1.1


def namer_entry(recipe: Recipe, support: FloatArray) -> NamerEntry:
    own = dict(zip(NAMES, support.tolist(), strict=True))
    totals = dict.fromkeys(meanings.NAMES, 0.0)
    for name, count in own.items():
        totals |= {each: totals[each] + count for each in meanings.lineage(name)}
    withheld = [x for x in NAMES if totals[x] < FEWEST_TO_SAY or x in FILE["withheld_names"]]
    seldom = [x for x, total in totals.items() if total < FEWEST_TO_FIND or x in withheld]
    logger.info(
        "%d names are said, %d found.", len(NAMES) - len(withheld), len(totals) - len(seldom)
    )
    weights = tuple(owl_calibration(recipe).tolist())
    return NamerEntry(tuple(NAMES), tuple(withheld), SURE, tuple(seldom), MIN_FOUND_SCORE, weights)


def owl_calibration(recipe: Recipe) -> FloatArray:
    """As if things on GQA's photos were asked for, each where it is boxed and where it is not."""
    teachers, evidence, hits = Teachers(recipe), [], []
    things = [row for row, name in enumerate(NAMES) if meanings.meaning(name).role in ASKED_ROLES]
    random = np.random.default_rng(0)
    for shot in shots(recipe, *BOXES_ANY_KIND)[:250]:
        (boxes, logits), truth = teachers.owl(shot), Truth.of(shot)
        for name in {*np.intersect1d(truth.names, things), *random.choice(things, 4)}:
            rows = np.argsort(-logits[:, name])[:12]
            rows = rows[areas(boxes[rows]) > LEAST_AREA]
            rows = rows[greedy_nms(iou(boxes[rows], boxes[rows]) > REPEAT_IOU)]
            overlaps = iou(boxes[rows], truth.boxes[truth.names == name])
            hits.append(Outcomes.of(rows, rows, overlaps, rows).hits)
            evidence.append(owl_evidence(logits[:, name], logits.max(1))[rows])
    return fit_logistic(np.concatenate(evidence), np.concatenate(hits), marked_share=0.85)


def outcomes(recipe: Recipe, finder: Detector, shot: Shot, *, with_detr: bool) -> FloatArray:
    """For each find: its source, its evidence, and the chance of the labelled box that it fits."""
    features, labels = shot.load(), load_file(shot.file("labels"))
    classes = np.array([finder.classes.index(name) for name in objects.class_of_kinds(recipe)])
    detr = []
    if with_detr:
        queries = recipe.cache.queries(read_photo(shot.path, 640))
        detr = [from_detr(*queries, np.where(COCO_KINDS == UNKNOWN, UNKNOWN, classes[COCO_KINDS]))]
    evidence = finder.evidence(Candidates(finder.head_finds(features), detr))
    evidence = evidence[evidence.of_detr | (evidence.found.scores > 0.08)]
    found, chances = evidence.found, labels["chances"].copy()
    overlaps = iou(found.boxes, labels["boxes"]) * (
        found.classes[:, None] == classes[labels["kinds"]]
    )
    rights = np.zeros(len(overlaps))
    for row, fits in enumerate(overlaps >= MATCH_IOU):
        if fits.any():
            best = (fits * chances).argmax()
            rights[row], chances[best] = chances[best], 0
    on_coco = np.isin(found.classes, classes[[*COCO_COMPLETE]])
    # On COCO's classes only COCO's own photos tell right from wrong for certain.
    judged = ~on_coco | (shot.set in ("coco_people", "houses"))
    supports = finder.supports(finder.namer.chances(features, found.boxes))
    support = np.log(supports[np.arange(len(supports)), found.classes] + LEAST_SUPPORT)
    columns = evidence.of_detr, evidence.missed, on_coco, logit(found.scores), support
    return np.column_stack([*columns, logit(evidence.head_scores), rights])[judged]


def fitted(recipe: Recipe, model: ModelFolder) -> tuple[DetectorCalibrations, Agreement]:
    finder = Detector(model, recipe.runtime)
    photos = [
        shot
        for name, count in CHECKED.items()
        for shot in [x for x in objects.labelled(shots(recipe, name)) if x.is_held_out][:count]
    ]
    alone, beside = (
        np.concatenate([*map(partial(outcomes, recipe, finder, with_detr=detr), photos)])
        for detr in (False, True)
    )
    _, _, on_coco, own, support, _, rights = alone.T
    inputs = np.column_stack([own * (1 - on_coco), own * on_coco, on_coco, support])
    slope, coco_slope, coco_offset, names_with_head, offset = fit_logistic(inputs, rights).tolist()
    of_detr = beside[beside[:, 0] == 1]
    detr_slope, names_with_detr, head_with_detr, detr_offset = fit_logistic(
        of_detr[:, 3:6], of_detr[:, 6]
    ).tolist()
    *_, own, support, _, rights = beside[beside[:, 1] == 1].T
    expected = coco_slope * own + offset + coco_offset + names_with_head * support
    shifts = np.linspace(-4, 0, 41)
    totals = torch.as_tensor(expected[:, None] + shifts).sigmoid().sum(0).numpy()
    missed = shifts[np.abs(totals - rights.sum()).argmin()].round(1).item()
    return (
        DetectorCalibrations(
            (slope, offset), (coco_slope, offset + coco_offset), (detr_slope, detr_offset)
        ),
        Agreement(names_with_head, names_with_detr, head_with_detr, missed),
    )


if __name__ == "__main__":
    recipe = Recipe.from_command_line(__doc__)
    (head, classes), (student, support) = objects.trained(recipe), names.trained(recipe)
    # The first classes keep their places, which exports use as their numbers.
    known = recipe.model.vocabulary
    added = [name for name in (*meanings.NAMES, namer.ANY_OBJECT) if name not in known.classes]
    vocabulary = replace(known, kinds=(*known.kinds, *((name,) for name in added)))
    model = labelled_folder(recipe.out, vocabulary, recipe.runtime) if added else recipe.model
    export_objects(head, model.graph(detector.HEAD))
    regions = {"regions": (torch.zeros(2, namer.REGION_WIDTH), {0: "boxes"})}
    export_head(student, regions, ["chances"], model.graph(namer.HEAD))
    model.save_tables(namer.HEAD, owl_names=Teachers(recipe).texts["owl"].astype(np.float16))

    of_detr = {key: KINDS[kind] for key, kind in enumerate(COCO_KINDS) if kind != UNKNOWN}
    calibrations, agreement = DetectorCalibrations(UNCALIBRATED), Agreement(0, 0, 0, 0)
    entry = DetectorEntry(classes, MIN_SCORE, calibrations, of_detr, agreement)
    model.save_entries(objects=entry, names=namer_entry(recipe, support.numpy()))
    calibrations, agreement = fitted(recipe, model)
    logger.info("%s, %s", calibrations, agreement)
    offsets = {name: offset_of(name) for name in classes if name not in of_detr.values()}
    entry = replace(entry, calibrations=calibrations, agreement=agreement, class_offsets=offsets)
    model.save_entries(objects=entry)
