"""The library, the command and the routes, as one fact on each line.

`python -m tests.public_face` adds today's facts to the snapshot, and never takes one away.
"""

import builtins
import inspect
from contextlib import closing
from dataclasses import fields, is_dataclass
from pathlib import Path
from tempfile import TemporaryDirectory

from typer.main import get_command

import tallydeck
from tallydeck import cli
from tallydeck.errors import Reason
from tallydeck.store.database import Database, default_url
from tallydeck.web.server.app import create_app
from tallydeck.web.server.local_network import Site

SNAPSHOT = Path(__file__).with_name("data") / "public-face.txt"
METHODS = ("deal", "start", "apply", "view", "to_act", "outcome", "legal_moves", "check")
METHODS += ("write", "read")
BOUNDS = ("minimum", "maximum", "minLength", "maxLength", "minItems", "maxItems", "pattern")
_PUBLIC_NAMES = {*tallydeck.__all__, *dir(builtins)}
DEMAND = " demands "
"""A new fact with this in it breaks the programs that were written without it."""


def recorded():
    return set(SNAPSHOT.read_text("utf-8").splitlines())


def facts():
    return {*_library(), *_command(get_command(cli.app), "tallydeck"), *_routes(description())}


def description():
    with TemporaryDirectory() as folder, closing(Database(default_url(Path(folder)))) as database:
        return create_app(database, Site("testserver")).openapi()


def _library():
    yield from (f"IllegalMove.reason: may be {reason}" for reason in Reason)
    for name in tallydeck.__all__:
        thing = getattr(tallydeck, name)
        if inspect.isclass(thing) and issubclass(thing, Exception):
            bases = (base.__name__ for base in thing.__mro__)
            yield from (f"{name}: is {base}" for base in bases if base in _PUBLIC_NAMES)
        elif name == "Estimate":
            yield from (f"{name}: has {field.name}" for field in fields(thing))
        else:
            yield from _parameters(name, thing)
        for method in METHODS if is_dataclass(thing) else ():
            if hasattr(thing, method):
                yield from _parameters(f"{name}.{method}", getattr(thing, method))


def _parameters(name, function):
    for place, each in enumerate(inspect.signature(function).parameters.values()):
        where = f"at {place}" if each.kind == each.POSITIONAL_OR_KEYWORD else each.kind.description
        needed = each.default is each.empty and each.kind != each.VAR_KEYWORD
        default = "" if each.default is each.empty else f" = {each.default!r}"
        yield f"{name}:{DEMAND if needed else ' takes '}{each.name}{default}, {where}"


def _command(command, name):
    yield f"{name}: runs"
    arguments = [each for each in command.params if each.param_type_name == "argument"]
    for each in command.params:
        spellings = [*each.opts, *each.secondary_opts]
        for spelling in [f"argument {arguments.index(each)}"] if each in arguments else spellings:
            default = "" if each.default is None else f" = {each.default}"
            yield f"{name}:{DEMAND if each.required else ' takes '}{spelling}{default}"
    for word, inner in getattr(command, "commands", {}).items():
        yield from _command(inner, f"{name} {word}")


def _routes(api):
    """A shape that has a name is listed once, under that name."""
    sent = set()
    for path, methods in api["paths"].items():
        for method, route in methods.items():
            name = f"{method.upper()} {path}"
            for each in route.get("parameters", ()):
                verb = DEMAND if each["required"] else " takes "
                yield f"{name}:{verb}{each['name']} in the {each['in']}"
            for kind, body in route.get("requestBody", {}).get("content", {}).items():
                sent |= _named_in(body, api)
                yield from _shape(f"{name}: takes {kind}", body.get("schema", {}))
            for kind, reply in route["responses"]["200"]["content"].items():
                yield f"{name}: gives {kind}"
                yield from _shape(f"{name}: gives", reply["schema"])
    for name, schema in api["components"]["schemas"].items():
        yield from _shape(f"{name}:", schema)
        for key in schema.get("required", ()):
            yield f"{name}:{DEMAND if name in sent else ' always has '}{key}"


def _named_in(part, api):
    names = {name for name in api["components"]["schemas"] if f"/schemas/{name}'" in str(part)}
    return names.union(*(_named_in(api["components"]["schemas"][name], api) for name in names))


def _shape(place, schema):
    if not isinstance(schema, dict):
        return
    if "$ref" in schema:
        yield f"{place} {schema['$ref'].rpartition('/')[2]}"
    if choices := schema.get("enum"):
        yield from (f"{place} {choice!r}" for choice in choices)
    elif kind := schema.get("type"):
        yield f"{place} {kind}"
    yield from (f"{place} {bound} {schema[bound]}" for bound in BOUNDS if bound in schema)
    for choice in schema.get("anyOf", ()):
        yield from _shape(place, choice)
    for key, inner in schema.get("properties", {}).items():
        yield from _shape(f"{place} .{key}", inner)
    for inner in (schema.get("items"), schema.get("additionalProperties")):
        yield from _shape(f"{place} of", inner)


if __name__ == "__main__":
    known = recorded() if SNAPSHOT.exists() else set()
    SNAPSHOT.write_text("".join(f"{fact}\n" for fact in sorted(known | facts())), "utf-8")
