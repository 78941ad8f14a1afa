"""XMP sidecars: a scene's keywords, alt text and regions, added to what a sidecar already holds."""

import io
import os
import re
import shutil
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from hashlib import sha256
from pathlib import Path
from typing import cast
from xml.etree.ElementTree import Element, SubElement, TreeBuilder, tostring
from xml.parsers import expat

import numpy as np
from PIL import ExifTags, IptcImagePlugin
from PIL.ImageFile import ImageFile

from scenelens.core.errors import InputError
from scenelens.core.files import replacing
from scenelens.media import PHOTO_SUFFIXES
from scenelens.media.reading import QUARTER_TURNS, decoding, open_image
from scenelens.scene import Scene
from scenelens.views.formats import FORMATS
from scenelens.vocabulary import meaning

NAMESPACES = {
    "rdf": "http://www.w3.org/1999/02/22-rdf-syntax-ns#",
    "dc": "http://purl.org/dc/elements/1.1/",
    "lr": "http://ns.adobe.com/lightroom/1.0/",
    "digiKam": "http://www.digikam.org/ns/1.0/",
    "Iptc4xmpCore": "http://iptc.org/std/Iptc4xmpCore/1.0/xmlns/",
    "Iptc4xmpExt": "http://iptc.org/std/Iptc4xmpExt/2008-02-29/",
    "scenelens": "urn:scenelens:xmp:1/",
}
EMPTY = f"""<x:xmpmeta xmlns:x="adobe:ns:meta/">
<rdf:RDF xmlns:rdf="{NAMESPACES["rdf"]}">
<rdf:Description rdf:about="">
</rdf:Description>
</rdf:RDF>
</x:xmpmeta>""".encode()
FLAT_KEYWORDS = "dc:subject"
# Each list of hierarchical keywords, with its separator.
KEYWORD_TREES = {"lr:hierarchicalSubject": "|", "digiKam:TagsList": "/"}
KEYWORD_ROOT = "Scenelens"
ALT_TEXT, LONG_ALT_TEXT = "Iptc4xmpCore:AltTextAccessibility", "Iptc4xmpCore:ExtDescrAccessibility"
LONGEST_ALT_TEXT = 250  # IPTC's limit
# Not MWG's regions, which photo tools take for faces: Immich would list a person called `cup`.
REGIONS, REGION_ID = "Iptc4xmpExt:ImageRegion", "scenelens-"
# Lists what Scenelens added, as `PROPERTY=TEXT`, so that a later run replaces that and no more.
ADDED = "scenelens:Added"
IPTC_KEYWORDS = (2, 25)
NOT_IN_XML = re.compile("[\x00-\x1f\ud800-\udfff\ufffe\uffff]")
Keyword = tuple[str, ...]


def xmp(scene: Scene, photo: object = None, earlier: bytes = b"") -> bytes:
    """The `earlier` sidecar with the scene added.

    Regions lie in the photo as it is stored, so they need its file, as a path or as bytes.
    """
    packet, header = _Packet(earlier), None
    if isinstance(photo, str | os.PathLike | bytes):
        try:
            with decoding():
                header = _Header.read(photo, scene)
        except InputError as error:
            raise InputError(f"{scene.source or 'The photo'}: {error}") from None
    embedded = header.packet if header else _Packet(b"")
    packet.remove_added()

    # A tool reads only the first of these lists that it finds, so a new one repeats the others.
    theirs = packet.keywords() or embedded.keywords() or (header.iptc_keywords if header else [])
    for name in (FLAT_KEYWORDS, *KEYWORD_TREES):
        if not packet.texts(name):
            packet.append(name, _spelled(theirs, name))
    ours = _keywords(scene)
    packet.add(FLAT_KEYWORDS, _spelled([each[1:] for each in ours], FLAT_KEYWORDS))
    for name in KEYWORD_TREES:
        packet.add(name, _spelled([(KEYWORD_ROOT, *each) for each in ours], name))

    for name, text in _alt_texts(scene.description).items():
        if not any(packet.texts(name) + embedded.texts(name)):
            packet.add(name, [text])
    if header and scene.objects:
        regions = list(_regions(scene, header.orientation))
        packet.array(REGIONS).extend(regions)
        packet.append(ADDED, [f"{REGIONS}={_signature(each)}" for each in regions])
    return packet.to_bytes()


