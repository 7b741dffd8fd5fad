"""What the served routes' requests and refusals have in common."""

from typing import Any

from pydantic import BaseModel, ConfigDict


class Body(BaseModel):
    model_config = ConfigDict(extra="forbid")


class Refusal(BaseModel):
    code: str
    message: str


REFUSALS: dict[int | str, dict[str, Any]] = {
    status: {"model": Refusal, "description": meaning}
    for status, meaning in {
        400: "The body is not JSON",
        403: "It comes from another site, or is not the caller's to do",
        404: "There is no such thing, or it is somebody else's",
        409: "The rules refuse it",
        413: "It is too large",
        422: "It cannot be read",
        429: "Too many requests, or too many wrong codes",
        503: "It could not be saved",
    }.items()
}
