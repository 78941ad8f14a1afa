"""The options that a request may set, and a scene for them as a page, a picture or a download."""

import json
from collections.abc import Callable, Hashable
from dataclasses import replace
from pathlib import PurePath
from typing import Annotated
from urllib.parse import quote

from fastapi import Query, Response
from pydantic import BaseModel, ConfigDict, Field

from scenelens.core.options import Options, RoomMode
from scenelens.media import Photo, PhotoSource
from scenelens.pipeline.analyzer import Analyzer
from scenelens.pipeline.prediction import Prediction
from scenelens.scene import Scene
from scenelens.server.guard import PRIVATE
from scenelens.server.recent import Recent
from scenelens.views.exports import export
from scenelens.views.formats import FORMATS, Format
from scenelens.views.phrases import printable
from scenelens.views.preview import jpeg_within
from scenelens.views.report import page_data

FORMATS_HEADER = "Scenelens-Formats"
# Each takes about 4 MB.
KEPT_PREDICTIONS = 12

Side = Annotated[int, Query(ge=16, le=2048, description="The most pixels along the longer side.")]


class Adjustments(BaseModel):
    """An option that is left out is as the server was started with."""

    model_config = ConfigDict(extra="forbid")

    room: RoomMode | None = None
    min_score: float | None = Field(None, description="For objects and relations; 0 keeps all.")
    max_relations: int | None = None
    find: str | None = Field(None, description="Things to look for too, with commas between.")
    fov: float | None = Field(None, description="Degrees across the photo's width.")
    camera_height: float | None = Field(None, description="Metres; scales the room.")
    ceiling_height: float | None = Field(None, description="Metres; scales the room.")

    @property
    def is_empty(self) -> bool:
        return not self.model_fields_set - {"format"}

    def options(self, defaults: Options) -> Options:
        return replace(defaults, **self.model_dump(exclude={"format"}, exclude_none=True))


class Export(Adjustments):
    format: str = Field("json", json_schema_extra={"enum": list(FORMATS)})


class Scenes:
    """Keeps the last photos' predictions, so that other options need no second analysis."""

    def __init__(self, analyzer: Analyzer) -> None:
        self._analyzer, self._predictions = analyzer, Recent[Prediction](KEPT_PREDICTIONS)

    def predict(self, key: Hashable, read: Callable[[int], Photo]) -> Prediction:
        """`read` gives the photo that `key` stands for, at a side of so many pixels or more."""
        if (prediction := self._predictions.get(key)) is None:
            prediction = self._analyzer.predict(read(self._analyzer.options.photo_side))
            self._predictions.put(key, prediction)
        return prediction

    def select(self, key: Hashable, read: Callable[[int], Photo], given: Adjustments) -> Scene:
        options = given.options(self._analyzer.options)
        return self._analyzer.select(self.predict(key, read), options)

    def forget(self, key: Hashable) -> None:
        self._predictions.discard(key)


def as_json(value: object) -> Response:
    # Escaped to ASCII, since a file's name need not be Unicode.
    return Response(json.dumps(value), 200, PRIVATE, "application/json")


def as_picture(photo: Photo, side: int) -> Response:
    return Response(jpeg_within(photo, side), 200, PRIVATE, "image/jpeg")


def as_page(scene: Scene) -> Response:
    downloads = [
        {"format": key, "title": each.title, "name": _download_name(scene, each)}
        for key, each in _suited(scene).items()
    ]
    return as_json(page_data(scene) | {"downloads": downloads})


def exported(scene: Scene, format: str, photo: PhotoSource | None) -> Response:
    content = export(scene, format, photo)
    headers = PRIVATE | {FORMATS_HEADER: ",".join(_suited(scene))}
    if format != "json":
        name = quote(_download_name(scene, FORMATS[format]), safe="")
        headers["Content-Disposition"] = f"attachment; filename*=utf-8''{name}"
    return Response(content, 200, headers, FORMATS[format].media_type)


def _suited(scene: Scene) -> dict[str, Format]:
    return {key: each for key, each in FORMATS.items() if each.suits(scene)}


def _download_name(scene: Scene, format: Format) -> str:
    return printable(PurePath(scene.source or "photo").stem) + format.download_ending
