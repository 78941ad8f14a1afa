"""From a photo's finds to the objects that its scene lists, each once and with its outline."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import count, islice

import numpy as np

from scenelens.core.arrays import BoolArray, FloatArray
from scenelens.core.boxes import TINY, containment, greedy_nms, iou
from scenelens.core.options import Listing
from scenelens.media import Photo
from scenelens.objects.detector import MOST_DETECTIONS, Candidates, Detector, Named
from scenelens.objects.finding import Finder
from scenelens.objects.names import ANY_OBJECT
from scenelens.objects.outlines import Mask, Segmenter, shared_areas
from scenelens.runtime import once
from scenelens.runtime.encoder import Features
from scenelens.runtime.model_folder import ModelFolder
from scenelens.runtime.network import Runtime
from scenelens.scene.instances import Instances, column
from scenelens.vocabulary import meaning, plain, rivalry
from scenelens.vocabulary.meanings import lineage

SAME_THING_IOU, RIVALS_IOU = 0.85, 0.5
# Of two boxes with rival names from the head: when one is a piece of the other's thing.
PIECES_IOU, PIECE_CONTAINMENT = 0.35, 0.75
# Of two masks with rival names: how much of the smaller lies in the larger, and how large it is.
MASK_CONTAINMENT, MASK_RATIO = 0.8, 0.3
# These lie on other things, and may fill their boxes.
OVERLAID = ("worn", "part")
SUREST_GUESS = 0.9999


@dataclass(frozen=True, eq=False)
class Sight:
    """What the networks saw in a photo. `candidates` is None if its objects were supplied."""

    photo: Photo
    features: Features
    surroundings: dict[str, Mask]
    candidates: Candidates | None


class ObjectLister:
    """Each head is loaded when it is first needed."""

    def __init__(self, model: ModelFolder, runtime: Runtime) -> None:
        self.detector = once(lambda: Detector(model, runtime))
        self.segmenter = once(lambda: Segmenter(model.or_built_in("outlines"), runtime))
        self._finder = once(lambda: Finder(model, runtime))

    def detected(self, sight: Sight, listing: Listing, *, outlined: bool = True) -> Instances:
        """Best first. For recall, a box may stand under several names."""
        assert sight.candidates
        detector, reading = self.detector(), listing.mode == "reading"
        least = listing.threshold(detector.entry.min_score)
        finds = detector.named(sight.candidates, sight.features, least)
        if reading and detector.namer:
            finds = [each for each in finds if not _is_mapped(each.label)]
        finds += detector.named_surroundings(sight.surroundings, sight.features)
        finds = _best_first([each for each in finds if each.score >= least])[:MOST_DETECTIONS]
        if listing.find:
            asked = {(lineage(word) or (plain(word),))[0] for word in listing.find}
            others = [
                x for x in finds if reading or asked.isdisjoint(lineage(x.label) or [x.label])
            ]
            finds = self._asked(sight, listing) + others
        if reading:
            finds = [finds[row] for row in greedy_nms(_same_by_boxes(finds, listing.find))]
        if outlined or reading:
            finds = self._masked(finds, sight)
        if reading:
            finds = [finds[row] for row in greedy_nms(_same_by_masks(finds))]
        return _instances(_best_first(finds), sight.photo, listing)

    def named(self, supplied: Instances, features: Features) -> Instances:
        """With a label for each that has none, and the chance that it is right."""
        namer, rows = self.detector().namer, supplied.unlabelled
        assert namer
        guesses = map(namer.label, namer.chances(features, supplied.normalized_boxes[rows]))
        labels, chances = supplied.labels.copy(), supplied.label_chances.copy()
        labels[rows], chances[rows] = zip(*guesses, strict=True)
        labels[~labels.astype(bool)] = ANY_OBJECT
        return replace(
            supplied, labels=labels, label_chances=chances.clip(max=np.where(rows, SUREST_GUESS, 1))
        )

    def completed(self, supplied: Instances, sight: Sight, listing: Listing) -> Instances:
        """Supplied objects with outlines and broader names, and then the asked words' finds."""
        boxes, outlines = supplied.normalized_boxes, supplied.outlines.copy()
        rows = [row for row, outline in enumerate(outlines) if not outline]
        masks = self.segmenter().masks(
            sight.photo, sight.features, boxes[rows], [*supplied.labels[rows]], sight.surroundings
        )
        for row, mask in zip(rows, masks, strict=True):
            outlines[row] = mask.outline(sight.photo, boxes[row])
        supplied = replace(
            supplied, outlines=outlines, broader=column(map(_broader, supplied.labels))
        )
        if not listing.find:
            return supplied
        finds = self._asked(sight, listing)
        if listing.mode == "reading":
            known = [
                Named(x, 1.0, box, True) for x, box in zip(supplied.labels, boxes, strict=True)
            ]
            same = _same_by_boxes(known + finds, ())[:, len(known) :]
            finds = [
                finds[row]
                for row in greedy_nms(same[len(known) :])
                if not same[: len(known), row].any()
            ]
        found = _instances(self._masked(finds, sight), sight.photo, listing)
        taken = set(map(str, supplied.ids))
        free = (number for number in count(len(supplied)) if str(number) not in taken)
        return supplied.joined(replace(found, ids=column(islice(free, len(found)))))

    def _asked(self, sight: Sight, listing: Listing) -> list[Named]:
        finder = self._finder()
        finds = finder(
            listing.find, sight.photo, sight.features, sight.candidates, sight.surroundings
        )
        return [
            each for each in _best_first(finds) if each.score >= listing.threshold(finder.min_score)
        ]

    def _masked(self, finds: Sequence[Named], sight: Sight) -> list[Named]:
        """A box that stands under several names is segmented once."""
        bare = {each.box.tobytes(): each for each in finds if not each.mask}
        boxes = np.reshape([each.box for each in bare.values()], (-1, 4))
        labels = [each.label for each in bare.values()]
        masks = self.segmenter().masks(
            sight.photo, sight.features, boxes, labels, sight.surroundings
        )
        of_box = dict(zip(bare, masks, strict=True))
        return [replace(each, mask=each.mask or of_box[each.box.tobytes()]) for each in finds]


