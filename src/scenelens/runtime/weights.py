"""The pretrained files that Scenelens needs, and where they come from."""

import hashlib
import logging
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from numpy.typing import NDArray
from safetensors import safe_open

from scenelens.core.errors import ModelError

logger = logging.getLogger(__name__)


@dataclass(frozen=True)
class HubFile:
    """One file of a Hugging Face repository, at a pinned revision."""

    repository: str
    revision: str
    size: int
    sha256: str
    filename: str = "model.safetensors"

    @property
    def url(self) -> str:
        return f"https://huggingface.co/{self.repository}/resolve/{self.revision}/{self.filename}"

    @property
    def local_path(self) -> Path:
        """Its place in a weights folder."""
        return Path(self.repository.partition("/")[2], self.filename)

    def __str__(self) -> str:
        return f"{self.repository} {self.filename} ({self.size / 1e6:.1f} MB)"


DINOV2 = HubFile(
    "facebook/dinov2-small",
    "ed25f3a31f01632728cabb09d1542f84ab7b0056",
    88_249_960,
    "ae1e99fcefd534ed978cdeb8326f08030c96e28b7a81ffcbc98a857c84d14be1",
)
DETR = HubFile(
    "facebook/detr-resnet-50",
    "1d5f47bd3bdd2c4bbfa585418ffe6da5028b4c0b",
    166_587_896,
    "830f5e2eeaada8c8c8281779dcc8ab12833972eb8514ed0a35be6c1d4420ad81",
)
MINILM = HubFile(
    "sentence-transformers/all-MiniLM-L6-v2",
    "1110a243fdf4706b3f48f1d95db1a4f5529b4d41",
    90_868_376,
    "53aa51172d142c89d9012cce15ae4d6cc0ca6895895114379cacb4fab128d9db",
)
MINILM_TOKENIZER = HubFile(
    MINILM.repository,
    MINILM.revision,
    466_247,
    "be50c3628f2bf5bb5e3a7f17b1f74611b2561a3a27eeab05e5aa30f411572037",
    "tokenizer.json",
)
SIGLIP = HubFile(
    "google/siglip-base-patch16-224",
    "7fd15f0689c79d79e38b1c2e2e2370a7bf2761ed",
    812_672_320,
    "2c63cb7d1f2e95ba501893cbb8faeb4ea9a3af295498d35097126228659c2af8",
)
SIGLIP_TOKENIZER = HubFile(
    SIGLIP.repository,
    SIGLIP.revision,
    2_399_357,
    "c6e405cb7c670d56636a9402c81023a55bc6c3c53d89cf02b92f5c5005bfe920",
    "tokenizer.json",
)
OWL = HubFile(
    "google/owlvit-base-patch32",
    "cbc355fb364588351c5d51c7f74465e8e7ec6f72",
    612_983_940,
    "4dbe0399f0b7d7c8dddf1535a98769cc30743bebc877aea681998c8d984ce52b",
)
OWL_TOKENS = HubFile(
    OWL.repository,
    OWL.revision,
    1_059_962,
    "e089ad92ba36837a0d31433e555c8f45fe601ab5c221d4f607ded32d9f7a4349",
    "vocab.json",
)
OWL_MERGES = HubFile(
    OWL.repository,
    OWL.revision,
    524_619,
    "9fd691f7c8039210e0fced15865466c65820d09b63988b0174bfe25de299051a",
    "merges.txt",
)
FILES = (
    DINOV2,
    DETR,
    MINILM,
    MINILM_TOKENIZER,
    SIGLIP,
    SIGLIP_TOKENIZER,
    OWL,
    OWL_TOKENS,
    OWL_MERGES,
)


def fetch(file: HubFile, folder: Path | None = None) -> Path:
    """The verified file: from `folder` if one is named, else from the hub's cache or the hub."""
    path = _from_hub(file) if folder is None else folder / file.local_path
    if _is_sound(path, file):
        return path
    if folder is None and _is_sound(path := _from_hub(file, again=True), file):
        return path
    raise ModelError(
        f"{path.resolve()} is damaged or of another revision. Replace it with {file.url}."
    )


def tensors_named(names: Iterable[str], checkpoint: Path) -> Iterator[tuple[str, NDArray[Any]]]:
    """Those of `names` that it holds, one at a time."""
    with safe_open(checkpoint, "numpy") as tensors:
        for name in sorted(set(names).intersection(tensors.keys())):
            yield name, tensors.get_tensor(name)


def _is_sound(path: Path, file: HubFile) -> bool:
    try:
        with path.open("rb") as stream:
            return hashlib.file_digest(stream, "sha256").hexdigest() == file.sha256
    except (FileNotFoundError, NotADirectoryError):
        raise ModelError(
            f"{path} is missing. Save {file.url} ({file.size / 1e6:.1f} MB) there."
        ) from None
    except OSError as error:
        raise ModelError(f"{path} cannot be read: {error.strerror}.") from None


def _from_hub(file: HubFile, *, again: bool = False) -> Path:
    from huggingface_hub import constants, hf_hub_download, try_to_load_from_cache

    # The client reads its opt-out once, and the program may have imported it before Scenelens.
    constants.HF_HUB_DISABLE_TELEMETRY = True
    place = file.repository, file.filename
    try:
        cached = try_to_load_from_cache(*place, revision=file.revision)
        if isinstance(cached, str) and not again:
            return Path(cached)
        logger.info("Downloading %s, %s.", file, "as its copy is damaged" if again else "once")
        # The files are public, so the user's hub token stays on their machine.
        return Path(
            hf_hub_download(*place, revision=file.revision, token=False, force_download=again)
        )
    except Exception as error:  # The client lets its HTTP library's own errors through.
        beside = (each for each in FILES if each.repository == file.repository)
        wanted = dict.fromkeys([DINOV2, DETR, *beside, file])
        raise ModelError(
            f"Could not download {file}: {_cause(error)}."
            " To work without a network, fetch these files elsewhere:\n"
            + "".join(f"  {each.url} -> DIR/{each.local_path.as_posix()}\n" for each in wanted)
            + "Then set SCENELENS_WEIGHTS=DIR."
        ) from error


def _cause(error: BaseException) -> str:
    """The client gives one error for a refusal, a bad certificate and no network alike."""
    while error.__cause__:
        error = error.__cause__
    text = getattr(error, "strerror", None) or str(error).strip() or type(error).__name__
    return text.splitlines()[0].rstrip(".")
