"""What a person or an animal does with another thing, as the photo's pixels and outlines show it.

The relation network knows from labels and boxes which things are related. This head looks, and
gives the verb: `jumping over` in place of `above`, or `lying on` in place of `sitting on`.
"""

from dataclasses import replace

import numpy as np

from scenelens.core.arrays import SMALLEST, BoolArray, FloatArray, IntArray, calibrated
from scenelens.core.boxes import sizes
from scenelens.core.options import Listing
from scenelens.relations.graph import Graph
from scenelens.relations.inputs import PAIR_FEATURES, pair_features
from scenelens.runtime.encoder import Features
from scenelens.runtime.model_folder import ModelFolder
from scenelens.runtime.network import Runtime
from scenelens.runtime.silhouettes import Silhouettes
from scenelens.scene.instances import Instances
from scenelens.vocabulary import meaning
from scenelens.vocabulary.meanings import rival_actions, verb_of, without_posture

HEAD = "verbs"
MOST_PAIRS = 200
# In shares of the subject's size: as it is, and moved a little up, down, left and right.
NUDGES = 0.12 * np.array([[0, 0], [0, -1], [0, 1], [-1, 0], [1, 0]], np.float32)
# Contact is judged on every so many of a mask's cells.
STRIDE = 5
CUES = PAIR_FEATURES + len(NUDGES) + 3
# The place where two things meet is widened by this share of the subject's size.
MEETING_MARGIN = 0.1
# However low a score may be, a verb needs this chance that the subject acts on the object at all.
LEAST_ACTING = 0.03
# The network's verb is withdrawn if the head gives it less than this chance.
LEAST_SUPPORT = 0.15


def may_act_on(instances: Instances, pairs: IntArray) -> BoolArray:
    """Whether the subject is a person or an animal, and the object no part of one, nor worn."""
    meanings = list(map(meaning, instances.labels))
    acts = np.array([each.acts for each in meanings], bool)
    apart = np.array([each.role not in ("part", "worn") for each in meanings], bool)
    return np.asarray(acts[pairs[:, 0]] & apart[pairs[:, 1]])


def contact(silhouettes: Silhouettes, pairs: IntArray) -> FloatArray:
    """On which side the subject touches the object, and which of the two hides the other.

    The columns are the share of the subject that the object holds after each nudge; the share of
    the subject's box that the object fills; and both of these the other way round, unmoved.
    """
    points, masks = silhouettes.points[:, ::STRIDE], silhouettes.masks[:, ::STRIDE]
    subjects, objects = pairs.T
    steps = NUDGES[:, None, None] * sizes(silhouettes.boxes)[subjects, None].astype(np.float32)
    nudged = [silhouettes.hold(objects, points[subjects] + step) for step in steps]
    converse = silhouettes.hold(subjects, points[objects])

    def share(held: BoolArray, rows: IntArray) -> FloatArray:
        return np.asarray((held & masks[rows]).sum(axis=1) / masks[rows].sum(axis=1).clip(1))

    columns = [share(held, subjects) for held in nudged]
    columns += [nudged[0].mean(axis=1), share(converse, objects), converse.mean(axis=1)]
    return np.asarray(2 * np.sqrt(np.column_stack(columns)), np.float32)


def inputs(instances: Instances, features: Features, pairs: IntArray) -> dict[str, FloatArray]:
    """`labels` and `looks` have a row for each embedded instance, and the others for each pair."""
    silhouettes = Silhouettes.of(instances)
    subjects, objects = silhouettes.boxes[pairs.T]
    # Of two boxes that lie apart, this is the gap between them.
    corners = np.maximum(subjects[:, :2], objects[:, :2]), np.minimum(subjects, objects)[:, 2:]
    (low, high), margin = np.sort(corners, axis=0), MEETING_MARGIN * sizes(subjects)
    cues = pair_features(silhouettes.boxes, pairs), contact(silhouettes, pairs)
    return {
        "labels": instances.embeddings,
        "looks": silhouettes.pooled(features),
        "cues": np.hstack(cues),
        "meetings": features.pooled(np.hstack([low - margin, high + margin]).clip(0, 1)),
    }


class VerbClassifier:
    def __init__(self, model: ModelFolder, runtime: Runtime) -> None:
        self._entry = model.manifest.verbs or model.lacks(HEAD)
        self._head = runtime.head(model.graph(HEAD))
        self._verbs = list(map(verb_of, self._entry.predicates))
        self._same_verb = np.float32(np.array(self._verbs)[:, None] == self._verbs)

    def __call__(
        self, graph: Graph, instances: Instances, features: Features, listing: Listing
    ) -> Graph:
        """The graph with each verb that the listing would show, and none that the photo belies."""
        rows = np.flatnonzero(may_act_on(instances, graph.pairs))[:MOST_PAIRS]
        if not len(rows):
            return graph
        pairs = graph.pairs[rows]
        acting, chances = self._head(pairs=pairs, **inputs(instances, features, pairs))
        actions = [next(iter(each), "") for each in instances.actions[pairs[:, 0]]]
        possible = {x: [not rival_actions(x, verb) for verb in self._verbs] for x in {*actions}}
        chances = chances * [possible[action] for action in actions]
        # `running on` and `running through` do not compete, so the verb is chosen first.
        by_verb = chances @ self._same_verb
        sureness = by_verb.max(axis=1)
        chosen = np.where(by_verb >= sureness[:, None] - SMALLEST, chances, 0).argmax(axis=1)
        ends = instances.joint_scores[pairs].prod(axis=1)
        seen = calibrated(ends * acting * sureness**2, self._entry.calibration)
        shown = (seen >= listing.threshold(graph.min_score)) & (acting >= LEAST_ACTING)

        predicates, scores = graph.predicates.astype(object), graph.scores.copy()
        for place, row in enumerate(rows):
            verb, bare = verb_of(predicates[row]), without_posture(predicates[row])
            if shown[place]:
                agreed = scores[row] if verb == self._verbs[chosen[place]] else 0
                predicates[row] = self._entry.predicates[chosen[place]]
                scores[row] = max(seen[place], agreed)
            elif verb != actions[place] and bare != predicates[row]:
                predicates[row] = bare
            elif verb in self._verbs:
                scores[row] *= min(1, by_verb[place, self._verbs.index(verb)] / LEAST_SUPPORT)
        return replace(graph, predicates=predicates.astype(str), scores=scores)
