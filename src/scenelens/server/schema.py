"""What `POST /v1/analyze` takes and gives, as FastAPI checks it and OpenAPI describes it."""

from dataclasses import replace
from typing import Any

import msgspec
from pydantic import BaseModel, ConfigDict, Field

from scenelens.core.options import Options, RoomMode
from scenelens.scene import SCHEMA, Scene
from scenelens.views.formats import FORMATS

FORMATS_HEADER = "Scenelens-Formats"
ERRORS = {
    400: "The form is malformed.",
    401: "The server has a token, and it was not sent.",
    403: "The Host or the Origin is not the server's.",
    408: "The upload took too long.",
    413: "The upload is too large.",
    422: "The photo or an option cannot be used.",
    503: "The queue is full. See Retry-After.",
}


class Parameters(BaseModel):
    """An option that is left out is as the server was started with."""

    model_config = ConfigDict(extra="forbid")

    format: str = Field("json", json_schema_extra={"enum": list(FORMATS)})
    room: RoomMode | None = None
    min_score: float | None = Field(None, description="For objects and relations; 0 keeps all.")
    max_relations: int | None = None
    fov: float | None = Field(None, description="Degrees across the photo's width.")
    camera_height: float | None = Field(None, description="Metres; scales the room.")
    ceiling_height: float | None = Field(None, description="Metres; scales the room.")

    def options(self, defaults: Options) -> Options:
        return replace(defaults, **self.model_dump(exclude={"format"}, exclude_none=True))


class Problem(BaseModel):
    detail: str


PHOTO_FORM = {
    "type": "object",
    "required": ["file"],
    "properties": {"file": {"type": "string", "format": "binary"}},
}
REQUEST_BODY = {"required": True, "content": {"multipart/form-data": {"schema": PHOTO_FORM}}}
RESPONSES: dict[int | str, dict[str, Any]] = {
    200: {
        "description": f"The scene. The header {FORMATS_HEADER} lists the formats that suit it.",
        "content": {each.media_type: {} for each in FORMATS.values()}
        | {"application/json": {"schema": {"$ref": "#/components/schemas/Scene"}}},
    },
    **{status: {"description": text, "model": Problem} for status, text in ERRORS.items()},
}


def scene_schemas() -> dict[str, Any]:
    """JSON Schema for a scene and its parts, by name."""
    _, schemas = msgspec.json.schema_components([Scene], ref_template="#/components/schemas/{name}")
    fields = schemas["Scene"]["properties"]
    del fields["preview"]
    fields["schema"] = {"type": "integer", "const": SCHEMA}
    return schemas