def _is_mapped(label: str) -> bool:
    """The map of the surroundings gives these, and better than boxes do."""
    return meaning(label).is_a("sky", "wall", "ceiling", "water", "mountain") or (
        meaning(label).role == "ground"
    )


def _best_first(finds: list[Named]) -> list[Named]:
    return sorted(finds, key=lambda each: -each.score)


def _same_by_boxes(finds: Sequence[Named], asked: Sequence[str]) -> BoolArray:
    """Whether two finds are of one thing. -> (N, N)."""
    boxes, labels = np.reshape([each.box for each in finds], (-1, 4)), [x.label for x in finds]
    roles = np.array([meaning(label).role for label in labels], str)
    once, mapped = (np.array(x, bool) for x in ([x.once for x in finds], [x.mask for x in finds]))
    overlaps, rivals, inside = iou(boxes, boxes), rivalry(labels), containment(boxes)
    alike = np.array(labels, str)[:, None] == np.array(labels, str)
    # Nothing is known of an asked word, so it may be a name for anything.
    rivals |= _either(np.array([x in asked and not meaning(x).name for x in labels], bool)) & (
        overlaps > 0.7
    )
    two_things = alike & once[:, None] & once
    pieces = (
        alike
        & ~_either(once)
        & ((overlaps > PIECES_IOU) | (np.maximum(inside, inside.T) > PIECE_CONTAINMENT))
    )
    same = (rivals & ~two_things & (overlaps > RIVALS_IOU)) | pieces
    same |= (overlaps > SAME_THING_IOU) & (rivals | ~_either(np.isin(roles, OVERLAID)))
    # The map's classes never share a pixel, and a thing may be as large as its surroundings.
    return np.asarray(
        same & (alike | ~_either(mapped)) | (same & mapped[:, None] & mapped & (overlaps > 0.99))
    )


def _same_by_masks(finds: Sequence[Named]) -> BoolArray:
    """Two boxes of one man overlap no more than those of two men, but their masks do."""
    shared: FloatArray = shared_areas([each.mask for each in finds if each.mask])
    areas = np.diag(shared) + TINY
    smaller, larger = np.minimum(areas[:, None], areas), np.maximum(areas[:, None], areas)
    nested = (shared > MASK_CONTAINMENT * smaller) & (smaller > MASK_RATIO * larger)
    return np.asarray(nested & rivalry([each.label for each in finds]))


def _either(flags: BoolArray) -> BoolArray:
    return flags[:, None] | flags


def _broader(label: str | None, without: Sequence[str] = ()) -> tuple[str, ...]:
    unsaid = {plain(each or "") for each in (label, *without)}
    return tuple(name for name in meaning(label).lineage if name not in unsaid)


def _instances(finds: Sequence[Named], photo: Photo, listing: Listing) -> Instances:
    boxes = np.reshape([each.box for each in finds], (-1, 4)).clip(0, 1)
    scores = np.array([each.score for each in finds]).clip(max=SUREST_GUESS).round(4)
    labels, size = [each.label for each in finds], (photo.width, photo.height)
    drawn = {x.mask: x.box for x in finds if x.mask}
    outlines = {mask: mask.outline(photo, box.clip(0, 1)) for mask, box in drawn.items()}
    # For recall, a box stands once for each asked word, so it does not answer to another.
    asked = listing.find if listing.mode == "recall" else ()
    return replace(
        Instances.from_arrays(size, labels, scores, (boxes * photo.extent).round(2)),
        outlines=column(outlines[each.mask] if each.mask else () for each in finds),
        broader=column(_broader(label, asked) for label in labels),
    )
