"""Describe every route in OpenAPI, for `npm run lint:types` to make the scripts' types from.

It says more than the served `/openapi.json`, which is a promise: it has the routes that only our
own pages call, and it is more exact about replies.
"""

import json
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from fastapi import FastAPI
from fastapi.routing import APIRoute

from tallydeck.web.routes import ROUTERS, languages

OUTPUT = Path(__file__).parent / "generated" / "api.json"
Schema = dict[str, Any]


def description() -> Schema:
    app = FastAPI()
    for route in (route for router in (*ROUTERS, languages.router) for route in router.routes):
        assert isinstance(route, APIRoute)
        for method in sorted(route.methods or ()):
            app.add_api_route(
                route.path, route.endpoint, methods=[method], responses=route.responses
            )
    described = app.openapi()
    schemas = described["components"]["schemas"]
    replies = [each["responses"] for path in described["paths"].values() for each in path.values()]
    option = schemas["OpenWar"]["properties"]["options"]["additionalProperties"]
    for schema in list(_schemas_in(replies, schemas, set())):
        _make_exact(schema, option)
    return described


def _make_exact(reply: Schema, option: Schema) -> None:
    if names := reply.pop("propertyNames", None):  # It is a `dict[Literal[...], ...]`.
        value = reply.pop("additionalProperties")
        reply["properties"] = dict.fromkeys(names.get("enum") or [names["const"]], value)
    if fields := reply.get("properties"):
        reply["required"] = list(fields)  # Pydantic calls a field with a default optional.
        if "options" in fields:  # They come back as they were sent.
            fields["options"]["additionalProperties"] = option


def _schemas_in(part: object, named: dict[str, Schema], seen: set[str]) -> Iterator[Schema]:
    """Every object in `part`, and in the named schemas that it leads to."""
    if isinstance(part, dict):
        yield part
        if (name := part.get("$ref", "").rpartition("/")[2]) and name not in seen:
            seen.add(name)
            yield from _schemas_in(named[name], named, seen)
        part = list(part.values())
    if isinstance(part, list):
        for each in part:
            yield from _schemas_in(each, named, seen)


if __name__ == "__main__":
    OUTPUT.parent.mkdir(exist_ok=True)
    OUTPUT.write_text(json.dumps(description(), indent=1), "utf-8")