def write_sidecar(scene: Scene, path: str | os.PathLike[str] | None = None) -> Path:
    """Add a scene to the sidecar beside its photo, or to a copy of that at `path`. Gives the file.

    The photo is only read. A sidecar that cannot be understood is left as it is.
    """
    if scene.source is None or scene.time is not None:
        raise InputError("A sidecar is for a photo's file. Analyse a photo by its path.")
    own = sidecar_paths(Path(scene.source))
    targets = own if path is None or Path(path) == own[0] else [Path(path)]
    for target in targets:
        # A new sidecar hides one of the other name from the tools, so it starts as a copy of that.
        bases = (target, *own, Path(scene.source).with_suffix(".xmp"))
        base = next(filter(os.path.isfile, bases), None)
        earlier = base.read_bytes() if base else b""
        try:
            content = xmp(scene, scene.source, earlier)
        except expat.ExpatError as error:
            raise InputError(f"{base} is not XMP ({error}). Repair it, or move it away.") from None
        if base != target or content != earlier:
            _replace(target.resolve(), content)
    return targets[0]


def sidecar_paths(photo: Path) -> list[Path]:
    """The sidecars that the photo has, or else a new `NAME.EXT.xmp`.

    Adobe's `NAME.xmp` is one of them, unless another photo of that name has a claim on it too.
    """
    usual, adobes = (_existing(stem, [".xmp"])[:1] for stem in (photo, photo.with_suffix("")))
    others = [each for each in PHOTO_SUFFIXES if each != photo.suffix.lower()]
    if adobes and _existing(photo.with_suffix(""), others):
        adobes = []
    return usual + adobes or [Path(f"{photo}.xmp")]


def sidecar_in_results(photo: Path, folder: Path, name: str) -> Path:
    """The photo's own if it lies within the folder of results, and else one under its `name`."""
    if photo.parent.resolve().is_relative_to(folder.resolve()):
        return sidecar_paths(photo)[0]
    # The folder may hold another photo of that name, whose sidecar this must not become.
    is_taken = (folder / f"{name}{photo.suffix}").exists()
    return folder / f"{name}{FORMATS['xmp'].ending if is_taken else photo.suffix + '.xmp'}"


def _existing(stem: Path, suffixes: Sequence[str]) -> list[Path]:
    names = (f"{stem}{spelled}" for each in suffixes for spelled in (each, each.upper()))
    return [Path(each) for each in names if os.path.isfile(each)]


def _replace(path: Path, content: bytes) -> None:
    if path.exists() and not os.access(path, os.W_OK):
        raise InputError(f"{path} is read-only. Allow writing to it, or write to another folder.")
    with replacing(path) as partial:
        partial.write_bytes(content)
        if path.exists():
            shutil.copymode(path, partial)


def _keywords(scene: Scene) -> list[Keyword]:
    """Each starts with its section, and then goes from the broadest name to the narrowest."""
    # A scene of version 0.1 has no broader names of its own.
    things = [
        ("things", *reversed(each.broader or meaning(each.label).broader), each.label)
        for each in scene.objects
        if each.label
    ]
    places = [("places", scene.place.label)] if scene.place else []
    found = [*things, *places, *(("tags", each.label) for each in scene.tags)]
    return [tuple(_in_xml(re.sub("[|/]", "-", name)) for name in each) for each in found]


def _spelled(keywords: Sequence[Keyword], name: str) -> list[str]:
    """As the list of this name holds them."""
    if name == FLAT_KEYWORDS:
        return list(dict.fromkeys(word for each in keywords for word in each))
    return list(dict.fromkeys(map(KEYWORD_TREES[name].join, keywords)))


def _alt_texts(description: str) -> dict[str, str]:
    """A long description gives as many whole sentences as fit, and stands in full beside them."""
    if len(text := _in_xml(description)) <= LONGEST_ALT_TEXT:
        return {ALT_TEXT: text} if text else {}
    end = text.rfind(". ", 0, LONGEST_ALT_TEXT + 1) + 1 or LONGEST_ALT_TEXT
    return {ALT_TEXT: text[:end], LONG_ALT_TEXT: text}


