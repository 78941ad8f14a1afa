"""A folder of trained heads, and the `model.json` that describes them."""

import hashlib
import json
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any, NoReturn, TypeVar

import msgspec
import numpy as np
from numpy.typing import NDArray
from safetensors import SafetensorError
from safetensors.numpy import load_file, save

from scenelens.core.arrays import Calibration
from scenelens.core.errors import ModelError
from scenelens.core.files import replacing
from scenelens.runtime.encoder import ENCODER_VERSION
from scenelens.vocabulary import Vocabulary

MODEL_FORMAT = 2
BUILT_IN = Path(__file__).parents[1] / "model"
UNCALIBRATED: Calibration = (1.0, 0.0)

Tables = dict[str, NDArray[Any]]
Entry = TypeVar("Entry")


@dataclass(frozen=True)
class DetectorCalibrations:
    """Of the head on its own classes, of the head on those that DETR has too, and of DETR."""

    head: Calibration
    head_on_coco: Calibration = UNCALIBRATED
    detr: Calibration = UNCALIBRATED


@dataclass(frozen=True)
class Agreement:
    """What one network's word adds to the calibrated logit of another's find: weights on the log of
    the namer's support and on the head's logit, and an offset for the finds that DETR missed."""

    names_with_head: float
    names_with_detr: float
    head_with_detr: float
    missed_by_detr: float


@dataclass(frozen=True)
class DetectorEntry:
    """`classes` are the head's outputs. DETR runs if `detr_classes` names any COCO category id.

    With an `agreement`, the namer checks each find and gives it a narrower name.
    `class_offsets` are added to the calibrated logits of the head's finds, in a list for reading.
    """

    classes: tuple[str, ...]
    min_score: float
    calibrations: DetectorCalibrations
    detr_classes: dict[int, str] = field(default_factory=dict)
    agreement: Agreement | None = None
    class_offsets: dict[str, float] = field(default_factory=dict)


@dataclass(frozen=True)
class NamerEntry:
    """`names` are the head's outputs. One is said from the chance `sure`, unless it is `withheld`.

    Words that are asked for go to OWL-ViT if they are not names or were `seldom_seen` in training.
    `owl_calibration` has weights on its evidence, and then an offset.
    """

    names: tuple[str, ...]
    withheld: tuple[str, ...]
    sure: float
    seldom_seen: tuple[str, ...]
    min_found_score: float
    owl_calibration: tuple[float, ...]


@dataclass(frozen=True)
class SurroundingsEntry:
    classes: tuple[str, ...]


@dataclass(frozen=True)
class PlacesEntry:
    """The head's outputs. A place stands before any broader one, whose chance includes its own."""

    places: tuple[str, ...]
    tags: tuple[str, ...]
    min_place: float
    min_tag: float


@dataclass(frozen=True)
class AttributeEntry:
    """The head's outputs, and the chance from which each kind is listed by default."""

    colours: tuple[str, ...]
    actions: tuple[str, ...]
    min_colour: float
    min_action: float


@dataclass(frozen=True)
class VerbEntry:
    """`predicates` are the head's outputs. `calibration` leads to the network's scores."""

    predicates: tuple[str, ...]
    calibration: Calibration


@dataclass(frozen=True)
class RelationEntry:
    """`classes` are those of the prior and the label decoder. Other labels take their nearest.

    The network may use pixels to name boxes, to relate them, for both or for neither. With
    `hard_filter`, it scores only the pairs of classes that training related. With `hide_filler`,
    the default list leaves out relations such as `sky above dog`.
    """

    classes: tuple[str, ...]
    min_score: float
    calibration: Calibration
    names_from_pixels: bool
    relates_from_pixels: bool
    hard_filter: bool
    hide_filler: bool = False


@dataclass(frozen=True)
class KeyEntry:
    """`predicates` are the decoder's outputs. `in_view` is the share of photos with each class."""

    predicates: tuple[str, ...]
    uses_pixels: bool
    in_view: dict[str, float]


@dataclass(frozen=True)
class Versions:
    format: int
    encoder: str


@dataclass(frozen=True)
class Manifest(Versions):
    """`vocabulary` has the labels that are embedded. An entry has the name of its head's files."""

    vocabulary: Vocabulary
    objects: DetectorEntry | None = None
    relations: RelationEntry | None = None
    key_decoder: KeyEntry | None = None
    names: NamerEntry | None = None
    surroundings: SurroundingsEntry | None = None
    places: PlacesEntry | None = None
    attributes: AttributeEntry | None = None
    verbs: VerbEntry | None = None

    @property
    def has_namer(self) -> bool:
        """Whether the namer checks and renames the detector's finds."""
        return bool(self.objects and self.objects.agreement)

    def __post_init__(self) -> None:
        named = {*self.relations.classes} if self.relations else set()
        if strays := named - {*self.vocabulary.classes}:
            raise ValueError(f"a head has the class {min(strays)!r}, which the vocabulary lacks")


class _Tables(dict[str, NDArray[Any]]):
    def __init__(self, path: Path, tables: Tables) -> None:
        super().__init__(tables)
        self._path = path

    def __missing__(self, name: str) -> NoReturn:
        raise ModelError(f"{self._path} lacks the table {name}. Restore it, or train it again.")


