"""Any depth, transparency and colour profile to opaque 8-bit sRGB."""

import io
from functools import lru_cache
from typing import Any

import cv2
import numpy as np
from numpy.typing import NDArray
from PIL import ExifTags, Image, ImageCms

from scenelens.core.arrays import Pixels
from scenelens.core.errors import InputError

PLAIN_MODES = ("RGB", "L", "CMYK")
WHITE_OF_12_BITS = 4095
# Resampling takes floats a little past black and white.
OVERSHOOT = 0.01
REMEMBERED_PROFILES = 8


def is_plain(image: Image.Image) -> bool:
    """Whether it has 8 bits a channel, and neither a palette nor transparency."""
    return image.mode in PLAIN_MODES and not image.has_transparency_data


def is_deep(image: Image.Image) -> bool:
    """Whether it is grey in more than 8 bits. Pillow itself cuts colour to 8."""
    return image.mode.startswith("I") or image.mode == "F"


def grey_values(image: Image.Image) -> NDArray[np.float32]:
    return np.nan_to_num(np.asarray(image, dtype=np.float32), posinf=0, neginf=0)


def white_of(image: Image.Image, brightest: float) -> float:
    """Deep modes do not say where white is: take the smallest usual range that holds the data."""
    if getattr(image, "tag_v2", {}).get(ExifTags.Base.BitsPerSample) == (12,):
        return WHITE_OF_12_BITS
    return next((top for top in (1, 255, 65535) if brightest <= top), brightest)


def plain(image: Image.Image, white: float) -> Image.Image:
    """`white` is that of a deep image. Transparency shows a white ground."""
    if is_deep(image):
        values = grey_values(image).clip(0, white)
        return Image.fromarray((values * (255 / white)).round().astype(np.uint8))
    if image.has_transparency_data:
        ground, top = Image.new("RGB", image.size, "white"), image.convert("RGBA")
        ground.paste(top, mask=top)
        return ground
    return image if is_plain(image) else image.convert("RGB")


def in_srgb(image: Image.Image, profile: object) -> Pixels:
    """The pixels of a plain image whose file has the ICC `profile`."""
    if isinstance(profile, bytes) and (transform := _to_srgb(profile, image.mode)):
        image = transform.apply(image)
    return np.asarray(image if image.mode == "RGB" else image.convert("RGB"))


@lru_cache(REMEMBERED_PROFILES)
def _to_srgb(profile: bytes, mode: str) -> ImageCms.ImageCmsTransform | None:
    """A camera gives all its photos one profile, and this takes longer to build than to apply."""
    try:
        srgb = ImageCms.createProfile("sRGB")
        return ImageCms.buildTransform(io.BytesIO(profile), srgb, mode, "RGB")
    except ImageCms.PyCMSError:
        return None  # Viewers show a photo with a broken profile as sRGB too.


def eight_bit(array: NDArray[Any]) -> NDArray[np.uint8]:
    """A caller's array of pixels, contiguous and from 0 to 255."""
    kind, size = array.dtype.kind, array.dtype.itemsize
    if array.dtype == np.uint8:
        if array.shape[2:] == (3,) and array.strides[2] < 0:
            # This is `frame[..., ::-1]` of OpenCV's BGR, which NumPy copies a byte at a time.
            return np.asarray(cv2.cvtColor(array[..., ::-1], cv2.COLOR_BGR2RGB), np.uint8)
        return np.ascontiguousarray(array)
    if kind not in "biuf":
        raise InputError(f"the array holds {array.dtype}, not numbers. Give uint8.")
    least, most = array.min(), array.max()
    if (kind, size) == ("u", 2) and not 0 < most <= WHITE_OF_12_BITS:
        return np.ascontiguousarray(array >> 8, np.uint8)
    if kind == "f" and least >= -OVERSHOOT and most <= 1 + OVERSHOOT:
        return np.ascontiguousarray((array * 255).round().clip(0, 255), np.uint8)
    raise InputError(
        f"the array is {array.dtype} from {least} to {most}, so its white is unclear. "
        "Give uint8, uint16 whose white is 65535, or floats from 0 to 1."
    )
