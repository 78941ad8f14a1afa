"""Go on training the decoder of key relations, with pixels, on captions that are tied to boxes."""

import numpy as np
from captions import PREDICATES, Examples, captioned
from recipe import Recipe

from scenelens.core.boxes import areas
from scenelens.key_relations.importance import CAPTIONS_STOP_WEIGHT, KeyPairs
from scenelens.runtime.labels import LabelCoder
from scenelens.training.key_relations.examples import KeyData, KeyExample
from scenelens.training.key_relations.train import KeyTraining
from scenelens.vocabulary import UNKNOWN, Vocabulary

EPOCHS = 3


def key_example(told: dict[str, np.ndarray], vocabulary: Vocabulary) -> KeyExample:
    """A pair weighs the share of the captions that name both of its boxes."""
    names = told["names"].tobytes().decode().split("\n")
    classes = map(vocabulary.class_index, names)
    labels = [
        x if i == UNKNOWN else vocabulary.classes[i] for x, i in zip(names, classes, strict=True)
    ]
    named, size = told["named"].astype(np.float32), areas(told["boxes"])
    shares = named @ named.T / max(named.shape[1], 1) * (1 - np.eye(len(named)))
    verbs = {(*told["pairs"][row],): PREDICATES[verb] for row, verb in np.argwhere(told["verbs"])}

    def rank(pair: tuple[int, int]) -> tuple[float, ...]:
        """The subject is whoever acts, or else the smaller."""
        return (
            shares[pair],
            pair in verbs,
            told["acts"][pair[0]],
            size[[*pair]].prod(),
            size[pair[1]],
        )

    by_classes = {}
    for pair in sorted(map(tuple, np.argwhere(shares > 0)), key=rank, reverse=True):
        by_classes.setdefault(frozenset(labels[end] for end in pair), pair)
    pairs = np.array([*by_classes.values()], int).reshape(-1, 2)
    spoken = (verbs.get(pair) for pair in by_classes.values())
    predicates = tuple(each if each in vocabulary.predicates else None for each in spoken)
    truth = KeyPairs((*labels,), pairs, predicates, shares[*pairs.T], CAPTIONS_STOP_WEIGHT)
    return KeyExample(truth, told["boxes"], told["appearances"])


if __name__ == "__main__":
    recipe = Recipe.from_command_line(__doc__)
    model, told = recipe.model, map(Examples(recipe), captioned(recipe))
    examples = (key_example(each, model.vocabulary) for each in told)
    data = KeyData([x for x in examples if len(x.truth.pairs)], model.vocabulary.predicates)
    labels = LabelCoder(model, recipe.runtime)
    KeyTraining(labels=labels, work=recipe.work, start=model, epochs=EPOCHS)(data, model)
