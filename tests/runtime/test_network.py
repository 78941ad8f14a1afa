import os
import shutil
import subprocess
import sys
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from unittest.mock import Mock

import numpy as np
import pytest

from scenelens import ModelError, Runtime, read_photo
from scenelens.runtime import cpu
from scenelens.runtime.cpu import bind, core
from scenelens.runtime.encoder import CHANNELS, Encoder, Features
from scenelens.runtime.model_folder import BUILT_IN, ModelFolder
from scenelens.runtime.network import GRAPHS
from scenelens.runtime.weights import DETR, DINOV2

HEAD = ModelFolder().graph("room_layout")
PATCHES = np.random.default_rng(0).normal(size=(1, 4, 5, CHANNELS)).astype(np.float32)


def maps(cache):
    return Runtime(cache=cache).head(HEAD)(patches=PATCHES)[0]


def test_compiling_at_once_leaves_one_entry_that_is_used_again(tmp_path):
    with ThreadPoolExecutor() as pool:
        first, _ = pool.map(maps, [tmp_path] * 2)
    (entry,) = tmp_path.iterdir()
    written = entry.stat().st_ino
    np.testing.assert_allclose(maps(tmp_path), first, atol=1e-5)
    assert entry.stat().st_ino == written


@pytest.mark.parametrize("kept", [0, 0.01, 0.5, 0.999])
def test_a_truncated_entry_is_rebuilt(tmp_path, kept):
    expected = maps(tmp_path)
    (entry,) = tmp_path.iterdir()
    size = entry.stat().st_size
    entry.write_bytes(entry.read_bytes()[: int(kept * size)])
    np.testing.assert_allclose(maps(tmp_path), expected, atol=1e-5)
    assert entry.stat().st_size > 0.9995 * size


def test_entries_that_went_unused_for_long_are_removed_and_other_files_stay(tmp_path):
    old, recent, foreign = (tmp_path / f"{x}.blob" for x in ("a-" + "0" * 20, "b-" + "0" * 20, "c"))
    for path in (old, recent, foreign):
        path.touch()
    for path in (old, foreign):
        os.utime(path, (0, 0))
    maps(tmp_path)
    assert [path.exists() for path in (old, recent, foreign)] == [False, True, True]


def test_the_trial_for_vnni_passes_where_sums_cannot_overflow(monkeypatch):
    monkeypatch.setattr(cpu, "FP32", cpu.FP32 | {"LP_TRANSFORMS_MODE": "NO"})
    assert cpu._int8_sums_are_exact()


def test_a_cap_on_threads_reaches_the_networks_and_the_streams():
    runtime = Runtime(threads=1).for_many()
    assert runtime.streams == runtime.head(HEAD).compiled.get_property("INFERENCE_NUM_THREADS") == 1


def test_threads_may_be_the_first_to_use_openvinos_types_together():
    program = """
import sys, threading
from scenelens.runtime.cpu import ov

sys.setswitchinterval(1e-6)
together = threading.Barrier(8)
for _ in range(8):
    threading.Thread(target=lambda: (together.wait(), ov.Type.f32.to_dtype())).start()
"""
    subprocess.run([sys.executable, "-c", program], check=True, timeout=60)


def run_program(program, **variables):
    """In a process of its own, with the encoder and two small pictures that differ."""
    start = """
import os, resource, signal, sys
import numpy as np, psutil, pytest
from scenelens import Analyzer, ModelError, Options, Runtime
from scenelens.runtime.weights import DINOV2

first, second = np.random.default_rng(0).integers(0, 255, (2, 1, 56, 56, 3), np.uint8)
"""
    command = [sys.executable, "-c", start + program]
    subprocess.run(command, check=True, timeout=300, env=os.environ | variables)


@pytest.mark.skipif(sys.platform != "linux", reason="needs Linux's limit on data")
@pytest.mark.parametrize(("threads", "streams"), [(1, 1), (2, 2)])
def test_a_failed_allocation_raises_and_the_next_photo_gets_its_own_output(threads, streams):
    run_program(f"""
network = Runtime(threads={threads}, streams={streams}).backbone("dinov2", DINOV2, quantized=True)
(expected,) = network(pixels=second)
network(pixels=first)
huge = np.zeros((1, 2800, 2800, 3), np.uint8)
limits = resource.getrlimit(resource.RLIMIT_DATA)
resource.setrlimit(resource.RLIMIT_DATA, (psutil.Process().memory_info().data + 10**7, limits[1]))
with pytest.raises(ModelError, match="[Oo]ut of memory"):
    network(pixels=huge)
resource.setrlimit(resource.RLIMIT_DATA, limits)
np.testing.assert_array_equal(network(pixels=second)[0], expected)
""")


@pytest.mark.parametrize(
    "error", [MemoryError(), RuntimeError("std::bad_alloc"), RuntimeError("can't alloc")]
)
def test_an_entry_that_memory_is_too_short_to_load_is_not_called_damaged(
    tmp_path, monkeypatch, caplog, error
):
    maps(tmp_path)
    monkeypatch.setattr(cpu, "_imported", Mock(side_effect=error))
    with caplog.at_level("INFO"), pytest.raises(ModelError, match=r"[Oo]ut of memory"):
        maps(tmp_path)
    assert "damaged" not in caplog.text


