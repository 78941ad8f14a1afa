"""Huge files, read by a process with a cap on its memory and CPU time."""

import io
import struct
import subprocess
import sys
import zlib
from pathlib import Path

import pytest
from PIL import Image

from scenelens.media.reading import MOST_BYTES

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="the caps are Linux's")

# The cap is far below the 800 MB that 200 megapixels take when they are decoded whole.
CAPPED = """
import resource, sys
from pathlib import Path
import cv2, psutil
from PIL import Image
from scenelens import InputError, read_photo
from scenelens.collection.box_file import BoxFile

cv2.setNumThreads(0)
pillows_limit, room = Image.MAX_IMAGE_PIXELS, psutil.Process().memory_info().vms + 250_000_000
resource.setrlimit(resource.RLIMIT_AS, (room, room))
resource.setrlimit(resource.RLIMIT_CPU, (60, 60))
for path in map(Path, sys.argv[1:]):
    try:
        photo = BoxFile(path, []) if path.suffix == ".json" else read_photo(path)
        print(photo.width, photo.height)
    except InputError as error:
        print(error)
assert Image.MAX_IMAGE_PIXELS == pillows_limit
"""


def capped(*paths):
    command = [sys.executable, "-W", "error", "-c", CAPPED, *paths]
    return subprocess.check_output(command, text=True).splitlines()


def grey_jpeg(width, height):
    """Its rows of blocks are alike, and restart markers make each independent of the last."""
    file = io.BytesIO()
    Image.new("RGB", (width, 16), "grey").save(file, "JPEG", restart_marker_rows=1)
    data = bytearray(file.getvalue())
    struct.pack_into(">H", data, data.index(b"\xff\xc0") + 5, height)
    start = data.index(b"\xff\xda") + 14
    rows = (bytes([0xFF, 0xD0 + row % 8]) + data[start:-2] for row in range(height // 16 - 1))
    return data[:-2] + b"".join(rows) + data[-2:]


def png_that_claims(width, height):
    file = io.BytesIO()
    Image.new("RGB", (1, 1)).save(file, "PNG")
    data = bytearray(file.getvalue())
    struct.pack_into(">II", data, 16, width, height)
    struct.pack_into(">I", data, 29, zlib.crc32(data[12:29]))
    return data


def test_a_200_megapixel_phone_photo_is_read(tmp_path):
    (tmp_path / "a.jpg").write_bytes(grey_jpeg(16320, 12240))
    assert capped(tmp_path / "a.jpg") == ["16320 12240"]


def test_files_past_a_limit_are_refused_before_they_are_decoded(tmp_path):
    files = {
        "a.jpg": (grey_jpeg(16320, 16320), "too many pixels"),
        "b.png": (png_that_claims(60_000, 60_000), "too many pixels"),
        "c.png": (png_that_claims(1, 200_000_000), "too many pixels"),
        "d.gif": (b"GIF89a" + b"\xff" * 4 + b"\0\0\0,\0\0\0\0" + b"\xff" * 4 + b"\0\2", "too many"),
        "e.png": (png_that_claims(16320, 12240), "out of memory"),
        "f.webp": (MOST_BYTES + 1, "over 1 GB"),
        "g.json": (2 * MOST_BYTES + 1, "over 2 GB"),
    }
    for name, (content, _) in files.items():
        with (tmp_path / name).open("wb") as file:
            file.truncate(content) if isinstance(content, int) else file.write(content)
    answers = capped(*(tmp_path / name for name in files))
    for answer, (_, cause) in zip(answers, files.values(), strict=True):
        assert cause in answer


def test_a_cap_on_threads_reaches_the_decoders(tmp_path):
    program = """
import sys, pillow_heif, scenelens
from PIL import AvifImagePlugin, Image

Image.new("RGB", (8, 8)).save(avif := sys.argv[1])
scenelens.Analyzer(runtime=scenelens.Runtime(threads=1))
scenelens.read_photo(avif), scenelens.read_photo(sys.argv[2])
assert AvifImagePlugin.DEFAULT_MAX_THREADS == pillow_heif.options.DECODE_THREADS == 1
"""
    heic = Path(__file__).parents[1] / "fixtures" / "turned.heic"
    subprocess.run([sys.executable, "-c", program, tmp_path / "a.avif", heic], check=True)
