"""From a photo's finds to the objects that its scene lists, each once and with its outline."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass, replace
from itertools import compress, count, islice

import numpy as np

from scenelens.core.boxes import areas
from scenelens.core.options import Listing
from scenelens.media import Photo
from scenelens.objects.detector import MOST_DETECTIONS, Candidates, Detector, Named
from scenelens.objects.finding import Finder
from scenelens.objects.names import ANY_OBJECT
from scenelens.objects.outlines import Mask, Segmenter
from scenelens.objects.repeats import distinct_boxes, distinct_masks, same_boxes
from scenelens.runtime import once
from scenelens.runtime.encoder import Features
from scenelens.runtime.model_folder import ModelFolder
from scenelens.runtime.network import Runtime
from scenelens.scene.instances import Instances, column
from scenelens.scene.parts import SUREST_GUESS
from scenelens.vocabulary import meaning, plain
from scenelens.vocabulary.meanings import lineage

# Under this share of the photo, a part only lengthens the list.
SMALL = 0.008
# Small finds, surroundings and COCO's classes need this score by default. Other finds are right far
# more often than their scores say, as those are fitted to teachers that miss much.
STRICT_SCORE = 0.45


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
        self._finder = once(lambda: Finder(model, runtime, self.detector))

    def detected(self, sight: Sight, listing: Listing, *, outlined: bool = True) -> Instances:
        """Best first. For recall, a box may stand under several names."""
        assert sight.candidates
        detector, reading = self.detector(), listing.mode == "reading"
        least = listing.threshold(detector.entry.min_score)
        finds = detector.named(sight.candidates, sight.features, least, reading=reading)
        finds += detector.named_surroundings(sight.surroundings, sight.features)
        if reading and detector.namer:
            on_coco = {*detector.entry.detr_classes.values()}
            finds = [each for each in finds if _is_worth_reading(each, listing, on_coco)]
        finds = _best_first([each for each in finds if each.score >= least])[:MOST_DETECTIONS]
        if listing.find:
            asked = {(lineage(word) or (plain(word),))[0] for word in listing.find}
            others = [
                x for x in finds if reading or asked.isdisjoint(lineage(x.label) or [x.label])
            ]
            finds = self._asked(sight, listing) + others
        if reading:
            finds = distinct_boxes(finds)
        if outlined or reading:
            finds = self._masked(finds, sight)
        if reading:
            finds = distinct_masks(finds)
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
            known = [*map(Named, supplied.labels, supplied.scores, boxes)]
            repeats = same_boxes(known + finds)[: len(known), len(known) :].sum(axis=0)
            names = {name for label in supplied.labels for name in meaning(label).lineage}
            repeats += np.array(
                [bool(x.mask) and meaning(x.label).name in names for x in finds], int
            )
            finds = distinct_boxes([*compress(finds, repeats == 0)])
        found = _instances(self._masked(_best_first(finds), sight), sight.photo, listing)
        taken = set(map(str, supplied.ids))
        free = (number for number in count(len(supplied)) if str(number) not in taken)
        return supplied.joined(replace(found, ids=column(islice(free, len(found)))))

    def _asked(self, sight: Sight, listing: Listing) -> list[Named]:
        finder = self._finder()
        finds = finder(
            listing.find, sight.photo, sight.features, sight.candidates, sight.surroundings
        )
        sure = [each for each in finds if each.score >= listing.threshold(finder.min_score)]
        # Of two words for one thing, the narrower labels it.
        return sorted(_best_first(sure), key=lambda each: -len(lineage(each.label)))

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


def _is_worth_reading(find: Named, listing: Listing, on_coco: Collection[str]) -> bool:
    meant, is_sure = meaning(find.label), find.score >= listing.threshold(STRICT_SCORE)
    if meant.role == "ground" or meant.is_a("sky", "wall", "ceiling", "water", "mountain"):
        return is_sure and find.mask is not None  # The map gives these better than boxes do.
    if areas(find.box) < SMALL:
        return is_sure and meant.role != "part"
    return is_sure or find.kind not in on_coco


def _best_first(finds: list[Named]) -> list[Named]:
    return sorted(finds, key=lambda each: -each.score)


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
