"""Training the room's heads and its structured SVM."""
