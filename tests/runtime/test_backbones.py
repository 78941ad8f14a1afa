import numpy as np

from scenelens import Runtime
from scenelens.runtime.backbones import Embedder
from scenelens.runtime.labels import TABLES
from scenelens.runtime.model_folder import ModelFolder


def test_a_label_is_embedded_as_the_heads_were_trained_and_a_long_one_is_cut(vocabulary):
    found = Embedder(Runtime())(["traffic light", "very " * 1000])
    stored = ModelFolder().tables(TABLES)["vectors"][vocabulary.class_index("traffic light")]
    np.testing.assert_allclose(found[0], stored, atol=1e-3)
    np.testing.assert_allclose(np.linalg.norm(found, axis=1), 1, atol=1e-4)
