import sys
from contextlib import suppress
from fractions import Fraction
from pathlib import Path

import numpy as np
import pytest
from av.video.reformatter import ColorPrimaries, ColorRange, ColorTrc
from footage import grey, write_ramp, write_video
from hypothesis import given
from hypothesis import strategies as st

from scenelens import InputError
from scenelens.media import video as video_module
from scenelens.media.video import expected_frames, frame_at, read_video


@pytest.fixture(scope="module")
def ramp(tmp_path_factory):
    return write_ramp(tmp_path_factory.mktemp("video") / "ramp.mp4", movflags="faststart")


def times(path, *arguments, **keywords):
    return [frame.time for frame in read_video(path, *arguments, **keywords)]


@pytest.mark.parametrize("ending", ["mp4", "mkv", "ts"])
def test_each_frame_is_the_one_that_is_shown_at_its_time(tmp_path, ending):
    path = write_ramp(tmp_path / f"a.{ending}")
    frames = list(read_video(path, 2))
    assert [each.time for each in frames] == [n / 2 for n in range(8)]
    assert [each.pixels.mean() for each in frames] == pytest.approx(range(0, 240, 30), abs=2.5)
    assert times(path, 2, after=1.5) == [2, 2.5, 3, 3.5]
    assert times(path, 2, after=3.5) == []
    assert np.array_equal(frame_at(path, 2.5).pixels, frames[5].pixels)


def test_every_frame_is_taken_once_at_or_above_the_videos_rate(tmp_path):
    path = write_ramp(tmp_path / "rounded.mkv", seconds=1)
    assert len(times(path, 30)) == len(times(path, 240)) == expected_frames(path, 240) == 30


def test_an_avi_with_reordered_frames_loses_none(tmp_path):
    def prepare(stream):
        stream.codec_context.time_base = Fraction(1, 30)

    path = write_ramp(tmp_path / "a.avi", seconds=1, prepare=prepare)
    assert np.diff(times(path, 240)) == pytest.approx([1 / 30] * 29, abs=0.002)


def test_uneven_frames_are_sampled_by_time_and_none_is_repeated(tmp_path):
    shown = [0, 0.1, 0.2, 3.4, 3.5, 4.0]
    assert times(write_video(tmp_path / "a.mp4", [grey(9)] * 6, shown)) == [0, 3.4, 4.0]


def test_joined_recordings_go_on_in_time(tmp_path):
    part = Path(write_ramp(tmp_path / "a.ts", seconds=2)).read_bytes()
    (tmp_path / "joined.ts").write_bytes(part + part)
    assert times(tmp_path / "joined.ts") == [0, 1, 2, 3]


@pytest.mark.parametrize("mirrored", [False, True])
@pytest.mark.parametrize("turns", range(4))
def test_frames_are_upright(tmp_path, turns, mirrored):
    stored = grey(0)
    stored[:16, :32] = 255

    def prepare(stream):
        stream.set_display_rotation(90 * turns, hflip=mirrored)

    (frame,) = read_video(write_video(tmp_path / "a.mov", [stored], [0], prepare=prepare))
    upright = np.rot90(stored, turns)[:, :: -1 if mirrored else 1]
    assert (frame.height, frame.width, 3) == upright.shape
    assert np.abs(frame.pixels - upright.astype(int)).mean() < 3


def test_wide_pixels_are_made_square(tmp_path):
    def prepare(stream):
        stream.codec_context.sample_aspect_ratio = Fraction(3, 2)

    (frame,) = read_video(write_video(tmp_path / "a.mp4", [grey(9)], [0], prepare=prepare))
    assert (frame.width, frame.height, frame.pixels.shape) == (96, 48, (48, 96, 3))


