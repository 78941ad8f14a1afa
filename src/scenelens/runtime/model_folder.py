"""A folder of trained heads, with the versions that they were made for."""

import hashlib
import json
from pathlib import Path
from typing import Any, NoReturn, TypeVar

import msgspec
import numpy as np
from numpy.typing import NDArray
from safetensors import SafetensorError
from safetensors.numpy import load_file, save

from scenelens.core.errors import ModelError
from scenelens.core.files import replacing
from scenelens.runtime.encoder import ENCODER_VERSION, PATCHES_OF_VERSION
from scenelens.vocabulary import Vocabulary

MODEL_FORMAT = 1
BUILT_IN = Path(__file__).parents[1] / "model"
Entry = TypeVar("Entry")


class _Versions(msgspec.Struct):
    format: int
    encoder: str


class _Manifest(_Versions):
    vocabulary: Vocabulary


class _Tables(dict[str, NDArray[Any]]):
    def __init__(self, path: Path, tables: dict[str, NDArray[Any]]) -> None:
        super().__init__(tables)
        self._path = path

    def __missing__(self, name: str) -> NoReturn:
        raise ModelError(f"{self._path} lacks the table {name}. Restore it, or train it again.")


class ModelFolder:
    """`model.json`, and for each head a graph `NAME.onnx`, tables `NAME.safetensors`, or both."""

    def __init__(self, path: Path = BUILT_IN) -> None:
        self.path = path
        versions = self._manifest(_Versions)
        if versions.format > MODEL_FORMAT:
            raise ModelError(
                f"{path} has model format {versions.format}, and this Scenelens reads up to "
                f"{MODEL_FORMAT}. Upgrade it."
            )
        if versions.encoder not in PATCHES_OF_VERSION:
            raise ModelError(
                f"{path} was trained on the encoder {versions.encoder}, and this Scenelens has "
                f"up to {ENCODER_VERSION}. Upgrade it."
            )
        self.encoder = versions.encoder
        self.vocabulary = self._manifest(_Manifest).vocabulary

    @classmethod
    def create(
        cls, path: Path, vocabulary: Vocabulary, encoder: str = ENCODER_VERSION
    ) -> "ModelFolder":
        manifest = msgspec.json.encode(_Manifest(MODEL_FORMAT, encoder, vocabulary))
        with replacing(path / "model.json") as partial:
            partial.write_bytes(msgspec.json.format(manifest, indent=1) + b"\n")
        return cls(path)

    def has(self, name: str) -> bool:
        """A folder trained on a user's data alone has no heads for what that data does not show."""
        return self.graph(name).exists() or (self.path / f"{name}.safetensors").exists()

    def digest(self) -> str:
        """A name for its heads as they are now."""
        files = sorted([*self.path.glob("*.onnx"), *self.path.glob("*.safetensors")])
        return hashlib.sha256(b"".join(each.read_bytes() for each in files)).hexdigest()

    def graph(self, name: str) -> Path:
        return self.path / f"{name}.onnx"

    def tables(self, name: str) -> dict[str, NDArray[Any]]:
        path = self.path / f"{name}.safetensors"
        try:
            return _Tables(path, load_file(path))
        except (OSError, SafetensorError) as error:
            raise ModelError(f"{path} is missing or damaged. Restore the model folder.") from error

    def save_tables(self, name: str, **tables: NDArray[Any]) -> None:
        with replacing(self.path / f"{name}.safetensors") as partial:
            partial.write_bytes(save({k: np.ascontiguousarray(v) for k, v in tables.items()}))

    def _manifest(self, kind: type[Entry]) -> Entry:
        path = self.path / "model.json"
        try:
            return msgspec.convert(json.loads(path.read_bytes()), kind)
        except (OSError, ValueError) as error:
            raise ModelError(f"{path} is not the manifest of a model folder: {error}.") from None
