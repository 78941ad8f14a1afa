"""Alt text: one or two sentences that say what a photo is about."""

from scenelens.pipeline.description.sentences import describe

__all__ = ["describe"]
