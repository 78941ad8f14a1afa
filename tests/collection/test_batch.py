import io
import itertools
import sys
import threading
from types import SimpleNamespace

import pytest
from footage import write_ramp
from PIL import Image

from scenelens import InputError, ModelError, Options, Runtime
from scenelens.collection import batch
from scenelens.collection.batch import FileEnd, Result, ThisMachine, run_batch, with_progress


def machine(workers, threads=None, **options):
    runtime = Runtime(threads=threads)
    analyzer = SimpleNamespace(options=Options(**options), runtime=runtime, workers=workers)
    return ThisMachine(analyzer)


TWO_THREADS = machine(2)


@pytest.fixture
def photos(tmp_path):
    """The first is one pixel wide, the second two, and so on."""
    paths = [str(tmp_path / f"{width}.png") for width in range(1, 5)]
    for width, path in enumerate(paths, start=1):
        Image.new("RGB", (width, 1)).save(path)
    return paths


def width(_, photo):
    return photo.width


def told(events):
    return [each.value if isinstance(each, Result) else str(each.error or "end") for each in events]


def test_results_keep_their_order_though_a_later_job_ends_first(photos):
    third_is_done = threading.Event()

    def job(_, photo):
        if photo.width == 2:
            assert third_is_done.wait(30)
        if photo.width == 3:
            third_is_done.set()
        return photo.width

    assert told(run_batch(photos[:3], job, TWO_THREADS)) == [1, "end", 2, "end", 3, "end"]


def test_the_next_photo_is_decoded_while_a_job_runs(photos, monkeypatch):
    job_runs, third_is_read, read = threading.Event(), threading.Event(), batch.read_photo

    def watched(path, side):
        if path == photos[2] and job_runs.wait(30):
            third_is_read.set()
        return read(path, side)

    def job(_, photo):
        if photo.width == 2:
            job_runs.set()
            assert third_is_read.wait(30)
        return photo.width

    monkeypatch.setattr(batch, "read_photo", watched)
    events = run_batch(photos[:3], job, machine(1))
    assert told(events) == [1, "end", 2, "end", 3, "end"]


def test_a_photo_is_decoded_as_large_as_the_profile_needs(tmp_path):
    Image.new("RGB", (2600, 20)).save(path := str(tmp_path / "a.png"))
    options = Options(profile="accurate")
    result, _ = run_batch([path], width, machine(1, profile="accurate"))
    assert result.photo.pixels.shape[1] >= options.photo_side


def test_under_a_cap_of_one_core_no_file_is_taken_ahead(photos):
    taken = itertools.count()
    events = run_batch((photos[0] for _ in taken), width, machine(1, threads=1))
    assert told(itertools.islice(events, 3)) == [1, "end", 1]
    events.close()
    assert next(taken) == 2


def test_only_a_few_files_are_taken_ahead(photos):
    taken = itertools.count()
    events = run_batch((photos[0] for _ in taken), width, TWO_THREADS)
    assert len(list(itertools.islice(events, 200))) == 200
    events.close()
    assert next(taken) < 110


def test_a_failure_names_its_file_and_the_rest_go_on(photos):
    def job(_, photo):
        if photo.width == 1:
            raise InputError("too small")
        return 6 // (photo.width - 2)

    files = [InputError("no folder"), "gone.jpg", *photos[:3]]
    folder, gone, refused, crashed, *rest = told(run_batch(files, job, TWO_THREADS))
    assert (folder, refused, rest) == ("no folder", f"{photos[0]}: too small", [6, "end"])
    assert gone.startswith("gone.jpg: ")
    assert crashed.startswith(f"{photos[1]}: ")


@pytest.mark.parametrize("error", [TypeError("odd"), OSError(5, "odd")])
@pytest.mark.parametrize("reader", ["read_photo", "read_video"])
def test_a_readers_unexpected_error_fails_only_its_file(
    tmp_path, photos, monkeypatch, reader, error
):
    odd = photos[0] if reader == "read_photo" else write_ramp(tmp_path / "a.mp4")
    read = getattr(batch, reader)

    def failing(path, *others, **keywords):
        if path == odd:
            raise error
        return read(path, *others, **keywords)

    monkeypatch.setattr(batch, reader, failing)
    failure, *rest = told(run_batch([odd, photos[1]], width, TWO_THREADS))
    assert failure.startswith(f"{odd}: ")
    assert (failure.count("odd"), rest) == (1, [2, "end"])


def test_missing_weights_stop_the_batch(photos):
    def job(_, photo):
        raise ModelError("no weights")

    with pytest.raises(ModelError):
        list(run_batch(photos, job, TWO_THREADS))


def test_a_videos_results_have_no_gap(tmp_path, photos):
    def job(_, photo):
        if photo.time == 2:
            raise InputError("no")
        return photo.time

    video = write_ramp(tmp_path / "a.mp4")
    events = run_batch([video, photos[0]], job, TWO_THREADS)
    assert told(events) == [0, 1, f"{video}: no", None, "end"]


def test_the_bar_counts_frames_and_shows_the_rate_and_the_time_left(tmp_path, photos, monkeypatch):
    terminal = io.StringIO()
    terminal.isatty = lambda: True
    monkeypatch.setattr(sys, "stderr", terminal)
    files = [*photos, write_ramp(tmp_path / "a.mp4"), "gone.jpg"]
    events = list(with_progress(run_batch(files, width, TWO_THREADS), files))
    assert [each.source for each in events if isinstance(each, FileEnd)] == files
    assert " 0/9 " in terminal.getvalue()
    last = terminal.getvalue().rpartition("\r")[2]
    assert all(each in last for each in (" 8/8 ", "<00:00", " photos", "1 failed"))
