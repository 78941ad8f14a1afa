"""A photo in, a scene out: objects, relations, key relations, the camera and the room."""

import lazy_loader

# Reading scenes and `--help` do without OpenVINO, OpenCV and Pillow, which take long to load.
__getattr__, __dir__, __all__ = lazy_loader.attach_stub(__name__, __file__)
