"""One page that leads to every report in a folder of results."""

import itertools
import os
from collections.abc import Iterator
from pathlib import Path

from scenelens.collection.scratch import sorted_on_disk
from scenelens.core.errors import InputError
from scenelens.scene import Scene
from scenelens.views.formats import FORMATS
from scenelens.views.phrases import headline, title
from scenelens.views.templates import streamed

OUR_MARK = b'<meta name="generator" content="Scenelens">'


def gallery_path(folder: Path) -> Path:
    """index.html, unless the folder has one of somebody else's."""
    names = itertools.chain(["index.html"], (f"index-{n}.html" for n in itertools.count(2)))
    paths = (folder / name for name in names)
    return next(path for path in paths if not path.exists() or _is_ours(path))


def gallery_page(folder: Path) -> Iterator[bytes] | None:
    """Piece by piece. It lists the reports of earlier runs too. Without any, there is no page."""
    cards = _Cards(folder)
    return map(str.encode, streamed("gallery.html", cards=cards)) if cards else None


def _is_ours(page: Path) -> bool:
    with page.open("rb") as file:
        return OUR_MARK in file.read(4096)


class _Cards:
    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self._count = sum(1 for _ in self._reports())

    def __len__(self) -> int:
        return self._count

    def __iter__(self) -> Iterator[dict[str, str | None]]:
        return map(self._card, sorted_on_disk(self._reports()))

    def _reports(self) -> Iterator[str]:
        with os.scandir(self._folder) as entries:
            yield from (each.name for each in entries if each.name.endswith(FORMATS["html"].ending))

    def _card(self, report: str) -> dict[str, str | None]:
        name = report.removesuffix(FORMATS["html"].ending)
        stored, picture = (self._folder / f"{name}{FORMATS[f].ending}" for f in ("json", "jpg"))
        try:
            scene = Scene.from_json(stored.read_bytes())
            heading, text = title(scene), headline(scene)
        except (OSError, InputError):
            heading, text = name, f"{stored.name} is missing or damaged."
        return {
            "report": report,
            "picture": picture.name if picture.exists() else None,
            "title": heading,
            "description": text,
        }
