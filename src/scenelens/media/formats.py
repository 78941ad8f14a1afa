"""Opening a photo's file by its content, within the limits on its size."""

import io
from typing import IO

import cv2
from PIL import Image, UnidentifiedImageError
from PIL.JpegImagePlugin import JpegImageFile
from PIL.PngImagePlugin import PngImageFile
from PIL.TiffImagePlugin import TiffImageFile

from scenelens.core.errors import InputError, require_extra

# Pillow's other readers are for data files, and one of them starts Ghostscript.
FORMATS = ("JPEG", "PNG", "WEBP", "AVIF", "TIFF", "BMP", "GIF", "PPM", "JPEG2000")
PHOTO_SUFFIXES = (
    *(".jpg", ".jpeg", ".jpe", ".jfif", ".mpo", ".png", ".webp", ".avif", ".tif", ".tiff", ".bmp"),
    *(".gif", ".ppm", ".pgm", ".pbm", ".pnm", ".jp2", ".j2k", ".heic", ".heif", ".hif"),
)
MOST_BYTES, MOST_PIXELS, LONGEST_SIDE = 1_000_000_000, 250_000_000, 100_000
HEIF_BRANDS = (b"heic", b"heix", b"heim", b"heis", b"hevc", b"hevx", b"hevm", b"hevs")
HEADER_BYTES = 64
SUBFILE_TYPE, REDUCED_COPY = 254, 1  # a TIFF tag, and its value for a preview
CANON_RAW = b"CR\x02"


def open_image(file: IO[bytes]) -> Image.Image:
    """The image of a file, not yet decoded."""
    if not file.seekable():
        file = io.BytesIO(file.read(MOST_BYTES + 1))
    if not (length := file.seek(0, io.SEEK_END)):
        raise InputError("the file is empty.")
    if length > MOST_BYTES:
        raise InputError(f"the file is over {MOST_BYTES / 1e9:g} GB. Save a smaller copy.")
    file.seek(0)
    header = file.read(HEADER_BYTES)
    file.seek(0)
    try:
        image = _identified(file, header)
    except UnidentifiedImageError:
        raise InputError(
            f"truncated, or not an image that Scenelens reads (HEIC, {', '.join(FORMATS)}). "
            "Save it again as a JPEG."
        ) from None
    check_size(*image.size)
    if isinstance(image, TiffImageFile) and (
        image.tag_v2.get(SUBFILE_TYPE) == REDUCED_COPY or header[8:11] == CANON_RAW
    ):
        raise InputError(
            "its first picture is only a preview, as in a camera's raw file. Export it as a JPEG."
        )
    return image


def is_single_threaded() -> bool:
    """The decoders follow OpenCV, whose threads a cap on the cores turns off."""
    return cv2.getNumThreads() == 1


def check_size(width: int, height: int) -> None:
    if not (width and height):
        raise InputError("it has no pixels.")
    if width * height > MOST_PIXELS or max(width, height) > LONGEST_SIDE:
        raise InputError(
            f"too many pixels: it is {width}x{height}, and the limit is {MOST_PIXELS / 1e6:g} "
            f"megapixels and {LONGEST_SIDE} a side. Save a smaller copy."
        )


def _identified(file: IO[bytes], header: bytes) -> Image.Image:
    """`Image.open` refuses a 200-megapixel photo, by a limit that is the whole program's.

    So the formats that phones write go straight to their own classes.
    """
    if header.startswith(b"\xff\xd8\xff"):
        return JpegImageFile(file)
    if header.startswith(b"\x89PNG"):
        return PngImageFile(file)
    if header[4:8] == b"ftyp" and any(brand in header for brand in HEIF_BRANDS):
        return _heif(file)
    if is_single_threaded():
        from PIL import AvifImagePlugin

        AvifImagePlugin.DEFAULT_MAX_THREADS = 1
    return Image.open(file, formats=FORMATS)


def _heif(file: IO[bytes]) -> Image.Image:
    require_extra("heif", "HEIC, whose decoder comes with code under the GPL,", "pillow_heif")
    from pillow_heif import HeifImageFile, options

    if is_single_threaded():
        options.DECODE_THREADS = 1
    return HeifImageFile(file)  # type: ignore[no-untyped-call]
