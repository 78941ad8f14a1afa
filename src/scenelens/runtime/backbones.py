"""The pretrained networks besides the encoder: DETR, MiniLM and the two towers of SigLIP."""

from collections.abc import Sequence

import numpy as np
from PIL import Image
from tokenizers import Tokenizer

from scenelens.core.arrays import FloatArray, Pixels
from scenelens.media import Photo
from scenelens.runtime.network import Runtime
from scenelens.runtime.weights import DETR, MINILM, MINILM_TOKENIZER, SIGLIP, SIGLIP_TOKENIZER

# DETR
STRIDE = 32
CELLS = 300  # 640x480 pixels
Queries = tuple[FloatArray, FloatArray]

# MiniLM
EMBEDDING_WIDTH = 384
MAX_TOKENS = 32

# SigLIP. The text tower reads its padding too, so every text must be TOKENS long.
SIDE = 224
TOKENS = 64
PADDING = 1


def detr_input(photo: Photo, cells: int = CELLS) -> Pixels:
    columns, rows = photo.grid(cells)
    return photo.resized(columns * STRIDE, rows * STRIDE)[None]


class Detr:
    """Boxes COCO's 80 classes."""

    def __init__(self, runtime: Runtime) -> None:
        self.network = runtime.backbone("detr", DETR, quantized=True, seven_bits=True)

    def __call__(self, photo: Photo, cells: int = CELLS) -> Queries:
        """For 100 queries, logits by COCO category id (the last is "nothing") and boxes.

        A box is its centre and size, in shares of the photo.
        """
        logits, boxes = self.network(pixels=detr_input(photo, cells))
        return logits[0], boxes[0]


class Embedder:
    """Sentence embeddings of labels, by MiniLM."""

    def __init__(self, runtime: Runtime) -> None:
        self._tokenizer = Tokenizer.from_file(str(runtime.fetch(MINILM_TOKENIZER)))
        self._tokenizer.no_padding()
        self._tokenizer.enable_truncation(MAX_TOKENS)
        self._network = runtime.backbone("minilm", MINILM)

    def __call__(self, texts: Sequence[str]) -> FloatArray:
        """Unit vectors, (len(texts), EMBEDDING_WIDTH)."""
        tokens = (np.array([self._tokenizer.encode(text).ids], np.int64) for text in texts)
        return np.concatenate([self._network(tokens=ids)[0] for ids in tokens])


class ImageTower:
    """SigLIP embeds photos and texts in one space. Each tower loads without the other."""

    def __init__(self, runtime: Runtime) -> None:
        self._network = runtime.backbone("siglip_image", SIGLIP, bf16=True)

    def __call__(self, photo: Photo) -> FloatArray:
        """A unit vector."""
        # Resized as in its training: OpenCV's filters move the vector by a cosine of 0.01.
        square = Image.fromarray(photo.pixels).resize((SIDE, SIDE), Image.Resampling.BICUBIC)
        (vectors,) = self._network(pixels=np.array(square)[None])
        return np.asarray(vectors[0])


def text_tokenizer(runtime: Runtime) -> Tokenizer:
    tokenizer: Tokenizer = Tokenizer.from_file(str(runtime.fetch(SIGLIP_TOKENIZER)))
    tokenizer.enable_truncation(TOKENS)
    tokenizer.enable_padding(pad_id=PADDING, length=TOKENS)
    return tokenizer


class TextTower:
    def __init__(self, runtime: Runtime) -> None:
        self._tokenizer = text_tokenizer(runtime)
        self._network = runtime.backbone("siglip_text", SIGLIP, bf16=True)

    def __call__(self, text: str) -> FloatArray:
        """Its product with a photo's vector is how much better than a usual query the text fits."""
        (vectors,) = self._network(tokens=np.array([self._tokenizer.encode(text).ids], np.int64))
        return np.asarray(vectors[0])
