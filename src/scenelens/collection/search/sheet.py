"""The contact sheet of a search, as a file."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from pathlib import Path

from PIL import ExifTags, Image

from scenelens.collection.search.hits import Hit
from scenelens.collection.search.index import Index
from scenelens.core.errors import InputError
from scenelens.core.files import replacing
from scenelens.views.preview import QUALITY
from scenelens.views.sheets import SIDE, Card, contact_sheet

MOST_CARDS = 200
SUFFIXES = (".jpg", ".jpeg", ".png")
OUR_MARK = "Scenelens contact sheet"


def check_sheet(path: Path, count: int) -> None:
    """It replaces no file but an earlier sheet."""
    if path.suffix.lower() not in SUFFIXES:
        raise InputError(f"{path}: a contact sheet is a picture. Give a name such as hits.jpg.")
    if count > MOST_CARDS:
        raise InputError(f"A contact sheet holds {MOST_CARDS} hits. Give a lower --top.")
    with suppress(OSError, Image.DecompressionBombError), Image.open(path) as earlier:
        if earlier.getexif().get(ExifTags.Base.Software) == OUR_MARK:
            return
    if path.exists() and path.stat().st_size:
        raise InputError(f"{path} is there already, and is no contact sheet. Give another name.")


def write_sheet(path: Path, hits: Sequence[Hit], index: Index) -> None:
    check_sheet(path, len(hits))
    exif = Image.Exif()
    exif[ExifTags.Base.Software] = OUR_MARK
    with replacing(path) as partial:
        contact_sheet(_cards(hits, index), len(hits)).save(partial, exif=exif, quality=QUALITY)


def _cards(hits: Sequence[Hit], index: Index) -> Iterator[Card]:
    for rank, hit in enumerate(hits, start=1):
        try:
            photo = index.photo(hit.frame, 2 * SIDE)
        except InputError:
            photo = None
        yield Card(photo, hit.matched(), f"{rank}. {hit.why}", Path(hit.source).name)