@pytest.mark.skipif(sys.platform != "linux", reason="needs fork")
def test_a_forked_child_analyses_as_its_parent_did_and_exits():
    run_program("""
analyzer = Analyzer(Options(profile="fast", min_score=0))
(expected,) = analyzer.analyze_many([first[0]])
analyzer.analyze(second[0])
if not (child := os.fork()):
    signal.alarm(120)
    for scene in (*analyzer.analyze_many([first[0]]), analyzer.analyze(first[0])):
        assert scene.objects[0].box == pytest.approx(expected.objects[0].box, abs=1)
    sys.exit()
assert os.waitpid(child, 0)[1] == 0
""")


@pytest.mark.skipif(not cpu.IS_X86, reason="needs an x86 CPU")
def test_detr_with_7_bit_weights_agrees_with_fp32_on_a_cpu_held_to_avx2(samples):
    program = f"""
from scenelens import read_photo
from scenelens.runtime.backbones import Detr

photo = read_photo({str(samples["coffee"])!r})
rounding, exact = Detr(Runtime()), Detr(Runtime(precision="fp32"))
facts = [op.get_rt_info() for op in rounding.network.compiled.get_runtime_model().get_ops()]
assert sum(each["runtimePrecision"].astype(str) in ("u8", "i8") for each in facts) >= 53
(logits, boxes), (exact_logits, exact_boxes) = rounding(photo), exact(photo)
best = (exact_logits[:, :-1].max(axis=1) - exact_logits[:, -1]).argmax()
assert logits[best].argmax() == exact_logits[best].argmax()
np.testing.assert_allclose(boxes[best], exact_boxes[best], atol=0.01)
"""
    run_program(program, ONEDNN_MAX_CPU_ISA="AVX2")


def test_a_head_runs_in_bf16_only_where_it_allows_that():
    def precision(network):
        return network.compiled.get_property("INFERENCE_PRECISION_HINT").get_type_name()

    exact, rounding = Runtime().head(HEAD), Runtime().head(HEAD, bf16=True)
    assert precision(exact) == precision(Runtime(precision="fp32").head(HEAD, bf16=True)) == "f32"
    assert precision(rounding) == cpu.bf16_config()["INFERENCE_PRECISION_HINT"]
    found, expected = rounding(patches=PATCHES)[0], exact(patches=PATCHES)[0]
    assert found.dtype == np.float32
    np.testing.assert_allclose(found, expected, atol=0.05 * np.abs(expected).max())


def test_a_cache_that_cannot_be_written_only_warns(tmp_path, caplog):
    (tmp_path / "file").touch()
    assert maps(tmp_path / "file").shape[1:3] == (8, 10)
    assert "SCENELENS_CACHE" in caplog.text


def test_a_compiled_backbone_needs_its_weights_no_more(tmp_path):
    Encoder(Runtime())
    assert Encoder(Runtime(weights=tmp_path)).network.compiled.inputs[0].any_name == "pixels"


@pytest.mark.parametrize(
    ("name", "weights", "layer", "count"),
    [("dinov2", DINOV2, "FullyConnected", 72), ("detr", DETR, "Convolution", 53)],
)
def test_the_int8_graphs_compile_to_int8_layers(name, weights, layer, count):
    graph = bind(core().read_model(GRAPHS / f"{name}.int8.xml"), Runtime().fetch(weights))
    compiled = core().compile_model(graph, "CPU", cpu.bf16_config())
    facts = [op.get_rt_info() for op in compiled.get_runtime_model().get_ops()]
    layers = Counter(
        each["layerType"].astype(str)
        for each in facts
        if each["runtimePrecision"].astype(str) in ("u8", "i8")
    )
    assert layers[layer] == count


def test_the_int8_encoder_keeps_the_features(samples):
    photo = read_photo(samples["motorcycle"])
    exact, rounded = (Encoder(Runtime(precision=each))(photo).patches for each in ("fp32", "int8"))
    # Each layer's features have a mean square of 1, so this is their mean cosine.
    assert (exact * rounded).mean() > 0.99


def test_pooling_weighs_each_cell_by_how_much_of_it_the_box_covers():
    patches = np.arange(4.0).reshape(2, 2, 1) * np.ones(CHANNELS)
    boxes = np.array([[0, 0, 1, 1], [0.25, 0, 1, 0.5], [1, 1, 1, 1]])
    pooled = Features(patches, patches[0, 0]).pooled(boxes)
    np.testing.assert_allclose(pooled[:, 0], [1.5, 2 / 3, 3], rtol=1e-6)


def test_a_damaged_head_is_named(tmp_path):
    shutil.copy(BUILT_IN / "model.json", tmp_path)
    (tmp_path / "objects.onnx").write_bytes(b"damaged")
    with pytest.raises(ModelError, match=r"objects\.onnx is missing or damaged"):
        Runtime(cache=tmp_path).head(ModelFolder(tmp_path).graph("objects"))


def test_the_shipped_heads_fit_in_thirty_megabytes():
    assert sum(path.stat().st_size for path in BUILT_IN.iterdir()) < 30e6
