"""From one photo to its scene."""
