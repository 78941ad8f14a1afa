"""Running a model over a data set, and reporting its scores."""
