"""An OpenAPI document, laid out for people to read."""

from typing import Any

from django.utils.html import format_html, format_html_join
from django.utils.safestring import SafeString
from django.utils.text import slugify

Node = dict[str, Any]
_WORDS = {"string": "text", "integer": "whole number", "boolean": "true or false", "object": "keys and values"}
_FORMATS = {"date": "date", "date-time": "date and time", "uuid": "UUID", "binary": "file"}


def laid_out(document: Node) -> dict[str, Any]:
    shapes = document["components"]["schemas"]
    topics: dict[str, list[Node]] = {}
    for path, methods in document["paths"].items():
        for method, operation in methods.items():
            topics.setdefault(operation["tags"][0], []).append(_operation(method, path, operation, shapes))
    records: list[Node] = [
        {"name": name, "about": _prose(shape.get("description", "")), "rows": _rows(shape)}
        for name, shape in sorted(shapes.items())
    ]
    # The keys of a query or a body stand under its operation, so only what is linked to needs a place of its own.
    linked = str([topics, [one for one in records if not one["name"].endswith("Page")]])
    shown = [one for one in records if f'"#shape-{one["name"]}"' in linked or one["name"] == "Error"]
    return {"topics": [(slugify(title), title, listed) for title, listed in topics.items()], "shapes": shown}


def _operation(method: str, path: str, operation: Node, shapes: Node) -> Node:
    asked = [one for one in operation.get("parameters", []) if one["in"] == "query"]
    status, answer = min(operation["responses"].items())
    body = _schema(operation.get("requestBody", {}))
    return {
        "id": operation["operationId"],
        "route": f"{method.upper()} {path}",
        "summary": operation["summary"],
        "about": _prose(" ".join(filter(None, (operation.get("description"), body.get("description"))))),
        "scope": operation["x-scope"],
        "role": operation["x-role"],
        "query": _rows({"properties": {one["name"]: one["schema"] for one in asked}}),
        "body": _rows(shapes[_name(body)] if "$ref" in body else body),
        "status": status,
        "gives": _kind(_schema(answer)),
    }


def _schema(message: Node) -> Node:
    return next((one["schema"] for one in message.get("content", {}).values()), {})


def _name(node: Node) -> str:
    return str(node["$ref"].rpartition("/")[2])


def _rows(shape: Node) -> list[Node]:
    return [
        {
            "name": name,
            "kind": _kind(node),
            "required": name in shape.get("required", ()),
            "about": _prose(node.get("description", "")),
        }
        for name, node in shape.get("properties", {}).items()
    ]


def _kind(node: Node) -> str:
    if "$ref" in node:
        item = _name(node).removesuffix("Page")
        return format_html('{0}<a href="#shape-{1}">{1}</a>', "a page of " * (item != _name(node)), item)
    if "anyOf" in node:
        return format_html_join(" or ", "{}", ([_kind(one)] for one in node["anyOf"]))
    if "enum" in node:
        return format_html_join(", ", "<code>{}</code>", ([one or '""'] for one in node["enum"]))
    if node.get("type") == "array":
        return format_html("list of {}", _kind(node["items"])) if "items" in node else "list"
    kind = node.get("type", "any")
    return str(_FORMATS.get(node.get("format", "")) or _WORDS.get(kind, kind))


def _prose(text: str) -> SafeString:
    """What stands between backquotes is code."""
    parts = text.replace("``", "`").split("`")
    return format_html_join(
        "", "{}", ([format_html("<code>{}</code>", one) if n % 2 else one] for n, one in enumerate(parts))
    )
