"""The small copy of its photo that a scene keeps, and the photo to show a scene on."""

import io

from PIL import Image

from scenelens.core.errors import InputError
from scenelens.media import Photo, PhotoSource, read_photo
from scenelens.scene import Scene

PREVIEW_SIDE = 640
QUALITY = 88


def fitted(size: tuple[int, int], side: int) -> tuple[int, int]:
    """`size`, scaled so that its longer side is `side`."""
    width, height = (max(1, round(each * side / max(size))) for each in size)
    return width, height


def jpeg(image: Image.Image) -> bytes:
    file = io.BytesIO()
    image.save(file, "JPEG", quality=QUALITY)
    return file.getvalue()


def jpeg_within(photo: Photo, side: int) -> bytes:
    """The photo without its metadata, no larger than `side`."""
    size = fitted((photo.width, photo.height), min(side, max(photo.pixels.shape[:2])))
    return jpeg(Image.fromarray(photo.resized(*size)))


def preview_of(photo: Photo) -> bytes:
    return jpeg_within(photo, PREVIEW_SIDE)


def photo_of(scene: Scene, source: PhotoSource | None, side: int) -> Photo:
    """`source`, checked against the scene, or else the scene's preview."""
    if source is None:
        if scene.preview is None:
            raise InputError("A scene from JSON holds no picture. Give the photo too.")
        return Photo(read_photo(scene.preview).pixels, scene.width, scene.height)
    photo = read_photo(source, side)
    photo.check_is_of_scene((scene.width, scene.height))
    return photo
