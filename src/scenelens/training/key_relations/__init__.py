"""Train the decoder of key relations, and the pair ranking that shares its encoder."""
