"""Boxes for the words that a user asks for: by the namer if it knows a word, else by OWL-ViT."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import lru_cache
from weakref import WeakKeyDictionary

import numpy as np

from scenelens.core.arrays import FloatArray, sigmoid
from scenelens.core.boxes import greedy_nms, iou
from scenelens.media import Photo
from scenelens.objects.detector import Candidates, Detector, Named
from scenelens.objects.names import HEAD
from scenelens.objects.outlines import Mask
from scenelens.runtime import once
from scenelens.runtime.backbones import OwlBoxes, OwlImageTower, OwlTextTower
from scenelens.runtime.encoder import Features
from scenelens.runtime.model_folder import ModelFolder
from scenelens.runtime.network import Runtime
from scenelens.vocabulary.meanings import lineage, plain, singular

MOST_A_WORD = 20
LEAST_SCORE = 1e-3
REPEAT_IOU = 0.55
REMEMBERED_WORDS = 1024


def owl_evidence(logits: FloatArray, best_known: FloatArray) -> FloatArray:
    """A word's logit for each box, and how far that is behind the box's best name and the word's
    best box. OWL-ViT's own scores are low, and say little alone. (N,), (N,) -> (N, 3)."""
    return np.column_stack([logits, np.minimum(logits - best_known, 0), logits - logits.max()])


class Finder:
    """A model without a namer of its own finds words with the built-in one."""

    def __init__(self, model: ModelFolder, runtime: Runtime, own: Callable[[], Detector]) -> None:
        self._shares_candidates = model.manifest.has_namer
        model = model if self._shares_candidates else ModelFolder()
        self._detector = own() if self._shares_candidates else Detector(model, runtime)
        self._namer = self._detector.namer or model.lacks(HEAD)
        self.min_score = self._namer.entry.min_found_score
        self._owl = once(lambda: OwlImageTower(runtime))
        # Kept as long as the photo's prediction is, for the next words.
        self._owl_boxes = WeakKeyDictionary[Photo, OwlBoxes]()
        self._owl_names = once(lambda: model.tables(HEAD)["owl_names"].astype(np.float32))
        text_tower = once(lambda: OwlTextTower(runtime))
        self._owl_text = lru_cache(REMEMBERED_WORDS)(lambda word: text_tower()(word))

    def __call__(
        self,
        words: Sequence[str],
        photo: Photo,
        features: Features,
        seen: Candidates | None,
        surroundings: dict[str, Mask],
    ) -> list[Named]:
        """However doubtful, each with its word as its label."""
        # No gender or age is guessed, so `woman` finds each `person`.
        words = [*dict.fromkeys("person" if lineage(x) == ("person",) else x for x in words)]
        known, finds = list(filter(self._knows, words)), []
        if known:
            if not (seen and self._shares_candidates):
                seen = Candidates(self._detector.head_finds(features), [])
            pool = self._detector.named(seen, features, LEAST_SCORE)
            pool += self._detector.named_surroundings(surroundings, features)
            finds += [each for word in known for each in self._among(pool, word)]
        if unknown := [word for word in words if word not in known]:
            boxes = self._owl_boxes.get(photo) or self._owl()(photo)
            self._owl_boxes[photo] = boxes
            best_known = boxes.logits(self._owl_names()).max(axis=1)
            finds += [each for word in unknown for each in self._by_owl(boxes, best_known, word)]
        return finds

    def _knows(self, word: str) -> bool:
        """An animal's alias, such as `kitten` or `bull`, often means only some of its kind."""
        name, *broader = lineage(word) or [""]
        means_less = "animal" in broader and singular(plain(word)) != name
        return bool(name) and name not in self._namer.entry.seldom_seen and not means_less

    def _among(self, pool: Sequence[Named], word: str) -> list[Named]:
        under = self._namer.under(lineage(word)[0])
        chances = [each.names[under].sum().item() for each in pool if each.names is not None]
        scores = np.array([each.score for each in pool]) * chances
        rows = _best(np.reshape([each.box for each in pool], (-1, 4)), scores)
        return [replace(pool[row], label=word, score=scores[row].item()) for row in rows]

    def _by_owl(self, found: OwlBoxes, best_known: FloatArray, word: str) -> list[Named]:
        evidence = owl_evidence(found.logits(self._owl_text(word)[None])[:, 0], best_known)
        *weights, offset = self._namer.entry.owl_calibration
        scores = sigmoid(evidence @ weights + offset)
        return [
            Named(word, scores[row].item(), found.boxes[row]) for row in _best(found.boxes, scores)
        ]


def _best(boxes: FloatArray, scores: FloatArray) -> list[int]:
    rows = np.argsort(-scores, kind="stable")[: min(5 * MOST_A_WORD, (scores >= LEAST_SCORE).sum())]
    return [*rows[greedy_nms(iou(boxes[rows], boxes[rows]) > REPEAT_IOU)][:MOST_A_WORD]]
