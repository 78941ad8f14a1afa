"""SigLIP, which embeds photos and texts in one space. Each tower loads without the other."""

import numpy as np
from PIL import Image
from tokenizers import Tokenizer

from scenelens.core.arrays import FloatArray
from scenelens.media import Photo
from scenelens.runtime.network import Runtime
from scenelens.runtime.weights import SIGLIP, SIGLIP_TOKENIZER

SIDE = 224
# The text tower reads its padding too, so every text must be this long.
TOKENS = 64
PADDING = 1


class ImageTower:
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