@pytest.mark.parametrize(
    ("size", "matrix", "stated", "full_range"),
    [
        ((64, 48), "ITU709", 1, False),
        ((64, 48), "ITU709", 1, True),
        ((64, 48), "ITU601", 2, False),
        ((1920, 64), "ITU709", 2, False),
        ((1920, 64), "ITU601", 6, False),
    ],
)
def test_colours_follow_the_stated_matrix_or_else_the_size(
    tmp_path, size, matrix, stated, full_range
):
    colour, levels = (200, 40, 30), ColorRange.JPEG if full_range else ColorRange.MPEG

    def prepare(stream):
        stream.codec_context.colorspace, stream.codec_context.color_range = stated, levels

    def tag(frame):
        return frame.reformat(format="yuv420p", dst_colorspace=matrix, dst_color_range=levels)

    path = write_video(tmp_path / "a.mp4", [grey(colour, size)], [0], prepare=prepare, tag=tag)
    (frame,) = read_video(path)
    assert (frame.width, frame.height) == size
    assert frame.pixels[5, 5] == pytest.approx(colour, abs=4)


def test_hdr_is_not_left_pale(tmp_path):
    def prepare(stream):
        stream.codec_context.color_trc = ColorTrc.ARIB_STD_B67
        stream.codec_context.color_primaries = ColorPrimaries.BT2020

    # BT.2408's colour bars have BT.709's red at these levels of an HLG signal.
    red = grey((163, 58, 35))
    (frame,) = read_video(write_video(tmp_path / "a.mp4", [red], [0], prepare=prepare))
    assert frame.pixels[5, 5, 0] > 150
    assert frame.pixels[5, 5, 1:].max() < 30


def test_a_truncated_video_gives_what_it_has_and_then_says_so(ramp, tmp_path):
    content = Path(ramp).read_bytes()
    (tmp_path / "cut.mp4").write_bytes(content[: (content.index(b"mdat") + len(content)) // 2])
    frames = read_video(tmp_path / "cut.mp4")
    assert next(frames).time == 0
    with pytest.raises(InputError, match=r"cut\.mp4: truncated"):
        list(frames)


@pytest.mark.parametrize("content", [b"", b"no video", b"ffconcat version 1.0\nfile real.mp4\n"])
def test_text_is_no_video_and_a_playlist_is_not_followed(tmp_path, content):
    write_ramp(tmp_path / "real.mp4", seconds=1)
    (tmp_path / "a.mp4").write_bytes(content)
    with pytest.raises(InputError, match=r"a\.mp4: "):
        times(tmp_path / "a.mp4")


@given(st.lists(st.tuples(st.integers(0, 3000), st.integers(0, 255)), min_size=1, max_size=8))
def test_a_damaged_video_raises_nothing_but_input_error(ramp, changes):
    content, path = bytearray(Path(ramp).read_bytes()), Path(ramp).with_stem("damaged")
    for place, value in changes:
        content[place] = value
    path.write_bytes(content)
    with suppress(InputError):
        found = times(path)
        assert found == sorted(set(found))


def test_a_name_like_an_address_is_a_file(ramp, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("data:猫 100%d.mp4").write_bytes(Path(ramp).read_bytes())
    assert times("data:猫 100%d.mp4") == [0, 1, 2, 3]


def test_limits_are_refused_by_name(ramp, monkeypatch):
    for fps in (0, -1, float("nan"), 1000):
        with pytest.raises(InputError, match="fps is"):
            times(ramp, fps)
    monkeypatch.setattr(video_module, "MOST_PIXELS", 1000)
    with pytest.raises(InputError, match="megapixels"):
        times(ramp)


def test_without_the_extra_the_error_has_the_install_command(ramp, monkeypatch):
    monkeypatch.setitem(sys.modules, "av", None)
    with pytest.raises(InputError, match=r"ramp\.mp4: .*x264.*pip install .*\[video\]"):
        times(ramp)


def test_a_title_that_is_not_utf_8_is_no_obstacle(tmp_path):
    def prepare(stream):
        stream.container.metadata["title"] = stream.metadata["title"] = "holiday"

    path = Path(write_video(tmp_path / "a.avi", [grey(100)], [0], prepare=prepare))
    assert b"holiday" in path.read_bytes()
    path.write_bytes(path.read_bytes().replace(b"holiday", "à l'été".encode("latin-1")))
    assert len(list(read_video(path))) == 1