def _regions(scene: Scene, orientation: int) -> Iterator[Element]:
    """Each box from 0 to 1, in the pixels as they are stored before EXIF turns them."""
    corners = np.reshape([each.box for each in scene.objects], (-1, 2, 2))  # (N, corner, xy)
    corners = (corners / (scene.width, scene.height)).clip(0, 1)
    if orientation in QUARTER_TURNS:
        corners = corners[..., ::-1]
    mirrored = orientation in (2, 3, 7, 8), orientation in (3, 4, 6, 7)
    corners = np.sort(np.where(mirrored, 1 - corners, corners), axis=1)
    for each, (start, end) in zip(scene.objects, corners, strict=True):
        region = Element("rdf:li", {"rdf:parseType": "Resource", **_declared(REGIONS)})
        region.tail = "\n"
        SubElement(region, "Iptc4xmpExt:rId").text = _in_xml(f"{REGION_ID}{each.id}")
        names = SubElement(SubElement(region, "Iptc4xmpExt:Name"), "rdf:Alt")
        _append_text(names, _in_xml(each.label or "object"))
        boundary = SubElement(region, "Iptc4xmpExt:RegionBoundary", {"rdf:parseType": "Resource"})
        numbers = (f"{number:.5f}" for number in (*start, *end - start))
        fields = "rbShape", "rbUnit", "rbX", "rbY", "rbW", "rbH"
        for field, text in zip(fields, ("rectangle", "relative", *numbers), strict=True):
            SubElement(boundary, f"Iptc4xmpExt:{field}").text = text
        yield region


def _signature(region: Element) -> str:
    """A digest of a region's values, which stays if a tool only lays the file out anew."""
    fields = (pair for each in region.iter() for pair in each.attrib.items())
    values = [*region.itertext(), *(text for key, text in fields if key.startswith("Iptc4xmpExt:"))]
    return sha256(" ".join(sorted(" ".join(values).split())).encode()).hexdigest()[:16]


@dataclass(frozen=True)
class _Header:
    """The metadata in a photo's own file."""

    orientation: int
    packet: "_Packet"
    iptc_keywords: list[Keyword]

    @classmethod
    def read(cls, photo: str | os.PathLike[str] | bytes, scene: Scene) -> "_Header":
        with io.BytesIO(photo) if isinstance(photo, bytes) else open(photo, "rb") as file:
            image = open_image(file)
            if sorted(image.size) != sorted((scene.width, scene.height)):
                raise InputError("its size is not that of the scene. Analyse it again.")
            orientation, keywords, packet = 1, list[Keyword](), _Packet(b"")
            # Viewers show a photo with damaged tags too, and Pillow has no one error for them.
            with suppress(Exception):
                tagged = image.getexif().get(ExifTags.Base.Orientation, 1)
                orientation = int(image.info.get("original_orientation") or tagged)
            with suppress(Exception):
                listed = (IptcImagePlugin.getiptcinfo(cast(ImageFile, image)) or {})[IPTC_KEYWORDS]
                words = listed if isinstance(listed, list) else [listed]
                keywords = [(_in_xml(each.decode(errors="replace")),) for each in words]
            with suppress(Exception):
                packet = _Packet(image.info["xmp"])
        return cls(orientation, packet, keywords)


