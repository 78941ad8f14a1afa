"""Train the decoder of key relations on COCO's captions."""

from graph_data import captioned, read
from recipe import Recipe

from scenelens.key_relations.importance import Importance
from scenelens.runtime.labels import LabelCoder
from scenelens.training.key_relations.examples import KeyData, shares_in_view
from scenelens.training.key_relations.train import KeyTraining

# These box grass, walls and shirts too, so they tell how many photos show each.
FULLY_BOXED = ("gqa/fit", "gqa/fit_boxes_only", "vg/fit")

if __name__ == "__main__":
    recipe = Recipe.from_command_line(__doc__)
    model, vocabulary = recipe.model, recipe.model.vocabulary
    samples, _set_aside = captioned(recipe.data)
    data = KeyData.of(samples, Importance(samples, vocabulary, ranked=False), recipe.cache)
    boxed = [sample for name in FULLY_BOXED for sample in read(recipe.data, name)]
    training = KeyTraining(
        labels=LabelCoder(model, recipe.runtime),
        work=recipe.work,
        in_view=shares_in_view(boxed, vocabulary),
    )
    training(data, model)
