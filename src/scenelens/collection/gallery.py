"""One page that leads to every report in a folder of results."""

import itertools
import json
import os
import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path, PurePath

from scenelens.collection.scratch import sorted_on_disk
from scenelens.core.errors import InputError
from scenelens.scene import Scene
from scenelens.views.formats import FORMATS
from scenelens.views.phrases import headline, moment
from scenelens.views.templates import streamed

OUR_MARK = b'<meta name="generator" content="Scenelens">'


def gallery_path(folder: Path) -> Path:
    """index.html, unless the folder has one of somebody else's."""
    names = itertools.chain(["index.html"], (f"index-{n}.html" for n in itertools.count(2)))
    paths = (folder / name for name in names)
    return next(path for path in paths if not path.exists() or _is_ours(path))


def gallery_page(folder: Path) -> Iterator[bytes] | None:
    """Piece by piece. It lists the reports of earlier runs too. Without any, there is no page."""
    tally = _Tally()
    lines = sorted_on_disk(_lines(folder, tally))
    # Sorting takes in every report before it gives the first, which completes the tally.
    if (first := next(lines, None)) is None:
        return None
    cards = (json.loads(line.rpartition("\0")[2]) for line in itertools.chain([first], lines))
    titled = (each | {"title": tally.title(each["path"]) + each["moment"]} for each in cards)
    own_name = gallery_path(folder).name
    page = streamed("gallery.html", heading=tally.heading(), cards=titled, own_name=own_name)
    return map(str.encode, page)


def _is_ours(page: Path) -> bool:
    with page.open("rb") as file:
        return OUR_MARK in file.read(4096)


@dataclass
class _Tally:
    """`shared` are the parts of the deepest folder that holds every source."""

    photos: int = 0
    frames: int = 0
    videos: set[str] = field(default_factory=set)
    shared: tuple[str, ...] | None = None

    def add(self, scene: Scene | None) -> None:
        if scene and scene.time is not None:
            self.frames += 1
            self.videos.add(str(scene.source))
        else:
            self.photos += 1
        if scene and scene.source:
            parts = PurePath(scene.source).parent.parts
            self.shared = parts if self.shared is None else self.shared
            while parts[: len(self.shared)] != self.shared:
                self.shared = self.shared[:-1]

    def title(self, path: str) -> str:
        """The shared folder tells no two photos apart, and a page should not give it away."""
        parts = PurePath(path).parts
        return "/".join(parts[min(len(self.shared or ()), len(parts) - 1) :])

    def heading(self) -> str:
        photos = _counted(self.photos, "photo")
        frames = f"{_counted(self.frames, 'frame')} of {_counted(len(self.videos), 'video')}"
        return " and ".join(text for text, n in ((photos, self.photos), (frames, self.frames)) if n)


def _counted(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'s' * (count != 1)}"


def _lines(folder: Path, tally: _Tally) -> Iterator[str]:
    """For each report: the key that it sorts by, a null character, and its card as JSON."""
    with os.scandir(folder) as entries:
        for report in (each.name for each in entries if each.name.endswith(FORMATS["html"].ending)):
            name = report.removesuffix(FORMATS["html"].ending)
            stored, picture = (folder / f"{name}{FORMATS[f].ending}" for f in ("json", "jpg"))
            try:
                scene = Scene.from_json(stored.read_bytes())
            except (OSError, InputError):
                scene = None
            tally.add(scene)
            path, time = (scene.source or name, scene.time or 0) if scene else (name, 0)
            card = {
                "report": report,
                "picture": picture.name if picture.exists() else None,
                "path": path,
                "moment": moment(scene) if scene else "",
                "description": headline(scene)
                if scene
                else f"{stored.name} is missing or damaged.",
            }
            yield f"{_natural(path)}\0{time:016.3f}\0{json.dumps(card)}"


def _natural(path: str) -> str:
    """A key by which `IMG_2` comes before `img_10`."""
    return re.sub(r"[0-9]+", lambda digits: digits[0].zfill(20), path.casefold())
