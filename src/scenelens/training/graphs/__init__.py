"""`scenelens train graphs`: from a data set to a model folder."""
