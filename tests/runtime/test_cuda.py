"""The GPU's path, on ONNX Runtime's CPU provider."""

import time
from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest

from scenelens import Analyzer, ModelError, Runtime
from scenelens.runtime import cuda
from scenelens.runtime.backbones import Detr


@pytest.fixture
def gpu(monkeypatch):
    monkeypatch.setattr(cuda, "PROVIDER", "CPUExecutionProvider")
    return Runtime(device="cuda")


def test_it_gives_the_scene_of_the_cpu(gpu, samples):
    found, expected = (
        Analyzer(runtime=each).analyze(samples["coffee"])
        for each in (gpu, Runtime(precision="fp32"))
    )
    assert found.description == expected.description
    for ours, theirs in zip(found.objects, expected.objects, strict=True):
        assert ours.label == theirs.label
        assert (*ours.box, ours.score) == pytest.approx((*theirs.box, theirs.score), abs=0.05)


def test_calls_that_wait_run_as_one_batch_of_each_shape(gpu, monkeypatch):
    network, random = Detr(gpu).network, np.random.default_rng(0)
    photos = [random.integers(256, size=(1, 64, n, 3), dtype=np.uint8) for n in (64, 96, 64, 64)]
    alone = [network(pixels=each)[1] for each in photos]
    run, sizes = network._run, []
    monkeypatch.setattr(network, "_run", lambda batch: (sizes.append(len(batch)), run(batch)))
    with ThreadPoolExecutor(4) as pool, network._busy:
        jobs = [pool.submit(network, pixels=each) for each in photos]
        while len(network._waiting) < len(photos):
            time.sleep(0.01)
    assert sorted(sizes) == [1, 3]
    np.testing.assert_allclose([job.result()[1] for job in jobs], alone, atol=1e-4)


def test_a_gpu_that_is_not_there_is_an_error_and_not_a_slow_run():
    with pytest.raises(ModelError, match="CUDA"):
        Detr(Runtime(device="cuda:999"))


def test_a_missing_extra_stops_a_batch_and_blames_no_photo(gpu, samples, monkeypatch):
    monkeypatch.setattr("scenelens.core.errors.find_spec", lambda _: None)
    with pytest.raises(ModelError, match=r"\[cuda\]"):
        list(Analyzer(runtime=gpu).analyze_many(samples.values()))
