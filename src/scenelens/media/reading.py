"""Decode whatever a caller passes as a photo."""

import io
import os
from typing import Any

import numpy as np
from numpy.typing import NDArray
from PIL import ExifTags, Image, ImageCms, ImageOps, UnidentifiedImageError

from scenelens.errors import InputError
from scenelens.media.exif import recorded_focal_length
from scenelens.media.photo import Photo

PhotoSource = Photo | str | os.PathLike[str] | bytes | Image.Image | NDArray[Any]

# Pillow's other readers are for data files, and one of them starts Ghostscript.
FORMATS = ("JPEG", "PNG", "WEBP", "AVIF", "TIFF", "BMP", "GIF", "PPM", "JPEG2000")
# No stage looks at more than about 640x480 pixels, so a large photo is reduced while it is read.
WORKING_SIDE = 640
QUARTER_TURNS = (5, 6, 7, 8)


def read_photo(source: PhotoSource, side: int = WORKING_SIDE) -> Photo:
    """Read a photo, reduced to no less than `side` pixels along its longer side."""
    if isinstance(source, Photo):
        return source
    if isinstance(source, np.ndarray):
        source = _image_of_array(source)
    if not isinstance(source, str | os.PathLike | bytes | Image.Image):
        raise InputError(
            f"A photo is a path, bytes, a PIL image or an RGB array, not {type(source).__name__}."
        )
    path = os.fspath(source) if isinstance(source, str | os.PathLike) else None
    name = "The photo" if path is None else path or '""'
    try:
        if isinstance(source, Image.Image):
            return _photo(source, _upright_size(source), side, None)
        raw = io.BytesIO(source) if isinstance(source, bytes) else io.FileIO(source)
        with io.BufferedReader(raw) as file:
            return _decode(file, side, path)
    except FileNotFoundError:
        raise InputError(f"{name}: no such file.") from None
    except UnidentifiedImageError:
        raise InputError(
            f"{name}: truncated, or not an image that Scenelens reads ({', '.join(FORMATS)}). "
            "Save it again as a JPEG."
        ) from None
    except Image.DecompressionBombError as error:
        raise InputError(f"{name}: too many pixels. {error} Save a smaller copy.") from None
    except AssertionError:  # Pillow's answer to an image that is closed before it is loaded.
        raise InputError(f"{name} is closed. Analyse it inside its `with` block.") from None
    except EOFError:
        raise InputError(f"{name}: the file is empty or ends early.") from None
    except (OSError, SyntaxError, ValueError, RuntimeError) as error:
        cause = getattr(error, "strerror", None) or f"truncated or damaged image ({error})"
        raise InputError(f"{name}: {cause}.") from None


def _decode(file: "io.BufferedReader[Any]", side: int, path: str | None) -> Photo:
    if not file.peek(1):
        raise EOFError
    image = Image.open(file, formats=FORMATS)
    size = _upright_size(image)
    shrink = side / max(size)
    image.draft(None, (max(1, int(image.width * shrink)), max(1, int(image.height * shrink))))
    return _photo(image, size, side, path)


def _upright_size(image: Image.Image) -> tuple[int, int]:
    if image.format == "TIFF":
        image.load()  # Pillow turns a TIFF upright by itself as it loads.
    turned = image.getexif().get(ExifTags.Base.Orientation) in QUARTER_TURNS
    return (image.height, image.width) if turned else image.size


def _photo(image: Image.Image, size: tuple[int, int], side: int, path: str | None) -> Photo:
    if 0 in size:
        raise EOFError
    profile = image.info.get("icc_profile")
    focal_length = recorded_focal_length(image, size)
    image = _opaque_8_bit(ImageOps.exif_transpose(image))
    image = image.reduce(max(1, max(image.size) // side))
    return Photo(np.asarray(_srgb(image, profile)), *size, path, focal_length)


def _opaque_8_bit(image: Image.Image) -> Image.Image:
    if image.mode.startswith("I") or image.mode == "F":
        values = np.nan_to_num(np.asarray(image, dtype=np.float32))
        # These modes do not say where white is: take the smallest usual range that holds the data.
        white = next((top for top in (1, 255, 65535) if values.max() <= top), values.max())
        return Image.fromarray((values.clip(0) * (255 / white)).round().astype(np.uint8))
    if image.has_transparency_data:
        ground = Image.new("RGBA", image.size, "white")
        return Image.alpha_composite(ground, image.convert("RGBA")).convert("RGB")
    return image if image.mode in ("RGB", "L", "CMYK") else image.convert("RGB")


def _srgb(image: Image.Image, profile: bytes | None) -> Image.Image:
    if profile:
        try:
            srgb = ImageCms.createProfile("sRGB")
            converted = ImageCms.profileToProfile(
                image, io.BytesIO(profile), srgb, outputMode="RGB"
            )
            image = converted or image
        except ImageCms.PyCMSError:
            pass  # Viewers show a photo with a broken profile as sRGB too.
    return image.convert("RGB")


def _image_of_array(array: NDArray[Any]) -> Image.Image:
    if array.ndim == 3 and array.shape[2] == 1:
        array = array[..., 0]
    if array.size == 0 or not (array.ndim == 2 or (array.ndim == 3 and array.shape[2] in (3, 4))):
        raise InputError(
            f"The photo array has shape {array.shape}. Give (height, width, 3) in RGB order."
        )
    if array.dtype == np.uint16:
        array = (array >> 8).astype(np.uint8)
    elif array.dtype.kind == "f" and array.min() >= 0 and array.max() <= 1:
        array = (array * 255).round().astype(np.uint8)
    elif array.dtype != np.uint8:
        raise InputError(
            f"The photo array is {array.dtype} from {array.min()} to {array.max()}, so its white "
            "is unclear. Give uint8, uint16, or floats from 0 to 1."
        )
    return Image.fromarray(np.ascontiguousarray(array))