class ModelFolder:
    """`model.json`, and for each head a graph `NAME.onnx`, tables `NAME.safetensors`, or both."""

    def __init__(self, path: Path = BUILT_IN) -> None:
        self.path = path
        self._migrated: dict[str, Tables] = {}
        versions = self._read(Versions)
        if versions.format > MODEL_FORMAT:
            raise ModelError(
                f"{path} has model format {versions.format}, and this Scenelens reads up to "
                f"{MODEL_FORMAT}. Upgrade it."
            )
        if versions.encoder != ENCODER_VERSION:
            raise ModelError(
                f"{path} was trained on the encoder {versions.encoder}, and this Scenelens has "
                f"{ENCODER_VERSION}. Upgrade it, or train the model again."
            )
        self.manifest = self._read(Manifest)
        self.encoder, self.vocabulary = self.manifest.encoder, self.manifest.vocabulary
        if versions.format == 1:
            try:
                self.manifest, self._migrated = _from_format_1(self)
            except (ValueError, IndexError, TypeError) as error:
                raise ModelError(f"{path} has damaged tables. Restore the folder.") from error

    @classmethod
    def create(cls, path: Path, vocabulary: Vocabulary) -> "ModelFolder":
        _write(Manifest(MODEL_FORMAT, ENCODER_VERSION, vocabulary), path)
        return cls(path)

    def has(self, name: str) -> bool:
        """A folder trained on a user's data alone has no heads for what that data does not show."""
        return self.graph(name).exists() or (self.path / f"{name}.safetensors").exists()

    def or_built_in(self, name: str) -> "ModelFolder":
        """For a head that serves any model's objects, such as that of outlines."""
        return self if self.has(name) else ModelFolder()

    def lacks(self, name: str) -> NoReturn:
        raise ModelError(f"{self.path}/model.json has no entry {name}. Restore the model folder.")

    def digest(self) -> str:
        """A name for its manifest and its heads as they are now."""
        patterns = ("model.json", "*.onnx", "*.safetensors")
        files = sorted(path for pattern in patterns for path in self.path.glob(pattern))
        return hashlib.sha256(b"".join(each.read_bytes() for each in files)).hexdigest()

    def graph(self, name: str) -> Path:
        return self.path / f"{name}.onnx"

    def tables(self, name: str) -> Tables:
        path = self.path / f"{name}.safetensors"
        try:
            tables = self._migrated[name] if name in self._migrated else load_file(path)
            return _Tables(path, tables)
        except (OSError, SafetensorError) as error:
            raise ModelError(f"{path} is missing or damaged. Restore the model folder.") from error

    def save_tables(self, name: str, **tables: NDArray[Any]) -> None:
        self._migrated.pop(name, None)
        with replacing(self.path / f"{name}.safetensors") as partial:
            partial.write_bytes(save({k: np.ascontiguousarray(v) for k, v in tables.items()}))

    def save_entries(self, **entries: Any) -> None:
        """Set fields of the manifest. A folder of an older format is brought up to date too."""
        for name, tables in list(self._migrated.items()):
            self.save_tables(name, **tables)
        self.manifest = replace(self.manifest, **entries)
        self.vocabulary = self.manifest.vocabulary
        _write(self.manifest, self.path)

    def _read(self, kind: type[Entry]) -> Entry:
        path = self.path / "model.json"
        try:
            return msgspec.convert(json.loads(path.read_bytes()), kind, str_keys=True)
        except (OSError, ValueError) as error:
            raise ModelError(f"{path} is not the manifest of a model folder: {error}.") from None


def _write(manifest: Manifest, folder: Path) -> None:
    with replacing(folder / "model.json") as partial:
        partial.write_bytes(msgspec.json.format(msgspec.json.encode(manifest), indent=1) + b"\n")


def _from_format_1(folder: ModelFolder) -> tuple[Manifest, dict[str, Tables]]:
    """Format 1 keeps each head's settings among its tables, and the prior over all class pairs."""
    classes, predicates = folder.vocabulary.classes, folder.vocabulary.predicates
    manifest, tables = replace(folder.manifest, format=MODEL_FORMAT), dict[str, Tables]()
    if folder.has("objects"):
        old = folder.tables("objects")
        detr = {key: classes[index] for key, index in enumerate(old["detr_classes"]) if index >= 0}
        calibrations = DetectorCalibrations(*map(tuple, old["calibration"].tolist()))
        detector = DetectorEntry(classes, old["least_score"].item(), calibrations, detr)
        manifest, tables["objects"] = replace(manifest, objects=detector), {}
    if folder.has("relations"):
        old = folder.tables("relations")
        relations = RelationEntry(
            classes,
            min_score=old["least_score"].item(),
            calibration=tuple(old["calibration"].tolist()),
            names_from_pixels=old["pixels"].item(),
            relates_from_pixels=not old.get("blind"),
            hard_filter=old["hard_filter"].item(),
        )
        manifest, met = replace(manifest, relations=relations), old["meetings"].any(axis=2)
        triples = np.unravel_index(old["seen"], (len(classes), len(classes), len(predicates)))
        tables["relations"] = {
            "triples": np.column_stack(triples).astype(np.uint16),
            "triple_counts": old["counts"],
            "meetings": np.argwhere(met).astype(np.uint16),
            "meeting_counts": old["meetings"][met],
        }
    if folder.has("key_decoder"):
        old = folder.tables("key_decoder")
        outputs, in_view = json.loads(old["names"].tobytes())
        key_decoder = KeyEntry(tuple(outputs), not old.get("blind"), in_view)
        manifest = replace(manifest, key_decoder=key_decoder)
        tables["key_decoder"] = {"boxless": old["boxless"]}
    return manifest, tables
