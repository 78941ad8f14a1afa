"""What words mean (`meanings`), and which classes and predicates a model has (`classes`)."""

from scenelens.vocabulary.classes import UNKNOWN, Vocabulary
from scenelens.vocabulary.meanings import Meaning, meaning, plain, rivalry

__all__ = ["UNKNOWN", "Meaning", "Vocabulary", "meaning", "plain", "rivalry"]
