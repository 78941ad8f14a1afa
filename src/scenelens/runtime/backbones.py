"""The pretrained networks besides the encoder: DETR, MiniLM, SigLIP and OWL-ViT."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from PIL import Image
from tokenizers import Regex, Tokenizer, models, pre_tokenizers

from scenelens.core.arrays import Boxes, FloatArray, Pixels
from scenelens.core.boxes import from_centres
from scenelens.media import Photo
from scenelens.runtime.network import Runtime
from scenelens.runtime.weights import (
    DETR,
    MINILM,
    MINILM_TOKENIZER,
    OWL,
    OWL_MERGES,
    OWL_TOKENS,
    SIGLIP,
    SIGLIP_TOKENIZER,
)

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

# OWL-ViT sees a photo in the top left of a square of OWL_GRID patches a side.
OWL_GRID, OWL_PATCH = 24, 32
OWL_PROMPTS = ("a photo of a {}.", "{}")
OWL_START, OWL_END, OWL_TOKENS_READ = 49406, 49407, 14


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


def owl_input(photo: Photo) -> Pixels:
    """Without the padding that would make it square, which changes little and costs a quarter."""
    sides = np.array([photo.width, photo.height]) * OWL_GRID / max(photo.width, photo.height)
    return photo.resized(*(OWL_PATCH * sides.round().clip(1).astype(int)).tolist())[None]


@dataclass(frozen=True, eq=False)
class OwlBoxes:
    """A box for each patch, in shares of the photo, and what scores it against any text."""

    boxes: Boxes
    vectors: FloatArray
    shifts: FloatArray
    scales: FloatArray

    def logits(self, texts: FloatArray) -> FloatArray:
        """(texts, 512) -> (boxes, texts)."""
        return (self.vectors @ texts.T + self.shifts) * self.scales


class OwlImageTower:
    """OWL-ViT finds boxes for any words. Each tower loads without the other."""

    def __init__(self, runtime: Runtime) -> None:
        self._network = runtime.backbone("owl_image", OWL, bf16=True)

    def __call__(self, photo: Photo) -> OwlBoxes:
        pixels = owl_input(photo)
        boxes, *scoring = (each[0] for each in self._network(pixels=pixels))
        scale = OWL_GRID * OWL_PATCH / np.tile(pixels.shape[2:0:-1], 2)
        return OwlBoxes((from_centres(boxes) * scale).clip(0, 1), *scoring)


class OwlTextTower:
    def __init__(self, runtime: Runtime) -> None:
        # The repository has CLIP's vocabulary, but no tokenizer that is put together.
        files = (str(runtime.fetch(each)) for each in (OWL_TOKENS, OWL_MERGES))
        self._tokenizer = Tokenizer(models.BPE.from_file(*files, end_of_word_suffix="</w>"))
        words = Regex(r"'[st]|\p{L}+|\p{N}|[^\s\p{L}\p{N}]+")
        self._tokenizer.pre_tokenizer = pre_tokenizers.Sequence(
            [
                pre_tokenizers.Split(words, "removed", invert=True),
                pre_tokenizers.ByteLevel(add_prefix_space=False, use_regex=False),
            ]
        )
        self._network = runtime.backbone("owl_text", OWL, bf16=True)

    def __call__(self, word: str) -> FloatArray:
        """A unit vector."""
        total = np.zeros(512, np.float32)
        for prompt in OWL_PROMPTS:
            ids = self._tokenizer.encode(prompt.format(word.lower())).ids[:OWL_TOKENS_READ]
            total += self._network(tokens=np.array([[OWL_START, *ids, OWL_END]], np.int64))[0][0]
        return total / np.linalg.norm(total)
