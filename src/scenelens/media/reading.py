"""Decode whatever a caller passes as a photo.

A large photo is reduced first, so that turning it and converting its colours cost little.
"""

import io
import math
import mimetypes
import os
import re
import struct
from collections.abc import Iterator
from contextlib import contextmanager
from typing import IO, Any

import cv2
import numpy as np
from numpy.typing import NDArray
from PIL import Image, UnidentifiedImageError
from PIL.JpegImagePlugin import JpegImageFile
from PIL.PngImagePlugin import PngImageFile, PngStream
from PIL.TiffImagePlugin import TiffImageFile

from scenelens.core.errors import InputError, require_extra
from scenelens.core.options import WORKING_SIDE
from scenelens.media import colours
from scenelens.media.exif import camera_tags, is_panorama, recorded_focal_lengths
from scenelens.media.photo import Photo

PhotoSource = Photo | str | os.PathLike[str] | bytes | Image.Image | NDArray[Any]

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
NO_MEMORY = re.compile("(out of|insufficient) memory|memory allocation", re.IGNORECASE)
PNG_SIGNATURE, PNG_TEXTS = b"\x89PNG\r\n\x1a\n", (b"tEXt", b"zTXt", b"iTXt")
# The first such box of an AVIF is its primary image's, and stands near the start.
AVIF_COLOURS, AVIF_HEADER_BYTES = re.compile(b"colrnclx(....)", re.DOTALL), 65_536

WORKING_SHAPE = 3 / 4
# Reducing a photo by less than this would blur it and save nothing.
LEAST_REDUCTION = 1.25
BAND_PIXELS = 1_000_000
# What sets a picture upright, by its EXIF orientation.
TURNS = {
    2: Image.Transpose.FLIP_LEFT_RIGHT,
    3: Image.Transpose.ROTATE_180,
    4: Image.Transpose.FLIP_TOP_BOTTOM,
    5: Image.Transpose.TRANSPOSE,
    6: Image.Transpose.ROTATE_270,
    7: Image.Transpose.TRANSVERSE,
    8: Image.Transpose.ROTATE_90,
}
QUARTER_TURNS = (5, 6, 7, 8)


def read_photo(source: PhotoSource, side: int = WORKING_SIDE) -> Photo:
    """Read a photo, reduced to no less than `side` pixels along its longer side."""
    if isinstance(source, Photo):
        return source
    if not isinstance(source, str | os.PathLike | bytes | Image.Image | np.ndarray):
        raise InputError(
            f"A photo is a path, bytes, a PIL image or an RGB array, not {type(source).__name__}."
        )
    if side < 1:
        raise InputError(f"side is {side}. Give a length in pixels.")
    path = os.fsdecode(source) if isinstance(source, str | os.PathLike) else None
    try:
        if isinstance(source, np.ndarray):
            return _of_array(np.asarray(source), side)
        with decoding():
            if isinstance(source, Image.Image):
                check_size(*source.size)
                return _of_image(source, None, side, None)
            with io.BytesIO(source) if isinstance(source, bytes) else open(source, "rb") as file:
                image = open_image(file)
                return _of_image(image, _drafted(image, side), side, path)
    except InputError as error:
        name = "The photo" if path is None else path or '""'
        if (mimetypes.guess_type(name)[0] or "").startswith("video/") and os.path.isfile(name):
            raise InputError(f"{name} is a video. Analyse the frames of `read_video`.") from None
        raise InputError(f"{name}: {error}") from None


