"""Train the head that tells bare floor, ceiling and wall from clutter, on NYUv2's classes."""

from recipe import Recipe
from room_data import SURFACE_OF_CLASS, nyu_frames

from scenelens.room.estimator import CONTEXT
from scenelens.training.loop import Schedule, checkpoint_path
from scenelens.training.rooms.context_head import ContextExample, train_context

SCHEDULE = Schedule(epochs=14, batch_size=2, learning_rate=2e-3, weight_decay=0.2)

if __name__ == "__main__":
    recipe = Recipe.from_command_line(__doc__)
    examples = [
        ContextExample.of(SURFACE_OF_CLASS[frame.classes], recipe.cache.features(frame.photo))
        for frame in nyu_frames(recipe.data, "fit")
    ]
    checkpoint = checkpoint_path(recipe.work, CONTEXT, SCHEDULE, len(examples))
    train_context(examples, SCHEDULE, checkpoint, recipe.model.graph(CONTEXT))
