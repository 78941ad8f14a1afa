"""Files, bytes, images and arrays to upright sRGB pixels."""

from scenelens.media.photo import Photo
from scenelens.media.reading import PHOTO_SUFFIXES, PhotoSource, read_photo

__all__ = ["PHOTO_SUFFIXES", "Photo", "PhotoSource", "read_photo"]