@contextmanager
def decoding() -> Iterator[None]:
    """Turn what goes wrong as Pillow reads a file into an error that gives the cause."""
    try:
        yield
    except InputError:
        raise
    except FileNotFoundError:
        raise InputError("no such file.") from None
    except (Image.DecompressionBombError, Image.DecompressionBombWarning) as error:
        raise InputError(f"too many pixels. {error} Save it as a JPEG, or smaller.") from None
    except AssertionError:  # Pillow's answer to an image that is closed before it is loaded.
        raise InputError("it is closed. Analyse it inside its `with` block.") from None
    except Exception as error:  # Each of Pillow's readers fails on a damaged file in its own way.
        if isinstance(error, MemoryError) or NO_MEMORY.search(str(error)):
            raise InputError("out of memory while decoding it. Save it as a JPEG.") from None
        cause = getattr(error, "strerror", None) or f"truncated or damaged image ({error})"
        raise InputError(f"{' '.join(cause.split())}.") from error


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
        return PngImageFile(_without_oversized_text(file))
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


def _png_chunks(file: IO[bytes]) -> Iterator[tuple[bytes, int]]:
    """Each chunk's kind and length, with the file at the start of its data."""
    position = file.seek(len(PNG_SIGNATURE))
    while len(header := file.read(8)) == 8:
        length, kind = struct.unpack(">I4s", header)
        yield kind, length
        position = file.seek(position + 12 + length)


def _without_oversized_text(png: IO[bytes]) -> IO[bytes]:
    """Pillow refuses a whole PNG whose text unpacks to over 1 MB, as an editor's XMP can."""
    stream = PngStream(png)
    try:
        for kind, length in _png_chunks(png):
            if kind in PNG_TEXTS:
                stream.call(kind, png.tell(), length)
    except ValueError:
        kept = (
            struct.pack(">I4s", length, kind) + png.read(length + 4)
            for kind, length in _png_chunks(png)
            if kind not in PNG_TEXTS
        )
        return io.BytesIO(PNG_SIGNATURE + b"".join(kept))
    png.seek(0)
    return png


def _png_chunk(png: IO[bytes], wanted: bytes) -> bytes:
    """Pillow passes over some chunks. Empty if there is none."""
    return next((png.read(length) for kind, length in _png_chunks(png) if kind == wanted), b"")


def _code_points(image: Image.Image) -> colours.CodePoints | None:
    """Those of a PNG or AVIF are read from its file, which Pillow keeps until it is loaded."""
    if stated := image.info.get("nclx_profile"):
        return colours.CodePoints(stated["color_primaries"], stated["transfer_characteristics"])
    file = getattr(image, "fp", None)
    if file and image.format == "PNG" and (chunk := _png_chunk(file, b"cICP")):
        return colours.CodePoints(*chunk[:2])
    if file and image.format == "AVIF":
        file.seek(0)
        if box := AVIF_COLOURS.search(file.read(AVIF_HEADER_BYTES)):
            return colours.CodePoints(*struct.unpack(">HH", box[1]))
    return None


def _loaded(image: Image.Image) -> Image.Image:
    """Decoded, and scaled if it is a 16-bit PNG whose values fill only the bits that it states."""
    file, tiles = getattr(image, "fp", None), getattr(image, "tile", None)
    has_16_bits = tiles and image.format in ("PNG", "TIFF") and ";16" in str(tiles[0].args)
    if file and has_16_bits and image.format == "PNG" and (bits := _png_chunk(file, b"sBIT")):
        file.seek(0)
        # Pillow keeps only the high byte of colour.
        flags = cv2.IMREAD_ANYDEPTH | cv2.IMREAD_COLOR_RGB | cv2.IMREAD_IGNORE_ORIENTATION
        values = cv2.imdecode(np.frombuffer(file.read(), np.uint8), flags)
        image.load()
        if values is None or not 0 < values.max() < 2 ** bits[0] < 2**16:
            return image
        scaled = Image.fromarray(cv2.convertScaleAbs(values, alpha=255 / (2 ** bits[0] - 1)))
        scaled.info = {key: each for key, each in image.info.items() if key != "transparency"}
        return scaled
    image.load()
    if has_16_bits and not colours.is_deep(image):
        high_byte = np.max(image.convert("RGB").getextrema())
        if 0 < high_byte <= colours.WHITE_OF_12_BITS >> 8:
            raise colours.unclear_white()
    return image


