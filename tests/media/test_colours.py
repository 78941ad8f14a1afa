import io
import struct
import zlib

import cv2
import numpy as np
import pillow_heif
import pytest
from PIL import Image, ImageCms

from scenelens import InputError, read_photo

PQ, HLG, SRGB, BT2020 = 16, 18, 13, 9
# Black, grey, and a red, a green and a blue, all darker than where highlights are compressed.
COLOURS = np.array([[[0, 0, 0], [118, 118, 118], [190, 60, 50], [70, 160, 60], [50, 70, 180]]])
PICTURE = COLOURS.repeat(32, axis=0).repeat(32, axis=1)
TO_BT2020 = np.array([[0.6274, 0.3293, 0.0433], [0.0691, 0.9195, 0.0114], [0.0164, 0.088, 0.8956]])


def signal_of(light, curve):
    """BT.2100's encoding of light in BT.2020, in which 1 is paper white."""
    if curve == PQ:
        power = (light * 203 / 10000) ** 0.1593017578125
        return ((0.8359375 + 18.8515625 * power) / (1 + 18.6875 * power)) ** 78.84375
    if curve == HLG:
        shown = light * 203 / 1000 + 1e-12
        scene = shown * (shown @ [0.2627, 0.678, 0.0593])[..., None] ** (-1 / 6)
        bright = 0.17883277 * np.log((12 * scene - 0.28466892).clip(1e-6)) + 0.55991073
        return np.where(scene <= 1 / 12, np.sqrt(3 * scene), bright)
    return np.where(light <= 0.0031308, 12.92 * light, 1.055 * light ** (1 / 2.4) - 0.055)


def png(values, late=False, **chunks):
    data = cv2.imencode(".png", values[..., ::-1] if values.ndim == 3 else values)[1].tobytes()
    place = len(data) - 12 if late else 33
    for kind, content in chunks.items():
        named = kind.encode() + content
        chunk = struct.pack(">I", len(content)) + named + struct.pack(">I", zlib.crc32(named))
        data = data[:place] + chunk + data[place:]
    return data


def stored(kind, signal, curve):
    deep, file = (signal * 65535).round().astype("<u2"), io.BytesIO()
    if kind == "PNG":
        return png(deep, cICP=bytes([BT2020, curve, 0, 1]))
    if kind == "HEIC":
        heif = pillow_heif.from_bytes("RGB;16", deep.shape[1::-1], deep.tobytes())
        heif.save(file, quality=95, color_primaries=BT2020, transfer_characteristics=curve)
        return file.getvalue()
    image = Image.fromarray((signal * 255).round().astype(np.uint8))
    if kind == "ICC":
        profile = ImageCms.ImageCmsProfile(ImageCms.createProfile("sRGB")).tobytes()
        image.save(file, "TIFF", icc_profile=profile + b"cicp\0\0\0\0" + bytes([BT2020, curve]))
        return file.getvalue()
    image.save(file, "AVIF", quality=100, subsampling="4:4:4")
    before, box, after = file.getvalue().partition(b"colrnclx")
    return before + box + struct.pack(">HH", BT2020, curve) + after[4:]


@pytest.mark.parametrize(
    ("kind", "curve"),
    [(kind, curve) for kind in ("HEIC", "AVIF", "PNG") for curve in (PQ, HLG, SRGB)]
    + [("ICC", PQ)],
)
def test_hdr_and_wide_gamuts_give_the_colours_that_they_were_made_from(kind, curve):
    srgb = PICTURE / 255
    light = np.where(srgb <= 0.04045, srgb / 12.92, ((srgb + 0.055) / 1.055) ** 2.4) @ TO_BT2020.T
    pixels = read_photo(stored(kind, signal_of(light, curve), curve)).pixels
    # In 8 bits, one step of PQ moves a colour's weakest channel by about 7.
    np.testing.assert_allclose(pixels[16::32, 16::32].astype(int), COLOURS, atol=15)


def test_highlights_above_paper_white_stay_apart():
    light = np.array([0.5, 1, 2, 4])[None, :, None] * np.ones(3)
    levels = read_photo(stored("PNG", signal_of(light, PQ), PQ)).pixels[0, :, 0].astype(int)
    assert (np.diff(levels) > 2).all()
    assert levels[1] > 225


@pytest.mark.parametrize("picture", [PICTURE, PICTURE[..., 0]])
@pytest.mark.parametrize("bits", [10, 12, 14])
def test_a_16_bit_png_is_read_by_the_bits_that_it_states(picture, bits):
    stated = bytes([bits] * (3 if picture.ndim == 3 else 1))
    for white in (2**bits - 1, 65535):
        data = png((picture / 255 * white).round().astype(np.uint16), sBIT=stated)
        for source in (data, Image.open(io.BytesIO(data))):
            found = read_photo(source).pixels.astype(int)
            np.testing.assert_allclose(found[..., 0], PICTURE[..., 0], atol=1)


@pytest.mark.parametrize("picture", [PICTURE, PICTURE[..., 0]])
@pytest.mark.parametrize("suffix", [".png", ".tif"])
def test_12_bit_values_in_a_file_that_states_16_are_refused(picture, suffix):
    data = cv2.imencode(suffix, (picture * 16).astype(np.uint16))[1].tobytes()
    with pytest.raises(InputError, match="white is unclear"):
        read_photo(data)


def test_a_black_16_bit_png_is_black():
    assert not read_photo(png(np.zeros((4, 4, 3), np.uint16))).pixels.any()


@pytest.mark.parametrize("late", [False, True])
@pytest.mark.parametrize(
    ("kind", "start"), [("iTXt", b"XML:com.adobe.xmp\0\1\0\0\0"), ("zTXt", b"Raw profile\0\0")]
)
def test_a_png_with_megabytes_of_text_is_read(kind, start, late):
    text = start + zlib.compress(b"<rdf:li>ancestor</rdf:li>" * 200_000)
    data = png(PICTURE.astype(np.uint8), late, **{kind: text})
    np.testing.assert_array_equal(read_photo(data).pixels, PICTURE)