class _Packet:
    """An XMP document. Names keep their prefixes, so that it is written back as it was read."""

    def __init__(self, content: bytes) -> None:
        builder, parser = TreeBuilder(insert_comments=True), expat.ParserCreate()
        parser.StartElementHandler, parser.EndElementHandler = builder.start, builder.end
        parser.CharacterDataHandler, parser.CommentHandler = builder.data, builder.comment
        parser.StartDoctypeDeclHandler = _refuse_doctype
        try:
            parser.Parse(content if content.strip() else EMPTY, True)
        except (LookupError, ValueError) as error:  # It declares an encoding that expat lacks.
            raise expat.ExpatError(error) from None
        self._root = builder.close()
        self._declarations = {pair for each in self._root.iter() for pair in each.attrib.items()}
        if (rdf := next(self._root.iter("rdf:RDF"), None)) is None:
            raise expat.ExpatError("it has no rdf:RDF")
        self._descriptions = [each for each in rdf if each.tag == "rdf:Description"]
        if not self._descriptions:
            self._descriptions = [SubElement(rdf, "rdf:Description", {"rdf:about": ""})]

    def to_bytes(self) -> bytes:
        # A reader turns a bare carriage return into a line feed.
        text = tostring(self._root, "unicode").replace("\r", "&#13;")
        return f'<?xml version="1.0" encoding="UTF-8"?>\n{text}\n'.encode()

    def texts(self, name: str) -> list[str]:
        array = self._found(name)
        return [] if array is None else [each.text or "" for each in array if each.tag == "rdf:li"]

    def keywords(self) -> list[Keyword]:
        """Those of all its lists. A flat one that is part of a hierarchy is not repeated."""
        trees = KEYWORD_TREES.items()
        nested = [tuple(text.split(mark)) for name, mark in trees for text in self.texts(name)]
        parts = {word for each in nested for word in each}
        return nested + [(each,) for each in self.texts(FLAT_KEYWORDS) if each not in parts]

    def add(self, name: str, texts: Sequence[str]) -> None:
        """Append those that it lacks, and record them as added by Scenelens."""
        new = [each for each in texts if each not in self.texts(name)]
        self.append(name, new)
        self.append(ADDED, [f"{name}={each}" for each in new])

    def append(self, name: str, texts: Sequence[str]) -> None:
        for text in texts:
            _append_text(self.array(name), text)

    def remove_added(self) -> None:
        """Take out what an earlier run added and nobody has changed, and its record."""
        added = set(self.texts(ADDED))
        for name in (FLAT_KEYWORDS, *KEYWORD_TREES, ALT_TEXT, LONG_ALT_TEXT, REGIONS, ADDED):
            if (array := self._found(name)) is None:
                continue
            for item in list(array):
                is_blank = array.tag == "rdf:Alt" and not item.text
                is_added = f"{name}={_signature(item) if name == REGIONS else item.text}" in added
                if name == ADDED or is_added or is_blank:
                    array.remove(item)

    def array(self, name: str) -> Element:
        """The list of a property's values, which is made if it is not there."""
        if (found := self._found(name)) is not None:
            return found
        return self._new_array(self._descriptions[0], name)

    def _found(self, name: str) -> Element | None:
        """A single value, which some tools write in place of a list, becomes a list here."""
        prefix, local = name.split(":")
        prefixes = (key[6:] for key, uri in self._declarations if uri == NAMESPACES[prefix])
        spellings = {name, *(f"{each}:{local}" for each in prefixes)}
        for description in self._descriptions:
            for key in spellings & description.attrib.keys():
                _append_text(self._new_array(description, name), description.attrib.pop(key))
            for element in (each for each in description if each.tag in spellings):
                arrays = (each for each in element if each.tag in ("rdf:Bag", "rdf:Seq", "rdf:Alt"))
                if (array := next(arrays, None)) is None:
                    array = SubElement(element, _array_tag(name))
                    if text := (element.text or "").strip():
                        _append_text(array, text)
                    element.text = None
                return array
        return None

    def _new_array(self, description: Element, name: str) -> Element:
        element = SubElement(description, name, _declared(name))
        element.tail = "\n"
        return SubElement(element, _array_tag(name))


def _array_tag(name: str) -> str:
    if name in (ALT_TEXT, LONG_ALT_TEXT):
        return "rdf:Alt"
    return "rdf:Seq" if name == "digiKam:TagsList" else "rdf:Bag"


def _append_text(array: Element, text: str) -> None:
    language = {"xml:lang": "x-default"} if array.tag == "rdf:Alt" else {}
    SubElement(array, "rdf:li", language).text = text


def _declared(name: str) -> dict[str, str]:
    prefix = name.partition(":")[0]
    return {f"xmlns:{prefix}": NAMESPACES[prefix]}


def _in_xml(text: str) -> str:
    return NOT_IN_XML.sub(" ", text)


def _refuse_doctype(*_: object) -> None:
    raise expat.ExpatError("it has a DOCTYPE")
