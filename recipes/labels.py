"""Start a model folder: write the vocabulary and embed its classes."""

from pathlib import Path

import msgspec
from recipe import Recipe

from scenelens.training.folders import labelled_folder
from scenelens.vocabulary import Vocabulary

if __name__ == "__main__":
    recipe = Recipe.from_command_line(__doc__)
    source = Path(__file__).with_name("vocabulary.toml")
    vocabulary = msgspec.toml.decode(source.read_bytes(), type=Vocabulary)
    labelled_folder(recipe.out, vocabulary, recipe.runtime)
