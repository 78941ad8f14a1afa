"""One page that leads to every report in a folder of results."""

import itertools
from collections.abc import Iterator
from pathlib import Path

from scenelens.errors import InputError
from scenelens.files import replacing
from scenelens.scene import Scene
from scenelens.views.formats import FORMATS
from scenelens.views.phrases import headline, title
from scenelens.views.templates import rendered

OUR_MARK = b'<meta name="generator" content="Scenelens">'


def gallery_path(folder: Path) -> Path:
    """index.html, unless the folder has one of somebody else's."""
    names = itertools.chain(["index.html"], (f"index-{n}.html" for n in itertools.count(2)))
    paths = (folder / name for name in names)
    return next(path for path in paths if not path.exists() or OUR_MARK in path.read_bytes())


def write_gallery(folder: Path) -> Path | None:
    """It lists the reports of earlier runs too. Without any report, there is no page."""
    if not (cards := list(_cards(folder))):
        return None
    path = gallery_path(folder)
    with replacing(path) as partial:
        partial.write_bytes(rendered("gallery.html", cards=cards).encode())
    return path


def _cards(folder: Path) -> Iterator[dict[str, str | None]]:
    for report in sorted(folder.glob(f"*{FORMATS['html'].ending}")):
        name = report.name.removesuffix(FORMATS["html"].ending)
        stored, picture = (folder / f"{name}{FORMATS[each].ending}" for each in ("json", "jpg"))
        try:
            scene = Scene.from_json(stored.read_bytes())
            heading, text = title(scene), headline(scene)
        except (OSError, InputError):
            heading, text = name, f"{stored.name} is missing or damaged."
        yield {
            "report": report.name,
            "picture": picture.name if picture.exists() else None,
            "title": heading,
            "description": text,
        }
