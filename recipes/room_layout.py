"""Train the layout head, its SVM and its confidence, on crops of panoramas and on NYUv2 frames.

The SVM reads the context head's map, so run room_context.py first.
"""

from recipe import Recipe
from room_data import layout_views

from scenelens.training.rooms.train import FROM_NOTHING, RoomTraining

if __name__ == "__main__":
    recipe = Recipe.from_command_line(__doc__)
    RoomTraining(
        recipe.model, recipe.cache, recipe.runtime, recipe.work, FROM_NOTHING, warm=False
    ).run(layout_views(recipe.data))
