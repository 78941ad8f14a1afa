"""Sentence embeddings of labels."""

from collections.abc import Sequence

import numpy as np
from tokenizers import Tokenizer

from scenelens.core.arrays import FloatArray
from scenelens.runtime.network import Runtime
from scenelens.runtime.weights import MINILM, MINILM_TOKENIZER

EMBEDDING_WIDTH = 384
MAX_TOKENS = 32


class Embedder:
    def __init__(self, runtime: Runtime) -> None:
        self._tokenizer = Tokenizer.from_file(str(runtime.fetch(MINILM_TOKENIZER)))
        self._tokenizer.no_padding()
        self._tokenizer.enable_truncation(MAX_TOKENS)
        self._network = runtime.backbone("minilm", MINILM)

    def __call__(self, texts: Sequence[str]) -> FloatArray:
        """Unit vectors, (len(texts), EMBEDDING_WIDTH)."""
        tokens = (np.array([self._tokenizer.encode(text).ids], np.int64) for text in texts)
        return np.concatenate([self._network(tokens=ids)[0] for ids in tokens])