def _drafted(image: Image.Image, side: int) -> tuple[int, int] | None:
    """Ask the decoder for a reduced picture. If it can give one, this is the full size."""
    size = image.size
    if max(size) > side:
        width, height = (max(1, each * side // max(size)) for each in size)
        image.draft(None, (width, height))
    return None if image.size == size else size


def _of_image(
    image: Image.Image, full_size: tuple[int, int] | None, side: int, path: str | None
) -> Photo:
    codes = _code_points(image)
    image = _loaded(image)  # TIFF and HEIC are turned upright here, and then have no orientation.
    orientation, tags = camera_tags(image)
    size, profile = full_size or image.size, image.info.get("icc_profile")
    if orientation in QUARTER_TURNS:
        size = size[1], size[0]
    small = _reduced(image, _working_size(image.size, side))
    if orientation in TURNS:
        small = small.transpose(TURNS[orientation])
    pixels = colours.in_srgb(small, profile, codes)
    focal_lengths = recorded_focal_lengths(tags, size)
    return Photo(pixels, *size, path, focal_lengths, is_panorama=is_panorama(image, size))


def _of_array(array: NDArray[Any], side: int) -> Photo:
    if array.ndim == 3 and array.shape[2] == 1:
        array = array[..., 0]
    if array.size == 0 or not (array.ndim == 2 or (array.ndim == 3 and array.shape[2] in (3, 4))):
        raise InputError(
            f"the array has shape {array.shape}. Give (height, width, 3) in RGB order."
        )
    size = array.shape[1], array.shape[0]
    check_size(*size)
    pixels = colours.eight_bit(array)
    if pixels.shape[2:] != (3,):
        return _of_image(Image.fromarray(pixels), None, side, None)
    # A copy, as the caller may fill the array again with the next frame.
    return Photo(_resized(pixels, _working_size(size, side)).copy(), *size)


def _working_size(size: tuple[int, int], side: int) -> tuple[int, int]:
    """At least `side` long, and with as many pixels as a 4:3 photo of that length."""
    factor = min(max(size), math.sqrt(size[0] * size[1] / WORKING_SHAPE)) / side
    if factor < LEAST_REDUCTION:
        return size
    return max(1, round(size[0] / factor)), max(1, round(size[1] / factor))


def _reduced(image: Image.Image, size: tuple[int, int]) -> Image.Image:
    """A plain image of `size`."""
    factor = min(image.width // size[0], image.height // size[1])
    if not colours.is_plain(image):
        image = _plain(image, factor)
    elif factor > 1:
        image = image.reduce(factor)
    if image.size == size:
        return image
    return Image.frombytes(image.mode, size, _resized(np.asarray(image), size).tobytes())


def _plain(image: Image.Image, factor: int) -> Image.Image:
    """Converted and reduced a band at a time, so that no second copy of the whole is made."""
    rows = factor * max(1, BAND_PIXELS // (factor * image.width))

    def bands() -> Iterator[Image.Image]:
        for top in range(0, image.height, rows):
            yield image.crop((0, top, image.width, min(top + rows, image.height)))

    white = 255.0
    if colours.is_deep(image):
        white = colours.white_of(image, max(float(colours.grey_values(x).max()) for x in bands()))
    parts = [colours.plain(band, white).reduce(factor) for band in bands()]
    return Image.fromarray(np.concatenate([np.asarray(part) for part in parts]))


def _resized(pixels: NDArray[np.uint8], size: tuple[int, int]) -> NDArray[np.uint8]:
    """In steps of at most a half, which skip no pixel and are far quicker than INTER_AREA."""
    while (now := pixels.shape[1::-1]) != size:
        step = [max(wanted, (each + 1) // 2) for wanted, each in zip(size, now, strict=True)]
        pixels = np.asarray(cv2.resize(pixels, step, interpolation=cv2.INTER_LINEAR), np.uint8)
    return pixels
