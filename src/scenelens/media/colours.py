"""Any depth, transparency, colour profile and dynamic range to opaque 8-bit sRGB."""

import io
import re
from functools import lru_cache
from typing import Any, NamedTuple

import cv2
import numpy as np
from numpy.typing import NDArray
from PIL import ExifTags, Image, ImageCms

from scenelens.core.arrays import FloatArray, Pixels
from scenelens.core.errors import InputError

PLAIN_MODES = ("RGB", "L", "CMYK")
WHITE_OF_12_BITS = 4095
# Resampling takes floats a little past black and white.
OVERSHOOT = 0.01
REMEMBERED_PROFILES = 8

# Code points of ITU-T H.273, for transfer curves and for primaries.
PQ, HLG = 16, 18
BT2020, DCI_P3, DISPLAY_P3 = 9, 11, 12
P3_TO_SRGB = [[1.2249, -0.2249, 0], [-0.0421, 1.0421, 0], [-0.0196, -0.0786, 1.0982]]
GAMUT_TO_SRGB = {
    BT2020: [[1.6605, -0.5876, -0.0729], [-0.1246, 1.1329, -0.0083], [-0.0182, -0.1006, 1.1188]],
    DCI_P3: P3_TO_SRGB,
    DISPLAY_P3: P3_TO_SRGB,
}
# BT.2408 puts a white sheet of paper at 203 nits, and HLG's peak at 1,000.
PAPER_WHITE_NITS, HLG_PEAK_NITS, PQ_PEAK_NITS = 203, 1000, 10_000
HLG_GAMMA, BT2020_LUMINANCE = 1.2, np.array([0.2627, 0.6780, 0.0593], np.float32)
# Light above this share of paper white is compressed, to make room for the highlights.
KNEE = 0.6
ICC_CODE_POINTS = re.compile(b"cicp\0{4}(..)", re.DOTALL)


class CodePoints(NamedTuple):
    """How HEIC, AVIF, PNG and video state their colours without an ICC profile."""

    primaries: int
    curve: int

    @property
    def is_hdr(self) -> bool:
        return self.curve in (PQ, HLG)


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
    if image.mode.startswith("I;16") and 255 < brightest <= WHITE_OF_12_BITS:
        raise unclear_white()
    return next((top for top in (1, 255, 65535) if brightest <= top), brightest)


def unclear_white() -> InputError:
    return InputError(
        f"it has 16 bits but no value above {WHITE_OF_12_BITS}, so its white is unclear. "
        "Scale it so that white is 65535, or save it in 8 bits."
    )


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


def in_srgb(image: Image.Image, profile: object, codes: CodePoints | None) -> Pixels:
    """The pixels of a plain image whose file has the ICC `profile`, or code points, or both."""
    if isinstance(profile, bytes):
        if tag := ICC_CODE_POINTS.search(profile):
            codes = CodePoints(*tag[1])
        # A profile cannot describe light above white.
        if not (codes and codes.is_hdr) and (transform := _to_srgb(profile, image.mode)):
            return np.asarray(transform.apply(image))
    pixels = np.asarray(image if image.mode == "RGB" else image.convert("RGB"))
    return from_code_points(pixels, codes) if codes else pixels


def from_code_points(pixels: Pixels, codes: CodePoints) -> Pixels:
    """(H, W, 3) in a wide gamut or HDR -> sRGB. Any other curve is taken for sRGB's."""
    if not codes.is_hdr and codes.primaries not in GAMUT_TO_SRGB:
        return pixels
    light = cv2.LUT(pixels, _linear(np.linspace(0, 1, 256), codes.curve).astype(np.float32))
    if codes.curve == HLG:
        gain = (light @ BT2020_LUMINANCE) ** (HLG_GAMMA - 1) * (HLG_PEAK_NITS / PAPER_WHITE_NITS)
        light = light * gain[..., None]
    if codes.primaries in GAMUT_TO_SRGB:
        light = cv2.transform(light, np.array(GAMUT_TO_SRGB[codes.primaries]))
    if codes.is_hdr:
        # One factor for a pixel's three channels keeps its hue.
        peak = np.maximum.reduce([*cv2.split(light)]).clip(min=KNEE)
        light = light * ((1 - (1 - KNEE) ** 2 / (peak + 1 - 2 * KNEE)) / peak)[..., None]
    light = light.clip(0, 1)
    signal = np.where(light <= 0.0031308, 12.92 * light, 1.055 * light ** (1 / 2.4) - 0.055)
    return np.asarray((signal * 255).round(), np.uint8)


def _linear(signal: FloatArray, curve: int) -> FloatArray:
    """By the formulas of BT.2100 and sRGB. 1 is paper white, or for HLG the scene's peak."""
    if curve == PQ:
        root = signal ** (32 / 2523)
        share = ((root - 107 / 128).clip(min=0) / (2413 / 128 - 2392 / 128 * root)) ** (8192 / 1305)
        return np.asarray(share * PQ_PEAK_NITS / PAPER_WHITE_NITS)
    if curve == HLG:
        bright = (np.exp((signal - 0.55991073) / 0.17883277) + 0.28466892) / 12
        return np.where(signal <= 0.5, signal**2 / 3, bright)
    return np.where(signal <= 0.04045, signal / 12.92, ((signal + 0.055) / 1.055) ** 2.4)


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
