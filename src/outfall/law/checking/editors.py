"""A JSON Schema with which an editor completes and checks a rulebook's files. It is derived from their types.

Any file may hold any part of a rulebook and may remove a key with null, so only the keys of an expression are required.
"""

import ast
import inspect
import json
import sys
from functools import cache
from itertools import pairwise
from types import NoneType
from typing import Annotated, Any, Literal, TypeVar, Union, cast

from outfall.law.rulebooks import shared_parts
from outfall.law.schema import basics, parts
from outfall.law.schema.amendments import NAMED, UNDATED, WHOLE, Amendment
from outfall.law.schema.procedure import EventRule, FieldRule
from outfall.law.schema.rulebook import Rulebook
from outfall.readers.parts import ONE_OR_MORE, Part, Shape, is_part, keys_of

SCHEMA_FILE = "rulebook.schema.json"
SCHEMA_LINE = f"# yaml-language-server: $schema={SCHEMA_FILE}"

Schema = dict[str, Any]

_NULL: Schema = {"type": "null"}
# An editor takes 4 for a number and true for a flag. Outfall reads both as the text that was typed.
_TEXT: Schema = {"type": ["string", "number", "boolean"]}
_NUMBER: Schema = {"type": ["number", "string"], "pattern": r"^[-+$ ]*[\d.][\d,. ]*%?$"}
_SCALARS: dict[str, Schema] = {
    "Any": {},
    "str": _TEXT,
    "bool": {"type": ["boolean", "string"], "pattern": "^([Tt]rue|[Ff]alse|[Yy]es|[Nn]o)$"},
    "int": {"type": ["integer", "string"], "pattern": r"^-?[\d,]+$"},
    "Decimal": _NUMBER,
    "float": _NUMBER,
    "date": {"type": "string", "pattern": r"\d"},
    "time": {"type": "string", "pattern": r"\d|[Nn]oon|[Mm]idnight"},
}


@cache
def schema_text() -> str:
    definitions: dict[str, Schema] = {}
    root = _object(Rulebook, None, definitions)
    head = {"$schema": "http://json-schema.org/draft-07/schema#", "title": "A file of an Outfall rulebook"}
    return json.dumps(head | root | {"type": ["object", "null"], "definitions": definitions}, indent=1) + "\n"


def _schema(shape: Shape, bound: Shape | None, definitions: dict[str, Schema]) -> Schema:
    origin, arguments, inner, _ = bound if bound and type(shape.origin) is TypeVar else shape
    within = [] if is_part(origin) else [_schema(one, bound, definitions) for one in inner]
    if origin is Annotated:
        return _any(within[0]["items"], within[0]) if ONE_OR_MORE in arguments else within[0]
    if origin is Union:
        for name, union in (("Condition", parts.Condition), ("Time", parts.Time)):
            if set(arguments) - {NoneType} == set(union.__args__):
                definitions[name] = _any(*within)
                return {"$ref": f"#/definitions/{name}"}
        return _any(*within)
    if origin is Literal:
        return {"enum": [*arguments, *(int(one) for one in arguments if one.isdecimal())]}
    if origin is tuple:
        return {"type": "array", "items": within[0]}
    if origin is dict:
        names = {"propertyNames": within[0]} if "enum" in within[0] else {}
        return {"type": "object", "additionalProperties": _any(within[1], _NULL), **names}
    if not is_part(origin):
        return _SCALARS[origin.__name__]
    if inner:
        return _object(origin, inner[0], definitions)
    name = f"{origin.__module__.rpartition('.')[2]}.{origin.__name__}"
    if name not in definitions:
        definitions[name] = {}
        definitions[name] = _object(origin, None, definitions)
    return {"$ref": f"#/definitions/{name}"}


def _object(kind: type[Part], bound: Shape | None, definitions: dict[str, Schema]) -> Schema:
    keys, notes, properties = keys_of(cast(type, kind)), _notes(kind), {}
    for key, (name, shape, required) in keys.items():
        about = [notes.get(name, ""), *(must.message for must in shape.musts), "Required." if required else ""]
        properties[key] = _any(_schema(shape, bound, definitions), _NULL) | _described(*about)
    found = {"type": "object", "properties": properties | _read_first(kind, properties), "additionalProperties": False}
    found |= _described(inspect.cleandoc(vars(kind).get("__doc__") or ""))
    if kind.lead:
        found["allOf"] = [_any(*({"required": [key]} for key in kind.lead))]
    if kind.__module__ in (basics.__name__, parts.__name__):
        found["required"] = [key for key, (_, _, required) in keys.items() if required]
    if kind is basics.Period:
        units = "|".join(keys["unit"][1].arguments)
        return found | {
            "type": ["object", "string"],
            "pattern": rf"\d\)? (calendar )?({units}|week|work(ing)? ?day)s?$",
        }
    has_short_form = any("expand" in vars(one) for one in kind.__mro__ if one is not Part and issubclass(one, Part))
    return found | {"type": ["object", "string", "number"]} if has_short_form else found


def _read_first(kind: type[Part], properties: Schema) -> Schema:
    """The keys that are dealt with as the files are put together, and so are in no type."""
    if kind is Rulebook:
        shared = {"enum": sorted(name for name in shared_parts() if name.startswith(("calendars/", "common/")))}
        lists = {"type": "object", "additionalProperties": {"type": ["object", "null"], "additionalProperties": _TEXT}}
        return {
            "include": _one_or_more(shared) | _described("Shared parts, over which the town's own files are laid."),
            "lists": lists | _described("Named lists of choices, for fields to share."),
        }
    if kind is Amendment:
        sections: Schema = {key: {"$ref": f"#/properties/{key}"} for key in (*NAMED, *WHOLE, *UNDATED)}
        rule = {"$ref": "#/definitions/discharges.DischargeRule"}
        verdicts = {"add": _one_or_more(rule), "repeal": _one_or_more(_TEXT), "rules": _one_or_more(rule), "facts": {}}
        sections["discharges"] = {"type": "object", "properties": verdicts, "additionalProperties": False}
        changes = {"type": "object", "properties": sections, "additionalProperties": False}
        return {"changes": changes | _described(properties["changes"]["description"])}
    if kind is EventRule:
        return {"after": _one_or_more(_TEXT) | _described("The event that it comes after in the procedure.")}
    if issubclass(kind, FieldRule):
        return {"choices": _any(properties["choices"], {"type": "string"}) | _described("Or the name of a list.")}
    return {}


def _one_or_more(item: Schema) -> Schema:
    return _any(item, {"type": "array", "items": item}, _NULL)


def _any(*schemas: Schema) -> Schema:
    flat = [one for schema in schemas for one in (schema["anyOf"] if list(schema) == ["anyOf"] else [schema])]
    return flat[0] if len(flat) == 1 else {"anyOf": flat}


def _described(*sentences: str) -> Schema:
    text = " ".join(" ".join(sentences).replace("``", "`").split())
    return {"description": text} if text else {}


def _notes(kind: type) -> dict[str, str]:
    """The docstring under each key, which Python does not keep."""
    notes = {}
    for base in (one for one in reversed(kind.__mro__) if issubclass(one, Part)):
        for key, below in pairwise(_classes(base.__module__)[base.__name__].body):
            match key, below:
                case ast.AnnAssign(target=ast.Name(id=name)), ast.Expr(value=ast.Constant(value=str(text))):
                    notes[name] = text
    return notes


@cache
def _classes(module: str) -> dict[str, ast.ClassDef]:
    tree = ast.parse(inspect.getsource(sys.modules[module]))
    return {node.name: node for node in tree.body if isinstance(node, ast.ClassDef)}
